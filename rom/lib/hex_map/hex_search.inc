; Hexes by number, and the flood fill behind movement and supply, for a map small enough.
;
; Two rows and their two gaps take 2 * HEX_COLUMNS + 3 numbers, so a hex's neighbours are
; always the same distance from it in a table: `lda owner + STEP_SOUTH_EAST,x`. Numbers that
; are no hex surround the map, and a table has HEX_LIMIT entries. 0 is never a hex.

.ifndef HEX_SEARCH_INC
HEX_SEARCH_INC = 1

.include "hex_map.inc"

STEP_EAST       = 1
STEP_SOUTH_WEST = HEX_COLUMNS + 1
STEP_SOUTH_EAST = HEX_COLUMNS + 2
TWO_ROWS        = STEP_SOUTH_WEST + STEP_SOUTH_EAST

FIRST_HEX       = STEP_SOUTH_EAST
END_OF_HEXES    = FIRST_HEX + ((HEX_ROWS - 1) * TWO_ROWS + 1) / 2 + HEX_COLUMNS
HEX_LIMIT       = END_OF_HEXES + STEP_SOUTH_EAST
UNREACHED       = $FF

.global hex_steps               ; by direction: what to add to a hex's number
.global HexAt                   ; A = the number of hex X, Y; keeps both
.global LocateHex               ; X, Y = the place of hex A

.global flood_cost              ; by hex: the least that it costs to get there, or UNREACHED
.global flood_from              ; by reached hex: the one before it on that way; 0 for a source
.globalzp flood_direction       ; of the step that is being priced
.global BeginFlood              ; AY = a routine that prices a step (see there). Clobbers X
.global AddFloodSource          ; X = hex, which costs nothing; keeps X and Y
.global RunFlood                ; A = the most that may be spent, up to 254. Clobbers X

.endif
