; Whether a gruppe can meet a raid with fuel left to fight, and when to send it.
; Distances are in half squares.

.include "game.inc"
.include "defence.inc"

OVERHEAD        = 4             ; a raid that comes this near is met on the climb
THRIFTY_REACH   = 4             ; in a shortage of fuel only the surest sorties are flown

.segment "DEFENCE_BSS"

; By airfield: the distance to each square of the forecast.
near_gap:       .res    AIRFIELD_COUNT
middle_gap:     .res    AIRFIELD_COUNT  ; HOPELESS or more, and the others unset, if it is far
far_gap:        .res    AIRFIELD_COUNT

.segment "DEFENCE"

; How far each type can go to a meeting at the forecast's middle and far squares,
; after the runway and the climb. Only those with long legs try for the far one.
;                       109G 109K 190A 190D 190F 152H 335A 410A 110G  88G 262A 163B 162A
middle_reach:   .byte      8,   8,   8,   9,   6,  11,  11,   8,   6,   6,  12,   0,   7
far_reach:      .byte      0,   0,   0,   0,   0,  12,  15,  12,   9,  10,   0,   0,   0
        .assert * - middle_reach = 2 * (FIRST_USAAF_TYPE - FIRST_LUFTWAFFE_TYPE), error, "by type"

; One axis rules most airfields out, more quickly than Distance would.
.macro skip_if_far site_axis, centre, target
        lda     site_axis,y
        clc
        adc     #HOPELESS / 2
        sbc     centre          ; and 1 more
        cmp     #HOPELESS - 1
        bcs     target
.endmacro

; Measure every airfield against a raid's forecast.
; In:       lead_x, lead_y
; Out:      near_gap, middle_gap, far_gap
; Clobbers: A, X, Y, scratch, from_x, from_y
.proc MeasureGaps
        field   = scratch

        ldx     #AIRFIELD_COUNT - 1
each:   lda     #HOPELESS
        sta     middle_gap,x
        ldy     airfield_site,x
        bmi     next
        skip_if_far site_x, lead_x+1, next
        skip_if_far site_y, lead_y+1, next
        lda     site_x,y
        sta     from_x
        lda     site_y,y
        sta     from_y
        stx     field
    .repeat ::LEAD_COUNT, lead
        ldx     lead_x+lead
        ldy     lead_y+lead
        jsr     Distance
        ldx     field
        sta     near_gap+lead*AIRFIELD_COUNT,x
    .endrepeat
next:   dex
        bpl     each
        rts
.endproc

; Judge whether and when to send a gruppe after the raid last measured.
; In:       X = a gruppe, Y = its airfield, which is not HOPELESS
; Out:      A = OUT_OF_REACH (Z set), LAUNCH_LATER or LAUNCH_NOW
; Clobbers: Y, scratch
.proc JudgeReach
        middle  = scratch
        far     = scratch+1

        lda     #OVERHEAD
        cmp     near_gap,y
        bcs     now
        lda     middle_gap,y
        sta     middle
        lda     far_gap,y
        sta     far
        ldy     unit_type,x
        lda     type_is_jet,y
        bmi     reach
        lda     fuel_reserve
        cmp     #FULL_RESERVE
        bcs     reach
        lda     #THRIFTY_REACH
        cmp     middle
        bcs     later
        bcc     never           ; always

reach:  lda     middle_reach-FIRST_LUFTWAFFE_TYPE,y
        cmp     middle
        bcc     long_haul
        lda     #OVERHEAD
        cmp     middle
        bcs     later
        lda     far
        cmp     middle
        bcs     now             ; it will come no nearer
later:  lda     #LAUNCH_LATER
        rts

long_haul:
        lda     far_reach-FIRST_LUFTWAFFE_TYPE,y
        beq     never
        cmp     far
        bcc     never
        lda     middle
        cmp     far
        bcc     never           ; it would be a stern chase
        lda     middle_reach-FIRST_LUFTWAFFE_TYPE,y
        cmp     far
        bcs     later
now:    lda     #LAUNCH_NOW
        rts

never:  lda     #OUT_OF_REACH
        rts
.endproc
