; Every die of the rules comes from RollDie (BOB.R64).

.include "game.inc"

.segment "GAME_ZP": zeropage
y_before_roll:  .res 1          ; the caller's Y
chance:         .res 1          ; in 100

.code

; Out: A = 1 to 20. Clobbers: value
.proc RollD20
        lda     #20
        bne     RollDie         ; always
.endproc

; Out: A = 1 to 10. Clobbers: value
.proc RollD10
        lda     #10
        bne     RollDie         ; always
.endproc

; Out: A = 1 to 6. Clobbers: value
.proc RollD6
        lda     #6
        fall_into RollDie
.endproc

; In: A = sides. Out: A = 1 to that. Clobbers: value
.proc RollDie
        sty     y_before_roll
        jsr     RandomBelowByte
        ldy     y_before_roll
        clc
        adc     #1
        rts
.endproc

; In: A = a chance in 100. Out: C set if d100 is at most that. Clobbers: A, value
.proc RollChance
        sta     chance
        lda     #100
        jsr     RollDie
        cmp     chance
        beq     done
        bcs     failed
        sec
done:   rts
failed: clc
        rts
.endproc
