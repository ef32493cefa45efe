; The computer USAAF's day: what it learns from yesterday, how many bombers it can
; afford, and the order in which it plans.

.include "game.inc"
.include "planner.inc"

PHASE_III       = 2

.segment "ASSIGN_ZP": zeropage

base:           .res 1
days_left:      .res 1
least_merit:    .res 1          ; of a raid worth flying today
zero_hour:      .res 1          ; all raids leave together, to swamp the defence
groups_flown:   .res 1
losses:         .res 2
altitude:       .res 1
departure:      .res 1

.segment "ASSIGN_BSS"

type_reach:     .res TYPE_LIMIT ; fighters only

.segment "ASSIGN"

short_game_days:                ; by scenario (R82)
        .byte   31, 29, 31

; Fighter-bombers choose first, since few targets are in their range. The escorts come
; last, and share out what is left.
.proc PlanDay
        jsr     Survey
        jsr     WeighIndustries
        lda     #ENGLAND
        sta     base
strikes:
        jsr     CanFly
        bcc     :+
        lda     #LEAST_MERIT
        sta     least_merit
        jsr     MusterFighters
        lda     ready_groups
        jsr     LoadValueByte
        lda     #FIGHTER_BOMBER_SHARE
        jsr     DivideValueByte
        sta     ready_groups
        ldx     base
        lda     fighter_raid_limit,x
        jsr     PlanStrikes
        jsr     PaceLosses
        bcc     :+
        jsr     MusterFighters  ; for the reach of those left
        jsr     MusterBombers
        ldx     base
        lda     bomber_raid_limit,x
        jsr     PlanStrikes
:       inc     base
        lda     base
        cmp     #BASE_COUNT
        bcc     strikes

        lda     #ENGLAND
        sta     base
sweeps: jsr     CanFly
        bcc     :+
        jsr     PlanSweeps
:       inc     base
        lda     base
        cmp     #BASE_COUNT
        bcc     sweeps
        jmp     EscortAllRaids
.endproc

; Out:      C set if `base` is in use and its weather fit to form up in
.proc CanFly
        lda     base
        jsr     BaseInUse
        bcc     done
        tay
        ldx     base_x,y
        lda     base_y,y
        tay
        jsr     ForecastAt
        sta     scratch
        lda     #WORST_AT_BASE
        cmp     scratch
done:   rts
.endproc

; In:       X, Y = a square
; Out:      A = the cloud forecast there
; Clobbers: Y
.proc ForecastAt
        jsr     ZoneAt
        tay
        lda     forecast,y
        rts
.endproc

; Work out what every plan needs.
.proc Survey
        jsr     CountDaysLeft
        lda     #HOUR_SPREAD
        jsr     WhimBelow
        clc
        adc     #EARLIEST_HOUR
        sta     zero_hour
        ldy     #FIRST_BOMBER_TYPE - 1
:       jsr     TypeReach
        sta     type_reach,y
        dey
        cpy     #FIRST_USAAF_TYPE
        bcs     :-
        jmp     SurveyCities
.endproc

.proc CountDaysLeft
        lda     #CAMPAIGN_HORIZON
        bit     is_campaign
        bmi     :+
        ldx     scenario
        lda     short_game_days,x
        sec
        sbc     day_of_month
        adc     #0              ; and today
:       sta     days_left
        rts
.endproc

; A short game's loss ratio counts as at least 1 until 1,000 bombers are lost (manual
; 14.2). Unless the ratio seems better than that anyway, spread the losses over the month.
; Out:      C set if bombers may fly today; `least_merit` is raised if they are scarce
.proc PaceLosses
        bit     is_campaign
        bmi     fly
        lda     bombers_lost
        cmp     #<LOSS_CLIFF
        lda     bombers_lost+1
        sbc     #>LOSS_CLIFF
        bcs     done            ; there is nothing left to save
        jsr     IsRatioSafe
        bcs     done

        lday    LOSS_BUDGET
        jsr     LoadValue
        lda     day_of_month
        clc
        adc     #LOSS_CREDIT_DAYS
        jsr     MultiplyValueByte
        ldx     scenario
        lda     short_game_days,x
        clc
        adc     #LOSS_CREDIT_DAYS
        jsr     DivideValueByte
        sec
        sbc     bombers_lost
        tax
        tya
        sbc     bombers_lost+1
        bcc     done
        bne     done
        cpx     #LOSS_MARGIN
        bcs     done
        lda     #THRIFTY_MERIT
        sta     least_merit
fly:    sec
done:   rts
.endproc

; Claims run to about twice the kills (R42), so they stand for the ratio's top line.
; Out:      C set if 7/8 * claims >= 2 * bombers lost + fighters lost, or twice that
;           in Phase III
.proc IsRatioSafe
        ldword  bombers_lost
        jsr     LoadValue
        jsr     double
        ldword  usaaf_fighters_lost
        jsr     AddToValue
        ldx     scenario
        cpx     #PHASE_III
        bne     :+
        jsr     double
