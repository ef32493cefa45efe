; Units: going through them, whose enemy each is, and where the forces stand.

.include "game.inc"

.import step_low, step_high

.segment "GAME_ZP": zeropage
side:           .res 1          ; whose view the survey takes, and who gives the orders
actor:          .res 1          ; the unit that takes them, or NONE
actor_type:     .res 1          ; its unit_type
actor_nation:   .res 1          ; its unit_nation, or with no actor the side's leading power
moves_left:     .res 1          ; the actor's, as it stands in `area`
beside:         .res 2          ; an area in a ground unit's ZOC
zone_exits:     .res 1          ; the directions of that ZOC that are still to be marked

.rodata
leading_power:  .byte GERMANY, BRITAIN, USSR
enemy_forces:   .byte ENEMY | ENEMY_GROUND, ENEMY | ENEMY_GROUND, ENEMY
                .byte ENEMY | ENEMY_AIR, ENEMY | ENEMY_AIR, ENEMY, ENEMY

.code

; Go through the units in order of ID.
; In:       X = the last one, or NONE to begin
; Out:      X = the next that is on the map; C set if there is none
; Clobbers: A
.proc NextOnMap
again:  inx
        cpx     unit_count
        bcs     done
        lda     unit_area_high,x
        cmp     #FIRST_MAP_PAGE
        bcc     again
        clc
done:   rts
.endproc

; The same, of `side` alone.
; In:       X = the last one, or NONE
; Out:      X = the next; C set if there is none
; Clobbers: A
.proc NextOwn
again:  jsr     NextOnMap
        bcs     done
        lda     unit_side,x
        eor     side
        bne     again
done:   rts
.endproc

; The same, in `spot` alone.
; In:       X = the last one, or NONE
; Out:      X = the next; C set if there is none
; Clobbers: A
.proc NextAtSpot
other:  lda     spot
again:  inx
        cpx     unit_count
        bcs     done
        cmp     unit_area_low,x
        bne     again
        lda     unit_area_high,x
        cmp     spot+1
        bne     other
        clc
done:   rts
.endproc

; In:       X = a unit on the map
; Out:      spot = its area
; Clobbers: A
.proc SpotOfUnit
        lda     unit_area_low,x
        sta     spot
        lda     unit_area_high,x
        sta     spot+1
        rts
.endproc

; Put unit X in `next`.
; In:       X = the unit
; Clobbers: A
.proc PlaceUnit
        lda     next
        sta     unit_area_low,x
        lda     next+1
        sta     unit_area_high,x
        rts
.endproc

; Give the actor some marks.
; In:       A = the marks
; Out:      X = the unit
; Clobbers: A
.proc MarkActor
        ldx     actor
        fall_into MarkUnit
.endproc

; Give a unit some marks.
; In:       A = the marks, X = the unit
; Clobbers: A
.proc MarkUnit
        ora     unit_marks,x
        sta     unit_marks,x
        rts
.endproc

; Out:      X = the actor; area = its area; moves_left = its moves
; Clobbers: A
.proc StandOnActor
        ldx     actor
        lda     unit_area_low,x
        sta     area
        lda     unit_area_high,x
        sta     area+1
        lda     unit_moves,x
        sta     moves_left
        rts
.endproc

; Take the mover's view, with no actor.
; Clobbers: A, X, Y, spot
.proc SelectMover
        lda     mover
        fall_into SelectSide
.endproc

; Take a side's view, with no actor.
; In:       A = the side
; Clobbers: A, X, Y, spot
.proc SelectSide
        sta     side
        tay
        ldx     #NONE
        lda     leading_power,y
        jmp     TakeView
.endproc

; Make unit X the actor, and take its view.
; In:       X = the unit
; Clobbers: A, X, Y, spot
.proc SelectUnit
        lda     unit_side,x
        sta     side
        lda     unit_type,x
        sta     actor_type
        lda     unit_nation,x
        fall_into TakeView
.endproc

.proc TakeView
        sta     actor_nation
        stx     actor
        fall_into Survey
.endproc

; Mark in AREA_FORCES where every unit but the actor stands, and the enemy's ZOCs (R33).
; The actor's own steps leave it true.
; Out:      X = the actor
; Clobbers: A, Y, spot
.proc Survey
        lda     #0
        ldy     #AREA_FORCES
        jsr     FillField
        ldx     #NONE
