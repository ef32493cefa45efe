; Finding and reading the sectors of a track on a running Disk II, with retries. Each routine
; that can fail returns C set and A = the trouble, one of DISK_*.

.include "disk.inc"

.exportzp attempts_left

PATIENCE        = 160           ; searches: over three turns of a disk, 1.3 s of a blank one
ATTEMPTS        = 2             ; with a recalibration between
WARM_UP         = 8             ; long waits

.zeropage

attempts_left:  .res 1          ; of this search
trouble:        .res 1          ; what to report if the search fails

.segment "DRIVER"

; Read each sector of `disk_track` to its page in `sector_pages`, unless that is 0, in
; whatever order they come.
; Out:      `sector_pages` all 0; or C set and A = the trouble
; Clobbers: A, X, Y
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
; Clobbers: A, Y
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
; In:       X = slot * 16
; Out:      Y = its sector
; Clobbers: A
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
