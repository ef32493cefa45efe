; Distances and routes between sectors (BOB.R1).

.include "game.inc"

.segment "GAME_ZP": zeropage
from:           .res 1          ; the sector that a distance is measured from
to:             .res 1          ; and to
route_start:    .res 1          ; the hex that a step is taken from
route_end:      .res 1          ; the hex that it leads toward
route_rest:     .res 1          ; the hexes left after that step
step_count:     .res 1          ; how many steps NextStep found equally short

.bss
step_choices:   .res FIRST_SITE

.code

; The hexes between two sectors' hexes. No route passes through France.
; In: A, Y = sectors. Out: A. Clobbers: nothing else
.proc HexDistance
        sta     from
        sty     to
        tay
        lda     sector_hex,y
        asl
        asl
        asl
        asl
        ldy     to
        ora     sector_hex,y
        tay
        lda     hex_distances,y
        ldy     to
        rts
.endproc

; In: A, Y = sectors. Out: A = the moves between them, Z set if none. Clobbers: nothing else
.proc SectorDistance
        jsr     HexDistance
        cpy     from
        beq     same
        ldy     from
        cpy     #FIRST_SITE     ; a site is a move from its hex
        adc     #0
        ldy     to
        cpy     #FIRST_SITE
        adc     #0
        rts
same:   lda     #0
        rts
.endproc

; In:       A = from a sector, Y = toward another
; Out:      A = the next sector on a shortest route, or the same if they are one;
;           step_choices and step_count = all that would do
; Clobbers: Y
.proc NextStep
        sta     route_start
        cpy     route_start
        beq     only
        lda     sector_hex,y
        sta     route_end
        cmp     route_start
        bne     :+
        tya                     ; into a site from its hex
        bne     only            ; always
:       ldy     route_start
        lda     sector_hex,y
        cpy     #FIRST_SITE
        bcc     between_hexes
only:   sta     step_choices
        ldy     #1
        sty     step_count
        rts

between_hexes:
        ldy     route_end
        jsr     HexDistance
        sta     route_rest
        dec     route_rest
        bne     :+
        tya
        bpl     only            ; always
:       lda     #0
        sta     step_count
        ldy     #FRANCE + 1
try:    lda     route_start
        jsr     HexDistance
        cmp     #1
        bne     next
        lda     route_end
        jsr     HexDistance
        cmp     route_rest
        bne     next
        tya
        ldy     step_count
        sta     step_choices,y
        inc     step_count
        tay
next:   iny
        cpy     #FIRST_SITE
        bcc     try
        lda     step_choices
        rts
.endproc

; In: Y = a site. Out: A = the damage that destroys it (BOB.5c, BOB.5d). Clobbers: nothing else
.proc SiteStrength
        lda     #RADAR_STRENGTH
        cpy     #FIRST_BASE
        bcc     :+
        lda     #BASE_STRENGTH
:       rts
.endproc

; In: A = a sector. Out: A = its weather, Z set if clear (BOB.R48). Clobbers: Y
.proc WeatherOver
        tay
        beq     done            ; France is always clear
        lda     sector_hex,y
        tay
        lda     hex_zone,y
        tay
        lda     zone_weather,y
done:   rts
.endproc
