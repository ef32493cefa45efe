; The flights on the map, and the view that follows them.
;
; The first flight in a square is drawn large, a raid with its letter beneath it. The others
; fill the square's corners: each raid with its letter, and all the missions with one small
; aircraft. A third takes the place of the large one, and a cross at the top stands for a fifth.

.include "game.inc"
.include "display.inc"

VIEW_SQUARES    = VIEW_COLUMNS * VIEW_ROWS
OPENING_COLUMN  = 7             ; the first view has both England and the Ruhr
OPENING_ROW     = 3

HAS_MISSION     = $80           ; in square_count

.segment "COMBAT_ZP": zeropage

view_is_held:   .res 1          ; bit 7: a key chose the view
followed_raid:  .res 1          ; the one that the view keeps in sight
drawn_flight:   .res 1          ; the one being stamped
spare:          .res 1          ; scratch that DrawSquare leaves alone

.segment "COMBAT_SCRATCH"       ; after a list or a load, draw the view afresh

square_count:   .res VIEW_SQUARES       ; by square of the view: the flights stamped on it

.segment "COMBAT"

; These are resident instead if a player's own drawings would not fit here.
.global symbol_bomber_out, symbol_bomber_back, symbol_fighter, symbol_second_raid
.global symbol_mission, symbol_sight, symbol_fire
.include "combat_symbols_table.inc"

.include "screens/letters.inc"

; Blackens the aircraft of a square, for a third letter.
symbol_cleared:
        .byte   0, UPPER_LINE
        .res    4 * UPPER_LINE, 0

; Show the day's first view. Only a Luftwaffe with no human opponent sees its airfields (R37).
; Clobbers: A, X, Y
.proc OpenBattleMap
        ldx     #0
        stx     view_is_held
        stx     followed_raid
        lda     humans
        cmp     #LUFTWAFFE_HUMAN
        bne     :+
        ldx     #$80
:       stx     map_shows_airfields
        lda     #OPENING_COLUMN
        sta     view_x
        lda     #OPENING_ROW
        sta     view_y
        lda     base_x+ENGLAND
        sta     cursor_x
        lda     base_y+ENGLAND
        sta     cursor_y
        fall_into RedrawView
.endproc

; Draw the view afresh where it is, without the flights if their movement is being skipped.
; Clobbers: A, X, Y
.proc RedrawView
        jsr     IsSkipping
        tax
        lday    StampFlights
        cpx     #0
        beq     :+
        lday    StampFires      ; the flights would stand still
:       jsr     SetMapDecorator
        ldx     view_x
        ldy     view_y
        jsr     SetView
        jsr     Decorate
        fall_into UseSight
.endproc

.proc UseSight
        lday    symbol_sight
        stay    cursor_symbol
        rts
.endproc

; As ShowMap, with the missions and the detected raids on every view.
; Clobbers: A, X, Y
.proc ShowBattleMap
        jsr     Decorate
        jsr     ShowMap
        jmp     UncoverRaids
.endproc

.proc Decorate
        lday    StampFlights
        jmp     SetMapDecorator
.endproc

; Clobbers: A, X, Y
.proc EraseFlights
        square  = drawn_flight

        jsr     HideCursor
        lda     #0
        sta     square
        ldy     view_y
row:    ldx     view_x
column: stx     spare
        ldx     square
        lda     square_count,x
        ldx     spare
        cmp     #0
        beq     :+
        jsr     DrawSquare
:       inc     square
        inx
        txa
        sec
        sbc     view_x
        cmp     #VIEW_COLUMNS
        bcc     column
        iny
        lda     square
        cmp     #VIEW_SQUARES
        bcc     row
        rts
.endproc

; Move the flights on the view to where they now are.
; Clobbers: A, X, Y
.proc RedrawFlights
        jsr     EraseFlights
        fall_into StampFlights
.endproc

