; Writing to a disk. The controller shifts out a bit every 4 cycles whatever the program
; does, so stores must be exactly 32 cycles apart, or 40 to add a sync's two zeros.

.include "saves.inc"

.export WriteSectors, SenseNotch
.exportzp first_page, page_count

LEAD_SYNCS      = 4             ; before a data field; the writer begins with one more
FIELD_SIZE      = LEAD_SYNCS + DATA_FIELD_SIZE + 1      ; in the stream, with its end
WRITE_TRIES     = 3

.segment "SAVING_ZP" : zeropage

position:       .res 2          ; the page of the stream that is being written
first_index:    .res 1          ; where in that page the writing begins
first_page:     .res 1          ; in memory, of the track being written
page_count:     .res 1          ; on that track
sector:         .res 1          ; the one being encoded; then how many are still to be written
pages_to_write: .res 1          ; on this track and those after it
tries_left:     .res 1          ; for this track

.segment "SAVING"

.align 256

; Write part of the stream, up to its END_OF_STREAM, wherever the head is.
; In:       AY = where it begins
; Out:      C set and A = DISK_PROTECTED if the disk is
; Clobbers: A, X, Y
.proc WriteStream
        sta     first_index
        sty     position+1
        lda     #0
        sta     position
        ldx     disk_slot
        lda     LOAD,x          ; testing for protection also puts the sequencer in step
        lda     READ_MODE,x
        bmi     SenseNotch
        lda     #$FF
        sta     WRITE_MODE,x    ; 5
        ora     SHIFT,x         ; 4
        jsr     return          ; 12
        ldy     first_index     ; 3
        nop                     ; 2
        nop                     ; 2
        jmp     next            ; 3: 40 to the next store

new_page:
        inc     a:position+1    ; 6
next:   lda     (position),y    ; 5
        cmp     #$80            ; 2
        ora     #$80            ; 2
        sta     LOAD,x          ; 5
        ora     SHIFT,x         ; 4
        bcs     advance         ; 3, or for a sync 2
        lda     (position),y    ;    5
        cmp     #END_OF_STREAM  ;    2
        beq     finished        ;    2: 8 more
advance:
        iny                     ; 2
        beq     new_page        ; 2, or 3 and 6 above
        nop                     ; 2
        nop                     ; 2
        bne     next            ; 3: 32 either way
        assert_same_page new_page

finished:
        lda     READ_MODE,x
        lda     SHIFT,x
        clc
return: rts
.endproc

; CheckProtection, on a Disk II.
; Out:      C set and A = DISK_PROTECTED if the disk's notch is covered
; Clobbers: A, X
.proc SenseNotch
        ldx     disk_slot
        lda     LOAD,x
        lda     READ_MODE,x
        asl     a
        lda     SHIFT,x
        lda     #DISK_PROTECTED
        rts
.endproc

; Write pages to a save disk, starting with `disk_track`, and read them back. No track is
; written until its own label has shown it to be a save disk's.
; In:       A = first page, Y = how many
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc WritePages
        jsr     PreparePages
        fall_into WritePrepared
.endproc

; The rest of WritePages, after PreparePages.
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc WritePrepared
track:  lda     #WRITE_TRIES
        sta     tries_left
try:    ldy     #0
        jsr     ReadIntoStream
        bcs     done
        jsr     WriteTrack
        bcs     done
        jsr     VerifyTrack
        bcc     written
        jsr     EncodeSectors
        dec     tries_left
        bne     try
        lda     #SAVE_WRITE_FAILED
        sec
done:   rts

written:
        inc     disk_track
        sec
        lda     pages_to_write
        sbc     page_count
        clc
        beq     done
        tay
        lda     first_page
        adc     page_count
        jsr     PreparePages
        jmp     track
.endproc

; The part of WritePages that needs no disk.
; In:       A = first page, Y = how many
; Clobbers: A, X, Y
.proc PreparePages
        sta     first_page
        sty     pages_to_write
        cpy     #PAGES_A_TRACK
        bcc     :+
        ldy     #PAGES_A_TRACK
:       sty     page_count
        fall_into EncodeSectors
.endproc

; Spell out all of the track's data fields, so that they can be written in one turn.
.proc EncodeSectors
        bit     on_hard_disk
        bmi     done
        jsr     BeginStream
        lda     #0
        sta     sector
next:   lda     #SYNC
        ldy     #LEAD_SYNCS
        jsr     EmitRun
        clc
        lda     first_page
        adc     sector
        tay
        lda     #0
        jsr     EmitDataField
        lda     #END_OF_STREAM
        jsr     Emit
        inc     sector
        lda     sector
        cmp     page_count
        bne     next
done:   rts
.endproc

; WriteTrack, on a Disk II: write each encoded field after its address, as they come.
; In:       `page_count` fields in the stream; `disk_track`
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y, `sector_pages`
.proc WriteSectors
        ldy     page_count
        sty     sector
:       tya
        sta     sector_pages-1,y        ; the rest are 0 from reading the label
        dey
        bne     :-
        jsr     BeginSearch
next:   jsr     FindAddress
        bcs     done
        lda     sector_pages,y
        beq     next
        lda     #0
        sta     sector_pages,y
        ldx     field_low,y
        lda     field_high,y
        tay
        txa
        jsr     WriteStream
        bcs     done
        dec     sector
        bne     next
done:   rts
.endproc

field_low:
    .repeat PAGES_A_TRACK, field
        .byte   <(stream + field * FIELD_SIZE)
    .endrepeat
field_high:
    .repeat PAGES_A_TRACK, field
        .byte   >(stream + field * FIELD_SIZE)
    .endrepeat
.assert PAGES_A_TRACK * FIELD_SIZE <= 256 * (STREAM_PAGES - CHECKSUM_PAGES), error, "see checksum.s"

; Out:      C set unless the track holds the pages
.proc VerifyTrack
        ldy     page_count
        jsr     ReadIntoStream
        bcs     done
        lda     #>stream
        sta     read_0+2
        sta     read_1+2
        lda     first_page
        sta     meant_0+2
        sta     meant_1+2
        ldx     page_count
        sec
page:   ldy     #128 - 1        ; both halves at once, or the next track's label would pass by
read_0: lda     a:0,y
meant_0:
        eor     a:0,y
        bne     done
read_1: lda     a:128,y
meant_1:
        eor     a:128,y
        bne     done
        dey
        bpl     read_0
        inc     read_0+2
        inc     read_1+2
        inc     meant_0+2
        inc     meant_1+2
        dex
        bne     page
        clc
done:   rts
.endproc

; Read the label and Y pages of `disk_track`.
.proc ReadIntoStream
        lda     #>stream
        fall_into ReadSavePages
.endproc

; Read pages of a save disk, starting with `disk_track`.
; In:       A = the first page to fill; Y = how many
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc ReadSavePages
        sta     next_page
        sty     pages_left
        lda     #SAVE_DISK
        sta     wanted_kinds
        jmp     ReadPages
.endproc

.assert <stream = 0, lderror, "the stream must start a page"
