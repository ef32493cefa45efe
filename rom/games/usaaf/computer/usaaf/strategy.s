; Which industries to bomb in a short game. The computer imagines each one cut by a quarter,
; a half and more, and asks what damage level that would buy (manual 11.1, 11.2).
; The best gain for the effort sets the industry's priority, and the gain for the points
; destroyed is what one of its points is worth. As the large gains come only with the
; deep cuts, the lesser industries are then marked down, so that the effort is not spread.

.include "game.inc"
.include "planner.inc"

.segment "ASSIGN_ZP": zeropage

industry:       .res 1
cut:            .res 1
damage_now:     .res 1
capacity:       .res 2          ; the effort that the days left allow
toughness:      .res 2          ; the effort that halves every plant of the industry
whole:          .res 2          ; its total, uncut
effort:         .res 2
gain:           .res 1
best_priority:  .res 1

.segment "ASSIGN_BSS"

industry_worth:    .res INDUSTRY_COUNT  ; the merit of one point; 0 if it has none
industry_priority: .res INDUSTRY_COUNT

.segment "ASSIGN"

.proc WeighIndustries
        bit     is_campaign
        jmi     FollowDirective
        jsr     MeasureCapacity
        jsr     TotalIndustries
        ldx     #INDUSTRY_COUNT - 1
regrow: lda     days_left
        cmp     #REGROWTH
        bcc     :+
        lda     #REGROWTH
:       clc
        adc     assessed_total_low,x
        sta     assessed_total_low,x
        bcc     :+
        inc     assessed_total_high,x
:       dex
        bpl     regrow
        jsr     AssessAsBelieved
        sta     damage_now

        ldx     #INDUSTRY_COUNT - 1
weigh:  stx     industry
        jsr     WeighIndustry
        ldx     industry
        dex
        bpl     weigh
        fall_into Concentrate
.endproc

; Take the industry of highest priority as the focus, and mark down the others' worth
; by as much as they trail it.
.proc Concentrate
        lda     #0
        ldx     #INDUSTRY_COUNT - 1
find:   cmp     industry_priority,x
        bcs     :+
        lda     industry_priority,x
        stx     focus
:       dex
        bpl     find
        sta     best_priority

        ldx     #INDUSTRY_COUNT - 1
mark:   lda     industry_worth,x
        jsr     StartMerit
        lda     best_priority
        sec
        sbc     industry_priority,x
        cmp     #MOST_NEGLECT
        bcc     :+
        lda     #MOST_NEGLECT
:       jsr     TakeMerit
        jsr     MeritAsByte
        sta     industry_worth,x
        dex
        bpl     mark
        rts
.endproc

; capacity = the punch of every bomber group * days / PUNCH_DAYS
.proc MeasureCapacity
        lda     #0
        sta     capacity
        sta     capacity+1
        ldx     #GROUP_COUNT - 1
next:   lda     unit_base,x
        bmi     skip
        jsr     IsBomberGroup
        bcc     skip
        jsr     GroupPunch
        adda16  capacity
skip:   dex
        bpl     next
        ldword  capacity
        jsr     LoadValue
        lda     days_left
        clc
        adc     #HORIZON_GRACE
        jsr     MultiplyValueByte
        lda     #PUNCH_DAYS
        jsr     DivideValueByte
        stay    capacity
        rts
.endproc

; In:       X = industry
.proc WeighIndustry
        lda     #0
        sta     industry_worth,x
        sta     industry_priority,x
        sta     cut
        sta     toughness
        sta     toughness+1
        cpx     #AIRCRAFT       ; these last two score nothing
        bcs     done
        lda     industry_allowed,x
        bpl     done

        ldy     industry_first_plant,x
sum:    lda     plant_level,y
        beq     :+
        lda     plant_defence,y
        adda16  toughness
:       iny
        tya
        cmp     industry_first_plant+1,x
        bcc     sum

        lda     assessed_total_low,x
        ldy     assessed_total_high,x
        stay    whole
next:   jsr     WeighCut
        bcc     restore
        inc     cut
        lda     cut
        cmp     #CUT_COUNT
        bcc     next
restore:
        ldword  whole
        jsr     SetTotal
done:   rts
.endproc

; In:       X = industry, which is kept
; Out:      C clear if this cut is more than the days left allow
.proc WeighCut
        ldword  toughness
        jsr     LoadValue
        ldy     cut
        lda     cut_effort,y
        jsr     MultiplyValueByte
        lda     #4
        jsr     DivideValueByte
        lday    EFFORT_OVERHEAD
        jsr     AddToValue
        stay    effort
        lda     cut
        beq     :+
        cmp16   capacity, effort
        bcc     done

:       ldword  whole
        jsr     LoadValue
        ldy     cut
        lda     cut_leaves,y
        jsr     MultiplyValueByte
        jsr     ShiftValueDown
        jsr     SetTotal
        jsr     AssessAsBelieved
        sec
        sbc     damage_now
        sta     gain
        beq     done            ; with C set

        jsr     credit_gain
        ldword  effort
        jsr     Debit
        lda     taste,x
        cpx     focus
        bne     :+
        clc
        adc     #LOYALTY
:       jsr     AddMerit
        jsr     MeritAsByte
        cmp     industry_priority,x
        bcc     weighed
        sta     industry_priority,x

        jsr     credit_gain
        lda     whole
        sec
        sbc     assessed_total_low,x
        pha
        lda     whole+1
        sbc     assessed_total_high,x
        tay
        pla
        jsr     Debit
        jsr     MeritAsByte
        sta     industry_worth,x
weighed:
        sec
done:   rts

credit_gain:
        lda     #EVEN
        jsr     StartMerit
        lda     gain
        ldy     #0
        jmp     Credit
.endproc

; In:       X = industry, AY = its total
.proc SetTotal
        sta     assessed_total_low,x
        tya
        sta     assessed_total_high,x
        rts
.endproc
