; The last screen: the losses, how the score was reckoned, and who has won (manual 14).
;
; It shares the briefings' overlay, for their chart. The sides are called American and
; German here, so that USAAF or LUFTWAFFE on this screen always names the winner.

.include "../briefing/briefing.inc"
.include "score.inc"

RECKONING_ROW   = 7
BANDS_ROW       = 14
SCORE_ROW       = 19
VERDICT_ROW     = 21

.segment "BRIEFING_ZP": zeropage

figure:         .res 2          ; a number on its way to the screen
divisor:        .res 2          ; of the loss ratio
ratio:          .res 2          ; its whole part

.segment "BRIEFING"

verdict_tops:
.include "victory_table.inc"

verdict_names:
        NAME    "LUFTWAFFE DECISIVE"
        NAME    "LUFTWAFFE MARGINAL"
        NAME    "USAAF MARGINAL"
        NAME    "USAAF DECISIVE"

; Returns when the player asks for a new game.
; Clobbers: A, X, Y
.proc ShowVerdict
        lda     #0
        sta     viewer
draw:   jsr     PrintVerdict
ask:    jsr     GetKey
        cmp     #'N'
        beq     done
        cmp     #'G'
        bne     ask
        jsr     ShowChart
        jmp     draw

done:   rts
.endproc

.proc PrintVerdict
        prompt  VERDICT
        title   "THE END OF THE GAME"
        jsr     PrintLosses
        print   ROW RECKONING_ROW, "DAMAGE AFTER ", AS_WORD days_played, " DAYS"
        print   COLUMN 28, {AS_BYTE damage_level, 4}
        bit     is_campaign
        bmi     campaign
        jsr     ExplainShortGame
        lda     scenario
        bpl     :+              ; always
campaign:
        jsr     ExplainCampaign
        lda     #CAMPAIGN_GAME
:       jsr     PrintBands

        lday    verdict_names
        stay    names
        print   ROW VERDICT_ROW, COLUMN 6
        print   INVERSE, " ", {AS PrintName, verdict}, " VICTORY ", NORMAL
        print   ROW KEYS_ROW, "(G)RAPH OF THE WAR  (N)EW GAME"
        ; Whoever waits for these words finds the screen complete.
        print   ROW SCORE_ROW, COLUMN 19, AS_WORD final_score, COLUMN 7, "FINAL SCORE"
        rts
.endproc

.proc PrintLosses
        print   COLUMN 28, "LOST SORTIES"
        print   NEWLINE, "AMERICAN BOMBERS", COLUMN 25
        print   {AS_TRIPLE bombers_lost, 7}, " ", {AS_TRIPLE bomber_sorties, 7}
        print   ROW 4, "AMERICAN FIGHTERS", COLUMN 25
        print   {AS_TRIPLE usaaf_fighters_lost, 7}, " ", {AS_TRIPLE usaaf_fighter_sorties, 7}
        print   ROW 5, "GERMAN FIGHTERS", COLUMN 25
        print   {AS_TRIPLE luftwaffe_lost, 7}, " ", {AS_TRIPLE luftwaffe_sorties, 7}
        rts
.endproc

; Follow the loss ratio through manual 14.2.
.proc ExplainShortGame
        ldword  bombers_lost
        jsr     LoadValue
        lda     #2
        jsr     MultiplyValueByte
        ldword  usaaf_fighters_lost
        jsr     AddToValue
        stay    divisor
        ora     divisor+1
        bne     :+
        inc     divisor         ; R83
:       print   NEWLINE, "2 X BOMBERS + US FIGHTERS", COLUMN 27, {AS_WORD divisor, 5}
        print   NEWLINE, "LOSS RATIO: 2 X ", AS_WORD luftwaffe_lost, " / ", AS_WORD divisor
        lda     #2
        jsr     PrintRatio
        lda     scenario
        cmp     #HALVED_SCENARIO
        bne     :+
        print   NEWLINE, "HALVED IN PHASE III"
        lda     #1
        jsr     PrintRatio

:       lda     ratio
        ora     ratio+1
        bne     done
        lda     bombers_lost
        cmp     #<HEAVY_LOSSES
        lda     bombers_lost+1
        sbc     #>HEAVY_LOSSES
        bcs     done
        print   NEWLINE, "UNDER 1000 BOMBERS LOST, SO", COLUMN 31, "1.000"
done:   print   NEWLINE, "THE SCORE IS DAMAGE X LOSS RATIO"
        rts
.endproc

; Print A * Luftwaffe losses / divisor, to three places.
; Out:      ratio
.proc PrintRatio
        pha
        ldword  luftwaffe_lost
        jsr     LoadValue
        pla
        jsr     MultiplyValueByte
        ldword  divisor
        jsr     DivideValue
        stay    ratio
        ldword  remainder
        stay    figure
        print   COLUMN 28, {AS_WORD ratio, 4}, "."

        ldx     #3
place:  ldword  figure
        jsr     LoadValue
        lda     #10
        jsr     MultiplyValueByte
        ldword  divisor
        jsr     DivideValue
        pha
        ldword  remainder
        stay    figure
        pla
        jsr     PrintByte
        dex
        bne     place
        rts
.endproc

; The months are read back from the score, which the night has reckoned (R31).
.proc ExplainCampaign
        lda     damage_level
        cmp     #COLLAPSE_DAMAGE
        bcs     collapse
        print   NEWLINE, "GERMAN INDUSTRY HAS HELD OUT"
        jmp     months
collapse:
        print   NEWLINE, "GERMAN INDUSTRY HAS COLLAPSED"
months: lda     final_score
        sec
        sbc     #PAR_SCORE
        bcc     late
        jsr     PointsToMonths
        print   NEWLINE, "MONTHS BEFORE MAY 1945", COLUMN 28, {AS_BYTE figure, 4}
        print   NEWLINE, "THE SCORE IS 12 + 4 X MONTHS"
        rts

late:   eor     #$FF
        adc     #1              ; C is clear
        jsr     PointsToMonths
        print   NEWLINE, "MONTHS AFTER MAY 1945", COLUMN 28, {AS_BYTE figure, 4}
        print   NEWLINE, "THE SCORE IS 12 - 4 X MONTHS"
        rts
.endproc

; Out:      figure = A / POINTS_A_MONTH
.proc PointsToMonths
        .assert POINTS_A_MONTH = 4, error, "divided by shifting"
        lsr     a
        lsr     a
        sta     figure
        rts
.endproc

; Print the scores that each side needed (manual 14.3).
; In:       A = the scenario of a short game, or CAMPAIGN_GAME
.proc PrintBands
        ldy     #TOPS_A_GAME
        jsr     Multiply
        tay
        print   ROW BANDS_ROW, "WHO WINS", COLUMN 20, "NARROWLY  OUTRIGHT"
        print   NEWLINE, "GERMANS, AT", COLUMN 20
        jsr     PrintNextBand
        ldx     verdict_tops-1,y
        print   COLUMN 30, "UP TO ", CALL PrintByte
        print   NEWLINE, "AMERICANS, AT", COLUMN 20
        jsr     PrintNextBand
        inx
        print   COLUMN 30, CALL PrintByte, " UP"
        rts
.endproc

; In:       Y = a place in verdict_tops
; Out:      Y = the next, whose band this prints; X = its top
.proc PrintNextBand
        ldx     verdict_tops,y
        inx
        print   CALL PrintByte, " TO "
        iny
        ldx     verdict_tops,y
        txa
        jmp     PrintByte
.endproc
