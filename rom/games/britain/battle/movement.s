; How bombers and fighters move, and which orders they may be given (BOB.R30, BOB.R31).

.include "battle/battle.inc"

.import Ceiling
.export FlyToGoal

.segment "GAME_ZP": zeropage
steps_left:     .res 1          ; of a piece's move
gap_before:     .res 1          ; from the goal, before the step being chosen
step_column:    .res 1          ; where the step starts
step_row:       .res 1          ; and its row

.segment "BATTLE"

; In: X = a flight. Out: A = its cells a turn; a loaded fighter has one less (BOB.5m). Clobbers: Y
.proc PieceSpeed
        ldy     flight_type,x
        lda     flight_is_loaded,x
        bpl     full
        lda     #0
        cmp     type_guns,y
        lda     type_speed,y
        sbc     #0
        rts
full:   lda     type_speed,y
        rts
.endproc

; In: X = a bomber, order_kind. Out: refuses what it cannot do. Clobbers: A, Y
.proc CheckBomberOrder
        lda     order_kind
        cmp     #ORDER_CLIMB
        bne     not_up
        ldy     flight_type,x
        lda     type_climb,y
        beq     :+
        jsr     Ceiling
        cmp     piece_height,x
        bne     allowed
:       refuse  "IT CAN CLIMB NO HIGHER"

not_up: cmp     #ORDER_BREAK_OFF
        bne     :+
        lda     flight_is_loaded,x
        bmi     allowed
        refuse  "RETURNING BOMBERS MAY NOT ABORT"       ; BOB.8m
:       cmp     #ORDER_WEAVE
        bcs     allowed
        cmp     #ORDER_DESCEND
        bcc     allowed
        sbc     #ORDER_DESCEND
        cmp     piece_height,x
        bcc     allowed
        refuse  "IT CANNOT GO SO LOW"
allowed:
        clc
        rts
.endproc

; In: X = a bomber, with its piece_order. Out: it has moved. Clobbers: A, Y, scratch
.proc MoveBomber
        ldy     piece_order,x
        cpy     #ORDER_BREAK_OFF
        jeq     BreakOff
        lda     piece_height,x
        clc
        adc     height_change,y
        sta     piece_height,x
        count_up piece_steady_turns, x
        tya
        beq     :+
        lda     #0
        sta     piece_steady_turns,x
:       jsr     PieceSpeed
        sta     steps_left
        ldy     piece_order,x
        cpy     #ORDER_WEAVE
        bne     step
        cmp     #1
        beq     step            ; or the battle might never end
        dec     steps_left

step:   jsr     IsOverTarget
        bcs     done
        jsr     CellOfPiece
        ldy     #0
        jsr     StepCell
        bcs     LeaveBoard      ; by the far end
        jsr     PlacePiece
        dec     steps_left
        bne     step
done:   rts

height_change:
        .lobytes 0, 1, -1, -2, 0
.endproc

; In: X = a piece. Out: it is off the board. Clobbers: A
.proc LeaveBoard
        jsr     TakeOffBoard
        lda     #EVENT_LEFT
        jmp     ShowEvent
.endproc

; In: X = a piece. Out: it is off the board if it has no plane left; it is shown. Clobbers: A, Y
.proc RemoveIfEmpty
        jsr     CountPlanes
        bne     :+
        jsr     TakeOffBoard
:       jsr     CellOfPiece
        jmp     PlacePiece
.endproc

.proc TakeOffBoard
        lda     #0
        sta     piece_is_on_board,x
        sta     piece_is_awaited,x
        rts
.endproc

; Fighters without `night` must break off in the dark (BOB.R52).
; In: X = a fighter. Out: C set if it has no choice. Clobbers: A, Y
.proc MustBreakOff
        lda     piece_order,x
        cmp     #ORDER_BREAK_OFF
        beq     done
        ldy     flight_type,x
        lda     type_night,y
        clc
        bne     done
        lda     is_night
        asl
done:   rts
.endproc

; In: X = a flight. Out: C set and Y = its bombers, if it escorts some on the board. Clobbers: A
.proc BombersOf
        lda     flight_task,x
        cmp     #TASK_ESCORT
        clc
        bne     done
        ldy     flight_target,x
        lda     piece_is_on_board,y
        asl
done:   rts
.endproc

