; How much depends on each hex for its supply: the units and the town points whose shortest line
; runs through it. Where such a line is narrow, one side wants to cut it and the other to guard it.

.include "computer.inc"

.segment "PLAY_ZP": zeropage
load:           .res 1          ; what one hex draws through its line

.segment "COMPUTER_BSS"
hex_traffic:    .res HEX_LIMIT

.segment "COMPUTER"

; Trace both sides' lines.
; In:       the state
; Out:      hex_traffic
; Clobbers: A, X, Y, the flood
.proc MeasureTraffic
        lda     #0
        ldx     #HEX_LIMIT
:       sta     hex_traffic-1,x
        dex
        bne     :-
        jsr     trace
        lda     #ALLIED
trace:  jsr     FloodSupply
        ldx     #FIRST_HEX
hex:    ldy     flood_cost,x
        iny
        beq     next
        lda     hex_points,x
        clc
        adc     hex_count,x
        beq     next
        sta     load
        lda     hex_terrain,x
        and     #BEYOND_MEUSE
        beq     :+
        ldy     hex_owner,x
        bne     :+
        sta     load            ; a German bridgehead outweighs any town
:       ldy     flood_from,x
        beq     next
back:   lda     hex_traffic,y
        add_capped load
        sta     hex_traffic,y
        lda     flood_from,y
        tay
        bne     back
next:   next_hex hex
        rts
.endproc
