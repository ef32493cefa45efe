; The computer's plotting table. It follows each detected raid from square to
; square, and works out which hold bombers from what a human has to go on: their
; pace, their company, the estimates and the combat messages.

.include "game.inc"
.include "defence.inc"

PACE_LIMIT      = 2             ; half squares a pulse: bombers are slower, fighters faster
PACE_PULSES     = 3             ; it takes this many to tell
LEG_PULSES      = 8             ; a track is measured in legs, so that a turn matters little
LOW_ALTITUDE    = 6             ; light flak's ceiling (manual 10.7)

; Of slow raids in one square, the one with the least doubt is taken for the bombers.
; Doubt is the estimated altitude, since escorts fly above, and then these.
DOUBT_IF_FIGHTERS_SEEN = 8
DOUBT_OF_LATER_LETTER  = 2      ; a raid is ordered before its escorts

.segment "DEFENCE_ZP": zeropage

lead_x:         .res    LEAD_COUNT
lead_y:         .res    LEAD_COUNT

.segment "DEFENCE_BSS"

plot_kind:      .res    RAID_COUNT
plot_age:       .res    RAID_COUNT
plot_size:      .res    RAID_COUNT
plot_doubt:     .res    RAID_COUNT
leg_x:          .res    RAID_COUNT      ; where this leg began
leg_y:          .res    RAID_COUNT
pace_credit:    .res    RAID_COUNT      ; signed: half squares of past legs, less the limit so far
trail_x:        .res    RAID_COUNT      ; in quarter squares: a point that is drawn after
trail_y:        .res    RAID_COUNT      ; the raid, and so lies LEAD_PULSES behind it

.segment "DEFENCE"

; Clobbers: A, X
.proc ClearPlot
        lda     #PLOT_EMPTY
        ldx     #RAID_COUNT - 1
:       sta     plot_kind,x
        dex
        bpl     :-
        rts
.endproc

; Take in this pulse's positions and messages.
; Clobbers: A, X, Y
.proc UpdatePlot
        ldx     #RAID_COUNT - 1
follow: lda     raid_is_detected,x
        .assert PLOT_EMPTY = 0, error, "an undetected raid's 0 is stored as its kind"
        beq     :+
        jsr     FollowRaid
:       sta     plot_kind,x
        dex
        bpl     follow

        ldx     #RAID_COUNT - 1
sift:   lda     plot_kind,x
        cmp     #PLOT_BOMBERS
        bne     :+
        lda     raid_seen,x
        bmi     :+
        jsr     UnmaskEscort
:       dex
        bpl     sift
        rts
.endproc

; In:       X = a detected raid
; Out:      A = what it seems to be, taken by itself
.proc FollowRaid
        lda     plot_kind,x
        bne     :+
        jsr     StartTrack
        lda     #PLOT_UNSURE
        rts

:       inc     plot_age,x
        jsr     NoteEstimates
        lda     flight_x,x
        ldy     trail_x,x
        jsr     DrawTrail
        sta     trail_x,x
        lda     flight_y,x
        ldy     trail_y,x
        jsr     DrawTrail
        sta     trail_y,x

        jsr     MeasurePace
        ldy     raid_seen,x
        .assert SEEN_BOMBERS = $80, error, "tested by its sign"
        bmi     known
        ldy     plot_age,x
        cpy     #PACE_PULSES
        bcc     unsure
        tay
        beq     bombers
        bmi     bombers
        lda     #PLOT_FIGHTERS
        rts

unsure: lda     #PLOT_UNSURE
        rts

known:  lda     #0
        sta     plot_doubt,x
        jsr     EstimateAltitude
        cmp     #LOW_ALTITUDE
        bcs     bombers
        lda     #$80
        sta     saw_low_bombers
bombers:
        lda     #PLOT_BOMBERS
        rts
.endproc

; In:       X = a raid just detected
.proc StartTrack
        lda     #0
        sta     plot_age,x
        sta     pace_credit,x
        jsr     StartLeg
        lda     flight_x,x
        asl
        asl
        sta     trail_x,x
        lda     flight_y,x
        asl
        asl
        sta     trail_y,x
        fall_into NoteEstimates
.endproc

; In:       X = raid
.proc NoteEstimates
        jsr     EstimateSize
        sty     scratch
        .assert ::SIZE_UNIT = 8, error, "three shifts divide by it"
    .repeat 3
        lsr     scratch
        ror
    .endrepeat
        ldy     scratch
        beq     :+
        lda     #$FF
