; The introductory screen: the main menu and the input menu (manual 1.3; R86, R88, R89).

.include "screens/screens.inc"
.include "joystick.inc"
.include "turn/turn.inc"

.import active_device

KEY_SOUND       = 'S' - $40     ; CTRL-S, for F1
KEY_AUTOSAVE    = 'A' - $40     ; CTRL-A, for F2

.segment "OPENING"

main_choices:   NAME " NEW "
                NAME " LOAD "
                NAME " SAVE "
                NAME "START"
                NAME " INPUT "
                NAME " QUIT "
input_choices:  NAME " ACTIVE "
                NAME " PLAYER "
                NAME " DEVICE "
                NAME " EXIT "
device_names:   NAME "KEYBOARD"
                NAME "JOYSTICK"
                NAME "COMPUTER"

shown_player:   .byte AXIS

; Run the menu until a choice needs another overlay.
; Out:      menu_choice
; Clobbers: everything
.proc MainMenu
        set_seat #NONE
        jsr     ClearLowerRows
        jsr     ShowPicture
draw:   print   ROW MESSAGE_ROW, "CTRL-S SOUND "
        lda     is_silent
        eor     #$80
        jsr     PrintOnOrOff
        print   COLUMN 21, "CTRL-A AUTOSAVE ", {AS PrintOnOrOff, autosaves}
ask:    lda     menu_choice
        sta     bar_choice
        print   ROW STATUS_ROW
        show_bar main_choices, MENU_RESUME
        print   ROW QUESTION_ROW, CALL PrintDevices, ROW KEYS_ROW, "4 6 CHOOSE", COLUMN 20
        lda     menu_choice
        beq     :+
        cmp     #MENU_START
        beq     :+
        print   "PRESS SPACE TO PICK"
        jmp     wait
:       print   "PRESS SPACE TO BEGIN"
wait:   prompt  OPENING_MENU
        lda     #WANT_MENU
        jsr     GetInput
        jsr     SteerBar
        ldy     bar_choice
        sty     menu_choice
        dispatch
        ON_KEY  KEY_FIRST, pick
        ON_KEY  KEY_SECOND, pick
        ON_KEY  KEY_SOUND, sound
        ON_KEY  KEY_AUTOSAVE, autosave
        ON_KEY  'G', number
        ON_KEY  'R', resume
        END_KEYS
again:  jmp     draw

sound:  lda     is_silent
        eor     #$80
        sta     is_silent
        jmp     draw
autosave:
        lda     autosaves
        eor     #$80
        sta     autosaves
        jmp     draw
number: jsr     AskGameNumber
        jmp     draw
resume: jsr     MayDiscard
        bcc     again
        lda     #MENU_RESUME
        sta     menu_choice
        rts

pick:   lda     menu_choice
        cmp     #MENU_SAVE
        bcc     replace
        cmp     #MENU_INPUT
        beq     input
        bcs     quit
        bit     has_game
        bmi     done
        complain "THERE IS NO GAME: CHOOSE NEW OR LOAD"
        jmp     ask
input:  jsr     InputMenu
        jmp     draw
replace:
        jsr     MayDiscard
        bcc     again
done:   rts

quit:   jsr     AskToDiscard
        bcc     again
        lda     #0
        sta     has_game
        sta     is_begun
        sta     menu_choice
        jmp     again
.endproc

; Out: C set if there is no game in memory, or the player gives it up
.proc MayDiscard
        sec
        bit     has_game
        bmi     AskToDiscard
        rts
.endproc

.proc AskToDiscard
        print   ROW MESSAGE_ROW, "GIVE UP ANY GAME THAT IS IN MEMORY?"
        prompt  DISCARD_GAME
        jmp     AskYesNo
.endproc

.proc PrintOnOrOff
        asl
        bcc     :+
        print   "ON"
        rts
:       print   "OFF"
        rts
.endproc

.proc PrintDevices
        print   "KEYBOARD"
        bit     has_joystick
        bpl     :+
        print   " AND JOYSTICK"
:       print   COLUMN 25, {AS PrintDevice, active_device}, " ACTIVE"
        rts
.endproc

; In: A = $80 for the joystick, or 0
.proc PrintDevice
        asl
        rol
named:  print_name device_names
        rts
.endproc

; A player's device may also be the computer, so this changes the seats of a loaded game (R83).
.proc InputMenu
        lda     #0
        sta     bar_choice
draw:   print   ROW STATUS_ROW
        show_bar input_choices, 4
        ldx     shown_player
        print   ROW QUESTION_ROW, CALL PrintDevices, ROW MESSAGE_ROW, CALL PrintSide, " PLAYER: "
        bit     has_game
        bpl     person
        lda     is_human,x
        bmi     person
        lda     #2
        jsr     PrintDevice::named
        jmp     ask
person: lda     uses_joystick,x
        jsr     PrintDevice
ask:    print   ROW KEYS_ROW, "4 6 CHOOSE, SPACE CHANGES, ESC BACK"
        prompt  INPUT_MENU
        lda     #WANT_MENU
        jsr     GetInput
        beq     done
        jsr     SteerBar
        bcs     draw
        cmp     #KEY_FIRST
        beq     :+
        cmp     #KEY_SECOND
        bne     ask
:       ldy     bar_choice
        beq     active
        dey
        beq     player
        dey
        beq     device
done:   rts

active: lda     has_joystick
        and     #$80
        eor     active_device
        sta     active_device
        jmp     draw
player: inx
        cpx     #SIDE_COUNT
        bcc     :+
        ldx     #AXIS
:       stx     shown_player
        jmp     draw
device: jsr     NextDevice
        jmp     draw
.endproc

; Player X goes from the keyboard to the joystick to the computer, as far as there are such.
.proc NextDevice
        bit     has_game
        bpl     :+
        lda     is_human,x
        bpl     seat
:       lda     has_joystick
        and     #$80
        eor     uses_joystick,x
        sta     uses_joystick,x
        bmi     done
        bit     has_game
        bpl     done
seat:   lda     deployments,x
        beq     done
        lda     is_human,x
        eor     #$80
        sta     is_human,x
done:   rts
.endproc

.code

; Ask for the next game's number. RETURN alone leaves it to chance. Both menus use this.
; Clobbers: A, Y
.proc AskGameNumber
        print   ROW KEYS_ROW, "GAME NUMBER (1-65535, RETURN)? "
        prompt  GAME_NUMBER
        jsr     AskNumber
        bcs     done
        ldword  entry
        stay    typed_number
done:   rts
.endproc
