; CRC-32, as in zip files.

.include "saves.inc"

POLYNOMIAL      = $EDB88320

.segment "SAVING_ZP" : zeropage

crc:            .res 4          ; the checksum so far
checked:        .res 2          ; the page being checked
pages_to_check: .res 1          ; that one and those after it
last_index:     .res 1          ; where a page ends: 0 for a whole one

; A page for each byte of them. Only formatting needs this end of the stream.
remainders      = stream + 256 * (STREAM_PAGES - CHECKSUM_PAGES)

.segment "SAVING"

; Make the table of remainders. Call this before the others, and again after formatting.
; Clobbers: A, X, Y, `crc`
.proc PrepareChecksums
        ldx     #0
entry:  stx     crc
        lda     #0
        sta     crc+1
        sta     crc+2
        sta     crc+3
        ldy     #8
shift:  lsr     crc+3
        ror     crc+2
        ror     crc+1
        ror     crc
        bcc     shifted
    .repeat 4, part
        lda     crc+part
        eor     #<(POLYNOMIAL >> (8 * part))
        sta     crc+part
    .endrepeat
shifted:
        dey
        bne     shift
    .repeat 4, part
        lda     crc+part
        sta     remainders+256*part,x
    .endrepeat
        inx
        bne     entry
        rts
.endproc

; Check the start of a page.
; In:       A = the page; Y = how many bytes
; Out:      `crc`
; Clobbers: A, X, Y
.proc ChecksumBytes
        ldx     #1
        bne     Checksum
.endproc

; Check whole pages.
; In:       A = the first; X = how many
; Out:      `crc`
; Clobbers: A, X, Y
.proc ChecksumPages
        ldy     #0
        fall_into Checksum
.endproc

.proc Checksum
        sta     checked+1
        stx     pages_to_check
        sty     last_index
        ldy     #0
        sty     checked
        lda     #$FF
    .repeat 4, part
        sta     crc+part
    .endrepeat
next:   lda     (checked),y
        eor     crc
        tax
    .repeat 3, part
        lda     remainders+256*part,x
        eor     crc+part+1
        sta     crc+part
    .endrepeat
        lda     remainders+256*3,x
        sta     crc+3
        iny
        cpy     last_index
        bne     next
        inc     checked+1
        dec     pages_to_check
        bne     next

        ldx     #3
invert: lda     crc,x
        eor     #$FF
        sta     crc,x
        dex
        bpl     invert
        rts
.endproc
