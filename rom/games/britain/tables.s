; The resident tables, made from data/.

.include "game.inc"

.segment "LOW"

.include "aircraft_table.inc"
.include "map_table.inc"
.include "squadrons_table.inc"
.include "pars_table.inc"

bit_of: .byte   1, 2, 4, 8, 16, 32, 64, 128

.segment "TITLE"

.include "title_table.inc"
