; Unsigned arithmetic on `value`, a 32-bit accumulator. Each step goes a byte at a
; time and passes over the zero bytes, so small numbers are quick.

.include "kernel.inc"

.zeropage
product:        .res 2
value:          .res 4
remainder:      .res 2
operand:        .res 2
carry_high:     .res 1
kept_x:         .res 1

.code

.proc Multiply
        sty     operand
        lsr
        sta     product
        lda     #0
        ldy     #8
next:   bcc     :+
        clc
        adc     operand
:       ror
        ror     product
        dey
        bne     next
        sta     product+1
        tay
        lda     product
        rts
.endproc

.proc LoadValueProduct
        jsr     Multiply
        jmp     LoadValue
.endproc

.proc LoadValueByte
        ldy     #0
        fall_into LoadValue
.endproc

.proc LoadValue
        stay    value
        lda     #0
        sta     value+2
        sta     value+3
        beq     LowWord         ; always
.endproc

.proc MultiplyValueByte
        sta     operand
        stx     kept_x
        ldx     #0
        txa                     ; what the bytes so far carry into this one
byte:   ldy     value,x
        beq     zero
        ldy     #8
        lsr     value,x
next:   bcc     :+
        clc
        adc     operand
:       ror
        ror     value,x
        dey
        bne     next
        beq     done            ; always
zero:   sta     value,x
        tya
done:   inx
        cpx     #4
        bne     byte
        fall_into Finish
.endproc

.proc Finish
        ldx     kept_x
        fall_into LowWord
.endproc

.proc LowWord
        ldy     value+1
        lda     value
        rts
.endproc

.proc MultiplyValue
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
        beq     Finish          ; always
.endproc

.proc DivideValueByte
        sta     operand
        stx     kept_x
        lda     #0              ; the remainder so far
        sta     remainder+1
        ldx     #3
:       ldy     value,x
        bne     byte
        dex
        bne     :-
byte:   ldy     #8
next:   asl     value,x
        rol
        bcs     fits
        cmp     operand
        bcc     :+
fits:   sbc     operand
        inc     value,x
:       dey
        bne     next
        dex
        bpl     byte
        sta     remainder
        jmp     Finish
.endproc

.proc DivideValue
        cpy     #0
        beq     DivideValueByte
        stay    operand
        stx     kept_x
        ldx     #3
:       lda     value,x
        bne     :+
        dex
        bne     :-
        lda     value
:       sta     remainder       ; the first byte alone is less than the divisor
        lda     #0
        sta     remainder+1
        sta     value,x
        beq     done            ; always

byte:   ldy     #8
next:   asl     value,x
        rol     remainder
        rol     remainder+1
        bcs     fits
        cmp16   remainder, operand
        bcc     :+
fits:   lda     remainder
        sbc     operand
        sta     remainder
        lda     remainder+1
        sbc     operand+1
        sta     remainder+1
        inc     value,x
:       dey
        bne     next
done:   dex
        bpl     byte
        jmp     Finish
.endproc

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

.proc ShiftValueUp
        ldword  value+1
        stay    value+2
        ldy     value
        lda     #0
        stay    value
        rts
.endproc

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
