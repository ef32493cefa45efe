; Cities in the briefings' lists. PrintCity counts its way to a name each time, which
; would take a third of the time allowed for a page of cities, so these keep an index.

.include "briefing.inc"

.import city_names

.segment "BRIEFING_ZP": zeropage

plant:          .res 1

.segment "BRIEFING_BSS"

name_low:       .res CITY_COUNT
name_high:      .res CITY_COUNT

.segment "BRIEFING"

.proc IndexCities
        lday    city_names
        stay    names
        ldx     #0
next:   lda     names
        sta     name_low,x
        lda     names+1
        sta     name_high,x
        lda     #1
        jsr     FindName
        inx
        cpx     #CITY_COUNT
        bne     next
        rts
.endproc

; Print the id and name of plant X's city. Keeps X.
.proc PrintPlant
        lda     plant_city,x
        jsr     PrintId
        inc     text_column
        txa
        fall_into PrintPlace
.endproc

; Print the name of plant A's city. Keeps X.
.proc PrintPlace
        tay
        lda     plant_city,y
        tay
        lda     name_low,y
        sta     names
        lda     name_high,y
        sta     names+1
        lda     #0
        jmp     PrintName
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
