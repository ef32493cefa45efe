; A Luftwaffe mission's flight, from the runway to its recall (manual 10.5).

.include "game.inc"
.include "flights.inc"

.segment "COMBAT_ZP": zeropage

last_position:  .res 4          ; a mission's square and fractions before its move

.segment "COMBAT"

; The missions ordered before this pulse have spent it on the runway, and now take off.
; One whose raid has left the map meanwhile stands down (R85).
; In:       nothing
; Out:      flight_stage
; Clobbers: A, X, Y
.proc LeaveRunways
        ldx     #FIRST_MISSION - 1
next:   inx
        cpx     flight_limit
        bcs     done
        lda     flight_stage,x
        cmp     #MISSION_ON_RUNWAY
        bne     next
        stx     active_flight
        lda     raids_left
        beq     too_late
        ldy     flight_raid,x
        bmi     take_off
        lda     flight_stage,y
        bne     take_off
too_late:
        jsr     StandDown
        jmp     next

take_off:
        inc     flight_stage,x
        for_each UnitOfFlight, leave
        jmp     next

leave:  lda     #UNIT_FLYING
        sta     unit_activity,x
        jmp     TakeOff
done:   rts
.endproc

; Abort a mission on the runway. Its fuel is spent, and its gruppen must refuel (R85).
; In:       X = active_flight, which is kept
; Out:      flight_stage
; Clobbers: A, Y
.proc StandDown
        lday    BeginRefuelling
        bne     Disband         ; always
.endproc

; Turn back every gruppe of a mission in the air.
; In:       X = active_flight, which is kept
; Out:      flight_stage
; Clobbers: A, Y, scratch, value
.proc RecallMission
        lday    TurnBack
        fall_into Disband
.endproc

.proc Disband
        jsr     UnitOfFlight
        lda     #FLIGHT_UNUSED
        sta     flight_stage,x
        rts
.endproc

; Fly toward the raid and its altitude, or to the patrol's area. A move that would
; end in a fighter cover zone is not made (manual 11.13, R60).
; In:       X = active_flight
; Out:      its position and altitude
; Clobbers: A, X, Y
.proc MoveMission
        lda     flight_raid,x
        bmi     patrol
        jsr     ChaseFlight
        lda     flight_altitude,y
        bpl     fly             ; always
patrol: jsr     SeekGoal
        lda     flight_goal_altitude,x
fly:    jsr     Climb

        lda     flight_x,x
        sta     last_position
        lda     flight_y,x
        sta     last_position+1
        lda     flight_x_fraction,x
        sta     last_position+2
        lda     flight_y_fraction,x
        sta     last_position+3
        jsr     Advance
        jsr     FlightSquare
        jsr     InCoverZone
        bcc     done

        ldx     active_flight
        lda     last_position
        sta     flight_x,x
        lda     last_position+1
        sta     flight_y,x
        lda     last_position+2
        sta     flight_x_fraction,x
        lda     last_position+3
        sta     flight_y_fraction,x
done:   rts
.endproc
