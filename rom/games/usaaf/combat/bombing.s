; Sighting the target, and the damage that each group's bombs do (manual 10.4(5), 10.9).
; Damage is a percentage, in 256ths.

.include "game.inc"
.include "flights.inc"

DIVE_ALTITUDE   = 1             ; manual 7.1(9)
SURE_ALTITUDE   = 25            ; no misses up to here
SURE_EXPERIENCE = 100
MISS_ODDS       = 500
SAFE_ALTITUDE   = 6             ; below this a broken formation has no room to recover (R103)
CRASH_DIVISOR   = 16            ; with a shift of one byte, R103's 4096

ONE             = 64            ; effectiveness is in 64ths
STEADY_LIMIT    = 125           ; disruption at which no bomb hits
TIGHT_LIMIT     = 6             ; below this disruption the effect is doubled
HEIGHT_LIMIT    = 36
CLOUD_LIMIT     = 200
EFFECT_DIVISOR  = 3 * STEADY_LIMIT * HEIGHT_LIMIT * CLOUD_LIMIT / ONE
LOAD_RANGE      = 50            ; squares at which the bomb load runs out; loads are in 50ths
DEFENCE_FACTOR  = 50
RADAR_DIVISOR   = 10
TOTAL_DAMAGE    = 100 * 256

FIELD_DEFENCE   = 20            ; airfields and flak
PEN_DEFENCE     = 20
UNDERGROUND_DEFENCE = 50
MIDDLING_LEVEL  = 5             ; a plant below this has a third of its defence,
FULL_LEVEL      = 10            ; and below this a half

.segment "COMBAT_ZP": zeropage

bombing_group:  .res 1          ; the one whose bombs are falling
target_damage:  .res 2          ; done by the raid so far
target_cloud:   .res 1          ; percent
defence_divisor: .res 2         ; 0 if the square lacks the target
range_left:     .res 1          ; LOAD_RANGE less the squares flown

.segment "COMBAT"

; Fighter-bombers meet the flak and bomb from 1000 feet (R51).
; In:       X = active_raid
; Out:      flight_altitude
; Clobbers: A
.proc DiveOnTarget
        lda     flight_stage,x
        cmp     #RAID_OVER_TARGET
        bne     done
        lda     report_bomber_groups,x
        bne     done
        lda     raid_kind,x
        cmp     #TARGET_FEINT
        beq     done
        lda     #DIVE_ALTITUDE
        sta     flight_altitude,x
done:   rts
.endproc

; Over its target a raid bombs by sight; or, foiled by cloud, goes on to its secondary;
; or, with none to go to, bombs by radar. A feint only turns round.
; In:       active_flight = active_raid
; Out:      the raid's outcome, damage and course
; Clobbers: A, X, Y
.proc AttackTarget
        ldx     active_raid
        lda     flight_stage,x
        cmp     #RAID_OVER_TARGET
        bne     DiveOnTarget::done
        lda     raid_kind,x
        cmp     #TARGET_FEINT
        beq     leave
        lda     report_bomber_groups,x
        beq     sight
        jsr     HasBombersLeft
        bcc     leave

sight:  jsr     CloudOverFlight
        sta     target_cloud
        jsr     RollPercent
        ldx     active_raid
        lda     #OUTCOME_VISUAL
        bcc     bomb
        lda     raid_secondary,x
        cmp     #NONE
        beq     radar
        cmp     raid_aim,x
        beq     radar
        jsr     AimAt
        jmp     TellDiversion

radar:  lda     #OUTCOME_RADAR
bomb:   sta     report_outcome,x
        jsr     BombTarget
leave:  ldx     active_raid
        jmp     HeadForHome
.endproc

; In:       X = raid
; Out:      C set if any of its bombers is still flying
.proc HasBombersLeft
        lda     flight_first_unit,x
next:   tax
        lda     unit_serviceable,x
        beq     skip
        jsr     FliesBombers
        bcs     done
skip:   lda     unit_next,x
        bpl     next
        clc
done:   rts
.endproc

