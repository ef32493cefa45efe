; Replacements (BOB 9, BOB.R45).

.include "campaign/campaign.inc"

GREEN_ODDS      = 3             ; on d6 (BOB.9d)

wanted_type     = scratch       ; or NONE for any British squadron
weakest         = scratch + 1
most_gaps       = scratch + 2
gaps            = scratch + 3
gap             = scratch + 4
arrivals        = scratch + 5

.segment "CAMPAIGN"

; By d6: fighters (BOB.9e), then bombers (BOB.9g).
arrival_type:   .byte ME110, ME110, BF109, BF109, BF109, BF109, JU87, JU87, JU87, JU87, DO17, JU88
arrival_count:  .byte 1, 2, 1, 1, 2, 2, 0, 0, 1, 2, 1, 1

; Out: the Spitfires wait to be given squadrons; the German planes have theirs
; Clobbers: A, X, Y, scratch
.proc RollReplacements
        lda     #3              ; BOB.9b
        jsr     RollDie
        sta     spare_count
        tax
spare:  jsr     RollD6
        cmp     #GREEN_ODDS + 1
        lda     #CREW_GREEN
        bcc     :+
        lda     #0
:       sta     spare_crew - 1,x
        dex
        bne     spare

        jsr     RollD6
        jsr     ReplaceGermans
        jsr     RollD6
        clc
        adc     #6
        fall_into ReplaceGermans
.endproc

; In: A = a row of the tables, from 1
.proc ReplaceGermans
        tay
        lda     arrival_count - 1,y
        beq     done
        sta     arrivals
        lda     arrival_type - 1,y
plane:  jsr     WeakestSquadron
        bcc     done
        jsr     FindGap
        lda     wanted_type
        jsr     AwaitPlane
        lda     #CREW_GREEN     ; BOB.9f
        sta     plane_crew,y
        lda     wanted_type
        dec     arrivals
        bne     plane
done:   rts
.endproc

; In: Y = a gap, A = a type
.proc AwaitPlane
        jsr     PutPlane
        lda     #PLANE_AWAITED
        sta     plane_state,y
        rts
.endproc

; Give the next spare Spitfire to any squadron (BOB.9c).
; In: X = a British flight. Out: it is awaited there, or refuses. Clobbers: A, Y, scratch+3, +4
.proc OrderReplacement
        jsr     FindGap
        bne     :+
        refuse  "THAT SQUADRON IS AT FULL STRENGTH"
:       lda     #SPIT_II
        jsr     AwaitPlane
        dec     spare_count
        ldy     spare_count
        lda     spare_crew,y
        ldy     gap
        sta     plane_crew,y
        clc
        rts
.endproc

; In:       A = a German type, or NONE for the British squadrons
; Out:      C set and X = the one with the most gaps, if any has one
; Clobbers: A, Y, scratch to scratch+4
.proc WeakestSquadron
        sta     wanted_type
        lda     #0
        sta     most_gaps
        tax
flight: lda     #NONE
        cpx     #FIRST_RAIDER
        bcc     :+
        lda     flight_type,x
:       cmp     wanted_type
        bne     next
        jsr     FindGap
        cmp     most_gaps
        beq     next
        bcc     next
        sta     most_gaps
        stx     weakest
next:   next_flight flight, FLIGHT_COUNT
        lda     most_gaps
        cmp     #1
        bcc     :+
        ldx     weakest
:       rts
.endproc

; A gap is a place, up to the squadron's starting size, that neither of its flights fills.
; In: X = a flight. Out: A = its gaps, Z set if none; or else Y = one. Clobbers: scratch+3, +4
.proc FindGap
        lda     #0
        sta     gaps
        sta     gap
        lda     squadron_size,x
        beq     done
place:  pha
        ldy     flight_partner,x
        bmi     :+
        jsr     PlaceIn
        bne     filled
:       pla
        pha
        stx     product
        ldy     product
        jsr     PlaceIn
        bne     filled
        sty     gap
        inc     gaps
filled: pla
        sec
        sbc     #1
        bne     place
done:   ldy     gap
        lda     gaps
        rts
.endproc

; In: Y = a flight, A = a place in it, from 1. Out: Y = that plane, Z set if it is gone
.proc PlaceIn
        sta     product
        tya
        asl
        asl
        adc     product
        tay
        dey
        lda     plane_state,y
        rts
.endproc

; A British squadron with no planes forms again at a base that services it.
; In: X = a flight on the ground. Out: the planes awaited have joined. Clobbers: A, Y, scratch
.proc JoinReplacements
        txa
        asl
        asl
        tay
place:  lda     plane_state,y
        cmp     #PLANE_AWAITED
        bne     next
        sty     scratch
        cpx     #FIRST_RAIDER
        bcs     joins
        jsr     CountPlanes
        bne     joins
        lda     flight_sector,x
        jsr     NearestBase
        tya
        sta     flight_sector,x
joins:  ldy     scratch
        lda     #PLANE_PRESENT
        sta     plane_state,y
next:   iny
        tya
        and     #FLIGHT_PLANES - 1
        bne     place
        rts
.endproc
