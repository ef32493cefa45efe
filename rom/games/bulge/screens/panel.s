; The panel beside the map: each unit of a stack, under its attack, defence and movement.

.include "screens.inc"

PANEL_BYTE      = 36
TOP             = 0             ; lines of a cell
MIDDLE          = 9
FOOT            = CELL_LINES - GLYPH_LINES - 1
PANEL_STEP      = CELL_LINES + 3
PANEL_TOP       = CELL_LINES

.segment "PLAY_BSS"
position:       .res 1          ; in the stack
panel_line:     .res 1

.segment "PLAY"

.macro glyph column, line
        ldy     #column * CELL_LINES + line
        jsr     PutGlyph
.endmacro

; Draw the stack that is picked, or else the one under the cursor.
; In:       is_picking, origin, cursor_hex
; Out:      nothing
; Clobbers: A, X, Y
.proc DrawPanel
        ldy     cursor_hex
        lda     is_picking
        beq     :+
        ldy     origin
:       ldx     hex_first,y
        jsr     ClearCell
        txa
        beq     :+
        lda     #GLYPH_A
        glyph   1, FOOT - 2
        lda     #GLYPH_D
        glyph   2, FOOT - 2
        lda     #GLYPH_M
        glyph   3, FOOT - 2
:       lda     #PANEL_BYTE
        ldy     #0
        sty     position
        jsr     ShowCell
        lda     #PANEL_TOP
unit:   sta     panel_line
        jsr     ClearCell
        txa
        beq     :+
        jsr     ComposeUnit
        lda     unit_next,x
        tax
:       lda     #PANEL_BYTE
        ldy     panel_line
        jsr     ShowCell
        inc     position
        lda     panel_line
        clc
        adc     #PANEL_STEP
        ldy     position
        cpy     #MOST_IN_HEX
        bne     unit
        rts
.endproc

.proc ComposeUnit
        lda     unit_type,x
        jsr     StampCounter
        lda     unit_traits,x
        and     #FIRES_ROCKETS
        beq     numbers
        lda     #GLYPH_ROCKETS
        pha
        bne     :+              ; always
numbers:
        lda     unit_defence,x
        pha
        lda     unit_attack,x
:       glyph   1, TOP
        pla
        glyph   2, TOP
        ldy     unit_type,x
        lda     type_points,y
        lsr
        glyph   3, TOP

        lda     unit_flags,x
        ldy     #MARKS - 1
find:   pha
        and     mark_flags,y
        bne     found
        pla
        dey
        bpl     find
        bmi     letter          ; always
found:  pla
        lda     mark_glyphs,y
        glyph   3, MIDDLE

letter: lda     is_picking
        beq     done
        jsr     CheckMover
        bcs     done
        jsr     IsPicked
        bcc     :+
        lda     #GLYPH_PICKED
        glyph   0, FOOT + 1
:       lda     position
        clc
        adc     #GLYPH_A
        glyph   0, FOOT - GLYPH_LINES + 1
done:   rts

mark_flags:     .byte   DAMAGED, HAS_ATTACKED, SUPPRESSED, CUT_OFF
MARKS = * - mark_flags
mark_glyphs:    .byte   GLYPH_DAMAGED, GLYPH_FIRED, GLYPH_PINNED, GLYPH_CUT_OFF
.endproc

; Look for a unit in the group.
; In:       X = unit
; Out:      C set and Y = its place, if it is there
; Clobbers: A, Y
.proc IsPicked
        txa
        ldy     group_size
next:   dey
        bmi     absent
        cmp     group,y
        bne     next
        rts
absent: clc
        rts
.endproc
