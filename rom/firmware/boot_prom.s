; The Disk II card's boot PROM: 256 bytes that run in any slot.
;
; It finds track 0, reads sector 0 to $0800, goes on while the next sector's number is below the
; byte at $0800, and jumps to $0801. Boot sectors re-enter it at $Cn5C and use its decode table,
; so that entry, its variables and its buffers are where they expect them. Others, ProDOS's among
; them, copy the sector reader to RAM and patch it by offset: see BootReadSectors.

.include "firmware.inc"

target          = $26           ; 2 bytes: the page to fill
slot            = $2B           ; the card's, times 16
scratch         = $3C           ; half of an address byte, or Y put by
sector          = $3D           ; the physical sector to read
found_track     = $40           ; in the last address field
track           = $41           ; the one under the head

low_bits        = $0300         ; 86 bytes, each the low two bits of three bytes
decode_table    = $02D6         ; indexed by a nibble, $96-$FF
BOOT_SECTOR     = $0800
STACK           = $0100

PHASE_OFF       = $C080
PHASE_ON        = $C081
MOTOR_ON        = $C089
DRIVE_1         = $C08A
LATCH           = $C08C
READ_MODE       = $C08E

ADDRESS_MARK    = $96           ; the nibble after D5 AA
DATA_MARK       = $AD
LOW_BITS_START  = 256 - 86      ; so that an index reaches 0 at the buffer's end
HALF_TRACKS     = 81

; Boot sectors count on what comes next being at this offset in the page.
.macro AT offset
        .assert <* = offset, lderror, "boot sectors patch this by its offset"
.endmacro

.segment "PROM"

; Start drive 1, find track 0 and load the boot sector.
; In:       nothing; it runs from its slot's page, or from a copy in a page with the same low digit
; Out:      as BootReadSectors, with phase 0 still on
; Clobbers: A, X, Y, this file's variables, low_bits, decode_table
.proc BootDisk
        ; A monitor knows a disk card by $20, $00, $03 and $3C in the odd bytes.
        cpx     #$20
        ldy     #$00
        ldx     #$03

        ; Number the valid nibbles: in bits 0-6, two adjacent ones and at most one pair of zeros.
try:    stx     scratch
        txa
        lsr
        bit     scratch
        beq     invalid
        ora     scratch
        eor     #$7F
        and     #$3F            ; a bit for each pair of zeros
        sta     scratch
        dec     scratch
        and     scratch         ; all but the lowest of them
        bne     invalid
        tya
        sta     decode_table + $80,x
        iny
invalid:
        inx
        bpl     try

        cld
        jsr     MONITOR_RTS     ; leaves this page's number on the stack
        tsx
        lda     STACK,x
        asl
        asl
        asl
        asl
        sta     slot
        tax
        lda     READ_MODE,x
        lda     DRIVE_1,x
        lda     MOTOR_ON,x

        ; No sensor tells of track 0, so step out from further in than the head can be.
        ; Each magnet gets two turns of the loop, 19 ms in all, and phase 0 is left on.
        ldy     #2 * HALF_TRACKS
step:   lda     PHASE_OFF,x
        tya
        and     #%110
        ora     slot
        tax
        lda     PHASE_ON,x
        lda     #60
        jsr     MONITOR_WAIT
        dey
        bne     step

        sty     target
        sty     sector
        sty     track
        lda     #>BOOT_SECTOR
        sta     target+1
.endproc                        ; falls into BootReadSectors

; Read sectors of the track under the head. It never seeks and never gives up.
;
; A boot sector may copy $Cn5E-$CnEA, give it a new start and end, and point each branch marked AT
; somewhere else. So those branches stand at fixed offsets and mean fixed things, nothing there
; jumps by address, Y is left alone until a field is found, and while a field is looked for the
; stack holds one P, whose C says that the sector's address has just passed.
; In:       X = slot = the slot times 16, target, sector, track; the motor on
; Out:      jumps to $0801 with X = slot, A = sector = the next one, target past the last page
; Clobbers: Y, scratch, found_track, low_bits
.proc BootReadSectors
        AT      $5C
find_address:
        clc
find_field:
        php
find_start:
        lda     LATCH,x
        bpl     find_start
first:  cmp     #$D5
        AT      $65             ; no field starts here
        bne     find_start
:       lda     LATCH,x
        bpl     :-
        cmp     #$AA
        bne     first
        clv                     ; a pause, or the same nibble might be read again
:       lda     LATCH,x
        bpl     :-
        cmp     #ADDRESS_MARK
        beq     read_address
        plp
        AT      $7B             ; the data of some other sector
        bcc     find_address
        eor     #DATA_MARK
        beq     read_data
        AT      $81             ; no kind of field
        bne     find_address

read_address:
        ldy     #3              ; volume, track, sector: each as its odd bits, then its even
field:  sta     found_track
:       lda     LATCH,x
        bpl     :-
        rol                     ; C is set, by the mark and then by each nibble
        sta     scratch
:       lda     LATCH,x
        bpl     :-
        and     scratch
        dey
        bne     field
        plp
        eor     sector
        AT      $9C             ; another sector
        bne     find_address
        lda     track
        cmp     found_track
        AT      $A2             ; another track
        bne     find_address
        AT      $A4             ; the right address
        bcs     find_field

read_data:                      ; A = 0, the start of the running EOR
        ldy     #LOW_BITS_START
low:    sty     scratch
:       ldy     LATCH,x
        bpl     :-
        eor     decode_table,y
        ldy     scratch
        sta     low_bits - LOW_BITS_START,y
        iny
        bne     low
high:   sty     scratch
:       ldy     LATCH,x
        bpl     :-
        eor     decode_table,y
        ldy     scratch
        sta     (target),y
        iny
        bne     high
:       ldy     LATCH,x
        bpl     :-
        eor     decode_table,y
        AT      $D3             ; a wrong checksum
again:  bne     find_address

        ldy     #0
wrap:   ldx     #LOW_BITS_START - 1
join:   inx
        beq     wrap
        lda     (target),y
        lsr     low_bits - LOW_BITS_START,x
        rol
        lsr     low_bits - LOW_BITS_START,x
        rol
        sta     (target),y
        iny
        bne     join

        AT      $EB             ; the sector is whole
        ldx     slot
        inc     target+1
        inc     sector
        lda     sector
        cmp     BOOT_SECTOR
        bcc     again           ; Z is clear, so on to find_address
        AT      $F8
        jmp     BOOT_SECTOR + 1
.endproc
