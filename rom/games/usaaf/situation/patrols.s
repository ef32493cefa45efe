; Establish Patrol and Patrol Adjust (manual 9.6, 9.7).

.include "game.inc"
.include "situation.inc"

NAMES_END_COLUMN = 30           ; a patrol's gruppen are named as far as this

.segment "ROOM_ZP": zeropage

patrol:         .res    1       ; the mission on show
ceiling:        .res    1       ; of the patrol being ordered

least_fuel      = scratch
missions_left   = scratch

.segment "ROOM"

; Manual 9.6.
; Clobbers: A, X, Y
.proc EstablishPatrol
        jsr     ShowBattleMap
        lda     #0
        jsr     StartTour
        print   ROW STATUS_ROW, "CHOOSE THE GRUPPEN FOR A PATROL"
choose: jsr     ChooseGruppen
        ldx     draft_count
        beq     done
        cmp     #KEY_ESCAPE
        beq     cancel
        cmp     #'Q'
        beq     quit
        ldx     draft_ceiling
        jsr     AskPatrolOrders
        bcs     cancel
        jsr     LaunchPatrol
        bcs     refused
        print   ROW STATUS_ROW, "PATROL ORDERED TO ", AS_BYTE order_x, ",", AS_BYTE order_y
        print   ". ANOTHER?"
        jmp     choose

refused:
        jsr     AcknowledgeRefusal
cancel: jsr     ClearDraft
        jmp     EstablishPatrol
quit:   jsr     ClearDraft
done:   rts
.endproc

; Ask for a patrol's area, altitude and return airfield.
; In:       A = a key pressed already, or 0; X = its ceiling; order_home
; Out:      the order_ bytes, or C set for ESC
.proc AskPatrolOrders
        stx     ceiling
area:   jsr     AskArea
        bcs     done
altitude:
        jsr     AskAltitude
        bcc     home
        lda     #0
        beq     area            ; always

home:   print   ROW STATUS_ROW, "CHOOSE THE RETURN AIRFIELD"
        lda     order_home
        jsr     AirfieldSquare
        jsr     MoveCursor
        lda     #0
        jsr     AskReturnAirfield
        bcc     done
        ldx     order_x
        ldy     order_y
        jsr     MoveCursor
        jmp     altitude
done:   rts
.endproc

; In:       A = a key pressed already, or 0
; Out:      order_x, order_y, or C set for ESC
.proc AskArea
        pha
        prompt  PATROL_AREA
        print   ROW STATUS_ROW, "CHOOSE THE PATROL AREA", ROW MESSAGE_ROW
        print   ROW KEYS_ROW, "1-8 MOVE  (X) PATROL HERE  ESC BACK"
        pla
key:    jsr     SteerCursor
        pha
        jsr     UncoverRaids
        print   ROW QUESTION_ROW, CALL DescribeSquare
        pla
        cmp     #'X'
        bne     wait
        ldx     cursor_x
        ldy     cursor_y
        stx     order_x
        sty     order_y
        jsr     InCoverZone
        bcc     done
        complain "THAT IS IN AN ALLIED FIGHTER COVER ZONE"
wait:   jsr     GetMapKey
        bcc     key
done:   rts
.endproc

; Ask how high a patrol is to fly (manual 9.6).
; In:       order_x, order_y, ceiling
; Out:      order_altitude, or C set for ESC
; Clobbers: A, X, Y
.proc AskAltitude
        prompt  PATROL_ALTITUDE
        print   ROW STATUS_ROW, "PATROL AREA ", AS_BYTE order_x, ",", AS_BYTE order_y
        print   ROW KEYS_ROW, "NUMBER,RETURN  ESC BACK"
ask:    print   ROW QUESTION_ROW, "ALTITUDE (1-", AS_BYTE ceiling, " THOUSAND FEET)? "
        jsr     AskThousands
        bcs     done
        sta     order_altitude
        sbc     #0              ; C is clear, so 0 wraps round and is refused too
        cmp     ceiling
        bcc     done
        complain "IT CAN FLY FROM 1 TO ", AS_BYTE ceiling
        jmp     ask
done:   rts
.endproc

