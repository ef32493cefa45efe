; The part of the map that is on the screen, and the cursor that it follows.

.include "hex_map.inc"

.import ShowCellWithin

KEY_DOWN        = $0A
KEY_UP          = $0B

.assert VIEW_BYTES <= (VIEW_COLUMNS + 1) * CELL_BYTES, error, "the view is too wide"
.assert VIEW_ROWS * CELL_LINES <= 160, error, "the view is too high"

.zeropage
cursor_column:  .res 1          ; of the cursor's hex
cursor_row:     .res 1          ; of the cursor's hex
view_column:    .res 1          ; of the view's top left hex
view_row:       .res 1          ; of the view's top left hex

.bss
drawn_column:   .res 1          ; the hex that DrawHex is at
drawn_row:      .res 1

.code

cursor_is_shown: .byte 0        ; bit 7

; Show the map, with the cursor near the middle of the view.
; In:       cursor_column, cursor_row
; Out:      view_column, view_row
; Clobbers: A, X, Y, and what ComposeHex does
.proc ShowHexMap
        lda     #$80
        sta     cursor_is_shown
        ldx     cursor_column
        jsr     ColumnRound
        ldy     cursor_row
        jsr     RowRound
        jsr     SetHexView
        jmp     ShowPicture
.endproc

; X = the first column of a view that has column X in its middle; may be negative.
.proc ColumnRound
        txa
        sec
        sbc     #VIEW_COLUMNS / 2
        tax
        rts
.endproc

; The same for row Y.
.proc RowRound
        tya
        sec
        sbc     #VIEW_ROWS / 2
        tay
        rts
.endproc

; Move the view, no further than the map's edges, and draw it.
; In:       X, Y = its top left hex; either may be negative
; Out:      view_column, view_row
; Clobbers: A, X, Y, and what ComposeHex does
.proc SetHexView
        txa
        bpl     :+
        ldx     #0
:       cpx     #HEX_COLUMNS - VIEW_COLUMNS
        bcc     :+
        ldx     #HEX_COLUMNS - VIEW_COLUMNS
:       stx     view_column
        tya
        bpl     :+
        ldy     #0
:       cpy     #HEX_ROWS - VIEW_ROWS
        bcc     :+
        ldy     #HEX_ROWS - VIEW_ROWS
:       sty     view_row
        fall_into DrawHexView
.endproc

; Draw every hex in view, and the parts of hexes at its edges.
; In:       view_column, view_row
; Out:      nothing
; Clobbers: A, X, Y, and what ComposeHex does
.proc DrawHexView
        ldy     view_row
row:    ldx     view_column
        dex
hex:    jsr     DrawHex
        inx
        txa
        sec
        sbc     view_column
        cmp     #VIEW_COLUMNS + 1
        bcc     hex
        iny
        tya
        sbc     view_row
        cmp     #VIEW_ROWS
        bcc     row
        rts
.endproc

; Draw one hex, if any of it is in view. Past the map's edge it is black.
; In:       X, Y = the hex
; Out:      nothing
; Clobbers: A, and what ComposeHex does but X and Y
.proc DrawHex
        stx     drawn_column
        sty     drawn_row
        tya
        sec
        sbc     view_row
        cmp     #VIEW_ROWS
        bcs     done
        pha
        txa
        sec
        sbc     view_column
        tax
        inx
        cpx     #VIEW_COLUMNS + 2
        bcs     hidden
        tya
        lsr
        lda     column_bytes,x
        bcc     :+
        adc     #CELL_BYTES / 2 - 1
:       sta     cell_byte
        clc
        adc     #CELL_BYTES - 1
        cmp     #VIEW_BYTES + CELL_BYTES - 1
        bcs     hidden
        ldx     drawn_column
        jsr     ComposeWithCursor
        pla
        tax
        ldy     row_lines,x
        lda     #VIEW_BYTES
        jsr     ShowCellWithin
        pha
hidden: pla
done:   ldx     drawn_column
        ldy     drawn_row
        rts
.endproc

