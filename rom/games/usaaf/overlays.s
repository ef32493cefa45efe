; The directory of the game disk, worked out by the linker from the sizes of the segments.
; rom/master.py reads it to lay out the two sides.

.include "disk/disk.inc"
.include "overlays.inc"

; Each file starts on the track after the one before it. They lie in the order of the day,
; so that most seeks are short.
.macro FILE name, kinds, track, start, size
        .ident(.concat(name, "_KINDS"))  = kinds
        .ident(.concat(name, "_TRACK"))  = track
        .ident(.concat(name, "_PAGE"))   = >(start)
        .ident(.concat(name, "_LENGTH")) = (size + 255) / 256
        .ident(.concat("AFTER_", name))  = track + (size + TRACK_BYTES - 1) / TRACK_BYTES
.endmacro
TRACK_BYTES = 256 * PAGES_A_TRACK

; A file that is the segment of the same name.
.macro SEGMENT_FILE name, kinds, track
        .segment name           ; so that it exists, even if empty
        .import .ident(.concat("__", name, "_LOAD__")), .ident(.concat("__", name, "_SIZE__"))
        FILE    name, kinds, track, .ident(.concat("__", name, "_LOAD__")), .ident(.concat("__", name, "_SIZE__"))
.endmacro

.import __DRIVER_TIMED_LOAD__, __BSS_LOAD__
AFTER_DRIVER = __DRIVER_TIMED_LOAD__ + 256 * DRIVER_PAGES

        SEGMENT_FILE "SAVING",   EITHER_SIDE, 1

        SEGMENT_FILE "TITLE",    SIDE_ONE, AFTER_SAVING
        FILE         "RESIDENT", SIDE_ONE, AFTER_TITLE, AFTER_DRIVER, __BSS_LOAD__ - AFTER_DRIVER
        SEGMENT_FILE "LOW",      SIDE_ONE, AFTER_RESIDENT
        SEGMENT_FILE "OPENING",  SIDE_ONE, AFTER_LOW
        SEGMENT_FILE "SETUP",    SIDE_ONE, AFTER_OPENING

        SEGMENT_FILE "BRIEFING", SIDE_TWO, AFTER_SAVING
        SEGMENT_FILE "ASSIGN",   SIDE_TWO, AFTER_BRIEFING
        SEGMENT_FILE "DEPLOY",   SIDE_TWO, AFTER_ASSIGN
        SEGMENT_FILE "COMBAT",   SIDE_TWO, AFTER_DEPLOY
        SEGMENT_FILE "DEFENCE",  SIDE_TWO, AFTER_COMBAT
        SEGMENT_FILE "ROOM",     SIDE_TWO, AFTER_DEFENCE
        SEGMENT_FILE "NIGHT",    SIDE_TWO, AFTER_ROOM

.assert AFTER_SETUP <= TRACK_COUNT, lderror, "side one is full"
.assert AFTER_NIGHT <= TRACK_COUNT, lderror, "side two is full"

.macro CELL column, name
        .byte   <.ident(.concat(name, column))
.endmacro

; NAME_FILE tells the mastering which row holds the area NAME.
.macro ROW_NUMBER unused, name
        .exportzp .ident(.concat(name, "_FILE"))
        .ident(.concat(name, "_FILE")) = rows
rows    .set    rows + 1
.endmacro

; The rows are the overlays, as overlays.inc numbers them, and then what the boot reads.
.macro FOR_EACH_FILE action, column
        action  column, "SAVING"
        action  column, "OPENING"
        action  column, "SETUP"
        action  column, "BRIEFING"
        action  column, "ASSIGN"
        action  column, "DEPLOY"
        action  column, "COMBAT"
        action  column, "NIGHT"
        action  column, "DEFENCE"
        action  column, "ROOM"
        action  column, "TITLE"
        action  column, "RESIDENT"
        action  column, "LOW"
.endmacro

.segment "DRIVER"

file_track:     FOR_EACH_FILE CELL, "_TRACK"
file_page:      FOR_EACH_FILE CELL, "_PAGE"
file_length:    FOR_EACH_FILE CELL, "_LENGTH"
file_kinds:     FOR_EACH_FILE CELL, "_KINDS"

rows    .set    0
        FOR_EACH_FILE ROW_NUMBER

FILE_COUNT          = rows
FIRST_INNER_OVERLAY = OVERLAY_DEFENCE
FIRST_BOOT_FILE     = TITLE_FILE

.assert ROOM_FILE = OVERLAY_ROOM, error, "the rows must match overlays.inc"
