; The resident tables that rom/tables makes from the data, and the title page.

.include "game.inc"

.exportzp MAP_COLUMNS, MAP_ROWS

.segment "LOW"
.include "ratings_table.inc"

.rodata
.include "places_table.inc"
.include "names_table.inc"
.include "tiles_table.inc"
.include "map_symbols_table.inc"

.segment "TITLE"
.include "title_table.inc"

.assert DATA_GROUP_COUNT = GROUP_COUNT && DATA_GRUPPE_COUNT = GRUPPE_COUNT, error, "see data.py"
.assert DATA_MAX_CITIES = MAX_CITIES && DATA_MAX_PLANTS = MAX_PLANTS, error, "see data.py"
.assert DATA_MAX_FACTORIES = MAX_FACTORIES, error, "see data.py"
