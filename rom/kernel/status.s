; The status block, which harness/machine/status.py reads, and RESET, which clears it.

.include "kernel.inc"

.import WaitForSpaceAs, SetNormalSpeed
.export ResetStatus

STATUS_BLOCK    = $03E8
STATUS_MARK     = $A2
STATUS_VERSION  = 1
RESET_KEY       = $A5

.segment "STATUS"

status_block:   .res 3          ; the mark, the version and GAME_ID
status_seat:    .res 1
status_prompt:  .res 1
status_wanted:  .res 1
status_disk:    .res 1
status_drive:   .res 1
STATUS_SIZE = * - status_block

.assert status_block = STATUS_BLOCK, lderror, "the segment STATUS must be at $03E8"

.code

; Take over the RESET key.
; In:       AY = where the game goes on after it
; Clobbers: A
.proc TrapReset
        stay    after_reset
        lda     #<OnReset
        sta     RESET_VECTOR
        lda     #>OnReset
        sta     RESET_VECTOR+1
        eor     #RESET_KEY
        sta     RESET_CHECK
        rts
.endproc

.proc OnReset
        cld
        ldx     #$FF
        txs
        sei
        jsr     SetNormalSpeed
        bit     SHOW_PAGE_1
        jsr     ResetStatus
        jsr     ClearScreen
leave:  jmp     Start
.endproc
after_reset = OnReset::leave + 1

; Begin with no seat, no question and no complaint.
; Clobbers: A, Y
.proc ResetStatus
        ldy     #STATUS_SIZE - 1
:       lda     at_rest,y
        sta     status_block,y
        dey
        bpl     :-
        jmp     ResetText

at_rest:
        .byte   STATUS_MARK, STATUS_VERSION, GAME_ID, NONE, 0, WANT_NOTHING, 0, 0
.endproc

; Wait until the next player has the keyboard. ESC does nothing here.
; In:       A = that player's seat
; Clobbers: A
.proc AwaitHandOver
        sta     status_seat
        prompt  HAND_OVER
:       lda     #WANT_HAND_OVER
        jsr     WaitForSpaceAs
        bcs     :-
        rts
.endproc
