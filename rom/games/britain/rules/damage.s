; Hits on planes, and their loss (BOB.R37, BOB.R38). Storms strike outside battles too.

.include "game.inc"
.include "battle/events.inc"

.export LoseCrew, StrikeWithStorm

CRITICAL_FACE   = 6
CRITICAL_POINTS = 2

.segment "GAME_ZP": zeropage
firing_plane:   .res 1          ; whose hit it is, or NONE
struck_plane:   .res 1          ; the plane that is hit
is_in_battle:   .res 1          ; flag: the overlay BATTLE is running

.code

hit_points:     .byte 1, 1, 2, 2, 3, 1
ace_traits:     .byte CREW_MARKSMAN, CREW_MARKSMAN, CREW_FLYER, CREW_FLYER
                .byte CREW_SHARP_EYED, CREW_LUCKY

; Roll the hit die.
; In: X = a flight, Y = its plane, firing_plane. Out: the damage is done. Clobbers: A, scratch
.proc HitPlane
        jsr     RollD6
        fall_into HitPlaneWith
.endproc

; In: as HitPlane, and A = the hit die. Out: the damage is done. Clobbers: A, scratch
.proc HitPlaneWith
        sty     struck_plane
        pha
        tay
        lda     hit_points - 1,y
        jsr     AddDamage
        pla
        bcs     down
        cmp     #CRITICAL_FACE
        bne     done
        lda     plane_crew,y
        and     #CREW_LUCKY
        bne     done

        jsr     RollD6
        cmp     #3
        bcc     aborts
        beq     jams
        cmp     #6
        beq     down
        lda     #CRITICAL_POINTS
        jsr     AddDamage
        bcc     done
down:   bit     is_in_battle
        bpl     :+
        jsr     BringPlaneDown
        jmp     done
:       jsr     LosePlane
        jsr     LoseCrew
done:   ldy     struck_plane
        rts

jams:   lda     plane_crew,y
        ora     #CREW_JAMMED
        sta     plane_crew,y
        lda     #EVENT_JAMMED
        bne     tell            ; always

aborts: lda     flight_is_loaded,x
        ldy     flight_type,x
        ora     type_guns,y
        beq     done            ; BOB.8m
        ldy     struck_plane
        lda     #PLANE_SET_ASIDE
        sta     plane_state,y
        lda     #EVENT_TURNS_BACK
tell:   bit     is_in_battle
        bpl     done
        jmp     ShowEvent
.endproc

; In: A = points. Out: Y = struck_plane; C set if that brings it down
.proc AddDamage
        ldy     struck_plane
        clc
        adc     plane_damage,y
        sta     plane_damage,y
        pha
        lda     plane_type,y
        tay
        pla
        cmp     type_hits,y
        ldy     struck_plane
        rts
.endproc

; In: X = a flight, Y = its plane. Out: the plane is gone, and counted. Clobbers: A
.proc LosePlane
        lda     #PLANE_GONE
        sta     plane_state,y
        txa
        pha
        jsr     SideOf
        tax
        count_up planes_lost, x
        pla
        tax
        rts
.endproc

; In: X = a flight, Y = its plane. Out: all its crew are counted lost. Clobbers: A
.proc LoseCrew
        tya
        pha
        lda     plane_type,y
        tay
        lda     type_crew,y
        jsr     LoseMen
        pla
        tay
        rts
.endproc

; In: X = a flight, A = men. Out: they are counted against its side. Clobbers: A, Y
.proc LoseMen
        pha
        jsr     SideOf
        tay
        pla
        clc
        adc     men_lost_low,y
        sta     men_lost_low,y
        lda     men_lost_high,y
        adc     #0
        sta     men_lost_high,y
        rts
.endproc

; BOB.9j, BOB.R46.
; In: Y = a plane. Out: its crew is not green, and has rolled a characteristic. Clobbers: A, scratch
.proc MakeAce
        sty     scratch
        jsr     RollD6
        tay
        lda     ace_traits - 1,y
        ldy     scratch
        ora     plane_crew,y
        and     #<~CREW_GREEN
        sta     plane_crew,y
        rts
.endproc

; AIR.1b, BOB.R50.
; In: X = a flight. Out: each plane without `all_weather` has rolled the hit die
; Clobbers: A, Y, scratch
.proc StrikeWithStorm
        lda     #NONE
        sta     firing_plane
        jsr     FirstPlane
        bcc     done
plane:  sty     struck_plane
        lda     plane_type,y
        tay
        lda     type_all_weather,y
        lsr
        ldy     struck_plane
        bcs     :+
        jsr     HitPlane
:       jsr     NextPlane
        bcs     plane
done:   rts
.endproc
