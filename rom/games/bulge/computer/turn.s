; The order in which the computer plays a turn.

.include "computer.inc"
.include "screens/screens.inc"

.segment "PLAY_BSS"
has_studied:    .res 1          ; 0 until it has looked at the position this turn

.segment "COMPUTER"

; Play the present step of the turn, for the side on turn.
; In:       phase, from PHASE_CARD to PHASE_GROUND; has_studied
; Out:      nothing
; Clobbers: A, X, Y
.proc ComputerPlays
        lda     has_studied
        bne     :+
        inc     has_studied
        jsr     ShowThinking
        jsr     PrepareWeights
        jsr     MeasureThreat
        jsr     MeasureTraffic
        jsr     Appraise
        jsr     MeasurePower
:       lda     phase
        cmp     #PHASE_ROCKETS
        jcc     ChoosePin
        jeq     ChooseRockets
        cmp     #PHASE_AIR
        jeq     ChooseMissions

        jsr     Appraise
        jsr     FightBattles
        lda     side
        bne     march
        jsr     Appraise
        lda     day
        cmp     #DAYS
        lda     fuel_price
        bcc     :+
        lda     #1              ; there is nothing left to save it for
:       jsr     Drive
march:  jsr     MeasureTraffic
        jsr     March
        ldweight attacks_left
        beq     done
        jsr     Appraise
        jmp     FightBattles
done:   rts
.endproc
