; Who attacks whom in the air, and whether the attempt comes off (manual 8.5, 10.6(1), 10.6(2)).

.include "game.inc"
.include "flights.inc"

USAAF_POSITION_FAILURE = 70     ; percent
SURE_HEIGHT_GAP = 3             ; no attempt fails for a gap up to this,
HEIGHT_GAP_RANGE = 6            ; and every one does at this much more (R53)
SEEK_FIGHTERS   = $00
SEEK_BOMBERS    = $80

; The units that the attacker might meet. Nothing is drawn while they are listed.
.import screen_scratch
quarry          = screen_scratch

.segment "COMBAT_ZP": zeropage

attacker:       .res 1          ; a unit
defender:       .res 1          ; likewise
attack_kind:    .res 1          ; ATTACK_DIRECT, ATTACK_BOUNCE or ATTACK_ROCKET
local_cloud:    .res 1          ; percent, over their square
quarry_count:   .res 1          ; units in `quarry`

.segment "COMBAT"

; By tactic.
tactic_attack:
        .byte   ATTACK_BOUNCE, ATTACK_DIRECT, ATTACK_BOUNCE, ATTACK_DIRECT, ATTACK_ROCKET
        .assert * - tactic_attack = TACTIC_COUNT, error, "one for each tactic"

; By kind of attack: the percentage that fail for want of position.
position_failure:
        .byte   0, 70, 80

; Each fighter group of a raid tries once for a gruppe in its square (R54).
; In:       X = active_flight
; Out:      the fights' results
; Clobbers: A, X, Y
.proc EscortsAttack
        lda     report_fighter_groups,x
        beq     done
        stx     active_raid
        ldx     #FIRST_MISSION - 1
        jsr     NextMissionHere
        bne     done
        jsr     CloudOverFlight
        sta     local_cloud
        lday    EscortAttacks
        jmp     UnitOfFlight
done:   rts
.endproc

; In:       X = a group of active_raid
.proc EscortAttacks
        jsr     FliesBombers
        bcs     done
        stx     attacker
        lda     #USAAF_POSITION_FAILURE
        jsr     TryToClose
        bcs     done
        jsr     ListGruppenHere
        beq     done
        jsr     PickDefender
        ldy     unit_flight,x
        jsr     TryToReach
        bcs     done

        ldx     defender
        ldy     unit_flight,x
        ldx     active_raid
        lda     flight_altitude,y
        cmp     flight_altitude,x
        lda     #ATTACK_DIRECT
        bcs     :+
        lda     #ATTACK_BOUNCE  ; from above
:       sta     attack_kind
        jmp     ResolveAirCombat
done:   rts
.endproc

; Each gruppe of a mission tries once for a group of its own raid, if that is in its square.
; In:       X = active_flight
; Out:      the fights' results
; Clobbers: A, X, Y
.proc GruppenAttack
        ldy     flight_raid,x
        bmi     done
        sty     active_raid
        jsr     ShareSquare
        bne     done
        jsr     CloudOverFlight
        sta     local_cloud
        lday    GruppeAttacks
        jmp     UnitOfFlight
done:   rts
.endproc

; The two fighter tactics turn on the bombers if there are no fighters; the three
; bomber tactics never attack fighters (manual 8.5).
; In:       X = a gruppe of active_flight
.proc GruppeAttacks
        stx     attacker
        ldy     unit_tactic,x
        lda     tactic_attack,y
        sta     attack_kind
        tay
        lda     position_failure,y
        jsr     TryToClose
        bcs     done
        ldy     active_flight
        jsr     TryToReach
        bcs     done

        ldx     attacker
        lda     unit_tactic,x
        cmp     #BOMBERS_BOUNCE
        bcs     bombers
        lda     #SEEK_FIGHTERS
        jsr     ListGroups
        bne     engage
bombers:
        lda     #SEEK_BOMBERS
        jsr     ListGroups
        beq     done

