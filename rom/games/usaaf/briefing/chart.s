; The chart of the war so far: three panels of bars, for damage and for each side's
; losses in combat. A side sees the enemy's losses only as they were claimed (R42).
;
; Captions are printed as text and then painted onto the hi-res page; the bars follow.

.include "briefing.inc"

PANEL_COUNT     = 3
DAMAGE_PANEL    = 0
PANEL_ROWS      = 7
PANEL_HEIGHT    = 36            ; lines, from the top of the scale to its foot
TOP_BELOW_CAPTION = 10          ; lines
LEFT_DOT        = 15            ; a colour dot is two pixels, so this clears four columns
PLOT_DOTS       = 124
WIDEST_PITCH    = 4             ; dots from one bar to the next

.segment "BRIEFING_ZP": zeropage

samples:        .res 1          ; how many there are so far
sample:         .res 1          ; the one being drawn
pitch:          .res 1          ; dots from one bar to the next
dots_left:      .res 1          ; of this bar
panel:          .res 1          ; 0 to 2, from the top
series:         .res 2          ; the address of its samples
scale:          .res 2          ; the figure at the top of a panel
last_day:       .res 2          ; at the right edge
scale_of:       .res PANEL_COUNT        ; an index into `scales`

.segment "BRIEFING"

scales: .word   10, 20, 50, 100, 150, 300, 600, 1200

caption_row:
    .repeat PANEL_COUNT, each
        .byte   each * PANEL_ROWS
    .endrepeat

; Green, blue and orange: the palette bit, and whether the dots are the odd pixels.
panel_palette:  .byte   $01, $80, $81

; The true series, and what is shown instead to the side that is the enemy.
true_series:    .addr   chart_damage, chart_usaaf_lost, chart_luftwaffe_lost
claimed_series: .addr   chart_damage, chart_usaaf_claimed, chart_luftwaffe_claimed
panel_enemy:    .byte   0, LUFTWAFFE_HUMAN, USAAF_HUMAN

; Draw the chart as `viewer` may see it, and wait for SPACE.
; Clobbers: A, X, Y
.proc ShowChart
        prompt  GRAPH
        jsr     ClearScreen
        jsr     LayOutDays
        lda     #PANEL_COUNT - 1
        sta     panel
:       jsr     ChooseScale
        dec     panel
        bpl     :-
        lda     scale_of+1      ; both sides' losses go on one scale
        cmp     scale_of+2
        bcs     :+
        lda     scale_of+2
:       sta     scale_of+1
        sta     scale_of+2

        jsr     PrintCaptions
        jsr     PaintText
        lda     #PANEL_COUNT - 1
        sta     panel
:       jsr     DrawPanel
        dec     panel
        bpl     :-
        jsr     PrintLegend
        jmp     WaitForSpace
.endproc

; Count the samples, and choose the widest bars that leave room for them all.
; Out:      samples, pitch, last_day (at the right edge)
.proc LayOutDays
        ldword  days_played
        jsr     LoadValue
        jsr     DaysASample
        jsr     DivideValueByte
        ldy     remainder
        cpy     #1
        adc     #0              ; a sample that is still being gathered
        sta     samples

        lda     #WIDEST_PITCH
        sta     pitch
        lda     #PLOT_DOTS / WIDEST_PITCH
try:    cmp     samples
        bcs     fits
        lsr     pitch
        asl     a
        bne     try             ; always
fits:   tay
        jsr     DaysASample
        jsr     Multiply
        stay    last_day
        rts
.endproc

; Out:      A = the days that a bar stands for. Keeps Y
.proc DaysASample
        lda     #1
        bit     is_campaign
        bpl     :+
        lda     #DAYS_A_CAMPAIGN_SAMPLE
:       rts
.endproc

; Out:      series = the samples that the viewer may see in `panel`; Z clear if claims
.proc SelectSeries
        ldx     panel
        txa
        asl     a
        tay
        lda     panel_enemy,x
        and     viewer
        php
        beq     :+
        tya
        adc     #claimed_series - true_series   ; C is clear
        tay
:       lda     true_series,y
        sta     series
        lda     true_series+1,y
        sta     series+1
        plp
        rts
.endproc

