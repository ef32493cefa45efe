; A boot sector that loads LENGTH bytes at ADDRESS and calls them. It reads with the boot
; PROM, every other sector from track 1 on, so it takes no memory from the program.

.include "../kernel/disk/disk.inc"
.include "../kernel/disk/boot.inc"

; The PROM works below here, so a lower program is read here and then moved down.
LOWEST_READ     = BOOT_SECTOR + 256
READ_ADDRESS    = .max(ADDRESS, LOWEST_READ)
PAGE_COUNT      = (<READ_ADDRESS + LENGTH + 255) / 256
LAUNCHER        = $0100
STEP_WAIT       = 16            ; in 1.3 ms

.org BOOT_SECTOR

        .byte   1               ; sectors for the PROM to read unasked

; The PROM comes back here after each sector.
        lda     reads_left
        beq     loaded
        dec     reads_left
        clc
        lda     sector
        adc     #2
        cmp     #SECTOR_COUNT
        bcc     read
        eor     #SECTOR_COUNT + 1       ; from the even sectors to the odd, or back
        bne     read
        jsr     StepInward
        jsr     StepInward
        inc     PROM_TRACK
        lda     #0
read:   sta     sector
        sta     PROM_SECTOR
        lda     page
        sta     PROM_PAGE
        inc     page
        get_prom_page
        sta     jump+2
jump:   jmp     SLOT_PROMS+PROM_READ

loaded: jsr     PhaseIndex
        lda     PHASE_OFF,y
        lda     MOTOR_OFF,x
        ldy     #LAUNCHER_SIZE - 1
:       lda     launcher,y
        sta     LAUNCHER,y
        dey
        bpl     :-
        jmp     LAUNCHER

; Move half a track, leaving the new phase on.
StepInward:
        jsr     PhaseIndex
        lda     PHASE_OFF,y
        inc     half_track
        jsr     PhaseIndex
        lda     PHASE_ON,y
        lda     #STEP_WAIT
        sec
:       dey
        bne     :-
        sbc     #1
        bne     :-
        rts

; Y = the index of the phase under the head.
PhaseIndex:
        stx     slot
        lda     half_track
        and     #3
        asl     a
        ora     slot
        tay
        rts

reads_left:     .byte PAGE_COUNT
page:           .byte >READ_ADDRESS
sector:         .byte SECTOR_COUNT - 1
half_track:     .byte 0
slot:           .byte 0

; This runs at the foot of the stack, out of any program's way.
launcher:
MOVED = LAUNCHER - launcher
        txa
        ldx     #$FF
        txs
.if ADDRESS < LOWEST_READ
        pha
        ldx     #0
        ldy     #0
from:   lda     READ_ADDRESS,y
to:     sta     ADDRESS,y
        iny
        bne     :+
        inc     a:from+2+MOVED
        inc     a:to+2+MOVED
        inx
:       cpy     #<LENGTH
        bne     from
        cpx     #>LENGTH
        bne     from
        pla
.endif
        tax                     ; the program gets the slot times 16, as a boot sector would
        jsr     ADDRESS
idle:   lda     KEYBOARD
        jmp     idle+MOVED
LAUNCHER_SIZE = * - launcher

.assert * <= BOOT_SECTOR + 256, error, "the loader must fit one sector"
