; Where the enemy is, and where the manual says that he soon will be.

.include "game.inc"
.include "morning.inc"

RETREAT_DAY     = 25            ; of the month before an area falls (manual 11.14)

.segment "DEPLOY_ZP": zeropage

base:           .res    1       ; the one being measured
nearest:        .res    1       ; half squares to the nearest so far

.segment "DEPLOY"

; In:       X, Y = a square
; Out:      A = half squares from the nearest base in use
; Clobbers: from_x, from_y
.proc DistanceFromBases
        stx     from_x
        sty     from_y
        lda     #$FF
        sta     nearest
        lda     #BASE_COUNT - 1
        sta     base
each:   lda     base
        jsr     BaseInUse
        bcc     next
        tax
        ldy     base_y,x
        lda     base_x,x
        tax
        jsr     Distance
        ldx     base
        clc
        adc     base_off_map_squares,x
        adc     base_off_map_squares,x
        cmp     nearest
        bcs     next
        sta     nearest
next:   dec     base
        bpl     each
        ldx     from_x
        ldy     from_y
        lda     nearest
        rts
.endproc

; Look ahead to the armies' advance (manual 11.14).
; In:       X, Y = a square
; Out:      C set if the Allies hold it, or take it on the first of next month
; Clobbers: A
.proc IsAboutToFall
        bit     is_campaign
        bpl     today
        lda     day_of_month
        cmp     #RETREAT_DAY
        bcc     today
        inc     month           ; the dates are in the manual: look a page ahead
        jsr     IsCaptured
        dec     month
        rts

today:  jmp     IsCaptured
.endproc
