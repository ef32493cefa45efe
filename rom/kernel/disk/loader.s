; The overlay loader. An inner overlay runs in the memory above an outer one, and lasts
; until the next outer one is loaded.

.include "disk.inc"

.export LoadOverlay, AskForSide, ExplainDiskTrouble
.export outer_overlay, inner_overlay, game_side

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
        ldy     #NONE
        sty     inner_overlay
        cmp     #FIRST_INNER_OVERLAY
        bcs     :+
        sty     outer_overlay
:       txa
        pha

try:    lda     #0
        jsr     StartDrive
        ldy     wanted_overlay
        jsr     ReadFile
        jsr     StopDrive
        bcc     loaded
        jsr     AskToTryAgain
        jmp     try

loaded: pla
        tax
        lda     disk_label+Label::kind
        sta     game_side
        lda     wanted_overlay
        cmp     #FIRST_INNER_OVERLAY
        bcs     inner
        sta     outer_overlay
done:   rts

inner:  sta     inner_overlay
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
