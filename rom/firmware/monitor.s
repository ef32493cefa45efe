; A monitor ROM for $F800-$FFFF: it starts the machine, boots a disk, and offers the text,
; keyboard, lo-res and timing routines that software calls. It has no command line and no BASIC.
;
; Each public routine is at its customary address, and its header gives its customary name.
; The flags are clobbered unless a header says otherwise.
; The parts are included in the order of those addresses.

.include "firmware.inc"

ROWS            = 24
COLUMNS         = 40
MIXED_TOP       = 20
SPACE           = $A0
KEY_BELL        = $87
KEY_LEFT        = $88
KEY_DOWN        = $8A
KEY_RETURN      = $8D
KEY_RIGHT       = $95
KEY_CANCEL      = $98

; Pad up to a fixed address. entries.py lists those that programs may enter.
.macro ENTRY address
        .res    address - *
.endmacro

.segment "MONITOR"
.org $F800

.include "lores.inc"
.include "startup.inc"
.include "screen.inc"
.include "console.inc"

        ENTRY   $FFFA
        .addr   nmi_jump, MonitorReset, MonitorInterrupt
