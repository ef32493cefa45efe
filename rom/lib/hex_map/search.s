; Hex numbers and the flood fill.

.include "hex_map.inc"

.if HEX_SEARCH

.include "hex_search.inc"

.assert HEX_LIMIT <= 256, error, "the map has too many hexes to number"

.zeropage
flood_direction: .res 1         ; of the step that is being priced
spent:          .res 1          ; the cost of the hex that steps are being taken from
limit:          .res 1          ; the most that may be spent
last:           .res 1          ; the hex at the end of the queue

.bss
flood_cost:     .res HEX_LIMIT
flood_from:     .res HEX_LIMIT
queue:          .res HEX_LIMIT  ; by hex: the next in the queue, NONE for the last, 0 if not in
                                ; it. Entry 0 is the first

.code

queue_is_empty: .byte 0         ; not 0 once a flood has run to its end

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
;           as off the map, or else A = the cost, which is at least 1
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
        lda     queue_is_empty
        bne     begin
        ldx     #HEX_LIMIT / 2 + 1
:       sta     queue-1,x
        sta     queue+HEX_LIMIT-HEX_LIMIT/2-2,x
        dex
        bne     :-
begin:  stx     queue_is_empty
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

.macro try direction, step
        .local  dearer
        cmp     flood_cost + (step),x
        bcs     dearer
        ldy     #direction
        jsr     Step
dearer:
.endmacro

; Find the cheapest way from a source to every hex within a limit. A hex whose cost falls
; is queued again, so the costs are exact whatever the steps' prices.
; In:       A = the most that may be spent
; Out:      flood_cost, flood_from
; Clobbers: A, X, Y, and what the pricing routine does
.proc RunFlood
        sta     limit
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
        try     NORTH_EAST, -STEP_SOUTH_WEST
        try     NORTH_WEST, -STEP_SOUTH_EAST
        try     WEST, -STEP_EAST
        try     SOUTH_WEST, STEP_SOUTH_WEST
        try     SOUTH_EAST, STEP_SOUTH_EAST
        try     EAST, STEP_EAST
        jmp     take
done:   stx     queue_is_empty
        rts
.endproc

; Take the step from hex X in direction Y, if it is the cheapest way there so far.
; Out: A = `spent`. Keeps X
.proc Step
        sty     flood_direction
        txa
        clc
        adc     hex_steps,y
        tay
price:  jsr     $FFFF           ; patched by BeginFlood
        bcs     done
        adc     spent
        bcs     done
        cmp     flood_cost,y
        bcs     done
        cmp     limit
        beq     :+
        bcs     done
:       sta     flood_cost,y
        txa
        sta     flood_from,y
        bcs     done            ; at the limit, so it leads nowhere
        jsr     Enqueue
done:   lda     spent
        rts
.endproc

price_step = Step::price + 1

.rodata
hex_steps:
        .lobytes STEP_EAST, STEP_SOUTH_EAST, STEP_SOUTH_WEST
        .lobytes -STEP_EAST, -STEP_SOUTH_EAST, -STEP_SOUTH_WEST

row_starts:
.repeat HEX_ROWS, row
        .byte   FIRST_HEX + (row * TWO_ROWS + 1) / 2
.endrepeat

.endif