engage: jsr     PickDefender
        ldx     active_raid
        inc     report_interceptions,x
        bne     :+
        dec     report_interceptions,x
:       jmp     ResolveAirCombat
done:   rts
.endproc

; Roll for visibility and for position. A unit past its fuel limit is already turning
; back (R54), which is how an escort drives a gruppe off its bombers.
; In:       X = attacker, A = the percentage that fail for position
; Out:      C set if the attempt fails, or the attacker has no aircraft or fuel left
.proc TryToClose
        ldy     unit_serviceable,x
        sec
        beq     done
        ldy     unit_fuel,x
        bmi     done
        tay
        beq     :+              ; a direct attack needs no position
        jsr     RollPercent
        bcs     done
:       lda     local_cloud
        jmp     RollPercent
done:   rts
.endproc

; Roll for the gap in altitude between a mission and active_raid.
;   failure = (gap - 3) / 6
; In:       Y = mission
; Out:      C set if the attempt fails
; Clobbers: A, X, Y, scratch
.proc TryToReach
        ldx     active_raid
        lda     flight_altitude,y
        sec
        sbc     flight_altitude,x
        bcs     :+
        eor     #$FF
        adc     #1
:       sec
        sbc     #SURE_HEIGHT_GAP + 1
        bcc     done
        sta     scratch
        lda     #HEIGHT_GAP_RANGE
        jsr     RandomBelowByte
        sta     scratch+1
        lda     scratch
        cmp     scratch+1
done:   rts
.endproc

; In:       X, Y = flights
; Out:      Z set if they are in one square
.proc ShareSquare
        lda     flight_x,x
        cmp     flight_x,y
        bne     done
        lda     flight_y,x
        cmp     flight_y,y
done:   rts
.endproc

; ---- The quarry. Units with no aircraft left are not listed.

; List the gruppen in the air in active_raid's square.
; Out:      Z set if there are none
; Clobbers: A, X, Y, scratch
.proc ListGruppenHere
        lda     #0
        sta     quarry_count
        lda     #SEEK_FIGHTERS
        sta     scratch
        ldx     #FIRST_MISSION - 1
next:   jsr     NextMissionHere
        bne     done
        stx     scratch+1
        jsr     ListUnits
        ldx     scratch+1
        bne     next            ; always

done:   lda     quarry_count
        rts
.endproc

; In:       X = the flight to search on from
; Out:      Z set and X = the next mission in the air in active_raid's square, if there is one
.proc NextMissionHere
        ldy     active_raid
next:   inx
        cpx     flight_limit
        bcs     none
        lda     flight_stage,x
        cmp     #MISSION_AIRBORNE
        bne     next
        jsr     ShareSquare
        bne     next
        rts
none:   txa                     ; never 0
        rts
.endproc

; List active_raid's groups of one kind.
; In:       A = SEEK_BOMBERS or SEEK_FIGHTERS
; Out:      Z set if there are none
; Clobbers: A, X, Y, scratch
.proc ListGroups
        sta     scratch
        lda     #0
        sta     quarry_count
        ldx     active_raid
        fall_into ListUnits
.endproc

; In:       X = flight, scratch = SEEK_BOMBERS or SEEK_FIGHTERS
.proc ListUnits
        ldy     quarry_count
        lda     flight_first_unit,x
next:   tax
        lda     unit_serviceable,x
        beq     skip
        lda     unit_type,x
        cmp     #FIRST_BOMBER_TYPE
        ror     a
        eor     scratch
        bmi     skip
        txa
        sta     quarry,y
        iny
skip:   lda     unit_next,x
        cmp     #NONE
        bne     next
        sty     quarry_count
        tya
        rts
.endproc

; In:       A = quarry_count
; Out:      X = defender, chosen at random
.proc PickDefender
        jsr     RandomBelowByte
        tay
        ldx     quarry,y
        stx     defender
        rts
.endproc
