; Saving with no questions.

.include "saving/saving.inc"
.include "autosave.inc"

.code

; Out:      C set and AY = the reason, if the game was not saved
; Clobbers: A, X, Y, the overlays
.proc AutoSave
        lda     #OVERLAY_SAVING
        jsr     LoadOverlay
        jmp     SaveUnasked
.endproc

.segment "SAVING"

.proc SaveUnasked
        jsr     PrepareChecksums
        jsr     StartSaveDrive
        jsr     OpenSaveDisk
        bcs     no_disk
        jsr     FindSlot
        bcs     full
        pha
        jsr     PackGame
        ldx     #AUTO_NAME_SIZE - 1
:       lda     auto_name,x
        sta     new_entry+SaveEntry::name,x
        dex
        bpl     :-
        pla
        jsr     WriteSlot
        jsr     StopDrive
        bcs     failed
        rts

no_disk:
        jsr     StopDrive
        refuse  "THERE IS NO SAVE DISK IN DRIVE ", AS_BYTE drive_count
full:   jsr     StopDrive
        refuse  "THE SAVE DISK IS FULL"
failed: cmp     #DISK_PROTECTED
        bne     :+
        refuse  "THE SAVE DISK IS WRITE-PROTECTED"
:       refuse  "THE SAVE DISK CANNOT BE WRITTEN"
.endproc

; Out:      A = the slot named `auto_name`, or else the first empty one; C set if neither
.proc FindSlot
        slot = scratch
        first_empty = scratch+1

        lda     #NONE
        sta     first_empty
        lda     #SAVE_SLOTS - 1
        sta     slot
next:   lda     slot
        ldy     #SAVE_ENTRY_SIZE
        jsr     Multiply
        tax
        lda     save_directory+SaveEntry::version,x
        bne     used
        lda     slot
        sta     first_empty
        bpl     other           ; always
used:   ldy     #0
letter: lda     save_directory+SaveEntry::name,x
        cmp     auto_name,y
        bne     other
        inx
        iny
        cpy     #AUTO_NAME_SIZE
        bne     letter
        lda     slot
        clc
        rts

other:  dec     slot
        bpl     next
        lda     first_empty
        cmp     #NONE
        rts
.endproc

auto_name:
        .byte   "SAVEGAME", 0
AUTO_NAME_SIZE = * - auto_name
