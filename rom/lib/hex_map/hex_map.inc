; A hi-res map of hexes over four rows of text: its view, its cursor and its geometry.
;
; Hexes lie in rows, counted from 0, and odd rows lie half a hex to the east. A place
; is X = column, Y = row. On the screen a hex is a cell of whole bytes, and the cells
; lie like bricks. The game composes each cell from pictures; rom/tables/hexes.py
; makes those.
;
; The game's own hex_map_settings.inc defines:
;       HEX_COLUMNS, HEX_ROWS           the map
;       CELL_BYTES, CELL_LINES          a cell: an even width, and under 128 bytes
;       VIEW_COLUMNS, VIEW_ROWS         the hexes that are wholly in view
;       VIEW_BYTES                      the view's width; what lies to its right is the game's
;       HEX_SEARCH                      1 to link hex_search.inc, or 0

.ifndef HEX_MAP_INC
HEX_MAP_INC = 1

.include "kernel.inc"
.include "hex_map_settings.inc"

CELL_SIZE       = CELL_BYTES * CELL_LINES

.enum
        EAST
        SOUTH_EAST
        SOUTH_WEST
        WEST
        NORTH_WEST
        NORTH_EAST
        NORTH                   ; these two keep to a column
        SOUTH
.endenum
DIRECTIONS      = NORTH         ; a hex has this many neighbours

; ---- What the game supplies

.global ComposeHex              ; X, Y = a hex: FillCell, then any StampCell. May clobber all
.global hex_cursor              ; a stamp, laid last on the cursor's hex

; ---- Cells (cell.s). These keep X.

.global cell                    ; CELL_SIZE bytes: each column of bytes in turn, from the top
.globalzp cell_byte             ; the screen's byte column for it. Where that is odd, a
                                ; picture's colours change places: violet for green, and so on
.global ClearCell               ; to black
.global FillCell                ; AY = CELL_SIZE bytes
.global StampCell               ; AY = a stamp: runs of bytes that replace or overlay the cell's
.global ShowCell                ; at byte column A and line Y, anywhere on the screen
.global ClearPicture            ; blackens the 160 lines above the text. Clobbers X

; ---- The view and the cursor (view.s). Those that take a place keep it; others clobber X.

.globalzp cursor_column, cursor_row, view_column, view_row

.global ShowHexMap              ; centres the view on the cursor, draws it, and shows hi-res
.global SetHexView              ; X, Y = the top left hex, or as near as may be; draws the view
.global DrawHexView             ; draws the view afresh
.global DrawHex                 ; X, Y: draws it afresh, if any of it is in view
.global IsHexInView             ; X, Y: C set if all of it is
.global BringHexIntoView        ; X, Y: if it is out of view, centres the view that way
.global MoveHexCursor           ; X, Y: scrolls if need be, and shows the cursor there
.global SteerHexCursor          ; A = key. A keypad digit but 5, or an arrow, moves the cursor
                                ; and sets C; 8 and 2 keep to a column. Keeps A
.global ShowHexCursor, HideHexCursor    ; both keep X and Y

; ---- Geometry (geometry.s)

.globalzp other_column, other_row

.global StepHex                 ; X, Y = its neighbour in direction A; C set if off the map
.global MeasureHexes            ; A = steps from X, Y to other_column, other_row; keeps X, Y

.endif
