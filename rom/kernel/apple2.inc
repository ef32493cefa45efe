; The Apple II's memory and soft switches.

.ifndef APPLE2_INC
APPLE2_INC = 1

STACK           = $0100
RESET_VECTOR    = $03F2
RESET_CHECK     = $03F4         ; the vector's high byte EOR $A5, or RESET reboots
TEXT_PAGE       = $0400
HIRES_PAGE      = $2000

KEYBOARD        = $C000         ; bit 7 is set while a key waits
KEY_STROBE      = $C010
SPEAKER         = $C030
GS_SPEED        = $C036         ; bit 7 makes a IIgs fast; on the others this is the speaker
SHOW_GRAPHICS   = $C050
SHOW_TEXT       = $C051
SHOW_MIXED      = $C053
SHOW_PAGE_1     = $C054
SHOW_HIRES      = $C057

.endif
