; What each hex is worth to the side on turn, and so the value of a unit standing in it.

.include "computer.inc"

LEVEL_GROUND    = 110           ; the base value of an objective
HEAVY_THREAT    = 24
GREATEST_THREAT = 48            ; that eight units can bring
DEPOT_PRIZE     = 12
MOST_TRAFFIC    = 24            ; that is counted
BRIDGEHEAD_PRIZE = 60
CUT_OFF_PENALTY = 12
IS_NECK         = $80           ; in ring_shapes; the rest counts the enemy's hexes
ROAD_STEP       = 2
OPEN_STEP       = 3
FOREST_STEP     = 5
RIVER_STEP      = 9

.segment "PLAY_ZP": zeropage
foe:            .res 1          ; the enemy's side
ring:           .res 1          ; a bit for each neighbour that is not his, then its shape
worth:          .res 1          ; of the hex: twice its points, and its aim
aim:            .res 1          ; the side's, for that hex
tally:          .res 1          ; a value being added up
entered:        .res 1          ; the hex that a step of the flood leads to

.segment "COMPUTER_BSS"
hex_base:       .res HEX_LIMIT  ; the value for any unit
hex_prize:      .res HEX_LIMIT  ; more for the first
hex_need:       .res HEX_LIMIT  ; the garrison that it wants
hex_post:       .res HEX_LIMIT  ; more for each of that garrison
pull_values:    .res 256                ; these four are weights multiplied out
crowd_costs:    .res MOST_IN_HEX + 1
mass_values:    .res MOST_IN_HEX + 1
junction_values: .res DIRECTIONS + 1
hex_pull = flood_cost           ; the distance to an objective, until the next flood

.segment "COMPUTER"

; Multiply out the weights of the side on turn, before any appraisal.
; In:       side
; Out:      nothing
; Clobbers: A, X, Y
.proc PrepareWeights
        lda     side
        eor     #1
        sta     foe
        ldx     #0
pull:   ldweight pull_slope
        jsr     EighthsOfX
        sta     pull_values,x
        inx
        bne     pull
        ldx     #MOST_IN_HEX
weights:
        ldweight crowd_cost
        jsr     EighthsOfX
        sta     crowd_costs,x
        ldweight mass_weight
        jsr     EighthsOfX
        sta     mass_values,x
        ldweight junction_weight
        jsr     EighthsOfX
        sta     junction_values,x
        dex
        bpl     weights
        rts
.endproc

; Appraise every hex afresh.
; In:       threat
; Out:      hex_base, hex_prize, hex_need, hex_pull
; Clobbers: A, X, Y, the flood
.proc Appraise
        lday    PricePull
        jsr     BeginFlood
        ldx     #FIRST_HEX
hex:    lda     hex_owner,x
        bmi     :+
        jsr     AppraiseHex
:       next_hex hex
        lda     #UNREACHED - 1
        jsr     RunFlood

        ldx     #FIRST_HEX
pull:   lda     hex_owner,x
        bmi     :+
        ldy     hex_pull,x
        lda     pull_values,y
        sta     tally
        lda     hex_base,x
        sub_capped tally
        sta     hex_base,x
:       next_hex pull
        rts
.endproc

.proc EighthsOfX
        pha
        txa
        tay
        pla
        jmp     Eighths
.endproc

.macro note_neighbour step
        lda     hex_owner + (step),x
        eor     foe
        cmp     #1
        rol     ring
.endmacro

; All but the pull, for hex X. An objective becomes a source of the flood.
.proc AppraiseHex
        lda     #0
        sta     ring
        sta     hex_need,x
        sta     hex_prize,x
        around  note_neighbour
        ldy     ring
        lda     ring_shapes,y
        sta     ring

        lda     hex_aims,x
        ldy     side
        bne     :+
        lsr
        lsr
        lsr
        lsr
        ldy     hex_owner,x     ; the German's aims are for taking, not for keeping
        bne     :+
        tya
