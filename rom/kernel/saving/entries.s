; The resident way into the overlay SAVING.

.include "kernel.inc"

.import RunSaving, RunLoading

.code

; Let the player save the game.
; Out:      C set if the player backed out
; Clobbers: A, X, Y, the overlays, the text screen, `status_prompt`
.proc SaveGame
        jsr     LoadSaving
        jmp     RunSaving
.endproc

; Let the player resume a saved game.
; Out:      the state block; or C set, and the block untouched, if the player backed out
; Clobbers: as SaveGame
.proc LoadGame
        jsr     LoadSaving
        jmp     RunLoading
.endproc

.proc LoadSaving
        lda     #OVERLAY_SAVING
        jmp     LoadOverlay
.endproc
