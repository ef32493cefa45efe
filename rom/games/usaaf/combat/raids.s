; A raid's day: departure, its course out and back, and leaving the map (manual 10.4).

.include "game.inc"
.include "flights.inc"


.segment "COMBAT"

; Gather each assigned raid on its base, to wait for its hour.
; In:       the raid orders
; Out:      raids_left; each report's groups
; Clobbers: A, X, Y
.proc MusterRaids
        ldx     #RAID_COUNT - 1
next:   lda     raid_kind,x
        bmi     :+
        stx     active_flight
        jsr     MusterRaid
:       dex
        bpl     next
        rts
.endproc

; In:       X = active_flight, which is kept
.proc MusterRaid
        ldy     raid_base,x
        tya
        sta     flight_home,x
        lda     base_off_map_squares,y
        sta     raid_off_map_high,x
        lda     #0
        sta     raid_off_map_low,x
        ldx     base_x,y
        lda     base_y,y
        tay
        jsr     PlaceFlight

        ldx     #GROUP_COUNT - 1
next:   lda     group_raid,x
        cmp     active_flight
        bne     skip
        jsr     JoinFlight
        jsr     FliesBombers
        txa
        ldx     active_flight
        bcc     fighters
        inc     report_bomber_groups,x
        bcs     :+              ; always
fighters:
        inc     report_fighter_groups,x
:       tax
skip:   dex
        bpl     next

        ldx     active_flight
        lda     flight_first_unit,x
        bmi     done            ; nobody to fly it
        lda     #RAID_WAITING
        sta     flight_stage,x
        inc     raids_left
done:   rts
.endproc

; Send off the raids whose hour has come: deep escorts last, as each depends on its raid.
; In:       clock
; Out:      flight_stage, raids_forming_up
; Clobbers: A, X, Y
.proc LaunchRaids
        ldx     #0
raid:   jsr     IsDue
        bne     :+
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        beq     :+
        jsr     LaunchRaid
:       inx
        cpx     #RAID_COUNT
        bne     raid

        ldx     #0
escort: jsr     IsDue
        bne     :+
        jsr     LaunchDeepEscort
:       inx
        cpx     #RAID_COUNT
        bne     escort
        rts
.endproc

; In:       X = raid
; Out:      Z set if it should take off now; active_flight = X
.proc IsDue
        stx     active_flight
        lda     flight_stage,x
        cmp     #RAID_WAITING
        bne     done
        lda     raid_departure,x
        cmp     clock
done:   rts
.endproc

; Take off, and abort with a chance of (cloud at the base - 50)% (manual 2.3, R47).
; In:       X = active_flight, which is kept
.proc LaunchRaid
        for_each UnitOfFlight, TakeOff
        jsr     CloudOverFlight
        sec
        sbc     #SAFE_CLOUD
        bcc     form_up
        jsr     RollPercent
        bcc     form_up
        for_each UnitOfFlight, TurnBack
        jsr     TellAbort
        jmp     CallOff

form_up:
        ldx     active_flight
        lda     raid_landing_base,x
        sta     flight_home,x
        lda     raid_target,x
        sta     raid_aim,x
        lda     raid_target_x,x
        sta     raid_aim_x,x
        lda     raid_target_y,x
        sta     raid_aim_y,x
        lda     #RAID_TO_OFFSET
        jsr     HeadForOffset
        bcs     FormUp
        jsr     HeadForTarget
        fall_into FormUp
.endproc

.proc FormUp
        inc     raids_forming_up
        jmp     TellDeparture
.endproc

; A deep escort stays down if its raid has aborted or is already home (R46, R47).
; In:       X = active_flight, which is kept
.proc LaunchDeepEscort
        ldy     raid_target,x
        lda     flight_stage,y
        cmp     #AIRBORNE
        bcc     CallOff
        tya
        sta     flight_raid,x
        lda     #NONE
        sta     raid_aim_x,x
        lda     #RAID_ESCORTING
        sta     flight_stage,x
        for_each UnitOfFlight, TakeOff
        jmp     FormUp
.endproc

.proc CallOff
        lda     #OUTCOME_ABORTED
        sta     report_outcome,x
        fall_into RemoveRaid
.endproc

.proc RemoveRaid
        lda     #FLIGHT_UNUSED
        sta     flight_stage,x
        sta     raid_is_detected,x
        dec     raids_left
        rts
.endproc

; ---- The course. Each of these takes X = active_flight, and keeps it.

