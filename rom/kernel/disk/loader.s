; The overlay loader. An inner overlay runs in the memory above an outer one, and lasts
; until the next outer one is loaded.

.include "disk.inc"

.import directory
.export game_side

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

; In:       A = the trouble
.proc AskToTryAgain
        pha
        jsr     ExplainDiskTrouble
        pla
        cmp     #DISK_BAD_SECTOR
        bne     other_disk
        print   ROW QUESTION_ROW, "PRESS SPACE TO TRY AGAIN"
        jmp     WaitAndClear

other_disk:
        lda     wanted_kinds
        and     #EITHER_SIDE
        cmp     #EITHER_SIDE
        bne     AskForSide
        lda     game_side
        fall_into AskForSide
.endproc

; In:       A = SIDE_ONE or SIDE_TWO
.proc AskForSide
        tay
        print   ROW QUESTION_ROW, "INSERT SIDE "
        dey
        bne     two
        print   "ONE"
        jmp     :+
two:    print   "TWO"
:       print   " AND PRESS SPACE"
        fall_into WaitAndClear
.endproc

.proc WaitAndClear
        jsr     WaitForSpace
        jmp     ClearLowerRows
.endproc

; Beep, and say on STATUS_ROW what a read ran into.
; In:       A = the trouble
.proc ExplainDiskTrouble
        tay
        jsr     ClearLowerRows
        jsr     Beep
        print   ROW STATUS_ROW
        cpy     #DISK_OTHER_KIND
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
