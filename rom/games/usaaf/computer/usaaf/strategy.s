; Which industries to bomb in a short game. The computer imagines each one cut by an eighth,
; a quarter, a half and more, and asks what damage level that would buy (manual 11.1, 11.2).
; The best gain for the effort sets the industry's priority, and the gain for the points
; destroyed is what one of its points is worth. As the large gains come only with the deep
; cuts, it takes on as many industries as it has time to finish, and marks the rest down.

.include "game.inc"
.include "planner.inc"

TENTHS          = 27            ; the merit of 10

.segment "ASSIGN_ZP": zeropage

industry:       .res 1          ; the one being weighed
cut:            .res 1          ; an index into cut_leaves
damage_now:     .res 2          ; in tenths, if no more bombs fall
standing:       .res 2          ; the industry's total today
effort:         .res 2          ; that the cut would take
gain:           .res 2          ; in tenths of damage
last_priority:  .res 1          ; of the last industry taken on

.segment "ASSIGN_BSS"

; By industry.
industry_worth:    .res INDUSTRY_COUNT  ; the merit of one point; 0 if it has none
industry_priority: .res INDUSTRY_COUNT
effort_low:        .res INDUSTRY_COUNT  ; of its best cut
effort_high:       .res INDUSTRY_COUNT
cuts_left:         .res 1

.segment "ASSIGN"

; Decide what a point of each industry is worth today.
; In:       what Survey leaves
; Out:      industry_worth
; Clobbers: A, X, Y
.proc WeighIndustries
        bit     is_campaign
        jmi     FollowDirective
        jsr     LookAhead
        jsr     AssessProspect
        stay    damage_now

        ldx     #INDUSTRY_COUNT - 1
weigh:  stx     industry
        jsr     WeighIndustry
        ldx     industry
        dex
        bpl     weigh
        fall_into Concentrate
.endproc

; Take on industries in order of priority until the bombers' capacity is spent, and mark
; down the others' worth by as much as they trail the last.
.proc Concentrate
take:   lda     #0
        ldy     #INDUSTRY_COUNT - 1
find:   cmp     industry_priority,y
        bcs     :+
        tya
        tax
        lda     industry_priority,y
:       dey
        bpl     find
        tay
        beq     done
        sta     last_priority
        lda     #0
        sta     industry_priority,x
        ldy     scenario
        lda     effort_reserve,y
        tay
reserve:
        lda     bomber_capacity
        sec
        sbc     effort_low,x
        sta     bomber_capacity
        lda     bomber_capacity+1
        sbc     effort_high,x
        sta     bomber_capacity+1
        bcc     spent
        dey
        bne     reserve
        beq     take            ; always

spent:  ldx     #INDUSTRY_COUNT - 1
mark:   lda     industry_priority,x
        beq     next
        lda     industry_worth,x
        jsr     StartMerit
        lda     last_priority
        sec
        sbc     industry_priority,x
        adc     #NEGLECT - 1    ; C is set
        cmp     #MOST_NEGLECT
        bcc     :+
        lda     #$FF
:       jsr     TakeMerit
        jsr     MeritAsByte
        sta     industry_worth,x
next:   dex
        bpl     mark
done:   rts
.endproc

; In:       X = industry
; Out:      its worth, priority and effort
.proc WeighIndustry
        lda     #0
        sta     industry_worth,x
        sta     industry_priority,x
        cpx     #AIRCRAFT       ; these last two score nothing
        bcs     done
        lda     industry_allowed,x
        bpl     done

        txa
        jsr     IndustryTotal
        stay    standing
        lda     #0
        ldy     days_left
        cpy     #SHALLOW_DAYS + 1
        bcc     :+
        lda     #CUT_COUNT - CUTS_TRIED
:       sta     cut
        lda     #CUTS_TRIED
        sta     cuts_left
next:   jsr     MeasureEffort
        lda     cuts_left
        cmp     #CUTS_TRIED
        beq     :+              ; the first is weighed even if it is too much
        cmp16   bomber_capacity, effort
        bcc     restore
:       jsr     WeighCut
        inc     cut
        dec     cuts_left
        bne     next
restore:
        ldword  standing
        jsr     LoadValue
        jmp     SetTotal
done:   rts
.endproc

; In:       X = industry, which is kept; cut
; Out:      effort = the bombers' part in that cut
.proc MeasureEffort
        lda     toughness_low,x
        ldy     toughness_high,x
        jsr     LoadValue
        ldy     cut
        lda     cut_effort,y
        jsr     MultiplyValueByte
        lda     #4
        jsr     DivideValueByte
        cpx     #RAILYARD
        bne     overhead
        sec
        sbc     fighter_capacity
        sta     value
        tya
        sbc     fighter_capacity+1
        sta     value+1
        bcs     overhead
        lda     #0
        jsr     LoadValueByte
overhead:
        lday    EFFORT_OVERHEAD
        jsr     AddToValue
        stay    effort
        rts
.endproc

; Keep this cut if it is the industry's best so far.
; In:       X = industry, which is kept; cut, effort
.proc WeighCut
        jsr     PointsLeft
        jsr     SetTotal
        jsr     AssessProspect
        sec
        sbc     damage_now
        sta     gain
        tya
        sbc     damage_now+1
        sta     gain+1
        bcc     done
        ora     gain
        beq     done

        jsr     credit_gain
        ldword  effort
        jsr     Debit
        lda     taste,x
        jsr     AddMerit
        jsr     MeritAsByte
        cmp     industry_priority,x
        bcc     done
        sta     industry_priority,x
        lda     effort
        sta     effort_low,x
        lda     effort+1
        sta     effort_high,x

        jsr     credit_gain
        jsr     PointsLeft
        lda     standing
        sec
        sbc     value
        pha
        lda     standing+1
        sbc     value+1
        tay
        pla
        jsr     Debit
        jsr     MeritAsByte
        sta     industry_worth,x
done:   rts

credit_gain:
        lda     #EVEN - TENTHS
        jsr     StartMerit
        ldword  gain
        jmp     Credit
.endproc

; Out:      value = what `cut` leaves of `standing`. Keeps X
.proc PointsLeft
        ldword  standing
        jsr     LoadValue
        ldy     cut
        lda     cut_leaves,y
        jsr     MultiplyValueByte
        jmp     ShiftValueDown
.endproc

; In:       X = industry, value = its total before it grows back
.proc SetTotal
        lda     regrowth,x
        ldy     #0
        jsr     AddToValue
        sta     assessed_total_low,x
        tya
        sta     assessed_total_high,x
        rts
.endproc
