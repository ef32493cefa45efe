; One group against one gruppe (manual 10.6(3) and (4), 11.15).
; Effectiveness is kept in 64ths, and possible kills in 256ths.

.include "game.inc"
.include "flights.inc"

ONE             = 64
THIN_AIR        = 20            ; the P38s lose maneuverability from here up (manual 12.0)
CANNON_BASE     = 70
BOMBER_RATING   = 50
SKILL_BASE      = 100
DISRUPTION_BASE = 400

; Possible kills are effectiveness / (1 + enemy effectiveness) * aircraft * weight * random / 24.
KILL_DIVISOR    = 24
DOGFIGHT_WEIGHT = KILL_DIVISOR / 8      ; fighters firing at fighters (R13)
CANNON_WEIGHT   = KILL_DIVISOR / 8      ; fighters firing at bombers (R14)
JET_DIVISOR     = 20                    ; manual 11.15
BOMBER_FIREPOWER = 2                    ; manual 10.8

BOMBER_SHAKE    = 4             ; disruption from a combat (R55),
FIGHTER_SHAKE   = 20            ; besides 2 for each possible kill

USAAF_COMBAT_FUEL = 4           ; manual 10.4(3)
ATTACK_FUEL     = 2             ; manual 10.5(4)
DEFENCE_FUEL    = 4
ROCKET_FUEL     = 10

.segment "COMBAT_ZP": zeropage

firing_effect:  .res 2          ; effectiveness, in 64ths
target_effect:  .res 2          ; likewise
firing_unit:    .res 1          ; the one whose turn it is

.segment "COMBAT"

; The attacker fires first, and the defenders who survive reply.
; In:       attacker, defender, attack_kind, active_raid
; Out:      both units' losses, fuel and disruption
; Clobbers: A, X, Y
.proc ResolveAirCombat
        jsr     TellCombat
        jsr     PayForCombat
        lda     attack_kind
        cmp     #ATTACK_ROCKET
        bne     :+
        jsr     FireRockets

:       jsr     AttackerEffect
        stay    firing_effect
        jsr     DefenderEffect
        stay    target_effect
        ldy     attacker
        ldx     defender
        jsr     OpenFire

        ldx     #1
swap:   lda     firing_effect,x
        ldy     target_effect,x
        sta     target_effect,x
        sty     firing_effect,x
        dex
        bpl     swap
        ldy     defender
        ldx     attacker
        jsr     OpenFire
        jmp     TellCombatOver
.endproc

; Both units spend fuel. A jet defends for nothing, and a bomber group's fuel never runs out.
.proc PayForCombat
        ldx     attacker
        lda     #USAAF_COMBAT_FUEL
        cpx     #FIRST_GRUPPE
        bcc     attack
        lda     #ATTACK_FUEL
        ldy     attack_kind
        cpy     #ATTACK_ROCKET
        bne     attack
        lda     #ROCKET_FUEL
attack: jsr     SpendFuel

        ldx     defender
        jsr     FliesBombers
        bcs     done
        tay
        lda     type_is_jet,y
        bmi     done
        .assert USAAF_COMBAT_FUEL = DEFENCE_FUEL, error, "either side defends for the same"
        lda     #DEFENCE_FUEL
        jmp     SpendFuel
done:   rts
.endproc

; ---- Effectiveness. Each returns it in AY.

; Against bombers a fighter's rating is 70 + 3 * cannon. A bounce adds half.
.proc AttackerEffect
        ldx     defender
        jsr     FliesBombers
        ldx     attacker
        bcs     cannon
        jsr     ManeuverEffect
        jmp     bounce

cannon: ldy     unit_type,x
        lda     type_cannon,y
        asl     a
        adc     type_cannon,y
        adc     #CANNON_BASE
        jsr     FighterEffect

bounce: ldx     attack_kind
        cpx     #ATTACK_BOUNCE
        bne     done
        lsr     value+1
        ror     value
        jmp     AddToValue      ; AY is still the whole
done:   rts
.endproc

