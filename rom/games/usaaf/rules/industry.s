; Industries and their plants.

.include "game.inc"

.segment "PLANNING"

; Manual 11.1: an industry's total is the sum of its cities' levels.
; In:       A = industry
; Out:      AY = its total
; Clobbers: scratch
.proc IndustryTotal
        first = scratch
        high  = scratch+1

        tay
        lda     industry_first_plant,y
        sta     first
        lda     industry_first_plant+1,y
        tay
        lda     #0
        sta     high
        beq     test            ; always
next:   dey
        clc
        adc     plant_level,y
        bcc     test
        inc     high
test:   cpy     first
        bne     next
        ldy     high
        rts
.endproc

; Find which industry a plant is of.
; In:       A = plant
; Out:      A = industry
; Clobbers: Y
.proc PlantIndustry
        ldy     #INDUSTRY_COUNT
:       dey
        cmp     industry_first_plant,y
        bcc     :-
        tya
        rts
.endproc
