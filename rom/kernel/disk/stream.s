; Spelling out what is to be written, nibble by nibble, so that one timed loop can write
; anything from a sector to a track.

.include "saves.inc"

VOLUME          = 254

.segment "SAVING_ZP" : zeropage

stream_end:     .res 2          ; where the next byte goes
source:         .res 2          ; the sector being encoded
previous:       .res 1          ; the last six-bit value

.segment "SAVING_STREAM"

stream:         .res 256 * STREAM_PAGES

.segment "SAVING_BSS"

low_values:     .res LOW_VALUES

.segment "SAVING"

.macro NIBBLE nibble, six_bits
        .byte   nibble
.endmacro
nibbles:
        FOR_EACH_NIBBLE NIBBLE

; Empty the stream.
; Clobbers: A, Y
.proc BeginStream
        lday    stream
        stay    stream_end
        rts
.endproc

; Add an address field to the stream.
; In:       A = sector, of `disk_track`
; Clobbers: A, X, Y
.proc EmitAddressField
        tay
        lda     #ADDRESS_MARK
        jsr     EmitFieldStart
        lda     #VOLUME
        jsr     EmitOddAndEven
        lda     disk_track
        jsr     EmitOddAndEven
        tya
        jsr     EmitOddAndEven
        tya
        eor     disk_track
        eor     #VOLUME
        jsr     EmitOddAndEven
        jmp     EmitFieldEnd
.endproc

; The data field of a sector of zeros.
; Clobbers: A, X, Y
.proc EmitEmptyField
        lda     #DATA_MARK
        jsr     EmitFieldStart
        lda     nibbles
        ldy     #LOW_VALUES + 2
        jsr     EmitRun
        lda     nibbles
        ldy     #255
        jsr     EmitRun
        jmp     EmitFieldEnd
.endproc

; Put the six-bit value in A at place Y past the stream's end, XORed with the one before.
.macro emit_value
        tax
        eor     previous
        stx     previous
        tax
        lda     nibbles,x
        sta     (stream_end),y
        iny
.endmacro

; Add a data field to the stream.
; In:       AY = the sector's 256 bytes
; Clobbers: A, X, Y
.proc EmitDataField
        stay    source
        lda     #0
        sta     previous
        ldx     #LOW_VALUES - 1
:       sta     low_values,x
        dex
        bpl     :-

        ldx     #255 .mod LOW_VALUES
        ldy     #0
split:  dey
        lda     (source),y
        lsr     a               ; this swaps the two bits, as the format has it
        rol     low_values,x
        lsr     a
        rol     low_values,x
        dex
        bpl     :+
        ldx     #LOW_VALUES - 1
:       tya
        bne     split

        lda     #DATA_MARK
        jsr     EmitFieldStart
low:    lda     low_values,y
        emit_value
        cpy     #LOW_VALUES
        bne     low
        tya
        adda16  stream_end
        ldy     #0
high:   lda     (source),y
        lsr     a
        lsr     a
        emit_value
        bne     high
        inc     stream_end+1
        ldx     previous        ; the checksum is the last value itself
        lda     nibbles,x
        jsr     Emit
        fall_into EmitFieldEnd
.endproc

.proc EmitFieldEnd
        lda     #FIELD_END_1
        jsr     Emit
        lda     #FIELD_END_2
        jsr     Emit
        lda     #FIELD_END_3
        bne     Emit
.endproc

; In:       A = the field's mark. Keeps Y, as do the next two
.proc EmitFieldStart
        pha
        lda     #FIELD_START_1
        jsr     Emit
        lda     #FIELD_START_2
        jsr     Emit
        pla
        bne     Emit
.endproc

.proc EmitOddAndEven
        pha
        lsr     a
        ora     #%10101010
        jsr     Emit
        pla
        ora     #%10101010
        bne     Emit
.endproc

; Add one byte to the stream.
; In:       A = a nibble, SYNC or END_OF_STREAM
; Clobbers: X
.proc Emit
        ldx     #0
        sta     (stream_end,x)
        inc16   stream_end
        rts
.endproc

; Add a run of one byte to the stream.
; In:       A = it; Y = how many, from 1
; Clobbers: A, X, Y
.proc EmitRun
        sty     previous
        tax
fill:   txa
        dey
        sta     (stream_end),y
        tya
        bne     fill
        lda     previous
        adda16  stream_end
        rts
.endproc
