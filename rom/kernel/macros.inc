; Macros that act as instructions. "AY" is a 16-bit number or address with its
; low byte in A and its high byte in Y. A word in memory is low byte first.

.ifndef MACROS_INC
MACROS_INC = 1

.macpack longbranch

; AY = a constant or an address.
.macro lday constant
        lda     #<(constant)
        ldy     #>(constant)
.endmacro

; AY = the word at an address.
.macro ldword address
        lda     address
        ldy     address+1
.endmacro

; The word at an address = AY.
.macro stay address
        sta     address
        sty     address+1
.endmacro

.macro inc16 address
        .local  done
        inc     address
        bne     done
        inc     address+1
done:
.endmacro

; Add A to the word at an address. Clobbers A.
.macro adda16 address
        .local  done
        clc
        adc     address
        sta     address
        bcc     done
        inc     address+1
done:
.endmacro

; C set if the first word is at least the second. Clobbers A.
.macro cmp16 first, second
        lda     first
        cmp     second
        lda     first+1
        sbc     second+1
.endmacro

; Jump to the address in a word. An NMOS 6502 misreads one that straddles a page.
.macro jump_through vector
        .assert <(vector) <> $FF, error, "the vector straddles a page"
        jmp     (vector)
.endmacro

; A timed loop takes a cycle more if it crosses a page.
.macro assert_same_page label
        .assert >(*) = >(label), lderror, "a timed loop crosses a page"
.endmacro

; Go on into the routine that follows, which must be this one.
.macro fall_into routine
        .assert * = routine, error, "this routine must come next"
.endmacro

.endif
