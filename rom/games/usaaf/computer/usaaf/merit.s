; Reckoning in merit, 8 * log2 of a ratio, where multiplying and dividing are cheap
; and nothing overflows. Everything here keeps X.

.include "game.inc"
.include "planner.inc"

.segment "ASSIGN_ZP": zeropage

merit:          .res 2          ; signed
mantissa:       .res 1

.segment "ASSIGN"

; In:       AY = a number; 0 counts as 1
; Out:      A = 8 * log2 of it, to the nearest 1 or so
.proc Log
        sta     mantissa
        tya
        ldy     #15 * 8
        cmp     #0
        bne     normalize
        lda     mantissa
        beq     done
        ldy     #0
        sty     mantissa
        ldy     #7 * 8
normalize:
        sty     scratch
        ldy     #0
:       asl     mantissa
        rol
        bcs     :+
        iny
        bne     :-
:       lsr                     ; the four bits after the leading 1
        lsr
        lsr
        lsr
        pha
        lda     octaves,y
        clc
        adc     scratch
        sta     scratch
        pla
        tay
        lda     eighths,y
        clc
        adc     scratch
done:   rts

octaves:
        .byte   0, <-8, <-16, <-24, <-32, <-40, <-48, <-56
eighths:
        .byte   0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8
.endproc

; merit = A
.proc StartMerit
        sta     merit
        lda     #0
        sta     merit+1
        rts
.endproc

; Multiply by AY.
.proc Credit
        jsr     Log
        fall_into AddMerit
.endproc

; merit += A
.proc AddMerit
        adda16  merit
        rts
.endproc

; Divide by AY.
.proc Debit
        jsr     Log
        fall_into TakeMerit
.endproc

; merit -= A
.proc TakeMerit
        eor     #$FF
        sec
        adc     merit
        sta     merit
        bcs     :+
        dec     merit+1
:       rts
.endproc

; Out:      A = merit, held to 0 to 255
.proc MeritAsByte
        lda     merit
        ldy     merit+1
        beq     done
        bmi     none
        lda     #$FF
done:   rts

none:   lda     #0
        rts
.endproc
