; Effective industry levels and the Axis Industrial Damage Level (manual 11.1, 11.2).
;
; These work on a copy of the totals, so that the night can ask what the war has
; come to and the computer USAAF what a raid would be worth.

.include "game.inc"

.segment "PLANNING"

.include "damage_table.inc"

BAND_WIDTH      = 10            ; 0-19, 20-29 ... 80-89, 90 and up
FULL_SUPPLY     = 100

.segment "PAGE_3_BSS"

assessed_total_low:     .res INDUSTRY_COUNT
assessed_total_high:    .res INDUSTRY_COUNT
assessed_level_low:     .res INDUSTRY_COUNT
assessed_level_high:    .res INDUSTRY_COUNT
assessed_supply:        .res CRITICAL_LIMIT

.segment "PLANNING"

suppliers       = scratch
supplier        = scratch+1
damage          = scratch+2
matrix_row      = scratch+3

; Take the industries' totals as they now stand.
; In:       plant_level
; Out:      assessed_total
; Clobbers: A, X, Y
.proc TotalIndustries
        ldx     #INDUSTRY_COUNT - 1
next:   txa
        jsr     IndustryTotal
        sta     assessed_total_low,x
        tya
        sta     assessed_total_high,x
        dex
        bpl     next
        rts
.endproc

; Work out effective levels and the damage level. Shortfalls read the unadjusted
; totals (R69), and aircraft, which are cut city by city, stay unadjusted (R6).
;   supply = 100 - (critical level - total), while the total is the less
; In:       assessed_total; AY = the critical levels, by industry
; Out:      A = damage level; assessed_level, assessed_supply
; Clobbers: Y, pointer, scratch, value
.proc AssessDamage
        stay    pointer
        txa
        pha

        ldy     #CRITICAL_LIMIT - 1
next_supply:
        lda     assessed_total_high,y
        bne     ample
        lda     assessed_total_low,y
        sec
        sbc     (pointer),y
        bcc     short
ample:  lda     #0
        clc
short:  adc     #FULL_SUPPLY
        sta     assessed_supply,y
        dey
        bpl     next_supply

        ldx     #0
        stx     damage
        stx     matrix_row
next_industry:
        lda     assessed_total_low,x
        ldy     assessed_total_high,x
        jsr     LoadValue
        cpx     #AIRCRAFT
        beq     :+
        lda     industry_suppliers,x
        jsr     CutForShortages
:       lda     value
        sta     assessed_level_low,x
        lda     value+1
        sta     assessed_level_high,x
        cpx     #SCORED_INDUSTRIES
        bcs     :+
        jsr     ScoreIndustry
:       inx
        cpx     #INDUSTRY_COUNT
        bne     next_industry

        pla
        tax
        lda     damage
        rts
.endproc

; Add an industry's points from the matrix of manual 11.2 (R22).
; In:       X = industry, value = its effective level, matrix_row = where its row begins
; Out:      damage; matrix_row is the next industry's
.proc ScoreIndustry
        lda     damage_divisor,x
        cmp     #1              ; only armaments need the division
        beq     :+
        jsr     DivideValueByte
:       jsr     ValueAsByte
        ldy     matrix_row
        cmp     #DAMAGE_BANDS * BAND_WIDTH
        bcc     find_band
        lda     #DAMAGE_BANDS * BAND_WIDTH
find_band:
        cmp     #2 * BAND_WIDTH ; the first band is twice as wide
        bcc     found
        sbc     #BAND_WIDTH
        iny
        bne     find_band       ; always

found:  lda     damage_points,y
        adc     damage          ; C is clear
        sta     damage
        lda     matrix_row
        adc     #DAMAGE_BANDS
        sta     matrix_row
        rts
.endproc

; Cut a level by each of its suppliers' shortfalls in turn, rounding down (R69).
;   level = level * supply / 100
; In:       value = the level, A = a bit for each industry that it depends on
; Out:      value
; Clobbers: A, Y, scratch
.proc CutForShortages
        sta     suppliers
        ldy     #0
next:   lsr     suppliers
        bcc     unaffected
        lda     assessed_supply,y
        cmp     #FULL_SUPPLY
        beq     unaffected
        sty     supplier
        jsr     MultiplyValueByte
        lda     #FULL_SUPPLY
        jsr     DivideValueByte
        ldy     supplier
unaffected:
        iny
        lda     suppliers
        bne     next
        rts
.endproc
