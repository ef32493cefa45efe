; The end of the game and its score (manual 3.5, 14).

.include "overnight.inc"
.include "score.inc"

.export ScoreShortGame, ScoreCampaign

.segment "NIGHT_ZP": zeropage

divisor:        .res 2          ; 2 * bombers + fighters lost

.segment "NIGHT"

victory_tops:
.include "victory_table.inc"

; See whether the day just played was the last, and if so score the game (R82).
; In:       the new date, damage_level
; Out:      C set if it is over, with final_score and verdict
; Clobbers: A, X, Y
.proc TestForEnd
        ldx     month
        ldy     day_of_month
        bit     is_campaign
        bmi     campaign
        dey
        bne     goes_on
        jsr     ScoreShortGame
        ldx     scenario
        jmp     ReachVerdict

campaign:
        lda     damage_level
        cmp     #COLLAPSE_DAMAGE
        bcs     collapse
        cpx     #LAST_MONTH
        bcs     score
goes_on:
        clc
        rts

collapse:
        dey
        bne     score
        dex                     ; the day just played closed the month before
score:  jsr     ScoreCampaign
        ldx     #CAMPAIGN_GAME
        fall_into ReachVerdict
.endproc

; Find the level of victory for final_score (manual 14.3, R32).
; In:       X = the scenario of a short game, or CAMPAIGN_GAME
; Out:      verdict; C set
.proc ReachVerdict
        lda     #LUFTWAFFE_DECISIVE
        sta     verdict
        ldy     first_top,x
next:   lda     final_score+1
        bne     above
        lda     victory_tops,y
        cmp     final_score
        bcs     done
above:  inc     verdict
        iny
        lda     verdict
        cmp     #USAAF_DECISIVE
        bne     next
done:   sec
        rts

first_top:
    .repeat ::CAMPAIGN_GAME + 1, game
        .byte   game * TOPS_A_GAME
    .endrepeat
.endproc

;   score = 12 + 4 * months before May 1945 (manual 14.1, R31)
; In:       X = the month in which the game ended
; Out:      final_score
; Clobbers: A, Y, scratch
.proc ScoreCampaign
        .assert POINTS_A_MONTH = 4, error, "multiplied by shifting"
        stx     scratch
        lda     #PAR_MONTH
        sec
        sbc     scratch
        asl     a
        asl     a
        clc
        adc     #PAR_SCORE
        ldy     #0
        stay    final_score     ; never negative, as the game ends by LAST_MONTH
        rts
.endproc

; Score a short game (manual 14.1, 14.2, R83). A month's losses fit 16 bits.
;   score = damage * 2 * Luftwaffe losses / (2 * bombers + USAAF fighters)
; In:       damage_level and the three totals of losses
; Out:      final_score
; Clobbers: A, Y, value
.proc ScoreShortGame
        ldword  bombers_lost
        jsr     LoadValue
        ldword  bombers_lost
        jsr     AddToValue
        ldword  usaaf_fighters_lost
        jsr     AddToValue
        stay    divisor
        ora     divisor+1
        bne     :+
        inc     divisor

:       ldword  luftwaffe_lost
        jsr     LoadValue
        lda     scenario
        cmp     #HALVED_SCENARIO
        beq     :+
        ldword  luftwaffe_lost
        jsr     AddToValue
:       lda     damage_level
        jsr     MultiplyValueByte
        ldword  divisor
        jsr     DivideValue

        lda     value
        cmp     #<MAX_SCORE
        lda     value+1
        sbc     #>MAX_SCORE
        lda     value+2
        sbc     #0
        ldword  value
        bcc     :+
        lday    MAX_SCORE
:       stay    final_score

        ; A ratio below 1 gives a score below the damage level.
        cpy     #0
        bne     done
        cmp     damage_level
        bcs     done
        lda     bombers_lost
        cmp     #<HEAVY_LOSSES
        lda     bombers_lost+1
        sbc     #>HEAVY_LOSSES
        bcs     done
        lda     damage_level
        sta     final_score
done:   rts
.endproc
