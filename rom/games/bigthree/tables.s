; The tables that tables/*.py make from the files in data/.

.include "game.inc"

.assert TABLE_UNITS = MAX_UNITS && TABLE_COUNTRIES = MAX_COUNTRIES, error, "see tables/data.py"
.assert TABLE_AREA_SIZE = AREA_SIZE, error, "see tables/board.py"

.rodata
power_side:     .byte AXIS, AXIS, ALLIED, ALLIED, ALLIED, SOVIET
.include "rules_table.inc"
.include "names_table.inc"
.include "pictures_table.inc"

.segment "BOARD"
.include "board_table.inc"
.assert board = TABLE_BOARD, lderror, "see tables/board.py"

.segment "SETUP"
.include "scenarios_table.inc"

.segment "TITLE"
.include "title_table.inc"
