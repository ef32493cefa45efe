; Reserves the state block that state.inc describes.

RESERVE_STATE = 1

.segment "STATE"

.include "state.inc"

.exportzp SAVE_VERSION = 1
