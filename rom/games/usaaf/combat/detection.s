; How the Luftwaffe finds raids, and what it learns of them (manual 10.4(8), 10.5(3)).

.include "game.inc"
.include "flights.inc"

LOWEST_SIZE_FACTOR  = 75        ; percent (R41)
HIGHEST_SIZE_FACTOR = 125
ALTITUDE_ERROR      = 2
SIZE_STEP           = 10

.segment "COMBAT_ZP": zeropage

searched_raid:  .res 1          ; the one that a patrol is looking for

.segment "COMBAT"

; Beyond the cover zones a raid is detected at once; within them, with a chance of
; its assigned altitude in percent (R40). It then draws the errors that it keeps (R41).
; In:       X = active_flight
; Out:      raid_is_detected, raid_in_cover
; Clobbers: A, X, Y
.proc DetectRaid
        jsr     FlightSquare
        jsr     InCoverZone
        ldx     active_flight
        lda     #0
        ror     a
        sta     raid_in_cover,x
        ldy     raid_is_detected,x
        bmi     done
        tay
        bpl     detected
        lda     raid_altitude,x
        jsr     RollPercent
        bcc     done

detected:
        lda     #$80
        sta     raid_is_detected,x
        dec     raids_forming_up
        lda     #HIGHEST_SIZE_FACTOR - LOWEST_SIZE_FACTOR + 1
        jsr     RandomBelowByte
        clc
        adc     #LOWEST_SIZE_FACTOR
        sta     raid_size_factor,x
        lda     #2 * ALTITUDE_ERROR + 1
        jsr     RandomBelowByte
        sec
        sbc     #ALTITUDE_ERROR
        sta     raid_altitude_error,x
        jmp     TellDetection
done:   rts
.endproc

; Tell the Luftwaffe how large a raid seems (R41).
; In:       X = a detected raid
; Out:      AY = its aircraft * its size factor, to the nearest 10 and at least 10
; Clobbers: value
.proc EstimateSize
        lda     #0
        jsr     LoadValueByte
        ldy     flight_first_unit,x
        bmi     scale           ; it is just leaving the map
next:   lda     unit_serviceable,y
        adda16  value
        lda     unit_next,y
        tay
        bpl     next
scale:  lda     raid_size_factor,x
        jsr     MultiplyValueByte
        lday    100 * SIZE_STEP / 2
        jsr     AddToValue
        lday    100 * SIZE_STEP
        jsr     DivideValue
        ora     value+1
        bne     :+
        inc     value
:       lda     #SIZE_STEP
        jmp     MultiplyValueByte
.endproc

; Tell the Luftwaffe how high a raid seems (R41).
; In:       X = a detected raid
; Out:      A = its altitude now + its error, and at least 1
; Clobbers: nothing else
.proc EstimateAltitude
        lda     flight_altitude,x
        clc
        adc     raid_altitude_error,x
        beq     lowest
        bpl     done
lowest: lda     #1
done:   rts
.endproc

; A patrol sights each raid in its own or the next square, outside the cover zones,
; with a chance of (100 - cloud)%, and intercepts the first that it sights (R59).
; In:       X = active_flight
; Out:      flight_raid
; Clobbers: A, X, Y
.proc SearchForRaids
        lda     flight_raid,x
        bpl     done
        ldy     #0
next:   lda     raid_is_detected,y
        bpl     skip
        lda     raid_in_cover,y
        bmi     skip
        lda     flight_x,y
        sec
        sbc     flight_x,x
        jsr     is_near
        bcs     skip
        lda     flight_y,y
        sec
        sbc     flight_y,x
        jsr     is_near
        bcs     skip
        sty     searched_raid
        jsr     CloudOverFlight
        jsr     RollPercent
        ldx     active_flight
        ldy     searched_raid
        bcc     sighted
skip:   iny
        cpy     #RAID_COUNT
        bne     next
done:   rts

sighted:
        tya
        sta     flight_raid,x
        jmp     TellSighting

is_near:                        ; C clear if A is -1, 0 or 1
        clc
        adc     #1
        cmp     #3
        rts
.endproc