; In:       A = a sample of `panel`
; Out:      value = the figure that it stands for (see state.inc)
.proc UnpackSample
        ldy     panel
        .assert DAMAGE_PANEL = 0 && CHART_EXACT_LIMIT = $80, error, "tested by flags"
        jeq     LoadValueByte
        tay
        jpl     LoadValueByte
        and     #CHART_EXACT_LIMIT - 1
        ldy     #CHART_COARSE_STEP
        jsr     LoadValueProduct
        lday    CHART_EXACT_LIMIT
        jmp     AddToValue
.endproc

; Out:      scale_of for `panel`: the least that holds its tallest bar
.proc ChooseScale
        jsr     SelectSeries
        lda     #0
        ldy     samples
next:   dey
        bmi     unpack
        cmp     (series),y
        bcs     next
        lda     (series),y
        bcc     next            ; always

unpack: jsr     UnpackSample
        ldy     #<-2
:       iny
        iny
        lda     scales,y
        cmp     value
        lda     scales+1,y
        sbc     value+1
        bcc     :-
        ldx     panel
        sty     scale_of,x
        rts
.endproc

; Out:      scale, for `panel`; X = panel
.proc ReadScale
        ldx     panel
        ldy     scale_of,x
        lda     scales,y
        sta     scale
        lda     scales+1,y
        sta     scale+1
        rts
.endproc

.proc PrintCaptions
        print   ROW 0, COLUMN 4, "DAMAGE"
        jsr     PrintScale
        print   ROW PANEL_ROWS, COLUMN 4, "USAAF LOSSES A DAY"
        jsr     PrintScale
        print   ROW 2 * PANEL_ROWS, COLUMN 4, "LUFTWAFFE LOSSES A DAY"
        fall_into PrintScale
.endproc

; Finish the next panel's caption, and print the two ends of its scale.
.proc PrintScale
        inc     panel
        jsr     SelectSeries
        beq     :+
        print   ", AS CLAIMED"
:       jsr     ReadScale
        print   NEWLINE, {AS_WORD scale, 4}, NEWLINE, NEWLINE, NEWLINE, NEWLINE, "   0"
        rts
.endproc

.proc PrintLegend
        print   ROW STATUS_ROW, COLUMN 4, "DAY 1", COLUMN 37, {AS_WORD last_day, 3}
        print   ROW MESSAGE_ROW
        lda     samples
        bne     :+
        print   "NO DAY HAS BEEN FLOWN YET"
        jmp     keys

:       print   "LOSSES IN COMBAT; A BAR IS "
        bit     is_campaign
        bmi     :+
        print   "ONE DAY"
        jmp     keys

:       print   "SIX DAYS"
keys:   print   ROW KEYS_ROW, "SPACE OR ESC BACK"
        rts
.endproc

.proc DrawPanel
        jsr     SelectSeries
        jsr     ReadScale
        lda     panel_palette,x
        sta     bar_palette
        lda     caption_row,x
        asl     a
        asl     a
        asl     a
        adc     #TOP_BELOW_CAPTION
        tay
        adc     #PANEL_HEIGHT
        sta     bar_bottom
        lda     #%00010001      ; sparse dots mark the top of the scale
        jsr     DrawRule
        ldy     bar_bottom
        iny
        lda     #%01111111
        jsr     DrawRule

        lda     #LEFT_DOT
        sta     bar_x
        ldy     #0
        beq     more            ; always
next:   sty     sample
        lda     (series),y
        jsr     DrawSample
        ldy     sample
        iny
more:   cpy     samples
        bne     next
        rts
.endproc

; Draw a bar at bar_x, rounded up so that any loss shows, and move on to the next.
; In:       A = a sample
.proc DrawSample
        jsr     UnpackSample
        lda     #PANEL_HEIGHT
        jsr     MultiplyValueByte
        ldword  scale
        jsr     DivideValue
        lda     #0
        cmp     remainder
        sbc     remainder+1     ; C is clear if anything is left over
        lda     bar_bottom
        sbc     value
        tay
        iny
        sty     bar_top

        lda     pitch
        sta     dots_left
        lsr     a
        beq     draw            ; the narrowest bars have no gap
        dec     dots_left
        jsr     draw
        inc     bar_x
        rts

draw:   jsr     DrawBar
        inc     bar_x
        dec     dots_left
        bne     draw
        rts
.endproc
