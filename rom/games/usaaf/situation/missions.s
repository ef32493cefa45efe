; The missions under way: every gruppe that is not ready, and what it is doing.

.include "game.inc"
.include "situation.inc"

.segment "ROOM"

mission_list:
        LIST    PrintHeading, FIRST_GRUPPE, UNIT_COUNT, IsBusy, PrintRow

; Clobbers: A, X, Y
.proc ShowMissions
        lday    mission_list
        jmp     ShowList
.endproc

.proc PrintHeading
        prompt  MISSIONS
        title   "MISSIONS UNDER WAY"
        print   "GRUPPE  AS TYPE   DOING    GAP ALT FUEL"
        rts
.endproc

.proc IsBusy
        lda     unit_activity,x
        .assert UNIT_READY = 0, error, "any other sets C"
        cmp     #1
        rts
.endproc

; In:       X = gruppe
.proc PrintRow
        print   CALL PrintUnit, COLUMN 8, {AS_BYTE unit_serviceable, 2, x}, " ", {AS_TYPE unit_type, x}, COLUMN 18
        lda     unit_activity,x
        cmp     #UNIT_LANDING
        beq     landing
        cmp     #UNIT_ON_RUNWAY
        bcs     flying
        print   "REFUELING"
        jmp     wait
landing:
        print   "LANDING"
wait:   print   COLUMN 30, {AS_BYTE unit_wait, 2, x}, "0 MIN"
        rts

flying: print   COLUMN 35, {AS_BYTE unit_fuel, 4, x}
        lda     unit_flight,x
        tax
        print   COLUMN 31, {AS_BYTE flight_altitude, 3, x}, COLUMN 18
        ldy     flight_raid,x
        bpl     :+
        print   "PATROL"
        rts

:       print   "RAID ", {AS_LETTER flight_raid, x}, COLUMN 27
        lda     flight_x,y
        sta     from_x
        lda     flight_y,y
        sta     from_y
        ldy     flight_y,x
        lda     flight_x,x
        tax
        jsr     Distance
        lsr
        ldy     #3
        jmp     PrintByteIn
.endproc
