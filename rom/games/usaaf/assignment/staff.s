; The staff, which does a human's routine work with the computer player's judgement.
; What it orders can be examined and cancelled like any other raid.

.include "game.inc"
.include "screens.inc"
.include "../computer/usaaf/planner.inc"

.segment "ASSIGN_ZP": zeropage

original:       .res 1          ; yesterday's raid
copy:           .res 1          ; what it has become today
follower:       .res 1          ; yesterday's raid whose orders are being given again
turn:           .res 1          ; the next of yesterday's raids to repeat
letters_before: .res 1          ; free, before the staff set to work
left_out:       .res 1          ; raids that could not be repeated

.segment "ASSIGN"

; Ask only for a base, a type and a city.
; In:       nothing
; Out:      a raid and its escorts, unless the player backs out
; Clobbers: A, X, Y
.proc StaffRaid
        jsr     OpenFreeRaid
        bcs     Regret
        jsr     AskForCityRaid
        bcs     done
        jsr     PrintWorking
        jsr     PlanRaidOnTarget
        bcs     Regret
        jsr     PlanFirstEscorts
        php
        pha
        tya
        pha
        jsr     PrintSheet
        pla
        tay
        pla
        plp
        bcc     :+
        jsr     Regret
:       jmp     ExamineRaid

done:   rts
.endproc

; Say why the staff could not obey, and wait.
; In:       AY = the reason
; Out:      nothing
; Clobbers: A, X, Y
.proc Regret
        jsr     ShowRefusal
        prompt  STAFF_REFUSAL
        print   ROW QUESTION_ROW, ROW KEYS_ROW, "SPACE GO ON"
        jmp     WaitForSpace
.endproc

.proc PrintWorking
        jsr     ClearLowerRows
        print   ROW QUESTION_ROW, "THE STAFF IS AT WORK"
        rts
.endproc

; Ask which raid, and add deep escorts to it.
; In:       nothing
; Out:      raids
; Clobbers: A, X, Y
.proc StaffEscorts
        prompt  STAFF_ESCORTS
        lday    heading
        jsr     OpenBoard
again:  print   ROW KEYS_ROW, "A-Z  ESC BACK", ROW QUESTION_ROW, "WHICH RAID IS TO BE ESCORTED? "
        jsr     PickRaid
        bcs     done
        tax
        bmi     done
        lda     raid_kind,x
        bpl     :+
        complain "NO RAID HAS THAT LETTER"
        jmp     again

:       stx     raid
        jsr     PlanEscorts
        jcc     ExamineRaid
        jsr     ShowRefusal
        jmp     again

done:   rts

heading:
        title   "STAFF: PLAN ESCORTS"
        rts
.endproc

; Plan the day with the groups and letters still free.
; In:       nothing
; Out:      raids
; Clobbers: A, X, Y
.proc StaffDraft
        jsr     PrintWorking
        jsr     CountFreeLetters
        sta     letters_before
        jsr     PlanDay
        lday    nothing_worth_flying
        fall_into ShowOutcome
.endproc

; Show the board if it has grown.
; In:       AY = what to say if not
.proc ShowOutcome
        stay    entry
        jsr     CountFreeLetters
        cmp     letters_before
        jne     ExamineRaids
        ldword  entry
        jmp     Regret
.endproc

nothing_worth_flying:
        STRING  "THE STAFF FINDS NO RAID WORTH FLYING"
some_left_out:
        STRING  AS_BYTE left_out, " LEFT OUT. Y AND ITS LETTER SAYS WHY"
nothing_to_repeat:
        STRING  "NONE OF THEM CAN BE FLOWN AGAIN"

; Ask which of yesterday's raids, and order it again.
; In:       nothing
; Out:      raids
; Clobbers: A, X, Y
.proc StaffRepeat
        prompt  STAFF_REPEAT
        lday    heading
        jsr     OpenYesterdaysBoard
