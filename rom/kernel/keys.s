; The keyboard: single keys, tables of keys, and numbers.

.include "kernel.inc"

.import DismissComplaint, ShowCaret
.export BeginNumber, EditNumber, EndNumber, WaitForSpaceAs

KEY_DELETE      = $7F
MAX_DIGITS      = 5

.zeropage
entry:          .res 2          ; the number being typed
entry_digits:   .res 1          ; how many digits it has
key_table:      .res 2          ; the byte before the table of keys
handler:        .res 2          ; a key, then its routine; or the input wanted

.code

; As GetKey, where keys move a cursor on a map.
; Out:      as GetKey
; Clobbers: nothing else
.proc GetMapKey
        lda     #WANT_MAP
        fall_into GetKeyAs
.endproc

; As GetKey, saying in the status block what is wanted.
; In:       A = a WANT_ constant
; Out:      as GetKey
; Clobbers: nothing else
.proc GetKeyAs
        sta     status_wanted
        fall_into GetKey
.endproc

; Wait for a key. Every wait of the kernel's comes here.
; Out:      A = ASCII, in capitals; C and Z set if ESC
; Clobbers: nothing else
.proc GetKey
        lda     status_wanted
        bne     :+
        .assert WANT_KEY = WANT_NOTHING + 1, error, "counted up"
        inc     status_wanted
:       bit     KEYBOARD
        bpl     :-
        jsr     PollKey
        cmp     #KEY_ESCAPE
        beq     :+
        clc
:       rts
.endproc

; Take a key if one is waiting.
; Out:      C set and A = it, in capitals; or C clear
; Clobbers: A
.proc PollKey
        lda     KEYBOARD
        cmp     #$80
        bcc     done
        pha
        want    NOTHING
        bit     KEY_STROBE
        jsr     DismissComplaint
        pla
        and     #$7F
        cmp     #KEY_DELETE
        bne     :+
        lda     #KEY_LEFT
:       cmp     #'a'
        bcc     :+
        sbc     #'a' - 'A'
:       sec
done:   rts
.endproc

; Wait for SPACE, RETURN or ESC.
; Out:      C set if ESC
; Clobbers: A
.proc WaitForSpace
        lda     #WANT_SPACE
        fall_into WaitForSpaceAs
.endproc

; As WaitForSpace, saying in the status block what is wanted.
; In:       A = a WANT_ constant
; Out:      C set if ESC
; Clobbers: A
.proc WaitForSpaceAs
        sta     handler
again:  lda     handler
        jsr     GetKeyAs
        bcs     done
        cmp     #KEY_SPACE
        beq     :+
        cmp     #KEY_RETURN
        bne     again
:       clc
done:   rts
.endproc

; Wait for Y, N or ESC.
; Out:      C set if Y
; Clobbers: A
.proc AskYesOrNo
again:  lda     #WANT_YES_OR_NO
        jsr     GetKeyAs
        bcs     no
        cmp     #'Y'
        beq     done
        cmp     #'N'
        bne     again
no:     clc
done:   rts
.endproc

; Jump to a key's handler in the table that follows the call, or return past the table.
; In:       A = the key, which the handler gets too
; Clobbers: Y
.proc DispatchKey
        sta     handler
        pla
        sta     key_table
        pla
        sta     key_table+1
        ldy     #1
next:   lda     (key_table),y
        beq     unknown
        iny
        cmp     handler
        beq     found
        iny
        iny
        bne     next            ; always

found:  pha
        lda     (key_table),y
        sta     handler
        iny
        lda     (key_table),y
        sta     handler+1
        pla
        jump_through handler

unknown:
        tya
        adda16  key_table
        lda     key_table+1
        pha
        lda     key_table
        pha
        lda     handler
        rts
.endproc

; As AskNumber, but a whole number of thousands counts as that number: 22000 as 22.
; Out:      C set if ESC; or A = the number
; Clobbers: X, Y, `value`
.proc AskThousands
        jsr     AskNumber
        bcs     done
        pha
        ldword  entry
        jsr     LoadValue
        lday    1000
        jsr     DivideValue
        tay
        pla
        ldx     remainder
        bne     :+
        ldx     remainder+1
        bne     :+
        tya
:       clc
done:   rts
.endproc

; Take a number at the text cursor, up to RETURN.
; Out:      C set if ESC; or `entry`, `entry_digits`, and A = it (255 if more) with Z set if 0
; Clobbers: Y, `value`
.proc AskNumber
        jsr     BeginNumber
:       jsr     EditNumber
        cmp     #KEY_ESCAPE
        beq     EndNumber
        cmp     #KEY_RETURN
        bne     :-
        fall_into EndNumber
.endproc

; Finish a number that the key in A ended.
; In:       A = that key
; Out:      as AskNumber if that was RETURN; or else C set and A kept
; Clobbers: Y
.proc EndNumber
        pha
        lda     #' '
        jsr     PrintCharacter
        dec     text_column
        pla
        cmp     #KEY_RETURN
        sec
        bne     done
        clc
        lda     #$FF
        ldy     entry+1
        bne     done
        lda     entry
done:   rts
.endproc

; Make `entry` empty.
; Clobbers: A
.proc BeginNumber
        lda     #0
        sta     entry
        sta     entry+1
        sta     entry_digits
        rts
.endproc

; Take digits and corrections into `entry`.
; Out:      A = the first key that is neither
; Clobbers: Y, `value`
.proc EditNumber
next:   jsr     ShowCaret
        ldword  entry
        jsr     LoadValue
        lda     #WANT_NUMBER
        jsr     GetKeyAs
        cmp     #KEY_LEFT
        beq     rub_out
        cmp     #'0'
        bcc     done
        cmp     #'9' + 1
        bcs     done

        pha
        lda     #10
        jsr     MultiplyValueByte
        pla
        pha
        and     #$0F
        ldy     #0
        jsr     AddToValue
        pla
        ldy     value+2
        bne     too_long
        ldy     entry_digits
        cpy     #MAX_DIGITS
        bcs     too_long
        jsr     PrintCharacter
        inc     entry_digits
        ldword  value
keep:   stay    entry
        jmp     next

too_long:
        jsr     Beep
        jmp     next

rub_out:
        lda     entry_digits
        beq     next
        dec     entry_digits
        lda     #' '
        jsr     PrintCharacter
        dec     text_column
        dec     text_column
        lda     #10
        jsr     DivideValueByte
        jmp     keep
done:   rts
.endproc
