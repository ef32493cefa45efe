; The losses to expect. The attack is fought a hundred times, with dice that are not the game's.

.include "screens/screens.inc"

TRIALS          = 100
FORECAST_ROW    = 20
FORECAST_SEED   = 1944

.segment "PLAY_BSS"
kept_dice:      .res 4
totals:
own_total:      .res 2
enemy_total:    .res 2
cleared:        .res 1
TOTALS_SIZE = * - totals
trials_left:    .res 1
can_retreat:    .res 1          ; not 0 if every defender has somewhere to go

.segment "HUMAN"

; Forecast the planned attack. A key that is pressed meanwhile cuts it short.
; In:       target, force
; Out:      nothing
; Clobbers: A, X, Y, the slots
.proc ShowForecast
        print   ROW FORECAST_ROW + 1, ROW FORECAST_ROW
        lda     force_size
        bne     :+
        rts
:       ldx     #TOTALS_SIZE - 1
        lda     #0
:       sta     totals,x
        dex
        bpl     :-
        ldy     target
        ldx     hex_first,y
defender:
        txa
        pha
        tay
        jsr     FindRetreat
        sta     can_retreat
        pla
        tax
        lda     can_retreat
        beq     :+
        next_in_stack defender

:       ldx     #3
:       lda     random_state,x
        sta     kept_dice,x
        dex
        bpl     :-
        lday    FORECAST_SEED
        jsr     SeedRandom
        jsr     RunTrials
        ldx     #3
:       lda     kept_dice,x
        sta     random_state,x
        dex
        bpl     :-
        lda     trials_left
        bne     done

        print   ROW FORECAST_ROW, "EXPECT TO DESTROY "
        ldword  enemy_total
        jsr     PrintMean
        print   " AND TO LOSE "
        ldword  own_total
        jsr     PrintMean
        print   NEWLINE, "CHANCE OF CLEARING THE HEX: ", {AS_BYTE cleared}, "%"
done:   rts
.endproc

.proc RunTrials
        jsr     FillSlots
        lda     #TRIALS
        sta     trials_left
        print   ROW FORECAST_ROW, "WEIGHING THE ODDS"
again:  bit     KEYBOARD
        bmi     done
        print   COLUMN 18, {AS_BYTE trials_left, 3}
        jsr     ResetSlots
        jsr     Fight
        lda     attackers_lost
        adda16  own_total
        lda     defenders_lost
        adda16  enemy_total
        lda     defenders_left
        beq     clear
        lda     can_retreat
        beq     next
        jsr     MustRetreat
        bcc     next
clear:  inc     cleared
next:   dec     trials_left
        bne     again
done:   rts
.endproc

; Print AY / TRIALS, to one decimal place.
.proc PrintMean
        jsr     LoadValue
        lday    TRIALS / 20
        jsr     AddToValue
        lda     #TRIALS / 10
        jsr     DivideValueByte
        lda     #10
        jsr     DivideValueByte
        ldx     remainder
        jsr     PrintByte
        print   ".", CALL PrintByte
        rts
.endproc
