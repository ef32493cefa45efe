; Fire that draws no reply: flak, rockets and the Swiss (manual 10.7, 10.6(5), 10.10).

.include "game.inc"
.include "flights.inc"

HEAVY_CEILING   = 30
LIGHT_CEILING   = 6
AIRFIELD_FLAK   = 50            ; light batteries
GLANCING_DIVISOR = 3            ; off the target square, and again against fighters
SHELL_FIREPOWER = 30            ; flak's and rockets' (manual 10.8)

BARRAGE_UNIT    = 20            ; `barrage` is effectiveness in 20ths, which is exact for flak
WEIGHT_DIVISOR  = BARRAGE_UNIT * MAX_DISRUPTION
FLAK_KILL_DIVISOR   = 200
ROCKET_KILL_DIVISOR = 100
BETTER_ROCKETS  = YEAR_1944 + 7

SWISS_KILLS     = 2             ; R52
SWISS_FIREPOWER = 8
SWISS_SHAKE     = 10

.segment "COMBAT_ZP": zeropage

barrage:        .res 2          ; effectiveness, in 20ths
weight:         .res 3          ; effectiveness / 200, in 65536ths

.segment "COMBAT_BSS"

; A bit for each square, set if it has a city. A byte holds eight rows of one column.
CITY_BYTES      = MAP_COLUMNS * MAP_ROWS / 8
city_bits:      .res CITY_BYTES

.segment "COMBAT"

row_bit:        .byte   $01, $02, $04, $08, $10, $20, $40, $80
band_start:     .byte   0, MAP_COLUMNS, 2 * MAP_COLUMNS, 3 * MAP_COLUMNS

; Note which squares have a city, as most have none and CityAt is slow to say so.
; In:       nothing
; Out:      city_bits
; Clobbers: A, X, Y, scratch
.proc ChartCities
        lda     #0
        ldx     #CITY_BYTES
:       sta     city_bits-1,x
        dex
        bne     :-
next:   txa
        pha
        jsr     CitySquare
        jsr     FindCityBit
        ora     city_bits,y
        sta     city_bits,y
        pla
        tax
        inx
        cpx     #CITY_COUNT
        bne     next
        rts
.endproc

; In:       X, Y = a square
; Out:      A = its bit, Y = its byte of city_bits
; Clobbers: X, scratch
.proc FindCityBit
        stx     scratch
        tya
        and     #7
        tax
        tya
    .repeat 3
        lsr     a
    .endrepeat
        tay
        lda     band_start,y
        clc
        adc     scratch
        tay
        lda     row_bit,x
        rts
.endproc

; The flak of a raid's square fires with its whole strength at each group.
; In:       active_flight = active_raid
; Out:      the groups' losses and disruption
; Clobbers: A, X, Y
.proc FireFlak
        jsr     FlightSquare
        jsr     FindCityBit
        ldx     active_raid
        and     city_bits,y
        beq     airfield
        jsr     FlightSquare
        jsr     CityAt
        ldx     active_raid
        tay
        lda     heavy_flak,y
        sta     scratch
        lda     light_flak,y
        jmp     fire

airfield:                       ; its guns fire only at the raid that attacks it
        lda     flight_stage,x
        cmp     #RAID_OVER_TARGET
        bne     done
        jsr     TargetAirfield
        bcc     done
        lda     #0
        sta     scratch
        lda     #AIRFIELD_FLAK

fire:   jsr     FlakEffect
        ora     barrage+1
        beq     done
        lda     flight_x,x
        cmp     raid_aim_x,x
        bne     passing
        lda     flight_y,x
        cmp     raid_aim_y,x
        bne     passing
        lday    WEIGHT_DIVISOR
        bne     weigh           ; always
passing:
        lday    WEIGHT_DIVISOR * GLANCING_DIVISOR
weigh:  jsr     WeighBarrage
        jsr     TellFlak
        for_each UnitOfFlight, FireAtGroup
        jmp     TellCombatOver
done:   rts
.endproc

;   effectiveness = heavy * (30 - altitude) / 20 + light * (6 - altitude)
; Neither term is ever less than 0 (R15).
; In:       X = raid, which is kept; scratch = heavy batteries, A = light
; Out:      AY = barrage
.proc FlakEffect
        tay
        lda     #LIGHT_CEILING
        jsr     Headroom
        jsr     LoadValueProduct
        lda     #BARRAGE_UNIT
        jsr     MultiplyValueByte
        lda     #HEAVY_CEILING
        jsr     Headroom
        ldy     scratch
        jsr     Multiply
        jsr     AddToValue
        stay    barrage
        rts
.endproc

