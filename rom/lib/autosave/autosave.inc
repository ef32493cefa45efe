; The library `autosave`: saving with no questions.

.ifndef AUTOSAVE_INC
AUTOSAVE_INC = 1

; Saves in the slot named SAVEGAME, or else the first empty one, of this game's save disk in
; drive `drive_count`. It loads the overlay SAVING, prints nothing of its own and clobbers X.
; If it cannot save, it sets C and AY = a STRING that says why.
.global AutoSave

.endif
