; The library `square_map`: a scrolling map of squares in mixed hi-res, with a cursor.
; rom/tables/squares.py makes its tiles and symbols. It needs the segment MAP_LINES, 32 resident
; bytes within one page, and keeps the map in the lines of the picture that mixed mode hides.
;
; A square is X = column, Y = row. The routines keep both where they take one, and otherwise
; clobber both. Call ClearMapDecorator before the first of them.

.ifndef SQUARE_MAP_INC
SQUARE_MAP_INC = 1

.include "kernel.inc"

; ---- The game supplies these, all resident, and exports MAP_COLUMNS and MAP_ROWS with
; .exportzp: from 20 x 10 to 48 x 32.

.global map_tiles               ; 8 bytes each
.global symbol_cursor
.global DrawViewSymbols         ; stamp what stands on the view just drawn; clobbers X and Y
.global DrawSquareSymbols       ; the same for one square; keeps X and Y

; ---- The library offers these.

VIEW_COLUMNS    = 20
VIEW_ROWS       = 10
SQUARE_LINES    = 16

.globalzp cursor_x, cursor_y, view_x, view_y

.global ShowMap                 ; draws the view round the cursor and clears the lower rows
.global TileAt                  ; A = the square's tile
.global SetView                 ; X, Y = the top left square: draws that view, without cursor
.global IsInView                ; C set if the square is in view
.global DrawSquare              ; draws a square afresh, which wipes what was stamped on it
.global SelectSymbol            ; AY = a symbol, for StampSymbol; the map's drawing changes it
.global StampSymbol             ; on a square, if it is in view
.global MoveCursor              ; to a square, scrolling if need be, and shows it
.global SteerCursor             ; A = key. If it is 1 to 8, moves the cursor and sets C; keeps A
.global HideCursor, ShowCursor  ; hide it before drawing on its square; both keep X and Y
.global SetMapDecorator         ; AY = a routine that stamps more on each newly drawn view,
.global ClearMapDecorator       ; until this is called
.global cursor_symbol           ; the cursor's shape; both of those make it a frame again

.endif