; In:       A = a ceiling, X = raid
; Out:      A = how far below it the raid flies, or 0
.proc Headroom
        sec
        sbc     flight_altitude,x
        bcs     done
        lda     #0
done:   rts
.endproc

;   possible kills = effectiveness * random / 200 * (200 - disruption) / 200
;   disruption     = effectiveness * random * (200 - disruption) / 200
; In:       X = group
.proc FireAtGroup
        jsr     BluntBarrage
        jsr     FliesBombers
        bcs     :+
        lda     #GLANCING_DIVISOR
        jsr     DivideValueByte
:       lda     #FLAK_KILL_DIVISOR
        jsr     SufferShells
        jsr     TimesRandom
        jsr     ShiftValueDown
        jmp     SufferDisruption
.endproc

; A gruppe fires its one salvo, and is then an ordinary attacker of bombers (R57).
;   possible kills = effectiveness * (200 - disruption) / 200 * random / 100
;   disruption     = effectiveness * (200 - disruption) / 200
; In:       attacker, defender
; Out:      the defender's losses and disruption
; Clobbers: A, X, Y
.proc FireRockets
        ldx     attacker
        lda     #BOMBERS_DIRECT
        sta     unit_tactic,x
        jsr     RocketEffect
        lday    WEIGHT_DIVISOR
        jsr     WeighBarrage
        ldx     defender
        jsr     BluntBarrage
        lda     #ROCKET_KILL_DIVISOR
        jsr     SufferShells
        fall_into SufferDisruption
.endproc

; In:       X = unit; value = disruption in 256ths
.proc SufferDisruption
        jsr     RollValue
        jsr     ValueAsByte
        jmp     AddDisruption
.endproc

;   effectiveness = rocket rating * fighters * experience / 100, doubled after June 1944
; In:       X = gruppe
; Out:      AY = barrage
.proc RocketEffect
        ldy     unit_type,x
        lda     type_load,y
        ldy     month
        cpy     #BETTER_ROCKETS
        bcc     :+
        asl     a
:       ldy     unit_serviceable,x
        jsr     LoadValueProduct
        lda     unit_experience,x
        jsr     MultiplyValueByte
        lda     #100 / BARRAGE_UNIT
        jsr     DivideValueByte
        stay    barrage
        rts
.endproc

; Divide once for the whole raid, so that each group needs only multiplications.
; In:       barrage; AY = WEIGHT_DIVISOR, times anything else that divides the effectiveness
; Out:      weight
.proc WeighBarrage
        stay    scratch
        lda     #0
        sta     value
        sta     value+1
        ldword  barrage
        stay    value+2
        ldword  scratch
        jsr     DivideValue
        lday    1               ; round up, since later steps round down
        jsr     AddToValue
        stay    weight
        lda     value+2
        sta     weight+2
        rts
.endproc

; A formation already broken up is a poorer target.
; In:       X = group
; Out:      value = effectiveness * (200 - disruption) / 200, in 256ths
.proc BluntBarrage
        ldword  weight
        jsr     LoadValue
        lda     weight+2
        sta     value+2
        lda     #MAX_DISRUPTION
        sec
        sbc     unit_disruption,x
        jsr     MultiplyValueByte
        jmp     ShiftValueDown
.endproc

; A group suffers `value` * random / A possible kills. `value` is kept, so kills and
; disruption both use the disruption from before the shot (R15).
; In:       X = group
.proc SufferShells
        sta     scratch
    .repeat 3, place
        lda     value+place
        pha
    .endrepeat
        jsr     TimesRandom
        jsr     ShiftValueDown
        lda     scratch
        jsr     DivideValueByte
        lda     #SHELL_FIREPOWER
        sta     firepower
        jsr     SufferKills
        lda     #0
        sta     value+3
    .repeat 3, place
        pla
        sta     value+2-place
    .endrepeat
        rts
.endproc

; Each unit that begins a pulse over Switzerland suffers 2 * random possible kills
; and 10 disruption (R52).
; In:       X = active_flight
; Out:      the units' losses and disruption; active_raid
; Clobbers: A, X, Y
.proc SufferSwissAttack
        cpx     #FIRST_MISSION
        bcc     :+
        ldx     #NONE
:       stx     active_raid
        jsr     FlightSquare
        jsr     OverSwitzerland
        bcc     done
        jsr     TellSwissAttack
        for_each UnitOfFlight, attack
        jmp     TellCombatOver

attack: lda     #SWISS_FIREPOWER
        sta     firepower
        lda     #SWISS_KILLS
        jsr     LoadValueByte
        jsr     TimesRandom
        jsr     SufferKills
        lda     #SWISS_SHAKE
        jmp     AddDisruption
done:   rts
.endproc
