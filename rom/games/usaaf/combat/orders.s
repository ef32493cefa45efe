; The Luftwaffe's orders during combat, with their checks (manual 9.5 to 9.8).
; combat.inc says what each takes and returns.

.include "game.inc"
.include "flights.inc"

.segment "COMBAT_ZP": zeropage

draft_count:    .res 1          ; gruppen picked for the mission being formed
draft_ceiling:  .res 1          ; their lowest MA
draft_airfield: .res 1          ; where they all are
draft_last:     .res 1          ; the others follow through unit_next
order_home:     .res 1          ; the return airfield
order_raid:     .res 1          ; to intercept
order_x:        .res 1          ; a patrol's column,
order_y:        .res 1          ; row
order_altitude: .res 1          ; and altitude

.segment "COMBAT"

; ---- Questions

; Say whether the situation room lists a gruppe (manual 9.1).
; In:       X = gruppe
; Out:      C set if it is on no mission
; Clobbers: A
.proc IsUncommitted
        lda     unit_activity,x
        cmp     #UNIT_DRAFTED
        beq     done
        lda     #UNIT_REFUELLING
        cmp     unit_activity,x
done:   rts
.endproc

; Say whether DraftGruppe would take a gruppe as the first of a mission.
; In:       X = gruppe
; Out:      C set if so
; Clobbers: A, Y
.proc IsGruppeReady
        jsr     CheckGruppe
        rol     a               ; the opposite of a refusal
        eor     #1
        lsr     a
        rts
.endproc

; Tell a patrol from an interception.
; In:       X = mission
; Out:      C set if it is a patrol
; Clobbers: A
.proc IsPatrol
        lda     flight_stage,x
        beq     no
        lda     flight_raid,x
        asl     a
        rts
no:     clc
        rts
.endproc

; ---- Checks. Each refuses as an order does.

; X = gruppe
.proc CheckGruppe
        ldy     unit_base,x
        bpl     :+
        refuse  "THAT GRUPPE IS NOT IN PLAY"
:       lda     unit_activity,x
        beq     ready
        cmp     #UNIT_REFUELLING
        bne     :+
        refuse  "THAT GRUPPE IS STILL REFUELING"
:       refuse  "THAT GRUPPE ALREADY HAS A MISSION"

ready:  lda     unit_serviceable,x
        bne     :+
        refuse  "IT HAS NO SERVICEABLE AIRCRAFT"
:       lda     airfield_damage,y
        cmp     #CLOSING_DAMAGE
        bcc     done
        refuse  "ITS AIRFIELD IS OVER 49% DAMAGED"
done:   rts
.endproc

.proc CheckRaid
        ldy     order_raid
        cpy     #RAID_COUNT
        bcs     unknown
        lda     raid_is_detected,y
        bmi     done
unknown:
        refuse  "NO SUCH RAID HAS BEEN DETECTED"
done:   rts
.endproc

; X = mission
.proc CheckIsPatrol
        jsr     IsPatrol
        bcs     :+
        refuse  "THAT MISSION IS NOT A PATROL"
:       clc
        rts
.endproc

; A = the patrol's ceiling
.proc CheckPatrolOrder
        cmp     order_altitude
        bcs     :+
        refuse  "THEY CANNOT FLY THAT HIGH"
:       lda     order_altitude
        bne     :+
        refuse  "THE LOWEST ALTITUDE IS 1"
:       txa
        pha
        ldx     order_x
        ldy     order_y
        jsr     InCoverZone
        pla
        tax
        bcc     CheckHome
        refuse  "THAT IS IN AN ALLIED FIGHTER COVER ZONE"
.endproc

.proc CheckHome
        ldy     order_home
        cpy     #AIRFIELD_COUNT
        bcs     inactive
        lda     airfield_site,y
        cmp     #NONE
        bcc     done
inactive:
        refuse  "THEY MUST RETURN TO AN ACTIVE AIRFIELD"
done:   rts
.endproc

.proc CheckDraft
        lda     draft_count
        bne     :+
        refuse  "ASSIGN A GRUPPE FIRST"
:       clc
        rts
.endproc

; ---- The draft

; Free the gruppen drafted (R102).
; In:       nothing
; Out:      draft_count = 0
; Clobbers: A, Y
.proc ClearDraft
next:   lda     draft_count
        beq     done
        dec     draft_count
        ldy     draft_last
        lda     #UNIT_READY
        sta     unit_activity,y
        lda     unit_next,y
        sta     draft_last
        jmp     next
done:   rts
.endproc

; Add a gruppe to the mission being formed (manual 9.5).
; In:       X = gruppe
; Out:      C set and AY = the reason, if it is refused
; Clobbers: A, Y
.proc DraftGruppe
        jsr     CheckGruppe
        bcs     done
        lda     unit_base,x
        ldy     draft_count
        beq     first
        cmp     draft_airfield
        beq     add
        refuse  "A MISSION FLIES FROM ONE AIRFIELD"

