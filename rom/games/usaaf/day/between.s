; The screens between phases: whose turn it is, the chances to save, and the way out
; after RESET.

.include "game.inc"
.include "day.inc"

BOTH_HUMAN      = USAAF_HUMAN | LUFTWAFFE_HUMAN

.code

; Give the phase's screens to their seat. With two players, first clear the screen and say
; whose turn comes (manual 3.2). A game loaded at this point comes back to it.
; In:       phase
; Clobbers: A, X, Y
.proc HandOver
        ldx     #0
        stx     status_prompt
        lda     humans
        .assert USAAF_SEAT = 0 && LUFTWAFFE_SEAT = 1, error, "counted in X"
        cmp     #USAAF_HUMAN
        beq     seated
        inx
        cmp     #LUFTWAFFE_HUMAN
        beq     seated
        ldx     #NONE
        cmp     #BOTH_HUMAN
        bne     seated
        ldy     phase
        ldx     phase_seat,y
        bmi     seated
        cpy     #PHASE_ASSIGNMENT       ; its player has just read the briefing
        bne     change
seated: stx     status_seat
        rts

change: title   "CHANGE OF PLAYER"
        print   ROW 9, COLUMN 4, "IT IS THE ", CALL PrintSide, " PLAYER'S TURN."
        txa
        eor     #1
        tax
        print   ROW 11, COLUMN 4, CALL PrintSide, " PLAYER, LOOK AWAY."
        print   ROW KEYS_ROW, "PRESS SPACE WHEN READY"
        .assert PHASE_LUFTWAFFE_BRIEFING = 0, error, "tested as zero"
        tya
        bne     :+
        bit     KEY_STROBE      ; a SPACE left from hurrying the combat must not open it
:       lda     phase_seat,y
        jmp     AwaitHandOver
.endproc

.proc PrintSide
        ldy     #<side_names
        sty     names
        ldy     #>side_names
        sty     names+1
        jmp     PrintName
.endproc

; Manual 1.4; R5. With both sides computer, only if ESC has been pressed.
; Clobbers: A, X, Y
.proc OfferToSave
        lda     humans
        beq     watching
        and     #LUFTWAFFE_HUMAN
        bne     offer
        bit     standing_down
        bmi     done
offer:  lday    save_menu
        jsr     RunMenu
        bcs     offer
done:   rts

watching:
        lda     KEYBOARD        ; any other key is left for the combat phase
        cmp     #KEY_ESCAPE + $80
        beq     take_key
        bit     pause_is_wanted
        bmi     pause
        rts
take_key:
        jsr     GetKey
pause:  lda     #$80
        sta     pause_is_wanted
        lday    pause_menu
        jsr     RunMenu
        bcs     pause
        asl     pause_is_wanted
        jmp     ClearScreen
.endproc

save_menu:
        MENU    SaveHeading
        ITEM    'S', "SAVE THE GAME", SaveGame
        ITEM    'Q', "QUIT THE GAME", Quit
        MENU_GAP
        EXIT_ITEM 'C', "CONTINUE"
        END_MENU

pause_menu:
        MENU    PauseHeading
        ITEM    'L', "LUFTWAFFE BRIEFING", ReadLuftwaffeBriefing
        ITEM    'U', "USAAF BRIEFING", ReadUsaafBriefing
        ITEM    'S', "SAVE THE GAME", SaveGame
        ITEM    'Q', "QUIT THE GAME", Quit
        MENU_GAP
        EXIT_ITEM 'C', "CONTINUE"
        END_MENU

.proc SaveHeading
        prompt  SAVE_OFFER
        title   "A CHANCE TO SAVE"
        fall_into PrintWhatIsNext
.endproc

.proc PrintWhatIsNext
        lda     phase
        cmp     #PHASE_NOON_SAVE
        beq     combat
        print   "NEXT: THE USAAF'S MORNING"
        rts
combat: print   "NEXT: COMBAT"
        lda     humans
        cmp     #BOTH_HUMAN
        bne     :+
        print   ", WHICH BOTH PLAYERS WATCH"
:       rts
.endproc

.proc PauseHeading
        prompt  PAUSE
        title   "GAME PAUSED"
        jmp     PrintWhatIsNext
.endproc

.proc ReadLuftwaffeBriefing
        ldx     #PHASE_LUFTWAFFE_BRIEFING
        jmp     RunPhaseOf
.endproc

.proc ReadUsaafBriefing
        ldx     #PHASE_USAAF_BRIEFING
        jmp     RunPhaseOf
.endproc

.proc Quit
        prompt  QUIT
        print   ROW QUESTION_ROW, "QUIT, AND LOSE WHAT IS NOT SAVED?", ROW KEYS_ROW, "(Y)ES  (N)O"
        jsr     AskYesOrNo
        jcs     NewGame
        rts
.endproc

; After a RESET in the middle of combat or the night. It does not return.
; Clobbers: everything
.proc OfferWayOut
:       lday    way_out_menu
        jsr     RunMenu
        jmp     :-
.endproc

way_out_menu:
        MENU    WayOutHeading
        ITEM    'L', "LOAD A SAVED GAME", ResumeSavedGame
        ITEM    'N', "NEW GAME", NewGame
        END_MENU

.proc WayOutHeading
        prompt  WAY_OUT
        title   "RESET"
        print   "THE DAY WAS CUT OFF AND CANNOT GO ON."
        rts
.endproc

.rodata

side_names:
        NAME    "USAAF"
        NAME    "LUFTWAFFE"

.segment "LOW"

; By phase: whose it is when there are two players.
phase_seat:
        .byte   LUFTWAFFE_SEAT, NONE, USAAF_SEAT, USAAF_SEAT, LUFTWAFFE_SEAT
        .byte   NONE, NONE, NONE, NONE
