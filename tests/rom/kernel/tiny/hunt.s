; The map: walk about and dig. Each hole tells how far off the treasure is.

.include "game.inc"

.segment "HUNT"

; Returns on ESC. The end of the game goes to Start.
; Clobbers: A, X, Y
.proc Hunt
        jsr     ClearMapDecorator
        lda     #MAP_COLUMNS / 2
        sta     cursor_x
        lda     #MAP_ROWS / 2
        sta     cursor_y
        jsr     ShowMap
        prompt  DIG
        print   ROW KEYS_ROW, "1-8 MOVE  (D)IG  ESC CAMP"
next:   print   ROW QUESTION_ROW, "AT ", AS_BYTE cursor_x, ",", AS_BYTE cursor_y
        jsr     GetMapKey
        bcs     done
        jsr     SteerCursor
        cmp     #'D'
        bne     next
        jsr     Dig
        jmp     next
done:   rts
.endproc

.proc Dig
        steps = scratch+1

        ldx     hole_count
        inc     hole_count
        lda     cursor_x
        sta     hole_x,x
        lda     cursor_y
        sta     hole_y,x
        jsr     HideCursor
        jsr     DrawViewSymbols
        jsr     ShowCursor

        lda     cursor_x
        ldy     treasure_x
        jsr     Difference
        sta     steps
        lda     cursor_y
        ldy     treasure_y
        jsr     Difference
        clc
        adc     steps
        sta     steps
        beq     found
        print   ROW STATUS_ROW, "THE TREASURE IS ", AS_BYTE steps, " STEPS AWAY"
        lda     hole_count
        cmp     spades
        bcs     over
        rts

found:  print   ROW STATUS_ROW, "YOU HAVE FOUND THE TREASURE!"
over:   prompt  END
        print   ROW KEYS_ROW, "GAME OVER. PRESS SPACE"
        jsr     WaitForSpace
        jmp     Start
.endproc

; Out:      A = how far apart A and Y are
.proc Difference
        sty     scratch
        sec
        sbc     scratch
        bcs     :+
        eor     #$FF
        adc     #1
:       rts
.endproc
