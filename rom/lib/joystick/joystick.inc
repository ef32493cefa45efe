; A joystick with two buttons, read as if it were keys. Each routine keeps X and Y.

.ifndef JOYSTICK_INC
JOYSTICK_INC = 1

.include "kernel.inc"

; A tilt reads as the digit that lies that way from 5 on a keypad: '8' is up.
FIRST_BUTTON    = $80
SECOND_BUTTON   = $81

.global FindJoystick            ; once, before the others. C set if one is plugged in
.global has_joystick            ; bit 7 is that answer; clear it to ignore the joystick
.global PollJoystick            ; C set and A = a tilt or a button, if there is a new one.
                                ; A held tilt repeats; a held button does not

.endif
