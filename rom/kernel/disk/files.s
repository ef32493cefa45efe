; Reading sectors, tracks and files from a running drive, with retries. Each routine that
; can fail returns C set and A = the trouble, one of DISK_*.

.include "disk.inc"

.export CheckLabel
.exportzp attempts_left

PATIENCE        = 160           ; searches: over three turns of a disk, 1.3 s of a blank one
ATTEMPTS        = 2             ; with a recalibration between
WARM_UP         = 8             ; long waits

.zeropage

next_page:      .res 1
pages_left:     .res 1
wanted_kinds:   .res 1
attempts_left:  .res 1
trouble:        .res 1          ; what to report if the search fails

.segment "DRIVER_BSS"

sector_pages:   .res SECTOR_COUNT

.segment "LABEL"

disk_label:     .res 256        ; of the track last read

.segment "DRIVER"

game_label:     .byte LABEL_SIGNATURE
                .res .sizeof(Label) - Label::kind       ; the boot fills in the rest

; Read `pages_left` pages to `next_page`, starting with `disk_track`, from a disk that is one
; of `wanted_kinds`. With no pages, this only checks the label. On trouble, the pages may
; hold anything.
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
        jsr     ReadSectors
        bcs     done
        jsr     CheckLabel
        bcs     done
        lda     pages_left
        beq     done
        inc     disk_track
        bne     ReadPages
done:   rts
.endproc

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
        and     wanted_kinds
        beq     other_kind
        and     #EITHER_SIDE
        beq     good            ; a save disk serves every build
build:  iny
        lda     disk_label,y
        cmp     game_label,y
        bne     other_build
        cpy     #.sizeof(Label) - 1
        bne     build
good:   clc
        rts

foreign:
        lda     #DISK_FOREIGN
        bne     wrong
other_kind:
        lda     #DISK_OTHER_KIND
        bne     wrong
other_build:
        lda     #DISK_OTHER_BUILD
wrong:  sec
        rts
.endproc

; Read each sector of `disk_track` to its page in `sector_pages`, unless that is 0, in
; whatever order they come.
.proc ReadSectors
        jsr     BeginSearch
next:   jsr     FindAddress
        bcs     done
        lda     sector_pages,y
        beq     next
        jsr     ReadData
        bcs     next
        ldy     found_sector
        lda     #0
        sta     sector_pages,y
        ldy     #SECTOR_COUNT - 1
:       lda     sector_pages,y
        bne     next
        dey
        bpl     :-
done:   rts
.endproc

; Go to `disk_track`, with a fresh allowance of time for FindAddress.
; Out:      X = slot * 16
.proc BeginSearch
        lda     #ATTEMPTS
        sta     attempts_left
        lda     #DISK_UNREADABLE
        sta     trouble
        fall_into BeginAttempt
.endproc

.proc BeginAttempt
        lda     #PATIENCE
        sta     patience
        jmp     Seek
.endproc

; Wait for the next address on `disk_track`.
; Out:      Y = its sector
.proc FindAddress
search: jsr     ReadAddress
        bcs     lost
        lda     #DISK_BAD_SECTOR
        sta     trouble
        lda     found_track
        eor     disk_track
        bne     lost
        asl     drive_is_cold
        sta     drive_is_cold
        bcs     warm_up
        ldy     found_sector
        rts

; An address can be read before the speed is steady enough to trust a whole sector.
warm_up:
        ldy     #WARM_UP
        jsr     WaitLong
        beq     search

lost:   dec     attempts_left
        beq     give_up
        jsr     Recalibrate
        jsr     BeginAttempt
        jmp     search

give_up:
        lda     trouble
        sec
        rts
.endproc
