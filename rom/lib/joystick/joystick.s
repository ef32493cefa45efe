; A joystick, read as keys. A paddle's timer runs for 11 cycles for each step of its
; position, 0 to 255, and for ever if nothing is plugged in.

.include "joystick.inc"

BUTTONS         = $C061         ; bit 7 of this and the next is set while pressed
PADDLES         = $C064         ; bit 7 of this and the next is set while the timer runs
START_TIMERS    = $C070

CENTRE          = '5'
NEAR_LIMIT      = 32            ; laps of ReadTilt: positions 64 and 192
FAR_LIMIT       = 96
FIRST_REPEAT    = 14            ; polls, at about 40 a second
LATER_REPEAT    = 5

.bss
has_joystick:   .res 1          ; bit 7
buttons_down:   .res 2          ; bit 7, at the last poll
last_tilt:      .res 1
polls_to_repeat: .res 1
answer:         .res 1

.code

; Look for a joystick: both its timers run out within 4,600 cycles.
; In:       nothing
; Out:      C and has_joystick's bit 7 set if there is one
; Clobbers: A
.proc FindJoystick
        lda     #CENTRE
        sta     last_tilt
        sta     polls_to_repeat
        lda     #$80            ; a button counts only once it has been seen up
        sta     buttons_down
        sta     buttons_down+1
        bit     START_TIMERS
        jsr     AwaitTimers
        ror
        sta     has_joystick
        asl
        rts
.endproc

; Wait for both timers, which cannot be restarted while they run.
; Out: C set if they ran out
.proc AwaitTimers
        lda     #$FF
        sec
lap:    bit     PADDLES
        bmi     running
        bit     PADDLES+1
        bpl     done
running:
        pha                     ; 7 cycles, so that the laps outlast a worn joystick's timer
        pla
        sbc     #1
        bcs     lap
done:   rts
.endproc

; Read the joystick. Call it about 40 times a second; it takes up to 9,000 cycles.
; In:       nothing
; Out:      C set if there is a new press or tilt, and then A = FIRST_BUTTON,
;           SECOND_BUTTON or a keypad digit
; Clobbers: A
.proc PollJoystick
        clc
        bit     has_joystick
        bpl     done
        txa
        pha
        tya
        pha
        jsr     read
        sta     answer
        pla
        tay
        pla
        tax
        lda     answer
done:   rts

read:   ldx     #1
button: lda     BUTTONS,x
        ldy     buttons_down,x
        sta     buttons_down,x
        bmi     :+
        ora     #0
        bpl     :+
        txa
        ora     #FIRST_BUTTON
        sec
        rts
:       dex
        bpl     button

        inx
        jsr     ReadTilt
        sty     answer
        inx
        jsr     ReadTilt
        lda     answer
        clc
        adc     row_digits,y
        ldy     #FIRST_REPEAT
        cmp     last_tilt
        sta     last_tilt
        bne     fresh
        dec     polls_to_repeat
        bne     nothing
        ldy     #LATER_REPEAT
fresh:  sty     polls_to_repeat
        cmp     #CENTRE
        sec
        bne     :+
nothing:
        clc
:       rts
.endproc

; Out: Y = 0, 1 or 2 as paddle X is low, central or high; 1 if it has been unplugged
.proc ReadTilt
        ldy     #1
        jsr     AwaitTimers
        bcc     done
        bit     START_TIMERS
        ldy     #0
lap:    lda     PADDLES,x       ; 4
        bpl     timed           ; 2
        pha                     ; 3
        pla                     ; 4
        nop                     ; 2
        iny                     ; 2
        cpy     #FAR_LIMIT      ; 2
        bcc     lap             ; 3: 22, or two steps of position
        ldy     #2
        rts

timed:  cpy     #NEAR_LIMIT
        ldy     #0
        bcc     done
        iny
done:   rts
.endproc

.rodata
row_digits:     .byte   "741"