; In: X = a fighter, the order. Out: refuses what it cannot do. Clobbers: A, Y, the cell, the goal
.proc CheckFighterOrder
        lda     order_kind
        cmp     #ORDER_ATTACK
        jeq     RateApproach
        bcc     :+
        jsr     BombersOf
        jcs     allowed
        refuse  "IT HAS NO BOMBERS TO GUARD"
:       cmp     #ORDER_MOVE
        bne     allowed
        jsr     ReachableHeight
        cmp     order_height
        beq     :+
        refuse  "IT CANNOT REACH THAT HEIGHT IN A TURN"
:       jsr     GoalAtOrder
        jsr     CellDistance
        ldy     flight_type,x
        cmp     type_speed,y
        beq     allowed
        bcc     allowed
        refuse  "THAT IS TOO FAR FOR ONE TURN"
allowed:
        clc
        rts
.endproc

; Out: A = the nearest to order_height that fighter X can reach in a turn
.proc ReachableHeight
        lda     piece_height,x
        sec
        sbc     #MOST_DESCENT
        bcc     :+
        cmp     order_height
        bcs     done
:       ldy     flight_type,x
        lda     piece_height,x
        clc
        adc     type_climb,y
        cmp     type_ceiling,y
        bcc     :+
        lda     type_ceiling,y
:       cmp     order_height
        bcc     done
        lda     order_height
done:   rts
.endproc

; Out: the goal is the order's cell, and the cell is piece X's
.proc GoalAtOrder
        lda     order_column
        sta     goal_column
        lda     order_row
        sta     goal_row
        jmp     CellOfPiece
.endproc

; In: X = a fighter, the order's place and height. Out: those, cut to a turn's move
; Clobbers: A, Y, the cell, the goal
.proc ReachOrder
        jsr     ReachableHeight
        sta     order_height
        jsr     GoalAtOrder
        jsr     PieceSpeed
        sta     steps_left
:       jsr     StepTowardGoal
        bcs     :+
        dec     steps_left
        bne     :-
:       lda     cell_column
        sta     order_column
        lda     cell_row
        sta     order_row
        rts
.endproc

; In: X = a fighter, an order that passes its check. Out: it is done. Clobbers: A, Y, scratch
.proc ObeyFighterOrder
        lda     order_kind
        sta     piece_order,x
        cmp     #ORDER_BREAK_OFF
        beq     BreakOff
        cmp     #ORDER_ATTACK
        jeq     MakeAttack
        bcc     FlyToOrder
        jsr     BombersOf
        lda     piece_column,y
        sta     order_column
        lda     #GUARD_ROW
        sta     order_row
        lda     piece_height,y
        clc
        adc     #GUARD_HEIGHT
        sta     order_height
        lda     #YES
        sta     piece_is_on_guard,x
        fall_into FlyToOrder
.endproc

.proc FlyToOrder
        jsr     ReachableHeight
        sta     piece_height,x
        jsr     GoalAtOrder
        jmp     FlyToGoal
.endproc

; Toward the nearer side, and the top from the middle row.
.proc BreakOff
        lda     piece_column,x
        sta     goal_column
        lda     #<-1
        ldy     piece_row,x
        cpy     #BOARD_ROWS / 2 + 1
        bcc     :+
        lda     #BOARD_ROWS
:       sta     goal_row
        fall_into FlyToGoal
.endproc

; In: X = a piece, the goal. Out: it has flown toward that at full speed. Clobbers: A, Y, the cell
.proc FlyToGoal
        jsr     CellOfPiece
        jsr     PlacePiece      ; shows a new height
        jsr     PieceSpeed
        sta     steps_left
step:   jsr     StepTowardGoal
        bcs     done
        tya
        sta     piece_facing,x
        jsr     IsCellOnBoard
        jcs     LeaveBoard
        jsr     PlacePiece
        dec     steps_left
        bne     step
done:   rts
.endproc

; To the adjoining cell nearest the goal, the lowest direction on a tie.
; In: the cell, the goal. Out: C set if they are one; or else the next cell, and Y = the direction
; Clobbers: A
.proc StepTowardGoal
        jsr     CellDistance
        sec
        beq     done
        sta     gap_before
        lda     cell_column
        sta     step_column
        lda     cell_row
        sta     step_row
        ldy     #<-1
try:    iny                     ; the first step that is nearer is as near as any
        lda     step_column
        sta     cell_column
        lda     step_row
        sta     cell_row
        jsr     StepCell
        lda     cell_column
        cmp     #BOARD_COLUMNS
        bcs     try
        jsr     CellDistance
        cmp     gap_before
        bcs     try
done:   rts
.endproc
