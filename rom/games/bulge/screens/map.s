; The map. Two bytes say how each hex looks, so that only those that change are drawn again.

.include "screens.inc"

; ground_looks. Bits 3 to 5 are the sides, as direction_bits, where the front runs.
LOOKS_ALLIED    = $01
LOOKS_DEPOT     = $02
LOOKS_LIT       = $04
MARK_READY      = $40
MARK_CUT_OFF    = $80
MARK_PINNED     = $C0
COUNT_STEP      = $20           ; stack_looks: this for each unit, and the top one's type

OWN_SIDES       = %111000       ; those that lie in a hex's cell
EAST_SIDES      = %100011
PROHIBITED_GROUND = 2 * 6       ; in `grounds`, after the German, Allied and lit clear and forest
MARK_PLACE      = 3 * CELL_LINES + 5
COUNT_PLACE     = 3 * CELL_LINES + 12
POINTS_PLACE    = 2 * CELL_LINES + 12

.segment "PLAY_ZP": zeropage
cursor_hex:     .res 1          ; its number
drawn_hex:      .res 1          ; the hex being composed
sides_left:     .res 1          ; a mask of the sides that have yet to be stamped
stamp_number:   .res 1          ; the next of their stamps
ground_look:    .res 1          ; the entry of ground_looks that is being worked out
stack_look:     .res 1          ; and that of stack_looks
top_attack:     .res 1          ; of the strongest unit in the stack so far, plus 1

.segment "WORK"
ground_looks:   .res HEX_LIMIT
stack_looks:    .res HEX_LIMIT
hex_light:      .res HEX_LIMIT
map_is_drawn:   .res 1
is_picking:     .res 1

.segment "PLAY"

; Note that the picture is not the map, and put the cursor in the middle of the front.
; In:       nothing
; Out:      the cursor
; Clobbers: A, X, Y
.proc ForgetMap
        ldx     #HEX_COLUMNS - 4
        ldy     #HEX_ROWS / 2
        stx     cursor_column
        sty     cursor_row
        jsr     NoteCursor
        lda     #0
        sta     map_is_drawn
        fall_into ClearLights
.endproc

; Put out the lights, as of the next RefreshMap.
; In:       nothing
; Out:      hex_light
; Clobbers: A, X
.proc ClearLights
        lda     #0
        ldx     #HEX_LIMIT
:       sta     hex_light-1,x
        dex
        bne     :-
        rts
.endproc

; Take the cursor to a hex. The map must have been drawn.
; In:       A = hex
; Out:      the cursor
; Clobbers: A, X, Y
.proc PointAt
        jsr     LocateHex
        jsr     MoveHexCursor
        fall_into NoteCursor
.endproc

; Find the number of the cursor's hex.
; In:       cursor_column, cursor_row
; Out:      cursor_hex
; Clobbers: A, X, Y
.proc NoteCursor
        ldx     cursor_column
        ldy     cursor_row
        jsr     HexAt
        sta     cursor_hex
        rts
.endproc

; Show the map as the game now stands.
; In:       the state, hex_light
; Out:      nothing
; Clobbers: A, X, Y
.proc RefreshMap
        ldx     #FIRST_HEX
hex:    jsr     LookAtHex
        lda     map_is_drawn
        beq     changed
        lda     ground_look
        cmp     ground_looks,x
        bne     changed
        lda     stack_look
        cmp     stack_looks,x
        beq     next
changed:
        lda     ground_look
        sta     ground_looks,x
        lda     stack_look
        sta     stack_looks,x
        lda     map_is_drawn
        beq     next
        jsr     DrawNumberedHex
next:   next_hex hex
        lda     map_is_drawn
        jne     ShowPicture
        inc     map_is_drawn
        jsr     ClearPicture
        jmp     ShowHexMap
.endproc

; Draw the hexes whose light has changed, when nothing else has.
; In:       hex_light
; Out:      nothing
; Clobbers: A, X, Y
.proc RefreshLights
        ldx     #FIRST_HEX
hex:    lda     hex_light,x
        beq     :+
        lda     #LOOKS_LIT
:       eor     ground_looks,x
        and     #LOOKS_LIT
        beq     next
        eor     ground_looks,x
        sta     ground_looks,x
        jsr     DrawNumberedHex
next:   next_hex hex
        rts
.endproc

; Draw hex X, which is kept.
.proc DrawNumberedHex
        txa
        pha
        jsr     LocateHex
        jsr     DrawHex
        pla
        tax
        rts
.endproc

.macro note_front step
        lda     hex_owner + (step),x
        eor     hex_owner,x
        eor     #1              ; 0 only between a German hex and an Allied one
        cmp     #1
        rol     ground_look
.endmacro

; Work out ground_look and stack_look for hex X, which is kept.
.proc LookAtHex
        lda     #0
        sta     stack_look
        sta     ground_look
        lda     hex_owner,x
        bpl     :+
        rts
:       note_front -STEP_SOUTH_WEST
        note_front -STEP_SOUTH_EAST
        note_front -STEP_EAST
        lda     hex_light,x
        cmp     #1
        rol     ground_look
        lda     hex_marks,x
        asl
        rol     ground_look
        lda     ground_look
        asl
        ora     hex_owner,x
        eor     #OWN_SIDES
        sta     ground_look
        lda     hex_first,x
        bne     :+
        rts

:       stx     drawn_hex
        tax
        lda     #0
        sta     top_attack
