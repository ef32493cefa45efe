; Today's raids on the maps of target assignment: each one's letter on its target, dots along
; its route, and an arrow where each escort will turn back if it has no fight (manual 10.4).

.include "game.inc"
.include "screens.inc"

ROUTE_LIMIT     = 64            ; squares of a route that can carry an arrow
GOING_OUT       = $80           ; bits of turns_back
COMING_HOME     = $40
DOT_LINE        = 5

; This is drawn while no list is open, so its bytes lie in the list's page.
.segment "MAP_SCRATCH"

turns_back:     .res ROUTE_LIMIT        ; by squares from the base
noted_type:     .res RAID_COUNT         ; by raid: the type of the last group worked out, or 0
routes_left:    .res 1          ; the raids below this are not yet on the view; negative when all are
drawn_raid:     .res 1          ; the one being drawn
range:          .res 1          ; to its target
pace:           .res 1          ; 128ths of a square a pulse
under_way:      .res 1          ; the time at which it has climbed
flown:          .res 1          ; half squares
passed:         .res 1          ; the squares whose arrows have been drawn
; Each of these is a pair, for columns and rows.
here:           .res 2
gap:            .res 2          ; to the end of the leg
step:           .res 2          ; 1 or -1
share:          .res 2          ; of a step, gathered so far, in units of `longer`
longer:         .res 1          ; of the two gaps
steps_left:     .res 1          ; of the leg

.segment "ASSIGN"

.include "screens/letters.inc"

symbol_dot:                     ; four dots square, white in a black frame
        .byte   DOT_LINE, 6
        .res    6, %10000111
        .byte   0, %01100000, %01100000, %01100000, %01100000, 0
        .res    6, %11110000
        .byte   0, %00000011, %00000011, %00000011, %00000011, 0

; The map's decorator. The raids are drawn on a new view only while no key is waiting, so that
; they never hold up the cursor.
; Clobbers: A
.proc BeginRaids
        lda     #RAID_COUNT
        sta     routes_left
        rts
.endproc

; As GetMapKey, drawing meanwhile whatever of the raids is still to be drawn.
; Out:      A = the key; C set if ESC
; Clobbers: X, Y, scratch, value, from_x, from_y
.proc GetKeyOverRaids
        want    MAP
next:   ldx     routes_left
        jmi     GetMapKey
        bit     KEYBOARD
        jmi     GetMapKey
        jsr     HideCursor
        jsr     DrawNext
        jsr     ShowCursor
        jmp     next
.endproc

; Draw the next route, or after the last one the targets.
; In:       X = routes_left
.proc DrawNext
next:   dex
        stx     routes_left
        bmi     DrawTargets
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        bcs     next            ; or NONE
        lda     raid_departure,x
        bmi     next
        stx     drawn_raid
        jsr     FindTurnsBack
        jmp     DrawRoute
.endproc

; A raid that is still being ordered has only a mark.
.proc DrawTargets
        ldx     #RAID_COUNT - 1
targets:
        stx     drawn_raid
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        bcs     skip
        lda     raid_departure,x
        bpl     letter
        and     raid_target,x
        cmp     #NONE           ; both are NONE until a new raid has a target
        beq     skip
        lday    symbol_mark
        jsr     SelectSymbol
        jmp     stamp
letter: txa
        ldy     #LOWER_LEFT
        jsr     SelectLetter
stamp:  ldx     drawn_raid
        ldy     raid_target_y,x
        lda     raid_target_x,x
        tax
        jsr     StampSymbol
skip:   ldx     drawn_raid
        dex
        bpl     targets
        rts
.endproc

; A group flies FU + 1 pulses (R48). It turns back where the raid then is, or where its own
; reach ends if it cannot get so far.
; In:       X = drawn_raid
; Out:      turns_back
.proc FindTurnsBack
        lda     #0
        .assert noted_type = turns_back + ROUTE_LIMIT, error, "cleared together"
        ldy     #ROUTE_LIMIT + RAID_COUNT
:       sta     turns_back-1,y
        dey
        bne     :-
        jsr     RaidRange
        sta     range
        jsr     MeasureRaid
        lda     formation_speed
        lsr
        lsr
        lsr
        eor     #$FF
        sta     pace
        lda     formation_speed
        asl
        asl
        sec
        adc     pace            ; speed * 128 / 33, as speed * 4 - speed / 8
        sta     pace
        ldy     raid_departure,x
        dey
        lda     raid_altitude,x
        sec
