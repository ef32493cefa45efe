; The flights in the air, the units in them, and the small routines that every
; rule of combat uses. combat.inc describes the arrays that the Luftwaffe may read.

.include "game.inc"
.include "flights.inc"

; An array that is indexed by unit but has room only for the gruppen.
.macro BY_GRUPPE name
name    := * - FIRST_GRUPPE
        .res    GRUPPE_COUNT
.endmacro

.segment "COMBAT_ZP": zeropage

clock:                  .res 1  ; pulses since midnight
is_after_dusk:          .res 1  ; $80 once the clock has passed 1700
raids_left:             .res 1  ; waiting or in the air
raids_forming_up:       .res 1  ; in the air and not yet detected
flight_limit:           .res 1  ; no flight from this one up has been used today
active_flight:          .res 1  ; the one whose turn it is
active_raid:            .res 1  ; the raid whose report takes the losses, or NONE
loop_limit:             .res 1  ; the flight at which a loop ends
flight_routine:         .res 2  ; what it calls for each flight,
unit_routine:           .res 2  ; and for each unit

.segment "COMBAT_BSS"

flight_stage:           .res FLIGHT_COUNT
flight_x:               .res FLIGHT_COUNT       ; movement.s needs each y right after its x
flight_y:               .res FLIGHT_COUNT
flight_x_fraction:      .res FLIGHT_COUNT       ; 256ths of a square
flight_y_fraction:      .res FLIGHT_COUNT
flight_altitude:        .res FLIGHT_COUNT
flight_ceiling:         .res FLIGHT_COUNT
flight_first_unit:      .res FLIGHT_COUNT
flight_raid:            .res FLIGHT_COUNT
flight_goal_x:          .res FLIGHT_COUNT
flight_goal_y:          .res FLIGHT_COUNT
flight_goal_altitude:   .res FLIGHT_COUNT
flight_home:            .res FLIGHT_COUNT       ; a raid's is a base

raid_aim:               .res RAID_COUNT         ; raid_target, or raid_secondary once it diverts
raid_aim_x:             .res RAID_COUNT         ; NONE for a deep escort
raid_aim_y:             .res RAID_COUNT
raid_off_map_low:       .res RAID_COUNT         ; 256ths of a square still to fly from Africa
raid_off_map_high:      .res RAID_COUNT
raid_in_cover:          .res RAID_COUNT         ; bit 7, as of its last move
raid_is_detected:       .res RAID_COUNT
raid_seen:              .res RAID_COUNT
raid_size_factor:       .res RAID_COUNT         ; percent (R41)
raid_altitude_error:    .res RAID_COUNT         ; signed

unit_next:              .res UNIT_COUNT
unit_fuel:              .res UNIT_COUNT
unit_disruption:        .res UNIT_COUNT
        BY_GRUPPE       unit_activity
        BY_GRUPPE       unit_flight
        BY_GRUPPE       unit_wait
        BY_GRUPPE       unit_tactic             ; for this sortie: its rockets run out (R57)

.segment "COMBAT"

; Empty the sky, and make every gruppe ready.
; In:       nothing
; Out:      nothing
; Clobbers: A, X
.proc ClearFlights
        .assert FLIGHT_UNUSED = 0 && UNIT_READY = 0, error, "cleared with zeros"
        lda     #0
        ldx     #FLIGHT_COUNT - 1
:       sta     flight_stage,x
        dex
        bpl     :-
        ldx     #GRUPPE_COUNT - 1
:       sta     unit_activity+FIRST_GRUPPE,x
        dex
        bpl     :-
        ldx     #RAID_COUNT - 1
:       sta     raid_is_detected,x
        sta     raid_seen,x
        dex
        bpl     :-
        sta     raids_left
        sta     raids_forming_up
        lda     #FIRST_MISSION
        sta     flight_limit
        rts
.endproc

; ---- Loops, for `for_each`. The first three set active_flight and do not nest.

; Call a routine for each raid in the air.
; In:       AY = the routine, which gets X = active_flight
; Out:      nothing
; Clobbers: A, X, Y
.proc AirborneRaid
        ldx     #RAID_COUNT
        stx     loop_limit
        ldx     #0
        beq     VisitFlights    ; always
.endproc

; Call a routine for each mission in the air.
; In:       AY = the routine, which gets X = active_flight
; Out:      nothing
; Clobbers: A, X, Y
.proc AirborneMission
        ldx     flight_limit
        stx     loop_limit
        ldx     #FIRST_MISSION
        bne     VisitFlights    ; always
.endproc

; Call a routine for each raid or mission in the air.
; In:       AY = the routine, which gets X = active_flight
; Out:      nothing
; Clobbers: A, X, Y
.proc AirborneFlight
        ldx     flight_limit
        stx     loop_limit
        ldx     #0
        fall_into VisitFlights
.endproc

.proc VisitFlights
        stay    flight_routine
        dex
resume: lda     #AIRBORNE - 1
next:   inx
        cpx     loop_limit
        bcs     done
        cmp     flight_stage,x
        bcs     next
        stx     active_flight
        jsr     visit
        ldx     active_flight
        jmp     resume

