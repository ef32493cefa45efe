; Making a save disk: 35 standard tracks, each written in one go and read back.

.include "saves.inc"

.import CheckLabel, wrong_boot, WRONG_BOOT_SIZE
.importzp attempts_left
.export save_label, SAVE_LABEL_SIZE: absolute

; In syncs. A track begins with more than any drive needs, and its end overwrites the excess.
FIRST_GAP       = 255
ADDRESS_GAP     = 6
WIDEST_GAP      = 21            ; between sectors
NARROWEST_GAP   = 6
GAP_STEP        = 3

SECTOR_SIZE     = ADDRESS_FIELD_SIZE + ADDRESS_GAP + DATA_FIELD_SIZE

SETTLE_TO_WRITE = 150           ; ticks, on top of those of Seek
ONE_TURN        = 64            ; of `patience`, and a little more
TRACK_TRIES     = 3
SAMPLE_STEP     = 12            ; tracks between the labels that IdentifyDisk tries
MARKED_SECTOR   = 1

.assert FIRST_GAP + SECTOR_COUNT * (SECTOR_SIZE + WIDEST_GAP) < 256 * STREAM_PAGES, error, "a track must fit the stream"

.segment "SAVING_ZP" : zeropage

sector_gap:     .res 1          ; syncs between sectors
sector:         .res 1          ; the one being spelled out
tries_left:     .res 1          ; for this track

sector_page     = save_directory        ; there is none until the end

.segment "SAVING"

save_label:
        .byte   LABEL_SIGNATURE, SAVE_DISK
        .dword  SAVE_DISK_VERSION
        .byte   GAME_ID
        NAME    GAME_TITLE
SAVE_LABEL_SIZE = * - save_label

; An image file does not say what order its sectors are in. This lets a program tell.
order_mark:
        .byte   "PHYSICAL", MARKED_SECTOR
ORDER_MARK_SIZE = * - order_mark

; Look for one of our labels in several places, so that even a damaged disk is recognised.
; Out:      A = SAVE_DISK for this game's, or 0 for a stranger's; or C set and A = the trouble
; Clobbers: X, Y
.proc IdentifyDisk
        jsr     Recalibrate
        lda     #SAVE_DISK
        sta     wanted_kinds
        lda     #0
track:  sta     disk_track
        jsr     BeginSearch
        lda     #1
        sta     attempts_left
        lda     #ONE_TURN
        sta     patience
find:   jsr     FindAddress
        bcs     next
        cpy     #LABEL_SECTOR
        bne     find
        lda     #>disk_label
        jsr     ReadData
        bcs     find
        jsr     CheckLabel
        bcc     ours
        cmp     #DISK_FOREIGN
        sec
        bne     done
next:   clc
        lda     disk_track
        adc     #SAMPLE_STEP
        cmp     #TRACK_COUNT
        bcc     track
        lda     #0
        clc
done:   rts

ours:   lda     #SAVE_DISK
        rts
.endproc

; Erase the disk, which the caller has identified, and show progress on QUESTION_ROW.
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y, the stream, `pointer`, `scratch`
.proc FormatSaveDisk
        jsr     FormatTracks
        php
        pha
        jsr     PrepareChecksums
        pla
        plp
        bcs     done
        jsr     WriteEmptyDirectory
        jcs     FormatFailed
done:   rts
.endproc

; The tracks after the first differ only in their addresses, so they share one spelling out.
.proc FormatTracks
        lda     #0
        sta     disk_track
        jsr     ChooseGap
        bcs     done
        inc     disk_track
        jsr     EmitTrack
track:  print   ROW QUESTION_ROW, "INITIALIZING TRACK ", AS_BYTE disk_track, " OF 34"
        lda     #TRACK_TRIES
        sta     tries_left
        jsr     EmitAddresses
try:    jsr     FormatTrack
        bcc     formatted
        dec     tries_left
        bne     try
        jmp     FormatFailed