; Stamp a bare view with the targets bombed today, and the flights that may be seen.
; Clobbers: A, X, Y
.proc StampFlights
        jsr     StampFires
        ldx     #0
next:   lda     flight_stage,x
        cmp     #AIRBORNE
        bcc     skip
        stx     drawn_flight
        jsr     StampFlight
        ldx     drawn_flight
skip:   inx
        cpx     flight_limit
        bne     next
        rts
.endproc

; Stamp a bare view with only the targets bombed today.
.proc StampFires
        lda     #0
        ldx     #VIEW_SQUARES / 4
:
    .repeat 4, quarter
        sta     square_count-1+quarter*(::VIEW_SQUARES/4),x
    .endrepeat
        dex
        bne     :-

fires:  stx     drawn_flight
        lda     report_damage,x
        beq     :+
        lday    symbol_fire
        jsr     SelectSymbol
        ldy     raid_aim_y,x
        lda     raid_aim_x,x
        tax
        jsr     StampSymbol
:       ldx     drawn_flight
        inx
        cpx     #RAID_COUNT
        bne     fires
        rts
.endproc

; In:       X = drawn_flight
.proc StampFlight
        cpx     #FIRST_MISSION
        bcs     mission
        jsr     IsRaidVisible
        bcc     done
        jsr     FindDrawnSquare
        bcc     done
        inc     square_count,x
        ldx     drawn_flight
        tay
        bne     StampCorner
        jsr     StampCorner
        ldx     drawn_flight
        ldy     #0
        lda     flight_stage,x
        cmp     #RAID_BACK_TO_OFFSET
        bcc     :+
        iny
:       bit     humans
        bvs     :+              ; to the Luftwaffe all raids look alike
        lda     report_bomber_groups,x
        bne     :+
        ldy     #2
:       lda     raid_symbol_low,y
        pha
        lda     raid_symbol_high,y
        tay
        pla
        jmp     StampOnFlight

mission:
        lda     flight_altitude,x
        beq     done            ; it would give its airfield away
        jsr     FindDrawnSquare
        bcc     done
        tay
        bmi     done
        ora     #HAS_MISSION
        sta     square_count,x
        ldx     #GRUPPE_GLYPH
        tya
        bne     StampCorner
        lday    symbol_mission
        jmp     StampOnFlight
done:   rts

.define RAID_SYMBOLS symbol_bomber_out, symbol_bomber_back, symbol_fighter
raid_symbol_low:
        .lobytes RAID_SYMBOLS
raid_symbol_high:
        .hibytes RAID_SYMBOLS
.endproc

; In:       X = a letter or GRUPPE_GLYPH; Y = how many raids its square already shows
.proc StampCorner
        cpy     #CORNER_COUNT
        bcs     more
        txa
        pha
        tya
        pha
        cpy     #UPPER_LEFT
        bne     :+
        lday    symbol_cleared
        jsr     StampOnFlight
:       pla
        tay
        pla
        jsr     SelectLetter
        jmp     StampSelected

more:   lday    symbol_second_raid
        fall_into StampOnFlight
.endproc

; In:       AY = symbol
.proc StampOnFlight
        jsr     SelectSymbol
        fall_into StampSelected
.endproc

.proc StampSelected
        jsr     DrawnSquare
        jmp     StampSymbol
.endproc

.proc FindDrawnSquare
        jsr     DrawnSquare
        fall_into FindInView
.endproc

; In:       X, Y = a square
; Out:      C clear if it is out of view; or else X = its place in square_count, A = that count
.proc FindInView
        jsr     IsInView
        bcc     done
        .assert VIEW_COLUMNS = 20, error, "by shifts and an add"
        tya
        sbc     view_y          ; C is set
        sta     spare
        asl     a
        asl     a
        adc     spare
        asl     a
        asl     a
        sta     spare
        txa
        sec
        sbc     view_x
        clc
        adc     spare
        tax
        lda     square_count,x
        sec
done:   rts
.endproc

