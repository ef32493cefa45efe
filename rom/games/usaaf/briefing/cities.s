; Cities in the briefings' lists.

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

plant:          .res 1

.segment "BRIEFING"

; Print the id and name of plant X's city. Keeps X.
.proc PrintPlant
        lda     plant_city,x
        jsr     PrintId
        inc     text_column
        txa
        jmp     PrintPlantCity
.endproc

; Out:      C set unless the Allies hold plant X's city. Keeps X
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
