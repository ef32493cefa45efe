; The raid board: what the Raids display (manual 10.2) tells one raid at a time, on one
; page, beside what has been sent against each.

.include "game.inc"
.include "situation.inc"

.segment "ROOM_ZP": zeropage

figure:         .res    2

.segment "ROOM"

raid_list:
        LIST    PrintHeading, 0, RAID_COUNT, IsDetected, PrintRow, PrintLegend

.proc ShowRaidBoard
        lday    raid_list
        jmp     ShowList
.endproc

.proc PrintHeading
        prompt  RAID_BOARD
        title   "RAID BOARD"
        print   "RAID  LOC  SIZE ALT SENT SEEN"
        rts
.endproc

.proc PrintLegend
        print   "SIZE AND ALT ARE ESTIMATES", NEWLINE, "SENT=GRUPPEN NOW ORDERED AGAINST IT"
        rts
.endproc

.proc IsDetected
        lda     raid_is_detected,x
        asl     a
        rts
.endproc

; In:       X = raid
.proc PrintRow
        print   " ", CALL PrintLetter, {AS_BYTE flight_x, 5, x}, ",", {AS_BYTE flight_y, 0, x}
        jsr     EstimateSize
        stay    figure
        print   COLUMN 11, {AS_WORD figure, 4}
        jsr     EstimateAltitude
        ldy     #4
        jsr     PrintByteIn
        jsr     CountInterceptors
        print   {AS_BYTE figure, 5}, " "
        fall_into PrintWhatWasSeen
.endproc

; Only what the combat messages have told.
; In:       X = raid
.proc PrintWhatWasSeen
        .assert SEEN_BOMBERS = $80 && SEEN_FIGHTERS = $40 && SEEN_BOMBING = 1, error, "by shifts"
        lda     raid_seen,x
        lsr     a
        bcc     :+
        print   "HAS BOMBED"
        rts

:       lda     raid_seen,x
        bpl     :+
        print   "BOMBERS"
        rts

:       asl     a
        bpl     done
        print   "FIGHTERS"
done:   rts
.endproc

; In:       X = raid, which is kept
; Out:      figure = the gruppen on the runway or in the air to intercept it
.proc CountInterceptors
        lda     #0
        sta     figure
        ldy     #FIRST_MISSION
mission:
        lda     flight_stage,y
        beq     next
        txa
        cmp     flight_raid,y
        bne     next
        sty     figure+1
        lda     flight_first_unit,y
gruppe: inc     figure
        tay
        lda     unit_next,y
        cmp     #NONE
        bne     gruppe
        ldy     figure+1
next:   iny
        cpy     #FLIGHT_COUNT
        bcc     mission
        rts
.endproc