formatted:
        inc     disk_track
        lda     disk_track
        cmp     #TRACK_COUNT
        bne     track
        clc
done:   rts
.endproc

; The faster a drive turns, the less fits on a track. Narrow the gaps until the last sector
; stops short of the first, and then a little more, since the speed wanders.
.proc ChooseGap
        lda     #WIDEST_GAP
try:    sta     sector_gap
        jsr     EmitTrack
        jsr     FormatTrack
        bcc     fits
        cmp     #DISK_BAD_SECTOR
        bne     FormatFailed
        lda     sector_gap
        sbc     #GAP_STEP
        cmp     #NARROWEST_GAP
        bcs     try
        lda     #DISK_BAD_SECTOR
        bne     FormatFailed

fits:   dec     sector_gap
        rts
.endproc

; Turn what a read ran into, in A, into what it means just after a write.
.proc FormatFailed
        cmp     #DISK_PROTECTED
        beq     done
        cmp     #DISK_UNREADABLE
        beq     no_disk
        lda     #SAVE_WRITE_FAILED
        sec
done:   rts

no_disk:
        lda     #SAVE_NO_DISK
        rts
.endproc

; Spell out `disk_track`, with gaps of `sector_gap`.
.proc EmitTrack
        jsr     BeginStream
        lda     #0
        sta     sector
        ldy     #FIRST_GAP
next:   lda     #SYNC
        jsr     EmitRun
        lda     sector
        cmp     #SECTOR_COUNT
        beq     done
        jsr     EmitAddressField
        lda     #SYNC
        ldy     #ADDRESS_GAP
        jsr     EmitRun
        jsr     EmitContents
        inc     sector
        ldy     sector_gap
        bne     next

done:   lda     #END_OF_STREAM
        jmp     Emit
.endproc

; Make the addresses in the stream those of `disk_track`.
.proc EmitAddresses
        lday    stream + FIRST_GAP
        stay    stream_end
        lda     #0
        sta     sector
next:   lda     sector
        jsr     EmitAddressField
        lda     sector_gap
        clc
        adc     #<(SECTOR_SIZE - ADDRESS_FIELD_SIZE)
        adda16  stream_end
        .assert >(SECTOR_SIZE - ADDRESS_FIELD_SIZE + WIDEST_GAP) = 1, error, "one page more"
        inc     stream_end+1
        inc     sector
        lda     sector
        cmp     #SECTOR_COUNT
        bne     next
        rts
.endproc

; Write the stream to `disk_track`, and read it back.
.proc FormatTrack
        jsr     Seek
        lda     #SETTLE_TO_WRITE
        jsr     WaitTicks
        lday    stream
        jsr     WriteStream
        bcs     done
        lda     #>sector_page
        ldy     #SECTOR_COUNT - 1
:       sta     sector_pages,y
        dey
        bpl     :-
        jmp     ReadSectors
done:   rts
.endproc

; The data field of `sector` on a new save disk.
.proc EmitContents
        lda     sector
        cmp     #LABEL_SECTOR
        beq     label
        ldx     disk_track
        bne     empty
        cmp     #MARKED_SECTOR
        beq     mark
        bcs     empty
        lday    wrong_boot
        ldx     #<WRONG_BOOT_SIZE
        bne     EmitPadded

empty:  jmp     EmitEmptyField

mark:   lday    order_mark
        ldx     #ORDER_MARK_SIZE
        bne     EmitPadded

label:  lday    save_label
        ldx     #SAVE_LABEL_SIZE
        fall_into EmitPadded
.endproc

; A data field of the X bytes at AY, then zeros.
.proc EmitPadded
        stay    pointer
        stx     scratch
        ldy     #0
copy:   lda     #0
        cpy     scratch
        bcs     :+
        lda     (pointer),y
:       sta     sector_page,y
        iny
        bne     copy
        lday    sector_page
        jmp     EmitDataField
.endproc
