; Choosing gruppen on the map, for an intercept or a patrol (manual 9.5, 9.6).

.include "game.inc"
.include "situation.inc"
.include "screens/tactics.inc"

.segment "ROOM_ZP": zeropage

centre_x:       .res    1       ; SPACE tours the airfields outward from here
centre_y:       .res    1       ; its row
centre_is_raid: .res    1       ; bit 7: order_raid is there
can_meet:       .res    1       ; 0 while the draft holds no gruppe that may meet that raid
field_here:     .res    1       ; the airfield under the cursor, or NONE
gruppe:         .res    1       ; the one on show, or 0
tour_stop:      .res    2       ; airfield + 1, then distance: as a word, the order of the tour

next_stop       = scratch       ; the best stop found so far, in the form of tour_stop
candidate       = scratch+2
tourist         = scratch+4     ; the gruppe whose airfield that is

HOPELESS_GAP    = 24            ; half squares, from a raid whose course is not yet known

.segment "ROOM"

; Let the player walk the map, look through the gruppen and draft some of one airfield.
; Out:      A = a key for the caller. With nothing drafted that is Q or ESC; otherwise
;           any but A and N, and the cursor is still on their airfield
; Clobbers: X, Y
.proc ChooseGruppen
        prompt  CHOOSE_GRUPPE
        print   ROW KEYS_ROW, "1-8 MOVE SPACE AF (A)SSIGN (N)EXT (Q)UIT"
square: jsr     DescribeAirfield
        lda     #UNIT_COUNT - 1
        sta     gruppe
next:   jsr     FindNextGruppe
show:   jsr     DescribeGruppe
wait:   jsr     GetMapKey
        dispatch
        ON_KEY  'A', assign
        ON_KEY  'N', next
        ON_KEY  'Q', done
        ON_KEY  KEY_ESCAPE, done
        END_KEYS
        ldx     draft_count
        bne     drafted
        jsr     SteerCursor
        bcs     square
        cmp     #KEY_SPACE
        bne     show
        jsr     TourAirfields
        bcc     square
        bcs     refused         ; always

drafted:
        cmp     #KEY_SPACE
        beq     done
        cmp     #'X'
        beq     done
        cmp     #'1'
        bcc     show
        cmp     #'8' + 1
        bcs     show
done:   rts

assign: ldx     gruppe
        beq     show
        lda     draft_count
        bne     :+
        sta     can_meet
:       bit     centre_is_raid
        bpl     :+
        jsr     JudgeMeeting
        ora     can_meet
        sta     can_meet
:       jsr     DraftGruppe
        bcc     :+
refused:
        jsr     ShowRefusal
        jmp     wait
:       print   ROW STATUS_ROW, "ASSIGNED ", AS_BYTE draft_count
        prompt  LAUNCH
        print   ROW KEYS_ROW, "1-8 MOVE "
        bit     centre_is_raid
        bpl     patrol
        print   "SPACE GO"
        jmp     :+
patrol: print   "TO AREA"
:       print   " (A)DD (N)EXT ESC UNDO"
        jmp     next
.endproc

; Out:      gruppe = the next on the ground at field_here, going round; or 0
.proc FindNextGruppe
        ldx     gruppe
        beq     done
        lda     field_here
        bmi     none
        ldy     #GRUPPE_COUNT
each:   inx
        cpx     #UNIT_COUNT
        bcc     :+
        ldx     #FIRST_GRUPPE
:       cmp     unit_base,x
        bne     next
        lda     unit_activity,x
        cmp     #UNIT_ON_RUNWAY
        bcc     done
        lda     field_here
next:   dey
        bne     each
none:   ldx     #0
done:   stx     gruppe
        rts
.endproc

; Show `gruppe` on MESSAGE_ROW, and beside its airfield whether it can meet the raid.
.proc DescribeGruppe
        NOTE_COLUMN = 25

        lda     #QUESTION_ROW
        jsr     GoToRow
        ldx     field_here
        bmi     :+
        print   COLUMN NOTE_COLUMN, CALL ClearToEndOfRow, COLUMN NOTE_COLUMN
        lda     airfield_damage,x
        cmp     #CLOSING_DAMAGE
        bcc     open
        print   "CLOSED"
:       jmp     ratings

open:   ldx     gruppe
        beq     ratings
        lda     unit_activity,x
        beq     :+
        print   "REFUELING"
        jmp     ratings
:       bit     centre_is_raid
        bpl     ratings
        jsr     JudgeMeeting
        bmi     unknown
        bne     :+
        print   "CANNOT MEET IT"
        jmp     ratings
unknown:
        print   "COURSE UNKNOWN"
        jmp     ratings
:       tax
        print   "MEETS: ", CALL PrintByte, "0 MIN"

ratings:
        print   ROW MESSAGE_ROW
        ldx     gruppe
        bne     :+
        lda     draft_count
        bne     done
        print   "SPACE FINDS A READY GRUPPE"
