; Reserves the state block that state.inc lists.

.include "kernel.inc"

SAVE_VERSION    = 1
RESERVE_STATE   = 1

.segment "STATE"
state_start:
.include "state.inc"
state_end:
