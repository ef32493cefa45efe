; Taking back moves: the last eight, and none from before a die was rolled (R75).

.include "screens/screens.inc"

MOST_MOVES      = 8
MOST_TAKEN      = 17

.struct Move                    ; what a move changed, as it was before
        hex     .byte
        fuel    .byte
        units   .res ::MOST_IN_HEX      ; the whole stack, as a chit fuels it all; then 0
        flags   .res ::MOST_IN_HEX
        taken   .res ::MOST_TAKEN + 1   ; the enemy's hexes on its path, each with its marks
.endstruct
.assert .sizeof(Move) * MOST_MOVES = 256, error, "the moves are a ring of one page"

.segment "WORK"
moves:          .res .sizeof(Move) * MOST_MOVES
next_move:      .res 1          ; an offset into that
move_count:     .res 1
index:          .res 1

.segment "HUMAN"

; Note what the planned move is about to change.
; In:       origin, path
; Out:      nothing
; Clobbers: A, X, Y
.proc RememberMove
        lda     move_count
        bne     :+
        sta     next_move
:       ldy     next_move
        lda     fuel
        sta     moves + Move::fuel,y
        lda     origin
        sta     moves + Move::hex,y
        tax
        lda     hex_first,x
        tax
        lda     #MOST_IN_HEX
        sta     index
unit:   txa
        sta     moves + Move::units,y
        beq     :+
        lda     unit_flags,x
        sta     moves + Move::flags,y
        lda     unit_next,x
        tax
:       iny
        dec     index
        bne     unit

        ldy     next_move
hex:    ldx     index
        lda     path,x
        tax
        lda     hex_owner,x
        cmp     side
        beq     :+
        txa
        sta     moves + Move::taken,y
        lda     hex_marks,x
        sta     moves + Move::taken + 1,y
        iny
        iny
:       inc     index
        lda     index
        cmp     path_size
        bne     hex
        lda     #0
        sta     moves + Move::taken,y

        lda     next_move
        clc
        adc     #.sizeof(Move)
        sta     next_move
        lda     move_count
        cmp     #MOST_MOVES
        bcs     :+
        inc     move_count
:       rts
.endproc

; Take back the last move, or say why not.
; In:       nothing
; Out:      the cursor, on the units
; Clobbers: A, X, Y
.proc UndoMove
        lda     move_count
        bne     :+
        lday    too_late
        jmp     Refused
:       dec     move_count
        lda     next_move
        sec
        sbc     #.sizeof(Move)
        sta     next_move
        tay
hex:    ldx     moves + Move::taken,y
        beq     :+
        lda     side
        eor     #1
        sta     hex_owner,x
        lda     moves + Move::taken + 1,y
        sta     hex_marks,x
        iny
        iny
        bne     hex             ; always

:       ldy     next_move
        lda     moves + Move::fuel,y
        sta     fuel
        lda     moves + Move::hex,y
        sta     origin
        lda     #MOST_IN_HEX
        sta     index
unit:   ldx     moves + Move::units,y
        beq     :+
        lda     moves + Move::flags,y
        sta     unit_flags,x
        lda     origin
        sta     unit_hex,x
:       iny
        dec     index
        bne     unit
        jsr     Survey
        lda     origin
        jmp     PointAt

too_late: STRING "NO MOVE SINCE THE LAST DIE TO TAKE BACK"
.endproc
