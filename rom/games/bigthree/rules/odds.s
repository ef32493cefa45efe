; Before the die: who defends, on which table, and with what modifiers (manual 6.1 to 6.11).
; Nothing here changes the game.

.include "game.inc"

.exportzp helper

SUPPORTED       = $80
AT_ODDS         = $40           ; a British fighter over French troops, or the reverse
AREAS_A_POINT   = 3             ; R2
HIGHEST_TOTAL   = 7

.segment "GAME_ZP": zeropage
defender:       .res 1          ; a unit, or NONE
combat_table:   .res 1          ; where its row of combat_results begins
modifier_total: .res 1          ; the sum of `modifiers`
helper:         .res 1          ; the airborne unit that gives +1, or NONE
die:            .res 1          ; the last roll
combat_total:   .res 1          ; the roll and the modifiers, from 1 to 7
combat_result:  .res 1          ; ATTACKER_LOST to DEFENDER_LOST
rank_row:       .res 1          ; of `ranks`
best_rank:      .res 1          ; the defender's, so far
fighter:        .res 1          ; whose support is being looked for
support:        .res 1          ; SUPPORTED and AT_ODDS, as found so far

.bss
modifiers:      .res MODIFIER_COUNT

.rodata
; Who meets each kind of attacker first (R40, R56, R57, R81). A garrison comes one later.
;                     infantry armor airborne fighter bomber fleet U-boat
ranks:
against_ground: .byte 2,       2,    4,       1,      0,     0,    0
against_strike: .byte 3,       3,    5,       1,      0,     2,    6
against_sweep:  .byte 0,       0,    0,       1,      2,     0,    0
against_bomber: .byte 0,       0,    0,       1,      0,     0,    0
against_navy:   .byte 0,       0,    0,       0,      0,     1,    0
against_guard:  .byte 0,       0,    0,       0,      0,     0,    0

fighter_tables: .byte TABLE_FIGHTER_GROUND, TABLE_FIGHTER_GROUND, TABLE_FIGHTER_GROUND
                .byte TABLE_FIGHTER_FIGHTER, TABLE_FIGHTER_BOMBER, TABLE_FIGHTER_FLEET
                .byte TABLE_FIGHTER_UBOAT
fleet_tables:   .byte TABLE_FLEET_GROUND, TABLE_FLEET_GROUND, TABLE_FLEET_GROUND
                .byte TABLE_FLEET_FIGHTER, NONE, TABLE_FLEET_FLEET, TABLE_FLEET_UBOAT

.code

; Which unit in `next` would defend it against the actor?
; Out:      X and N = defender = the unit, or NONE
; Clobbers: A, Y, spot
.proc FindDefender
        ldy     #against_ground - ranks
        lda     actor_type
        cmp     #AIRBORNE
        bcc     chosen
        ldy     #against_bomber - ranks
        cmp     #BOMBER
        beq     chosen
        ldy     #against_sweep - ranks
        lda     operation
        bne     chosen
        ldy     #against_strike - ranks
        lda     defence_type
        beq     chosen
        ldy     #against_navy - ranks
        cmp     #FLEET
        beq     chosen
        ldy     #against_guard - ranks
chosen: sty     rank_row
        jsr     SpotIsNext
        ldx     #NONE
        stx     defender
        stx     best_rank
unit:   jsr     NextAtSpot
        bcs     done
        jsr     IsEnemy
        bcc     unit
        lda     unit_type,x
        cmp     #FIGHTER
        bne     :+
        jsr     CanFighterDefend
        bcc     unit
:       lda     unit_type,x
        clc
        adc     rank_row
        tay
        lda     unit_nation,x
        cmp     #POWER_COUNT
        lda     ranks,y
        beq     unit
        adc     #0
        cmp     best_rank
        bcs     unit
        sta     best_rank
        stx     defender
        bcc     unit            ; always
done:   ldx     defender
        rts
.endproc

; In: X = a fighter in `spot`. Out: C set if it may meet the actor (manual 6.3)
.proc CanFighterDefend
        lda     unit_marks,x
        and     #UNSUPPLIED
        bne     no
        lda     actor_type
        cmp     #BOMBER
        beq     done
        lda     unit_marks,x
        bmi     no
        lda     operation
        cmp     #ATTRITION
        beq     no
        bcs     done
        jsr     FindSupport
        bvs     no
        bmi     yes
        lda     actor_type
        cmp     #AIRBORNE
