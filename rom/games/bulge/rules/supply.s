; Who owns a hex, depots, chits and lines of supply (R4, R39 to R45).

.include "rules.inc"

BURNS_ON        = 2             ; R45: on a d6, up to this
SURRENDERS_ON   = 3             ; R44

.segment "PLAY_ZP": zeropage
supplied:       .res 1          ; the side whose lines are being traced
entered:        .res 1          ; the hex that a step leads to

.segment "WORK"
depot_found:    .res 1
depot_gain:     .res 1

.segment "PLAY"

; Give a hex to a side. A depot that falls to the German is burnt or taken (R45).
; In:       X = hex, A = side
; Out:      depot_found and depot_gain, if one fell
; Clobbers: A, Y
.proc TakeHex
        cmp     hex_owner,x
        beq     done
        sta     hex_owner,x
        clear_bits hex_marks, HEX_CUT_OFF
        bpl     done
        ldy     hex_owner,x
        bne     done
        and     #<~HAS_DEPOT
        sta     hex_marks,x
        stx     depot_found
        sty     depot_gain
        jsr     RollD6
        cmp     #BURNS_ON + 1
        bcc     done
        jsr     DepotFuel
        sta     depot_gain
        ldy     fuel
        jsr     AddChits
        sta     fuel
done:   rts
.endproc

; Find what a depot holds.
; In:       X = a hex that began with one
; Out:      A = chits
; Clobbers: Y
.proc DepotFuel
        txa
        ldy     #DEPOTS
:       dey
        cmp     depot_hex,y
        bne     :-
        lda     depot_fuel,y
        rts
.endproc

; Add to a stock, which stays from 0 to 99 (R41, R63).
; In:       Y = the stock, A = chits, from -99 to 99
; Out:      A = the new stock
; Clobbers: nothing else
.proc AddChits
        sty     entered
        clc
        adc     entered
        bvs     full
        bpl     :+
        lda     #0
:       cmp     #MOST_CHITS
        bcc     done
full:   lda     #MOST_CHITS
done:   rts
.endproc

; Trace a side's lines of supply as they are now (R39).
; In:       A = side
; Out:      flood_cost = each hex's steps from a source, or UNREACHED
; Clobbers: A, X, Y
.proc FloodSupply
        sta     supplied
        lday    PriceLine
        jsr     BeginFlood
        ldy     supplied
        ldx     #FIRST_HEX
hex:    lda     hex_terrain,x
        and     source_bits,y
        beq     :+
        tya
        cmp     hex_owner,x
        bne     :+
        jsr     AddFloodSource
:       next_hex hex
        lda     #UNREACHED - 1
        jmp     RunFlood
.endproc

.proc PriceLine
        lda     hex_owner,y
        cmp     supplied
        bne     barred
        sty     entered
        ldy     flood_direction
        lda     direction_bits,y
        ldy     entered
        and     hex_walls,x
        bne     barred
        lda     #1
        clc
        rts
barred: sec
        rts
.endproc

; Trace a side's lines, and keep them until its next check.
; In:       A = side
; Out:      german_line or allied_line, flood_cost
; Clobbers: A, X, Y
.proc RecordLines
        jsr     FloodSupply
        ldx     #FIRST_HEX
hex:    lda     flood_cost,x
        ldy     supplied
        bne     :+
        sta     german_line,x
        beq     next            ; always
:       sta     allied_line,x
next:   next_hex hex
        rts
.endproc

; The supply check of the side on turn (R39, R40, R44).
; In:       nothing
; Out:      surrenders
; Clobbers: A, X, Y, the flood
.proc CheckSupply
        lda     side
        jsr     RecordLines
        ldx     last_checked
        jne     next            ; go on after a RESET
        ldx     #FIRST_HEX
hex:    lda     hex_owner,x
        cmp     side
        bne     passed
        clear_bits hex_marks, HEX_CUT_OFF
        ldy     flood_cost,x
        iny
        bne     passed
        set_bits hex_marks, HEX_CUT_OFF
        ldy     side
        lda     hex_zones,x
        and     side_bits,y
        ora     hex_count,x
        bne     passed
        tya
        eor     #1
        jsr     TakeHex
passed: next_hex hex

        ldx     #0
        stx     surrenders
        inx
unit:   stx     last_checked
        jsr     SideOfUnit
        bne     next
        ldy     unit_hex,x
        beq     next
        lda     flood_cost,y
        cmp     #UNREACHED
        beq     cut_off
        clear_bits unit_flags, CUT_OFF
        jmp     next
cut_off:
        lda     unit_flags,x
        and     #CUT_OFF
        beq     holds_out
        lda     hex_points,y
        bne     holds_out
        jsr     RollD6
        cmp     #SURRENDERS_ON + 1
        bcs     holds_out
        inc     surrenders
        jsr     Destroy
        jmp     next
holds_out:
        set_bits unit_flags, CUT_OFF
next:   next_unit unit
        jsr     Survey
        lda     #0
        sta     last_checked
        rts
.endproc

source_bits:    .byte   GERMAN_SOURCE, ALLIED_SOURCE
