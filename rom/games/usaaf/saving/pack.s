; Between the state block and a saved game (manual 1.4).

.include "saving.inc"

STATE_SIZE = state_end - state_start

.assert <state_start = 0 && STATE_SIZE <= 256 * SAVE_PAGES, lderror, "the state must fit a save"

.segment "SAVING_ZP" : zeropage

from:   .res 2
to:     .res 2

.segment "SAVING"

; Fill `save_buffer`, and all of `new_entry` but the name.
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
        ldx     #.sizeof(Entry) - 1
:       sta     new_entry,x
        dex
        bpl     :-

        lda     #SAVE_VERSION
        sta     new_entry+Entry::version
        ldword  game_number
        stay    new_summary+Summary::game_number
        lda     scenario
        sta     new_summary+Summary::scenario
        lda     is_campaign
        sta     new_summary+Summary::is_campaign
        lda     month
        sta     new_summary+Summary::month
        lda     day_of_month
        sta     new_summary+Summary::day_of_month
        lda     damage_level
        sta     new_summary+Summary::damage_level

        lda     #>state_start
        ldy     #>save_buffer
        fall_into CopyState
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
.proc UnpackGame
        lda     drive_count
        pha
        lda     #>save_buffer
        ldy     #>state_start
        jsr     CopyState
        pla
        sta     drive_count
        rts
.endproc
