; The layout of our disks (docs/programmers/game-disks.md). rom/master.py reads these constants.

.ifndef LAYOUT_INC
LAYOUT_INC = 1

TRACK_COUNT     = 35
SECTOR_COUNT    = 16

; The last sector of every track is a label that says which disk it is on,
; so a check costs no seek. Files fill the other sectors, each starting a new track.

LABEL_SECTOR    = 15
PAGES_A_TRACK   = 15
DRIVER_PAGES    = 5             ; the boot PROM reads this much of the resident program

.struct Label
        signature       .res 4
        kind            .byte
        build           .res 4  ; the same on both sides of one build of the game
        game            .byte   ; GAME_ID
        name            .byte   ; GAME_TITLE as a NAME; 0 on U.S.A.A.F.'s first disks
.endstruct
LABEL_CHECKED   = Label::name   ; bytes
.define LABEL_SIGNATURE "A2K", $1A

.struct File                    ; a row of the game's directory
        track           .byte
        page            .byte   ; where it goes in memory
        length          .byte   ; in pages
        kinds           .byte   ; the sides that it is on, and the bits of directory.inc
.endstruct

.endif
