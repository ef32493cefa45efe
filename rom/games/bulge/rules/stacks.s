; Who stands where, and what lies between two hexes.

.include "rules.inc"

.segment "PLAY_ZP": zeropage
numbers_offset: .res 1          ; 0, or TYPES with Finished Allies
zone_bit:       .res 1          ; of the side whose stack is being surveyed
kept_x:         .res 1          ; X, while a routine here uses it
kept_y:         .res 1          ; and Y

.segment "WORK"
unit_traits:    .res UNIT_LIMIT
unit_attack:    .res UNIT_LIMIT
unit_defence:   .res UNIT_LIMIT
unit_next:      .res UNIT_LIMIT
hex_count:      .res HEX_LIMIT
hex_first:      .res HEX_LIMIT
hex_zones:      .res HEX_LIMIT

.segment "PLAY"

; Give each unit its type's numbers (R2, R72), and survey the map.
; In:       the state
; Out:      unit_traits, unit_attack, unit_defence, numbers_offset, and as Survey
; Clobbers: A, X, Y
.proc PrepareUnits
        lda     uses_finished
        beq     :+
        lda     #TYPES
:       sta     numbers_offset
        ldx     #0
unit:   ldy     unit_type,x
        lda     type_traits,y
        sta     unit_traits,x
        tya
        clc
        adc     numbers_offset
        tay
        lda     type_attack,y
        sta     unit_attack,x
        lda     type_defence,y
        sta     unit_defence,x
        next_unit unit
        fall_into Survey
.endproc

.macro mark_zone step
        lda     hex_zones + (step),x
        ora     zone_bit
        sta     hex_zones + (step),x
.endmacro

; List each hex's stack and mark the zones of control (R16). Call it when a unit has moved.
; In:       unit_hex
; Out:      hex_count, hex_first, unit_next, hex_zones; C clear
; Clobbers: A, X, Y
.proc Survey
        lda     #0
        ldx     #HEX_LIMIT
:       sta     hex_count-1,x
        sta     hex_first-1,x
        sta     hex_zones-1,x
        dex
        bne     :-
        ldy     #LAST_UNIT
unit:   ldx     unit_hex,y
        beq     next
        inc     hex_count,x
        lda     hex_first,x
        sta     unit_next,y
        bne     listed
        lda     hex_owner,x
        clc
        adc     #1              ; as side_bits
        sta     zone_bit
        around  mark_zone
listed: tya
        sta     hex_first,x
next:   dey
        bne     unit
        clc
        rts
.endproc

; Say whose a unit is.
; In:       X = unit
; Out:      A = its side; Z set if it is that side's turn
; Clobbers: nothing else
.proc SideOfUnit
        lda     unit_type,x
        cmp     #FIRST_ALLIED_TYPE
        lda     #0
        rol
        cmp     side
        rts
.endproc

; Say whether a hex holds units of the side that is not on turn.
; In:       X = hex
; Out:      Z clear if so
; Clobbers: A
.proc HoldsEnemy
        lda     hex_count,x
        beq     done
        lda     hex_owner,x
        eor     side
done:   rts
.endproc

; Take a unit off the map as a loss. The caller surveys.
; In:       X = unit
; Out:      nothing
; Clobbers: A, Y
.proc Destroy
        jsr     SideOfUnit
        tay
        lda     losses,y
        clc
        adc     #1
        sta     losses,y
        lda     #DESTROYED
        sta     unit_flags,x
        lda     #0
        sta     unit_hex,x
        rts
.endproc

; Count the steps between two hexes (R1).
; In:       A, Y = the hexes
; Out:      A = steps
; Clobbers: Y
.proc Distance
        stx     kept_x
        sty     kept_y
        jsr     LocateHex
        stx     other_column
        sty     other_row
        lda     kept_y
        jsr     LocateHex
        jsr     MeasureHexes
        ldx     kept_x
        rts
.endproc

; Find the way from one hex to its neighbour.
; In:       X = from, A = to
; Out:      Y = direction, with C set; or C clear if they do not touch
; Clobbers: A
.proc DirectionTo
        stx     kept_x
        sec
        sbc     kept_x
        ldy     #DIRECTIONS - 1
:       cmp     hex_steps,y
        beq     done
        dey
        bpl     :-
        clc
done:   rts
.endproc

; Say whether a one-hex move may cross a side of a hex (R1, R13).
; In:       X = hex, Y = direction, A = the unit's traits
; Out:      Z set if so
; Clobbers: A
.proc CanCross
        .assert ON_FOOT = $80, error, "tested by sign"
        asl
        lda     #0
        bcs     :+
        lda     hex_roads,x
        eor     #$FF
        and     hex_rivers,x
:       ora     hex_walls,x
        and     direction_bits,y
        rts
.endproc

side_bits:      .byte   1, 2
direction_bits: .byte   $01, $02, $04, $08, $10, $20