; Manual 9.7.
; Clobbers: A, X, Y
.proc AdjustPatrols
        jsr     ShowBattleMap
        lda     #0              ; no raid is in mind
        jsr     StartTour
        lda     #FLIGHT_COUNT - 1
        sta     patrol
next:   jsr     FindNextPatrol
        bcc     none
show:   jsr     ShowPatrol
wait:   jsr     GetKey
        dispatch
        ON_KEY  'N', next
        ON_KEY  'A', adjust
        ON_KEY  'I', intercept
        ON_KEY  'Q', done
        ON_KEY  KEY_ESCAPE, done
        END_KEYS
        jmp     wait

adjust: jsr     ChangeOrders
        jmp     show

intercept:
        jsr     Divert
        bcs     show
        jsr     FindNextPatrol
        bcs     show
done:   rts

none:   print   ROW STATUS_ROW, "NO PATROLS ARE FLYING"
        jmp     AwaitSpace
.endproc

.proc ChangeOrders
        ldx     patrol
        ldy     flight_goal_y,x
        lda     flight_goal_x,x
        tax
        jsr     MoveCursor
        ldy     patrol
        lda     flight_home,y
        sta     order_home
        ldx     flight_ceiling,y
        lda     #0
        jsr     AskPatrolOrders
        bcs     done
        ldx     patrol
        jsr     AdjustPatrol
        jcs     AcknowledgeRefusal
done:   rts
.endproc

; Out:      C clear if the patrol has become an intercept
.proc Divert
        jsr     ClearLowerRows
        jsr     ListDetectedRaids
        bcc     :+
        print   ROW KEYS_ROW, "A-Z INTERCEPT THAT RAID  ESC BACK"
:       jsr     AwaitDetectedRaid
        bcs     done
        stx     order_raid
        ldx     patrol
        jsr     DivertPatrol
        bcs     refused
        print   ROW QUESTION_ROW, "THE PATROL TURNS TO INTERCEPT IT"
        jsr     AwaitSpace
        clc
done:   rts

refused:
        jsr     AcknowledgeRefusal
        sec
        rts
.endproc

; Out:      C set and patrol = the next one, going round; C clear if there is none
.proc FindNextPatrol
        lda     #MISSION_COUNT
        sta     missions_left
        ldx     patrol
each:   inx
        cpx     #FLIGHT_COUNT
        bcc     :+
        ldx     #FIRST_MISSION
:       stx     patrol
        jsr     IsPatrol
        bcs     done
        dec     missions_left
        bne     each
done:   rts
.endproc

; Its fuel is that of the gruppe that will turn back first.
.proc ShowPatrol
        prompt  PATROL_ADJUST
        ldx     patrol
        ldy     flight_y,x
        lda     flight_x,x
        tax
        jsr     MoveCursor
        jsr     UncoverRaids

        print   ROW MESSAGE_ROW
        lda     #NONE
        sta     least_fuel
        ldy     patrol
        ldx     flight_first_unit,y
gruppe: lda     unit_fuel,x
        cmp     least_fuel
        bcs     :+
        sta     least_fuel
:       lda     text_column
        cmp     #NAMES_END_COLUMN
        bcs     :+
        print   CALL PrintUnit, "  "
:       lda     unit_next,x
        tax
        cpx     #NONE
        bne     gruppe

        ldx     patrol
        print   ROW STATUS_ROW, "PATROL AT ", {AS_BYTE flight_x, 0, x}, ",", {AS_BYTE flight_y, 0, x}
        print   "  ALTITUDE ", {AS_BYTE flight_altitude, 0, x}, "  FUEL ", AS_BYTE least_fuel
        print   ROW QUESTION_ROW, "AREA ", {AS_BYTE flight_goal_x, 0, x}, ","
        print   {AS_BYTE flight_goal_y, 0, x}, " AT ", {AS_BYTE flight_goal_altitude, 0, x}
        print   "  RETURN TO AF", {AS PrintId, flight_home, x}
        print   ROW KEYS_ROW, "(A)DJUST  (I)NTERCEPT  (N)EXT  (Q)UIT"
        rts
.endproc
