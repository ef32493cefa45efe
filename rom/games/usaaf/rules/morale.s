; Losses of morale (manual 11.11).

.include "game.inc"

TWENTIETH       = 20

.zeropage
points:         .res 1          ; of morale being lost

.code

; A loss of 5% is (morale + 10) / 20 points (R66).
; In:       X = unit
; Out:      unit_morale
; Clobbers: A
.proc LoseMorale
        lda     #0
        sta     points
        lda     unit_morale,x
        sec
        sbc     #TWENTIETH / 2
:       inc     points
        sbc     #TWENTIETH
        bcs     :-
        lda     points
        fall_into LowerMorale
.endproc

; Take points off a unit's morale, down to the least (R34).
; In:       X = unit, A = points
; Out:      unit_morale
; Clobbers: A
.proc LowerMorale
        sta     points
        lda     unit_morale,x
        sec
        sbc     points
        bcc     floor
        cmp     #MIN_MORALE
        bcs     :+
floor:  lda     #MIN_MORALE
:       sta     unit_morale,x
        rts
.endproc
