; Draws a view of a map of up to 48 x 32 in mixed hi-res, in squares of 14 x 16 dots.
;
; Mixed mode hides lines 160 to 191. Each of those lines and the hole after it make
; 48 bytes, and hold one row of the map as tile numbers.
;
; A tile is 8 bytes, each drawn on two lines. A byte is seven blue dots: its even bits
; go to the left screen byte, its odd bits to the right. Tile 0 is the exception: its
; bytes go to both as they are. Tile 1, the commonest, is all black.
;
; A symbol is its first line and its number of lines, then four runs of masks, each with
; a byte a line: keep and set for the left screen byte, keep and set for the right.

.include "square_map.inc"

.export LocateSquare, line_halves, line_highs
.exportzp square, line, cursor_is_shown

LEFT_BLUE       = %11010101
RIGHT_BLUE      = %10101010
MOST_ROWS       = 32            ; the hidden lines
TILE_BYTES      = 8
BLACK_TILE      = 1
BLACK           = $80           ; in the palette of blue and orange
LINE_STEP       = $0400         ; from a line to the next within a text row
ROW_STEP        = $80           ; from the upper half of a square to the lower

.zeropage
view_x:         .res 1          ; the view's first column
view_y:         .res 1          ; and its first row
cursor_is_shown: .res 1         ; bit 7
square:         .res 2          ; the address of a square's top left byte
line:           .res 2          ; the address of one line of a square, or of a row of the map
tile:           .res 2          ; the address of the tile or symbol in hand
dots:           .res 1          ; the bits of a tile that go to this screen byte
decorator:      .res 2          ; the routine that adds to each view
square_x:       .res 1          ; the column of the square in hand
square_y:       .res 1          ; and its row
last_column:    .res 1          ; the one after the last that DrawTiles draws
symbol_last:    .res 1          ; its lines, less 1

.code

; Draw views with nothing added, and the cursor as `symbol_cursor`.
; Clobbers: A, Y
.proc ClearMapDecorator
        lday    NoDecoration
        fall_into SetMapDecorator
.endproc

; Add to each view as it is drawn, and make the cursor `symbol_cursor`.
; In:       AY = the routine that does, which may clobber any register
; Clobbers: A, Y
.proc SetMapDecorator
        stay    decorator
        lday    symbol_cursor
        stay    cursor_symbol
        fall_into NoDecoration
.endproc

.proc NoDecoration
        rts
.endproc

; Draw a view and show it, with no cursor.
; In:       X, Y = its top left square
; Clobbers: A, X, Y
.proc SetView
        stx     view_x
        sty     view_y
        lda     #0
        sta     cursor_is_shown
row:    ldx     view_x
        jsr     AimAtRow
        lda     #VIEW_COLUMNS
        jsr     DrawTiles
        iny
        tya
        sec
        sbc     view_y
        cmp     #VIEW_ROWS
        bcc     row
        jsr     DrawViewSymbols
        jsr     ShowPicture
        jump_through decorator
.endproc

; Test a square against the view.
; In:       X, Y = the square
; Out:      C set if it is in it
; Clobbers: A
.proc IsInView
        txa
        sec
        sbc     view_x
        cmp     #VIEW_COLUMNS
        bcs     no
        tya
        sec
        sbc     view_y
        cmp     #VIEW_ROWS
        bcs     no
        sec
        rts
no:     clc
        rts
.endproc

; Draw a square afresh, if it is in view. That wipes what was stamped on it.
; In:       X, Y = the square
; Clobbers: A
.proc DrawSquare
        jsr     IsInView
        bcc     NoDecoration
        jsr     AimAtRow
        lda     #1
        jsr     DrawTiles
        jmp     DrawSquareSymbols
.endproc

; Look up a square's terrain.
; In:       X, Y = the square
; Out:      A = its tile
; Clobbers: nothing else
.proc TileAt
        sty     square_y
        lda     hidden_line_low,y
        sta     tile
        lda     hidden_line_high,y
        sta     tile+1
        txa
        tay
        lda     (tile),y
        ldy     square_y
        rts
.endproc

; Point `square` at a square that is in view.
; In:       X, Y = it, which also go to `square_x` and `square_y`
; Clobbers: A
.proc LocateSquare
        stx     square_x
        sty     square_y
        tya
        sec
        sbc     view_y
        tay
        txa
        sbc     view_x
        asl
        adc     view_row_low,y
        sta     square
        lda     view_row_high,y
        sta     square+1
        ldy     square_y
        rts
.endproc

; Locate a square that is in view, and make the strips draw on its row. The lines of every
; row are alike but for their high bytes, so only those are filled in.
.proc AimAtRow
        jsr     LocateSquare
        ldx     #0
        ldy     #0
        lda     square+1
next:   sta     strip_line_0,x
        sta     strip_line_8,x
        sta     fill_line_0,y
        sta     fill_line_8,y
        clc
        adc     #>LINE_STEP
        sta     strip_line_1,x
        sta     strip_line_9,x
        sta     fill_line_1,y
        sta     fill_line_9,y
        adc     #>LINE_STEP
        pha
        txa
        adc     #<(strip_line_2 - strip_line_0)
        tax
        tya
        adc     #<(fill_line_2 - fill_line_0)
        tay
        pla
        cpx     #<(strip_line_8 - strip_line_0)
        bcc     next
        jmp     RestoreSquare
.endproc

; Draw the terrain of A squares, eastward from the one aimed at. Keeps X and Y.
.proc DrawTiles
        map_row = line

        clc
        adc     square_x
        sta     last_column
        lda     hidden_line_low,y
        sta     map_row
        lda     hidden_line_high,y
        sta     map_row+1
        ldy     square_x
        ldx     square          ; the screen byte
