; What the computer USAAF expects a short game to end with: the plants that will grow back,
; the effort that it has left, and the damage level that any totals would give.

.include "game.inc"
.include "planner.inc"

.import damage_points, damage_divisor

BAND_WIDTH      = 10            ; of the matrix of manual 11.2
BAND_COUNT      = 9
FIRST_MIDDLE    = 15            ; the level taken for the middle of its first band

.segment "ASSIGN_BSS"

; By industry.
toughness_low:  .res INDUSTRY_COUNT     ; the effort that halves every plant
toughness_high: .res INDUSTRY_COUNT
regrowth:       .res INDUSTRY_COUNT     ; points that it will win back in the days left

bomber_capacity:  .res 2        ; the effort that the days left allow
fighter_capacity: .res 2        ; and the fighter-bombers' besides
whole_points:   .res 1          ; of the bands below the levels,
tenths_short:   .res 2          ; less these
matrix_row:     .res 1          ; where an industry's points begin

.segment "ASSIGN"

; Look ahead to the game's last night.
; In:       what Survey leaves
; Out:      toughness, regrowth, bomber_capacity, fighter_capacity;
;           assessed_total = the totals if no more bombs fall
; Clobbers: A, X, Y, scratch, value
.proc LookAhead
        jsr     MeasureCapacity
        jsr     TotalIndustries
        ldx     #INDUSTRY_COUNT - 1
next:   jsr     SurveyIndustry
        lda     regrowth,x
        clc
        adc     assessed_total_low,x
        sta     assessed_total_low,x
        bcc     :+
        inc     assessed_total_high,x
:       dex
        bpl     next
        rts
.endproc

; In:       X = industry, which is kept
; Out:      its toughness and regrowth
.proc SurveyIndustry
        standing = scratch

        lda     #0
        sta     standing
        sta     toughness_low,x
        sta     toughness_high,x
        ldy     industry_first_plant,x
        jmp     more

next:   lda     plant_level,y
        beq     :+
        inc     standing
        lda     plant_defence,y
        clc
        adc     toughness_low,x
        sta     toughness_low,x
        bcc     :+
        inc     toughness_high,x
:       iny
more:   tya
        cmp     industry_first_plant+1,x
        bcc     next

        lda     standing
        ldy     plant_growth,x
        jsr     LoadValueProduct
        lda     days_left
        jsr     MultiplyValueByte
        jsr     ShiftValueDown
        jsr     ValueAsByte
        sta     regrowth,x
        rts
.endproc

; capacity = the punch of every group * days / PUNCH_DAYS; the fighters give a share of theirs
.proc MeasureCapacity
        lda     #0
        tay
        stay    bomber_capacity
        stay    fighter_capacity
        ldx     #GROUP_COUNT - 1
next:   lda     unit_base,x
        bmi     skip
        jsr     GroupPunch
        ldy     unit_type,x
        cpy     #FIRST_BOMBER_TYPE
        bcc     fighters
        adda16  bomber_capacity
        jmp     skip
fighters:
        adda16  fighter_capacity
skip:   dex
        bpl     next

        ldword  bomber_capacity
        ldx     #PUNCH_DAYS
        jsr     over_the_days
        stay    bomber_capacity
        ldword  fighter_capacity
        ldx     #FIGHTER_PUNCH_DAYS
        jsr     over_the_days
        stay    fighter_capacity
        rts

over_the_days:
        jsr     LoadValue
        lda     days_left
        clc
        adc     #HORIZON_GRACE
        jsr     MultiplyValueByte
        txa
        jmp     DivideValueByte
.endproc

; Score assessed_total. Until the last days the steps of the matrix are taken as slopes,
; since it is too soon to say on which side of one an industry will end.
; In:       assessed_total
; Out:      AY = the damage level, in tenths
; Clobbers: scratch, pointer, value
.proc AssessProspect
        jsr     AssessAsBelieved
        ldy     days_left
        cpy     #EXACT_DAYS + 1
        bcs     slopes
        ldy     #BAND_WIDTH
        jmp     Multiply

slopes: txa
        pha
        ldx     #0
        stx     whole_points
        stx     tenths_short
        stx     tenths_short+1
        stx     matrix_row
next:   jsr     AddSlope
        lda     matrix_row
        clc
        adc     #BAND_COUNT
        sta     matrix_row
        inx
        cpx     #ARMAMENTS + 1
        bcc     next
        pla
        tax
        lda     whole_points
        ldy     #BAND_WIDTH
        jsr     Multiply
        sec
        sbc     tenths_short
        pha
        tya
        sbc     tenths_short+1
        tay
        pla
        rts
.endproc

; Add an industry's points, on the line between the middles of its two nearest bands.
; In:       X = industry, which is kept; matrix_row
.proc AddSlope
        beyond  = scratch       ; the level, from the middle of the lower band

        lda     assessed_level_low,x
        ldy     assessed_level_high,x
        jsr     LoadValue
        lda     damage_divisor,x
        cmp     #1
        beq     :+
        jsr     DivideValueByte
:       jsr     ValueAsByte
        sec
        sbc     #FIRST_MIDDLE
        bcs     :+
        lda     #0
:       cmp     #(BAND_COUNT - 1) * BAND_WIDTH
        bcs     done            ; it scores nothing
        ldy     matrix_row
find:   cmp     #BAND_WIDTH
        bcc     found
        sbc     #BAND_WIDTH
        iny
        bne     find            ; always

found:  sta     beyond
        lda     damage_points,y
        clc
        adc     whole_points
        sta     whole_points
        lda     damage_points,y
        sec
        sbc     damage_points+1,y
        bcc     done            ; a matrix that rises is taken as level
        ldy     beyond
        jsr     Multiply
        clc
        adc     tenths_short
        sta     tenths_short
        tya
        adc     tenths_short+1
        sta     tenths_short+1
done:   rts
.endproc
