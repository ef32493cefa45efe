; The opening menu: the conditions of play (manual 3.1).

.include "game.inc"
.include "opening.inc"
.include "day/day.inc"

SUMMARY_ROW     = 17

.segment "OPENING_ZP": zeropage
players:        .res 1          ; a place in `humans_by_choice`

.segment "OPENING"

options:
        OPTIONS DrawTitle, DrawSummary
        SAVED_GAME_OPTION '1'
        DRIVES_OPTION '2'
        CHOICE  '3', players, 0, "SOLITAIRE AS USAAF", "SOLITAIRE AS LUFTWAFFE", "TWO PLAYERS", "BOTH COMPUTER"
        LEVEL   '4', handicap, 3, 5, "HANDICAP LEVEL "
        LEVEL   '5', delay_length, 5, 9, "DELAY LENGTH "
        CHOICE  '6', scenario, 1, "SELECT SCENARIO: PHASE I", "SELECT SCENARIO: PHASE II", "SELECT SCENARIO: PHASE III"
        END_OPTIONS

humans_by_choice:               ; R3
        .byte   USAAF_HUMAN, LUFTWAFFE_HUMAN, USAAF_HUMAN | LUFTWAFFE_HUMAN, 0

; Three rows for each scenario (manual 15).
summaries:
        NAME    "1 AUGUST 1943. SHORT-LEGGED ESCORTS"
        NAME    "LEAVE THE BOMBERS ALONE WITH A VETERAN"
        NAME    "LUFTWAFFE. FOR PRACTISED PLAYERS."
        NAME    "1 FEBRUARY 1944. ESCORTS CAN NOW REACH"
        NAME    "BERLIN, AND THE SKY IS THERE TO BE WON."
        NAME    "THE BEST PLACE TO START."
        NAME    "1 OCTOBER 1944. THE REICH IS SHORT OF"
        NAME    "FUEL AND PILOTS, BUT ITS JETS ARE"
        NAME    "COMING. HARD ON THE LUFTWAFFE."

; Out:      the conditions of play in the state block; C set for SAVED GAME
; Clobbers: A, X, Y
.proc OpeningMenu
        lday    options
        jsr     RunOpeningMenu
        ldx     players
        lda     humans_by_choice,x
        sta     humans
        rts
.endproc

.proc DrawTitle
        lda     #0
        sta     day_of_month    ; no date in the title yet
        title   GAME_TITLE
        rts
.endproc

.proc DrawSummary
        SUMMARY_ROWS = 3

        ldx     #0
next:   txa
        clc
        adc     #SUMMARY_ROW
        jsr     ClearRow
        lday    summaries
        stay    names
        txa
        clc
    .repeat SUMMARY_ROWS
        adc     scenario
    .endrepeat
        ldy     wants_saved_game
        bne     :+
        jsr     PrintName
:       inx
        cpx     #SUMMARY_ROWS
        bcc     next
        rts
.endproc
