; A boot sector that loads LENGTH bytes at ADDRESS and calls them. It reads with the boot
; PROM, every other sector from track 1 on, so it takes no memory from the program.

; The boot PROM's zero page
prom_page       = $27           ; where the next sector goes
prom_sector     = $3D           ; the physical sector to read
prom_track      = $41           ; the track under the head

BOOT_SECTOR     = $0800
KEYBOARD        = $C000
PHASE_OFF       = $C080
PHASE_ON        = $C081
MOTOR_OFF       = $C088
PROM_READ       = $C05C         ; plus 256 times the slot
SECTOR_COUNT    = 16

; The PROM works below here, so a lower program is read here and then moved down.
LOWEST_READ     = BOOT_SECTOR + 256
READ_ADDRESS    = .max(ADDRESS, LOWEST_READ)
PAGE_COUNT      = (<READ_ADDRESS + LENGTH + 255) / 256
LAUNCHER        = $0100
STEP_WAIT       = 16            ; in 1.3 ms

.org BOOT_SECTOR

        .byte   1               ; sectors for the PROM to read unasked

; Ask the PROM for the next sector, or start the program. The PROM comes back here after each.
; In:       X = the slot times 16
.proc ReadNextSector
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
        inc     prom_track
        lda     #0
read:   sta     sector
        sta     prom_sector
        lda     page
        sta     prom_page
        inc     page
        txa
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        ora     #>PROM_READ
        sta     card_page
        jmp     PROM_READ
card_page = * - 1

loaded: jsr     PhaseIndex
        lda     PHASE_OFF,y
        lda     MOTOR_OFF,x
        ldy     #LAUNCHER_SIZE - 1
:       lda     Launch,y
        sta     LAUNCHER,y
        dey
        bpl     :-
        jmp     LAUNCHER
.endproc

; Move half a track, leaving the new phase on.
; In:       X = the slot times 16
; Clobbers: A, Y
.proc StepInward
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
.endproc

; In:       X = the slot times 16
; Out:      Y = the index of the phase under the head
; Clobbers: A
.proc PhaseIndex
        stx     slot
        lda     half_track
        and     #3
        asl     a
        ora     slot
        tay
        rts
.endproc

reads_left:     .byte PAGE_COUNT
page:           .byte >READ_ADDRESS
sector:         .byte SECTOR_COUNT - 1
half_track:     .byte 0
slot:           .byte 0

; Call the program. This runs at the foot of the stack, out of any program's way.
; In:       X = the slot times 16, which the program gets as a boot sector would
.proc Launch
MOVED = LAUNCHER - Launch
        txa
        ldx     #$FF
        txs
.if ::ADDRESS < ::LOWEST_READ
        pha
        ldx     #0
        ldy     #0
move:   lda     READ_ADDRESS,y
from_page = * - 1 + MOVED
        sta     ADDRESS,y
to_page = * - 1 + MOVED
        iny
        bne     :+
        inc     a:from_page
        inc     a:to_page
        inx
:       cpy     #<LENGTH
        bne     move
        cpx     #>LENGTH
        bne     move
        pla
.endif
        tax
        jsr     ADDRESS
idle:   lda     KEYBOARD
        jmp     idle+MOVED
.endproc
LAUNCHER_SIZE = * - Launch

.assert * <= BOOT_SECTOR + 256, error, "the loader must fit one sector"
