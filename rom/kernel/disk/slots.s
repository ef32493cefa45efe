; The six slots of a save disk. A save is written beside the old one and read back, and only
; then does the directory point to it. The directory is kept twice, and the copy in force is
; always rewritten last. So whenever the power fails, each slot holds a whole game.

.include "saves.inc"

; For rom/save_disk.py.
.exportzp SAVE_DISK_VERSION, SAVE_SLOTS, SAVE_PAGES, SAVE_ENTRY_SIZE
.exportzp SAVE_DIRECTORY_TRACK, SAVE_AREAS_TRACK, AREA_TRACKS, SAVE_DISK_TRACKS

.segment "SAVING_ZP" : zeropage

slot:           .res 1          ; from 0
entry_offset:   .res 1          ; of its entry in the directory
in_force:       .res 1          ; the directory that was read: 0 or 1
first_trouble:  .res 1          ; what the first directory ran into

.segment "SAVING_PAGES"

save_buffer:    .res 256 * SAVE_PAGES
save_directory: .res 256

.segment "SAVING_BSS"

new_entry:      .tag SaveEntry
listed:         .res 4          ; the checksum of the directory that the player saw

.segment "SAVING"

; Read the directory into `save_directory`.
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc OpenSaveDisk
        lda     #0
        jsr     ReadDirectory
        bcc     done
        jsr     IsFinal
        bcs     done
        sta     first_trouble
        lda     #1
        jsr     ReadDirectory
        bcc     done
        jsr     IsFinal
        bcs     done
        cmp     first_trouble   ; the later in the list says more about the disk
        bcs     done
        lda     first_trouble
        sec
done:   rts
.endproc

; Out:      C set if trouble A leaves no doubt what disk this is. Keeps A
.proc IsFinal
        cmp     #DISK_OTHER_KIND
        beq     done
        cmp     #DISK_OTHER_GAME
        beq     done
        cmp     #SAVE_NEWER_DISK
        beq     done
        clc
done:   rts
.endproc

; In:       A = which copy
.proc ReadDirectory
        sta     in_force
        clc
        adc     #SAVE_DIRECTORY_TRACK
        sta     disk_track
        lda     #>save_directory
        ldy     #1
        jsr     ReadSavePages
        bcs     done
        lda     #SAVE_DISK_VERSION
        cmp     disk_label+Label::build
        bcc     newer
        jsr     ChecksumDirectory
        ldy     #3
compare:
        lda     crc,y
        cmp     save_directory+DIRECTORY_CHECKSUM,y
        bne     damaged
        dey
        bpl     compare
        clc
done:   rts

newer:  lda     #SAVE_NEWER_DISK
        sec
        rts

damaged:
        lda     #SAVE_NO_DIRECTORY
        sec
        rts
.endproc

; Read a slot's game into `save_buffer`.
; In:       A = slot, from 0, which is not empty
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc ReadSlot
        jsr     Reopen
        bcs     done
        ldx     entry_offset
        lda     save_directory+SaveEntry::area,x
        jsr     FindArea
        lda     #>save_buffer
        ldy     #SAVE_PAGES
        jsr     ReadSavePages
        bcs     done
        jsr     ChecksumBuffer
        ldx     entry_offset
        ldy     #0
compare:
        lda     crc,y
        cmp     save_directory+SaveEntry::checksum,x
        bne     damaged
        inx
        iny
        cpy     #4
        bne     compare
        clc
done:   rts

damaged:
        lda     #SAVE_DAMAGED
        sec
        rts
.endproc

; Put the checksum of `save_buffer` in `new_entry`.
; Clobbers: A, X, Y
.proc SealBuffer
        jsr     ChecksumBuffer
        ldx     #3
:       lda     crc,x
        sta     new_entry+SaveEntry::checksum,x
        dex
        bpl     :-
        rts
.endproc

; Save `save_buffer`, with all of `new_entry` but its area.
; In:       A = slot, from 0
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc WriteSlot
        pha
        lda     #>save_buffer
        ldy     #SAVE_PAGES
        jsr     PreparePages    ; while the motor gathers speed
        lsr     drive_is_cold   ; and all that follows is checked, so there need be no more wait
        pla
        jsr     Reopen
        bcs     done
        ldx     entry_offset
        lda     save_directory+SaveEntry::area,x
        and     #1
        eor     #1
        sta     new_entry+SaveEntry::area
        jsr     FindArea
        jsr     WritePrepared
        bcs     done

        ldx     entry_offset
        ldy     #0
:       lda     new_entry,y
        sta     save_directory,x
        inx
        iny
        cpy     #SAVE_ENTRY_SIZE
        bne     :-
        beq     WriteDirectory
done:   rts
.endproc

; Write both copies of a directory with no games.
; Out:      C set and A = the trouble, if it fails
; Clobbers: A, X, Y
.proc WriteEmptyDirectory
        lda     #0
        sta     in_force
        tax
:       sta     save_directory,x
        inx
        bne     :-
        fall_into WriteDirectory
.endproc

.proc WriteDirectory
        jsr     ChecksumDirectory
        ldx     #3
:       lda     crc,x
        sta     save_directory+DIRECTORY_CHECKSUM,x
        dex
        bpl     :-
        lda     in_force
        eor     #1
        jsr     write_copy
        bcs     done
        lda     in_force
write_copy:
        clc
        adc     #SAVE_DIRECTORY_TRACK
        sta     disk_track
        lda     #>save_directory
        ldy     #1
        jmp     WritePages
done:   rts
.endproc

; Begin work on slot A, unless the disk has been changed since the player chose it.
.proc Reopen
        sta     slot
        ldy     #SAVE_ENTRY_SIZE
        jsr     Multiply
        sta     entry_offset
        ldx     #3
:       lda     save_directory+DIRECTORY_CHECKSUM,x
        sta     listed,x
        dex
        bpl     :-
        jsr     OpenSaveDisk
        bcs     done
        ldx     #3
compare:
        lda     save_directory+DIRECTORY_CHECKSUM,x
        cmp     listed,x
        bne     changed
        dex
        bpl     compare
        clc
done:   rts

changed:
        lda     #SAVE_DISK_CHANGED
        sec
        rts
.endproc

; `disk_track` = the first of the slot's area A.
.proc FindArea
        lsr     a
        lda     slot
        rol     a
        ldy     #AREA_TRACKS
        jsr     Multiply
        clc
        adc     #SAVE_AREAS_TRACK
        sta     disk_track
        rts
.endproc

.proc ChecksumBuffer
        lda     #>save_buffer
        ldx     #SAVE_PAGES
        jmp     ChecksumPages
.endproc

.proc ChecksumDirectory
        lda     #>save_directory
        ldy     #DIRECTORY_CHECKSUM
        jmp     ChecksumBytes
.endproc

.assert <save_buffer = 0, lderror, "the save buffer must start a page"
