; What an attack, an assault or a declaration is worth: the six faces of the die, each valued.

.include "computer/planner.inc"

RICH            = 4             ; with this many MPs, a lost unit is soon replaced
DECLARING       = 8
LANDING_POINT   = 7             ; for each point of modifier
OPPOSED_LANDING = 6
FARTHEST_LANDING = 7
WORST_VOYAGE    = 6             ; a fleet attacks from no farther

.segment "GAME_ZP": zeropage
spare_points:   .res 1          ; MPs that a landing could spend
advance_worth:  .res 1          ; of each face that takes the defender's area
kill_worth:     .res 1          ; of each face that destroys the defender
retreat_worth:  .res 1          ; of each that drives it back
face:           .res 1          ; of the die, being valued

.segment "COMPUTER"

; What the actor gains by a step that is not a plain move.
; In:       A = the STEP_ that CheckStep gave; present place's worth in X
; Out:      A = worth, which is 0 or less if it is not worth taking
; Clobbers: X, Y, spot
.proc StepWorth
        stx     advance_worth
        ldx     #0
        stx     worth
        cmp     #STEP_ASSAULT
        jeq     AssaultWorth
        bcc     AttackWorth
        cmp     #STEP_WAR
        bne     nothing
        lda     war_country
        cmp     #POWER_COUNT
        bcc     nothing
        lda     actor_type
        cmp     #AIRBORNE
        bcs     nothing
        jsr     IsOpen
        bcs     nothing
        lda     #DECLARING
        rts
nothing:
        lda     #0
        rts
.endproc

.proc AttackWorth
        ldy     actor_type
        cpy     #BOMBER
        beq     StepWorth::nothing
        ldx     actor
        lda     unit_cargo,x
        bpl     StepWorth::nothing
        cpy     #AIRBORNE
        bcs     stays
        jsr     WorthOfAdvance
        sec
        sbc     advance_worth
        bvc     :+
        lda     #$80            ; only a very bad or a very good area overflows
        sbc     #0
        eor     #$FF
:       jsr     Quarter
        jmp     weigh
stays:  get     next, AREA_POINTS       ; it may clear the way for an army
        beq     weigh
        lda     #2
weigh:  sta     advance_worth
        jsr     WeighAttack
        lda     actor_type
        cmp     #FLEET
        bne     :+
        get     area, AREA_DISTANCE
        cmp     #WORST_VOYAGE
        bcs     StepWorth::nothing
        cmp     #WORST_VOYAGE / 2
        bcc     :+
        dec     modifier_total
:       ldx     defender
        ldy     unit_type,x
        lda     unit_cargo,x
        asl
        lda     for_killing,y
        bcs     :+
        adc     for_killing+ARMOR
:       sta     kill_worth
        sta     retreat_worth
        cpy     #AIRBORNE
        bcs     escapes
        get     next, AREA_FEATURES
        and     #ISLAND
        bne     faces
        jsr     CountEscapes
        beq     faces
escapes:
        lda     for_retreat
        sta     retreat_worth

faces:  jsr     WorthOfWearing
        lda     #6
        sta     face
each:   lda     face
        jsr     Outcome
        tay
        beq     lost
        dey
        beq     other
        lda     retreat_worth
        dey
        beq     :+
        lda     kill_worth
:       jsr     AddWorth
        lda     advance_worth
        jmp     add
lost:   ldy     actor_type
        lda     spare_points
        cmp     #RICH
        lda     #0
        sbc     for_losing,y
add:    jsr     AddWorth
other:  dec     face
        bne     each
        lda     worth
        rts
.endproc

; Out: worth = what an attack on `next` does for those that may follow it
.proc WorthOfWearing
        lda     #0
        sta     worth
        lda     operation
        bne     done
        jsr     KeepPlaces
        jsr     AreaIsNext
        ldx     #DIRECTIONS - 1
each:   ldy     #AREA_WALKS
        jsr     TryStep
        bcs     :+
        get     next, AREA_FORCES
        and     #FRIEND_GROUND
        beq     :+
        gain    for_wearing
:       dex
        bpl     each
        gain    for_wearing
done:   rts
.endproc

; A signed number, divided by 4.
.proc Quarter
        cmp     #$80
        ror
        cmp     #$80
        ror
        rts
.endproc

; Out: A = what a ground unit would be worth in `next`
.proc WorthOfAdvance
        jsr     weigh
        lda     worth
        rts
weigh:  jsr     KeepPlaces
        jsr     AreaIsNext
        jmp     GroundWorth
.endproc

; May the side land on enemy shores at all? The Allies wait for the Americans, and the Axis
; for command of the sea.
; Out:      C set if so
; Clobbers: A
.proc MayInvade
        lda     side
        bne     allies
        lda     #$7F
        cmp     fleet_lead
        rts
allies: lda     power_state+USA
        eor     #AT_PEACE
        cmp     #1
        rts
.endproc

.proc AssaultWorth
        jsr     MayInvade
        bcc     nothing
        jsr     IsOpen
        bcs     nothing
        get     next, AREA_GOAL
        cmp     #FARTHEST_LANDING
        bcs     nothing
        jsr     weigh
        lda     worth
        rts
nothing:
        lda     #0
        rts

weigh:  jsr     KeepPlaces
        lda     #NONE
        sta     defender
        jsr     WeighAttack
        jsr     AreaIsNext
        jsr     IsSource
        bcs     :+
        lda     spare_points
        cmp     #BRIDGEHEAD_COST
        bcc     done
        get     area, AREA_FEATURES
        and     #PORT
        bne     :+
        get     area, AREA_WALKS
        bpl     done            ; an island, unless it can draw supply from another
:       gain    for_landing
        get     area, AREA_GOAL
        asl
        adc     (area),y
        eor     #$FF
        jsr     AddWorth
        jsr     PrizeWorth
        get     area, AREA_FORCES
        and     #ENEMY_ZOC
        beq     :+
        add_worth -OPPOSED_LANDING
:       ldx     #LANDING_POINT
:       lda     modifier_total
        jsr     AddWorth
        dex
        bne     :-
done:   rts
.endproc
