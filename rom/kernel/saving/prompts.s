; Asking for disks, explaining what is wrong with one, and initializing one.

.include "saving.inc"

.segment "SAVING_ZP" : zeropage

is_saving:      .res 1          ; $80, or 0 when loading
trouble:        .res 1          ; the one that is being shown

.segment "SAVING"

; In:       A = `is_saving`
; Clobbers: A, X, Y
.proc BeginSaving
        sta     is_saving
        jsr     PrepareChecksums
        fall_into DrawHeading
.endproc

; Begin a screen of saving or loading.
; Clobbers: A
.proc DrawHeading
        bit     is_saving
        bpl     loading
        title   "SAVE THE GAME"
        rts

loading:
        title   "RESUME A SAVED GAME"
        rts
.endproc

; Out:      C set if ESC
; Clobbers: A, Y
.proc AskForSaveDisk
        bit     on_hard_disk
        jmi     ready
        bit     is_saving
        bpl     :+
        print   ROW TROUBLE_ROW, "A SAVE DISK HOLDS SIX GAMES."
        print   ROW ADVICE_ROW, "A BLANK DISK CAN BE MADE INTO ONE."
:       print   ROW QUESTION_ROW, "INSERT SAVE DISK IN DRIVE ", AS_BYTE drive_count
        print   ROW KEYS_ROW, "SPACE GO ON  ESC BACK"
        lda     drive_count
        sta     status_drive
        lda     #PROMPT_INSERT_SAVE_DISK
        ldy     #SAVE_DISK
        jsr     AskForDisk
        bcs     done
ready:  jsr     ShowReading
        clc
done:   rts
.endproc

.proc ShowReading
        jsr     DrawHeading
        print   ROW QUESTION_ROW, "READING..."
        rts
.endproc

; Clobbers: A, X, Y
.proc StartSaveDrive
        lda     drive_count
        lsr     a
        and     #1
        jmp     StartDrive
.endproc

; Ask for a side of the game disk, unless it is in drive 1 still.
; In:       A = the side, or 0 for the one that was there
; Clobbers: A, X, Y
.proc FinishWithSide
        tax
        bne     given
        jsr     DrawHeading
        bit     on_hard_disk
        bmi     done
        ldx     game_side
given:  bit     on_hard_disk    ; there it only waits, so that the screen can be read
        bmi     ask
        cpx     game_side
        bne     ask
        lda     drive_count
        cmp     #1
        bne     done
ask:    stx     game_side
        txa
        jmp     AskForSide
done:   rts
.endproc

; Stop the drive and say what is wrong, until the player chooses to try again.
; In:       A = the trouble
; Out:      C set if ESC
; Clobbers: A, X, Y
.proc ShowTrouble
        sta     trouble
        jsr     StopDrive
        jsr     DrawHeading
        jsr     Beep
        lda     trouble
        asl     a
        tax
        print   ROW TROUBLE_ROW, CALL PrintTroubleLine
        inx
        print   ROW ADVICE_ROW, CALL PrintTroubleLine

        prompt  SAVE_DISK_TROUBLE
        lda     trouble
        cmp     #DISK_OTHER_GAME
        bne     :+
        print   ROW TROUBLE_ROW, CALL PrintOwner
:       lda     trouble
        cmp     #DISK_OTHER_KIND
        bne     :+
        lda     #SAVE_DISK
        sta     status_disk
        lda     drive_count
        sta     status_drive
        print   ROW QUESTION_ROW, "INSERT SAVE DISK IN DRIVE ", AS_BYTE drive_count
:       jsr     MayInitialize
        bcc     :+
        print   ROW QUESTION_ROW, "(I)NITIALIZE IT AS A SAVE DISK"
:       print   ROW KEYS_ROW, "SPACE TRY AGAIN  ESC BACK"

key:    lda     #WANT_SPACE
        jsr     GetKeyAs
        bcs     done
        cmp     #KEY_SPACE
        beq     again
        cmp     #'I'
        bne     key
        jsr     MayInitialize
        bcc     key
        jsr     Initialize
        jcs     ShowTrouble
again:  jsr     ShowReading
        clc
done:   lda     #0
        sta     status_disk
        rts
.endproc

