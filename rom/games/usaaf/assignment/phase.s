; USAAF target assignment (manual 4.3): the human's menu, or the computer's plan.

.include "game.inc"
.include "screens.inc"
.include "../computer/usaaf/planner.inc"

KEY_STAND_DOWN  = 'W'

.segment "ASSIGN_ZP": zeropage

idle_bombers:   .res 1          ; groups, as last counted
idle_fighters:  .res 1          ; likewise

.segment "ASSIGN"

; The phase: a human's menu, or the computer's plan.
; Clobbers: A, X, Y
.proc TargetAssignment
        jsr     CancelUnfinishedRaids
        bit     standing_down
        bpl     review
        jsr     KeepWaiting
        jmp     ReviewYesterday

review: jsr     ReviewYesterday
        bit     humans
        bmi     menu
        keep_drive_turning      ; for the deployment, which loads next
        jsr     RefitGroups
        jmp     PlanDay

menu:   lday    assignment_menu
        jsr     RunMenu
        bcs     menu
        cmp     #KEY_STAND_DOWN
        bne     :+
        jsr     WaitForWeather
        bcs     menu
        rts

:       jsr     CountFreeLetters
        cmp     #RAID_COUNT
        bne     done
        prompt  NO_RAID
        print   ROW QUESTION_ROW, "NO RAID IS ORDERED. LET THE DAY PASS?", ROW KEYS_ROW, "(Y)ES  (N)O"
        jsr     AskYesOrNo
        bcc     menu
        jmp     ClearLowerRows
done:   rts
.endproc

assignment_menu:
        MENU    PrintHeading
        ITEM    '1', "ASSIGN RAID", AssignRaid
        ITEM    '2', "EXAMINE RAID", ExamineRaids
        ITEM    '3', "WEATHER REPORT", ShowWeather
        ITEM    '4', "MAP DISPLAY", ShowTargetMap
        MENU_GAP
        ITEM    'R', "STAFF: RAID A CITY, WITH ESCORTS", StaffRaid
        ITEM    'E', "STAFF: PLAN A RAID'S ESCORTS", StaffEscorts
        ITEM    'Y', "STAFF: REPEAT YESTERDAY'S RAIDS", StaffRepeat
        ITEM    'D', "STAFF: DRAFT THE WHOLE DAY", StaffDraft
        EXIT_ITEM KEY_STAND_DOWN, "STAFF: WAIT FOR BETTER WEATHER"
        MENU_GAP
        EXIT_ITEM 'C', "CONTINUE: THE ORDERS ARE GIVEN"
        END_MENU

.proc PrintHeading
        prompt  ASSIGNMENT
        title   "USAAF TARGET ASSIGNMENT"
        print   "  RAIDS ASSIGNED: "
        jsr     CountFreeLetters
        eor     #$FF
        sec
        adc     #RAID_COUNT
        jsr     PrintByte
        lda     #0
        sta     idle_bombers
        sta     idle_fighters
        ldy     #BASE_COUNT - 1
:       jsr     AddIdleGroups
        dey
        bpl     :-
        print   NEWLINE, "  IDLE GROUPS: ", AS_BYTE idle_bombers, " BOMBER, "
        print   AS_BYTE idle_fighters, " FIGHTER"
        bit     political_target
        bmi     done
        print   NEWLINE, "  POLITICAL TARGET: ", INVERSE, {AS PrintTarget, political_target}
done:   rts
.endproc

; Count the groups that could still fly from a base.
; In:       A = base
; Out:      idle_bombers, idle_fighters
; Clobbers: A, Y
.proc CountIdleGroups
        tay
        lda     #0
        sta     idle_bombers
        sta     idle_fighters
        fall_into AddIdleGroups
.endproc

; In:       Y = base. Keeps X and Y.
.proc AddIdleGroups
        txa
        pha
        ldx     #GROUP_COUNT - 1
next:   tya
        jsr     IsIdleAt
        bcc     skip
        jsr     IsBomberGroup
        bcs     bombers
        inc     idle_fighters
        bcc     skip            ; always
bombers:
        inc     idle_bombers
skip:   dex
        bpl     next
        pla
        tax
        rts
.endproc
