; Asking for disks, explaining what is wrong with one, and initializing one (manual 1.4).

.include "saving.inc"

.import game_side

TROUBLE_ROW     = 8
ADVICE_ROW      = 10

.segment "SAVING_ZP" : zeropage

is_saving:      .res 1          ; $80, or 0 when loading
trouble:        .res 1

.segment "SAVING"

; In:       A = `is_saving`
.proc BeginSaving
        sta     is_saving
        jsr     PrepareChecksums
        fall_into DrawHeading
.endproc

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
.proc AskForSaveDisk
        bit     is_saving
        bpl     :+
        print   ROW TROUBLE_ROW, "A SAVE DISK HOLDS SIX GAMES."
        print   ROW ADVICE_ROW, "A BLANK DISK CAN BE MADE INTO ONE."
:       print   ROW QUESTION_ROW, "INSERT SAVE DISK IN DRIVE ", AS_BYTE drive_count
        print   ROW KEYS_ROW, "SPACE GO ON  ESC BACK"
        jsr     WaitForSpace
        bcs     done
        jsr     ShowReading
        clc
done:   rts
.endproc

.proc ShowReading
        jsr     DrawHeading
        print   ROW QUESTION_ROW, "READING..."
        rts
.endproc

.proc StartSaveDrive
        lda     drive_count
        lsr     a
        and     #1
        jmp     StartDrive
.endproc

; Ask for a side of the game disk, unless it is in drive 1 still.
; In:       A = the side, or 0 for the one that was there
.proc FinishWithSide
        tax
        bne     :+
        jsr     DrawHeading
        ldx     game_side
:       cpx     game_side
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

        lda     trouble
        cmp     #DISK_OTHER_KIND
        bne     :+
        print   ROW QUESTION_ROW, "INSERT SAVE DISK IN DRIVE ", AS_BYTE drive_count
:       jsr     MayInitialize
        bcc     :+
        print   ROW QUESTION_ROW, "(I)NITIALIZE IT AS A SAVE DISK"
:       print   ROW KEYS_ROW, "SPACE TRY AGAIN  ESC BACK"

key:    jsr     GetKey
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
done:   rts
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
        print   ROW STATUS_ROW, "THIS ERASES THE DISK IN DRIVE ", AS_BYTE drive_count, "."
        print   ROW QUESTION_ROW, "ARE YOU SURE?", ROW KEYS_ROW, "(Y)ES  (N)O"
        jsr     AskYesOrNo
        lda     trouble
        bcc     failed
        jsr     DrawHeading
        print   ROW QUESTION_ROW, "INITIALIZING..."
        jsr     StartSaveDrive
        jsr     IdentifyDisk    ; it may not be the disk that was read a while ago
        cmp     #SAVE_DISK
        beq     save_disk
        tax
        beq     format
        lda     #DISK_OTHER_KIND
        bne     failed

save_disk:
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
        TROUBLE DISK_PROTECTED, "THE DISK IS WRITE-PROTECTED.", "UNCOVER ITS NOTCH, OR USE ANOTHER."
        TROUBLE SAVE_NO_DISK, "THERE IS NO DISK IN THE DRIVE.", "PUT ONE IN AND CLOSE THE DOOR."
        TROUBLE SAVE_WRITE_FAILED, "THE DISK DID NOT KEEP WHAT WAS WRITTEN.", "IT MAY BE WORN. USE ANOTHER."
        TROUBLE SAVE_NO_DIRECTORY, "THE DISK'S LIST OF GAMES IS DAMAGED.", "NO GAME ON IT CAN BE FOUND."
        TROUBLE SAVE_NEWER_DISK, "A NEWER VERSION MADE THIS SAVE DISK.", "USE THAT VERSION, OR ANOTHER DISK."
        TROUBLE SAVE_DISK_CHANGED, "THE DISK HAS BEEN CHANGED.", "NOTHING WAS WRITTEN."
        TROUBLE SAVE_DAMAGED, "THAT SAVED GAME IS DAMAGED.", "THE OTHERS ON THE DISK MAY BE SOUND."
        TROUBLE SAVE_NEWER_GAME, "A NEWER VERSION SAVED THAT GAME.", "USE THAT VERSION TO RESUME IT."