next:   lda     (map_row),y
        cmp     #BLACK_TILE
        bne     coast
        lda     #BLACK
        jsr     FillStrip
        inx
        jsr     FillStrip
drawn:  inx
        iny
        cpy     last_column
        bcc     next
        jmp     RestoreSquare

coast:  sty     square          ; X has what it held
        ldy     #0
        sty     tile+1
    .repeat 3                   ; times TILE_BYTES
        asl
        rol     tile+1
    .endrepeat
        adc     #<map_tiles
        sta     tile
        lda     tile+1
        adc     #>map_tiles
        sta     tile+1

        ldy     square
        lda     (map_row),y
        beq     as_it_is
        lda     #LEFT_BLUE
        jsr     DrawStrip
        lda     #RIGHT_BLUE
right:  inx
        jsr     DrawStrip
        ldy     square
        jmp     drawn

as_it_is:
        lda     #$FF
        jsr     DrawStrip
        lda     #$FF
        bne     right           ; always
.endproc

; Store A on a line of a square, at screen byte X. AimAtRow fills in the page, which is
; labelled with the routine's word and the line: `strip_line_0`.
.macro store_on_line routine, line
        sta     HIRES_PAGE + ROW_STEP * ((line) / 8),x
        .ident(.sprintf("%s_line_%d", routine, line)) = * - 1
.endmacro

; Draw half a square: screen byte X of each line, with the tile's bits that A selects.
; This is much of the map's time, so it is unrolled. It is no `.proc`, which would hide
; those labels.
DrawStrip:
        sta     dots
        ldy     #0
    .repeat ::TILE_BYTES, pair
        lda     (tile),y
        and     dots
        store_on_line "strip", 2 * pair
        store_on_line "strip", 2 * pair + 1
        iny
    .endrepeat
        rts

; As DrawStrip, with A on every line.
FillStrip:
    .repeat ::SQUARE_LINES / 2, upper
        store_on_line "fill", upper
        store_on_line "fill", upper + 8
    .endrepeat
        rts

; Draw the selected symbol on a square, if that is in view. Most of a view's time is spent
; here, so it does its own IsInView and LocateSquare.
; In:       X, Y = the square
; Clobbers: A
.proc StampSymbol
        stx     square_x
        sty     square_y
        tya
        sec
        sbc     view_y
        cmp     #VIEW_ROWS
        bcs     RestoreSquare
        tay
        txa
        sec
        sbc     view_x
        cmp     #VIEW_COLUMNS
        bcs     RestoreSquare
        asl
        adc     view_row_low,y
        sta     line
        lda     view_row_high,y
        sta     row_high+1

        ldx     symbol_last     ; from the bottom up
half:   ldy     line_halves,x   ; SelectSymbol moves these two on to the symbol's first line
high:   lda     line_highs,x
row_high:
        ora     #0
        sta     line+1
        lda     (line),y
keep_left:
        and     a:0,x           ; and fills in these four
set_left:
        ora     a:0,x
        sta     (line),y
        iny
        lda     (line),y
keep_right:
        and     a:0,x
set_right:
        ora     a:0,x
        sta     (line),y
        dex
        bpl     half
        fall_into RestoreSquare
.endproc

.proc RestoreSquare
        ldx     square_x
        ldy     square_y
        fall_into Stamped
.endproc

.proc Stamped
        rts
.endproc

; Move AY on by 1 more than `step`, and make it the address of one of StampSymbol's masks.
.macro point_at mask, step
        sec
        adc     step
        bcc     :+
        iny
:       stay    StampSymbol::mask+1
.endmacro

; Choose what StampSymbol draws. Drawing a view or the cursor changes it.
; In:       AY = a symbol
; Clobbers: A, Y
.proc SelectSymbol
        cmp     selected
        bne     :+
        cpy     selected+1
        beq     Stamped
:       stay    selected
        stay    tile
        ldy     #0
        lda     (tile),y
        clc
        adc     #<line_halves
        sta     StampSymbol::half+1
        adc     #SQUARE_LINES
        sta     StampSymbol::high+1
        iny
        lda     (tile),y
        sta     symbol_last
        dec     symbol_last
        ldy     tile+1
        lda     tile
        point_at keep_left, #2 - 1
        point_at set_left, symbol_last
        point_at keep_right, symbol_last
        point_at set_right, symbol_last
        rts

selected:
        .addr   0
.endproc

; By line of a square: what to add to its address.
.segment "MAP_LINES"
line_halves:
.repeat SQUARE_LINES, number
        .byte   ROW_STEP * (number / 8)
.endrepeat
line_highs:
.repeat SQUARE_LINES, number
        .byte   >LINE_STEP * (number .mod 8)
.endrepeat
.assert >line_halves = >(* - 1), lderror, "SelectSymbol changes only the low bytes"

.rodata
view_row_low:
.repeat VIEW_ROWS, row
        .byte   40 * (row / 4)
.endrepeat
view_row_high:
.repeat VIEW_ROWS, row
        .byte   >HIRES_PAGE + (row .mod 4)
.endrepeat

hidden_line_low:
.repeat MOST_ROWS, row
        .byte   <(80 + ROW_STEP * (4 + row / 8))
.endrepeat
hidden_line_high:
.repeat MOST_ROWS, row
        .byte   >(HIRES_PAGE + LINE_STEP * (row .mod 8) + ROW_STEP * (4 + row / 8))
.endrepeat
