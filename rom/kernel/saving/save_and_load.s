; Saving a game and resuming one.

.include "saving.inc"

.export RunSaving, RunLoading

PLAYING_SIDE    = GAME_SIDES    ; the last side is the one that a game goes on from

.segment "SAVING"

; The screens of SaveGame.
; Out:      C set if the player backed out
; Clobbers: A, X, Y
.proc RunSaving
        lda     #$80
        jsr     BeginSaving
        jsr     AskForSaveDisk
        jcs     Leave
open:   jsr     StartSaveDrive
        jsr     OpenSaveDisk
        jcs     trouble
        jsr     CheckProtection
        jcs     trouble
        jsr     StopDrive

choose: jsr     ShowSlots
        prompt  SAVE_WHICH
        print   ROW QUESTION_ROW, "SAVE AS WHICH GAME (1-6)? "
        jsr     PickSlot
        bcs     BackOut
        beq     name
        prompt  REPLACE_SAVE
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
        fall_into BackOut
.endproc

.proc BackOut
        lda     #0
        jsr     FinishWithSide
        sec
        fall_into Leave
.endproc

; Keeps C.
.proc Leave
        lda     #0
        sta     status_prompt
        rts
.endproc

.proc Saved
        jsr     StopDrive
        jsr     ShowSlots
        print   ROW STATUS_ROW, "SAVED AS GAME ", CALL PrintChosenSlot
        prompt  SAVED
        bit     on_hard_disk
        bmi     :+
        lda     drive_count
        cmp     #1
        beq     :+
        print   ROW QUESTION_ROW, "PRESS SPACE TO GO ON"
        jsr     WaitForSpace
:       lda     #PLAYING_SIDE
        jsr     FinishWithSide
        clc
        jmp     Leave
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
; Clobbers: A, X, Y
.proc RunLoading
        lda     #0
        jsr     BeginSaving
        jsr     AskForSaveDisk
        jcs     Leave
open:   jsr     StartSaveDrive
        jsr     OpenSaveDisk
        bcs     trouble
        jsr     StopDrive
list:   jsr     ShowSlots
choose: prompt  RESUME_WHICH
        print   ROW QUESTION_ROW, "RESUME WHICH GAME (1-6)? "
        jsr     PickSlot
        jcs     BackOut
        bne     chosen
        complain "GAME ", CALL PrintChosenSlot, " IS EMPTY"
        jmp     choose

chosen: jsr     CheckTables
        bcs     list
        jsr     ReadChosenSlot
        bcc     Loaded
trouble:
        jsr     ShowTrouble
        jcc     open
        jmp     BackOut
.endproc

.proc Loaded
        jsr     StopDrive
        jsr     UnpackGame
        jsr     ShowSlots
        print   ROW STATUS_ROW, "GAME ", CALL PrintChosenSlot, " IS LOADED"
        lda     #PLAYING_SIDE
        jsr     FinishWithSide
        clc
        jmp     Leave
.endproc

.proc ReadChosenSlot
        ldx     chosen_offset
        lda     save_directory+SaveEntry::version,x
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
