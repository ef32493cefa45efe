; Between the state block and a saved game.

.include "saving.inc"

.import TABLES_STAMP, ROWS_STAMP

STATE_SIZE = state_end - state_start

.assert <state_start = 0 && STATE_SIZE <= 256 * SAVE_PAGES, lderror, "the state must fit a save"

.segment "SAVING_ZP" : zeropage

from:           .res 2          ; the page being copied
to:             .res 2          ; and where to

.segment "SAVING_BSS"

save_summary:   .res SUMMARY_SIZE

.segment "SAVING"

; Fill `save_buffer`, and all of `new_entry` but the name.
; Clobbers: A, X, Y
.proc PackGame
        lday    save_buffer
        stay    to
        ldx     #SAVE_PAGES
        tay
clear:  sta     (to),y
        iny
        bne     clear
        inc     to+1
        dex
        bne     clear
        ldx     #SAVE_ENTRY_SIZE - 1
:       sta     new_entry,x
        dex
        bpl     :-
        ldx     #SUMMARY_SIZE - 1
:       sta     save_summary,x
        dex
        bpl     :-

        jsr     FillSummary
        ldx     #SUMMARY_SIZE - 1
:       lda     save_summary,x
        sta     new_entry+SaveEntry::summary,x
        dex
        bpl     :-
        lda     #SAVE_VERSION
        sta     new_entry+SaveEntry::version
        ldword  game_number
        stay    new_entry+SaveEntry::number
        lday    TABLES_STAMP
        stay    new_entry+SaveEntry::tables
        lday    ROWS_STAMP
        stay    new_entry+SaveEntry::rows

        lda     #>state_start
        ldy     #>save_buffer
        jsr     CopyState
        jmp     SealBuffer
.endproc

; Copy the state block's length from page A to page Y.
.proc CopyState
        sta     from+1
        sty     to+1
        ldy     #0
        sty     from
        sty     to
        ldx     #0
copy:   lda     (from),y
        sta     (to),y
        iny
        bne     :+
        inc     from+1
        inc     to+1
        inx
:       cpy     #<STATE_SIZE
        bne     copy
        cpx     #>STATE_SIZE
        bne     copy
        rts
.endproc

; Make `save_buffer` the game in play. The number of drives is the machine's, not the game's.
; In:       `chosen_offset`
; Clobbers: A, X, Y
.proc UnpackGame
        lda     drive_count
        pha
        lda     #>save_buffer
        ldy     #>state_start
        jsr     CopyState
        ldx     chosen_offset
        lda     save_directory+SaveEntry::version,x
        cmp     #SAVE_VERSION
        beq     :+
        jsr     UpgradeSave
:       pla
        sta     drive_count
        rts
.endproc
