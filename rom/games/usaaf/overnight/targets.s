; What the High Command lets the USAAF bomb (manual 11.5), and what it demands (11.6).

.include "overnight.inc"

DISCOVERY_BASE  = 6             ; R23
DISCOVERY_ODDS  = 3000

OVERLORD_FROM   = YEAR_1944 + 5 ; R78
V_WEAPONS_FROM  = YEAR_1944 + 4 ; R79
SUMMER_ENDS     = YEAR_1944 + 9 ; the first month of neither
OVERLORD_ALARM  = 15            ; the totals that move the High Command
SUB_PEN_ALARM   = 26
LAUNCH_SITE_ALARM = 15
DEMAND_ODDS     = 16
QUIET_DAYS      = 30
BOREDOM_ODDS    = 32            ; R80
SATISFYING_DIVISOR = 5          ; the whole industry down a fifth

.segment "NIGHT_ZP": zeropage

barred_left:    .res 1          ; industries still barred
wanted_flag:    .res 1          ; the bit of plant_flags being totalled

.segment "NIGHT"

; Lift the bar on industries whose date has come, and perhaps on one more (R23).
;   chance = (6 - handicap) / 3000
; In:       month, handicap
; Out:      industry_allowed, news_new_target
; Clobbers: A, X, Y
.proc AllowTargets
        lda     #0
        sta     barred_left
        ldx     #INDUSTRY_COUNT - 1
next:   lda     industry_allowed,x
        bmi     skip
        inc     barred_left
        lda     month
        cmp     industry_allowed_month,x
        bcc     skip
        dec     barred_left
        jsr     AllowIndustry
skip:   dex
        bpl     next

        lda     barred_left
        beq     done
        lday    DISCOVERY_ODDS
        jsr     RandomBelow
        cpy     #0
        bne     done
        clc
        adc     handicap
        bcs     done
        cmp     #DISCOVERY_BASE
        bcc     AllowAnyIndustry
done:   rts
.endproc

; In:       barred_left = how many industries are barred, at least 1
.proc AllowAnyIndustry
        lda     barred_left
        jsr     RandomBelowByte
        tay
        ldx     #INDUSTRY_COUNT
:       dex
        lda     industry_allowed,x
        bmi     :-
        dey
        bpl     :-
        fall_into AllowIndustry
.endproc

; In:       X = industry, which is kept
.proc AllowIndustry
        lda     #$80
        sta     industry_allowed,x
        stx     news_new_target
        inc     news_new_target
        rts
.endproc

; End, keep or begin a campaign's political target (R78-R80, R91).
; In:       month, plant_level, u_boat_damaged_today
; Out:      political_target
; Clobbers: A, X, Y
.proc ReviewPoliticalTarget
        bit     is_campaign
        bpl     :+
        jsr     ChoosePoliticalTarget
:       lda     #0
        sta     u_boat_damaged_today
        rts
.endproc

.proc ChoosePoliticalTarget
        lda     political_quiet_days
        beq     :+
        dec     political_quiet_days
:       jsr     OverlordApplies
        ldx     political_target
        bcs     overlord
        cpx     #TARGET_OVERLORD
        beq     none
        cpx     #NONE
        beq     ConsiderDemand
        jsr     IsDemandOver
        bcc     done
        lda     #QUIET_DAYS
        sta     political_quiet_days
none:   lda     #NONE
        sta     political_target
done:   rts

overlord:
        cpx     #INDUSTRY_COUNT
        bcs     :+
        lda     #QUIET_DAYS     ; it has displaced another
        sta     political_quiet_days
:       lda     #TARGET_OVERLORD
        sta     political_target
        rts
.endproc

; Perhaps begin a demand for U-boats or V-weapons (R79).
.proc ConsiderDemand
        lda     political_quiet_days
        bne     done
        jsr     IndustryOfTheHour
        bcc     done
        jsr     IsLateWar
        bcs     late
        jsr     TotalSites
        ldy     #SUB_PEN_ALARM
        cpx     #U_BOAT
        beq     :+
        ldy     #LAUNCH_SITE_ALARM
:       sty     scratch
        cmp     scratch
        bcs     alarmed
done:   rts

late:   lda     late_u_boat_order_given
        bne     done
        txa
        jsr     IndustryTotal
        sty     scratch
        ora     scratch
        beq     done

alarmed:
        lda     #DEMAND_ODDS
        jsr     RandomBelowByte
        cmp     #0
        bne     done
        stx     political_target
        jsr     TotalSites
        sta     political_start_sites
        txa
        jsr     IndustryTotal
        stay    political_start_total
        jsr     IsLateWar
        bcc     done
        lda     #$80
        sta     late_u_boat_order_given
        rts
.endproc

; Out:      C set if the demand for U-boats or V-weapons ends tonight (R80)
.proc IsDemandOver
        jsr     IndustryOfTheHour
        bcc     over
        jsr     IsLateWar
        bcc     measure
        lda     u_boat_damaged_today
        beq     lose_interest
over:   sec
        rts

measure:
        jsr     TotalSites
        sta     scratch
        lda     political_start_sites
        lsr     a
        cmp     scratch
        bcs     over

        txa                     ; is start * 4 / 5 at least the total now?
        jsr     IndustryTotal
        stay    scratch
        ldword  political_start_total
        jsr     LoadValue
        lda     #SATISFYING_DIVISOR - 1
        jsr     MultiplyValueByte
        lda     #SATISFYING_DIVISOR
        jsr     DivideValueByte
        cmp16   value, scratch
        bcs     over

lose_interest:
        lda     #BOREDOM_ODDS
        jsr     RandomBelowByte
        cmp     #BOREDOM_ODDS - 1
        rts
.endproc

; Out:      C set and X = the industry that may be demanded this month, if there is one
.proc IndustryOfTheHour
        ldx     #U_BOAT
        jsr     IsLateWar
        bcs     done
        cmp     #YEAR_1944 + 1
        bcc     found
        ldx     #V_WEAPON
        cmp     #V_WEAPONS_FROM
        bcc     done
        cmp     #SUMMER_ENDS
        bcc     found
        clc
done:   rts

found:  sec
        rts
.endproc

; Out:      C set in 1945; A = month
.proc IsLateWar
        lda     month
        cmp     #YEAR_1945 + 1
        rts
.endproc

; Out:      C set if the Overlord railyards must be bombed (R78)
.proc OverlordApplies
        lda     #SUMMER_ENDS - 1
        cmp     month
        bcc     done
        lda     month
        cmp     #OVERLORD_FROM
        bcc     done
        lda     #PLANT_OVERLORD
        jsr     TotalFlagged
        cmp     #OVERLORD_ALARM
done:   rts
.endproc

; In:       X = U_BOAT or V_WEAPON, which is kept
; Out:      A = the total of its pens or launch sites
.proc TotalSites
        lda     #PLANT_SUB_PEN
        cpx     #U_BOAT
        beq     TotalFlagged
        lda     #PLANT_LAUNCH_SITE
        fall_into TotalFlagged
.endproc

; In:       A = a bit of plant_flags
; Out:      A = the total level of the plants that have it, at most 255. Keeps X
.proc TotalFlagged
        total = scratch

        sta     wanted_flag
        lda     #0
        sta     total
        ldy     #PLANT_COUNT
next:   lda     plant_flags-1,y
        and     wanted_flag
        beq     skip
        lda     plant_level-1,y
        clc
        adc     total
        bcc     :+
        lda     #$FF
:       sta     total
skip:   dey
        bne     next
        lda     total
        rts
.endproc
