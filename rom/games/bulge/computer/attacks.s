; Choosing attacks, bringing up units for them, and advancing afterwards.

.include "computer.inc"
.include "screens/screens.inc"

PATIENCE        = 3             ; plans that may come to nothing
GATHERINGS      = 3             ; moves for one attack
GATHERING_RANGE = 6
OFF_THE_AXIS    = 60            ; a base value so low leads to no objective
HIT             = 12            ; power

.segment "PLAY_ZP": zeropage
assault_power:  .res 1          ; of the force being weighed: its assaulting units
gun_power:      .res 1          ; and its guns
defence:        .res 1          ; the sum of the target's defence numbers
bodies:         .res 1          ; the power that would just destroy its units
kills:          .res 1          ; the power that finds a victim
merit:          .res 1          ; of the best attack so far
place:          .res 1          ; an index into `reach`, or a slot
from_hex:       .res 1          ; the hex that is being looked at

.segment "COMPUTER_BSS"
patience:       .res 1
bar:            .res 1          ; the merit that an attack needs
gatherings:     .res 1
chosen:         .res 1          ; the best target so far
spare:          .res 1          ; units of the group that may go
going:          .res 1
tally:          .res 1

.segment "COMPUTER"

; Make the best attack, again and again, while any is worth making.
; In:       threat, a fresh appraisal
; Out:      nothing
; Clobbers: A, X, Y and all the plans
.proc FightBattles
        lda     #PATIENCE
        sta     patience
measure:
        ldweight attacks_left
        beq     done
        pha
        lda     thrift,y
        tay
        pla
        jsr     Eighths
        sta     bar
        ldweight least_merit
        sub_capped bar
        ldy     day
        cpy     #DAYS
        bcc     :+
        lda     #0              ; there is nothing left to save it for
:       add_capped #2
        sta     bar
        jsr     MeasurePower
choose: jsr     ChooseTarget
        bcc     Bombard
        jsr     Gather
        asl                     ; the units are in place now, so half the merit will do
        bcs     attack
        cmp     bar
        bcs     attack
        ldx     target
        lda     #0
        sta     power,x
        dec     patience
        bne     choose
        beq     Bombard         ; always

attack: jsr     AttackAndShow
        bcs     done
        jsr     Appraise
        lda     outcome
        beq     measure
        jsr     FollowUp
        lda     side
        bne     measure
        lda     breakthrough_price
        jsr     Drive
        jmp     measure
done:   rts
.endproc

; Allied attacks cost nothing, so any that are left go to guns alone.
.proc Bombard
        lda     side
        beq     done
        ldx     #FIRST_HEX
hex:    stx     from_hex
        lda     hex_zones,x
        and     side_bits + ALLIED
        beq     next
        jsr     BeginAttack
        bcs     next
        lda     candidate_count
        sta     place
gun:    ldy     place
        ldx     candidates-1,y
        lda     unit_traits,x
        and     #RANGE
        beq     :+
        jsr     AddToForce
:       dec     place
        bne     gun
        jsr     AttackAndShow
next:   ldx     from_hex
        next_hex hex
done:   rts
.endproc

; Out: C set and `target`, if an attack with the power that could be brought has merit enough
.proc ChooseTarget
        ldx     #0
        stx     merit
        stx     gun_power
        ldx     #FIRST_HEX
hex:    stx     target
        lda     power,x
        beq     next
        jsr     CheckTarget
        bcs     next
        ldweight force_limit
        cmp     power,x
        bcc     :+
        lda     power,x
:       sta     assault_power
        jsr     Merit
        ldx     target
        cmp     merit
        bcc     next
        sta     merit
        stx     chosen
next:   next_hex hex
        lda     merit
        beq     none
        ldx     chosen
        stx     target
        cmp     bar
        rts
none:   clc
        rts
.endproc

; A = the merit of attacking the target with assault_power and gun_power:
;   kills * kill_weight + chance of clearing the hex * its prize - defence * loss_weight
.proc Merit
        ldy     target
        ldx     hex_first,y
        lda     #0
        sta     bodies
        sta     defence
unit:   lda     unit_traits,x
        and     #FIRES_ROCKETS
        asl                     ; it hits a sixth of the assault
        adc     unit_defence,x
        adc     defence
        sta     defence
        lda     bodies
        adc     #HIT
        sta     bodies
        next_in_stack unit

        jsr     CoverOfTarget
        ldy     #HIT - 2        ; a little gets through, as the hits vary
        jsr     Multiply
        lda     assault_power
        sub_capped product
        add_capped gun_power
        sta     tally
        cmp     bodies
        bcc     :+
        lda     bodies
:       sta     kills

        ldx     target          ; the hex is cleared by destroying all, or more than are lost
        lda     hex_points,x
        bne     :+
        lda     defence
        add_capped #HIT
        cmp     bodies
        bcs     :+
        sta     bodies
:       lda     tally
        add_capped #18
        sub_capped bodies
        lsr
        lsr                     ; in eighths: a half when the hits are just enough
        cmp     #8
        bcc     :+
        lda     #8
