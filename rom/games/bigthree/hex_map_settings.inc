; The map, as lib/hex_map draws it (manual 2.2).

HEX_COLUMNS     = 18
HEX_ROWS        = 18
CELL_BYTES      = 2
CELL_LINES      = 16
VIEW_COLUMNS    = 12
VIEW_ROWS       = 10
VIEW_BYTES      = 25
HEX_SEARCH      = 0
