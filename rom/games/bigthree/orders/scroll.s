; Scroll mode: moving the view, and the report on an area (manual 2.9; R93).

.include "orders/orders.inc"

.import PrintMarks

SCROLL_COLUMNS  = 3
SCROLL_ROWS     = 2
LAST_LIST_ROW   = 21

;                     E   SE  SW  W   NW  NE  up  down
columns_by_way: .lobytes 1,  1,  -1, -1, -1, 1,  0,  0
rows_by_way:    .lobytes 0,  1,  1,  0,  -1, -1, -1, 1

feature_names:  NAME "CAPITAL "
                NAME "INDUSTRY "
                NAME "PORT "
                NAME "ISLAND "
                NAME "SHIPYARD "
                NAME ""
                NAME "MOUNTAIN "
                NAME "MARSH "

reported:       .addr 0         ; the area whose report is in the window

; Clobbers: everything. The actor is the same
.proc ScrollMode
        lda     panel_mode
        pha
        lda     #PANEL_SCROLLING
        jsr     SetPanelMode
        jsr     Invite
again:  prompt  SCROLL
        jsr     GetCommand
        beq     done
        jsr     ButtonDirection
        bcs     move
        ldx     #DIRECTIONS
        cmp     #'E'
        beq     move
        inx
        cmp     #KEY_NEXT
        beq     move
        cmp     #KEY_SECOND
        beq     done
        cmp     #'V'
        beq     done
        cmp     #KEY_FIRST
        bne     again
        jsr     Inspect
        jmp     again
move:   jsr     MoveView
        jmp     again
done:   print   ROW MESSAGE_ROW
        pla
        jmp     SetPanelMode
.endproc

.proc Invite
        lda     #0
        sta     reported+1
        jsr     ShowStatus
        print   ROW QUESTION_ROW, "SCROLL MODE: THE BUTTONS MOVE THE VIEW"
        print   ROW MESSAGE_ROW
        print   ROW KEYS_ROW, "1-9 CURSOR  SPACE REPORTS  (L)EAVE"
        rts
.endproc

; Move the view the way in X. The cursor keeps its place on the screen.
.proc MoveView
        lda     cursor_column
        sec
        sbc     view_column
        pha
        lda     cursor_row
        sbc     view_row
        pha
        lda     rows_by_way,x
        asl
        .assert SCROLL_ROWS = 2 && SCROLL_COLUMNS = 3, error
        clc
        adc     view_row
        pha
        lda     columns_by_way,x
        asl
        clc
        adc     columns_by_way,x
        clc
        adc     view_column
        tax
        pla
        tay
        jsr     DrawView
        pla
        clc
        adc     view_row
        tay
        pla
        adc     view_column
        tax
        jmp     CursorToSpot
.endproc

; Report on the cursor's area, or list its units if that has just been done.
.proc Inspect
        jsr     SpotOfCursor
        copy16  area, spot
        cmp     reported+1
        bne     :+
        lda     area
        cmp     reported
        jeq     ListUnits
:       copy16  reported, area
        inx
        iny
        sty     scratch
        print   ROW STATUS_ROW, INVERSE, CALL ClearToEndOfRow, AS_BYTE scratch, ",", CALL PrintByte
        print   " ", CALL PrintSpot
        jsr     IsOwnArea
        cmp     #SEA
        beq     :+
        print   ", "
        get     area, AREA_COUNTRY
        jsr     PrintCountry
:       print   ROW QUESTION_ROW
        get     area, AREA_REGION
        and     #FRONT_BITS
        jsr     PrintFront
        print   " FRONT, "
        jsr     IsOwnArea
        pha
        jsr     PrintSide
        pla
        cmp     #SIDE_COUNT
        bcs     :+
        jsr     PrintSupply
:       print   ROW MESSAGE_ROW
        jsr     PrintFeatures
        print   ROW KEYS_ROW, "SPACE AGAIN LISTS ITS UNITS  (L)EAVE"
        rts
.endproc

; In: A = the owner of `area`, for whom supply is traced afresh
.proc PrintSupply
        tay
        lda     actor
        pha
        lda     side
        pha
        tya
        jsr     SelectSide
        jsr     TraceSupply
        jsr     IsSource
        bcc     :+
        print   ", SUPPLY SOURCE"
        jmp     points
:       get     area, AREA_SUPPLY
        bmi     :+
        print   ", IN SUPPLY"
        jmp     points
:       print   ", NO SUPPLY"
points: pla
        jsr     SelectSide
        pla
        tax
        jpl     SelectUnit
        rts
.endproc

.proc PrintFeatures
        get     area, AREA_FEATURES
        ldx     #0
each:   asl
        pha
        bcc     :+
        txa
        print_name feature_names
:       pla
        inx
        cpx     #8
        bcc     each
        get     area, AREA_OWNER
        asl
        bpl     :+
        print   "FORT "
:       get     area, AREA_OWNER
        bpl     :+
        print   "BRIDGEHEAD "
:       is16    area, MURMANSK_AREA
        bne     :+
        print   "TO MUR. BY NW OR NE"
:       is16    area, TO_SUEZ_AREA
        bne     :+
        print   "TO SUEZ BY W OR SW"
:       is16    area, TO_ATLANTIC_AREA
        bne     :+
        print   "TO ATL. BY SE OR SW"
:       ldx     side
        jsr     PointsOfArea
        beq     done
        jsr     PrintByte
        print   " VP"
done:   rts
.endproc

.proc ListUnits
        title   "UNITS IN ", CALL PrintSpot
        ldx     #NONE
unit:   jsr     NextAtSpot
        bcs     done
        print   CALL PrintUnitId, COLUMN 5, CALL PrintUnit, CALL PrintMarks, NEWLINE
        lda     text_row
        cmp     #LAST_LIST_ROW + 1
        bcc     unit
done:   prompt  UNIT_LIST
        jsr     BackToMap
        jmp     Invite
.endproc
