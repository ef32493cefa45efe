; Draws a view of a 48 x 32 map in mixed hi-res, in squares of 14 x 16 dots.
;
; Mixed mode hides lines 160 to 191. Each of those lines and the hole after it make
; 48 bytes, and hold one row of the map as tile numbers.
;
; A tile is 8 bytes, each drawn on two lines. A byte with bit 7 set is seven blue
; dots: its even bits go to the left screen byte, its odd bits to the right. A byte
; with bit 7 clear goes to both as it is.
;
; A symbol is its first line and the line after its last, then for each line four
; masks: keep and set for the left byte, keep and set for the right.

.include "kernel.inc"

.import map_tiles, DrawViewSymbols, DrawSquareSymbols   ; the game's
.export LocateSquare, LocateLine
.exportzp line, cursor_is_shown

LEFT_BLUE       = %11010101
RIGHT_BLUE      = %10101010
TILE_BYTES      = 8
LINE_STEP       = $0400         ; from a line to the next within a text row
ROW_STEP        = $80           ; from the upper half of a square to the lower

.zeropage
view_x:         .res 1
view_y:         .res 1
cursor_is_shown: .res 1         ; bit 7
square:         .res 2          ; the address of a square's top left byte
line:           .res 2
twin_line:      .res 2
symbol:         .res 2
decorator:      .res 2
square_x:       .res 1
square_y:       .res 1
last_line:      .res 1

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
        fall_into NoDecoration
.endproc

.proc NoDecoration
        rts
.endproc

.proc SetView
        stx     view_x
        sty     view_y
        lsr     cursor_is_shown
row:    ldx     view_x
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
        jsr     DrawTile
        jmp     DrawSquareSymbols
.endproc

.proc TileAt
        sty     square_y
        lda     hidden_line_low,y
        sta     twin_line
        lda     hidden_line_high,y
        sta     twin_line+1
        txa
        tay
        lda     (twin_line),y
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

; Draw the terrain of a square that is in view.
.proc DrawTile
        jsr     TileAt
        pha
        jsr     LocateSquare
        pla
        ldx     #0
        stx     line+1
.repeat 3                       ; times TILE_BYTES
        asl
        rol     line+1
.endrepeat
        adc     #<map_tiles
        sta     fetch+1
        lda     line+1
        adc     #>map_tiles
        sta     fetch+2

        lda     square
half:   sta     line
        sta     twin_line
        lda     square+1
        clc
pair:   sta     line+1
        adc     #>LINE_STEP
        sta     twin_line+1
        ldy     #0
fetch:  lda     map_tiles,x     ; the tile's own address is stored here
        bpl     plain
        sta     last_line
        and     #LEFT_BLUE
        sta     (line),y
        sta     (twin_line),y
        lda     last_line
        and     #RIGHT_BLUE
right:  iny
        sta     (line),y
        sta     (twin_line),y
        inx
        lda     twin_line+1
        adc     #>LINE_STEP
        cmp     #>(HIRES_PAGE + 8 * LINE_STEP)
        bcc     pair
        lda     square
        ora     #ROW_STEP
        cpx     #TILE_BYTES
        bcc     half
        bcs     RestoreSquare   ; always

plain:  sta     (line),y
        sta     (twin_line),y
        bpl     right           ; always
.endproc

.proc SelectSymbol
        stay    symbol
        rts
.endproc

.proc StampSymbol
        jsr     IsInView
        bcc     Stamped
        jsr     LocateSquare
        ldy     #0
        lda     (symbol),y
        tax
        iny
        lda     (symbol),y
        sta     last_line
next:   jsr     LocateLine
        stx     twin_line
        ldx     #0
        lda     (line,x)
        iny
        and     (symbol),y
        iny
        ora     (symbol),y
        sta     (line,x)
        inc     line
        lda     (line,x)
        iny
        and     (symbol),y
        iny
        ora     (symbol),y
        sta     (line,x)
        ldx     twin_line
        inx
        cpx     last_line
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
