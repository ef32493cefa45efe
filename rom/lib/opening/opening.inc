; The library `opening`: a game's opening menu, in the segments OPENING and OPENING_ZP.
; It shows the options on every other row, takes the game's number on G, and ends with
; PRESS SPACE TO BEGIN.
;
;       options:
;               OPTIONS DrawHeading, DrawNotes
;               SAVED_GAME_OPTION '1'
;               DRIVES_OPTION '2'
;               CHOICE  '3', reds_are_human, 1, "RED: COMPUTER", "RED: HUMAN"
;               LEVEL   '4', handicap, 3, 5, "HANDICAP LEVEL "
;               END_OPTIONS

.ifndef OPENING_INC
OPENING_INC = 1

.include "kernel.inc"

; AY = the OPTIONS. Sets each one's variable to its default, and then as the player chooses.
; Out: `game_number`; C set if a saved game is wanted. Clobbers X
.global RunOpeningMenu
.globalzp wants_saved_game      ; 0 or 1, as the menu stands

; `heading` begins the screen, with `title`. `notes`, if given, runs after each change, with
; the text cursor at the start of the second row below the last option; it may use the rows
; from there to STATUS_ROW, and may correct a variable. Each may clobber any register.
; Up to 8 options stand on every other row; more stand on every row.
.macro OPTIONS heading, notes
        .addr   heading
    .ifblank notes
        .addr   0
    .else
        .addr   notes
    .endif
.endmacro

.struct Option
        key             .byte
        size            .byte   ; of all this and the labels that follow
        variable        .addr
        first           .byte
        last            .byte
        default         .byte
        is_level        .byte   ; $80: one label, then the number
.endstruct

.macro LABELS label, l2, l3, l4, l5, l6, l7, l8
        .assert .strlen(label) <= MENU_LABEL_WIDTH, error, "label too wide"
        NAME    label
    .ifnblank l2
        LABELS  l2, l3, l4, l5, l6, l7, l8
    .endif
.endmacro

.macro OPTION key, variable, first, last, default, is_level, l1, l2, l3, l4, l5, l6, l7, l8
        .local  start, finish
start:  .byte   key, finish - start
        .addr   variable
        .byte   first, last, default, is_level
        LABELS  l1, l2, l3, l4, l5, l6, l7, l8
finish:
.endmacro

; The key steps a byte through 0, 1, 2 and so on, each with its label: up to 8.
.macro CHOICE key, variable, default, l1, l2, l3, l4, l5, l6, l7, l8
        OPTION  key, variable, 0, .paramcount - 4, default, 0, l1, l2, l3, l4, l5, l6, l7, l8
.endmacro

; The key steps a byte from 1 to `last`, which is shown after the label.
.macro LEVEL key, variable, default, last, label
        OPTION  key, variable, 1, last, default, $80, label
.endmacro

.macro SAVED_GAME_OPTION key
        CHOICE  key, wants_saved_game, 0, "NEW GAME", "SAVED GAME"
.endmacro

; Without this option, the game must set `drive_count` itself.
.macro DRIVES_OPTION key
        OPTION  key, drive_count, 1, 2, 1, 0, "1 DISK DRIVE", "2 DISK DRIVES"
.endmacro

.macro END_OPTIONS
        .byte   0
.endmacro

.endif
