; Landing, and the splitting and joining of German fighter squadrons.

.include "campaign/campaign.inc"

.import LoseCrew
.export LightRunway

.segment "GAME_ZP": zeropage
moved_plane:    .res 1          ; where a plane that changes flights was

.segment "CAMPAIGN"

; Planes without `night` are lost in the dark (BOB.R53). Those set aside rejoin (BOB.8k).
; In: X = a flight. Out: it is on the ground, to be serviced (BOB.7a). Clobbers: A, Y
.proc Land
        jsr     IsNight
        bcc     down
        jsr     FirstPlane
        bcc     down
plane:  sty     moved_plane
        jsr     LightRunway
        ldy     moved_plane
        lda     plane_type,y
        tay
        lda     type_night,y
        lsr
        ldy     moved_plane
        bcs     :+
        jsr     LosePlane
        jsr     LoseCrew
:       jsr     NextPlane
        bcs     plane

down:   lda     #0
        sta     flight_is_flying,x
        sta     flight_is_loaded,x
        sta     flight_is_new,x
        sta     flight_task,x
        sta     flight_course,x
        sta     flight_band,x
        sta     flight_fuel,x
        lda     #SERVICE_WAIT
        sta     flight_wait,x
        txa
        asl
        asl
        tay
rejoin: lda     plane_state,y
        cmp     #PLANE_SET_ASIDE
        bne     :+
        lda     #PLANE_PRESENT
        sta     plane_state,y
:       iny
        tya
        and     #FLIGHT_PLANES - 1
        bne     rejoin
        fall_into RejoinSquadron
.endproc

; If both parts of a squadron are on the ground they join, with the longer wait (BOB.R14).
; In: X = either part, or any other flight. Out: joined. Clobbers: A, Y
.proc RejoinSquadron
        ldy     flight_partner,x
        bmi     done
        lda     flight_is_flying,x
        ora     flight_is_flying,y
        bmi     done
        txa
        pha
        cmp     flight_partner,x
        bcs     :+
        tya
        tax                     ; X = the second flight
:       jsr     CountPlanes
        beq     restore
        ldy     flight_partner,x
        lda     flight_wait,x
        cmp     flight_wait,y
        bcc     plane
        sta     flight_wait,y
plane:  jsr     FirstPlane
        bcc     restore
        jsr     MovePlane
        jmp     plane
restore:
        pla
        tax
done:   rts
.endproc

; In: X = a flight. Out: C set if it is a part of a squadron (BOB.R14). Clobbers: A, Y
.proc IsSplit
        ldy     flight_partner,x
        bmi     whole
        txa
        cmp     flight_partner,x
        bcs     done            ; a second flight is always a part
        lda     flight_is_flying,y
        asl
        rts
whole:  clc
done:   rts
.endproc

; In: X = a flight, Y = its plane. Out: it has the same place in the partner. Clobbers: A, Y
.proc MovePlane
        sty     moved_plane
        txa
        pha
        tya
        and     #FLIGHT_PLANES - 1
        tay
        lda     flight_partner,x
        asl
        asl
:       dey
        bmi     :+
        adc     #1
        bcc     :-              ; always
:       tax
        ldy     moved_plane
        lda     plane_type,y
        sta     plane_type,x
        lda     plane_damage,y
        sta     plane_damage,x
        lda     plane_crew,y
        sta     plane_crew,x
        lda     plane_kills,y
        sta     plane_kills,x
        lda     #PLANE_PRESENT
        sta     plane_state,x
        lda     #PLANE_GONE
        sta     plane_state,y
        pla
        tax
        rts
.endproc

; In: X = a flight that takes off or lands. Out: by night its base is lit (AIR.1e). Clobbers: A, Y
.proc LightRunway
        ldy     flight_sector,x
        beq     done
        jsr     IsNight
        bcc     done
        lda     #YES
        sta     base_is_lit - FIRST_BASE,y
done:   rts
.endproc

; Out: each flight with no plane left in the air is on the ground at home, with any that it
;      set aside (BOB.R43)
; Clobbers: A, X, Y
.proc GroundEmptyFlights
        ldx     #0
flight: lda     flight_is_flying,x
        bpl     next
        jsr     CountPlanes
        bne     next
        ldy     #FRANCE
        cpx     #FIRST_RAIDER
        bcs     :+
        lda     flight_sector,x
        jsr     NearestBase
:       tya
        sta     flight_sector,x
        jsr     Land
next:   next_flight flight, FLIGHT_COUNT
        jmp     TurnEscortsHome
.endproc
