; Steps 6 to 8 of a move: storms, fuel, servicing, repair, weather and victory (BOB.R10).

.include "campaign/campaign.inc"

.import LoseCrew, StrikeWithStorm

PERIOD          = 8             ; moves between replacements, and changes of weather
SPITFIRE_BASES_TO_WIN = 3       ; BOB.10b

.segment "CAMPAIGN"

; Out: C set if the game is over, with `winner`; or else the next move and its time
; Clobbers: A, X, Y, scratch
.proc EndMove
        ldx     #0
fly:    lda     flight_is_flying,x
        bpl     :+
        jsr     FlyOn
:       next_flight fly, FLIGHT_COUNT
        jsr     GroundEmptyFlights

        ldx     #0
rest:   lda     #0
        sta     flight_has_fought,x
        lda     flight_is_flying,x
        bmi     :+
        jsr     JoinReplacements
        jsr     Service
:       next_flight rest, FLIGHT_COUNT

        ldx     #BASE_COUNT - 1
        lda     #0
:       sta     base_is_lit,x
        dex
        bpl     :-

        lda     move
        and     #PERIOD - 1
        bne     :+
        jsr     EndPeriod
:       jsr     JudgeCampaign
        bcs     done
        inc     move
        jsr     AdvanceClock
        clc
done:   rts
.endproc

.proc EndPeriod
        lda     move
        beq     RollWeather
        jsr     RollReplacements        ; BOB.9a, BOB.R7
        fall_into RollWeather
.endproc

; Out: with the weather option, each zone has new weather (BOB.R48). Clobbers: A, X, Y
.proc RollWeather
        lda     weather_option
        beq     done
        ldx     #0
zone:   jsr     RollD20
        ldy     #STORM
:       cmp     lowest_roll,y
        bcs     :+
        dey
        bne     :-
:       tya
        sta     zone_weather,x
        inx
        cpx     #ZONE_COUNT
        bcc     zone
done:   rts

lowest_roll:
        .byte   1, 11, 18, 20
.endproc

; The end of a move in the air, for flight X.
.proc FlyOn
        lda     flight_has_fought,x
        bmi     fuel
        lda     flight_band,x   ; BOB.2i, BOB.R13
        cmp     flight_ordered_band,x
        beq     weather
        bcc     :+
        dec     flight_band,x
        bcs     weather         ; always
:       inc     flight_band,x
weather:
        lda     flight_sector,x
        jsr     WeatherOver
        cmp     #STORM
        bne     fuel
        jsr     StrikeWithStorm
fuel:   lda     flight_fuel,x
        bne     done
:       jsr     FirstPlane      ; BOB.2k, BOB.2m
        bcc     done
        jsr     LosePlane
        jsr     LoseCrew
        jmp     :-
done:   rts
.endproc

; A move on the ground for flight X: servicing first, then repair (BOB 7).
.proc Service
        ldy     flight_sector,x
        jsr     CanService
        bcc     done
        lda     flight_wait,x
        beq     repair
        dec     flight_wait,x
        bne     done
        jsr     FirstPlane
        bcc     done
:       lda     plane_crew,y
        and     #<~CREW_JAMMED
        sta     plane_crew,y
        jsr     NextPlane
        bcs     :-
done:   rts

repair: jsr     FirstPlane
        bcc     done
plane:  lda     plane_damage,y
        beq     :+
        sbc     #1              ; C is set
        sta     plane_damage,y
:       jsr     NextPlane
        bcs     plane
        rts
.endproc

; BOB 10, BOB.R47.
; Out: C set if there is a winner
.proc JudgeCampaign
        jsr     CountDestroyed
        ldy     #GERMAN
        lda     scratch
        cmp     #RADAR_COUNT
        bcs     won
        lda     scratch+2
        cmp     #SPITFIRE_BASES_TO_WIN
        bcs     won
        ldy     #BRITISH
        lda     move
        cmp     #LAST_MOVE
        beq     won
        clc
        rts
won:    sty     winner
        rts
.endproc
