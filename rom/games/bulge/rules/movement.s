; Moving a group of units, and the fuel that it takes (R9 to R21).

.include "rules.inc"

OWN_ROAD_COST   = 1             ; R11
ROAD_COST       = 2
CLEAR_COST      = 2             ; R12
FOREST_COST     = 4
TRUCK_POINTS    = 8             ; R21
LONGEST_PATH    = 12            ; the tables allow no more movement points

.segment "PLAY_ZP": zeropage
group_size:     .res 1          ; units in `group`
origin:         .res 1          ; their hex
mover:          .res 1          ; their side
group_points:   .res 1          ; of the slowest; 0 for a one-hex move
group_traits:   .res 1          ; those that all of them have
reach_size:     .res 1          ; hexes in `reach`
near_size:      .res 1          ; how many of those are one-hex moves
path_size:      .res 1          ; hexes in `path`
enemy_zone:     .res 1          ; the side_bits of the mover's enemy
entered:        .res 1          ; the hex that a step leads to
way:            .res 1          ; the step's direction_bits
member:         .res 1          ; an index into `group` or `path`

.segment "WORK"
group:          .res MOST_IN_HEX
reach:          .res HEX_ROWS * HEX_COLUMNS
path:           .res LONGEST_PATH

.segment "PLAY"

; Say how far a unit of the side on turn may move, with a fuel chit if one can be spent on it
; (R8 to R10, R18 to R21, R38, R43).
; In:       X = unit
; Out:      A = movement points, or 0 for a one-hex move; or a refusal
; Clobbers: Y
.proc CheckMover
        lda     unit_flags,x
        and     #HAS_MOVED
        beq     :+
        refuse  "THEY HAVE MOVED THIS TURN"
:       lda     unit_flags,x
        and     #SUPPRESSED
        beq     :+
        refuse  "THEY ARE PINNED UNTIL NEXT TURN"
:       lda     side
        beq     german
        lda     day
        cmp     #1
        beq     one_hex
        lda     unit_flags,x
        and     #CUT_OFF | IN_TRUCKS
        beq     in_full
        cmp     #CUT_OFF
        bcs     one_hex
        lda     #TRUCK_POINTS
        rts

one_hex:
        lda     #0
        clc
        rts

in_full:
        ldy     unit_type,x
        lda     type_points,y
        clc
        rts

german: lda     unit_flags,x
        and     #FUELLED | CUT_OFF
        cmp     #FUELLED
        beq     in_full
        bcs     cut_off
        ldy     unit_hex,x
        lda     german_line,y
        cmp     #UNREACHED
        beq     cut_off
        lda     fuel
        bne     in_full
        lda     unit_traits,x
        bmi     one_hex
        refuse  "THERE IS NO FUEL LEFT"
cut_off:
        lda     unit_traits,x
        bmi     one_hex
        refuse  "NO FUEL CAN REACH THEM"
.endproc

; List the hexes that the group can reach.
; In:       group, group_size
; Out:      origin, reach, reach_size; or a refusal
; Clobbers: A, X, Y, the flood
.proc FindReach
        ldy     group_size
        bne     :+
        refuse  "NO UNIT IS PICKED"
:       lda     #$FF
        sta     group_points
        sta     group_traits
        ldx     group
        lda     unit_hex,x
        sta     origin
unit:   dey
        sty     member
        ldx     group,y
        jsr     SideOfUnit
        bne     apart
        lda     unit_hex,x
        beq     apart
        cmp     origin
        bne     apart
        jsr     CheckMover
        bcs     refused
        cmp     group_points
        bcs     :+
        sta     group_points
:       lda     unit_traits,x
        and     group_traits
        sta     group_traits
        ldy     member
        bne     unit
        lda     side
        sta     mover
        jmp     FloodReach

apart:  refuse  "A MOVE TAKES YOUR UNITS OF ONE HEX"
refused:
        rts
.endproc

; List the hexes that units of either side could reach (R13 to R17).
; In:       origin, mover, group_points, group_traits
; Out:      reach, reach_size; C clear
; Clobbers: A, X, Y, the flood
.proc FloodReach
        lda     #0
        sta     reach_size
        ldy     #DIRECTIONS - 1
near:   sty     member
        ldx     origin
        lda     group_traits
        jsr     CanCross
        bne     barred
        txa
        clc
        adc     hex_steps,y
        tax
        lda     hex_count,x
        beq     :+
        lda     hex_owner,x
        cmp     mover
        bne     barred
