; The zero-page bytes that any routine may use for a moment.

.include "kernel.inc"

.zeropage
pointer:        .res 2
scratch:        .res 6
