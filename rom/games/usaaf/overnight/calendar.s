; The date, and the ground that the Allied armies gain with it (manual 11.14).

.include "overnight.inc"

.segment "NIGHT_ZP": zeropage

place:          .res 1          ; the city or airfield in hand

.segment "NIGHT"

days_in_month:
        .byte                               31, 30, 31, 30, 31  ; 1943
        .byte   31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31  ; 1944
        .byte   31, 28, 31, 30, 31, 30, 31                      ; 1945

; Turn to the next day.
; In:       nothing
; Out:      days_played, day_of_month, month
; Clobbers: A, X
.proc AdvanceDate
        inc16   days_played
        ldx     month
        lda     day_of_month
        inc     day_of_month
        cmp     days_in_month,x
        bcc     :+
        inc     month
        lda     #1
        sta     day_of_month
:       rts
.endproc

; On the first of a campaign's month, move the front (R76, R77).
; In:       the new date
; Out:      what is captured, and the news of it
; Clobbers: A, X, Y
.proc AdvanceArmies
        bit     is_campaign
        bpl     done
        lda     day_of_month
        cmp     #1
        bne     done
        jsr     MoveToItaly
        jsr     RecallWithdrawn
        jsr     CaptureCities
        jmp     CaptureAirfields

done:   rts
.endproc

; Groups whose African base has closed move on to Italy (R76).
.proc MoveToItaly
        ldx     #GROUP_COUNT - 1
next:   lda     unit_base,x
        bmi     skip
        jsr     BaseInUse
        bcs     skip
        lda     #ITALY
        sta     unit_base,x
        inc     news_moved_to_italy
skip:   dex
        bpl     next
        rts
.endproc

; Gruppen that lost their airfields last month fall due as transfers (R77).
.proc RecallWithdrawn
        ldx     #GRUPPE_COUNT - 1
next:   lda     unit_base+FIRST_GRUPPE,x
        cmp     #WITHDRAWN
        bne     :+
        lda     #AWAY
        sta     unit_base+FIRST_GRUPPE,x
:       dex
        bpl     next
        rts
.endproc

.proc CaptureCities
        lda     #CITY_COUNT - 1
        sta     place
next:   lda     place
        jsr     CitySquare
        jsr     IsCaptured
        bcc     :+
        jsr     RazeCity
:       dec     place
        bpl     next
        rts
.endproc

; Destroy the flak and industry of city `place`. It is news if it had any.
.proc RazeCity
        had_any = scratch

        ldx     place
        lda     heavy_flak,x
        ora     light_flak,x
        sta     had_any
        lda     #0
        sta     heavy_flak,x
        sta     light_flak,x

        ldy     #PLANT_COUNT
next:   txa
        cmp     plant_city-1,y
        bne     :+
        lda     plant_level-1,y
        ora     had_any
        sta     had_any
        lda     #0
        sta     plant_level-1,y
:       dey
        bne     next

        lda     had_any
        beq     :+
        inc     news_cities_fallen
:       rts
.endproc

.proc CaptureAirfields
        lda     #AIRFIELD_COUNT - 1
        sta     place
next:   ldx     place
        lda     airfield_site,x
        cmp     #NONE
        beq     :+
        txa
        jsr     AirfieldSquare
        jsr     IsCaptured
        bcc     :+
        jsr     AbandonAirfield
:       dec     place
        bpl     next
        rts
.endproc

; Airfield `place` is gone for good, and its gruppen leave play for the month.
.proc AbandonAirfield
        inc     news_airfields_fallen
        ldx     place
        lda     #NONE
        sta     airfield_site,x
        lda     #0
        sta     airfield_fuel,x
        sta     airfield_damage,x

        ldy     #GRUPPE_COUNT - 1
next:   txa
        cmp     unit_base+FIRST_GRUPPE,y
        bne     :+
        lda     #WITHDRAWN
        sta     unit_base+FIRST_GRUPPE,y
:       dey
        bpl     next
        rts
.endproc