:       jsr     AddToReach
barred: ldy     member
        dey
        bpl     near
        lda     reach_size
        sta     near_size
        lda     group_points
        beq     done

        ldx     mover
        lda     side_bits,x
        eor     #%11
        sta     enemy_zone
        lday    PriceStep
        jsr     BeginFlood
        ldx     origin
        jsr     AddFloodSource
        lda     group_points
        jsr     RunFlood
        lda     #UNREACHED      ; so that no hex is listed twice
        ldx     origin
        sta     flood_cost,x
        ldy     near_size
        beq     done
:       ldx     reach-1,y
        sta     flood_cost,x
        dey
        bne     :-
        ldx     #END_OF_HEXES - 1
far:    lda     flood_cost,x
        bmi     :+
        jsr     AddToReach
:       dex
        bne     far
done:   clc
        rts
.endproc

.proc AddToReach
        ldy     reach_size
        txa
        sta     reach,y
        inc     reach_size
        rts
.endproc

; The flood's price of a step from X to Y (R11 to R13, R15, R16).
.proc PriceStep
        cpx     origin
        beq     :+
        lda     hex_zones,x
        and     enemy_zone
        bne     barred
:       sty     entered
        ldy     flood_direction
        lda     direction_bits,y
        sta     way
        ldy     entered
        and     hex_walls,x
        bne     barred
        lda     hex_owner,y
        cmp     mover
        beq     own
        lda     hex_count,y
        bne     barred
        lda     way
        and     hex_roads,x
        beq     across_country
        lda     #ROAD_COST
        clc
        rts

own:    lda     way
        and     hex_roads,x
        beq     across_country
        lda     #OWN_ROAD_COST
        clc
        rts

across_country:
        lda     way
        and     hex_rivers,x
        bne     barred
        clc
        lda     hex_terrain,y
        and     #FOREST
        bne     :+
        lda     #CLEAR_COST
        rts
:       lda     #FOREST_COST
        rts

barred: sec
        rts
.endproc

; Find the way to a hex in `reach`: straight there if it is next door, or else the cheapest (R73).
; In:       A = hex, and what FindReach left
; Out:      path, path_size; or a refusal
; Clobbers: A, X, Y
.proc PlanMove
        tax
        ldy     reach_size
find:   dey
        cpy     #$FF
        bne     :+
        jsr     HoldsEnemy
        bne     held
        refuse  "THEY CANNOT GET THERE THIS TURN"
held:   refuse  "THE ENEMY HOLDS THAT HEX"
:       cmp     reach,y
        bne     find
        lda     hex_count,x
        clc
        adc     group_size
        cmp     #MOST_IN_HEX + 1
        bcc     :+
        refuse  "A HEX HOLDS 6 UNITS AT MOST"
:       cpy     near_size
        ldy     #1
        stx     path
        bcc     done
back:   lda     flood_from,x
        cmp     origin
        beq     done
        sta     path,y
        tax
        iny
        bne     back            ; always
done:   sty     path_size
        clc
        rts
.endproc

; Say whether the planned move takes a fuel chit (R19, R20).
; In:       what PlanMove left
; Out:      Z clear if so
; Clobbers: A, X, Y
.proc NeedsFuel
        lda     side
        bne     free
        ldy     group_size
unit:   ldx     group-1,y
        lda     unit_flags,x
        and     #FUELLED
        bne     next
        lda     unit_traits,x
        bpl     needed
        lda     path_size
        cmp     #1
        bne     needed
next:   dey
        bne     unit
free:   lda     #0
        rts
needed: lda     #1
        rts
.endproc

; Order: move the group, fuelling its hex if need be (R18), and take the hexes on its way (R4).
; In:       A = hex; group, group_size
; Out:      origin, path; depot_found if one fell; or a refusal
; Clobbers: A, X, Y, the flood
.proc MoveGroup
        sta     path
        jsr     FindReach
        bcs     done
        lda     path
        jsr     PlanMove
        bcs     done
        jsr     NeedsFuel
        beq     go
        dec     fuel
        ldy     origin
        ldx     hex_first,y
fill:   lda     unit_flags,x
        and     #CUT_OFF
        bne     :+
        set_bits unit_flags, FUELLED
:       next_in_stack fill

go:     lda     path_size
        sta     member
:       ldy     member
        ldx     path-1,y
        lda     side
        jsr     TakeHex
        dec     member
        bne     :-
        ldy     group_size
:       ldx     group-1,y
        set_bits unit_flags, HAS_MOVED
        lda     path
        sta     unit_hex,x
        dey
        bne     :-
        jmp     Survey
done:   rts
.endproc
