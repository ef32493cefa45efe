; The computer players' random numbers.

.include "kernel.inc"
.include "whims.inc"

.zeropage
whim_state:     .res 4          ; this stream's `random_state`

.code

; Begin the stream that belongs to this game and this moment of it.
; In:       A, Y = any two bytes that tell the moment
; Clobbers: A, Y
.proc SeedWhims
        stay    whim_state+2
        ldword  game_number
        stay    whim_state
        jsr     SwapStreams
        jsr     StirRandom
        fall_into SwapStreams
.endproc

; Clobbers: A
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

; Out:      A = 0 to 255
; Clobbers: nothing else
.proc Whim
        jsr     SwapStreams
        jsr     Random
        pha
        jsr     SwapStreams
        pla
        rts
.endproc

; In:       A = the limit
; Out:      A = 0 to the limit - 1
; Clobbers: Y, `product`
.proc WhimBelow
        tay
        jsr     Whim
        jsr     Multiply
        tya
        rts
.endproc