:       lda     #8
        jsr     MultiplyValueByte
        lda     #7
        jsr     DivideValueByte
        cmp16   kills_claimed, value
        rts

double:
        ldword  value
        jmp     AddToValue
.endproc

; Read yesterday's operations as a player would (manual 6.1).
.proc ReviewYesterday
        jsr     CountDaysLeft
        ldx     days_played
        inx
        cpx     next_review
        bne     :+
        rts

:       stx     next_review
        lda     days_played
        ora     days_played+1
        jeq     BeginWar

        ldx     #SITE_COUNT - 1
forget: lda     site_notes,x
        and     #<~SEEN_ACTIVE
        beq     :+
        dec     site_notes,x
:       dex
        bpl     forget
        .assert SITE_COUNT <= 128, error, "the loop counts down to a sign"

        lda     #0
        sta     groups_flown
        sta     losses
        sta     losses+1
        ldx     #RAID_COUNT - 1
next:   lda     last_raid_kind,x
        bmi     :+
        jsr     ReviewRaid
:       dex
        bpl     next
        fall_into UpdateCaution
.endproc

; caution = (3 * caution + 16 * bombers lost / groups flown) / 4. A quiet day eases it.
.proc UpdateCaution
        lda     groups_flown
        bne     flown
        lda     caution
        cmp     #FIRST_CAUTION
        bcc     :+
        dec     caution
:       rts

flown:  ldword  losses
        jsr     LoadValue
        lda     #16
        jsr     MultiplyValueByte
        lda     groups_flown
        jsr     DivideValueByte
        lda     caution
        ldy     #3
        jsr     Multiply
        jsr     AddToValue
        lda     #4
        jsr     DivideValueByte
        jsr     ValueAsByte
        sta     caution
        rts
.endproc

; Each game has its own likings, so that no two go the same way.
.proc BeginWar
        lda     #FIRST_CAUTION
        sta     caution
        lda     #NONE
        sta     focus
        ldx     #INDUSTRY_COUNT - 1
:       lda     #TASTE_SPREAD + 1
        jsr     WhimBelow
        sta     taste,x
        dex
        bpl     :-
        rts
.endproc

; In:       X = one of yesterday's raids, which is kept
.proc ReviewRaid
        ; A briefing shows only the sum of these two (R42).
        lda     report_interceptors_low,x
        ldy     report_interceptors_high,x
        jsr     claim
        lda     false_interceptors_low,x
        ldy     false_interceptors_high,x
        jsr     claim

        lda     report_bomber_groups,x
        clc
        adc     groups_flown
        sta     groups_flown
        lda     report_bombers_low,x
        adc     losses
        sta     losses
        lda     report_bombers_high,x
        adc     losses+1
        sta     losses+1

        ; Only an active airfield takes damage, which is how the USAAF finds them.
        lda     last_raid_kind,x
        cmp     #TARGET_AIRFIELD
        bne     done
        ldy     report_damage,x
        lda     #SEEN_ACTIVE | STRAFED_SITE_DAYS
        cpy     #0
        bne     note
        lda     report_outcome,x
        cmp     #OUTCOME_VISUAL
        bne     done
        lda     #EMPTY_SITE_DAYS
note:   ldy     last_raid_target,x
        sta     site_notes,y
done:   rts

claim:  clc
        adc     kills_claimed
        sta     kills_claimed
        tya
        adc     kills_claimed+1
        sta     kills_claimed+1
        rts
.endproc

; Open a raid from `base`. Against a human the letter is left to chance, as its place
; in the alphabet would tell bombers from escorts.
; In:       A = kind
; Out:      C set if refused, and then there is no raid
.proc OpenPlannedRaid
        pha
        lda     humans
        cmp     #LUFTWAFFE_HUMAN
        bne     in_order
        lda     #RAID_COUNT
        jsr     WhimBelow
        jsr     OpenRaid
        bcc     opened
in_order:
        jsr     OpenFreeRaid
        bcc     opened
        tax
        pla
        txa
        rts

opened: lda     base
        jsr     SetOrigin
        pla
        jmp     SetTargetKind
.endproc

; Give the last orders of `raid`, or cancel it if they are refused.
; In:       A = the altitude wished for, Y = departure
; Out:      C set if it was cancelled, AY = why
.proc FlyAt
        sta     altitude
        sty     departure
        jsr     CloseFighters
        bcs     refused
        jsr     AltitudeLimit
        cmp     altitude
        bcc     :+
        lda     altitude
:       jsr     SetAltitude
        lda     departure
        jsr     SetDeparture
        bcs     refused
        rts

refused:
        jmp     CancelRaid
.endproc
