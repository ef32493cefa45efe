; NEW: choosing a scenario and its players, and setting it up (manual 1.3, 8; R17, R83).

.include "screens/screens.inc"
.include "turn/turn.inc"

.import scenario_names, scenario_stories, scenario_low, scenario_high, scenario_sides
.importzp ticks

FIRST_ROW       = 2
VALUE_COLUMN    = 20
STORY_ROW       = 13
UNIT_COLUMNS    = 7             ; unit_type to unit_ready

.enum
        OPTION_SCENARIO
        OPTION_AXIS
        OPTION_ALLIES
        OPTION_SOVIETS
        OPTION_DEFENCE
        OPTION_PACE
        OPTION_DRIVES
        OPTION_COUNT
.endenum

.segment "SETUP"

choices:        .byte 0, 0, 1, 1, ASK_ME, 0, 0
choice_limit:   .byte SCENARIO_COUNT, 2, 2, 2, STANDING_ORDER_COUNT, 6, 2
first_value:    .byte 0, 0, 0, 0, 2, 5, 11
option_keys:    .byte "CAWSFPD"
chosen_option:  .byte OPTION_SCENARIO

option_names:   NAME "S(C)ENARIO"
                NAME "(A)XIS"
                NAME "(W)ESTERN ALLIES"
                NAME "(S)OVIETS"
                NAME "DE(F)ENSIVE MOVES"
                NAME "COMPUTER'S (P)ACE"
                NAME "DISK (D)RIVES"
value_names:    NAME "A PERSON"
                NAME "THE COMPUTER"
                NAME "ASK ME EACH TIME"
                NAME "BY MY STAFF"
                NAME "NONE"
                NAME "NO PAUSES"
                NAME "VERY BRISK"
                NAME "BRISK"
                NAME "STEADY"
                NAME "SLOW"
                NAME "VERY SLOW"
                NAME "1"
                NAME "2"

; Out:      a new game in the state block, unless ESC was pressed
; Clobbers: everything
.proc NewGame
        lda     pace
        sta     choices+OPTION_PACE
        ldx     drive_count
        dex
        stx     choices+OPTION_DRIVES
        title   "THE BIG THREE: NEW GAME"
draw:   jsr     ShowOptions
        prompt  NEW_GAME
        lda     #WANT_MENU
        jsr     GetInput
        beq     done
        ldx     #OPTION_COUNT - 1
:       cmp     option_keys,x
        beq     change
        dex
        bpl     :-
        ldx     chosen_option
        dispatch
        ON_KEY  KEY_FIRST, SetUp
        ON_KEY  KEY_SECOND, SetUp
        ON_KEY  '6', change
        ON_KEY  '4', change_back
        ON_KEY  '8', steer
        ON_KEY  '2', steer
        ON_KEY  'G', number
        END_KEYS
        jmp     draw
done:   rts

steer:  stx     bar_choice
        ldy     #OPTION_COUNT
        sty     bar_length
        jsr     SteerBar
        sty     chosen_option
        jmp     draw
change: lda     #'6'
change_back:
        stx     chosen_option
        ldy     choices,x
        sty     bar_choice
        ldy     choice_limit,x
        sty     bar_length
        jsr     SteerBar
        tya
        sta     choices,x
        jmp     draw
number: jsr     AskGameNumber
        jmp     draw
.endproc

.proc ShowOptions
        ldx     #0
each:   txa
        clc
        adc     #FIRST_ROW
        jsr     ClearRow
        txa
        print_name option_names
        print   COLUMN VALUE_COLUMN
        cpx     chosen_option
        bne     :+
        print   INVERSE
:       jsr     PrintValue
        inx
        cpx     #OPTION_COUNT
        bcc     each

        print   ROW FIRST_ROW + OPTION_COUNT, "(G)AME NUMBER", COLUMN VALUE_COLUMN
        lda     typed_number
        ora     typed_number+1
        bne     :+
        print   "BY CHANCE"
        jmp     story
:       print   AS_WORD typed_number

story:  lda     choices+OPTION_SCENARIO
        ldy     #STORY_LINES
        jsr     Multiply
        ldx     #STORY_ROW
line:   pha
        txa
        jsr     ClearRow
        pla
        pha
        print_name scenario_stories
        pla
        clc
        adc     #1
        inx
        cpx     #STORY_ROW + STORY_LINES
        bcc     line
        print   ROW KEYS_ROW, "8 2 4 6 CHANGE", COLUMN 20, INVERSE, "PRESS SPACE TO BEGIN", NORMAL
        rts
.endproc

; Of option X. Keeps X.
.proc PrintValue
        txa
        bne     :+
        ldy     choices+OPTION_SCENARIO
        iny
        tya
        jsr     PrintByte
        print   " "
        lda     choices+OPTION_SCENARIO
        print_name scenario_names
        rts
:       cpx     #OPTION_DEFENCE
        bcs     named
        ldy     choices+OPTION_SCENARIO
        lda     scenario_sides,y
        and     direction_bits-OPTION_AXIS,x
        bne     named
        print   "NOT IN THIS ONE"
        rts
named:  lda     first_value,x
        clc
        adc     choices,x
        print_name value_names
        rts
.endproc

; A scenario is the state block from scenario_start to the units, and then unit_count bytes
; of each of their first arrays.
.proc SetUp
        lda     #0
        sta     is_begun
        ldx     #>(state_end - state_start + $FF)
        ldy     #>state_start
        sty     next+1
        sta     next
        tay
clear:  sta     (next),y
        iny
        bne     clear
        inc     next+1
        dex
        bne     clear

        ldx     choices+OPTION_SCENARIO
        stx     scenario
        lda     scenario_low,x
        ldy     scenario_high,x
        stay    area
        set16   next, scenario_start
        ldy     #0
fixed:  lda     (area),y
        sta     (next),y
        inc16   area
        inc16   next
        is16    next, unit_type
        bne     fixed
        ldx     #UNIT_COLUMNS
column: ldy     #0
:       lda     (area),y
        sta     (next),y
        iny
        cpy     unit_count
        bcc     :-
        tya
        adda16  area
        lda     #MAX_UNITS
        adda16  next
        dex
        bne     column

        ldx     #SIDE_COUNT - 1
seat:   lda     choices+OPTION_DEFENCE
        sta     air_orders,x
        sta     navy_orders,x
        lda     deployments,x
        beq     :+
        stx     mover
        lda     choices+OPTION_AXIS,x
        bne     :+
        lda     #$80
        sta     is_human,x
:       dex
        bpl     seat
        stx     last_person
        lda     choices+OPTION_PACE
        sta     pace
        ldx     choices+OPTION_DRIVES
        inx
        stx     drive_count

        lda     typed_number
        ora     typed_number+1
        beq     chance
        ldword  typed_number
        jmp     :+
chance: ldword  ticks           ; how long the player took
        ora     #1              ; there is no game 0
:       stay    game_number
        jsr     SeedRandom
        lda     #$80
        sta     has_game
        lda     #MENU_START
        sta     menu_choice
        rts
.endproc