; In:       X = which of `troubles`
.proc PrintTroubleLine
        lday    troubles
        stay    names
        txa
        jmp     PrintName
.endproc

; Only a disk with no games that can be found is offered for erasing.
; Out:      C set if so
.proc MayInitialize
        bit     on_hard_disk
        bmi     no
        bit     is_saving
        bpl     no
        lda     trouble
        cmp     #DISK_UNREADABLE
        beq     done
        cmp     #DISK_BAD_SECTOR
        beq     done
        cmp     #DISK_FOREIGN
        beq     done
        cmp     #SAVE_NO_DIRECTORY
        beq     done
no:     clc
done:   rts
.endproc

; Out:      C set and A = the trouble, if the disk is still no use
.proc Initialize
        prompt  ERASE_DISK
        print   ROW STATUS_ROW, "THIS ERASES THE DISK IN DRIVE ", AS_BYTE drive_count, "."
        print   ROW QUESTION_ROW, "ARE YOU SURE?", ROW KEYS_ROW, "(Y)ES  (N)O"
        jsr     AskYesOrNo
        lda     trouble
        bcc     failed
        jsr     DrawHeading
        print   ROW QUESTION_ROW, "INITIALIZING..."
        jsr     StartSaveDrive
        jsr     IdentifyDisk    ; it may not be the disk that was read a while ago
        bcs     failed
        tax
        beq     format
        jsr     OpenSaveDisk
        bcc     changed
        cmp     #SAVE_NEWER_DISK
        beq     failed
format: jmp     FormatSaveDisk

changed:
        lda     #SAVE_DISK_CHANGED
failed: sec
        rts
.endproc

.macro TROUBLE code, what, advice
        .assert code = troubles_listed, error, "troubles must be in order"
        .assert .max(.strlen(what), .strlen(advice)) <= SCREEN_COLUMNS, error, "text too wide"
troubles_listed .set troubles_listed + 1
        NAME    what
        NAME    advice
.endmacro
troubles_listed .set 0

troubles:
        TROUBLE DISK_UNREADABLE, "THE DISK IS UNFORMATTED, OR MISSING.", "IS THE DRIVE'S DOOR CLOSED?"
        TROUBLE DISK_BAD_SECTOR, "THE DISK HAS A BAD SECTOR.", "TAKE IT OUT AND PUT IT BACK IN."
        TROUBLE DISK_FOREIGN, "THAT IS NOT A SAVE DISK.", "IT MAY HOLD SOMEONE'S FILES."
        TROUBLE DISK_OTHER_BUILD, "", ""        ; only a game side has a build
        TROUBLE DISK_OTHER_KIND, "THAT IS THE GAME DISK.", "GAMES ARE SAVED ON A DISK OF THEIR OWN."
        TROUBLE DISK_OTHER_GAME, "", "EACH GAME NEEDS A SAVE DISK OF ITS OWN."
        TROUBLE DISK_PROTECTED, "THE DISK IS WRITE-PROTECTED.", "UNCOVER ITS NOTCH, OR USE ANOTHER."
        TROUBLE SAVE_NO_DISK, "THERE IS NO DISK IN THE DRIVE.", "PUT ONE IN AND CLOSE THE DOOR."
        TROUBLE SAVE_WRITE_FAILED, "THE DISK DID NOT KEEP WHAT WAS WRITTEN.", "IT MAY BE WORN. USE ANOTHER."
        TROUBLE SAVE_NO_DIRECTORY, "THE DISK'S LIST OF GAMES IS DAMAGED.", "NO GAME ON IT CAN BE FOUND."
        TROUBLE SAVE_NEWER_DISK, "A NEWER VERSION MADE THIS SAVE DISK.", "USE THAT VERSION, OR ANOTHER DISK."
        TROUBLE SAVE_DISK_CHANGED, "THE DISK HAS BEEN CHANGED.", "NOTHING WAS WRITTEN."
        TROUBLE SAVE_DAMAGED, "THAT SAVED GAME IS DAMAGED.", "THE OTHERS ON THE DISK MAY BE SOUND."
        TROUBLE SAVE_NEWER_GAME, "A NEWER VERSION SAVED THAT GAME.", "USE THAT VERSION TO RESUME IT."
