; A stand-in for the firmware of MAME's CFFA card in slot 7: a ProDOS block driver for its ATA
; registers. Like a real one, it uses the slot's screen holes and more of zero page than it is given.

DATA_HIGH       = $C0F0
DATA_LOW        = $C0F8
SECTOR_COUNT    = $C0FA
BLOCK_LOW       = $C0FB
BLOCK_HIGH      = $C0FC
BLOCK_BANK      = $C0FD
HEAD            = $C0FE
COMMAND         = $C0FF         ; and the status

        .org    $C700
        lda     #$20
        lda     #$00
        lda     #$03
        lda     #$3C
        lda     #0
        sta     $44
        sta     $46
        sta     $47
        lda     #8
        sta     $45
        lda     #1
        sta     $42
        jsr     Driver
        ldx     #$70
        stx     $43
        jmp     $0801

Driver: lda     $42
        beq     done
        sta     $047F
        sta     $3E
        sta     $4A
        jsr     Wait
        lda     #$E0
        sta     HEAD
        lda     #0
        sta     BLOCK_BANK
        ldy     $46
        sty     BLOCK_LOW
        ldy     $47
        sty     BLOCK_HIGH
        ldy     #1
        sty     SECTOR_COUNT
        tay
        lda     $42
        asl
        asl
        asl
        asl
        adc     #$10            ; $20 reads and $30 writes
        sta     COMMAND
        jsr     Wait
        jsr     Page
        jsr     Page
        jsr     Wait
done:   lda     #0
        clc
        rts

Wait:   bit     COMMAND
        bmi     Wait
        rts

Page:   lda     $42
        lsr
        bcc     write
read:   lda     DATA_LOW
        sta     ($44),y
        iny
        lda     DATA_HIGH
        sta     ($44),y
        iny
        bne     read
        beq     next
write:  lda     ($44),y
        tax
        iny
        lda     ($44),y
        sta     DATA_HIGH
        stx     DATA_LOW
        iny
        bne     write
next:   inc     $45
        rts

        .res    $C7FE - *
        .byte   $07, <Driver