; Fill the cell for hex X, Y.
.proc ComposeWithCursor
        cpx     #HEX_COLUMNS
        jcs     ClearCell
        jsr     ComposeHex
        bit     cursor_is_shown
        bpl     done
        lda     drawn_column
        cmp     cursor_column
        bne     done
        lda     drawn_row
        cmp     cursor_row
        bne     done
        lday    hex_cursor
        jmp     StampCell
done:   rts
.endproc

; Say whether the whole of a hex is in view.
; In:       X, Y = the hex
; Out:      C set if so
; Clobbers: A
.proc IsHexInView
        jsr     IsRowInView
        bcs     IsColumnInView
        rts
.endproc

; Out: C set if column X is in view
.proc IsColumnInView
        txa
        sec
        sbc     view_column
        eor     #$FF
        cmp     #<-VIEW_COLUMNS
        rts
.endproc

; Out: C set if row Y is in view
.proc IsRowInView
        tya
        sec
        sbc     view_row
        eor     #$FF
        cmp     #<-VIEW_ROWS
        rts
.endproc

; If a hex is out of view, scroll across, down or both, to centre it that way.
; In:       X, Y = the hex
; Out:      view_column, view_row
; Clobbers: A, and what ComposeHex does but X and Y
.proc BringHexIntoView
        jsr     IsHexInView
        bcs     done
        txa
        pha
        tya
        pha
        jsr     IsColumnInView
        php
        jsr     ColumnRound
        plp
        bcc     :+
        ldx     view_column
:       jsr     IsRowInView
        php
        jsr     RowRound
        plp
        bcc     :+
        ldy     view_row
:       jsr     SetHexView
        pla
        tay
        pla
        tax
done:   rts
.endproc

; Move the cursor a hex, if the key is a keypad digit or an arrow. It stops at the map's edge.
; In:       A = key
; Out:      C set if it was such a key; A kept
; Clobbers: X, Y, and what ComposeHex does
.proc SteerHexCursor
        ldx     #STEERING_KEYS - 1
:       cmp     steering_keys,x
        beq     found
        dex
        bpl     :-
        clc
        rts

found:  pha
        lda     steering_ways,x
        ldx     cursor_column
        ldy     cursor_row
        jsr     StepHex
        bcs     :+
        jsr     MoveHexCursor
:       pla
        sec
        rts
.endproc

; Put the cursor on a hex, and scroll to it if need be.
; In:       X, Y = the hex
; Out:      cursor_column, cursor_row
; Clobbers: A, and what ComposeHex does but X and Y
.proc MoveHexCursor
        jsr     HideHexCursor
        stx     cursor_column
        sty     cursor_row
        jsr     BringHexIntoView
        fall_into ShowHexCursor
.endproc

; Draw the cursor's hex with the cursor on it.
; In:       nothing
; Out:      nothing
; Clobbers: A, and what ComposeHex does but X and Y
.proc ShowHexCursor
        lda     #$80
        bne     RedrawCursor    ; always
.endproc

; Draw it without, and keep the cursor off every view until it is shown or moved.
; In:       nothing
; Out:      nothing
; Clobbers: A, and what ComposeHex does but X and Y
.proc HideHexCursor
        lda     #0
        fall_into RedrawCursor
.endproc

.proc RedrawCursor
        sta     cursor_is_shown
        txa
        pha
        tya
        pha
        ldx     cursor_column
        ldy     cursor_row
        jsr     DrawHex
        pla
        tay
        pla
        tax
        rts
.endproc

.rodata
column_bytes:                   ; from the column left of the view
.repeat VIEW_COLUMNS + 2, column
        .byte   <((column - 1) * CELL_BYTES)
.endrepeat

row_lines:
.repeat VIEW_ROWS, row
        .byte   row * CELL_LINES
.endrepeat

steering_keys:
        .byte   "63147982", KEY_RIGHT, KEY_LEFT, KEY_UP, KEY_DOWN
STEERING_KEYS = * - steering_keys
steering_ways:
        .byte   EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST, NORTH, SOUTH
        .byte   EAST, WEST, NORTH, SOUTH
