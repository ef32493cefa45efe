; Saving a game and resuming one (manual 1.4, 3.1).

.include "saving.inc"

.segment "SAVING"

; Out:      C set if the player backed out
.proc SaveGame
        lda     #$80
        jsr     BeginSaving
        jsr     AskForSaveDisk
        bcs     done
open:   jsr     StartSaveDrive
        jsr     OpenSaveDisk
        bcs     trouble
        jsr     CheckProtection
        bcs     trouble
        jsr     StopDrive

choose: jsr     ShowSlots
        print   ROW QUESTION_ROW, "SAVE AS WHICH GAME (1-6)? "
        jsr     PickSlot
        bcs     BackOut
        beq     name
        print   ROW QUESTION_ROW, "REPLACE GAME ", CALL PrintChosenSlot, "?", ROW KEYS_ROW, "(Y)ES  (N)O"
        jsr     AskYesOrNo
        bcc     choose
name:   jsr     PackGame
        jsr     AskName
        bcs     choose
        jsr     WriteChosenSlot
        bcc     Saved
trouble:
        jsr     ShowTrouble
        jcc     open
        bcs     BackOut
done:   rts
.endproc

.proc BackOut
        lda     #0
        jsr     FinishWithSide
        sec
        rts
.endproc

.proc Saved
        jsr     StopDrive
        jsr     ShowSlots
        print   ROW STATUS_ROW, "SAVED AS GAME ", CALL PrintChosenSlot
        lda     drive_count
        cmp     #1
        beq     :+
        print   ROW QUESTION_ROW, "PRESS SPACE TO GO ON"
        jsr     WaitForSpace
:       lda     #SIDE_TWO
        jsr     FinishWithSide
        clc
        rts
.endproc

.proc WriteChosenSlot
        jsr     ClearLowerRows
        print   ROW QUESTION_ROW, "SAVING..."
        jsr     StartSaveDrive
        lda     chosen_slot
        jsr     WriteSlot
        bcc     done
        cmp     #DISK_BAD_SECTOR
        bne     :+
        lda     #SAVE_WRITE_FAILED      ; it has games, so must not be offered for erasing
:       sec
done:   rts
.endproc

; The game in memory is untouched until a whole saved one has been read and checked.
; Out:      C set if the player backed out
.proc LoadGame
        lda     #0
        jsr     BeginSaving
        jsr     AskForSaveDisk
        bcs     done
open:   jsr     StartSaveDrive
        jsr     OpenSaveDisk
        bcs     trouble
        jsr     StopDrive
        jsr     ShowSlots
choose: print   ROW QUESTION_ROW, "RESUME WHICH GAME (1-6)? "
        jsr     PickSlot
        jcs     BackOut
        bne     chosen
        complain "GAME ", CALL PrintChosenSlot, " IS EMPTY"
        jmp     choose

chosen: jsr     ReadChosenSlot
        bcc     Loaded
trouble:
        jsr     ShowTrouble
        bcc     open
        jmp     BackOut
done:   rts
.endproc

.proc Loaded
        jsr     StopDrive
        jsr     UnpackGame
        jsr     ShowSlots
        print   ROW STATUS_ROW, "GAME ", CALL PrintChosenSlot, " IS LOADED"
        lda     #SIDE_TWO
        jsr     FinishWithSide
        clc
        rts
.endproc

.proc ReadChosenSlot
        ldx     chosen_offset
        lda     save_directory+Entry::version,x
        cmp     #<(SAVE_VERSION + 1)
        lda     #SAVE_NEWER_GAME
        bcs     done
        jsr     ClearLowerRows
        print   ROW QUESTION_ROW, "LOADING..."
        jsr     StartSaveDrive
        lda     chosen_slot
        jmp     ReadSlot
done:   rts
.endproc

.proc PrintChosenSlot
        ldx     chosen_slot
        inx
        txa
        jmp     PrintByte
.endproc