done:   rts
no:     clc
        rts
yes:    sec
        rts
.endproc

; Would a fighter have ground support in `spot`? (manual 6.5, R42)
; In:       X = the fighter
; Out:      N set if so. V set if it is British over French troops, or French over British
; Clobbers: A
.proc FindSupport
        stx     fighter
        tya
        pha
        ldy     fighter
        lda     #0
        sta     support
        ldx     #NONE
unit:   jsr     NextAtSpot
        bcs     done
        lda     unit_side,x
        cmp     unit_side,y
        bne     unit
        lda     unit_nation,x
        cmp     #POWER_COUNT
        bcs     unit
        adc     unit_nation,y
        cmp     #BRITAIN + FRANCE       ; no other two Allies add up to this
        bne     friends
        lda     unit_type,x
        cmp     #AIRBORNE
        bcs     unit
        lda     #AT_ODDS
        bne     note            ; always

friends:
        lda     unit_type,x
        cmp     #FLEET
        beq     :+
        cmp     #AIRBORNE
        bcs     unit
        lda     unit_marks,x
        and     #UNSUPPLIED
        bne     unit
:       lda     #SUPPORTED
note:   ora     support
        sta     support
        bne     unit            ; always
done:   pla
        tay
        ldx     fighter
        bit     support
        rts
.endproc

; Weigh the actor's attack from `area` on `next` (R43, R44).
; In:       defender, or NONE for an assault
; Out:      combat_table, modifiers, modifier_total, helper
; Clobbers: A, X, Y, spot
.proc WeighAttack
        lda     #0
        sta     modifier_total
        ldy     #MODIFIER_COUNT - 1
:       sta     modifiers,y
        dey
        bpl     :-
        sty     helper
        jsr     WeighGround
        ldx     defender
        jmi     WeighAssault

        lda     unit_attacks,x
        ldy     #FOR_EARLIER_ATTACKS
        jsr     Modify
        jsr     IsIncompetent
        ldy     #FOR_MORALE
        jsr     AddIfCarry
        jsr     WeighTypes
        jsr     WeighWinter
        jsr     WeighRommel
        lda     operation
        bne     :+
        lda     unit_type,x
        cmp     #AIRBORNE
        bcs     :+
        jsr     WeighAirborne
:       ldx     actor
        fall_into WeighAttackerMorale
.endproc

; Manual 6.6, for attacker X.
.proc WeighAttackerMorale
        jsr     IsIncompetent
        ldy     #FOR_MORALE
        fall_into SubtractIfCarry
.endproc

; These three change modifier Y, and keep X.
.proc SubtractIfCarry
        lda     #<-1
        bcs     Modify
        rts
.endproc

.proc AddIfCarry
        lda     #1
        bcs     Modify
        rts
.endproc

.proc Modify
        pha
        clc
        adc     modifiers,y
        sta     modifiers,y
        pla
        clc
        adc     modifier_total
        sta     modifier_total
        rts
.endproc

.proc IsIncompetent
        lda     unit_nation,x
        cmp     #ITALY
        beq     done
        cmp     #FRANCE
        beq     done
        clc
done:   rts
.endproc

; R7
.proc WeighGround
        get     next, AREA_FEATURES
        and     #CAPITAL | INDUSTRY | MOUNTAIN | MARSH
        cmp     #1
        ldy     #FOR_TERRAIN
        jsr     SubtractIfCarry
        get     next, AREA_OWNER
        asl
        pha
        ldy     #FOR_BRIDGEHEAD
        jsr     SubtractIfCarry
        pla
        bpl     done
        .assert BRIDGEHEAD = $80 && FORT = $40, error
        lda     #<-3
        ldy     #FOR_FORT
        bne     Modify          ; always
done:   rts
.endproc

; R61
.proc WeighAssault
        lda     #TABLE_ASSAULT
        sta     combat_table
        jsr     WeighAirborne
        jsr     NextOwner
        cmp     #NEUTRAL
        bne     :+
        get     next, AREA_COUNTRY
        cmp     #NORWAY
        bne     :+
        ldy     #FOR_NORWAY
        jsr     AddIfCarry
:       ldy     actor
        ldx     unit_cargo,y
        jmp     WeighAttackerMorale
.endproc

; R54
.proc WeighAirborne
        jsr     SpotIsNext
        ldx     #NONE