unit:   jsr     NextOnMap
        bcs     done
        cpx     actor
        beq     unit
        jsr     SpotOfUnit
        lda     unit_side,x
        cmp     side
        beq     friend
        jsr     IsEnemy
        lda     #STRANGER
        bcc     mark
        ldy     unit_type,x
        cpy     #AIRBORNE
        bcs     :+
        jsr     MarkZone
        ldy     #INFANTRY
:       lda     enemy_forces,y
mark:   ldy     #AREA_FORCES
        ora     (spot),y
        sta     (spot),y
        jmp     unit

friend: lda     unit_type,x
        cmp     #AIRBORNE
        bcs     unit
        lda     #FRIEND_GROUND
        ldy     unit_nation,x
        cpy     #POWER_COUNT
        bcc     mark
        lda     #FRIEND_GARRISON
        bne     mark            ; always
done:   ldx     actor
        rts
.endproc

; Mark the ZOC of a unit in `spot`. Keeps X.
.proc MarkZone
        txa
        pha
        get     spot, AREA_WALKS
        sta     zone_exits
        ldy     #AREA_FORCES
        ldx     #0
way:    lsr     zone_exits
        bcc     closed
        clc
        lda     spot
        adc     step_low,x
        sta     beside
        lda     spot+1
        adc     step_high,x
        sta     beside+1
        lda     (beside),y
        ora     #ENEMY_ZOC
        sta     (beside),y
closed: inx
        cpx     #DIRECTIONS
        bcc     way
        pla
        tax
        rts
.endproc

; Is a unit the enemy of a unit of `side` and `actor_nation`? (R68, R71, R73)
; In:       X = the unit
; Out:      C set if so
; Clobbers: A, Y
.proc IsEnemy
        lda     unit_side,x
        cmp     #NEUTRAL
        beq     no
        cmp     side
        beq     no
        ldy     side
        beq     we_are_axis
        cmp     #AXIS
        bne     no
        tya
        ldy     unit_nation,x
        bpl     compare         ; always
we_are_axis:
        ldy     actor_nation
compare:                        ; Y = the Axis nation, A = the other side
        cpy     #ITALY
        bne     :+
        bit     power_state+ITALY
        bpl     no
:       cmp     #ALLIED
        beq     done
        lda     power_state+USSR
        ora     soviet_foe,y
        asl
done:   rts
no:     clc
        rts
.endproc

; Take a unit off the map, with what it carries (R46). A garrison is never rebuilt (R72).
; The caller surveys afresh.
; In:       X = the unit
; Clobbers: A, Y, spot
.proc Destroy
        txa
        pha
        lda     unit_cargo,x
        bmi     :+
        tax
        jsr     Remove
        pla
        pha
        tax
:       jsr     SpotOfUnit
        jsr     Remove
        jsr     DrawSpot
        pla
        tax
        rts
.endproc

.proc Remove
        ldy     unit_side,x
        cpy     #NEUTRAL
        beq     :+
        lda     units_lost,y
        cmp     #$FF
        beq     :+
        adc     #1
        sta     units_lost,y
:       lda     #NONE
        sta     unit_cargo,x
        lda     #IN_POOL
        sta     unit_marks,x
        sta     unit_moves,x
        sta     unit_attacks,x
        sta     unit_sailed,x
        ldy     unit_nation,x
        cpy     #POWER_COUNT
        bcc     :+
        lda     #GONE
:       sta     unit_area_high,x
        rts
.endproc

; Spend MPs of `side`, if it has them.
; In:       A = how many
; Out:      C set and AY = the reason if it has too few
; Clobbers: A, Y
.proc Pay
        ldy     side
        eor     #$FF
        sec
        adc     military_points,y
        bcs     StorePoints
        refuse  "NOT ENOUGH MILITARY POINTS"
.endproc

; Change a side's MPs, within their limits (R25).
; In:       A = the change, from -99 to 99; Y = the side
; Out:      C clear
; Clobbers: A, Y
.proc AddPoints
        clc
        ora     #0
        bpl     gain
        adc     military_points,y
        bcs     store
        lda     #0
        beq     store           ; always
gain:   adc     military_points,y
        cmp     #MAX_POINTS
        bcc     store
        lda     #MAX_POINTS
store:  fall_into StorePoints
.endproc

.proc StorePoints
        sta     military_points,y
        jsr     ShowMilitaryPoints
        clc
        rts
.endproc

; Out:      A = die = 1 to 6 (R85)
; Clobbers: Y
.proc RollDie
        jsr     Settle
        lda     #6
        jsr     RandomBelowByte
        clc
        adc     #1
        sta     die
        rts
.endproc
