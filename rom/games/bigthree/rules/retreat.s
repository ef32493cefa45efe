; Retreats (manual 6.2, 6.3).

.include "game.inc"

.import Fall

.segment "GAME_ZP": zeropage
best_supply:    .res 1          ; of the best area so far
best_way:       .res 1          ; its direction, or NONE

.code

; Every enemy in `next` retreats without a roll; in a strategic operation, every enemy
; fighter (R41, R57).
; Clobbers: A, X, Y, spot
.proc DriveOut
        ldx     #NONE
unit:   jsr     SpotIsNext
        jsr     NextAtSpot
        bcs     done
        jsr     IsEnemy
        bcc     unit
        lda     operation
        cmp     #STRATEGIC
        bne     :+
        lda     unit_type,x
        cmp     #FIGHTER
        bne     unit
:       lda     #NEWS_DRIVEN_OUT
        jsr     Report
        jsr     Retreat
        jmp     unit
done:   rts
.endproc

; A unit retreats from the actor, toward its supply, or is destroyed if it cannot (R47).
; In:       X = the unit
; Clobbers: A, Y, spot
.proc Retreat
        jsr     KeepPlaces
        jsr     Settle
        txa
        pha
        lda     actor
        pha
        lda     #SPENT
        ldy     unit_type,x
        cpy     #FIGHTER
        bne     :+
        lda     #SPENT | MISSION_DONE
:       jsr     MarkUnit
        jsr     SelectUnit
        jsr     ChooseRetreat
        ldx     best_way
        bmi     trapped
        jsr     Step
        jsr     MoveActor
        jmp     done

trapped:
        jsr     NextIsArea
        ldx     actor
        lda     #NEWS_TRAPPED
        jsr     Report
        pla
        pha
        tay
        jsr     Fall
done:   pla
        tax
        jsr     SelectUnit
        pla
        tax
        rts
.endproc

; Out: best_way for the actor; area = where it stands
.proc ChooseRetreat
        jsr     TraceSupply
        jsr     StandOnActor
        lda     #NONE
        sta     best_way
        sta     best_supply
        lda     actor_type
        cmp     #AIRBORNE
        bcs     :+
        get     area, AREA_FEATURES
        and     #ISLAND
        bne     done
:       ldx     #DIRECTIONS - 1 ; downward, so that the earlier direction wins a tie
way:    jsr     CanRetreat
        bcs     :+
        lda     best_supply
        ldy     #AREA_SUPPLY
        cmp     (next),y
        bcc     :+
        lda     (next),y
        sta     best_supply
        stx     best_way
:       dex
        bpl     way
done:   rts
.endproc

; In: X = a direction. Out: C clear if the actor may retreat that way. Keeps X.
.proc CanRetreat
        lda     actor_type
        cmp     #FLEET
        bcs     ship
        ldy     #AREA_EXITS
        cmp     #AIRBORNE
        bcs     :+
        ldy     #AREA_WALKS
:       jsr     TryStep
        bcs     done
        lda     #ENEMY | ENEMY_ZOC
        ldy     actor_type
        cpy     #AIRBORNE
        bcs     :+
        ora     #FRIEND_GROUND
:       ldy     #AREA_FORCES
        and     (next),y
        bne     no
land:   jsr     IsOwnNext
        bne     no
        jsr     CheckBorder
        bpl     no
done:   rts

ship:   ldy     #AREA_SAILS
        jsr     TryStep
        bcs     done
        get     next, AREA_FORCES
        bmi     no
        get     next, AREA_FEATURES
        and     #PORT
        bne     land
        jsr     NextOwner
        bne     no
        clc
        rts
no:     sec
        rts
.endproc
