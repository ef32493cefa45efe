; Climbing and flying in a straight line, for raids and missions alike (manual 10.4, 10.5).
; Positions and distances are in 256ths of a square.
;
; Each routine takes X = flight, and keeps it.

.include "game.inc"
.include "flights.inc"

UNLADEN_GAIN    = 4             ; miles a pulse: the 25 mph of manual 10.4(7)

.segment "COMBAT_ZP": zeropage

; These pairs are indexed by axis: 0 for x, 1 for y.
goal_square:    .res 2          ; where the flight is bound,
goal_fraction:  .res 2          ; and the 256ths
gap_low:        .res 2          ; the distance to the goal, and then the distance to move
gap_high:       .res 2          ; its high bytes
gap_is_forward: .res 2          ; bit 7: east, or south

stride:         .res 2          ; how far the flight can go this pulse
span:           .res 2          ; how far off its goal is
speed:          .res 1          ; the flight's, in miles a pulse
climb_rate:     .res 1          ; thousands of feet a pulse
ceiling:        .res 1          ; thousands of feet

.segment "COMBAT"

; A formation has the lowest speed, climb rate and ceiling among its units (R43, R44, R60).
; In:       X = flight
; Out:      speed, climb_rate, flight_ceiling
; Clobbers: A, Y, scratch
.proc MeasureFlight
        stx     scratch
        lda     #$FF
        sta     speed
        sta     climb_rate
        sta     ceiling
        lda     flight_first_unit,x
next:   tax
        ldy     unit_type,x
        lda     type_speed,y
        cmp     speed
        bcs     :+
        sta     speed
:       lda     type_climb,y
        cmp     climb_rate
        bcs     :+
        sta     climb_rate
:       lda     type_ceiling,y
        cmp     ceiling
        bcs     :+
        sta     ceiling
:       lda     unit_next,x
        cmp     #NONE
        bne     next
        ldx     scratch
        lda     ceiling
        sta     flight_ceiling,x
        rts
.endproc

; Climb toward an altitude, or dive to it for nothing, and find what is left of the pulse (R11).
;   stride = speed * (climb rate - height gained) / climb rate
; In:       A = altitude
; Out:      stride
; Clobbers: A, Y, scratch, value
.proc Climb
        pha
        jsr     MeasureFlight
        jsr     FullStride
        pla
        cmp     ceiling
        bcc     :+
        lda     ceiling
:       tay
        sec
        sbc     flight_altitude,x
        beq     done
        bcs     climb
        tya
        sta     flight_altitude,x
done:   rts

climb:  cmp     climb_rate
        bcc     :+
        lda     climb_rate
:       sta     scratch         ; the height gained
        clc
        adc     flight_altitude,x
        sta     flight_altitude,x
        ldword  stride
        jsr     LoadValue
        sec
        lda     climb_rate
        sbc     scratch
        jsr     MultiplyValueByte
        lda     climb_rate
        jsr     DivideValueByte
        stay    stride
        rts
.endproc

; stride = speed * 256 / 33, taken as speed * 8 - speed / 4. Bombers are faster unladen.
.proc FullStride
        .assert MILES_A_SQUARE = 33, error, "a mile is taken as 7.75 / 256 squares"
        lda     speed
        cpx     #FIRST_MISSION
        bcs     convert
        ldy     report_outcome,x
        beq     convert
        ldy     report_bomber_groups,x
        beq     convert
        adc     #UNLADEN_GAIN   ; C is clear
convert:
        pha
        lsr     a
        lsr     a
        sta     stride
        lda     #0
        sta     stride+1
        pla
    .repeat 3
        asl     a
        rol     stride+1
    .endrepeat
        sec
        sbc     stride
        sta     stride
        bcs     :+
        dec     stride+1
:       rts
.endproc