:       sta     tally
        ldweight axis_weight
        pha
        lda     hex_base,x
        sub_capped #OFF_THE_AXIS
        tay
        pla
        jsr     Eighths
        add_capped hex_prize,x
        ldy     tally
        jsr     Eighths
        sta     tally

        ldweight kill_weight
        ldy     kills
        jsr     Eighths
        add_capped tally
        sta     tally
        ldweight loss_weight
        ldy     defence
        jsr     Eighths
        sta     defence
        lda     tally
        sub_capped defence
        rts
.endproc

; Bring up groups until the force against the target is strong enough.
; Out: the force; A = its merit
.proc Gather
        lda     #GATHERINGS
        sta     gatherings
again:  jsr     WeighForce
        dec     gatherings
        bmi     done
        jsr     CoverOfTarget
        ldx     target
        clc
        adc     hex_count,x
        ldy     #HIT
        jsr     Multiply
        ldy     side
        add_capped force_margin,y
        cmp     force_limit,y
        bcc     :+
        lda     force_limit,y
:       sub_capped assault_power
        sub_capped gun_power
        cmp     #3
        bcc     done

        jsr     ForgetBest
        ldx     #FIRST_HEX
hex:    stx     from_hex
        lda     hex_count,x
        beq     next
        jsr     HoldsEnemy
        bne     next
        txa
        ldy     target
        jsr     Distance
        cmp     #2
        bcc     next
        cmp     #GATHERING_RANGE + 1
        bcs     next
        jsr     OpenStack
:       jsr     NextGroup
        bcs     next
        jsr     WeighApproaches
        jmp     :-
next:   ldx     from_hex
        next_hex hex
        jsr     MakeBestMove
        jcc     again
done:   lda     force_size
        jne     Merit
        rts
.endproc

; Make the strongest force against the target.
; Out: assault_power, gun_power
.proc WeighForce
        lda     #0
        sta     assault_power
        sta     gun_power
        ldx     target
        jsr     BeginAttack
        bcs     done
        jsr     ProposeForce
        ldy     force_size
unit:   ldx     force-1,y
        lda     unit_traits,x
        and     #RANGE
        cmp     #1
        jsr     UnitPower
        bcs     gun
        adc     assault_power
        sta     assault_power
        bcc     next            ; always
gun:    clc
        adc     gun_power
        sta     gun_power
next:   dey
        bne     unit
done:   rts
.endproc

; Offer the group's move to each hex from which it could join the attack.
;   gain = 16 * the power that it brings, less fuel's price; and the hex's value, for ties
.proc WeighApproaches
        jsr     SpareUnits
        beq     done
        sta     spare
        jsr     GroupReach
        beq     done
hex:    sty     place
        ldx     reach-1,y
        lda     target
        jsr     DirectionTo
        bcc     next
        lda     group_traits
        jsr     CanCross
        bne     next
        jsr     OfferApproach
next:   ldy     place
        dey
        bne     hex
done:   rts
.endproc

; The same for hex X, from which the target lies in direction Y.
.proc OfferApproach
        lda     hex_rivers,x
        and     direction_bits,y
        sta     scratch+1
        stx     scratch
        lda     #MOST_IN_HEX
        sec
        sbc     hex_count,x
        beq     done
        cmp     spare
        bcc     :+
        lda     spare
:       sta     going
        tay
        lda     #0
sum:    sta     tally
        ldx     group-1,y
        jsr     UnitPower
        clc
        adc     tally
        dey
        bne     sum
        ldy     scratch+1
        beq     :+
        lsr
:       tax
        lda     group_key
        and     #NEEDS_FUEL
        cmp     #NEEDS_FUEL
        txa
        bcc     :+
        sbc     gather_fuel_price
        bcc     done
:       tay
        beq     done
        lda     #16
        jsr     Multiply
        ldx     scratch
        lda     hex_base,x
        lsr
        lsr
        lsr
        adda16  product
        ldy     going
        jmp     OfferMove
done:   rts
.endproc

; Advance each unit that is better off in the emptied hex, the weakest first. German motor units
; that could drive on through a clean gap keep their move.
.proc FollowUp
        ldy     #MOST_IN_FORCE - 1
slot:   sty     place
        jsr     CanAdvance
        bcs     next
        stx     tally
        lda     unit_traits,x
        and     #ON_FOOT
        sta     group_key
        lda     side
        bne     compare
        lda     unit_traits,x
        bmi     compare
        ldy     target
        lda     hex_zones,y
        and     side_bits + ALLIED
        bne     compare
        lda     hex_count,y
        beq     compare
        jsr     CheckMover
        bcc     next
compare:
        ldy     tally
        ldx     unit_hex,y
        ldy     hex_count,x
        dey
        jsr     PlaceValue
        sta     tally
        ldx     target
        ldy     hex_count,x
        jsr     PlaceValue
        ldy     side
        add_capped follow_up,y
        cmp     tally
        bcc     next
        ldy     place
        jsr     Advance
next:   ldy     place
        dey
        bpl     slot
        jsr     ShowAdvance
        jmp     Appraise
.endproc