:       and     #$0F
        sta     aim
        lda     hex_points,x
        asl
        adc     aim
        sta     worth
        ldweight town_day
        cmp     day
        beq     :+
        bcs     base
:       lda     hex_points,x
        beq     base
        lda     late_worth,y
        ldy     hex_points,x
        jsr     Eighths
        add_capped worth
        sta     worth

base:   lda     #LEVEL_GROUND
        ldy     threat,x
        beq     :+
        jsr     PlanGarrison
        jsr     ValueUnderThreat
:       sta     hex_base,x
        lda     hex_owner,x
        cmp     side
        bne     AppraiseEnemyHex
        lda     threat,x
        beq     done
        jsr     PrizeOfHex
        sta     hex_prize,x

        ldy     side
        lda     hex_count,x
        cmp     hex_need,x
        bcs     :+
        lda     defend_offset,y
        sub_capped worth
        jmp     AddObjective
:       lda     hex_zones,x
        and     side_bits,y
        ora     hex_count,x
        bne     done
        lda     ring
        beq     done
        lda     gap_offset,y
        jmp     AddObjective
done:   rts
.endproc

.proc AppraiseEnemyHex
        jsr     PrizeOfHex
        ldy     side
        add_capped capture_weight,y
        ldy     hex_marks,x
        .assert HAS_DEPOT = $80, error, "tested by sign"
        bpl     :+
        add_capped #DEPOT_PRIZE
:       sta     hex_prize,x

        lda     ring
        bpl     town
        lda     side
        beq     town
        jsr     ValueOfTraffic  ; the Allies go out of their way to cut a line
        cmp     aim
        bcc     town
        lsr
        sta     aim
town:   ldy     side
        lda     day
        cmp     town_day,y
        lda     #0
        bcc     :+
        lda     hex_points,x
        asl
        adc     hex_points,x
:       adc     aim
        adc     aim
        beq     done
        sta     tally
        lda     attack_offset,y
        sub_capped tally
        jmp     AddObjective
done:   rts
.endproc

; Make hex X a source of the pull, already A away.
.proc AddObjective
        pha
        jsr     AddFloodSource
        pla
        sta     flood_cost,x
        rts
.endproc

; A = what the first unit in hex X earns: for its worth, its place in the line, and its roads.
.proc PrizeOfHex
        lda     worth
        beq     :+
        ldweight town_weight
        ldy     worth
        jsr     Eighths
:       sta     tally
        jsr     IsBridgehead
        beq     :+
        lda     #BRIDGEHEAD_PRIZE
:       add_capped tally
        ldy     ring
        beq     done
        bpl     :+
        ldy     side
        add_capped neck_weight,y
        sta     tally
        jsr     ValueOfTraffic
        add_capped tally
:       ldy     hex_owner,x
        cpy     side
        bne     done
        add_capped screen_weight,y
        pha
        ldy     hex_roads,x
        lda     ring_shapes,y   ; which counts the sides that have none
        and     #<~IS_NECK
        eor     #$FF
        sec
        adc     #DIRECTIONS
        tay
        pla
        add_capped junction_values,y
done:   rts
.endproc

.proc ValueOfTraffic
        ldweight traffic_weight
        ldy     hex_traffic,x
        cpy     #MOST_TRAFFIC
        bcc     :+
        ldy     #MOST_TRAFFIC
:       jmp     Eighths
.endproc

; A threatened hex of some worth wants enough units to outlast the likely hits.
;   need = threat / 12 + 2 - cover + aim / 4, and no more than 1 + worth / 2
.proc PlanGarrison
        lda     worth
        beq     done
        ldweight post_weight
        ldy     worth
        jsr     Eighths
        sta     hex_post,x
        lda     hex_terrain,x
        and     #COVER
        eor     #$FF
        clc
        adc     #2
        tay
        lda     threat,x
        cmp     #GREATEST_THREAT
        bcc     :+
        lda     #GREATEST_THREAT