:       iny
        sbc     formation_climb
        bcs     :-
        sty     under_way

        ldx     #GROUP_COUNT - 1
next:   ldy     group_raid,x
        bmi     skip
        cpy     drawn_raid
        beq     :+
        lda     raid_target,y
        cmp     drawn_raid
        bne     skip
        lda     raid_kind,y
        cmp     #TARGET_DEEP_ESCORT
        bne     skip
:       lda     unit_type,x
        cmp     #FIRST_BOMBER_TYPE
        bcs     skip
        cmp     noted_type,y
        beq     skip
        sta     noted_type,y
        jsr     NoteTurnBack
skip:   dex
        bpl     next
        rts
.endproc

; In:       X = a fighter group, which is kept; Y = its raid
.proc NoteTurnBack
        reach   = scratch
        way     = scratch+1

        lda     raid_departure,y
        ldy     unit_type,x
        sec
        adc     type_fuel_limit,y
        sec
        sbc     under_way
        bcs     :+
        lda     #0
:       pha
        lda     type_fuel_limit,y
        sta     reach
        lda     type_speed,y
        asl
        asl
        ldy     reach
        jsr     Squares
        sta     reach
        pla
        ldy     pace
        jsr     Squares

        ldy     #GOING_OUT
        cmp     range
        bcc     :+
        sbc     range           ; so far on the way home
        eor     #$FF
        sec
        adc     range
        bcc     done            ; it stays to the end
        ldy     #COMING_HOME
:       cmp     reach
        bcc     :+
        lda     reach
        ldy     #GOING_OUT
:       sty     way
        tay
        cpy     #ROUTE_LIMIT
        bcs     done
        lda     way
        ora     turns_back,y
        sta     turns_back,y
done:   rts
.endproc

; Out:      A = A * Y / 128
.proc Squares
        jsr     Multiply
        asl
        tya
        rol
        rts
.endproc

; From drawn_raid's base, through its offset point, to its target.
.proc DrawRoute
        ldx     drawn_raid
        ldy     raid_base,x
        lda     base_x,y
        sta     here
        lda     base_y,y
        sta     here+1
        lda     base_off_map_squares,y
        sta     passed
        asl
        sta     flown
        lda     raid_offset_x,x
        ldy     raid_offset_y,x
        jsr     DrawLeg
        ldx     drawn_raid
        lda     raid_target_x,x
        ldy     raid_target_y,x
        fall_into DrawLeg
.endproc

; Walk a straight line of squares from `here`. A step is one square, and a diagonal one half as
; much again (R35).
; In:       A, Y = where it ends
.proc DrawLeg
        stay    gap
        lda     #0
        sta     longer
        ldx     #1
axis:   ldy     #1
        lda     gap,x
        sec
        sbc     here,x
        bcs     :+
        ldy     #<-1
        eor     #$FF
        adc     #1
:       sta     gap,x
        cmp     longer
        bcc     :+
        sta     longer
:       tya
        sta     step,x
        dex
        bpl     axis
        lda     longer
        beq     done
        sta     steps_left
        lsr
        sta     share
        sta     share+1

next:   inc     flown
        ldx     #1
move:   lda     share,x
        clc
        adc     gap,x
        cmp     longer
        bcc     :+
        sbc     longer
        tay
        lda     here,x
        clc
        adc     step,x
        sta     here,x
        inc     flown
        tya
:       sta     share,x
        dex
        bpl     move
        jsr     MarkSquare
        dec     steps_left
        bne     next
done:   rts
.endproc

; Stamp `here` with a dot, and the arrows of the squares flown since the last.
.proc MarkSquare
        arrows  = scratch+2

        ldy     passed
        lda     #0
gather: cpy     #ROUTE_LIMIT
        bcs     :+
        ora     turns_back,y
:       sta     arrows
        iny
        tya
        asl
        cmp     flown
        lda     arrows
        bcc     gather
        sty     passed

        lday    symbol_dot
        jsr     SelectSymbol
        jsr     stamp
        bit     arrows
        bpl     :+
        lda     #OUT_GLYPH
        ldy     #UPPER_LEFT
        jsr     arrow
:       bit     arrows
        bvc     DrawLeg::done
        lda     #HOME_GLYPH
        ldy     #UPPER_LEFT + 1
arrow:  jsr     SelectLetter
stamp:  ldx     here
        ldy     here+1
        jmp     StampSymbol
.endproc
