; The day's clock, and the order of events in a pulse (manual 10.1).

.include "game.inc"
.include "flights.inc"

RECOVERY_SHIFT  = 3             ; a unit sheds 1/8 of its disruption each pulse (R55)

.segment "COMBAT"

; Set the clock to 520, clear yesterday's reports and muster today's raids.
; In:       the raid orders
; Out:      clock, raids_left
; Clobbers: A, X, Y
.proc BeginCombatDay
        lda     #FIRST_PULSE
        sta     clock
        lda     #0
        sta     is_after_dusk
        ldx     #REPORTS_SIZE / 2
:       sta     reports_start-1,x
        sta     reports_start+REPORTS_SIZE/2-1,x
        dex
        bne     :-
        ldx     #FORCE_COUNT - 1
:       sta     claims_low,x
        sta     claims_high,x
        dex
        bpl     :-
        sta     draft_count
        jsr     ChartCities
        jsr     ClearFlights
        jmp     MusterRaids
.endproc

; Resolve the ten minutes that the clock shows, in the order of R48.
; In:       clock
; Out:      raids_left
; Clobbers: A, X, Y
.proc ResolvePulse
        for_each AirborneFlight, RecoverFlight
        jsr     LaunchRaids
        for_each AirborneFlight, SufferSwissAttack
        for_each AirborneRaid, CrossDefences
        for_each AirborneRaid, MoveRaid
        for_each AirborneRaid, MoveDeepEscort
        for_each AirborneMission, MoveMission
        for_each AirborneFlight, BurnFuel
        jsr     TellMovement
        for_each AirborneRaid, DetectRaid
        for_each AirborneMission, SearchForRaids
        for_each AirborneRaid, EscortsAttack
        for_each AirborneMission, GruppenAttack
        jsr     ServiceGruppen
        for_each AirborneRaid, EndRaidIfOver
        for_each AirborneRaid, EndEscortIfAlone
        for_each AirborneMission, RecallMissionIfDone
        jmp     LeaveRunways
.endproc

; Go on ten minutes. The clock wraps at 2400 (R49).
; In:       clock
; Out:      clock, is_after_dusk
; Clobbers: X
.proc AdvanceClock
        ldx     clock
        cpx     #DUSK
        bcc     :+
        ror     is_after_dusk
:       inx
        cpx     #MIDNIGHT
        bcc     :+
        ldx     #0
:       stx     clock
        rts
.endproc

; When the last raid is gone, every gruppe lands (R49).
; In:       nothing
; Out:      every gruppe on the ground
; Clobbers: A, X, Y
.proc EndCombatDay
        for_each AirborneMission, RecallMission
        ldx     #FIRST_GRUPPE
next:   lda     unit_activity,x
        cmp     #UNIT_LANDING
        bne     :+
        lda     unit_wait,x
        jsr     Land
:       inx
        cpx     #UNIT_COUNT
        bne     next
        rts
.endproc

; ---- The steps of a pulse. Each takes X = active_flight.

.proc RecoverFlight
        lday    recover
        jmp     UnitOfFlight

recover:
        lda     unit_disruption,x
        beq     done
        clc
        adc     #(1 << RECOVERY_SHIFT) - 1      ; round up
    .repeat ::RECOVERY_SHIFT
        lsr     a
    .endrepeat
        eor     #$FF
        sec
        adc     unit_disruption,x
        sta     unit_disruption,x
done:   rts
.endproc

; Flak fires before the bombs fall, and so can spoil the aim (R12).
.proc CrossDefences
        stx     active_raid
        jsr     DiveOnTarget
        jsr     FireFlak
        jmp     AttackTarget
.endproc

; Every unit in the air spends 1 fuel point a pulse (manual 10.4, 10.5).
.proc BurnFuel
        lda     flight_first_unit,x
next:   tax
        lda     unit_fuel,x
        bmi     :+
        dec     unit_fuel,x
:       lda     unit_next,x
        cmp     #NONE
        bne     next
        rts
.endproc

; A deep escort turns back when its raid leaves the map (R46).
.proc EndEscortIfAlone
        lda     flight_stage,x
        cmp     #RAID_ESCORTING
        bne     done
        ldy     flight_raid,x
        lda     flight_stage,y
        bne     done
        for_each UnitOfFlight, TurnBack
        jmp     EndRaidIfOver
done:   rts
.endproc

; Each gruppe turns back on its own fuel, and all do when their raid leaves the map (R60).
.proc RecallMissionIfDone
        ldy     flight_raid,x
        bmi     patrol
        lda     flight_stage,y
        jeq     RecallMission
patrol: for_each UnitOfFlight, TurnBackIfSpent
        lda     flight_first_unit,x
        cmp     #NONE
        jeq     RecallMission
        jmp     MeasureFlight
.endproc