; In:       A = the stage to enter
; Out:      C clear, and nothing changed, if the raid has no offset point
.proc HeadForOffset
        tay
        lda     raid_offset_x,x
        cmp     raid_target_x,x
        bne     turn
        lda     raid_offset_y,x
        cmp     raid_target_y,x
        bne     turn
        clc
        rts

turn:   tya
        sta     flight_stage,x
        lda     raid_offset_x,x
        ldy     raid_offset_y,x
        sec
        bcs     SetGoal         ; always
.endproc

; Make for a secondary target.
; In:       X = raid, A = plant
; Out:      its aim and goal
; Clobbers: A, Y
.proc AimAt
        sta     raid_aim,x
        tay
        lda     plant_city,y
        tay
        lda     city_x,y
        sta     raid_aim_x,x
        lda     city_y,y
        sta     raid_aim_y,x
        fall_into HeadForTarget
.endproc

.proc HeadForTarget
        lda     #RAID_TO_TARGET
        sta     flight_stage,x
        lda     raid_aim_x,x
        ldy     raid_aim_y,x
        fall_into SetGoal
.endproc

; In:       A, Y = square
; Out:      C as it was
.proc SetGoal
        sta     flight_goal_x,x
        tya
        sta     flight_goal_y,x
        rts
.endproc

; Go back by the offset point, unless shuttling or from a secondary target (R9).
; In:       X = raid
; Out:      its stage and goal
; Clobbers: A, Y
.proc HeadForHome
        lda     report_hit_secondary,x
        bmi     HeadForBase
        lda     flight_home,x
        cmp     raid_base,x
        bne     HeadForBase
        lda     #RAID_BACK_TO_OFFSET
        jsr     HeadForOffset
        bcc     HeadForBase
        rts
.endproc

.proc HeadForBase
        lda     #RAID_HOMEBOUND
        sta     flight_stage,x
        ldy     flight_home,x
        lda     base_x,y
        pha
        lda     base_y,y
        tay
        pla
        jmp     SetGoal
.endproc

; Fly for one pulse. A raid has reached an objective once it is in its square (R84).
; In:       X = active_flight
; Out:      its position, altitude and stage
; Clobbers: A, Y, scratch, value
.proc MoveRaid
        lda     flight_stage,x
        cmp     #RAID_ESCORTING
        beq     done
        jsr     SeekGoal
        jsr     FlyRaid
        lda     flight_x,x
        cmp     flight_goal_x,x
        bne     done
        lda     flight_y,x
        cmp     flight_goal_y,x
        bne     done
        lda     flight_stage,x
        cmp     #RAID_TO_OFFSET
        beq     HeadForTarget
        cmp     #RAID_TO_TARGET
        bne     HeadForBase
        lda     #RAID_OVER_TARGET
        sta     flight_stage,x
done:   rts
.endproc

; Fly a deep escort toward its raid (manual 10.4(2)).
; In:       X = active_flight
; Out:      its position and altitude
; Clobbers: A, Y, scratch, value
.proc MoveDeepEscort
        lda     flight_stage,x
        cmp     #RAID_ESCORTING
        bne     MoveRaid::done
        jsr     ChaseFlight
        fall_into FlyRaid
.endproc

; Climb, fly whatever lies between Africa and the map (R35), then move on the map.
.proc FlyRaid
        lda     raid_altitude,x
        jsr     Climb
        sec
        lda     raid_off_map_low,x
        sbc     stride
        tay
        lda     raid_off_map_high,x
        sbc     stride+1
        bcs     store           ; not yet on the map

        sec
        lda     stride
        sbc     raid_off_map_low,x
        sta     stride
        lda     stride+1
        sbc     raid_off_map_high,x
        sta     stride+1
        jsr     Advance
        lda     #0
        tay
store:  sta     raid_off_map_high,x
        tya
        sta     raid_off_map_low,x
        rts
.endproc

; Send back the groups that are spent, or all of them if the raid has regained a
; cover zone. A raid with no group left is over.
; In:       X = active_flight
; Out:      raids_left
; Clobbers: A, Y, scratch, value
.proc EndRaidIfOver
        lda     flight_stage,x
        cmp     #RAID_BACK_TO_OFFSET
        bcc     :+
        lda     raid_in_cover,x
        bpl     :+
        for_each UnitOfFlight, TurnBack
:       for_each UnitOfFlight, TurnBackIfSpent
        lda     flight_first_unit,x
        bpl     done
        lda     raid_is_detected,x
        bmi     :+
        dec     raids_forming_up
:       jsr     TellRaidOver
        jmp     RemoveRaid
done:   rts
.endproc