; In:       X = active_raid, with its report_outcome set
.proc BombTarget
        lda     raid_aim,x
        cmp     raid_target,x
        beq     :+
        lda     #$80
        sta     report_hit_secondary,x
:       lda     raid_seen,x
        ora     #SEEN_BOMBING
        sta     raid_seen,x
        jsr     MeasureRange
        jsr     MeasureDefence
        stay    defence_divisor
        lday    0
        stay    target_damage
        jsr     TellBombing
        for_each UnitOfFlight, DropBombs
        lda     target_damage+1
        sta     report_damage,x
        for_each UnitOfFlight, LeaveLowRun
        jsr     TellCombatOver
        jmp     DamageTarget
.endproc

; Heavy bombers that flak has scattered on a low bomb run hit the ground, the balloons
; and each other (R103).
;   crashes = roll(bombers * disruption * (6 - altitude) / 4096)
; In:       X = a group of active_raid
.proc LeaveLowRun
        jsr     FliesBombers
        bcc     done
        ldy     active_raid
        lda     #SAFE_ALTITUDE - 1
        sbc     flight_altitude,y       ; C is set
        bcc     done
        adc     #0
        ldy     unit_disruption,x
        jsr     LoadValueProduct
        lda     unit_serviceable,x
        jsr     MultiplyValueByte
        lda     #CRASH_DIVISOR
        jsr     DivideValueByte
        jsr     RollValue       ; a quarter of them at most
        jmp     Crash
done:   rts
.endproc

; The squares flown are the raid's range, and on to any secondary (R16).
; In:       X = active_raid, which is kept
; Out:      range_left
.proc MeasureRange
        jsr     RaidRange
        sta     range_left
        lda     raid_target_x,x
        sta     from_x
        lda     raid_target_y,x
        sta     from_y
        jsr     FlightSquare
        jsr     Distance
        lsr     a
        clc
        adc     range_left
        eor     #$FF
        sec
        adc     #LOAD_RANGE
        bcs     :+
        lda     #0
:       sta     range_left
        ldx     active_raid
        rts
.endproc

; In:       X = active_raid, which is kept
; Out:      AY = what GroupDamage divides by: the target's defence in its units; or 0
.proc MeasureDefence
        UNITS = ::ONE * ::LOAD_RANGE * ::DEFENCE_FACTOR / 256

        lda     raid_kind,x
        cmp     #TARGET_FLAK
        bcc     plant
        beq     flak
        jsr     TargetAirfield
        bcc     nothing
field:  lday    FIELD_DEFENCE * UNITS
        rts
flak:   lda     raid_aim,x
        bpl     field
nothing:
        lday    0
        rts

plant:  lday    UNITS
        jsr     LoadValue
        ldy     raid_aim,x
        lda     plant_flags,y
        and     #PLANT_UNDERGROUND
        beq     :+
        lda     #UNDERGROUND_DEFENCE
        bne     scale           ; always
:       lda     plant_flags,y
        and     #PLANT_SUB_PEN
        beq     :+
        lda     #PEN_DEFENCE
        bne     scale           ; always
:       ldy     raid_kind,x
        cpy     #TARGET_OVERLORD
        bne     :+
        ldy     #RAILYARD
:       lda     industry_defence,y
scale:  jsr     MultiplyValueByte

        ldy     raid_aim,x
        lda     plant_level,y
        ldy     #1
        cmp     #FULL_LEVEL
        bcs     :+
        iny
        cmp     #MIDDLING_LEVEL
        bcs     :+
        iny
:       tya
        jmp     DivideValueByte
.endproc

; A group bombs what the groups before it left (R50), and learns by it (manual 11.10).
; Fighters do not bomb beside heavy bombers.
; In:       X = group
.proc DropBombs
        lda     unit_serviceable,x
        beq     done
        jsr     FliesBombers
        bcs     drop
        ldy     active_raid
        lda     report_bomber_groups,y
        beq     drop
done:   rts

drop:   stx     bombing_group
        jsr     RevealGroup
        jsr     RollOnTarget
        bcs     hit
        jsr     TellMiss
        jmp     learn