;   bomber effectiveness = 50 * (400 - disruption) / 400
.proc DefenderEffect
        ldx     defender
        jsr     FliesBombers
        bcc     ManeuverEffect
        jsr     Composure
        .assert BOMBER_RATING * ONE = 8 * DISRUPTION_BASE, error, "three shifts multiply by 8"
        sty     value+1
    .repeat 3
        asl     a
        rol     value+1
    .endrepeat
        ldy     value+1
        rts
.endproc

; Against fighters the rating is maneuverability, halved by rockets still aboard (R57).
; In:       X = unit
.proc ManeuverEffect
        ldy     active_raid
        cpx     #FIRST_GRUPPE
        bcc     :+
        ldy     unit_flight,x
:       lda     flight_altitude,y
        cmp     #THIN_AIR
        ldy     unit_type,x
        lda     type_maneuver,y
        bcc     :+
        lda     type_high_maneuver,y
:       jsr     FighterEffect

        cpx     #FIRST_GRUPPE
        bcc     done
        lda     unit_tactic,x
        cmp     #BOMBERS_ROCKET
        bne     done
        lsr     value+1
        ror     value
done:   ldword  value
        rts
.endproc

;   effectiveness = rating * (400 - disruption) / 400
;                   * (experience + 100) / 200 * (morale + 100) / 200
; In:       X = unit, A = rating
.proc FighterEffect
        ; Three shifts divide by 2^24; this makes up the difference, and the 64ths.
        SCALE = ::ONE * $1000000 / (::DISRUPTION_BASE * 200 * 200)

        pha
        lda     unit_experience,x
        clc
        adc     #SKILL_BASE
        tay
        lda     unit_morale,x
        adc     #SKILL_BASE
        jsr     LoadValueProduct
        pla
        jsr     MultiplyValueByte
        jsr     ShiftValueDown
        jsr     Composure
        jsr     MultiplyValue
        jsr     ShiftValueDown
        lda     #SCALE
        jsr     MultiplyValueByte
        jmp     ShiftValueDown
.endproc

; In:       X = unit
; Out:      AY = 400 - its disruption
.proc Composure
        lday    DISRUPTION_BASE
        sec
        sbc     unit_disruption,x
        bcs     done
        dey
done:   rts
.endproc

; ---- Fire

; One unit fires at the other, which is shaken by it (R55) and, if it flies
; fighters, learns from it (manual 11.10).
; In:       Y = the unit firing, X = its target; firing_effect, target_effect
.proc OpenFire
        sty     firing_unit
        jsr     RevealGroup
        jsr     PossibleAirKills
        jsr     SufferKills
        asl     a               ; at most 55 aircraft, so this fits
        jsr     AddDisruption
        jsr     FliesBombers
        lda     #BOMBER_SHAKE
        bcs     :+
        lda     #1
        jsr     AddExperience
        lda     #FIGHTER_SHAKE
:       jmp     AddDisruption
.endproc

; A bomber's weight is its defensive fire rating. Jets suffer a twentieth.
; In:       firing_unit, X = its target, which is kept
; Out:      value = possible kills; firepower
.proc PossibleAirKills
        ldy     firing_unit
        lda     unit_type,y
        tay
        lda     type_cannon,y
        cpy     #FIRST_BOMBER_TYPE
        bcc     fighters
        ldy     #BOMBER_FIREPOWER
        sty     firepower
        bne     weigh           ; always

fighters:
        sta     firepower
        jsr     FliesBombers
        lda     #DOGFIGHT_WEIGHT
        bcc     weigh
        lda     #CANNON_WEIGHT

weigh:  pha
        ldy     firing_unit
        lda     unit_serviceable,y
        tay
        pla
        jsr     LoadValueProduct
        ldword  firing_effect
        jsr     MultiplyValue
        jsr     TimesRandom
        ldword  target_effect
        clc
        adc     #ONE
        bcc     :+
        iny
:       jsr     DivideValue
        ldy     unit_type,x
        lda     type_is_jet,y
        bmi     jet
        lda     #KILL_DIVISOR
        jmp     DivideValueByte

jet:    lday    KILL_DIVISOR * JET_DIVISOR
        jmp     DivideValue
.endproc
