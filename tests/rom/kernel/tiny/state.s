; The state block, and what the kernel needs in order to save it.

.include "game.inc"

SAVE_VERSION    = 1

.segment "STATE"

state_start:
random_state:   .res 4
game_number:    .res 2
drive_count:    .res 1
spades:         .res 1          ; how many holes may be dug
treasure_x:     .res 1
treasure_y:     .res 1
hole_count:     .res 1
hole_x:         .res MOST_HOLES
hole_y:         .res MOST_HOLES
state_end:

.segment "SAVING"

; Out:      `save_summary`
; Clobbers: A
.proc FillSummary
        lda     hole_count
        sta     save_summary
        rts
.endproc

; In:       `save_summary`
; Clobbers: A
.proc PrintSummary
        print   AS_BYTE save_summary, " DUG"
        rts
.endproc

; There is no layout older than the first.
; Clobbers: nothing
.proc UpgradeSave
        rts
.endproc
