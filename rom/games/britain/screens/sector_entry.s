; Typing a sector: a hex's number, R or B and a digit, or F.

.include "game.inc"

.import ShowCaret
.export AskSectorId

.code

; An entry ends as soon as it is whole, so only hex 1 needs RETURN.
; Out: C set after ESC; or else A = the sector. Clobbers: Y
.proc AskSectorId
first:  jsr     ShowCaret
        jsr     GetKey
        bcs     done
        cmp     #'F'
        bne     :+
        lda     #FRANCE
        beq     whole           ; always
:       ldy     #2
start:  cmp     starts,y
        beq     second
        dey
        bpl     start
        eor     #'0'
        beq     first
        cmp     #10
        bcs     first
whole:  clc
done:   rts

second: jsr     PrintCharacter
again:  jsr     ShowCaret
        jsr     GetKey
        bcs     done
        cmp     #KEY_LEFT
        beq     rub_out
        cpy     #0
        bne     digit
        cmp     #KEY_RETURN
        bne     digit
        lda     #1
        bne     whole           ; always
digit:  sec
        sbc     first_digit,y
        cmp     digit_count,y
        bcs     wrong
        adc     first_sector,y
        bne     whole           ; always
wrong:  jsr     Beep
        jmp     again

rub_out:
        dec     text_column
        jsr     ClearToEndOfRow
        jmp     first

starts:         .byte "1RB"
first_digit:    .byte "011"
digit_count:    .byte FIRST_SITE - 10, RADAR_COUNT, BASE_COUNT
first_sector:   .byte 10, FIRST_SITE, FIRST_BASE
.endproc
