; Each day's cloud, and the forecast of it (manual 2.3, 5.2).

.include "game.inc"

MAX_SWING_STEP  = 32            ; R38
FORECAST_ERROR  = 10            ; R39
CLEARER_SKIES   = 20            ; in the two southern zones, and in a short game (R2)
MAX_CLOUD       = 99
MONTHS_A_YEAR   = 12
BIAS            = 64            ; keeps a sum that may be below zero within an unsigned byte

.segment "PLANNING"

;                     Aug Sep Oct Nov Dec Jan Feb Mar Apr May Jun Jul
season_cloud:   .byte  52, 56, 66, 58, 67, 67, 74, 53, 53, 53, 48, 48

zone_clearing:                  ; the north from west to east, then the south
        .byte   0, 0, 0, CLEARER_SKIES, CLEARER_SKIES, 0

; Draw a new day's weather in every zone (R38, R39). It depends on the game's number and
; the day alone, so those who play the same number meet the same skies.
;   swing    = swing / 2 + random -32 to 32
;   cloud    = season + swing - reductions
;   forecast = cloud + random -10 to 10
; In:       month, days_played, weather_swing
; Out:      weather_swing, cloud, forecast
; Clobbers: A, X, Y, scratch, value
.proc RollWeather
        usual_cloud = scratch

        jsr     SeedPhaseWhims
        lda     month
        sec
:       tay
        sbc     #MONTHS_A_YEAR
        bcs     :-
        lda     season_cloud,y
        adc     #BIAS           ; C is clear
        bit     is_campaign
        bmi     :+
        sbc     #CLEARER_SKIES - 1      ; and still is
:       sta     usual_cloud

        ldx     #ZONE_COUNT - 1
next_zone:
        lda     weather_swing,x
        cmp     #$80
        ror     a
        bpl     :+
        adc     #0              ; halve toward zero
:       sta     weather_swing,x
        lda     #2 * MAX_SWING_STEP + 1
        jsr     WhimBelow
        sec
        sbc     #MAX_SWING_STEP
        clc
        adc     weather_swing,x
        sta     weather_swing,x

        clc
        adc     usual_cloud
        sec
        sbc     zone_clearing,x
        jsr     HoldToPercent
        sta     cloud,x

        lda     #2 * FORECAST_ERROR + 1
        jsr     WhimBelow
        clc
        adc     cloud,x
        adc     #BIAS - FORECAST_ERROR
        jsr     HoldToPercent
        sta     forecast,x
        dex
        bpl     next_zone
        rts
.endproc

; In:       A = cloud + BIAS
; Out:      A = cloud, held to 0-99
.proc HoldToPercent
        sec
        sbc     #BIAS
        bcs     :+
        lda     #0
:       cmp     #MAX_CLOUD
        bcc     :+
        lda     #MAX_CLOUD
:       rts
.endproc
