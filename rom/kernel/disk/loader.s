; The overlay loader. An inner overlay runs in the memory above an outer one, and lasts
; until the next outer one is loaded.

.include "disk.inc"

.import directory
.export AskForFloppy, AskAndClear

.segment "DRIVER_BSS"

outer_overlay:  .res 1          ; what is in memory, or NONE
inner_overlay:  .res 1
game_side:      .res 1          ; the side last read or asked for
wanted_overlay: .res 1

.code

; Bring an overlay into memory from drive 1, unless it is there. On trouble, explain it on
; the lower rows and try again, for as long as it takes.
; In:       A = the overlay
; Clobbers: A, Y, the open list
.proc LoadOverlay
        cmp     outer_overlay
        beq     done
        cmp     inner_overlay
        beq     done
        sta     wanted_overlay
        txa
        pha
        lda     #NONE
        jsr     NoteOverlay     ; RESET may cut the reading short

try:    lda     #0
        jsr     StartDrive
        jsr     FindFile
        take_file_row directory
        jsr     ReadPages
        jsr     StopDrive
        bcc     loaded
        jsr     AskToTryAgain
        jmp     try

loaded: lda     disk_label+Label::kind
        sta     game_side
        lda     wanted_overlay
        jsr     NoteOverlay
        pla
        tax
done:   rts
.endproc

; Record that overlay A, or NONE, is in the place of `wanted_overlay`.
; Clobbers: A, X, Y
.proc NoteOverlay
        tax
        jsr     FindFile
        lda     directory+File::kinds,y
        .assert IS_OUTER = $80 && IS_INNER = $40, error, "shifted into C and N"
        asl     a
        bcc     :+
        stx     outer_overlay
        ldx     #NONE
:       bpl     done
        stx     inner_overlay
done:   rts
.endproc

; Out:      Y = the offset in the directory of `wanted_overlay`
; Clobbers: A
.proc FindFile
        .assert .sizeof(File) = 4, error, "two shifts"
        lda     wanted_overlay
        asl     a
        asl     a
        tay
        rts
.endproc

; Say what a read ran into, and wait until the player has seen to it.
; In:       A = the trouble
.proc AskToTryAgain
        tay
        jsr     ClearLowerRows
        jsr     Beep
        print   ROW STATUS_ROW
        cpy     #DISK_OTHER_GAME
        bne     :+
        jsr     PrintOwner
        jmp     other_disk
:       cpy     #DISK_OTHER_KIND
        bne     :+
        lda     disk_label+Label::kind
        cmp     #SAVE_DISK
        bne     :+
        iny
:       lda     #<troubles
        sta     names
        lda     #>troubles
        sta     names+1
        tya
        jsr     PrintName
        cpy     #DISK_BAD_SECTOR
        bne     other_disk
        print   ROW QUESTION_ROW, "PRESS SPACE TO TRY AGAIN"
        lda     #PROMPT_GAME_DISK_TROUBLE
        ldy     #0
        beq     AskAndClear     ; always

other_disk:
        lda     wanted_kinds
        and     #EITHER_SIDE
        cmp     #EITHER_SIDE
        bne     :+
        lda     game_side
:       jmp     AskForSide
.endproc

; AskForSide, where the game is on floppies.
; In:       A = SIDE_ONE or SIDE_TWO
; Clobbers: A, Y
.proc AskForFloppy
        tay
    .if ::GAME_SIDES = 1
        print   ROW QUESTION_ROW, "INSERT GAME DISK"
    .else
        print   ROW QUESTION_ROW, "INSERT SIDE "
        cpy     #SIDE_ONE
        bne     two
        print   "ONE"
        jmp     named
two:    print   "TWO"
    .endif
named:  print   " AND PRESS SPACE"
        lda     #1
        sta     status_drive
        lda     #PROMPT_INSERT_GAME_DISK
        fall_into AskAndClear
.endproc

; As AskForDisk, and then clear the lower rows.
; In:       A = the prompt; Y = the kind of disk, or 0
; Clobbers: A, Y
.proc AskAndClear
        jsr     AskForDisk
        jmp     ClearLowerRows
.endproc

; Wait for SPACE under a prompt of the kernel's, then put the game's own back.
; In:       A = the prompt; Y = the kind of disk that is wanted in `status_drive`, or 0
; Out:      C set if ESC
; Clobbers: A, Y
.proc AskForDisk
        sty     status_disk
        tay
        lda     status_prompt
        pha
        sty     status_prompt
        jsr     WaitForSpace
        pla
        sta     status_prompt
        lda     #0
        sta     status_disk
        rts
.endproc

; Say which game the disk last read belongs to.
; Clobbers: A
.proc PrintOwner
        print   "THAT DISK BELONGS TO "
    .if ::GAME_ID <> 0
        lda     disk_label+Label::name
        bne     titled
        print   "U.S.A.A.F."
        rts
    .endif
titled: lda     #<(disk_label + Label::name)
        sta     names
        lda     #>(disk_label + Label::name)
        sta     names+1
        lda     #0
        jmp     PrintName
.endproc

.rodata

troubles:
        NAME    "NO DISK, OR A BLANK ONE"
        NAME    "A SECTOR CANNOT BE READ"
        NAME    "THAT IS NOT A GAME DISK"
        NAME    "THAT IS ANOTHER VERSION"
        NAME    "THE OTHER SIDE IS NEEDED"
        NAME    "THAT IS A SAVE DISK"
