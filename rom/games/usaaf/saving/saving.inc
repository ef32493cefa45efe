; What the files of the overlay SAVING share.

.ifndef SAVING_INC
SAVING_INC = 1

.include "game.inc"
.include "disk/saves.inc"

; The layout of the state block. When that changes after a release, raise this and convert
; the older layout in UnpackGame: see docs/programmers/formats.md.

NAME_LENGTH     = 14

.struct Summary                 ; what the list shows of a saved game
        name            .res ::NAME_LENGTH       ; ASCII, padded with zeros
        game_number     .word
        scenario        .byte
        is_campaign     .byte
        month           .byte
        day_of_month    .byte
        damage_level    .byte
.endstruct
.assert .sizeof(Summary) <= .sizeof(Entry::summary), error, "a summary must fit its entry"

listed_summary  = save_directory + Entry::summary       ; + the slot's offset
new_summary     = new_entry + Entry::summary

.global PackGame, UnpackGame                            ; pack.s
.global ShowSlots, PickSlot, AskName                    ; slot_list.s
.globalzp chosen_slot, chosen_offset
.global BeginSaving, AskForSaveDisk, ShowTrouble        ; prompts.s
.global StartSaveDrive, DrawHeading, FinishWithSide
.globalzp is_saving

.endif
