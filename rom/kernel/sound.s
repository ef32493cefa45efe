; The speaker, and the passing of time.

.include "kernel.inc"

.export SetNormalSpeed

BEEP_HALF_PERIOD = 150          ; about 660 Hz
BEEP_LENGTH      = 60
LAPS_A_HUNDREDTH = 8            ; of 253 turns of 5 cycles

; Here their loops lie at the same place in a page in every game, so no branch costs more.
.segment "DRIVER"

; Set a IIgs to 1 MHz, for which the delays and the sounds are timed. Any other Apple makes
; one faint click. Booting again, or RESET, brings back the control panel's speed.
; Clobbers: A
.proc SetNormalSpeed
        lda     GS_SPEED
        and     #$7F
        sta     GS_SPEED
        rts
.endproc

; Sound the note of a complaint.
; Clobbers: A
.proc Beep
        tya
        pha
        lda     #BEEP_HALF_PERIOD
        ldy     #BEEP_LENGTH
        jsr     PlayTone
        pla
        tay
        rts
.endproc

; Sound a square wave.
; In:       A = half its period, in 5 cycles; Y = how many halves
; Clobbers: Y
.proc PlayTone
flip:   bit     SPEAKER
        pha
        sec
:       sbc     #1
        bne     :-
        assert_same_page flip
        pla
        dey
        bne     flip
        rts
.endproc

; Wait, unless or until a key is waiting.
; In:       A = hundredths of a second, from 1
; Clobbers: A
.proc WaitHundredths
next:   bit     KEYBOARD
        bmi     done
        pha
        tya
        pha
        lda     #LAPS_A_HUNDREDTH
        sec
lap:    ldy     #253
:       dey
        bne     :-
        sbc     #1
        bne     lap
        assert_same_page lap
        pla
        tay
        pla
        sbc     #1
        bne     next
done:   rts
.endproc