; The cursor's frame would hide a raid's letter: on such a square, show the sight instead.
; Clobbers: A, X, Y
.proc UncoverRaids
        ldx     cursor_x
        ldy     cursor_y
        jsr     FindInView
        and     #<~HAS_MISSION
        beq     FindInView::done
        jsr     HideCursor
        jsr     UseSight
        jsr     ShowCursor
        jmp     Decorate        ; the next square has the frame again
.endproc

; Out:      X, Y = the square of drawn_flight
.proc DrawnSquare
        ldx     drawn_flight
        ldy     flight_y,x
        lda     flight_x,x
        tax
        rts
.endproc

; A human Luftwaffe, and whoever shares its screen, sees only the detected raids.
; In:       X = raid
; Out:      C set if it is on the map and may be shown
; Clobbers: A
.proc IsRaidVisible
        lda     flight_stage,x
        cmp     #AIRBORNE
        bit     humans
        bvc     done
        lda     raid_is_detected,x
        asl     a
done:   rts
.endproc

; ---- The view and the cursor

; Show the flights where they now are, and keep in view the raid that was last in action.
; Clobbers: A, X, Y
.proc FollowRaids
        ldx     followed_raid
        jsr     IsRaidVisible
        bcs     follow
        ldx     #0
search: jsr     IsRaidVisible
        bcs     follow
        inx
        cpx     #RAID_COUNT
        bne     search
        jmp     RedrawFlights

follow: jsr     PointAtFlight
        jsr     CentreView
        jcc     RedrawFlights
        rts
.endproc

; Show the cursor on a flight, bringing it into view unless the view is held.
; In:       X = flight, which is kept
; Clobbers: A, Y
.proc LookAtFlight
        txa
        pha
        jsr     PointAtFlight
        jsr     CentreView
        pla
        tax
        jmp     ShowCursor
.endproc

; In:       X = flight, which is kept
.proc PointAtFlight
        cpx     #FIRST_MISSION
        bcs     PlaceCursor
        stx     followed_raid
        fall_into PlaceCursor
.endproc

; Move the cursor, unseen, to a flight's square.
; In:       X = flight, which is kept
; Clobbers: A
.proc PlaceCursor
        jsr     HideCursor
        lda     flight_x,x
        sta     cursor_x
        lda     flight_y,x
        sta     cursor_y
        rts
.endproc

; Centre the view on the cursor, if that has reached its edge and the view is not held.
; Out:      C set if the map was drawn afresh
.proc CentreView
        .assert cursor_y = cursor_x + 1 && view_y = view_x + 1, error, "indexed by axis"
        clc
        bit     view_is_held
        bmi     done
        ldx     #1
        jsr     centre
        pha
        dex
        jsr     centre
        tax
        pla
        tay
        cpx     view_x
        bne     draw
        cpy     view_y
        clc
        beq     done
draw:   jsr     SetView
        sec
done:   rts

centre:                         ; A = where the view should begin along axis X
        lda     cursor_x,x
        clc
        sbc     view_x,x
        cmp     inner_size,x
        lda     view_x,x
        bcc     done
        lda     cursor_x,x
        sbc     half_size,x     ; C is set
        bcs     :+
        lda     #0
:       cmp     last_corner,x
        bcc     done
        lda     last_corner,x
        rts

inner_size:     .byte VIEW_COLUMNS - 2, VIEW_ROWS - 2
half_size:      .byte VIEW_COLUMNS / 2, VIEW_ROWS / 2
last_corner:    .byte MAP_COLUMNS - VIEW_COLUMNS, MAP_ROWS - VIEW_ROWS
.endproc

; Stamp a burst over the cursor. The cursor keeps what it covers, so HideCursor wipes both.
; In:       AY = symbol
; Clobbers: A, X, Y
.proc StampBurst
        pha
        jsr     ShowCursor
        pla
        jsr     SelectSymbol
        ldx     cursor_x
        ldy     cursor_y
        jmp     StampSymbol
.endproc
