; Reading pages and checking labels, from a floppy or a hard disk. Each routine that can fail
; returns C set and A = the trouble, one of DISK_*.

.include "disk.inc"

.import StartMotor, StopMotor, AskForFloppy, WriteSectors, SenseNotch
.export CheckLabel, drive_jumps

.zeropage

next_page:      .res 1          ; where ReadPages is to put the next
pages_left:     .res 1          ; and how many more
wanted_kinds:   .res 1          ; of disk; bits past SAVE_DISK do not count

.segment "DRIVER_BSS"

sector_pages:   .res SECTOR_COUNT       ; where each sector of the track goes, or 0

.segment "LABEL"

disk_label:     .res 256        ; of the track last read

.segment "DRIVER"

; All of the driver up to the end of these jumps is the Disk II's. On a hard disk,
; rom/hard_disk/driver.s lies in its place, with jumps of its own.
drive_jumps:
StartDrive:     jmp StartMotor
StopDrive:      jmp StopMotor
ReadTrack:      jmp ReadSectors
WriteTrack:     jmp WriteSectors
CheckProtection: jmp SenseNotch
AskForSide:     jmp AskForFloppy
on_hard_disk:   .byte 0         ; or $80

game_label:     .byte LABEL_SIGNATURE
                .res LABEL_CHECKED - Label::kind        ; the boot fills in the rest

; Read `pages_left` pages to `next_page`, starting with `disk_track`, from a disk that is one
; of `wanted_kinds`. With no pages, this only checks the label. On trouble, the pages may
; hold anything.
; Out:      `disk_label`; or C set and A = the trouble
; Clobbers: A, X, Y
.proc ReadPages
        ldy     #0
plan:   lda     pages_left
        beq     :+
        dec     pages_left
        lda     next_page
        inc     next_page
:       sta     sector_pages,y
        iny
        cpy     #PAGES_A_TRACK
        bne     plan
        lda     #>disk_label
        sta     sector_pages+LABEL_SECTOR
        jsr     ReadTrack
        bcs     done
        jsr     CheckLabel
        bcs     done
        lda     pages_left
        beq     done
        inc     disk_track
        bne     ReadPages
done:   rts
.endproc

; See that `disk_label` is this game's, and this build's if it is a side.
; In:       `wanted_kinds`
; Out:      C set and A = the trouble, if it is not
; Clobbers: A, Y
.proc CheckLabel
        ldy     #0
signature:
        lda     disk_label,y
        cmp     game_label,y
        bne     foreign
        iny
        cpy     #Label::kind
        bne     signature
        lda     disk_label+Label::kind
        cmp     #SAVE_DISK + 1
        bcs     foreign
        ldy     disk_label+Label::game
        cpy     #GAME_ID
        bne     other_game
        and     wanted_kinds
        beq     other_kind
        and     #EITHER_SIDE
        beq     good            ; a save disk serves every build
        ldy     #Label::build
build:  lda     disk_label,y
        cmp     game_label,y
        bne     other_build
        iny
        cpy     #Label::game
        bne     build
good:   clc
        rts

foreign:
        lda     #DISK_FOREIGN
        bne     wrong
other_kind:
        lda     #DISK_OTHER_KIND
        bne     wrong
other_game:
        lda     #DISK_OTHER_GAME
        bne     wrong
other_build:
        lda     #DISK_OTHER_BUILD
wrong:  sec
        rts
.endproc
