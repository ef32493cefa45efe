; Searching the board outward from some areas, and moving a unit along what was found.
; No table of distances would fit in memory, so every distance is searched for when needed.

.include "game.inc"

.import step_low, step_high

QUEUE_LENGTH    = 128
LONGEST_ROUTE   = 64

.segment "GAME_ZP": zeropage
search_field:   .res 1          ; the field that takes the distances
search_exits:   .res 1          ; the field that says which ways to try
search_limit:   .res 1          ; areas this far away are not spread from
search_steps:   .res 1          ; the distance of `area`
ways:           .res 1          ; its directions that are still to be tried
queue_head:     .res 1          ; the next area to spread from
queue_tail:     .res 1          ; where the next one reached will go
route_length:   .res 1          ; the steps in `route`

; A routine that is given a step from `area` to `next`, and sets C to bar it or else gives
; its cost in A. It may clobber X, Y and spot.
search_filter:  .res 2          ; that routine

.segment "QUEUE"                ; a load uses this page too, but never during a search
queue_low:      .res QUEUE_LENGTH
queue_high:     .res QUEUE_LENGTH

.bss
route:          .res LONGEST_ROUTE      ; directions, last first

.rodata
exits_by_type:  .byte AREA_WALKS, AREA_WALKS, AREA_EXITS, AREA_EXITS, AREA_EXITS
                .byte AREA_SAILS, AREA_SAILS

.code

; Begin a search, in which no area has been reached.
; In:       Y = the field for its distances
; Clobbers: A, Y
.proc ClearSearch
        sty     search_field
        lda     #0
        sta     queue_head
        sta     queue_tail
        lda     #NONE
        jmp     FillField
.endproc

; Reach `next` at distance A, unless it has been reached as soon already.
; In:       A = the distance
; Clobbers: A, Y
.proc Seed
        ldy     search_field
        cmp     (next),y
        bcs     done
        sta     (next),y
        ldy     queue_tail
        lda     next
        sta     queue_low,y
        lda     next+1
        sta     queue_high,y
        iny
        tya
        and     #QUEUE_LENGTH - 1
        sta     queue_tail
done:   rts
.endproc

; Find the moves that the actor needs to reach each area by plain moves.
; In:       A = the most to spend
; Out:      AREA_DISTANCE
; Clobbers: A, X, Y, area, next, direction, spot
.proc SearchMoves
        sta     search_limit
        ldy     #AREA_DISTANCE
        jsr     ClearSearch
        jsr     StandOnActor
        jsr     NextIsArea
        lda     #0
        jsr     Seed
        ldy     actor_type
        lda     exits_by_type,y
        ldx     operation
        cpx     #DEPLOYMENT
        bne     :+
        cpy     #AIRBORNE
        bcs     :+
        lda     #AREA_EXITS     ; over water, too (manual 3.2)
:       sta     search_exits
        set16   search_filter, CostOfMove
        fall_into Spread
.endproc

; Spread from the areas that have been reached, as far as search_filter and search_limit allow.
; Clobbers: A, X, Y, area, next, direction, spot
.proc Spread
take:   ldy     queue_head
        cpy     queue_tail
        beq     done
        lda     queue_low,y
        sta     area
        lda     queue_high,y
        sta     area+1
        iny
        tya
        and     #QUEUE_LENGTH - 1
        sta     queue_head
        ldy     search_field
        lda     (area),y
        cmp     search_limit
        bcs     take
        sta     search_steps
        ldy     search_exits
        lda     (area),y
        sta     ways
        ldx     #0
way:    lsr     ways
        bcc     skip
        clc
        lda     area
        adc     step_low,x
        sta     next
        lda     area+1
        adc     step_high,x
        sta     next+1
        ldy     search_field
        lda     (next),y
        clc
        sbc     search_steps
        bcc     skip
        beq     skip            ; one step would bring it no nearer
        stx     direction
        jsr     Filter
        bcs     :+
        adc     search_steps
        jsr     Seed
:       ldx     direction
skip:   inx
        cpx     #DIRECTIONS
        bcc     way
        bcs     take            ; always
done:   rts
.endproc

.proc Filter
        jump_through search_filter
.endproc

; The filter for a unit's own moves.
.proc CostOfMove
        ldx     actor
        lda     unit_moves,x
        sec
        sbc     search_steps
        sta     moves_left
        ldx     direction
        jsr     CheckStep
        bcs     done
        cmp     #STEP_MOVE + 1
        lda     step_cost
done:   rts
.endproc

; Send the actor to an area that SearchMoves has reached, by a shortest route.
; In:       area = where
; Out:      C set if it did not get there by plain moves
; Clobbers: everything
.proc Travel
        lda     #0
        sta     route_length
back:   get     area, AREA_DISTANCE
        beq     go
        sta     scratch+5
        ldx     #DIRECTIONS - 1
way:    ldy     #AREA_EXITS
        jsr     TryStep
        bcs     other
        stx     scratch+4
        jsr     LeadsHere
        ldx     scratch+4
        bcc     found
other:  dex
        bpl     way
stop:   sec
        rts

found:  ldy     route_length
        cpy     #LONGEST_ROUTE
        bcs     stop
        lda     opposite,x
        sta     route,y
        inc     route_length
        jsr     AreaIsNext
        jmp     back

go:     lsr     is_eventful
step:   dec     route_length
        bmi     arrived
        ldy     route_length
        ldx     route,y
        jsr     OrderStep
        bcs     stop
        bit     is_eventful
        bpl     step
        bmi     stop            ; always
arrived:
        clc
        rts
.endproc

; Is the step back from `next`, which lies in direction X, the last of a shortest route?
; In: scratch+5 = the distance of `area`. Out: C clear if so
.proc LeadsHere
        jsr     KeepPlaces
        get     next, AREA_DISTANCE
        cmp     scratch+5
        bcs     done
        sta     search_steps
        lda     opposite,x
        sta     direction
        jsr     AreaIsNext
        jsr     CostOfMove
        bcs     done
        adc     search_steps
        eor     scratch+5
        cmp     #1
done:   rts
.endproc

.rodata
opposite:       .byte WEST, NORTH_WEST, NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST
