; Random numbers, from Marsaglia's 32-bit xorshift with shifts of 8, 9 and 23.
; It passes through every state but 0 before it repeats.

.include "kernel.inc"

.import MultiplyDigit
.importzp operand

STIRS           = 16

.zeropage
roll:           .res 2          ; what RandomBelow gives
shifted:        .res 3          ; the state's upper bytes, after the first shift
spare:          .res 1          ; a byte on its way through the second shift

.code

; Begin the rolls that belong to a number.
; In:       AY = it
; Out:      `random_state`
; Clobbers: A, Y
.proc SeedRandom
        stay    random_state
        stay    random_state+2
        fall_into StirRandom
.endproc

; Mix `random_state` after any change to it. Xorshift is linear, so games with neighbouring
; numbers would be kin. Adding its output back in breaks that.
; Clobbers: A, Y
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

; Draw a byte.
; Out:      A = 0 to 255
; Clobbers: nothing else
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

; Roll against a chance in 100.
; In:       A = the chance
; Out:      C set if it comes up
; Clobbers: A, Y, `roll`, `value`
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
; In:       A = the limit
; Out:      A = `roll` = 0 to the limit - 1
; Clobbers: Y, `value`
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
; In:       AY = the limit
; Out:      AY = `roll` = 0 to the limit - 1
; Clobbers: `value`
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

; Round `value` / 256 up or down, by the chance that its fraction gives.
; Out:      AY = `value`
; Clobbers: nothing else
.proc RollValue
        jsr     Random
        ldy     #0
        jsr     AddToValue
        jmp     ShiftValueDown
.endproc
