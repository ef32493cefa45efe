; Cities in the briefings' lists.

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

plant:          .res 1          ; X, kept while a city's square is looked up

.segment "BRIEFING"

; Print the id and name of a plant's city.
; In:       X = plant
; Clobbers: A
.proc PrintPlant
        lda     plant_city,x
        jsr     PrintId
        inc     text_column
        txa
        jmp     PrintPlantCity
.endproc

; A list filter.
; In:       X = plant
; Out:      C set unless the Allies hold its city
; Clobbers: A, Y
.proc IsPlantStanding
        sec
        lda     plant_level,x
        bne     done            ; whatever they take is razed
        stx     plant
        lda     plant_city,x
        jsr     CitySquare
        jsr     IsCaptured
        ldx     plant
        rol     a
        eor     #1
        lsr     a
done:   rts
.endproc
