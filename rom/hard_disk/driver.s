; The kernel's driver for a hard disk. It lies over the Disk II's, up to the end of
; `drive_jumps` (kernel/disk/pages.s), and is assembled afresh for each game on each disk.
;
; __init__.py defines the names that it borrows from the game, DRIVER_START, TRACK_BLOCKS, and
; where the three disks begin: SIDE_ONE_BLOCK, SIDE_TWO_BLOCK and SAVES_BLOCK.

.include "macros.inc"
.include "text.inc"
.include "disk/kinds.inc"
.include "disk/layout.inc"
.include "card.inc"

; Some cards use more of zero page than their arguments, and the game has its own use for it.
KEPT_FIRST      = $3A
KEPT_COUNT      = $50 - KEPT_FIRST

        .org    DRIVER_START

buffer: .res    512             ; for a block of which only the first page is wanted

; Start the game.
; In:       X = the unit; AY = the card's entry
.assert * = DRIVER_START + DRIVER_INSTALL, error, "the menu comes here"
.proc Install
        stx     unit
        stay    card_entry
        ldx     #KEPT_COUNT - 1
:       sta     KEPT_FIRST,x    ; so that CallCard never reads a byte that nothing wrote
        dex
        bpl     :-
        jmp     LoadProgram
.endproc

unit:           .res 1
command:        .res 1
block:          .res 2          ; the next to read or write
page:           .res 1          ; and where it is in memory
pages_to_move:  .res 1
kept:           .res KEPT_COUNT

; ReadTrack: the label of `disk_track`, and its pages to those in `sector_pages`, which are a run.
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc ReadBlocks
        lda     #READ_BLOCK
        jsr     FindTrack
        lda     #>disk_label
        ldy     #1
        jsr     MovePages
        bcs     done
        ldy     #0
count:  lda     sector_pages,y
        beq     counted
        iny
        cpy     #PAGES_A_TRACK
        bne     count
counted:
        lda     sector_pages
        jmp     MovePages
done:   rts
.endproc

; WriteTrack: `page_count` pages from `first_page` to `disk_track`. The label is left alone.
; Out:      as ReadBlocks
; Clobbers: A, X, Y
.proc WriteBlocks
        lda     #WRITE_BLOCK
        jsr     FindTrack
        inc16   block
        lda     first_page
        ldy     page_count
        fall_into MovePages
.endproc

; Read or write from `block` on.
; In:       A = the first page; Y = how many
.proc MovePages
        sta     page
        sty     pages_to_move
next:   lda     pages_to_move
        cmp     #2
        bcc     rest
        lda     page
        jsr     CallCard
        bcs     done
        inc     page
        inc     page
        dec     pages_to_move
        dec     pages_to_move
        bcc     next            ; always

rest:   tay
        beq     done
        lda     command
        cmp     #READ_BLOCK
        beq     read
        lda     page
        ldy     #>buffer
        jsr     CopyPage
        lda     #>buffer
        jmp     CallCard

read:   lda     #>buffer
        jsr     CallCard
        bcs     done
        lda     #>buffer
        ldy     page
        jmp     CopyPage
done:   rts
.endproc

; Copy page A to page Y. Keeps C.
.proc CopyPage
        sta     from+2
        sty     to+2
        ldy     #0
from:   lda     a:0,y
to:     sta     a:0,y
        iny
        bne     from
        rts
.endproc

; In:       A = the command; `wanted_kinds`; `disk_track`
; Out:      `block` = that of the track's label
.proc FindTrack
        sta     command
        lda     wanted_kinds
        ldx     #<SAVES_BLOCK
        ldy     #>SAVES_BLOCK
        and     #EITHER_SIDE
        beq     chosen
        ldx     #<SIDE_ONE_BLOCK
        ldy     #>SIDE_ONE_BLOCK
        and     #SIDE_ONE
        bne     chosen
        ldx     #<SIDE_TWO_BLOCK
        ldy     #>SIDE_TWO_BLOCK
chosen: stx     block
        sty     block+1
        ldx     #TRACK_BLOCKS
:       lda     disk_track
        adda16  block
        dex
        bne     :-
        rts
.endproc

; CheckProtection.
; Out:      C set and A = DISK_PROTECTED if it is
; Clobbers: A, X, Y
.proc SenseLock
        lda     #GET_STATUS
        sta     command
        lda     #>buffer
        jsr     CallCard
        bcc     done
        cmp     #DISK_PROTECTED
        beq     done
        clc                     ; anything else will show when it is written
done:   rts
.endproc

; Carry out `command` on `block`, and go on to the next block.
; In:       A = the first of its two pages
; Out:      C set and A = the trouble, if it fails
.proc CallCard
        pha
        ldx     #KEPT_COUNT - 1
:       lda     KEPT_FIRST,x
        sta     kept,x
        dex
        bpl     :-
        pla
        sta     CARD_BUFFER+1
        lda     #0
        sta     CARD_BUFFER
        lda     command
        sta     CARD_COMMAND
        lda     unit
        sta     CARD_UNIT
        ldword  block
        stay    CARD_BLOCK
call:   jsr     a:0
        sei
        cld
        tay
        inc16   block
        ldx     #KEPT_COUNT - 1
:       lda     kept,x
        sta     KEPT_FIRST,x
        dex
        bpl     :-
        bcc     done
        lda     #DISK_PROTECTED
        cpy     #CARD_PROTECTED
        beq     done
        lda     #DISK_BAD_SECTOR
        sec
done:   rts
.endproc
card_entry = CallCard::call + 1

; AskForSide: there is no disk to turn, but the screen must stay until it has been read.
; Clobbers: A, Y
.proc AskToGoOn
        print   ROW QUESTION_ROW, "PRESS SPACE TO GO ON"
        lda     #0
        tay
        jmp     AskAndClear
.endproc

.assert * <= drive_jumps, error, "this driver has outgrown the Disk II's"
        .res    drive_jumps - *

    .repeat 2                   ; StartDrive and StopDrive
        rts
        .res    2
    .endrepeat
        jmp     ReadBlocks
        jmp     WriteBlocks
        jmp     SenseLock
        jmp     AskToGoOn
        .byte   $80             ; on_hard_disk
