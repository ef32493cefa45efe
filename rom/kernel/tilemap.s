; Draws a view of a 48 x 32 map in mixed hi-res, in squares of 14 x 16 dots.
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

.include "kernel.inc"

.import symbol_cursor

.import map_tiles, DrawViewSymbols, DrawSquareSymbols   ; the game's
.export LocateSquare, LocateLine
.exportzp line, cursor_is_shown

LEFT_BLUE       = %11010101
RIGHT_BLUE      = %10101010
TILE_BYTES      = 8
BLACK_TILE      = 1
BLACK           = $80           ; in the palette of blue and orange
LINE_STEP       = $0400         ; from a line to the next within a text row
ROW_STEP        = $80           ; from the upper half of a square to the lower

.zeropage
view_x:         .res 1
view_y:         .res 1
cursor_is_shown: .res 1         ; bit 7
square:         .res 2          ; the address of a square's top left byte
line:           .res 2
tile:           .res 2
dots:           .res 1          ; the bits of a tile that go to this screen byte
decorator:      .res 2
square_x:       .res 1
square_y:       .res 1
symbol_top:     .res 1
symbol_lines:   .res 1

.code

.proc ShowPicture
        bit     SHOW_HIRES
        bit     SHOW_MIXED
        bit     SHOW_GRAPHICS
        rts
.endproc

.proc ClearMapDecorator
        lday    NoDecoration
        fall_into SetMapDecorator
.endproc

.proc SetMapDecorator
        stay    decorator
        lday    symbol_cursor
        stay    cursor_symbol
        fall_into NoDecoration
.endproc

.proc NoDecoration
        rts
.endproc

.proc SetView
        stx     view_x
        sty     view_y
        lsr     cursor_is_shown
row:    jsr     AimAtRow
        ldx     view_x
column: jsr     DrawTile
        inx
        txa
        sec
        sbc     view_x
        cmp     #VIEW_COLUMNS
        bcc     column
        iny
        tya
        sbc     view_y
        cmp     #VIEW_ROWS
        bcc     row
        jsr     DrawViewSymbols
        jsr     ShowPicture
        jump_through decorator
.endproc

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

.proc DrawSquare
        jsr     IsInView
        bcc     NoDecoration
        jsr     AimAtRow
        jsr     DrawTile
        jmp     DrawSquareSymbols
.endproc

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

; Point `square` at a square that is in view. Keeps X and Y, also in square_x and square_y.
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

; Point `line` at line X of the square located last. Keeps X and Y.
.proc LocateLine
        lda     square
        cpx     #8
        bcc     :+
        ora     #ROW_STEP
:       sta     line
        txa
        and     #7
        asl
        asl
        ora     square+1
        sta     line+1
        rts
.endproc

; Make DrawStrip draw on the lines of row Y of the map, which is in view. Keeps X and Y.
.proc AimAtRow
        jsr     LocateSquare
        tya
        sec
        sbc     view_y
        tay
        lda     view_row_low,y
        sta     square
        ldx     #SQUARE_LINES - 1
next:   jsr     LocateLine
        ldy     strip_operands,x
        lda     line
        sta     DrawStrip,y
        lda     line+1
        sta     DrawStrip+1,y
        txa
        asl
        stx     dots
        adc     dots            ; three bytes a store
        tay
        lda     line
        sta     FillStrip+1,y
        lda     line+1
        sta     FillStrip+2,y
        dex
        bpl     next
        jmp     RestoreSquare
.endproc

; Draw the terrain of a square in the row aimed at.
.proc DrawTile
        stx     square_x
        txa
        sec
        sbc     view_x
        asl
        sta     line            ; the square's left screen byte
        jsr     TileAt
        cmp     #BLACK_TILE
        bne     coast
        ldx     line
        lda     #BLACK
        jsr     FillStrip
        inx
        jsr     FillStrip
        ldx     square_x
        rts

coast:  tax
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

        lda     #RIGHT_BLUE
        ldy     #LEFT_BLUE
        cpx     #0
        bne     :+
        lda     #$FF
        tay
:       pha
        ldx     line
        jsr     DrawStrip
        inx
        pla
        tay
        jsr     DrawStrip
        jmp     RestoreSquare
.endproc

; Draw half a square: screen byte X of each line, with the tile's bits that Y selects.
; This is most of the map's time, so it is unrolled, and AimAtRow fills in the addresses.
.proc DrawStrip
        sty     dots
        ldy     #0
pairs:
    .repeat ::TILE_BYTES
        lda     (tile),y
        and     dots
        sta     HIRES_PAGE,x
        sta     HIRES_PAGE,x
        iny
    .endrepeat
        rts
.endproc

PAIR_BYTES      = 11
.assert DrawStrip::pairs + TILE_BYTES * PAIR_BYTES + 1 = *, error, "PAIR_BYTES is wrong"

strip_operands:
.repeat SQUARE_LINES, number
        .byte   DrawStrip::pairs - DrawStrip + PAIR_BYTES * (number / 2) + 5 + 3 * (number .mod 2)
.endrepeat

; As DrawStrip, with A on every line.
.proc FillStrip
    .repeat ::SQUARE_LINES
        sta     HIRES_PAGE,x
    .endrepeat
        rts
.endproc

.proc StampSymbol
        jsr     IsInView
        bcc     Stamped
        jsr     LocateSquare
        ldx     symbol_top
        jsr     LocateLine
        ldx     #0
next:   ldy     #0
        lda     (line),y
keep_left:
        and     a:0,x           ; SelectSymbol fills in these four addresses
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

        lda     line+1
        adc     #>LINE_STEP     ; C is clear
        cmp     #>(HIRES_PAGE + 8 * LINE_STEP)
        bcc     :+
        lda     line
        ora     #ROW_STEP
        sta     line
        lda     square+1
:       sta     line+1
        inx
        cpx     symbol_lines
        bcc     next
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

.proc SelectSymbol
        cmp     selected
        bne     :+
        cpy     selected+1
        beq     Stamped
:       stay    selected
        stay    tile
        ldy     #0
        lda     (tile),y
        sta     symbol_top
        iny
        lda     (tile),y
        sta     symbol_lines
        ldy     tile+1
        lda     #2
        clc
        adc     tile
        jsr     carry
        stay    StampSymbol::keep_left+1
        jsr     next_run
        stay    StampSymbol::set_left+1
        jsr     next_run
        stay    StampSymbol::keep_right+1
        jsr     next_run
        stay    StampSymbol::set_right+1
        rts

next_run:
        clc
        adc     symbol_lines
carry:  bcc     :+
        iny
:       rts

selected:
        .addr   0
.endproc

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
.repeat MAP_ROWS, row
        .byte   <(80 + ROW_STEP * (4 + row / 8))
.endrepeat
hidden_line_high:
.repeat MAP_ROWS, row
        .byte   >(HIRES_PAGE + LINE_STEP * (row .mod 8) + ROW_STEP * (4 + row / 8))
.endrepeat