first:  sta     draft_airfield
        sta     order_home
        lda     #NONE
        sta     draft_last
        sta     draft_ceiling
add:    lda     draft_last
        sta     unit_next,x
        stx     draft_last
        inc     draft_count
        lda     #UNIT_DRAFTED
        sta     unit_activity,x
        ldy     unit_type,x
        lda     type_ceiling,y
        cmp     draft_ceiling
        bcs     :+
        sta     draft_ceiling
:       clc
done:   rts
.endproc

; ---- Orders

; Send the draft after a raid (manual 9.5).
; In:       order_raid, order_home
; Out:      X = mission; or C set and AY = the reason
; Clobbers: A, X, Y
.proc LaunchIntercept
        jsr     CheckDraft
        bcs     done
        jsr     CheckRaid
        bcs     done
        jsr     CheckHome
        bcs     done
        jsr     OpenMission
        bcc     SetIntercept
done:   rts
.endproc

; Send a patrol after a raid (manual 9.7).
; In:       X = patrol; order_raid
; Out:      C set and AY = the reason, if it is refused
; Clobbers: A, Y
.proc DivertPatrol
        jsr     CheckIsPatrol
        bcs     LaunchIntercept::done
        jsr     CheckRaid
        bcs     LaunchIntercept::done
        fall_into SetIntercept
.endproc

.proc SetIntercept
        lda     order_raid
        sta     flight_raid,x
        rts
.endproc

; Send the draft on patrol (manual 9.6).
; In:       order_x, order_y, order_altitude, order_home
; Out:      X = mission; or C set and AY = the reason
; Clobbers: A, X, Y
.proc LaunchPatrol
        jsr     CheckDraft
        bcs     done
        lda     draft_ceiling
        jsr     CheckPatrolOrder
        bcs     done
        jsr     OpenMission
        bcc     SetPatrol
done:   rts
.endproc

; Give a patrol new orders (manual 9.7).
; In:       X = patrol; the orders, as for LaunchPatrol
; Out:      C set and AY = the reason, if it is refused
; Clobbers: A, Y
.proc AdjustPatrol
        jsr     CheckIsPatrol
        bcs     LaunchPatrol::done
        lda     flight_ceiling,x
        jsr     CheckPatrolOrder
        bcs     LaunchPatrol::done
        fall_into SetPatrol
.endproc

.proc SetPatrol
        lda     #NONE
        sta     flight_raid,x
        lda     order_x
        sta     flight_goal_x,x
        lda     order_y
        sta     flight_goal_y,x
        lda     order_altitude
        sta     flight_goal_altitude,x
        lda     order_home
        sta     flight_home,x
        rts
.endproc

; Put the drafted gruppen on the runway as a new mission, or refuse.
; Out:      X = mission
.proc OpenMission
        ldx     #FIRST_MISSION
search: lda     flight_stage,x
        beq     found
        inx
        cpx     #FLIGHT_COUNT
        bne     search
        .assert MISSION_COUNT = 48, error, "the refusal names the limit"
        refuse  "ONLY 48 MISSIONS MAY FLY AT ONCE"

found:  stx     active_flight
        cpx     flight_limit
        bcc     :+
        inc     flight_limit
:       lda     draft_airfield
        jsr     AirfieldSquare
        jsr     PlaceFlight
        lda     #MISSION_ON_RUNWAY
        sta     flight_stage,x
        lda     draft_ceiling
        sta     flight_ceiling,x
        lda     order_home
        sta     flight_home,x

join:   ldx     draft_last      ; joining reverses them, into the order they were picked in
        lda     unit_next,x
        sta     draft_last
        jsr     JoinFlight
        dec     draft_count
        bne     join
        for_each UnitOfFlight, PrepareGruppe
        clc
        rts
.endproc

; Arm and fuel a gruppe: 1 point an aircraft, and none for jets (manual 9.8, 11.15).
; With too little (R61),
;   fuel limit = FU * fuel / aircraft
; In:       X = gruppe
.proc PrepareGruppe
        lda     #UNIT_ON_RUNWAY
        sta     unit_activity,x
        lda     active_flight
        sta     unit_flight,x
        lda     gruppe_tactic-FIRST_GRUPPE,x
        sta     unit_tactic,x
        ldy     unit_type,x
        lda     type_is_jet,y
        bmi     done

        ldy     draft_airfield
        lda     airfield_fuel,y
        sec
        sbc     unit_serviceable,x
        bcs     store
        lda     airfield_fuel,y
        ldy     unit_fuel,x
        jsr     LoadValueProduct
        lda     unit_serviceable,x
        jsr     DivideValueByte
        sta     unit_fuel,x
        ldy     draft_airfield
        lda     #0
store:  sta     airfield_fuel,y
done:   rts
.endproc
