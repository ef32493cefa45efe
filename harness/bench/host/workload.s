; A program for the processor alone: a sieve, and a product and a CRC for each number in it.
; It never waits, so no emulator can skip any of it.

PAGES   = 16
sieve   = $4000
flag    = $10                   ; 2 bytes
stride  = $12
crc     = $13                   ; 2 bytes
product = $15
factor  = $16
rounds  = $17

; In:       A = rounds
; Out:      A = a checksum of the work
.proc Work
        sta     rounds
        lda     #0
        sta     crc
        sta     crc+1
round:  jsr     Sift
        jsr     Digest
        dec     rounds
        bne     round
        lda     crc
        eor     crc+1
        rts
.endproc

.proc Rewind
        ldy     #<sieve
        sty     flag
        lda     #>sieve
        sta     flag+1
        rts
.endproc

.proc Sift
        jsr     Rewind
        ldx     #PAGES
fill:   sta     (flag),y
        iny
        bne     fill
        inc     flag+1
        dex
        bne     fill

        ldx     #2
prime:  lda     sieve,x
        beq     next
        stx     stride
        jsr     Rewind
        stx     flag
strike: lda     flag
        clc
        adc     stride
        sta     flag
        bcc     :+
        inc     flag+1
        lda     flag+1
        cmp     #>sieve + PAGES
        bcs     next
:       tya
        sta     (flag),y
        beq     strike          ; always
next:   inx
        cpx     #64
        bne     prime
        rts
.endproc

.proc Digest
        jsr     Rewind
next:   lda     (flag),y
        beq     skip
        tya
        jsr     Square
        jsr     Fold
skip:   iny
        bne     next
        inc     flag+1
        lda     flag+1
        cmp     #>sieve + PAGES
        bne     next
        rts
.endproc

; A = the high byte of A * A
.proc Square
        sta     factor
        lsr
        sta     product
        lda     #0
        ldx     #8
next:   bcc     :+
        clc
        adc     factor
:       ror
        ror     product
        dex
        bne     next
        rts
.endproc

; Take A into a CRC-16.
.proc Fold
        eor     crc+1
        ldx     #8
next:   asl     crc
        rol
        bcc     :+
        pha
        lda     crc
        eor     #$21
        sta     crc
        pla
        eor     #$10
:       dex
        bne     next
        sta     crc+1
        rts
.endproc
