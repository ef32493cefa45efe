; What the screens of the overlay SAVING share. disk/saves.inc has what they stand on.

.ifndef SAVING_INC
SAVING_INC = 1

.include "disk/saves.inc"

TROUBLE_ROW     = 8
ADVICE_ROW      = 10

.global PackGame, UnpackGame                            ; pack.s
.global ShowSlots, PickSlot, AskName, PrintChosenSlot   ; slot_list.s
.globalzp chosen_slot, chosen_offset
.global BeginSaving, AskForSaveDisk, ShowTrouble        ; prompts.s
.global StartSaveDrive, DrawHeading, FinishWithSide
.globalzp is_saving
.global NoteSavedTables, CheckTables                    ; tables.s

.endif