:       sec
:       iny
        sbc     #12
        bcs     :-
        dey
        bpl     :+
        ldy     #0
:       sty     tally
        lda     aim
        lsr
        lsr
        clc
        adc     tally
        sta     tally
        lda     worth
        lsr
        cmp     tally
        bcc     :+
        lda     tally
:       clc
        adc     #1
        ldy     side
        cmp     garrison_limit,y
        bcc     :+
        lda     garrison_limit,y
:       sta     hex_need,x
done:   rts
.endproc

; A = the base value of threatened hex X, before the pull.
.proc ValueUnderThreat
        ldy     side
        lda     hex_terrain,x
        and     #COVER
        sta     tally
        lda     #LEVEL_GROUND
        dec     tally
        bpl     cover
        pha
        lda     threat,x
        cmp     #HEAVY_THREAT
        pla
        bcc     pocket
        sbc     exposure_weight,y
        bcs     pocket          ; always
cover:  clc
        adc     cover_weight,y
        dec     tally
        bpl     cover

pocket: pha
        lda     hex_points,x
        bne     done
        lda     ring
        and     #<~IS_NECK
        sta     tally
        lda     hex_marks,x
        asl
        .assert HEX_CUT_OFF = $40, error, "shifted into the sign"
        bpl     :+
        pla
        sub_capped #CUT_OFF_PENALTY
        pha
:       lda     tally
        cmp     #4
        bcc     done
        dec     tally
        pla
        sub_capped pocket_weight,y
        pha
        jmp     :-
done:   pla
        rts
.endproc

; The flood's price of walking from Y into X, which is nearer the objective.
.proc PricePull
        sty     entered
        ldy     flood_direction
        lda     direction_bits,y
        tay
        and     hex_walls,x
        bne     barred
        tya
        and     hex_roads,x
        bne     road
        tya
        and     hex_rivers,x
        bne     river
        lda     hex_terrain,x
        and     #FOREST
        bne     forest
        lda     #OPEN_STEP
        bne     crowd           ; always
forest: lda     #FOREST_STEP
        bne     crowd           ; always
river:  lda     #RIVER_STEP
        bne     crowd           ; always
road:   lda     #ROAD_STEP
crowd:  ldy     hex_owner,x
        cpy     foe
        clc
        bne     :+
        ldy     hex_count,x
        adc     crowd_costs,y
:       ldy     entered
        rts
barred: ldy     entered
        sec
        rts
.endproc

; Value a unit of the group standing in a hex. A gun earns nothing by being first, and a
; German motor unit little by guarding open ground: alone, it would need a chit of its own.
; In:       X = hex, Y = the other units there; group_key
; Out:      A = value
; Clobbers: nothing else
.proc PlaceValue
        tya
        cmp     hex_need,x
        lda     hex_base,x
        bcs     :+
        add_capped hex_post,x
:       cpy     #0
        bne     company
        bit     group_key
        .assert IS_GUN = $40, error, "tested by V"
        bvs     done
        bmi     first
        pha
        lda     side
        ora     hex_owner,x
        ora     hex_points,x
        cmp     #1
        pla
        bcs     first
        pha
        lda     hex_prize,x
        lsr
        lsr
        sta     tally
        pla
        add_capped tally
        rts
first:  add_capped hex_prize,x
done:   rts

company:
        pha
        lda     threat,x
        cmp     #1
        pla
        bcc     done
        add_capped mass_values,y
        rts
.endproc

; By a mask of six neighbours in turn: how many bits are clear, and IS_NECK if those lie in two
; runs or more.
ring_shapes:
.repeat 64, mask
    turned .set mask ^ (mask >> 1 | (mask & 1) << 5)
    clear .set 6
    changes .set 0
    .repeat 6, way
        clear .set clear - (mask >> way & 1)
        changes .set changes + (turned >> way & 1)
    .endrepeat
        .byte   clear | IS_NECK * (changes >= 4)
.endrepeat
