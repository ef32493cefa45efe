; What the tiny game's files share.

.include "square_map.inc"

PROMPT_CAMP     = 1
PROMPT_DIG      = 2
PROMPT_END      = 3

MOST_HOLES      = 9
LAND_TILE       = 1

.globalzp MAP_COLUMNS, MAP_ROWS
.global spades, treasure_x, treasure_y, hole_count, hole_x, hole_y      ; state.s
.global OpeningMenu                                                     ; opening.s
.global Hunt                                                            ; hunt.s