done:   rts

:       jsr     PrintInline
        TEXT_ITEMS CALL PrintUnitId, " ", CALL PrintUnit, COLUMN 12, {AS_BYTE unit_serviceable, 2, x}
        TEXT_ITEMS " ", {AS_TYPE unit_type, x}, COLUMN 22, "EX", {AS_BYTE unit_experience, 3, x}
        STRING  " MO", {AS_BYTE unit_morale, 3, x}, COLUMN 35
        fall_into PrintTactic
.endproc

; Print a gruppe's tactic in five characters.
; In:       X = gruppe
; Clobbers: A, Y
.proc PrintTactic
        lday    tactic_names
        stay    names
        lda     gruppe_tactic-FIRST_GRUPPE,x
        jmp     PrintName

tactic_names:
        SHORT_TACTIC_NAMES
.endproc

; As MeetingTime, but with the benefit of the doubt for a raid that has not yet been seen to move.
; In:       X = a gruppe at field_here, which is kept
; Out:      A = pulses; or $80 and N if it is too early to say; or 0 and Z
.proc JudgeMeeting
        jsr     MeetingTime
        bne     done
        ldy     order_raid
        lda     track_age,y
        bne     never
        lda     field_here
        jsr     DistanceFromCentre
        ldx     gruppe
        cmp     #HOPELESS_GAP
        bcs     never
        lda     #$80
done:   rts
never:  lda     #0
        rts
.endproc

; Show on QUESTION_ROW what is under the cursor.
; Out:      field_here
.proc DescribeAirfield
        jsr     UncoverRaids
        print   ROW QUESTION_ROW
        ldx     cursor_x
        ldy     cursor_y
        jsr     AirfieldAt
        sta     field_here
        jcc     DescribeSquare
        tax
        print   "AF", CALL PrintId, " ", CALL PrintAirfieldName, " FR ", {AS_BYTE airfield_fuel, 0, x}
        rts
.endproc

; Make the cursor's square the centre of the tour.
; In:       A = $80 if order_raid is there, and has been forecast; else 0
; Clobbers: A
.proc StartTour
        sta     centre_is_raid
        lda     cursor_x
        sta     centre_x
        lda     cursor_y
        sta     centre_y
        fall_into RewindTour
.endproc

.proc RewindTour
        lda     #0
        sta     tour_stop
        sta     tour_stop+1
        rts
.endproc

; Move the cursor to the next airfield with a ready gruppe, nearest the centre first.
; Out:      C set and AY = the reason if there is none
; Clobbers: X, scratch, from_x, from_y
.proc TourAirfields
        lda     #NONE
        sta     next_stop
        sta     next_stop+1
        ldx     #FIRST_GRUPPE
each:   stx     tourist
        lda     unit_base,x
        bmi     :+
        jsr     ConsiderStop
:       ldx     tourist
        inx
        cpx     #UNIT_COUNT
        bcc     each

        lda     next_stop
        bpl     found
        lda     tour_stop
        beq     none
        jsr     RewindTour
        beq     TourAirfields   ; always

found:  ldy     next_stop+1
        stay    tour_stop
        sec
        sbc     #1
        jsr     AirfieldSquare
        jsr     MoveCursor
        clc
        rts

none:   refuse  "NO MORE GRUPPEN ARE READY TO FLY"
.endproc

; In:       A = the airfield of `tourist`
; Out:      next_stop = that, if it comes after tour_stop and before next_stop, and the gruppe
;           is ready
.proc ConsiderStop
        sta     candidate
        inc     candidate
        jsr     DistanceFromCentre
        sta     candidate+1
        cmp16   tour_stop, candidate
        bcs     done
        cmp16   candidate, next_stop
        bcs     done
        ldx     tourist
        jsr     IsGruppeReady
        bcc     done
        ldword  candidate
        stay    next_stop
done:   rts
.endproc

; In:       A = airfield
; Out:      A = half squares
; Clobbers: X, Y
.proc DistanceFromCentre
        ldy     centre_x
        sty     from_x
        ldy     centre_y
        sty     from_y
        jsr     AirfieldSquare
        jmp     Distance
.endproc

; Let the player choose where a mission will land, starting from the cursor.
; In:       A = a key pressed already, or 0
; Out:      C clear and order_home set, or C set for ESC
; Clobbers: A, X, Y
.proc AskReturnAirfield
        pha
        prompt  RETURN_AIRFIELD
        print   ROW MESSAGE_ROW, ROW KEYS_ROW, "1-8 MOVE  (X) RETURN HERE  ESC BACK"
        pla
key:    jsr     SteerCursor
        pha
        jsr     DescribeAirfield
        pla
        cmp     #'X'
        bne     wait
        lda     field_here
        bpl     chosen
        complain "THAT IS NOT AN ACTIVE AIRFIELD"
wait:   jsr     GetMapKey
        bcc     key
        rts

chosen: sta     order_home
        clc
        rts
.endproc
