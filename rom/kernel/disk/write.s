; Writing to a disk. The controller shifts out a bit every 4 cycles whatever the program
; does, so stores must be exactly 32 cycles apart, or 40 to add a sync's two zeros.

.include "saves.inc"

.export WriteSectors, SenseNotch
.exportzp first_page, page_count

LEAD_SYNCS      = 4             ; before a data field; the writer begins with one more
SECTOR_STRIDE   = 4             ; encoding a sector takes as long as three take to pass
WRITE_TRIES     = 3

.segment "SAVING_ZP" : zeropage

position:       .res 2          ; in the stream
original:       .res 2
first_page:     .res 1          ; these are for the track being written
page_count:     .res 1
sector:         .res 1
pages_to_write: .res 1
tries_left:     .res 1

.segment "SAVING"

.align 256

; Write the stream, wherever the head is.
.proc WriteStream
        lday    stream
        stay    position
        ldx     disk_slot
        lda     LOAD,x          ; testing for protection also puts the sequencer in step
        lda     READ_MODE,x
        bmi     SenseNotch
        lda     #$FF
        sta     WRITE_MODE,x    ; 5
        ora     SHIFT,x         ; 4
        jsr     return          ; 12
        ldy     #0              ; 2
        nop                     ; 2
        bit     position        ; 3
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

; Out:      C set and A = DISK_PROTECTED if the disk's notch is covered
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
.proc WritePages
        sta     first_page
        sty     pages_to_write
track:  lda     pages_to_write
        cmp     #PAGES_A_TRACK
        bcc     :+
        lda     #PAGES_A_TRACK
:       sta     page_count
        lda     #WRITE_TRIES
        sta     tries_left

try:    ldy     #0
        jsr     ReadIntoStream
        bcs     done
        jsr     WriteTrack
        bcs     done
        jsr     VerifyTrack
        bcc     written
        dec     tries_left
        bne     try
        lda     #SAVE_WRITE_FAILED
done:   rts

written:
        inc     disk_track
        lda     first_page
        adc     page_count
        sta     first_page
        sec
        lda     pages_to_write
        sbc     page_count
        sta     pages_to_write
        bne     track
        clc
        rts
.endproc

.proc WriteSectors
        lda     #0
next:   sta     sector
        cmp     page_count
        bcs     :+
        jsr     WriteSector
        bcs     done
:       clc
        lda     sector
        adc     #SECTOR_STRIDE
        cmp     #PAGES_A_TRACK
        bcc     next
        sbc     #PAGES_A_TRACK
        bne     next
        clc
done:   rts
.endproc

.proc WriteSector
        jsr     BeginStream
        lda     #SYNC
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

        jsr     BeginSearch
find:   jsr     FindAddress
        bcs     done
        cpy     sector
        bne     find
        jmp     WriteStream
done:   rts
.endproc

; Out:      C set unless the track holds the pages
.proc VerifyTrack
        ldy     page_count
        jsr     ReadIntoStream
        bcs     done
        lday    stream
        stay    position
        ldy     first_page
        stay    original        ; A is 0
        ldx     page_count
        ldy     #0
compare:
        lda     (original),y
        cmp     (position),y
        sec
        bne     done
        iny
        bne     compare
        inc     original+1
        inc     position+1
        dex
        bne     compare
        clc
done:   rts
.endproc

; Read the label and Y pages of `disk_track`.
.proc ReadIntoStream
        lda     #>stream
        fall_into ReadSavePages
.endproc

; Read Y pages of a save disk to page A, starting with `disk_track`.
.proc ReadSavePages
        sta     next_page
        sty     pages_left
        lda     #SAVE_DISK
        sta     wanted_kinds
        jmp     ReadPages
.endproc

.assert <stream = 0, lderror, "the stream must start a page"
