; Hex numbers and the flood fill.

.include "hex_map.inc"

.if HEX_SEARCH

.include "hex_search.inc"

.assert HEX_LIMIT <= 256, error, "the map has too many hexes to number"

.zeropage
flood_direction: .res 1         ; of the step that is being priced
spent:          .res 1          ; the cost of the hex that steps are being taken from
last:           .res 1          ; the hex at the end of the queue

.bss
flood_cost:     .res HEX_LIMIT
flood_from:     .res HEX_LIMIT
queue:          .res HEX_LIMIT  ; by hex: the next in the queue, NONE for the last, 0 if not in
                                ; it. Entry 0 is the first

.code

; Number a hex.
; In:       X, Y = its place
; Out:      A = its number
; Clobbers: nothing else
.proc HexAt
        txa
        clc
        adc     row_starts,y
        rts
.endproc

; Find a numbered hex.
; In:       A = its number
; Out:      X, Y = its place
; Clobbers: A
.proc LocateHex
        ldy     #HEX_ROWS
:       dey
        cmp     row_starts,y
        bcc     :-
        sbc     row_starts,y
        tax
        rts
.endproc

; Make every hex unreached.
; In:       AY = a routine that prices a step. It gets X = from, Y = to, and
;           flood_direction, and keeps X and Y. It gives C set if there is no such step,
;           as off the map, or else A = the cost
; Out:      flood_cost
; Clobbers: A, X
.proc BeginFlood
        stay    price_step
        ldx     #HEX_LIMIT / 2 + 1
        lda     #UNREACHED
:       sta     flood_cost-1,x
        sta     flood_cost+HEX_LIMIT-HEX_LIMIT/2-2,x
        dex
        bne     :-
        txa
        ldx     #HEX_LIMIT / 2 + 1
:       sta     queue-1,x
        sta     queue+HEX_LIMIT-HEX_LIMIT/2-2,x
        dex
        bne     :-
        stx     last
        lda     #NONE
        sta     queue
        rts
.endproc

; Start the flood at a hex, among any others.
; In:       X = hex
; Out:      nothing
; Clobbers: A
.proc AddFloodSource
        tya
        pha
        lda     #0
        sta     flood_cost,x
        sta     flood_from,x
        txa
        tay
        jsr     Enqueue
        pla
        tay
        rts
.endproc

; Put hex Y at the end of the queue, unless it is in it. Keeps X and Y.
.proc Enqueue
        lda     queue,y
        bne     done
        lda     #NONE
        sta     queue,y
        tya
        ldy     last
        sta     queue,y
        sta     last
        tay
done:   rts
.endproc

; Find the cheapest way from a source to every hex within a limit. A hex whose cost falls
; is queued again, so the costs are exact whatever the steps' prices.
; In:       A = the most that may be spent
; Out:      flood_cost, flood_from
; Clobbers: A, X, Y, and what the pricing routine does
.proc RunFlood
        tax
        inx
        stx     too_dear+1
take:   ldx     queue
        cpx     #NONE
        beq     done
        ldy     #0
        lda     queue,x
        sta     queue
        cmp     #NONE
        bne     :+
        sty     last
:       tya
        sta     queue,x
        lda     flood_cost,x
        sta     spent
        ldy     #DIRECTIONS - 1
step:   sty     flood_direction
        txa
        clc
        adc     hex_steps,y
        tay
        lda     spent
        cmp     flood_cost,y
        bcs     next
price:  jsr     $FFFF           ; patched by BeginFlood
        bcs     next
        adc     spent
        bcs     next
too_dear:
        cmp     #0              ; patched above
        bcs     next
        cmp     flood_cost,y
        bcs     next
        sta     flood_cost,y
        txa
        sta     flood_from,y
        jsr     Enqueue
next:   ldy     flood_direction
        dey
        bpl     step
        bmi     take            ; always
done:   rts
.endproc

price_step = RunFlood::price + 1

.rodata
hex_steps:
        .lobytes STEP_EAST, STEP_SOUTH_EAST, STEP_SOUTH_WEST
        .lobytes -STEP_EAST, -STEP_SOUTH_EAST, -STEP_SOUTH_WEST

row_starts:
.repeat HEX_ROWS, row
        .byte   FIRST_HEX + (row * TWO_ROWS + 1) / 2
.endrepeat

.endif
