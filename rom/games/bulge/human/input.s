; Waiting for the player, who may use the keys or a joystick.

.include "screens/screens.inc"
.include "joystick.inc"

POLL_HUNDREDTHS = 2

.segment "PLAY_BSS"
was_button:     .res 1

.segment "HUMAN"

; Wait for a key. The joystick's first button is SPACE, its second ESC, and a tilt a digit.
; In:       A = a WANT_ constant
; Out:      A = the key, with RETURN as SPACE; was_button
; Clobbers: nothing else
.proc GetInput
        sta     status_wanted
        lda     #0
        sta     was_button
again:  jsr     PollKey
        bcs     key
        jsr     PollJoystick
        bcs     stick
        lda     #POLL_HUNDREDTHS
        jsr     WaitHundredths
        jmp     again

stick:  sta     was_button
        want    NOTHING
        lda     was_button
        bpl     done
        lsr
        lda     #KEY_ESCAPE
        bcs     done
        lda     #KEY_SPACE
key:    cmp     #KEY_RETURN
        bne     done
        lda     #KEY_SPACE
done:   rts
.endproc

; Offer SPACE on the last row, and wait for it or ESC.
; In:       nothing
; Out:      C set if ESC
; Clobbers: A
.proc AwaitSpace
        print   ROW KEYS_ROW, "PRESS SPACE TO GO ON"
again:  lda     #WANT_SPACE
        jsr     GetInput
        cmp     #KEY_ESCAPE
        beq     done
        cmp     #KEY_SPACE
        bne     again
        clc
done:   rts
.endproc

; Wait for yes or no. The joystick's first button is yes.
; In:       the question, on the screen
; Out:      C set if yes
; Clobbers: A
.proc Confirm
        print   ROW KEYS_ROW, "(Y)ES  (N)O"
again:  lda     #WANT_YES_OR_NO
        jsr     GetInput
        cmp     #'Y'
        beq     done
        cmp     #'N'
        beq     no
        cmp     #KEY_ESCAPE
        beq     no
        bit     was_button
        bpl     again
        sec
        rts
no:     clc
done:   rts
.endproc
