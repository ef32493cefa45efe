; The map and its view, for lib/hex_map. The panel of the cursor's stack stands to the right.

HEX_COLUMNS     = 14
HEX_ROWS        = 13
CELL_BYTES      = 4
CELL_LINES      = 20
VIEW_COLUMNS    = 8
VIEW_ROWS       = 8
VIEW_BYTES      = 34
HEX_SEARCH      = 1
