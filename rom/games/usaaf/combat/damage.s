; What a raid's damage percentage does to its target (manual 10.9, R19, R50).

.include "game.inc"
.include "flights.inc"

ROUNDING        = 35            ; a plant's last point takes 65% damage (R50)
STRAFING_FACTOR = 4             ; fighters do this much more to aircraft than to the airfield
AIRCRAFT_DIVISOR = 200          ; each 1% destroys 1/2% of them, and damages 1/2%

.segment "COMBAT_ZP": zeropage

damage_percent: .res 1          ; the raid's
aircraft_percent: .res 1        ; what it does to aircraft on the ground
bombed_airfield: .res 1         ; the raid's target

.segment "COMBAT"

; Find the airfield that a raid attacks.
; In:       X = raid, which is kept
; Out:      C set and A = airfield if the raid is bound for one that is active
; Clobbers: Y
.proc TargetAirfield
        lda     raid_kind,x
        cmp     #TARGET_AIRFIELD
        bne     none
        lda     raid_aim,x
        cmp     #NONE
        beq     none
        jmp     AirfieldOnSite
none:   clc
        rts
.endproc

; Apply a raid's damage to its plant, flak or airfield (manual 10.9).
; In:       X = active_raid, with its report_damage
; Out:      the target's new state
; Clobbers: A, X, Y
.proc DamageTarget
        lda     report_damage,x
        sta     damage_percent
        ldy     raid_kind,x
        cpy     #TARGET_AIRFIELD
        beq     DamageAirfield
        cmp     #0
        beq     done
        lda     raid_aim,x
        tax
        cpy     #TARGET_FLAK
        beq     flak
        cpy     #U_BOAT
        bne     :+
        lda     #$80
        sta     u_boat_damaged_today
:       lda     plant_level,x
        jsr     Survivors
        sta     plant_level,x
done:   rts

flak:   lda     heavy_flak,x
        jsr     Survivors
        sta     heavy_flak,x
        lda     light_flak,x
        jsr     Survivors
        sta     light_flak,x
        rts
.endproc

;   what is left = number - (number * damage + 35) / 100
; In:       A = number
; Out:      A
.proc Survivors
        ldy     #ROUNDING
        fall_into Remains
.endproc

; The same, with Y for the 35.
.proc Remains
        sta     scratch
        sty     scratch+1
        ldy     damage_percent
        jsr     LoadValueProduct
        lda     scratch+1
        adda16  value
        lda     #100
        jsr     DivideValueByte
        lda     scratch
        sec
        sbc     value
        rts
.endproc

; An airfield loses the use of itself, fuel, and the aircraft caught on the ground.
.proc DamageAirfield
        jsr     TargetAirfield
        bcc     done
        sta     bombed_airfield
        lda     damage_percent
        ldy     report_bomber_groups,x
        bne     :+
        .assert STRAFING_FACTOR = 4, error, "by two shifts"
        cmp     #100 / STRAFING_FACTOR
        bcc     strafe
        lda     #100 / STRAFING_FACTOR
strafe: asl     a
        asl     a
:       sta     aircraft_percent

        ldx     bombed_airfield
        lda     airfield_damage,x
        clc
        adc     damage_percent
        cmp     #MAX_AIRFIELD_DAMAGE
        bcc     :+
        lda     #MAX_AIRFIELD_DAMAGE
:       sta     airfield_damage,x
        lda     airfield_fuel,x
        ldy     #0
        jsr     Remains
        sta     airfield_fuel,x

        ldx     #FIRST_GRUPPE
next:   lda     unit_base,x
        cmp     bombed_airfield
        bne     :+
        jsr     BombGruppe
:       inx
        cpx     #UNIT_COUNT
        bne     next
done:   rts
.endproc

; A gruppe's unserviceable aircraft are always on the ground. If the rest are too, it
; loses a point of morale for each of damage (manual 11.11), and any mission it was
; about to fly (10.5(1)).
; In:       X = gruppe, which is kept
.proc BombGruppe
        lda     unit_unserviceable,x
        jsr     ShareHit
        eor     #$FF
        sec
        adc     unit_unserviceable,x
        sta     unit_unserviceable,x
        lda     unit_activity,x
        cmp     #UNIT_FLYING
        bcs     done

        lda     damage_percent
        jsr     LowerMorale
        lda     unit_serviceable,x
        pha
        jsr     ShareHit
        jsr     Withdraw        ; destroyed
        pla
        jsr     ShareHit
        jsr     Withdraw        ; damaged
        clc
        adc     unit_unserviceable,x
        sta     unit_unserviceable,x

        lda     unit_activity,x
        cmp     #UNIT_ON_RUNWAY
        bne     done
        txa
        pha
        lda     unit_flight,x
        tax
        stx     active_flight
        jsr     StandDown
        lda     active_raid
        sta     active_flight
        jsr     TellRunwayBombed
        pla
        tax
done:   rts
.endproc

; In:       A = aircraft
; Out:      A = roll(aircraft * percent / 200)
.proc ShareHit
        ldy     aircraft_percent
        jsr     LoadValueProduct
        jsr     ShiftValueUp
        lda     #AIRCRAFT_DIVISOR
        jsr     DivideValueByte
        jmp     RollValue
.endproc

; Take aircraft from a unit's serviceable ones, as far as they go.
; In:       X = unit, A = aircraft
; Out:      A = how many were taken
; Clobbers: nothing else
.proc Withdraw
        cmp     unit_serviceable,x
        bcc     :+
        lda     unit_serviceable,x
:       pha
        eor     #$FF
        sec
        adc     unit_serviceable,x
        sta     unit_serviceable,x
        pla
        rts
.endproc
