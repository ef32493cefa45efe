; What each gruppe claims and loses in the day's fights, for a human Luftwaffe's next briefing.
; No rule reads it.

.include "game.inc"
.include "display.inc"

.segment "COMBAT"

fighting_gruppe: .byte 0        ; 0 between fights

; Clobbers: A, X
.proc ClearTally
        lda     #0
        ldx     #GRUPPE_COUNT
:       sta     gruppe_raid-1,x
        sta     gruppe_claims-1,x
        sta     gruppe_losses-1,x
        dex
        bne     :-
        rts
.endproc

; A fight adds the change in two counts. This takes them out as they stand before it.
; In:       attacker, defender, active_raid
; Clobbers: A, Y
.proc BeginTally
        bit     humans
        bvc     done
        ldy     attacker
        cpy     #FIRST_GRUPPE
        bcs     :+
        ldy     defender
:       sty     fighting_gruppe
        lda     gruppe_raid-FIRST_GRUPPE,y
        bne     :+
        sec
        adc     active_raid
        sta     gruppe_raid-FIRST_GRUPPE,y
:       clc
        sbc     active_raid
        beq     Recount
        lda     gruppe_raid-FIRST_GRUPPE,y
        ora     #MET_OTHER_RAIDS
        sta     gruppe_raid-FIRST_GRUPPE,y
        bne     Recount         ; always
done:   rts
.endproc

; Put the counts back as they now stand, if a fight has just ended.
; Clobbers: A, Y
.proc EndTally
        ldy     fighting_gruppe
        beq     BeginTally::done
        lda     #0
        sta     fighting_gruppe
        fall_into Recount
.endproc

; Replace each figure by its count less the figure. Done twice, that adds the count's change.
; In:       Y = gruppe
.proc Recount
        lda     claims_low+US_BOMBERS
        clc
        adc     claims_low+US_FIGHTERS
        sec
        sbc     gruppe_claims-FIRST_GRUPPE,y
        sta     gruppe_claims-FIRST_GRUPPE,y
        lda     #0
        sec
        sbc     unit_serviceable,y
        sec
        sbc     unit_unserviceable,y
        sec
        sbc     gruppe_losses-FIRST_GRUPPE,y
        sta     gruppe_losses-FIRST_GRUPPE,y
        rts
.endproc
