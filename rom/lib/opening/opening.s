; Draws and runs the opening menu that OPTIONS lays out.

.include "opening.inc"

OPTION_COLUMN   = 2
BEGIN_COLUMN    = 19
MOST_SPACED     = 8             ; options that fit on every other row, above the game's number
FIRST_OPTION    = 4             ; bytes into the OPTIONS, after its two routines

.segment "OPENING_ZP": zeropage
options:        .res 2          ; the game's table
option:         .res 2          ; the one in hand
variable:       .res 2          ; its address
option_count:   .res 1          ; in the game's table
last_key:       .res 1          ; of the last option
number_row:     .res 1          ; where the game's number stands
ticks:          .res 2          ; counts while the menu waits
typed_number:   .res 2          ; 0 if none
wants_saved_game: .res 1        ; 0 or 1

.segment "OPENING"

; Let the player set the conditions of play.
; In:       AY = the OPTIONS
; Out:      each option's variable; `game_number`; C set if a saved game is wanted
; Clobbers: A, X, Y
.proc RunOpeningMenu
        stay    options
        jsr     SetDefaults
        set_seat #NONE
        ldy     #0
        jsr     CallGame
draw:   jsr     DrawOptions
next:   jsr     CountUntilKey
        dispatch
        ON_KEY  KEY_SPACE, Begin
        ON_KEY  'G', ask_number
        END_KEYS
        jsr     StepOption
        bcc     next
        bcs     draw            ; always

ask_number:
        jsr     AskGameNumber
        jmp     draw
.endproc

.proc SetDefaults
        lda     #0
        sta     option_count
        sta     wants_saved_game
        sta     ticks
        sta     ticks+1
        sta     typed_number
        sta     typed_number+1
        jsr     FirstOption
next:   sta     last_key
        inc     option_count
        ldy     #Option::default
        lda     (option),y
        sta     (variable,x)
        jsr     NextOption
        bne     next
        rts
.endproc

; In:       A = a key
; Out:      C set if it is an option's, which has gone on to its next setting
.proc StepOption
        sta     scratch
        jsr     FirstOption
next:   cmp     scratch
        beq     found
        jsr     NextOption
        bne     next
        clc
        rts

found:  lda     (variable,x)
        ldy     #Option::last
        cmp     (option),y
        bcs     wrap
        adc     #1
        bcc     store           ; always
wrap:   ldy     #Option::first
        lda     (option),y
store:  sta     (variable,x)
        sec
        rts
.endproc

; Out:      as NextOption
.proc FirstOption
        ldword  options
        stay    option
        lda     #FIRST_OPTION
        bne     SkipBytes       ; always
.endproc

; Out:      `option` and `variable`; A = its key, with Z set after the last; X = 0
.proc NextOption
        ldy     #Option::size
        lda     (option),y
        fall_into SkipBytes
.endproc

.proc SkipBytes
        adda16  option
        ldy     #Option::variable
        lda     (option),y
        sta     variable
        iny
        lda     (option),y
        sta     variable+1
        ldx     #0
        lda     (option,x)
        rts
.endproc

; Call the routine, if any, whose address is Y bytes into the OPTIONS.
.proc CallGame
        lda     (options),y
        sta     routine+1
        iny
        lda     (options),y
        beq     done
        sta     routine+2
routine:
        jmp     a:0
done:   rts
.endproc

; Unless a number is typed, how long the player takes chooses the game.
; Out:      A = the key
.proc CountUntilKey
        want    MENU
:       inc16   ticks
        bit     KEYBOARD
        bpl     :-
        jmp     GetKey
.endproc

; The notes may correct a variable, so the options are drawn after them as well.
.proc DrawOptions
        prompt  OPENING_MENU
        jsr     DrawRows
        print   NEWLINE, NEWLINE
        ldy     #2
        jsr     CallGame
        jsr     DrawRows

        print   ROW KEYS_ROW
        jsr     FirstOption
        tax
        clc
        adc     option_count
        sbc     last_key        ; and 1, so 0 if the keys are a run
        bne     scattered
        print   CALL PrintCharacter, "-", {AS PrintCharacter, last_key}
        jmp     :+
scattered:
        print   "KEYS"
:       print   " CHANGE", COLUMN BEGIN_COLUMN, INVERSE, "PRESS SPACE TO BEGIN", NORMAL
        rts
.endproc

.proc DrawRows
        lda     #HEADING_ROW
        sta     number_row
        jsr     FirstOption
next:   jsr     DrawOption
        lda     option_count
        cmp     #MOST_SPACED + 1
        bcs     :+
        inc     number_row
:       inc     number_row
        jsr     NextOption
        bne     next

        jsr     BeginNumberRow
        lda     typed_number
        ora     typed_number+1
        bne     typed
        print   "BY CHANCE"
        rts
typed:  print   AS_WORD typed_number
        rts
.endproc

; In:       `option`, whose key is in A; `number_row` = its row
.proc DrawOption
        tax
        lda     number_row
        jsr     ClearRow
        print   COLUMN OPTION_COLUMN, "(", CALL PrintCharacter, ") "
        ldword  option
        stay    names
        lda     #.sizeof(Option)
        adda16  names
        ldx     #0
        ldy     #Option::is_level
        lda     (option),y
        bmi     level
        ldy     #Option::first
        lda     (variable,x)
        sec
        sbc     (option),y
        jmp     PrintName

level:  txa
        jsr     PrintName
        lda     (variable,x)
        jmp     PrintByte
.endproc

.proc BeginNumberRow
        lda     number_row
        jsr     ClearRow
        print   COLUMN OPTION_COLUMN, "(G) GAME NUMBER "
        rts
.endproc

; RETURN alone leaves the number to chance again.
.proc AskGameNumber
        prompt  GAME_NUMBER
        print   ROW KEYS_ROW, "1-65535,RETURN  ESC BACK"
again:  jsr     BeginNumberRow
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
        lda     #0
        sta     status_prompt
        lda     wants_saved_game
        lsr
        rts
.endproc
