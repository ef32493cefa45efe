; Random numbers, from Marsaglia's 32-bit xorshift with shifts of 8, 9 and 23.
; It passes through every state but 0 before it repeats.

.include "kernel.inc"

.import MultiplyDigit
.importzp operand

STIRS           = 16

.zeropage
roll:           .res 2
shifted:        .res 3          ; the state's upper bytes, after the first shift
spare:          .res 1

.code

.proc SeedRandom
        stay    random_state
        stay    random_state+2
        fall_into StirRandom
.endproc

; Xorshift is linear, so games with neighbouring numbers would be kin. Adding its
; output back in breaks that.
.proc StirRandom
        ldy     #STIRS
:       jsr     Random
        sec
        adc     random_state
        sta     random_state
        dey
        bne     :-
        ora     #1
        sta     random_state
        rts
.endproc

.proc Random
        lda     random_state+3  ; state ^= state << 8
        eor     random_state+2
        sta     shifted+2
        lsr
        lda     random_state+2
        eor     random_state+1
        sta     shifted+1
        ror
        sta     spare
        lda     random_state+1
        eor     random_state
        sta     shifted
        ror                     ; state ^= state >> 9, shifted on the way here
        eor     random_state
        sta     random_state
        lda     spare
        eor     shifted
        sta     random_state+1

        lsr                     ; state ^= state << 23
        lda     random_state
        ror
        eor     shifted+2
        sta     random_state+3
        lda     shifted+2
        ror                     ; the last of both shifts at once
        eor     shifted+1
        sta     random_state+2
        clc
        adc     random_state+1  ; the sum hides the state's linearity
        rts
.endproc

.proc RollPercent
        pha
        lda     #100
        jsr     RandomBelowByte
        pla
        clc
        sbc     roll            ; C set if the chance is more than the roll
        rts
.endproc

; As RandomBelow, which would give the same.
.proc RandomBelowByte
        tay
        beq     RandomBelow
        dey
        sty     operand
        jsr     Random
        sta     roll
        jsr     Random
        tay
        lda     #0
        sta     roll+1
        jsr     MultiplyDigit
        ldy     roll
        jsr     MultiplyDigit
        ldy     #0
        sta     roll
        ora     #0
        rts
.endproc

; The limit times a 16-bit fraction.
.proc RandomBelow
        stay    roll
        jsr     Random
        tay
        jsr     Random
        jsr     LoadValue
        ldword  roll
        jsr     MultiplyValue
        ldy     value+3
        lda     value+2
        stay    roll
        rts
.endproc

.proc RollValue
        jsr     Random
        ldy     #0
        jsr     AddToValue
        jmp     ShiftValueDown
.endproc