hit:    lda     defence_divisor+1
        beq     tell
        jsr     GroupDamage
        jsr     AddDamage
tell:   jsr     TellHit

learn:  jsr     Random
        asl     a
        lda     #0
        adc     #1              ; 1 or 2
        jmp     AddExperience
.endproc

;   miss chance = (altitude - 25) * (100 - experience) / 500
; In:       X = group, which is kept
; Out:      C set if on target
.proc RollOnTarget
        ldy     active_raid
        lda     flight_altitude,y
        sec
        sbc     #SURE_ALTITUDE + 1
        bcc     certain
        tay
        iny
        lda     #SURE_EXPERIENCE
        sbc     unit_experience,x       ; C is still set
        bcc     certain                 ; veterans can pass 100
        jsr     Multiply
        stay    scratch
        lday    MISS_ODDS
        jsr     RandomBelow
        cmp16   roll, scratch
        rts

certain:
        sec
        rts
.endproc

;   damage = effectiveness * bombers * bomb load * random / (defence * 50), a tenth by radar
; In:       X = group, which is kept
; Out:      value
.proc GroupDamage
        jsr     BombLoad
        stay    scratch
        jsr     BombingEffect
        lda     unit_serviceable,x
        jsr     MultiplyValueByte
        ldword  scratch
        jsr     MultiplyValue
        jsr     ShiftValueDown
        jsr     TimesRandom
        ldword  defence_divisor
        jsr     DivideValue
        ldy     active_raid
        lda     report_outcome,y
        cmp     #OUTCOME_RADAR
        bne     done
        lda     #RADAR_DIVISOR
        jmp     DivideValueByte
done:   rts
.endproc

;   bomb load = bomb rating * (50 - distance) / 50, and a fighter adds its cannon
; In:       X = group, which is kept
; Out:      AY = the load, in 50ths
.proc BombLoad
        ldy     unit_type,x
        lda     type_load,y
        ldy     range_left
        jsr     LoadValueProduct
        jsr     FliesBombers
        tay
        lda     #0
        bcs     :+
        lda     type_cannon,y
:       ldy     #LOAD_RANGE
        jsr     Multiply
        jmp     AddToValue
.endproc

;   effectiveness = (2 * experience + morale) / 3 * (125 - disruption) / 125
;                   * (36 - altitude) / 36 * (200 - cloud) / 200, doubled if disruption < 6
; In:       X = group, which is kept
; Out:      AY = value
.proc BombingEffect
        lda     unit_morale,x
        jsr     LoadValueByte
    .repeat 2
        lda     unit_experience,x
        adda16  value
    .endrepeat
        lda     #STEADY_LIMIT
        sec
        sbc     unit_disruption,x
        bcs     :+
        lda     #0
:       cmp     #STEADY_LIMIT - TIGHT_LIMIT + 1
        bcc     :+
        asl     a
:       jsr     MultiplyValueByte
        ldy     active_raid
        lda     #HEIGHT_LIMIT
        sec
        sbc     flight_altitude,y       ; no bomber flies so high
        jsr     MultiplyValueByte
        lda     #CLOUD_LIMIT
        sec
        sbc     target_cloud
        jsr     MultiplyValueByte
        lday    EFFECT_DIVISOR
        jmp     DivideValue
.endproc

;   target damage += damage * (100 - target damage) / 100, the damage being at most 100
; In:       value = damage
.proc AddDamage
        lda     value+3
        ora     value+2
        bne     total
        lda     value+1
        cmp     #>TOTAL_DAMAGE
        bcc     share
total:  lday    TOTAL_DAMAGE
        stay    target_damage
        rts

share:  sec
        lda     #<TOTAL_DAMAGE
        sbc     target_damage
        pha
        lda     #>TOTAL_DAMAGE
        sbc     target_damage+1
        tay
        pla
        jsr     MultiplyValue
        jsr     ShiftValueDown
        lda     #>TOTAL_DAMAGE
        jsr     DivideValueByte
        ldword  target_damage
        jsr     AddToValue
        stay    target_damage
        rts
.endproc