unit:   jsr     NextAtSpot
        bcs     done
        lda     unit_side,x
        cmp     side
        bne     unit
        lda     unit_type,x
        cmp     #AIRBORNE
        bne     unit
        lda     unit_marks,x
        and     #BONUS_USED
        bne     unit
        stx     helper
        ldy     #FOR_AIRBORNE
        jmp     AddIfCarry      ; C is still set
done:   rts
.endproc

; The table, and what the actor's type and that of defender X add. Keeps X.
.proc WeighTypes
        ldy     unit_type,x
        lda     actor_type
        cmp     #AIRBORNE
        bcc     ground
        cmp     #BOMBER
        beq     bomber
        bcs     fleet
        lda     fighter_tables,y
        bcc     table           ; always
bomber: lda     #TABLE_BOMBER_FIGHTER
        bne     table           ; always

fleet:  lda     fleet_tables,y
        pha
        ldy     actor
        lda     unit_sailed,y
        ldy     #1
:       dey
        sbc     #AREAS_A_POINT  ; C is set
        bcs     :-
        tya
        ldy     #FOR_VOYAGE
        jsr     Modify
        pla
        bne     table           ; always

ground: cpy     #FIGHTER
        bne     :+
        lda     #<-2
        ldy     #FOR_AIR_COVER
        bne     modify          ; always
:       cpy     #AIRBORNE
        beq     :+              ; armor's second point against airborne (R4)
        sec
        sbc     unit_type,x
        .assert INFANTRY = 0 && ARMOR = 1, error
:       ldy     #FOR_UNIT_TYPES
modify: jsr     Modify
        lda     #TABLE_ATTRITION
        ldy     operation
        bne     table
        lda     #TABLE_GROUND_GROUND

table:  sta     combat_table
        lda     unit_type,x
        cmp     #AIRBORNE
        bne     :+
        ldy     #FOR_UNIT_TYPES
        jmp     AddIfCarry
:       cmp     #UBOAT
        bne     done
        ldy     date
        lda     uboat_bonus,y
        ldy     #FOR_RADAR
        jmp     Modify
done:   rts
.endproc

; R50. Keeps X.
.proc WeighWinter
        ldy     #AREA_COUNTRY
        lda     side
        beq     axis
        cmp     #SOVIET
        bne     done
        lda     (next),y
        cmp     #USSR
        bne     done
        ldy     date
        lda     russian_winter,y
        bcs     modify          ; always
axis:   lda     (area),y
        cmp     #USSR
        bne     done
        ldy     date
        lda     #0
        sbc     russian_winter,y
modify: ldy     #FOR_WINTER
        jmp     Modify
done:   rts
.endproc

; R51, with defender X. Keeps X.
.proc WeighRommel
        ldy     date
        lda     rommel,y
        beq     done
        ldy     #AREA_REGION
        lda     actor_type
        eor     #ARMOR
        ora     actor_nation
        bne     :+
        lda     (area),y
        asl
        ldy     #FOR_ROMMEL
        jmp     AddIfCarry
:       lda     unit_type,x
        eor     #ARMOR
        ora     unit_nation,x
        bne     done
        lda     (next),y
        asl
        ldy     #FOR_ROMMEL
        jmp     SubtractIfCarry
done:   rts
.endproc

; What a die would do in the attack that was last weighed (manual 6.2, R49).
; In:       A = the die
; Out:      A = the result; combat_total
; Clobbers: Y
.proc Outcome
        clc
        adc     modifier_total
        beq     least
        bpl     :+
least:  lda     #1
:       cmp     #HIGHEST_TOTAL
        bcc     :+
        lda     #HIGHEST_TOTAL
:       sta     combat_total
        clc
        adc     combat_table
        tay
        lda     combat_results-1,y
        cmp     #DEFENDER_RETREATS
        bne     done
        ldy     operation
        cpy     #ATTRITION
        bne     retreats
        get     next, AREA_FEATURES
        and     #CAPITAL | INDUSTRY | PORT
        bne     holds
        get     next, AREA_OWNER
        and     #BRIDGEHEAD | FORT
        bne     holds
retreats:
        ldy     defender
        lda     unit_nation,y
        cmp     #POWER_COUNT
        lda     #DEFENDER_RETREATS
        adc     #0              ; a garrison is destroyed instead
done:   rts
holds:  lda     #STALEMATE
        rts
.endproc
