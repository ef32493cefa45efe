; The flights on the map, and the view that follows them.
;
; The first flight in a square is drawn large, a raid with its letter beneath it.
; Any other raid or mission there is a small aircraft in a corner.

.include "game.inc"
.include "display.inc"

VIEW_SQUARES    = VIEW_COLUMNS * VIEW_ROWS
OPENING_COLUMN  = 7             ; the first view has both England and the Ruhr
OPENING_ROW     = 3

LETTER_TOP      = 10            ; a letter's first line, which is blank
LETTER_LINES    = 6
KEEP_PALETTE    = $80           ; a mask that blackens a byte's seven dots

.segment "COMBAT_ZP": zeropage

view_is_held:   .res 1          ; bit 7: a key chose the view
followed_raid:  .res 1
drawn_flight:   .res 1
spare:          .res 1

.segment "COMBAT_BSS"

is_stamped:     .res VIEW_SQUARES       ; bit 7, by square of the view

.segment "COMBAT"

.include "combat_symbols_table.inc"

; A symbol that StampLetter fills in.
symbol_letter:
        .byte   LETTER_TOP, LETTER_LINES
        .res    LETTER_LINES, KEEP_PALETTE
letter_dots:
        .res    LETTER_LINES, 0
        .res    LETTER_LINES, KEEP_PALETTE
        .res    LETTER_LINES, 0

; Three dots by five, the top row first. As a screen byte each dot is doubled, to be white,
; and the left one is lowest.
GLYPH_ROWS      = LETTER_LINES - 1
.macro GLYPH_ROW row
        .byte   (row >> 2 & 1) * %11 | (row >> 1 & 1) * %1100 | (row & 1) * %110000
.endmacro

.macro GLYPH a1, a2, a3, a4, a5
        GLYPH_ROW a1
        GLYPH_ROW a2
        GLYPH_ROW a3
        GLYPH_ROW a4
        GLYPH_ROW a5
.endmacro

glyphs: GLYPH   %010, %101, %111, %101, %101    ; A
        GLYPH   %110, %101, %110, %101, %110
        GLYPH   %011, %100, %100, %100, %011
        GLYPH   %110, %101, %101, %101, %110
        GLYPH   %111, %100, %110, %100, %111
        GLYPH   %111, %100, %110, %100, %100
        GLYPH   %011, %100, %101, %101, %011
        GLYPH   %101, %101, %111, %101, %101
        GLYPH   %111, %010, %010, %010, %111
        GLYPH   %001, %001, %001, %101, %010
        GLYPH   %101, %101, %110, %101, %101
        GLYPH   %100, %100, %100, %100, %111
        GLYPH   %101, %111, %111, %101, %101    ; M
        GLYPH   %111, %101, %101, %101, %101
        GLYPH   %010, %101, %101, %101, %010
        GLYPH   %110, %101, %110, %100, %100
        GLYPH   %010, %101, %101, %110, %011
        GLYPH   %110, %101, %110, %101, %101
        GLYPH   %011, %100, %010, %001, %110
        GLYPH   %111, %010, %010, %010, %010
        GLYPH   %101, %101, %101, %101, %111
        GLYPH   %101, %101, %101, %101, %010
        GLYPH   %101, %101, %111, %111, %101
        GLYPH   %101, %101, %010, %101, %101
        GLYPH   %101, %101, %010, %010, %010
        GLYPH   %111, %001, %010, %100, %111    ; Z
        .assert * - glyphs = GLYPH_ROWS * RAID_COUNT, error, "a letter for each raid"

; Show the day's first view. Only a Luftwaffe with no human opponent sees its airfields (R37).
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
        lday    symbol_sight
        stay    cursor_symbol
        rts
.endproc

.proc ShowBattleMap
        jsr     Decorate
        jmp     ShowMap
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
        asl     is_stamped,x
        ldx     spare
        bcc     :+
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

.proc RedrawFlights
        jsr     EraseFlights
        fall_into StampFlights
.endproc

; Stamp a bare view with the targets bombed today, and the flights that may be seen.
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
        ldx     #VIEW_SQUARES
:       sta     is_stamped-1,x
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
        jsr     ClaimSquare
        bcc     done
        bpl     :+
        lday    symbol_second_raid
        jmp     StampOnFlight

:       jsr     StampLetter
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
        jsr     ClaimSquare
        bcc     done
        bmi     :+
        lday    symbol_mission
        jmp     StampOnFlight
:       lday    symbol_second_mission
        jmp     StampOnFlight
done:   rts

.define RAID_SYMBOLS symbol_bomber_out, symbol_bomber_back, symbol_fighter
raid_symbol_low:
        .lobytes RAID_SYMBOLS
raid_symbol_high:
        .hibytes RAID_SYMBOLS
.endproc

; Note that the square of drawn_flight will need erasing.
; Out:      C clear if it is out of view; or else N set if it was stamped already
; Clobbers: A, X, Y
.proc ClaimSquare
        jsr     DrawnSquare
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
        ldy     is_stamped,x
        lda     #$80
        sta     is_stamped,x
        tya
        sec
done:   rts
.endproc

.proc StampLetter
        .assert ::GLYPH_ROWS = 5, error, "by shifts and an add"
        lda     drawn_flight
        asl     a
        asl     a
        adc     drawn_flight
        tax
    .repeat ::GLYPH_ROWS, row
        lda     glyphs+row,x
        sta     letter_dots+1+row
    .endrepeat
        lday    symbol_letter
        fall_into StampOnFlight
.endproc

; In:       AY = symbol
.proc StampOnFlight
        jsr     SelectSymbol
        jsr     DrawnSquare
        jmp     StampSymbol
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