visit:  jmp     (flight_routine)
done:   rts
.endproc

; Each unit of active_flight, which the routine may take out of it.
; In:       AY = the routine, which gets X = the unit
; Out:      X = active_flight
; Clobbers: A, Y
.proc UnitOfFlight
        stay    unit_routine
        ldx     active_flight
        lda     flight_first_unit,x
next:   cmp     #NONE
        beq     done
        tax
        lda     unit_next,x
        pha
        jsr     visit
        pla
        jmp     next

visit:  jmp     (unit_routine)
done:   ldx     active_flight
        rts
.endproc

; ---- Flights

; Begin active_flight on the ground, with no units.
; In:       X, Y = its square
; Out:      X = active_flight
; Clobbers: A
.proc PlaceFlight
        txa
        ldx     active_flight
        sta     flight_x,x
        tya
        sta     flight_y,x
        lda     #SQUARE_CENTRE
        sta     flight_x_fraction,x
        sta     flight_y_fraction,x
        lda     #0
        sta     flight_altitude,x
        lda     #NONE
        sta     flight_first_unit,x
        rts
.endproc

; Find a flight.
; In:       active_flight
; Out:      X, Y = the square of active_flight
; Clobbers: A
.proc FlightSquare
        ldx     active_flight
        ldy     flight_y,x
        lda     flight_x,x
        tax
        rts
.endproc

; Look up the true weather.
; In:       active_flight
; Out:      A = the cloud over active_flight
; Clobbers: X, Y
.proc CloudOverFlight
        jsr     FlightSquare
        fall_into CloudAt
.endproc

; In:       X, Y = square
; Out:      A = its cloud
; Clobbers: Y
.proc CloudAt
        jsr     ZoneAt
        tay
        lda     cloud,y
        rts
.endproc

; Put a unit at the head of active_flight, fresh and with full tanks.
; In:       X = unit
; Out:      its fuel and disruption
; Clobbers: A, Y
.proc JoinFlight
        ldy     active_flight
        lda     flight_first_unit,y
        sta     unit_next,x
        txa
        sta     flight_first_unit,y
        lda     #0
        sta     unit_disruption,x
        ldy     unit_type,x
        lda     type_fuel_limit,y
        sta     unit_fuel,x
        rts
.endproc

; Take a unit out of active_flight.
; In:       X = unit
; Out:      flight_first_unit, unit_next
; Clobbers: A, Y, scratch
.proc LeaveFlight
        stx     scratch
        ldy     active_flight
        lda     flight_first_unit,y
        cmp     scratch
        bne     search
        lda     unit_next,x
        sta     flight_first_unit,y
        rts

search: tay
        lda     unit_next,y
        cmp     scratch
        bne     search
        lda     unit_next,x
        sta     unit_next,y
        rts
.endproc

; ---- Units. Each of these takes X = unit, and keeps it.

; Tell bombers from fighters.
; In:       X = unit
; Out:      C set if it flies heavy bombers
; Clobbers: A
.proc FliesBombers
        lda     unit_type,x
        cmp     #FIRST_BOMBER_TYPE
        rts
.endproc

; Say under which total a unit is counted.
; In:       X = unit
; Out:      Y = US_BOMBERS, US_FIGHTERS or GERMAN_FIGHTERS
; Clobbers: A
.proc ForceOf
        ldy     #GERMAN_FIGHTERS
        cpx     #FIRST_GRUPPE
        bcs     done
        dey
        lda     unit_type,x
        cmp     #FIRST_BOMBER_TYPE
        bcc     done
        dey
done:   rts
.endproc

; Use up some fuel (manual 10.4, 10.5). One already past its limit spends no more, lest it wrap.
; In:       X = unit, A = fuel points
; Out:      unit_fuel
; Clobbers: A, Y
.proc SpendFuel
        ldy     unit_fuel,x
        bmi     done
        eor     #$FF
        sec
        adc     unit_fuel,x
        sta     unit_fuel,x
done:   rts
.endproc

; Disrupt a unit, up to the limit (R34).
; In:       X = unit, A = points
; Out:      unit_disruption
; Clobbers: A
.proc AddDisruption
        clc
        adc     unit_disruption,x
        bcs     limit
        cmp     #MAX_DISRUPTION
        bcc     store
limit:  lda     #MAX_DISRUPTION
store:  sta     unit_disruption,x
        rts
.endproc

; Change a unit's experience, up to the limit (R34).
; In:       X = unit, A = points, signed; only veterans ever lose any
; Out:      unit_experience
; Clobbers: A
.proc AddExperience
        clc
        adc     unit_experience,x
        cmp     #MAX_EXPERIENCE
        bcc     store
        lda     #MAX_EXPERIENCE
store:  sta     unit_experience,x
        rts
.endproc

; Multiply `value` by the manual's "random number", which leaves it in 256ths.
; In:       value
; Out:      AY = its low word
; Clobbers: A, Y
.proc TimesRandom
        jsr     Random
        jmp     MultiplyValueByte
.endproc
