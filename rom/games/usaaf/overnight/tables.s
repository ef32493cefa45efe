; The night's schedules and rates, which rom/games/usaaf/tables/night.py makes from the data.

.include "overnight.inc"

.segment "NIGHT"

.include "schedules_table.inc"