unit:   lda     unit_attack,x
        cmp     top_attack
        bcc     :+
        adc     #0
        sta     top_attack
        lda     stack_look
        and     #<-COUNT_STEP
        ora     unit_type,x
        sta     stack_look
:       lda     stack_look
        clc
        adc     #COUNT_STEP
        sta     stack_look
        jsr     MarkOfUnit
        bit     ground_look
        bmi     :+
        cmp     #0
        beq     :+
        eor     ground_look
        and     #MARK_PINNED
        eor     ground_look
        sta     ground_look
:       next_in_stack unit
        ldx     drawn_hex
        rts
.endproc

; A = the mark that unit X asks for, or 0.
.proc MarkOfUnit
        lda     unit_flags,x
        and     #CUT_OFF | SUPPRESSED
        beq     :+
        cmp     #SUPPRESSED
        lda     #MARK_CUT_OFF
        bcc     done
        lda     #MARK_PINNED
done:   rts
:       lda     phase
        cmp     #PHASE_GROUND
        bne     none
        jsr     SideOfUnit
        bne     none
        jsr     CheckMover
        lda     #MARK_READY
        bcc     done
none:   lda     #0
        rts
.endproc

; The hook of lib/hex_map: compose a hex from its looks.
; In:       X, Y = the hex
; Out:      `cell`
; Clobbers: A, X, Y
.proc ComposeHex
        jsr     HexAt
        tax
        stx     drawn_hex
        ldy     #PROHIBITED_GROUND
        lda     hex_terrain,x
        bmi     ground
        asl
        asl                     ; C is FOREST
        lda     ground_looks,x
        and     #LOOKS_LIT | LOOKS_ALLIED
        tay
        lda     ground_numbers,y
        rol
        asl
        tay
ground: lda     grounds,y
        pha
        lda     grounds+1,y
        tay
        pla
        jsr     FillCell
        lda     ground_looks,x
        ldy     #<(front_stamps - road_stamps)
        jsr     StampOwnSides
        lda     hex_rivers,x
        ldy     #<(river_stamps - road_stamps)
        jsr     StampOwnSides
        lda     hex_roads,x
        ldy     stack_looks,x
        beq     :+
        and     #OWN_SIDES      ; a counter hides the other roads, as a town does two
:       ldy     hex_points,x
        beq     :+
        and     #OWN_SIDES | 1 << EAST
:       bit     cell_byte
        bpl     :+
        and     #EAST_SIDES     ; the west half is off the screen
:       ldy     #0
        jsr     StampSides
        lda     ground_looks,x
        and     #LOOKS_DEPOT
        beq     :+
        lday    depot_stamp
        jsr     StampCell
:       lda     stack_looks,x
        bne     ComposeStack
        lda     hex_terrain,x
        and     #GERMAN_SOURCE | ALLIED_SOURCE
        beq     :+
        lday    source_stamp
        jsr     StampCell
:       lda     hex_points,x
        beq     done
        lday    town_stamp
        jsr     StampCell
        lda     hex_points,x
        ldy     #POINTS_PLACE
        jmp     PutGlyph
done:   rts

ground_numbers: .byte 0, 1, 0, 0, 2, 2
.endproc

.proc ComposeStack
        lda     hex_points,x
        beq     :+
        lday    town_bar_stamp
        jsr     StampCell
:       lda     stack_looks,x
        and     #COUNT_STEP - 1
        jsr     StampCounter
        lda     ground_looks,x
        asl
        rol
        rol
        and     #%11
        beq     :+
        clc
        adc     #GLYPH_READY - 1
        ldy     #MARK_PLACE
        jsr     PutGlyph
:       lda     stack_looks,x
        rol
        rol
        rol
        rol
        and     #%111
        ldy     #COUNT_PLACE
        fall_into PutGlyph
.endproc

; Put a glyph in the cell.
; In:       A = glyph, Y = its offset in the cell
; Out:      `cell`
; Clobbers: A, Y
.proc PutGlyph
        stx     sides_left
        sta     stamp_number
        asl
        asl
        asl
        sec
        sbc     stamp_number
        tax
    .repeat ::GLYPH_LINES, line
        lda     glyphs+line,x
        sta     cell+line,y
    .endrepeat
        ldx     sides_left
        rts
.endproc

; Stamp a counter on the cell.
; In:       A = the unit's type
; Out:      `cell`
; Clobbers: A, Y
.proc StampCounter
        asl
        tay
        lda     counter_stamps,y
        pha
        lda     counter_stamps+1,y
        tay
        pla
        jmp     StampCell
.endproc

; The same as StampSides, for the three sides that lie in the cell, from the west.
.proc StampOwnSides
        and     #OWN_SIDES
        bne     :+
        rts
:       lsr
        lsr
        lsr
        fall_into StampSides
.endproc

; For each side in mask A, lay its stamp: that of the east is Y bytes after road_stamps.
.proc StampSides
next:   iny
        iny
        lsr
        bcs     stamp
        bne     next
        rts
stamp:  sta     sides_left
        sty     stamp_number
        lda     road_stamps-2,y
        pha
        lda     road_stamps-1,y
        tay
        pla
        jsr     StampCell
        ldy     stamp_number
        lda     sides_left
        bne     next
        rts
.endproc

; Let go of the picked units.
; In:       nothing
; Out:      is_picking, hex_light
; Clobbers: A, X
.proc DropPick
        lda     #0
        sta     is_picking
        jmp     ClearLights
.endproc
