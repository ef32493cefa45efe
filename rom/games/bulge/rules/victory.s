; The score and the end of the game (R69, R70).

.include "rules.inc"

OPTIONS         = 3

.segment "WORK"
town_points:    .res 1

.segment "PLAY"

; Count the German score as it stands.
; In:       the state
; Out:      A = the score, signed; town_points; flood_cost = the German lines of supply
; Clobbers: X, Y
.proc CountScore
        lda     #GERMAN
        jsr     FloodSupply
        lda     #0
        ldx     #FIRST_HEX
hex:    ldy     flood_cost,x
        iny
        beq     :+
        clc
        adc     hex_points,x
:       next_hex hex
        sta     town_points
        clc
        adc     depot_points
        ldx     #OPTIONS - 1
option: ldy     uses_v2,x
        beq     :+
        clc
        adc     option_adjustment,x
:       dex
        bpl     option
        rts
.endproc

; Find the level of victory for a score.
; In:       A = score
; Out:      X = level
; Clobbers: A
.proc ScoreLevel
        eor     #$80
        ldx     #LEVELS
:       dex
        cmp     level_score,x
        bcc     :-
        rts
.endproc

; The victory check at the end of a day.
; In:       day
; Out:      score, level, has_crossed and the day's record; C set if the game is over
; Clobbers: A, X, Y, the flood
.proc CheckVictory
        jsr     CountScore
        sta     score
        ldx     day
        sta     day_score-1,x
        lda     losses + GERMAN
        sta     day_losses-1,x
        lda     losses + ALLIED
        sta     day_losses+DAYS-1,x
        lda     score
        jsr     ScoreLevel
        stx     level
        ldx     #FIRST_HEX
hex:    lda     hex_terrain,x
        and     #BEYOND_MEUSE
        beq     next
        ldy     flood_cost,x
        iny
        beq     next
        lda     hex_count,x
        beq     next
        stx     has_crossed
        lda     #LEVELS - 1
        sta     level
        sec
        rts
next:   next_hex hex
        lda     day
        cmp     #DAYS
        rts
.endproc
