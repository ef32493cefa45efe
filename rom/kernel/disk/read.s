; Reading the fields of a track. A nibble arrives every 32 cycles, 31 on a fast drive, and
; stays in the latch for 8. Data is decoded as it arrives, so that the next sector can be
; read too and a whole track takes one turn.

.include "disk.inc"

.export PatchSlot

DATA_SEARCH     = 32            ; nibbles; more would reach the next sector
FIRST_INDEX     = $80 - LOW_VALUES      ; the loops count Y up to $80

.zeropage

patience:       .res 1          ; searches left, each of up to 8 ms
checksum:       .res 1          ; of the field so far

.segment "DRIVER_BSS"

address_field:  .res 1          ; its checksum; the field is stored backward
found_sector:   .res 1
found_track:    .res 1
found_volume:   .res 1

.segment "DRIVER_BUFFER"

low_values:     .res LOW_VALUES
LOW_BASE = low_values - FIRST_INDEX
.assert >LOW_BASE = >(* - 1), lderror, "indexing low_values must not cross a page"

.segment "DRIVER_TIMED"

; By 4 * value + third of the sector: that third's two bits, which are stored swapped.
low_bits:
    .repeat 64, bits
        .byte   (bits >> 1 & 1) | (bits << 1 & 2)
        .byte   (bits >> 3 & 1) | (bits >> 1 & 2)
        .byte   (bits >> 5 & 1) | (bits >> 3 & 2)
        .byte   0
    .endrepeat
.assert <low_bits = 0, lderror, "DRIVER_TIMED must start a page"

; This page ends with a table by nibble, of 4 * value. Code fills the room below the first.
nibble_values:

; Read the next address field into `found_track` and `found_sector`.
; In:       X = slot * 16
; Out:      C set if `patience` ran out first
; Clobbers: A, Y
.proc ReadAddress
search: sec
        dec     patience
        beq     done
        jsr     IsTurning       ; or the polls below might never end
        bne     scan
        lda     #50
        jsr     WaitTicks
        beq     search

; This must not miss a nibble: it would be the same one on every turn of the disk.
scan:   dey                     ; from 0 or just under
        bne     look
        dec     patience
        bne     look
        sec
        rts
look:   read_nibble
        cmp     #FIELD_START_1
        bne     scan
        jsr     NextNibble
        cmp     #FIELD_START_2
        bne     scan
        jsr     NextNibble
        cmp     #ADDRESS_MARK
        bne     search

        ldy     #3
pair:   read_nibble             ; the odd bits
        rol     a               ; C is set, by the compare and then by each nibble
        sta     checksum
        read_nibble             ; the even bits
        and     checksum
        sta     address_field,y
        dey
        bpl     pair
        jsr     ReadFieldEnd
        bcs     search
        lda     address_field
        eor     found_volume
        eor     found_track
        eor     found_sector
        bne     search
        lda     found_sector
        cmp     #SECTOR_COUNT
        bcs     search
done:   rts
.endproc

; Out:      C set unless a field ends here
.proc ReadFieldEnd
        read_nibble
        cmp     #FIELD_END_1
        bne     wrong
        jsr     NextNibble
        cmp     #FIELD_END_2
        clc
        beq     done
wrong:  sec
done:   rts
.endproc

; Look through Y - 1 nibbles for the start of a field.
; Out:      A = its mark, or 0
.proc FindField
next:   dey
        beq     none
        read_nibble
        cmp     #FIELD_START_1
        bne     next
        jsr     NextNibble
        cmp     #FIELD_START_2
        beq     NextNibble
        bne     next
none:   tya
        rts
.endproc

.proc NextNibble
        read_nibble
        rts
.endproc

.macro NIBBLE_VALUE nibble, six_bits
        .res    nibble - (* - nibble_values), 0
        .byte   six_bits << 2
.endmacro
        FOR_EACH_NIBBLE NIBBLE_VALUE

; Read one third of the sector's bytes. Each value on the disk is XORed with the one before,
; so XORing them all into A undoes that, for the low bits as for the high.
.macro read_third third, poll, store
        .local  COUNT, FIRST
COUNT = .min(::LOW_VALUES, 256 - third * ::LOW_VALUES)
FIRST = $80 - COUNT
        ldy     #FIRST                  ; 2
poll:   ldx     SHIFT                   ; 4
        bpl     poll                    ; 2
        eor     nibble_values,x         ; 4
        ldx     low_values-FIRST,y      ; 4
        eor     low_bits+third,x        ; 4
store:  sta     a:<(third*LOW_VALUES-FIRST),y ; 5
        iny                             ; 2
        bpl     poll                    ; 3: 28 a nibble, and 31 into the next third
        and     #%11111100              ; 2
.endmacro

; Read the data field that follows an address.
; In:       A = page to read it into
; Out:      C set if it is missing or damaged
; Clobbers: A, Y
.proc ReadData
        sta     store_1+2
        sta     store_2+2
        tay
        dey
        sty     store_0+2       ; its base lies before the page
        ldy     #DATA_SEARCH
        jsr     FindField
        eor     #DATA_MARK
        bne     damaged

        ldy     #FIRST_INDEX
low:    sta     checksum                ; 3
poll_low:
        ldx     SHIFT                   ; 4
        bpl     poll_low                ; 2
        lda     nibble_values,x         ; 4
        sta     LOW_BASE,y              ; 5
        eor     checksum                ; 3
        iny                             ; 2
        bpl     low                     ; 3: 26 a nibble

        read_third 0, poll_0, store_0
        read_third 1, poll_1, store_1
        read_third 2, poll_2, store_2

poll_checksum:
        ldx     SHIFT
        bpl     poll_checksum
        assert_same_page low
        eor     nibble_values,x
        bne     damaged
        ldx     disk_slot
        jmp     ReadFieldEnd

damaged:
        ldx     disk_slot
        sec
        rts
.endproc

.segment "BOOT"

; ReadData needs X for its tables, so its polls hold the slot in their addresses.
; In:       X = slot * 16
; Clobbers: A
.proc PatchSlot
        txa
        ora     #<SHIFT
        sta     ReadData::poll_low+1
        sta     ReadData::poll_0+1
        sta     ReadData::poll_1+1
        sta     ReadData::poll_2+1
        sta     ReadData::poll_checksum+1
        rts
.endproc
