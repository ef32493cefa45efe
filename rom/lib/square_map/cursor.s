; The map's cursor, and the scrolling that keeps it in view.

.include "square_map.inc"

.import LocateSquare, line_halves, line_highs
.importzp MAP_COLUMNS, MAP_ROWS, square, line, cursor_is_shown

.zeropage
cursor_x:       .res 1          ; the cursor's column
cursor_y:       .res 1          ; and its row

.segment "PAGE_3_BSS"
under_left:     .res SQUARE_LINES       ; what the cursor covers
under_right:    .res SQUARE_LINES
shown_x:        .res 1
shown_y:        .res 1
cursor_symbol:  .res 2

.code

; Draw the view round the cursor, and clear the lower rows.
; In:       `cursor_x`, `cursor_y`
; Clobbers: A, X, Y
.proc ShowMap
        jsr     ClearLowerRows
        jsr     ColumnRoundCursor
        jsr     RowRoundCursor
        jsr     SetView
        jmp     ShowCursor
.endproc

; Out: X = the first column of a view with the cursor near its middle
.proc ColumnRoundCursor
        ldx     #0
        lda     cursor_x
        sec
        sbc     #VIEW_COLUMNS / 2
        bcc     :+
        tax
        cpx     #MAP_COLUMNS - VIEW_COLUMNS
        bcc     :+
        ldx     #MAP_COLUMNS - VIEW_COLUMNS
:       rts
.endproc

; Out: Y = its first row
.proc RowRoundCursor
        ldy     #0
        lda     cursor_y
        sec
        sbc     #VIEW_ROWS / 2
        bcc     :+
        tay
        cpy     #MAP_ROWS - VIEW_ROWS
        bcc     :+
        ldy     #MAP_ROWS - VIEW_ROWS
:       rts
.endproc

; Keys 1 to 8 go clockwise from north. The cursor stops at the map's edge.
; In:       A = a key
; Out:      C set if it was one of those; A as it was
; Clobbers: X, Y
.proc SteerCursor
        cmp     #'1'
        bcc     done
        cmp     #'8' + 1
        bcs     not_mine
        pha
        tay
        lda     cursor_x
        adc     step_x - '1',y
        cmp     #MAP_COLUMNS
        bcs     stopped
        tax
        lda     cursor_y
        adc     step_y - '1',y
        cmp     #MAP_ROWS
        bcs     stopped
        tay
        jsr     MoveCursor
stopped:
        pla
        sec
        rts
not_mine:
        clc
done:   rts
.endproc

; Show the cursor on a square, scrolling if need be.
; In:       X, Y = the square
; Clobbers: A
.proc MoveCursor
        jsr     HideCursor
        stx     cursor_x
        sty     cursor_y
        jsr     IsInView
        bcs     ShowCursor
        ldy     view_y          ; scroll only the way that the cursor left the view
        jsr     IsInView
        ldx     view_x
        bcs     :+
        jsr     ColumnRoundCursor
:       txa
        pha
        ldy     cursor_y
        ldx     view_x
        jsr     IsInView
        ldy     view_y
        bcs     :+
        jsr     RowRoundCursor
:       pla
        tax
        jsr     SetView
        ldx     cursor_x
        ldy     cursor_y
        fall_into ShowCursor
.endproc

; Draw the cursor, unless it is showing or out of view.
; Clobbers: A
.proc ShowCursor
        bit     cursor_is_shown
        bpl     ToggleCursor
        rts
.endproc

; Put back what the cursor covers, if it is showing.
; Clobbers: A
.proc HideCursor
        bit     cursor_is_shown
        bmi     ToggleCursor
        rts
.endproc

.proc ToggleCursor
        txa
        pha
        tya
        pha
        bit     cursor_is_shown
        bmi     hide
        ldx     cursor_x
        ldy     cursor_y
        jsr     IsInView
        bcc     done
        ror     cursor_is_shown
        stx     shown_x
        sty     shown_y
        jsr     LocateSquare
        ldx     #SQUARE_LINES - 1
:       jsr     LocateLine
        lda     (line),y
        sta     under_left,x
        iny
        lda     (line),y
        sta     under_right,x
        dex
        bpl     :-
        ldword  cursor_symbol
        jsr     SelectSymbol
        ldx     cursor_x
        ldy     cursor_y
        jsr     StampSymbol
        jmp     done

hide:   lsr     cursor_is_shown
        ldx     shown_x
        ldy     shown_y
        jsr     LocateSquare
        ldx     #SQUARE_LINES - 1
:       jsr     LocateLine
        lda     under_left,x
        sta     (line),y
        iny
        lda     under_right,x
        sta     (line),y
        dex
        bpl     :-
done:   pla
        tay
        pla
        tax
        rts
.endproc

; Make (line),y the left byte of line X of the square located last. Keeps X.
.proc LocateLine
        lda     square
        sta     line
        lda     square+1
        ora     line_highs,x
        sta     line+1
        ldy     line_halves,x
        rts
.endproc

.rodata
step_x: .lobytes 0, 1, 1, 1, 0, -1, -1, -1
step_y: .lobytes -1, -1, 0, 1, 1, 1, 0, -1
