; The computer players. Both sides share this code and differ in doctrine.s and in the aims of
; data/aims.csv. They roll no dice of their own, and give the orders that a human gives.

.ifndef COMPUTER_INC
COMPUTER_INC = 1

.include "rules/rules.inc"

; A = a weight of doctrine.s, for the side on turn. Clobbers Y.
.macro ldweight name
        ldy     side
        lda     name,y
.endmacro

; Add to A, up to 255; subtract from it, down to 0.
.macro add_capped operand, index
        .local  done
        clc
    .ifblank index
        adc     operand
    .else
        adc     operand,index
    .endif
        bcc     done
        lda     #$FF
done:
.endmacro

.macro sub_capped operand, index
        .local  done
        sec
    .ifblank index
        sbc     operand
    .else
        sbc     operand,index
    .endif
        bcs     done
        lda     #0
done:
.endmacro

; ---- doctrine.s: each a byte by side

.global pull_slope, attack_offset, defend_offset, gap_offset, town_day, crowd_cost
.global cover_weight, pocket_weight, exposure_weight, capture_weight, town_weight, neck_weight
.global screen_weight, junction_weight, post_weight, garrison_limit, mass_weight, inertia
.global force_limit, force_margin, kill_weight, loss_weight, least_merit, line_keepers
.global late_worth, foresight, thrift, axis_weight, traffic_weight, follow_up
.global fuel_price, breakthrough_price, gather_fuel_price, patrol_size

; ---- groups.s

IMMOBILE        = $FF           ; a group's key
NEEDS_FUEL      = $20
IS_GUN          = $40

.globalzp group_key
.globalzp best_gain, best_size
.global OpenStack, NextGroup, GroupReach, UnitPower, SpareUnits, ForgetBest, OfferMove
.global MakeBestMove, Eighths

; ---- power.s

.global threat, power
.global MeasureThreat, MeasurePower, IsBridgehead

; ---- lifelines.s

.global hex_traffic
.global MeasureTraffic

; ---- appraisal.s

.global hex_base, hex_prize, hex_need, hex_pull
.global PrepareWeights, Appraise, PlaceValue

; ---- marches.s, attacks.s, support.s, turn.s

.global March, Drive
.global FightBattles
.global ChoosePin, ChooseRockets, ChooseMissions
.global has_studied, ComputerPlays

.endif
