; All that a game supplies to the kernel. A library lists its own hooks.
;
; Besides these names, a game's folder has `game.cfg`, its memory map, and `files.inc`, the
; list of the files on its disk (see directory.inc). tests/rom/kernel/tiny is a whole example.

.ifndef HOOKS_INC
HOOKS_INC = 1

; From the game's Recipe: GAME_ID, GAME_TITLE, GAME_SIDES and SAVE_PAGES.
.include "recipe.inc"

; ---- Resident

; The boot jumps here, with the stack empty and the picture TITLE showing over four blank rows.
.global Start

; Print what stands at the right of every title bar: up to 11 characters, or nothing.
; Clobbers: any register
.global PrintTitleNote

; ---- The state block: everything that a game is, and so everything that a save holds.
; It begins on a page, and is at most SAVE_PAGES long.

.global state_start, state_end
.global random_state            ; 4 bytes within it; SeedRandom sets them
.global game_number             ; 2 bytes within it: 1 to 65535
.global drive_count             ; 1 or 2, within it or not: loading a game leaves it as it is

; ---- Saving. The three routines may be in the segment SAVING, and clobber any register.

; The layout of the state block, from 1. Define it in one file. Raise it when the layout
; changes after a release.
.globalzp SAVE_VERSION

SUMMARY_SIZE    = 6
.global save_summary            ; the kernel's: SUMMARY_SIZE bytes for the next two routines

; Put in `save_summary`, which is all 0, what the list of saved games is to show of this one.
.global FillSummary

; Print `save_summary` in that list: 11 characters at the text cursor, then NEWLINE and
; columns 4 to 39 of that row. The state block may hold another game, or none.
.global PrintSummary

; An older save has just been copied over the state block: bring it up to date. Bytes past
; its end are 0. `save_buffer` still holds it.
; In:       A = its SAVE_VERSION
.global UpgradeSave
.global save_buffer             ; the kernel's

.endif
