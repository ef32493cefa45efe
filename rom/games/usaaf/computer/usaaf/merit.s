; Reckoning in merit, 8 * log2 of a ratio, where multiplying and dividing are cheap
; and nothing overflows. Everything here keeps X.

.include "game.inc"
.include "planner.inc"

.segment "ASSIGN_ZP": zeropage

merit:          .res 2          ; signed
mantissa:       .res 1          ; the bits of a number that Log has yet to read

.segment "ASSIGN"

; Turn a number into merit.
; In:       AY = a number; 0 counts as 1
; Out:      A = 8 * log2 of it, to the nearest 1 or so
; Clobbers: Y, scratch
.proc Log
        sta     mantissa
        tya
        ldy     #15 * 8
        cmp     #0
        bne     shift
        lda     mantissa
        beq     done
        ldy     #0
        sty     mantissa
        ldy     #7 * 8
shift:  cmp     #$10            ; four places at a stride, if they are empty
        bcs     start
    .repeat 4
        asl     mantissa
        rol
    .endrepeat
        sta     scratch
        tya
        sbc     #4 * 8 - 1      ; C is clear
        tay
        lda     scratch
start:  sty     scratch
        ldy     #<-1
:       iny
        asl     mantissa
        rol
        bcc     :-
        lsr                     ; the four bits after the leading 1
        lsr
        lsr
        lsr
        sta     mantissa
        lda     octaves,y
        ldy     mantissa
        clc
        adc     eighths,y
        clc
        adc     scratch
done:   rts

octaves:
        .byte   0, <-8, <-16, <-24
eighths:
        .byte   0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8
.endproc

; merit = A
; In:       A
; Out:      merit
; Clobbers: A
.proc StartMerit
        sta     merit
        lda     #0
        sta     merit+1
        rts
.endproc

; Multiply by AY.
; In:       AY
; Out:      merit
; Clobbers: A, Y, scratch
.proc Credit
        jsr     Log
        fall_into AddMerit
.endproc

; merit += A
; In:       A
; Out:      merit
; Clobbers: A
.proc AddMerit
        adda16  merit
        rts
.endproc

; Divide by AY.
; In:       AY
; Out:      merit
; Clobbers: A, Y, scratch
.proc Debit
        jsr     Log
        fall_into TakeMerit
.endproc

; merit -= A
; In:       A
; Out:      merit
; Clobbers: A
.proc TakeMerit
        eor     #$FF
        sec
        adc     merit
        sta     merit
        bcs     :+
        dec     merit+1
:       rts
.endproc

; Read the result.
; In:       merit
; Out:      A = merit, held to 0 to 255
; Clobbers: Y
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
