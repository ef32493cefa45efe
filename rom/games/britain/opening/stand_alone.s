; The stand-alone battles: their setting and their score (BOB.R61).

.include "game.inc"

.import FillFlight

PLANE_POINTS    = 5

.segment "OPENING"

.include "battles_table.inc"

.export ScoreStandAlone

; In: scenario. Out: the battle's setting, with its flights in the air. Clobbers: A, X, Y, scratch
.proc SetUpStandAlone
        row = scratch + 1

        ldy     scenario
        lda     #ELSEWHERE
        sta     battle_sector
        lda     battle_hour - 1,y
        sta     clock_hour
        lda     battle_minute - 1,y
        sta     clock_minute
        lda     battle_is_sea - 1,y
        sta     board_is_sea
        lda     battle_is_southward - 1,y
        sta     board_is_southward
        lda     battle_is_detected - 1,y
        sta     raid_is_detected
        lda     battle_target - 1,y
        sta     target_kind
        lda     battle_fittings - 1,y
        sta     target_fittings
        ldx     weather_option
        dex
        txa
        bpl     :+
        lda     battle_weather - 1,y
:       sta     board_weather

        lda     battle_first_row - 1,y
        sta     row
flight: ldy     row
        ldx     row_flight,y
        lda     row_task,y
        sta     flight_task,x
        lda     row_target,y
        sta     flight_target,x
        lda     #ELSEWHERE
        sta     flight_sector,x
        lda     #MEDIUM
        sta     flight_ordered_band,x
        lda     row_type,y
        pha
        lda     row_planes,y
        tay
        pla
        jsr     FillFlight
        jsr     TakeOff
        inc     row
        ldy     scenario
        lda     row
        cmp     battle_first_row,y
        bcc     flight
        rts
.endproc

; Out: raider_score; and `winner`, unless the weather was changed. Clobbers: A, X, Y
.proc ScoreStandAlone
        lda     target_damage
        jsr     LoadValueByte
        jsr     add_parachutists
        jsr     add_parachutists
        ldx     #BRITISH
        jsr     AddLosses
        stay    raider_score
        lda     #0
        jsr     LoadValueByte
        ldx     #GERMAN
        jsr     AddLosses
        sec
        lda     raider_score
        sbc     value
        sta     raider_score
        lda     raider_score+1
        sbc     value+1
        sta     raider_score+1

        ldy     scenario
        lda     board_weather
        cmp     battle_weather - 1,y
        bne     done
        lda     raider_score
        cmp     battle_par_low - 1,y
        lda     raider_score+1
        sbc     battle_par_high - 1,y
        asl
        lda     #GERMAN
        bcc     :+
        lda     #BRITISH
:       sta     winner
done:   rts

add_parachutists:
        lda     parachutists_landed
        ldy     #0
        jmp     AddToValue
.endproc

; In: X = a side. Out: as AddToValue, with its planes and men lost
.proc AddLosses
        lda     planes_lost,x
        ldy     #PLANE_POINTS
        jsr     Multiply
        jsr     AddToValue
        lda     men_lost_low,x
        ldy     men_lost_high,x
        jmp     AddToValue
.endproc
