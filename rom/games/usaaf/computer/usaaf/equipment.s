; Re-equipping groups with better aircraft (manual 6.5).

.include "game.inc"
.include "planner.inc"

.segment "ASSIGN_BSS"

refit:          .res 1
best_group:     .res 1

.segment "ASSIGN"

; One group a day for each kind of refit, while there is time for it to pay. The group
; with fewest aircraft serviceable is the one least missed.
.proc RefitGroups
        lda     days_left
        cmp     #REFIT_DAYS
        bcc     done
        lda     #REFIT_COUNT - 1
        sta     refit
next:   ldy     refit
        ldx     refit_to,y
        lda     pool,x
        cmp     refit_pool,y
        bcc     skip
        jsr     FindWeakest
        ldx     best_group
        bmi     skip
        lda     refit_to,y
        jsr     ExchangeAircraft
skip:   dec     refit
        bpl     next
done:   rts
.endproc

; In:       Y = refit, which is kept
; Out:      best_group, or NONE
.proc FindWeakest
        lda     #NONE
        sta     best_group
        sta     scratch
        ldx     #GROUP_COUNT - 1
next:   lda     unit_base,x
        bmi     skip
        lda     unit_type,x
        cmp     refit_from,y
        bne     skip
        lda     unit_serviceable,x
        cmp     scratch
        bcs     skip
        sta     scratch
        stx     best_group
skip:   dex
        bpl     next
        rts
.endproc
