; The hard-disk card's firmware: 256 bytes that run in any slot, and make it a ProDOS block device
; (ProDOS 8 Technical Reference Manual, section 6.3). emu/devices/block_card.py is the hardware.

.include "firmware.inc"

; What ProDOS passes to a driver
command         = $42           ; STATUS, READ, WRITE or FORMAT
unit            = $43           ; the slot times 16, and bit 7 for drive 2
buffer          = $44           ; 2 bytes: where the block's 512 bytes are
block           = $46           ; 2 bytes: its number

READ            = 1
WRITE           = 2
SLOT_BITS       = $70
CAN_DO          = %00001111     ; one volume, with all four commands

; The card's registers, indexed by the slot times 16
CARD_COMMAND    = $C080
CARD_ERROR      = $C080
CARD_UNIT       = $C081
CARD_BLOCK      = $C082
CARD_SIZE       = $C082
CARD_OUT        = $C084
CARD_IN         = $C085

BOOT_BLOCK      = $0800
STACK           = $0100

.segment "CARD"

; Load block 0 and run it.
; In:       nothing
; Out:      jumps to $0801 with X = unit = the slot times 16, or else tries the next slot
; Clobbers: A, Y, command, buffer, block
.proc BootHardDisk
        ; A II+ boots only a card with $20, $00, $03 and $3C in the odd bytes.
        lda     #$20
        ldy     #$00
        lda     #$03
        lda     #$3C
        sty     buffer
        sty     block
        sty     block+1
        iny
        .assert READ = 1, error
        sty     command
        lda     #>BOOT_BLOCK
        sta     buffer+1

        jsr     MONITOR_RTS     ; leaves this page's number on the stack
        tsx
        lda     STACK,x
        pha                     ; a JSR within the page, wherever that is
        asl
        asl
        asl
        asl
        sta     unit
        lda     #<(loaded - 1)
        pha
        bne     BlockDriver

loaded: bcs     no_program
        lda     BOOT_BLOCK+1
        beq     no_program
        ldx     unit
        jmp     BOOT_BLOCK+1
no_program:
        jmp     MONITOR_SLOOP
.endproc

; Carry out a ProDOS command.
; In:       command, unit, buffer, block
; Out:      C set and A = ProDOS's code if it failed, else A = 0; X and Y = the disk's blocks
; Clobbers: nothing else
.proc BlockDriver
        lda     unit
        and     #SLOT_BITS
        tax
        lda     unit
        sta     CARD_UNIT,x
        lda     block
        sta     CARD_BLOCK,x
        lda     block+1
        sta     CARD_BLOCK+1,x
        ldy     #0
        lda     command
        cmp     #WRITE
        bne     ask

:       lda     (buffer),y
        sta     CARD_IN,x
        iny
        bne     :-
        inc     buffer+1
:       lda     (buffer),y
        sta     CARD_IN,x
        iny
        bne     :-
        dec     buffer+1

ask:    lda     command
        sta     CARD_COMMAND,x
        eor     #READ
        ora     CARD_ERROR,x
        bne     report

:       lda     CARD_OUT,x
        sta     (buffer),y
        iny
        bne     :-
        inc     buffer+1
:       lda     CARD_OUT,x
        sta     (buffer),y
        iny
        bne     :-
        dec     buffer+1

report: lda     CARD_ERROR,x
        pha
        ldy     CARD_SIZE+1,x
        lda     CARD_SIZE,x
        tax
        pla
        cmp     #1
        ora     #0              ; Z follows A, as after ProDOS's own drivers
        rts
.endproc

        .res    $FC - (* - BootHardDisk)
        .word   0               ; blocks: ask by STATUS
        .byte   CAN_DO, <BlockDriver
