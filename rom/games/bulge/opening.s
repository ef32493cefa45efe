; The opening menu.

.include "screens/screens.inc"
.include "opening.inc"

.segment "OPENING"

; Let the player choose a game.
; In:       nothing
; Out:      C set for a saved game; or game_number, the players and the options
; Clobbers: A, X, Y
.proc ChooseGame
        lday    options
        jmp     RunOpeningMenu
.endproc

options:
        OPTIONS DrawTitleBar, DrawNotes
        SAVED_GAME_OPTION '1'
        CHOICE  '2', is_human + GERMAN, 1, "GERMANS: COMPUTER", "GERMANS: HUMAN"
        CHOICE  '3', is_human + ALLIED, 0, "ALLIES: COMPUTER", "ALLIES: HUMAN"
        CHOICE  '4', uses_v2, DEFAULT_V2, "V-2 ROCKETS: OFF", "V-2 ROCKETS: ON"
        CHOICE  '5', uses_jets, DEFAULT_JETS, "JET POWER: OFF", "JET POWER: ON"
        CHOICE  '6', uses_finished, DEFAULT_FINISHED, "FINISHED ALLIES: OFF", "FINISHED ALLIES: ON (STRONGER)"
        CHOICE  '7', pace, 1, "COMPUTER'S MOVES: SLOW", "COMPUTER'S MOVES: STEADY", "COMPUTER'S MOVES: FAST", "COMPUTER'S MOVES: UNSEEN"
        DRIVES_OPTION '8'
        END_OPTIONS

.proc DrawTitleBar
        title   "BATTLE OF THE BULGE"
        rts
.endproc

.proc DrawNotes
        print   "  THE ARDENNES, 16 TO 25 DECEMBER 1944"
        rts
.endproc
