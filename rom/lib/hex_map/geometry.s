; A hex's neighbours, and the distance between two hexes.

.include "hex_map.inc"

.zeropage
other_column:   .res 1          ; of the hex that MeasureHexes measures to
other_row:      .res 1          ; of that hex

.bss
across:         .res 1          ; in half hexes
down:           .res 1

.code

; Step from a hex to its neighbour.
; In:       X, Y = the hex, A = direction
; Out:      X, Y = the neighbour; C set if that is off the map
; Clobbers: A
.proc StepHex
        sty     down
        tay
        lda     down
        lsr                     ; an odd row is half a hex to the east
        txa
        rol
        clc
        adc     half_steps,y
        lsr
        tax
        lda     down
        clc
        adc     row_steps,y
        tay
        cpx     #HEX_COLUMNS
        bcs     :+
        cpy     #HEX_ROWS
:       rts
.endproc

; Count the fewest steps between two hexes.
;   steps = rows + max(0, half hexes across - rows) / 2
; In:       X, Y = one hex; other_column, other_row = the other
; Out:      A = steps
; Clobbers: nothing else
.proc MeasureHexes
        lda     other_row
        lsr
        lda     other_column
        rol
        sta     across
        tya
        sec
        sbc     other_row
        jsr     Magnitude
        sta     down
        tya
        lsr
        txa
        rol
        sec
        sbc     across
        jsr     Magnitude
        sec
        sbc     down
        bcs     :+
        lda     #0
:       lsr
        clc
        adc     down
        rts
.endproc

; A = the size of the difference that an SBC has just left in A and C.
.proc Magnitude
        bcs     :+
        eor     #$FF
        adc     #1
:       rts
.endproc

.rodata
half_steps:     .lobytes 2, 1, -1, -2, -1, 1, 0, 0
row_steps:      .lobytes 0, 1, 1, 0, -1, -1, -1, 1