:       sta     plot_size,x

        jsr     EstimateAltitude
        sta     plot_doubt,x
        lda     raid_seen,x
        and     #SEEN_FIGHTERS
        beq     :+
        lda     #DOUBT_IF_FIGHTERS_SEEN
:       clc
        adc     plot_doubt,x
        adc     #DOUBT_OF_LATER_LETTER  ; so that none is as sure as bombers seen
        sta     plot_doubt,x
        rts
.endproc

; Move a trail a quarter of the way to its raid, by averaging twice.
; In:       A = the raid's column or row, Y = the trail's
; Out:      A = the trail's
.proc DrawTrail
        sty     scratch
        asl
        asl
        sec                     ; one average rounds up and the other down
        adc     scratch
        ror
        clc
        adc     scratch
        ror
        rts
.endproc

; In:       X = raid
; Out:      A = signed half squares by which it has outrun PACE_LIMIT
.proc MeasurePace
        lda     leg_x,x
        sta     from_x
        lda     leg_y,x
        sta     from_y
        txa
        pha
        ldy     flight_y,x
        lda     flight_x,x
        tax
        jsr     Distance
        sta     scratch
        pla
        tax

        lda     scratch         ; even fighters may stand still for one pulse, climbing
        bne     charge
        lda     plot_age,x
        cmp     #1
        beq     total
charge: lda     pace_credit,x
        sec
        sbc     #PACE_LIMIT
        sta     pace_credit,x
total:  lda     pace_credit,x
        clc
        adc     scratch
        tay
        lda     plot_age,x
        and     #LEG_PULSES - 1
        bne     :+
        tya
        sta     pace_credit,x
        jsr     StartLeg
:       tya
        rts
.endproc

; In:       X = raid. Keeps Y.
.proc StartLeg
        lda     flight_x,x
        sta     leg_x,x
        lda     flight_y,x
        sta     leg_y,x
        rts
.endproc

; A deep escort that has joined its bombers is as slow as they are. Take a slow
; raid for one if it shares its square with likelier bombers.
; In:       X = a slow raid in which no bombers have been seen
.proc UnmaskEscort
        stx     scratch
        ldy     #RAID_COUNT - 1
other:  lda     plot_kind,y
        cmp     #PLOT_BOMBERS
        bne     next
        lda     flight_x,y
        cmp     flight_x,x
        bne     next
        lda     flight_y,y
        cmp     flight_y,x
        bne     next
        cpy     scratch
        beq     next
        lda     plot_doubt,x
        bcs     later
        adc     #DOUBT_OF_LATER_LETTER
        bcc     weigh           ; always
later:  sbc     #DOUBT_OF_LATER_LETTER + 1
weigh:  cmp     plot_doubt,y
        bcc     next
        lda     #PLOT_FIGHTERS
        sta     plot_kind,x
        rts

next:   dey
        bpl     other
        rts
.endproc

; Carry a raid's track forward.
; In:       X = raid
; Out:      lead_x, lead_y = its squares 1, 2 and 3 times LEAD_PULSES from now
.proc ForecastTrack
        lda     #MAP_COLUMNS - 1
        sta     scratch+2
        lda     flight_x,x
        ldy     trail_x,x
        stx     scratch+3
        ldx     #lead_x
        jsr     ForecastAxis
        lda     #MAP_ROWS - 1
        sta     scratch+2
        ldx     scratch+3
        lda     flight_y,x
        ldy     trail_y,x
        ldx     #lead_y
        jsr     ForecastAxis
        ldx     scratch+3
        rts
.endproc

; In:       A = the raid's column or row, Y = its trail's, X = lead_x or lead_y,
;           scratch+2 = the last column or row
.proc ForecastAxis
        place   = scratch       ; in quarter squares
        stride  = scratch+1
        last    = scratch+2
        OFF_THE_NEAR_EDGE = 56  ; a column this high has wrapped round from below 0

        asl
        asl
        sta     place
        sty     stride
        sec
        sbc     stride
        sta     stride
        inc     place           ; to the middle of the square
        inc     place

        ldy     #LEAD_COUNT
lead:   lda     place
        clc
        adc     stride
        sta     place
        lsr
        lsr
        cmp     last
        bcc     keep
        cmp     #OFF_THE_NEAR_EDGE
        lda     last
        bcc     keep
        lda     #0
keep:   sta     0,x
        inx
        dey
        bne     lead
        rts
.endproc
