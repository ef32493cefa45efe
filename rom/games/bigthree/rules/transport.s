; What fleets do for armies: carrying, feeding and bridgeheads (manual 3.6, 5.4, 6.11).

.include "game.inc"

.export Feed

.code

; Find a fleet in `next` that the actor could board from `area` (R59).
; In:       X = NONE, or the last one found
; Out:      X = the fleet; C set if there is none
; Clobbers: A, Y, spot
.proc FindTransport
        lda     actor_nation
        cmp     #POWER_COUNT
        bcs     done            ; R72
        get     area, AREA_FEATURES
        and     #PORT | ISLAND
        bne     :+
        lda     (next),y
        and     #PORT
        sec
        beq     done
:       jsr     SpotIsNext
fleet:  jsr     NextAtSpot
        bcs     done
        lda     unit_type,x
        cmp     #FLEET
        bne     fleet
        lda     unit_side,x
        cmp     side
        bne     fleet
        lda     unit_cargo,x
        bpl     fleet
        lda     unit_marks,x
        and     #MISSION_DONE | ESCORTING
        bne     fleet
        lda     unit_nation,x
        cmp     actor_nation
        beq     found
        tay
        lda     power_state,y   ; a country at peace neither carries others nor is carried
        ldy     actor_nation
        and     power_state,y
        bpl     fleet
found:  clc
done:   rts
.endproc

; Offer the actor each fleet in `next` that it could board from `area`.
; Out:      C clear
; Clobbers: A, X, Y, spot
.proc OfferLoad
        ldx     #NONE
fleet:  jsr     FindTransport
        bcs     done
        lda     #QUESTION_LOAD
        jsr     Ask
        bcc     fleet
        lda     actor
        sta     unit_cargo,x
        lda     #MISSION_DONE | SPENT
        jsr     MarkUnit
        jsr     UseDeployment
        jsr     SpotOfUnit
        lda     #ABOARD
        sta     unit_area_high,x
        lda     #0
        sta     unit_moves,x
        jsr     DrawSpot
        sec
        ror     is_eventful
done:   clc
        rts
.endproc

; The actor, a fleet, has entered `next` (R31, R32, R60, R67, R81).
; Clobbers: A, X, Y, spot
.proc EnterHarbor
        lda     defence_type
        bne     done
        jsr     IsOwnNext
        bne     done
        lda     operation
        beq     offensive
        jsr     DeliverByPersia
        jmp     unload
offensive:
        jsr     Feed
        get     next, AREA_OWNER
        bmi     unload
        jsr     TraceSupply
        get     next, AREA_SUPPLY
        bpl     unload
        jsr     OfferBridgehead
unload: jsr     CheckUnload
        bcs     done
        lda     #QUESTION_UNLOAD
        jsr     Ask
        bcs     Unload
done:   rts
.endproc

; Could the actor unload in `next`? (R60)
; Out:      C set and AY = the reason if not
; Clobbers: A, X, Y
.proc CheckUnload
        ldy     actor
        ldx     unit_cargo,y
        bpl     :+
        refuse  "IT HAS NOTHING TO LOAD OR UNLOAD"
:       lda     defence_type
        bne     at_sea
        jsr     IsOwnNext
        beq     :+
at_sea: refuse  "IT CANNOT UNLOAD HERE AND NOW"
:       jsr     CheckStacking
        bcs     done
        lda     operation
        beq     done
        jmp     CheckZoneInPlace
done:   rts
.endproc

; The ZOC limit, for going between a fleet and the area `next` that it is in.
.proc CheckZoneInPlace
        copy16  scratch, area
        jsr     AreaIsNext
        jsr     CheckZoneLimit
        pha
        copy16  area, scratch
        pla
        rts
.endproc

.proc Unload
        jsr     Disembark
        ldy     unit_type,x
        lda     moves_after_unloading,y
        ldy     operation
        beq     :+
        lda     #ANY_DISTANCE
:       sta     unit_moves,x
        clc
        rts
.endproc

; The actor's cargo goes ashore in `next`, and joins this front.
; Out:      X = that unit
; Clobbers: A, Y, spot
.proc Disembark
        sec
        ror     is_eventful
        ldy     actor
        ldx     unit_cargo,y
        lda     #NONE
        sta     unit_cargo,y
        jsr     PlaceUnit
        lda     front
        sta     unit_front,x
        txa
        pha
        jsr     Survey
        jsr     SpotIsNext
        jsr     DrawSpot
        pla
        tax
        rts
.endproc

; The T key: load, unload or deliver aid, where the actor stands (R59, R60, R67).
; Out:      C set and AY = the reason if there is nothing to do
; Clobbers: everything
.proc OrderTransfer
        jsr     StandOnActor
        jsr     NextIsArea
        lda     operation
        cmp     #DEPLOYMENT
        bne     unload
        lda     actor_type
        cmp     #AIRBORNE
        bcc     load
        lda     unit_marks,x
        and     #ESCORTING
        jne     DeliverByPersia
unload: jsr     CheckUnload
        bcc     Unload
done:   rts

load:   jsr     CheckDeployment
        bcs     done
        jsr     CheckZoneLimit
        bcs     done
        ldx     #NONE
        jsr     FindTransport
        jcc     OfferLoad
        refuse  "NO FLEET HERE IS FREE TO LOAD IT"
.endproc

; A fleet in `next` feeds its side's units there and, from a port, beside it (R31).
; Clobbers: A, X, Y, spot
.proc Feed
        jsr     KeepPlaces
        jsr     AreaIsNext
        jsr     FeedNext
        get     area, AREA_FEATURES
        and     #PORT
        beq     done
        lda     #DIRECTIONS - 1
        sta     direction
way:    ldx     direction
        ldy     #AREA_WALKS
        jsr     TryStep
        bcs     :+
        jsr     IsOwnNext
        bne     :+
        jsr     FeedNext
:       dec     direction
        bpl     way
done:   rts
.endproc

.proc FeedNext
        jsr     SpotIsNext
        ldx     #NONE
unit:   jsr     NextAtSpot
        bcs     done
        lda     unit_side,x
        cmp     side
        bne     unit
        lda     #FED
        jsr     MarkUnit
        bne     unit            ; always
done:   rts
.endproc

; Offer to make `next` a bridgehead, if it is a plain port and can be paid for (R32).
; Clobbers: A, X, Y, spot
.proc OfferBridgehead
        get     next, AREA_FEATURES
        and     #PORT
        beq     done
        get     next, AREA_OWNER
        bmi     done
        ldy     side
        lda     military_points,y
        cmp     #BRIDGEHEAD_COST
        bcc     done
        lda     #QUESTION_BRIDGEHEAD
        jsr     Ask
        bcc     done
        lda     #BRIDGEHEAD_COST
        jsr     Pay
        get     next, AREA_OWNER
        ora     #BRIDGEHEAD
        sta     (next),y
        lda     #NEWS_BRIDGEHEAD
        jmp     Report
done:   rts
.endproc
