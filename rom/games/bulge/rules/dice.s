; Dice. Every roll of the rules comes through RollBelow.

.include "rules.inc"

.export dice_source

.segment "PLAY_ZP": zeropage
faces:          .res 1          ; of the die being rolled
face_mask:      .res 1          ; the fewest low bits that hold them

.segment "PLAY"

; Roll a six-sided die.
; In:       nothing
; Out:      A = 1 to 6
; Clobbers: nothing else
.proc RollD6
        lda     #6
        bne     RollDie         ; always
.endproc

; Roll a twelve-sided die.
; In:       nothing
; Out:      A = 1 to 12
; Clobbers: nothing else
.proc RollD12
        lda     #12
        fall_into RollDie
.endproc

.proc RollDie
        jsr     RollBelow
        adc     #1
        rts
.endproc

; Draw a number, each with the same chance. A draw from one uses no random number.
; In:       A = how many there are, from 1 to 16
; Out:      A = 0 to that less 1; C clear
; Clobbers: nothing else
.proc RollBelow
        sta     faces
        cmp     #2
        bcc     only_one
        lda     #$0F
        sta     face_mask
        lda     #8
narrow: cmp     faces
        bcc     again
        lsr     face_mask
        lsr
        bne     narrow          ; always
again:  jsr     Random
        and     face_mask
        cmp     faces
        bcs     again
        rts

only_one:
        lda     #0
        rts
.endproc

dice_source = RollBelow::again + 1      ; tests load the dice here
