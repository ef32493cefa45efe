; From the boot PROM to the game's Start. The PROM reads the driver from track 0, and the
; driver reads the rest, picture first. All this runs where the game's state will be.

.include "disk.inc"
.include "boot.inc"

.import PatchSlot, SetNormalSpeed, ResetStatus, game_side, boot_files
.import __DRIVER_TIMED_LOAD__, __DRIVER_LOAD__, __DRIVER_SIZE__
.export boot_sectors, boot_pages
.export BOOT_SECTORS_SIZE = BOOT_READS, BOOT_PAGES_SIZE = BOOT_READS
.export LoadProgram

ERROR_ROW       = 21

.assert __DRIVER_LOAD__ + __DRIVER_SIZE__ <= __DRIVER_TIMED_LOAD__ + 256 * DRIVER_PAGES, lderror, "the driver has outgrown DRIVER_PAGES"

.segment "BOOT_ENTRY"

        .byte   1               ; sectors for the PROM to read unasked

; The PROM comes back here after each sector.
.proc Boot
        cld
        ldy     reads_done
        cpy     #BOOT_READS
        beq     FinishWithProm
        inc     reads_done
        lda     boot_sectors,y
        sta     PROM_SECTOR
        lda     boot_pages,y
        sta     PROM_PAGE
        get_prom_page
        sta     read+2
read:   jmp     SLOT_PROMS+PROM_READ
.endproc

reads_done:
        .byte   0

; Every other sector, since the PROM needs the time of one to decode the last.
boot_sectors:
    .repeat DRIVER_PAGES + 1, index
        .byte   2 * (index + 1)
    .endrepeat
        .byte   LABEL_SECTOR
BOOT_READS = * - boot_sectors

boot_pages:
        .byte   >BOOT_SECTOR + 1
    .repeat DRIVER_PAGES, index
        .byte   >__DRIVER_TIMED_LOAD__ + index
    .endrepeat
        .byte   >disk_label

.assert * <= BOOT_SECTOR + 256, lderror, "the PROM's reads must be set out in the first sector"

; In:       X = slot * 16
.proc FinishWithProm
        stx     disk_slot
        lda     PHASE_OFF,x     ; the PROM leaves phase 0 on
        jsr     PatchSlot
        fall_into LoadProgram
.endproc

; Read the rest of the game and start it. A hard disk's menu comes here too.
; In:       the driver in memory, and side one's label in `disk_label`
; Clobbers: everything: it never returns
.proc LoadProgram
        sei
        jsr     SetNormalSpeed
        ldx     #$FF
        txs
        stx     RESET_VECTOR+1  ; until the game takes it over, RESET boots again
        stx     RESET_CHECK
        stx     head_position+1
        stx     outer_overlay
        stx     inner_overlay
        inx
        stx     head_position
        stx     disk_drive
        stx     drive_is_cold
        lda     #SIDE_ONE
        sta     game_side
        ldy     #LABEL_CHECKED - 1
:       lda     disk_label,y
        sta     game_label,y
        dey
        bpl     :-
        show_empty_text

        jsr     ReadNextFile
        sta     SHOW_HIRES
        sta     SHOW_MIXED
        sta     SHOW_GRAPHICS
:       jsr     ReadNextFile
        ldy     next_file
        lda     boot_files+File::track,y
        bne     :-
        jsr     ResetStatus
        jmp     Start           ; with the motor on, for the first overlay
.endproc

.proc ReadNextFile
try:    ldy     next_file
        take_file_row boot_files
        jsr     ReadPages
        bcs     trouble
        lda     next_file
        adc     #.sizeof(File)
        sta     next_file
        rts

trouble:
        jsr     StopDrive
        show_row ERROR_ROW, complaint, COMPLAINT_LENGTH
        wait_for_key
        show_row ERROR_ROW, spaces, COMPLAINT_LENGTH
        lda     #0
        jsr     StartDrive
        jmp     try
.endproc

next_file:
        .byte   0               ; its offset in `boot_files`
complaint:
        .byte   "CANNOT READ SIDE ONE. SPACE TRIES AGAIN"
COMPLAINT_LENGTH = * - complaint
spaces: .res    COMPLAINT_LENGTH, ' '
