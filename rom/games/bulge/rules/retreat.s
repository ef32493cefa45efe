; Where beaten defenders go (R35).

.include "rules.inc"

.segment "PLAY_ZP": zeropage
traits:         .res 1          ; of the unit that retreats
refuge:         .res 1          ; the best hex so far, or 0
refuge_rank:    .res 2          ; its supply line, then whether it is in an enemy zone
rank:           .res 2          ; the same for the hex being looked at
slot:           .res 1          ; the unit's

.segment "PLAY"

; Move each defender that is left, if it has somewhere to go.
; In:       the slots, target
; Out:      slot_state
; Clobbers: A, X, Y
.proc Retreat
        ldx     #DEFENDERS
unit:   stx     slot
        lda     slot_state,x
        bmi     next
        ldy     slot_unit,x
        jsr     FindRetreat
        beq     next
        tax
        inc     hex_count,x
        ldx     slot
        ldy     slot_unit,x
        sta     unit_hex,y
        set_bits slot_state, HAS_RETREATED
next:   ldx     slot
        inx
        cpx     #SLOTS
        bne     unit
        jmp     Survey
.endproc

; Choose the hex to which a unit in the target would retreat.
; In:       Y = unit
; Out:      A = hex, with Z set if there is none
; Clobbers: X, Y
.proc FindRetreat
        lda     unit_traits,y
        sta     traits
        ldx     #0
        stx     refuge
        dex
        stx     refuge_rank
        stx     refuge_rank+1
way:    inx
        txa
        pha
        ldy     in_hex_order,x
        ldx     target
        lda     traits
        jsr     CanCross
        bne     next
        txa
        clc
        adc     hex_steps,y
        tax
        lda     hex_count,x
        cmp     #MOST_IN_HEX
        bcs     next
        ldy     side
        lda     hex_zones,x
        and     side_bits,y
        sta     rank+1
        tya
        cmp     hex_owner,x
        beq     next
        lda     allied_line,x
        cpy     #GERMAN
        beq     :+
        lda     german_line,x
:       sta     rank
        cmp16   rank, refuge_rank
        bcs     next
        stx     refuge
        ldword  rank
        stay    refuge_rank
next:   pla
        tax
        cpx     #DIRECTIONS - 1
        bne     way
        lda     refuge
        rts

in_hex_order:
        .byte   NORTH_WEST, NORTH_EAST, WEST, EAST, SOUTH_WEST, SOUTH_EAST
.endproc
