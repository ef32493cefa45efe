; Unsigned arithmetic on `value`, a 32-bit accumulator. Each step goes a byte at a
; time and passes over the zero bytes, so small numbers are quick.

.include "kernel.inc"

.export MultiplyDigit
.exportzp operand

.zeropage
product:        .res 2          ; what Multiply gives
value:          .res 4          ; the accumulator for formulas
remainder:      .res 2          ; what a division leaves
operand:        .res 2          ; the multiplier or divisor
digit:          .res 1          ; the byte being multiplied or divided
place:          .res 1          ; of that byte in `value`
kept_x:         .res 1          ; the caller's X

.code

; The step that every multiplication is made of, unrolled because combat lives in it.
; The `adc` always finds C set, which is why `operand` is one short.
; In:       Y = a byte; `operand`; A = what is carried in
; Out:      A (high) and Y (low) = Y * (operand + 1) + A; C clear
; Clobbers: nothing else
.proc MultiplyDigit
        sty     digit
        lsr     digit
    .repeat 8
        bcc     :+
        adc     operand
:       ror
        ror     digit
    .endrepeat
        ldy     digit
        rts
.endproc

; Multiply two bytes.
; In:       A, Y
; Out:      AY = `product` = A * Y
; Clobbers: `operand`
.proc Multiply
        sec
        sbc     #1
        sta     operand
        lda     #0
        bcs     :+
        tay
:       jsr     MultiplyDigit
        sty     product
        sta     product+1
        tay
        lda     product
        rts
.endproc

; Begin a formula with the product of two bytes.
; In:       A, Y
; Out:      AY = `value` = A * Y
; Clobbers: `product`
.proc LoadValueProduct
        jsr     Multiply
        jmp     LoadValue
.endproc

; Begin a formula with a byte.
; In:       A
; Out:      AY = `value` = A
; Clobbers: nothing else
.proc LoadValueByte
        ldy     #0
        fall_into LoadValue
.endproc

; Begin a formula with a word.
; In:       AY
; Out:      `value` = AY
; Clobbers: nothing
.proc LoadValue
        stay    value
        lda     #0
        sta     value+2
        sta     value+3
        lda     value
        rts
.endproc

; Multiply a byte of `value`. A is what the bytes so far carry into it, and then into the next.
.macro multiply_digit number
        .local  zero, done
        ldy     value+number
        beq     zero
        jsr     MultiplyDigit
        sty     value+number
        bcc     done            ; always
zero:   sta     value+number
        tya
done:
.endmacro

; value = value * A.
; In:       A
; Out:      AY = its low word
; Clobbers: nothing else
.proc MultiplyValueByte
        tay
        beq     LoadValue
        dey
        sty     operand
        lda     #0
    .repeat 4, number
        multiply_digit number
    .endrepeat
        fall_into LowWord
.endproc

.proc LowWord
        ldy     value+1
        lda     value
        rts
.endproc

; value = value * AY.
; In:       AY
; Out:      AY = its low word
; Clobbers: nothing else
.proc MultiplyValue
        carry_high = digit

        cpy     #0
        beq     MultiplyValueByte
        stay    operand
        stx     kept_x
        ldx     #0
        stx     carry_high
        txa                     ; with carry_high, what is carried into this byte
byte:   ldy     value,x
        beq     zero
        ldy     #8
        lsr     value,x
next:   bcc     :+
        clc
        adc     operand
        pha
        lda     carry_high
        adc     operand+1
        sta     carry_high
        pla
:       ror     carry_high
        ror
        ror     value,x
        dey
        bne     next
        beq     done            ; always
zero:   sta     value,x
        lda     carry_high
        sty     carry_high
done:   inx
        cpx     #4
        bne     byte
        fall_into Finish
.endproc

.proc Finish
        ldx     kept_x
        ldy     value+1
        lda     value
        rts
.endproc

.macro divide_bit
        .local  fits, done
        rol
        bcs     fits
        cmp     operand
        bcc     done
fits:   sbc     operand
        sec
done:   rol     digit
.endmacro

; value = value / A. In both divisions a digit's bits leave it at the top as the quotient's
; enter at the bottom.
; In:       A, not 0
; Out:      AY = its low word; `remainder`
; Clobbers: nothing else
.proc DivideValueByte
        sta     operand
        stx     kept_x
        lda     #0              ; the remainder so far
        sta     remainder+1
        ldx     #3
lead:   ldy     value,x
        cpy     operand
        bcs     byte
        sta     value,x         ; a leading digit less than the divisor is all remainder
        tya
        dex
        bmi     done
        tay
        beq     lead

byte:   ldy     value,x
        sty     digit
        asl     digit
        ldy     #2
next:
    .repeat 4
        divide_bit
    .endrepeat
        dey
        bne     next
        ldy     digit
        sty     value,x
        dex
        bpl     byte
done:   sta     remainder
        jmp     Finish
.endproc

; value = value / AY.
; In:       AY, not 0
; Out:      AY = its low word; `remainder`
; Clobbers: nothing else
.proc DivideValue
        cpy     #0
        beq     DivideValueByte
        stay    operand
        stx     kept_x
        lda     #0              ; the remainder's high byte
        sta     remainder
        ldx     #3
lead:   ldy     value,x         ; leading digits less than the divisor are all remainder
        cpy     operand
        lda     remainder
        sbc     operand+1
        lda     #0
        bcs     byte
        sta     value,x
        lda     remainder
        sty     remainder
        dex
        bmi     done
        tay
        beq     lead

byte:   ldy     value,x
        sty     digit
        asl     digit
        stx     place
        ldx     #8
next:   rol     remainder
        rol
        bcs     fits
        cmp     operand+1
        bcc     :+
        beq     close
fits:   tay
        lda     remainder
        sbc     operand
        sta     remainder
        tya
        sbc     operand+1
        sec
:       rol     digit
        dex
        bne     next
        ldx     place
        ldy     digit
        sty     value,x
        dex
        bpl     byte
done:   sta     remainder+1
        jmp     Finish

close:  lda     remainder
        cmp     operand
        lda     operand+1
        bcs     fits
        bcc     :-              ; always
.endproc

; value = value + AY.
; In:       AY
; Out:      AY = its low word
; Clobbers: nothing else
.proc AddToValue
        clc
        adc     value
        sta     value
        tya
        adc     value+1
        sta     value+1
        bcc     :+
        inc16   value+2
:       jmp     LowWord
.endproc

; value = value * 256.
; Out:      AY = its low word
; Clobbers: nothing else
.proc ShiftValueUp
        ldword  value+1
        stay    value+2
        ldy     value
        lda     #0
        stay    value
        rts
.endproc

; value = value / 256.
; Out:      AY = its low word
; Clobbers: nothing else
.proc ShiftValueDown
        ldword  value+1
        stay    value
        lda     value+3
        sta     value+2
        lda     #0
        sta     value+3
        lda     value
        rts
.endproc

; End a formula whose answer must fit a byte.
; In:       `value`
; Out:      A = it, or 255 if it is more
; Clobbers: nothing else
.proc ValueAsByte
        lda     value+1
        ora     value+2
        ora     value+3
        beq     :+
        lda     #$FF
        rts
:       lda     value
        rts
.endproc
