; Prints the texts that text.inc lays out, with their numbers and names.

.include "kernel.inc"

.import BeginComplaint
.importzp text_line, text_style, STYLE_NORMAL, STYLE_INVERSE

.zeropage
text:           .res 2          ; the last byte read
names:          .res 2          ; a run of NAMEs
subject:        .res 1          ; the X that the text was printed with
field:          .res 2          ; a field's address
routine:        .res 2          ; the one that a text calls
number:         .res 3          ; the one being printed
width:          .res 1          ; its columns, or 0

.code

; The text that follows the call is the reason for refusing an order.
; Out:      to the caller's caller, with C set and AY = the text
; Clobbers: nothing else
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

; Beep, and show why an order was refused.
; In:       AY = a STRING
; Out:      C set
; Clobbers: A, Y
.proc ShowRefusal
        pha
        jsr     BeginComplaint
        pla
        jsr     PrintText
        jsr     SetNormal
        sec
        rts
.endproc

; Beep, and print the text that follows the call on MESSAGE_ROW.
; In:       X = the text's index
; Clobbers: A
.proc Complain
        jsr     BeginComplaint
        jmp     PrintInline
.endproc

; Clear the screen, and print the text that follows the call as its title.
; In:       X = the text's index
; Clobbers: A, and what the game's PrintTitleNote does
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
; In:       X = the text's index
; Clobbers: A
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

; Print a text that is kept elsewhere.
; In:       AY = a STRING; X = its index
; Clobbers: A, Y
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

; Copy the text's next two bytes.
.macro read_address word
        iny
        lda     (text),y
        sta     word
        iny
        lda     (text),y
        sta     word+1
.endmacro

; Print the text that begins after address AY. Clobbers X.
.proc Interpret
        stay    text
run:    ldy     #1              ; bytes read since `text`
next:   lda     (text),y
        bmi     column_or_field
        cmp     #CODE_ROW
        bcs     control
        cmp     #' '
        bcc     control

        ldx     text_line       ; as PrintCharacter, for the whole of a string
        stx     store+1
        ldx     text_line+1
        stx     store+2
        ldx     text_column
put:    ora     #$80
        and     text_style
        cpx     #SCREEN_COLUMNS
        bcs     :+
store:  sta     TEXT_PAGE,x
:       inx
        iny
        lda     (text),y
        cmp     #CODE_ROW
        bcs     :+
        cmp     #' '
        bcs     put
:       stx     text_column
        cmp     #CODE_COLUMN
        bcs     column_or_field

control:
        tax
        cmp     #CODE_CALL
        bne     :+
        read_address routine
:       tya
        adda16  text
        txa
        beq     done
        jsr     Obey
        jmp     run

column: and     #<~CODE_COLUMN
        sta     text_column
        iny
        bne     next            ; always

column_or_field:
        cmp     #CODE_FIELD
        bcc     column
        tax
        read_address field
        txa
        and     #FIELD_KIND
        bne     :+
        read_address routine
:       tya
        adda16  text
        txa
        jsr     PrintField
        jmp     run
done:   rts
.endproc

; Act on the code in A and X, which is neither a column's nor a field's.
.proc Obey
        cmp     #CODE_ROW
        bcs     row
        cmp     #CODE_INVERSE
        beq     SetInverse
        bcc     newline
        cmp     #CODE_NORMAL
        beq     SetNormal
        ldy     subject
        bcs     CallRoutine     ; always: CODE_CALL

row:    sbc     #CODE_ROW
        jmp     ClearRow
newline:
        lda     text_row
        adc     #1
        jsr     GoToRow
        lda     #0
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

; Call the text's routine with A = Y. It may print texts of its own.
.proc CallRoutine
        lda     text
        pha
        lda     text+1
        pha
        lda     subject
        pha
        tax
        tya
        jsr     call
        pla
        sta     subject
        pla
        sta     text+1
        pla
        sta     text
        rts

call:   jump_through routine
.endproc

; Print the field whose code is in A and X.
.proc PrintField
        and     #FIELD_INDEXED
        beq     :+
        lda     subject
        adda16  field
:       ldy     #0
        lda     (field),y
        sta     number
        txa
        and     #FIELD_WIDTH
        sta     width
        txa
        and     #FIELD_KIND
        cmp     #8 * 1
        beq     PrintDigits
        bcs     longer
        ldy     number
        bcc     CallRoutine     ; always

longer: sty     number+2
        lsr
        lsr
        lsr
        tay                     ; the number's length
:       dey
        lda     (field),y
        sta     number,y
        tya
        bne     :-
        fall_into PrintNumber
.endproc

; Print `number` in decimal, to the right of `width` columns. Clobbers X and Y.
.proc PrintNumber
        ldy     #0              ; digits on the stack
next:   lda     number+1
        ora     number+2
        beq     PrintDigits
        ldx     #24
        lda     number+2
        bne     long
        lda     number+1
        cmp     #10
        bcs     long
        ldx     number          ; a high byte under 10 is its own remainder: go on from there
        stx     number+2
        ldx     #0
        stx     number
        stx     number+1
        ldx     #8
        bne     divide          ; always
long:   lda     #0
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
        bne     next            ; always
.endproc

; Print the byte in `number`, and then the Y digits that are on the stack.
.proc PrintDigits
        lda     number
        cmp     #10
        bcc     first
tens:   ldx     #$FF            ; subtracting is quicker than dividing here
        cmp     #50
        bcc     few
        sbc     #50
        ldx     #5 - 1
few:    sec
:       inx
        sbc     #10
        bcs     :-
        adc     #10
        pha
        iny
        txa
        cmp     #10
        bcs     tens
first:  pha
        iny

        sty     number          ; how many there are
        ldx     width
        ldy     text_column
        lda     #' ' + $80
        and     text_style
        bne     test            ; always
pad:    cpy     #SCREEN_COLUMNS
        bcs     :+
        sta     (text_line),y
:       iny
test:   dex
        bmi     digits
        cpx     number
        bcs     pad

digits: ldx     number
digit:  pla
        ora     #'0' + $80
        and     text_style
        cpy     #SCREEN_COLUMNS
        bcs     :+
        sta     (text_line),y
:       iny
        dex
        bne     digit
        sty     text_column
        rts
.endproc

; Print a byte in decimal.
; In:       A
; Clobbers: A
.proc PrintByte
        sty     field
        ldy     #0
        jsr     PrintByteIn
        ldy     field
        rts
.endproc

; Print a byte in decimal, set to the right.
; In:       A; Y = columns
; Clobbers: A, Y
.proc PrintByteIn
        sty     width
        ldy     #0
        beq     PrintWordIn     ; always
.endproc

; Print a word in decimal.
; In:       AY
; Clobbers: A, Y
.proc PrintWord
        pha
        lda     #0
        sta     width
        pla
        fall_into PrintWordIn
.endproc

.proc PrintWordIn
        stay    number
        lda     #0
        sta     number+2
        stx     routine
        jsr     PrintNumber
        ldx     routine
        rts
.endproc

; Print one of a run of NAMEs.
; In:       `names` = the first; A = which
; Clobbers: A, `names`
.proc PrintName
        sty     number
        jsr     FindName
        lda     (names),y
        clc
        adc     text_column
        ldy     text_column
        sta     text_column
        cmp     #SCREEN_COLUMNS
        bcc     :+
        lda     #SCREEN_COLUMNS
:       sta     width

        inc16   names           ; past the length
        sty     field           ; move `names` back, so that Y is an index to both
        lda     names
        sec
        sbc     field
        sta     names
        bcs     test
        dec     names+1
        bcc     test            ; always
next:   lda     (names),y
        ora     #$80
        and     text_style
        sta     (text_line),y
        iny
test:   cpy     width
        bcc     next
        ldy     number
        rts
.endproc

; Step `names` past A names.
; In:       `names` = the first; A = how many
; Out:      Y = 0
; Clobbers: A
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