again:  print   ROW KEYS_ROW, "A-Z  RETURN ALL  ESC BACK", ROW QUESTION_ROW, "WHICH RAID IS TO FLY AGAIN? "
        jsr     PickRaid
        bcs     done
        tax
        bmi     RepeatAll
        jsr     RepeatRaid
        jcc     ExamineRaid
        jsr     ShowRefusal
        jmp     again

done:   rts

heading:
        title   "STAFF: YESTERDAY'S RAIDS"
        rts
.endproc

.proc RepeatAll
        jsr     CountFreeLetters
        sta     letters_before
        ldx     #0
        stx     left_out
next:   stx     turn
        lda     last_raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        bcs     skip            ; or NONE
        jsr     RepeatRaid
        bcc     skip
        inc     left_out
skip:   ldx     turn
        inx
        cpx     #RAID_COUNT
        bcc     next

        lda     left_out
        beq     done
        jsr     CountFreeLetters
        cmp     letters_before
        beq     done
        lday    some_left_out
        jsr     Regret
done:   lday    nothing_to_repeat
        jmp     ShowOutcome
.endproc

; Order one of yesterday's raids again, and its deep escorts.
; In:       X = the raid
; Out:      `raid` = the new one; or it refuses
.proc RepeatRaid
        lda     last_raid_kind,x
        bpl     :+
        refuse  "NO RAID HAD THAT LETTER"

:       cmp     #TARGET_DEEP_ESCORT
        bne     :+
        refuse  "AN ESCORT IS REPEATED WITH ITS RAID"

:       stx     original
        jsr     RepeatOrders
        bcs     done
        lda     raid
        sta     copy
        ldx     #0
next:   lda     last_raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        bne     skip
        lda     last_raid_target,x
        cmp     original
        bne     skip
        jsr     RepeatOrders
        ldx     follower
skip:   inx
        cpx     #RAID_COUNT
        bcc     next
        lda     copy
        sta     raid
        clc
done:   rts
.endproc

; Stop at a refusal.
.macro order routine
        jsr     routine
        bcs     refused
.endmacro

; Give the orders of yesterday's raid X, to those of its groups that can fly. It keeps
; its letter if that is free, unless a human Luftwaffe would remember it.
.proc RepeatOrders
        stx     follower
        jsr     RecallYesterday
        bit     humans
        bvs     any
        txa
        jsr     OpenRaid
        bcc     :+
any:    jsr     OpenFreeRaid
        bcc     :+
        rts

:       lda     shown+Orders::base
        order   SetOrigin
        lda     shown+Orders::kind
        order   SetTargetKind
        order   RepeatRoute
        ldx     #GROUP_COUNT - 1
next:   lda     last_group_raid,x
        cmp     follower
        bne     skip
        lda     shown+Orders::base
        jsr     IsIdleAt
        bcc     skip
        order   AddGroup
skip:   dex
        bpl     next
        ldx     raid
        jsr     MeasureRaid
        lda     formation_bomber_groups
        ora     formation_fighter_groups
        beq     grounded
        lda     shown+Orders::altitude
        ldy     shown+Orders::departure
        jmp     FlyAt

refused:
        jmp     CancelRaid

grounded:
        jsr     CancelRaid
        refuse  "NONE OF ITS GROUPS IS FREE AND FIT"
.endproc

.proc RepeatRoute
        lda     shown+Orders::kind
        cmp     #TARGET_DEEP_ESCORT
        bne     :+
        lda     copy
        jmp     SetEscortedRaid

:       cmp     #TARGET_FLAK
        bcc     city
        ldx     shown+Orders::target_x
        ldy     shown+Orders::target_y
        order   SetTargetSquare
        bcc     offset          ; always

city:   lda     shown+Orders::target
        order   SetTargetPlant
        lda     shown+Orders::secondary
        jsr     SetSecondary    ; it can do without one that has fallen
offset: ldx     shown+Orders::offset_x
        ldy     shown+Orders::offset_y
        order   SetOffset
        lda     shown+Orders::landing_base
        jmp     SetLandingBase

refused:
        rts
.endproc
