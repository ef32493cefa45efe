; The zero-page bytes that any routine may use for a moment.

.include "kernel.inc"

.zeropage
pointer:        .res 2          ; an address
scratch:        .res 6          ; anything else
