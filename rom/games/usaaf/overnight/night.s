; The Overnight Activity Phase (manual 4.6): the book-keeping between two days.

.include "overnight.inc"

.import CloseAccounts

.segment "NIGHT_ZP": zeropage

news:
news_cities_fallen:     .res 1  ; how many the Allies took tonight
news_airfields_fallen:  .res 1  ; how many were abandoned
news_moved_to_italy:    .res 1  ; how many groups moved there
news_new_group:         .res 1  ; 1 + the group that arrived, or 0
news_new_gruppe:        .res 1  ; 1 + the gruppe that arrived, or 0
news_new_target:        .res 1  ; 1 + the industry newly allowed, or 0
NEWS_SIZE = * - news

.segment "NIGHT"

; Pass the night (manual 4.6).
; In:       nothing
; Out:      C set if the game is over
; Clobbers: A, X, Y
.proc OvernightPhase
        jsr     ShowNightfall
        jsr     PassNight
        jsr     CloseAccounts
        bcs     over
        jsr     ShowNews
        clc
over:   rts
.endproc

; Do all of the night's work, in the order of R68.
; Out:      C set if the game is over
.proc PassNight
        lda     #0
        ldx     #NEWS_SIZE - 1
:       sta     news,x
        dex
        bpl     :-
        sta     flak_moved_today
        jsr     FileRaidOrders

        jsr     RepairAircraft
        jsr     RepairAirfields
        jsr     BuildIndustry
        jsr     ProduceFlak
        jsr     AdvanceDate
        jsr     AdvanceArmies
        jsr     ReckonDamage
        jsr     LowerCriticalLevels
        jsr     SampleChart
        jsr     TestForEnd
        bcs     over

        jsr     HastenNewTypes
        jsr     ProduceLuftwaffeAircraft
        jsr     DeliverUsaafAircraft
        jsr     BringReinforcements
        jsr     IssueReplacements
        jsr     FindPilots
        jsr     ReplenishFuel
        jsr     TrainAndRest
        jsr     AllowTargets
        jsr     ReviewPoliticalTarget
        jsr     RollWeather
        clc
over:   rts
.endproc
