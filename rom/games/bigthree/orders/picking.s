; Which unit blinks (manual 5.5; R15, R97).

.include "orders/orders.inc"

OUT_OF_VIEW     = 4

class_of_type:  .byte 1, 1, 0, 0, 0, 2, 2       ; air, ground, sea
best_unit:      .byte NONE
best_class:     .byte 0

; Pick the first unit with moves: those in view first, and air, ground and sea in that order.
; Out:      C set if there is none
; Clobbers: A, X, Y, spot
.proc PickFirst
        ldx     #NONE
        stx     best_unit
        stx     best_class
unit:   jsr     NextOwn
        bcs     chosen
        lda     unit_moves,x
        beq     unit
        txa
        pha
        jsr     SpotOfUnit
        jsr     PlaceOfSpot
        jsr     IsHexInView
        pla
        tax
        ldy     unit_type,x
        lda     class_of_type,y
        bcs     :+
        ora     #OUT_OF_VIEW
:       cmp     best_class
        bcs     unit
        sta     best_class
        stx     best_unit
        bcc     unit            ; always
chosen: ldx     best_unit
        bpl     PickUnit
        rts
.endproc

; Pick the next unit with moves, by ID and round again. The actor must have moves.
; Clobbers: A, X, Y, spot
.proc PickNext
        ldx     actor
again:  jsr     NextOwn
        bcc     :+
        ldx     #NONE
        bne     again           ; always
:       lda     unit_moves,x
        beq     again
        fall_into PickUnit
.endproc

; Make unit X the actor, and show it on top of its stack.
; Out:      C clear
; Clobbers: A, X, Y, spot
.proc PickUnit
        lda     blinker
        stx     blinker
        tax
        bmi     :+
        lda     unit_area_high,x
        cmp     #FIRST_MAP_PAGE
        bcc     :+
        jsr     SpotOfUnit
        jsr     DrawSpot
:       ldx     blinker
        jsr     SelectUnit
        jsr     SpotOfUnit
        jsr     LookAtSpot
        clc
        rts
.endproc

; Would the first button pick a unit under the cursor? It picks the next one in the actor's own
; stack, any that is not beside the actor, and a ground unit that is, if the actor is one too.
; Out:      C clear and X = the unit, if so
; Clobbers: A, Y, spot
.proc PickAtCursor
        ldx     actor
        jsr     SpotOfUnit
        jsr     PlaceOfSpot
        lda     cursor_column
        sta     other_column
        lda     cursor_row
        sta     other_row
        jsr     MeasureHexes
        sta     best_class      ; the distance
        jsr     SpotOfCursor
        lda     best_class
        bne     first
        ldx     actor
        jsr     find
        bcc     done
first:  ldx     #NONE
find:   jsr     NextAtSpot
        bcs     done
        lda     unit_side,x
        cmp     side
        bne     find
        lda     unit_moves,x
        beq     find
        ldy     best_class
        dey
        bne     found
        lda     unit_type,x
        ora     actor_type
        cmp     #AIRBORNE
        bcs     find
found:  clc
done:   rts
.endproc
