; The time of day (BOB.R9).

.include "game.inc"

DAWN            = 5
DUSK            = 20
MOVE_MINUTES    = 15

.code

; Out: A = the fives of minutes since 0500, up to 180; or NIGHT. Clobbers: Y, product
.proc TimeOfDay
        lda     clock_hour
        sec
        sbc     #DAWN
        cmp     #DUSK - DAWN + 1
        bcs     night
        ldy     #12
        jsr     Multiply
        tay
        lda     clock_minute
        sec
:       sbc     #5
        bcc     :+
        iny
        bcs     :-              ; always
:       tya
        cmp     #12 * (DUSK - DAWN) + 1
        bcc     done
night:  lda     #NIGHT
done:   rts
.endproc

; Out: C set from after 2000 until 0500. Clobbers: A
.proc IsNight
        lda     clock_minute
        cmp     #1              ; any minute past the hour counts against dusk
        lda     clock_hour
        adc     #0
        cmp     #DUSK + 1
        bcs     done
        lda     #DAWN - 1
        cmp     clock_hour
done:   rts
.endproc

; Out: the clock, a move later. Clobbers: A
.proc AdvanceClock
        lda     clock_minute
        clc
        adc     #MOVE_MINUTES
        sta     clock_minute
        cmp     #60
        bcc     done
        lda     #0
        sta     clock_minute
        inc     clock_hour
        lda     clock_hour
        cmp     #24
        bcc     done
        lda     #0
        sta     clock_hour
done:   rts
.endproc
