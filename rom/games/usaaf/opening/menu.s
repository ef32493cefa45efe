; The opening menu: the conditions of play (manual 3.1).

.include "game.inc"
.include "day/day.inc"

FIRST_OPTION_ROW = 2
NUMBER_ROW      = FIRST_OPTION_ROW + 2 * OPTION_COUNT
SUMMARY_ROW     = NUMBER_ROW + 3

.enum
        OPTION_SAVED
        OPTION_DRIVES
        OPTION_PLAYERS
        OPTION_HANDICAP
        OPTION_DELAY
        OPTION_SCENARIO
        OPTION_COUNT
.endenum

.segment "OPENING_ZP": zeropage
ticks:          .res 2          ; counts while the menu waits
typed_number:   .res 2          ; 0 if none

.segment "OPENING"

; Each option's setting, from 0. They begin as the defaults.
choices:        .byte 0, 0, 0, 2, 4, 1
choice_limit:   .byte 2, 2, 4, 5, 9, 3
first_label:    .byte 0, 2, 4, 8, 9, 10
number_is_shown: .byte 0, 0, 0, $80, $80, 0

labels: NAME    "NEW GAME"
        NAME    "SAVED GAME"
        NAME    "1 DISK DRIVE"
        NAME    "2 DISK DRIVES"
        NAME    "SOLITAIRE AS USAAF"
        NAME    "SOLITAIRE AS LUFTWAFFE"
        NAME    "TWO PLAYERS"
        NAME    "BOTH COMPUTER"
        NAME    "HANDICAP LEVEL "
        NAME    "DELAY LENGTH "
        NAME    "SELECT SCENARIO: PHASE I"
        NAME    "SELECT SCENARIO: PHASE II"
        NAME    "SELECT SCENARIO: PHASE III"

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

; Out: the conditions of play in the state block; C set for SAVED GAME
.proc OpeningMenu
        lda     #0
        sta     day_of_month    ; no date in the title yet
        sta     ticks
        sta     ticks+1
        sta     typed_number
        sta     typed_number+1
        title   "U.S.A.A.F."
draw:   jsr     DrawOptions
next:   jsr     CountUntilKey
        dispatch
        ON_KEY  KEY_SPACE, Begin
        ON_KEY  'G', ask_number
        END_KEYS
        sec
        sbc     #'1'
        cmp     #OPTION_COUNT
        bcs     next
        tax
        inc     choices,x
        lda     choices,x
        cmp     choice_limit,x
        bcc     draw
        lda     #0
        sta     choices,x
        beq     draw            ; always

ask_number:
        jsr     AskGameNumber
        jmp     draw
.endproc

; Unless a number is typed, how long the player takes chooses the game.
; Out: A = the key
.proc CountUntilKey
:       inc16   ticks
        bit     KEYBOARD
        bpl     :-
        jmp     GetKey
.endproc

.proc DrawOptions
        ldx     #0
option: txa
        asl
        adc     #FIRST_OPTION_ROW
        jsr     ClearRow
        print   COLUMN 2, "(", CALL PrintFromOne, ") "
        lday    labels
        stay    names
        lda     first_label,x
        ldy     number_is_shown,x
        bmi     numbered
        clc
        adc     choices,x
        jsr     PrintName
        jmp     :+
numbered:
        jsr     PrintName
        lda     choices,x
        jsr     PrintFromOne
:       inx
        cpx     #OPTION_COUNT
        bcc     option

        print   ROW NUMBER_ROW, COLUMN 2, "(G) GAME NUMBER "
        lda     typed_number
        ora     typed_number+1
        bne     typed
        print   "BY CHANCE"
        jmp     :+
typed:  print   AS_WORD typed_number
:       jsr     DrawSummary
        print   ROW KEYS_ROW, "1-6 CHANGE", COLUMN 19, INVERSE, "PRESS SPACE TO BEGIN", NORMAL
        rts
.endproc

.proc PrintFromOne
        clc
        adc     #1
        jmp     PrintByte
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
        adc     choices+OPTION_SCENARIO
    .endrepeat
        ldy     choices+OPTION_SAVED
        bne     :+
        jsr     PrintName
:       inx
        cpx     #SUMMARY_ROWS
        bcc     next
        rts
.endproc

; RETURN alone leaves the number to chance again.
.proc AskGameNumber
        print   ROW KEYS_ROW, "1-65535,RETURN  ESC BACK"
again:  print   ROW NUMBER_ROW, COLUMN 2, "(G) GAME NUMBER "
        jsr     AskNumber
        bcs     done
        bne     keep
        lda     entry_digits
        beq     keep
        complain "THERE IS NO GAME 0"
        jmp     again
keep:   ldword  entry
        stay    typed_number
done:   rts
.endproc

.proc Begin
        ldx     choices+OPTION_DRIVES
        inx
        stx     drive_count
        ldx     choices+OPTION_PLAYERS
        lda     humans_by_choice,x
        sta     humans
        ldx     choices+OPTION_HANDICAP
        inx
        stx     handicap
        ldx     choices+OPTION_DELAY
        inx
        stx     delay_length
        lda     choices+OPTION_SCENARIO
        sta     scenario

        ldx     #typed_number
        lda     typed_number
        ora     typed_number+1
        bne     :+
        ldx     #ticks
        lda     ticks
        ora     ticks+1
        bne     :+
        inc     ticks           ; there is no game 0
:       lda     0,x
        ldy     1,x
        stay    game_number
        lda     choices+OPTION_SAVED
        lsr
        rts
.endproc