; Make the goal the very spot where this flight's raid is.
; In:       X = flight
; Out:      Y = that raid
; Clobbers: A
.proc ChaseFlight
        ldy     flight_raid,x
        lda     flight_x,y
        sta     goal_square
        lda     flight_y,y
        sta     goal_square+1
        lda     flight_x_fraction,y
        sta     goal_fraction
        lda     flight_y_fraction,y
        sta     goal_fraction+1
        rts
.endproc

; Make the goal the centre of this flight's goal square.
; In:       X = flight
; Out:      goal_square, goal_fraction
; Clobbers: A
.proc SeekGoal
        lda     flight_goal_x,x
        sta     goal_square
        lda     flight_goal_y,x
        sta     goal_square+1
        lda     #SQUARE_CENTRE
        sta     goal_fraction
        sta     goal_fraction+1
        rts
.endproc

; Move one stride toward the goal, stopping there. By R35,
;   span = longer gap + shorter gap / 2
; so one division gives both moves:
;   shorter move = stride * shorter gap / span,  longer move = stride - shorter move / 2
; In:       X = flight; stride, goal_square, goal_fraction
; Out:      its position
; Clobbers: A, Y, scratch, value
.proc Advance
        flight  = scratch
        longer  = scratch+1

        stx     flight
        ldy     #0
        jsr     MeasureGap
        jsr     TurnToY
        jsr     MeasureGap

        ldx     #0              ; X = the shorter axis, Y = the longer
        lda     gap_low+1
        cmp     gap_low
        lda     gap_high+1
        sbc     gap_high
        bcs     :+
        inx
        dey
:       sty     longer
        lda     gap_high,x
        lsr     a
        sta     span+1
        lda     gap_low,x
        ror     a
        clc
        adc     gap_low,y
        sta     span
        lda     span+1
        adc     gap_high,y
        sta     span+1
        cmp16   stride, span
        bcs     move

        lda     span+1          ; bytes divide faster, and next pulse mends what they miss
        beq     divide
shrink: lsr     gap_high,x
        ror     gap_low,x
        lsr     a
        ror     span
        tay
        bne     shrink
divide: ldword  stride
        jsr     LoadValue
        lda     gap_low,x
        jsr     MultiplyValueByte
        lda     span
        jsr     DivideValueByte
        sta     gap_low,x
        sty     gap_high,x
        lsr     value+1
        ror     value
        ldx     longer
        sec
        lda     stride
        sbc     value
        sta     gap_low,x
        lda     stride+1
        sbc     value+1
        sta     gap_high,x

move:   ldx     flight
        ldy     #0
        jsr     CloseGap
        jsr     TurnToY
        jsr     CloseGap
        ldx     flight
        rts
.endproc

; Make X index the flight's y through the arrays of its x, and Y name that axis.
.proc TurnToY
        txa
        clc
        adc     #FLIGHT_COUNT
        tax
        ldy     #1
        rts
.endproc

; In:       Y = axis
.proc MeasureGap
        sec
        lda     goal_fraction,y
        sbc     flight_x_fraction,x
        sta     gap_low,y
        lda     goal_square,y
        sbc     flight_x,x
        sta     gap_high,y
        ror     a
        sta     gap_is_forward,y
        bmi     done
        sec
        lda     flight_x_fraction,x
        sbc     goal_fraction,y
        sta     gap_low,y
        lda     flight_x,x
        sbc     goal_square,y
        sta     gap_high,y
done:   rts
.endproc

; In:       Y = axis
.proc CloseGap
        lda     gap_is_forward,y
        asl     a
        lda     flight_x_fraction,x
        bcc     back
        clc
        adc     gap_low,y
        sta     flight_x_fraction,x
        lda     flight_x,x
        adc     gap_high,y
        sta     flight_x,x
        rts

back:   sec
        sbc     gap_low,y
        sta     flight_x_fraction,x
        lda     flight_x,x
        sbc     gap_high,y
        sta     flight_x,x
        rts
.endproc
