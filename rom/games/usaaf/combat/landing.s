; Taking off, turning back, landing and refuelling, and what they cost
; (manual 2.3, 10.4(3), 10.5(5), 11.10, 11.11).
;
; Each routine but ServiceGruppen takes X = unit, and keeps it.

.include "game.inc"
.include "flights.inc"

REFUELLING_PULSES = 3
FAIR_WEATHER_RISK = 10          ; R62
DAY_RISK        = 1             ; 65536ths
NIGHT_RISK      = 4 * DAY_RISK
GREEN_EXPERIENCE = 50           ; units below this have twice the accidents

.segment "COMBAT_ZP": zeropage

moving_unit:    .res 1          ; the one taking off or landing
risk:           .res 1          ; in 65536ths, and then the crashes left to count

.segment "COMBAT"

; What a flight teaches a unit whose experience is up to each limit (manual 11.10).
lesson_limit:
        .byte   30, 50, 70, 90, 110, 130, MAX_EXPERIENCE
lesson:
        .lobytes 3, 2, 1, 0, -1, -2, -3

; Count a unit's sorties, and its accidents (R62).
; In:       X = unit
; Out:      its losses
; Clobbers: A, Y, value
.proc TakeOff
        jsr     CountSorties
        lda     #DAY_RISK
        fall_into SufferAccidents
.endproc

; Aircraft lost at its base or airfield, always with their pilots (R62):
;   roll(aircraft * (10 + cloud) * risk / 65536), the risk doubled for a green unit
;   and eight times as great for jets
; In:       A = risk
.proc SufferAccidents
        ldy     unit_experience,x
        cpy     #GREEN_EXPERIENCE
        bcs     :+
        asl     a
:       sta     risk
        ldy     unit_type,x
        lda     type_is_jet,y
        bpl     :+
    .repeat 3
        asl     risk
    .endrepeat
:       stx     moving_unit
        jsr     HomeSquare
        jsr     CloudAt
        ldx     moving_unit
        clc
        adc     #FAIR_WEATHER_RISK
        ldy     unit_serviceable,x
        jsr     LoadValueProduct
        lda     risk
        jsr     MultiplyValueByte
        jsr     RollValue       ; to 256ths,
        jsr     RollValue       ; and to aircraft: under 11% of them, so never too many
        fall_into Crash
.endproc

; Strike off aircraft that were lost to no enemy's fire.
; In:       X = unit, A = how many, at most its serviceable ones
; Out:      nothing
; Clobbers: A, Y
.proc Crash
        sta     risk
next:   dec     risk
        bmi     done
        sec
        jsr     CountLoss
        jmp     next
done:   rts
.endproc

; Out:      X, Y = the square of the unit's base or airfield
.proc HomeSquare
        lda     unit_base,x
        cpx     #FIRST_GRUPPE
        jcs     AirfieldSquare
        tay
        ldx     base_x,y
        lda     base_y,y
        tay
        rts
.endproc

; A unit turns back if it has no aircraft left, or if it flies fighters and has
; exceeded its fuel limit. None ever ditches.
; In:       X = a unit of active_flight
; Out:      as TurnBack, if it does
; Clobbers: A, Y, scratch, value
.proc TurnBackIfSpent
        lda     unit_serviceable,x
        beq     TurnBack
        lda     unit_fuel,x
        bmi     dry
fly_on: rts

dry:    jsr     FliesBombers
        bcs     fly_on
        jsr     TellTurningBack
        fall_into TurnBack
.endproc

; Leave active_flight and the map, to land as many pulses later as home is squares
; away (R49). Nothing more can befall a USAAF group, so its landing is settled at once.
; In:       X = a unit of active_flight
; Out:      unit_base; a gruppe's unit_wait
; Clobbers: A, Y, scratch, value
.proc TurnBack
        jsr     LeaveFlight
        stx     moving_unit
        ldy     active_flight
        lda     flight_home,y
        sta     unit_base,x
        lda     flight_x,y
        sta     from_x
        lda     flight_y,y
        sta     from_y
        jsr     HomeSquare
        jsr     Distance
        ldx     moving_unit
        lsr     a
        cpx     #FIRST_GRUPPE
        bcs     gruppe
        ldy     unit_base,x
        adc     base_off_map_squares,y  ; C is clear
        jmp     Land

gruppe: sta     unit_wait,x
        tay
        beq     Land
        lda     #UNIT_LANDING
        sta     unit_activity,x
        rts
.endproc

; Landing costs accidents, the more after 1700 (R62), wear (R63) and morale, and
; brings experience. A gruppe then refuels.
; In:       A = the pulses from now until it is down
; Out:      unit X's aircraft, experience and morale
; Clobbers: A, Y, value
.proc Land
        ldy     #NIGHT_RISK
        bit     is_after_dusk
        bmi     :+
        clc
        adc     clock
        cmp     #DUSK + 1
        bcs     :+
        ldy     #DAY_RISK
:       tya
        jsr     SufferAccidents

        lda     unit_serviceable,x      ; wear: aircraft * random / 2 (R63)
        jsr     LoadValueByte
        jsr     TimesRandom
        ldy     unit_type,x
        lda     type_is_jet,y
        bmi     :+              ; a jet wears twice as fast
        lsr     value+1
        ror     value
:       jsr     RollValue
        jsr     Withdraw
        clc
        adc     unit_unserviceable,x
        sta     unit_unserviceable,x

        ldy     #<-1
:       iny
        lda     lesson_limit,y
        cmp     unit_experience,x
        bcc     :-
        lda     lesson,y
        jsr     AddExperience
        jsr     LoseMorale
        cpx     #FIRST_GRUPPE
        bcs     BeginRefuelling
        rts
.endproc

; Start a gruppe's three pulses on the ground (manual 10.5(5)).
; In:       X = gruppe
; Out:      unit_activity, unit_wait
; Clobbers: A
.proc BeginRefuelling
        lda     #UNIT_REFUELLING
        sta     unit_activity,x
        lda     #REFUELLING_PULSES
        sta     unit_wait,x
        rts
.endproc

; Count one pulse off every gruppe that is landing or refuelling.
; In:       nothing
; Out:      unit_activity, unit_wait
; Clobbers: A, X, Y
.proc ServiceGruppen
        ldx     #FIRST_GRUPPE
next:   lda     unit_activity,x
        bne     busy
skip:   inx
        cpx     #UNIT_COUNT
        bne     next
        rts

busy:   cmp     #UNIT_LANDING
        beq     landing
        cmp     #UNIT_REFUELLING
        bne     skip
        dec     unit_wait,x
        bne     skip
        lda     #UNIT_READY
        sta     unit_activity,x
        beq     skip            ; always

landing:
        dec     unit_wait,x
        bne     skip
        lda     #0
        jsr     Land
        jmp     skip
.endproc
