; Prints the texts that text.inc lays out, with their numbers and names.

.include "kernel.inc"

.import BeginComplaint
.importzp text_style, STYLE_NORMAL, STYLE_INVERSE

.zeropage
text:           .res 2          ; the last byte read
names:          .res 2
subject:        .res 1          ; the X that the text was printed with
field:          .res 2          ; a field's address, or its routine
number:         .res 3
width:          .res 1

.code

; The text that follows the call is the reason for refusing an order.
; Out: to the caller's caller, with C set and AY = the text
.proc Refuse
        pla
        clc
        adc     #1
        sta     field
        pla
        adc     #0
        tay
        lda     field
        sec
        rts
.endproc

.proc ShowRefusal
        pha
        jsr     BeginComplaint
        pla
        jsr     PrintText
        jsr     SetNormal
        sec
        rts
.endproc

.proc Complain
        jsr     BeginComplaint
        jmp     PrintInline
.endproc

.proc PrintTitle
        jsr     ClearScreen
        jsr     SetInverse
        jsr     ClearToEndOfRow
        jsr     PrintTitleNote
        lda     #0
        sta     text_column
        fall_into PrintInline
.endproc

; Print the text that follows the call, and return to what follows the text.
.proc PrintInline
        RETURN_ADDRESS = STACK + 3      ; beneath X and Y

        stx     subject
        txa
        pha
        tya
        pha
        tsx
        lda     RETURN_ADDRESS,x
        ldy     RETURN_ADDRESS+1,x
        jsr     Interpret
        tsx
        lda     text
        sta     RETURN_ADDRESS,x
        lda     text+1
        sta     RETURN_ADDRESS+1,x
        pla
        tay
        pla
        tax
        rts
.endproc

.proc PrintText
        stx     subject
        sec
        sbc     #1
        bcs     :+
        dey
:       jsr     Interpret
        ldx     subject
        rts
.endproc

; Print the text that begins after address AY. Clobbers X.
.proc Interpret
        stay    text
next:   jsr     NextByte
        beq     done
        cmp     #' '
        bcc     other
        cmp     #CODE_ROW
        bcs     other
        jsr     PrintCharacter
        jmp     next
other:  jsr     Obey
        jmp     next
done:   rts
.endproc

; Out: A and Z by the text's next byte; Y = 0
.proc NextByte
        inc16   text
        ldy     #0
        lda     (text),y
        rts
.endproc

.proc NextAddress
        jsr     NextByte
        sta     field
        jsr     NextByte
        sta     field+1
        rts
.endproc

; Act on the code in A.
.proc Obey
        cmp     #CODE_FIELD
        bcs     PrintField
        cmp     #CODE_COLUMN
        bcs     column
        cmp     #CODE_ROW
        bcs     row
        cmp     #CODE_INVERSE
        beq     SetInverse
        bcc     newline
        cmp     #CODE_NORMAL
        beq     SetNormal
        lda     subject
        bcs     CallFieldRoutine        ; always: CODE_CALL

row:    sbc     #CODE_ROW
        jmp     ClearRow
newline:
        lda     text_row
        adc     #1
        jsr     GoToRow
        lda     #CODE_COLUMN
column: and     #<~CODE_COLUMN
        sta     text_column
        rts
.endproc

.proc SetInverse
        lda     #STYLE_INVERSE
        sta     text_style
        rts
.endproc

.proc SetNormal
        lda     #STYLE_NORMAL
        sta     text_style
        rts
.endproc

; Print the field whose code is in A.
.proc PrintField
        tax
        and     #FIELD_WIDTH
        sta     width
        jsr     NextAddress
        sty     number+1
        sty     number+2
        txa
        and     #FIELD_INDEXED
        beq     :+
        lda     subject
        adda16  field
:       txa
        and     #FIELD_KIND
        beq     by_routine
        lsr
        lsr
        lsr
        tay                     ; the number's length
:       dey
        lda     (field),y
        sta     number,y
        tya
        bne     :-
        beq     PrintNumber     ; always

by_routine:
        lda     (field),y
        fall_into CallFieldRoutine
.endproc

; Call the routine that the text names next, with A. It may print texts of its own.
.proc CallFieldRoutine
        tax
        jsr     NextAddress
        lda     text
        pha
        lda     text+1
        pha
        lda     subject
        pha
        txa
        ldx     subject
        jsr     call
        pla
        sta     subject
        pla
        sta     text+1
        pla
        sta     text
        rts

call:   jump_through field
.endproc

; Print `number` in decimal, to the right of `width` columns. Clobbers X and Y.
.proc PrintNumber
        ldy     #0              ; digits on the stack
long:   lda     number+1
        ora     number+2
        beq     short
        ldx     #24
        lda     #0
divide: asl     number
        rol     number+1
        rol     number+2
        rol
        cmp     #10
        bcc     :+
        sbc     #10
        inc     number
:       dex
        bne     divide
        pha
        iny
        bne     long            ; always

short:  lda     number          ; subtracting is quicker for the last byte
tens:   ldx     #$FF
        sec
:       inx
        sbc     #10
        bcs     :-
        adc     #10
        pha
        iny
        txa
        bne     tens

pad:    cpy     width
        bcs     digits
        lda     #' '
        jsr     PrintCharacter
        dec     width
        bne     pad             ; always
digits: pla
        ora     #'0'
        jsr     PrintCharacter
        dey
        bne     digits
        rts
.endproc

.proc PrintByte
        sta     field
        tya
        pha
        lda     field
        ldy     #0
        jsr     PrintWord
        pla
        tay
        rts
.endproc

.proc PrintWord
        stay    number
        lda     #0
        sta     number+2
        sta     width
        txa
        pha
        jsr     PrintNumber
        pla
        tax
        rts
.endproc

.proc PrintName
        sty     number
        jsr     FindName
        lda     (names),y
        sta     width
        bpl     test            ; always
:       iny
        lda     (names),y
        jsr     PrintCharacter
test:   cpy     width
        bcc     :-
        ldy     number
        rts
.endproc

; Step `names` past A names.
; Out: Y = 0
.proc FindName
        ldy     #0
        stx     width
        tax
        beq     found
        lda     names
skip:   sec                     ; the length byte itself
        adc     (names),y
        sta     names
        bcc     :+
        inc     names+1
:       dex
        bne     skip
found:  ldx     width
        rts
.endproc
