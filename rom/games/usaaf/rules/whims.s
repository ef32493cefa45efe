; The computer players' random numbers: a second stream of the kernel's generator,
; seeded afresh for each phase and never saved.

.include "game.inc"

.export SeedWhims

.zeropage
whim_state:     .res 4

.code

.proc SeedWhims
        ldword  game_number
        stay    whim_state
        lda     phase
        asl
        asl
        ora     days_played+1
        sta     whim_state+2
        lda     days_played
        sta     whim_state+3
        jsr     SwapStreams
        jsr     StirRandom
        fall_into SwapStreams
.endproc

; Keeps X and Y.
.proc SwapStreams
        txa
        pha
        ldx     #3
:       lda     random_state,x
        pha
        lda     whim_state,x
        sta     random_state,x
        pla
        sta     whim_state,x
        dex
        bpl     :-
        pla
        tax
        rts
.endproc

.proc Whim
        jsr     SwapStreams
        jsr     Random
        pha
        jsr     SwapStreams
        pla
        rts
.endproc

.proc WhimBelow
        tay
        jsr     Whim
        jsr     Multiply
        tya
        rts
.endproc
