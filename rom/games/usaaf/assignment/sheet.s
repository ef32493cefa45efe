; Examine Raid (manual 7.2): one raid's orders on a page, and the chance to cancel it.

.include "game.inc"
.include "screens.inc"

VALUE_COLUMN    = 10
ALTITUDE_ROW    = 8
FORCE_ROW       = 11
NAMES_A_ROW     = 6
MOST_NAMES      = 3 * NAMES_A_ROW
ESCORTS_ROW     = 17
MOST_ESCORTS    = 8

.segment "ASSIGN_BSS"

figure:         .res 1          ; a number on its way to the screen
aircraft:       .res 2          ; of one arm
room_left:      .res 1          ; for groups' names
wanted_arm:     .res 1          ; bit 7 for bombers

.segment "ASSIGN"

; Pick raids from the board to examine, until ESC (manual 7.2).
; Clobbers: A, X, Y
.proc ExamineRaids
open:   lday    heading
        jsr     OpenBoard
again:  prompt  EXAMINE_WHICH
        print   ROW KEYS_ROW, "A-Z  ESC BACK", ROW QUESTION_ROW, "WHICH RAID TO EXAMINE OR CANCEL? "
        jsr     PickRaid
        bcs     done
        tax
        bmi     done
        lda     raid_kind,x
        bpl     :+
        complain "NO RAID HAS THAT LETTER"
        jmp     again

:       stx     raid
        jsr     ExamineRaid
        jmp     open

done:   rts

heading:
        title   "EXAMINE RAID"
        rts
.endproc

; Show `raid` until it is kept or cancelled.
; Clobbers: A, X, Y
.proc ExamineRaid
draw:   jsr     PrintSheet
        prompt  RAID_SHEET
        print   ROW KEYS_ROW, "SPACE KEEP  (G)ROUPS  (X) CANCEL RAID"
next:   jsr     GetKey
        bcs     done
        dispatch
        ON_KEY  KEY_SPACE, done
        ON_KEY  KEY_RETURN, done
        ON_KEY  'G', groups
        ON_KEY  'X', cancel
        END_KEYS
        jmp     next

groups: lday    group_list
        jsr     ShowList
        jmp     draw

cancel: prompt  CANCEL_RAID
        print   ROW KEYS_ROW, "(Y)ES  (N)O", ROW QUESTION_ROW, "CANCEL RAID ", AS_LETTER raid
        print   " AND ANY DEEP ESCORTS?"
        jsr     AskYesOrNo
        jcc     draw
        jsr     CancelRaid
done:   rts
.endproc

group_list:
        LIST    PrintGroupHeading, 0, GROUP_COUNT, IsInRaid, PrintUnitRow

.proc PrintGroupHeading
        prompt  RAID_GROUPS
        title   "GROUPS OF RAID ", AS_LETTER raid
        jmp     PrintUnitHeading
.endproc

.proc IsInRaid
        lda     group_raid,x
        cmp     raid
        beq     :+
        clc
:       rts
.endproc

; Print all that has been ordered for `raid`, which has its groups.
; Clobbers: A, X, Y
.proc PrintSheet
        ldx     raid
        jsr     RecallToday
        title   "RAID ", CALL PrintLetter, ": ", {AS PrintTarget, raid_kind, x}
        print   "BASE", COLUMN VALUE_COLUMN, {AS PrintBase, raid_base, x}
        lda     raid_base,x
        cmp     raid_landing_base,x
        beq     :+
        print   ", SHUTTLING TO ", {AS PrintBase, raid_landing_base, x}
:       lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        beq     escort
        jsr     PrintRoute
        jmp     flight

escort: jsr     PrintCharge
flight: ldx     raid
        jsr     MeasureRaid
        print   ROW ALTITUDE_ROW - 1, "SPEED", COLUMN VALUE_COLUMN, AS_BYTE formation_speed
        print   " MILES A PULSE, CLIMB ", AS_BYTE formation_climb
        lda     raid_departure,x
        bmi     :+
        jsr     PrintSheetAltitude
        print   NEWLINE, "DEPARTS", COLUMN VALUE_COLUMN, {AS PrintTime, raid_departure, x}
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        beq     :+
        jsr     PrintArrival
        jsr     WarnOfRange
        bcc     :+
        jsr     WarnOfCloud
:       print   ROW FORCE_ROW, "BOMBERS"
        lda     #$80
        jsr     PrintArm
        print   NEWLINE, "FIGHTERS"
        lda     #0
        jsr     PrintArm
        jsr     PrintGroupNames
        jmp     PrintEscorts
.endproc

; Say so if fighters that are to bomb would turn back first (manual 10.4(3)).
; In:       X = raid, which has been measured
; Out:      C clear if it did
.proc WarnOfRange
        lda     formation_bomber_groups
        bne     done
        lda     raid_kind,x
        cmp     #TARGET_FEINT
        beq     done
        jsr     RaidRange
        sta     figure
        ldx     #GROUP_COUNT - 1
next:   jsr     IsInRaid
        bcc     :+
        ldy     unit_type,x
        jsr     TypeReach
        cmp     figure
        bcs     :+
        print   NEWLINE, COLUMN VALUE_COLUMN, "BEYOND THE ", {AS_TYPE unit_type, x}, "'S REACH"
        clc
        rts
:       dex
        bpl     next
done:   sec
        rts
.endproc

; Say so if the forecast for the raid's base is bad enough for it to abort (R47).
.proc WarnOfCloud
        ldx     raid
        ldy     raid_base,x
        ldx     base_x,y
        lda     base_y,y
        tay
        jsr     ZoneAt
        tax
        lda     #SAFE_CLOUD
        cmp     forecast,x
        bcs     done
        print   NEWLINE, COLUMN VALUE_COLUMN, "MAY ABORT: CLOUD ", {AS_BYTE forecast, 0, x}, "% AT BASE"
done:   rts
.endproc

; Print the altitude's row of that page.
; Out:      X = raid
; Clobbers: A
.proc PrintSheetAltitude
        ldx     raid
        print   ROW ALTITUDE_ROW, "ALTITUDE", COLUMN VALUE_COLUMN, {AS_BYTE raid_altitude, 0, x}
        print   "000 FEET"
        rts
.endproc

; In:       X = raid
.proc PrintRoute
        print   NEWLINE, "TARGET", COLUMN VALUE_COLUMN, CALL PrintShownTarget
        lda     raid_kind,x
        cmp     #TARGET_FLAK
        bcs     :+
        ldy     raid_target,x
        lda     plant_level,y
        sta     figure
        print   ", LEVEL ", AS_BYTE figure
:       print   NEWLINE, "SECONDARY", COLUMN VALUE_COLUMN
        lda     raid_secondary,x
        cmp     #NONE
        bne     :+
        print   "NONE"
        jmp     offset

:       jsr     PrintPlantCity
offset: print   NEWLINE, "OFFSET", COLUMN VALUE_COLUMN
        lda     raid_offset_x,x
        cmp     raid_target_x,x
        bne     :+
        lda     raid_offset_y,x
        cmp     raid_target_y,x
        bne     :+
        print   "NONE"
        jmp     PrintRange

:       print   {AS_BYTE raid_offset_x, 0, x}, ",", {AS_BYTE raid_offset_y, 0, x}
        fall_into PrintRange
.endproc

; In:       X = raid
.proc PrintRange
        jsr     RaidRange
        sta     figure
        ldy     raid_target_y,x
        lda     raid_target_x,x
        tax
        jsr     ZoneAt
        tax
        print   NEWLINE, "RANGE", COLUMN VALUE_COLUMN, AS_BYTE figure, " SQUARES, CLOUD "
        print   {AS_BYTE forecast, 0, x}, "%"
        rts
.endproc

; In:       X = a deep escort
.proc PrintCharge
        lda     raid_target,x
        tax
        jsr     RecallToday
        print   NEWLINE, "ESCORTS", COLUMN VALUE_COLUMN, "RAID ", CALL PrintLetter, ", TO "
        print   CALL PrintShownTarget, NEWLINE, COLUMN VALUE_COLUMN, "AT "
        print   {AS_BYTE raid_altitude, 0, x}, "000 FEET, WHICH DEPARTS"
        print   NEWLINE, COLUMN VALUE_COLUMN, {AS PrintTime, raid_departure, x}
        jsr     PrintArrival
        jmp     PrintRange
.endproc

; After manual 10.4(1) and (2).
;   arrival = departure + altitude / climb + 33 * range / speed
; In:       X = raid, which is kept
.proc PrintArrival
        jsr     RaidRange
        ldy     #MILES_A_SQUARE
        jsr     LoadValueProduct
        jsr     MeasureRaid
        lda     formation_climb
        jsr     MultiplyValueByte
        lda     formation_speed
        jsr     DivideValueByte
        lda     raid_altitude,x
        ldy     #0
        jsr     AddToValue
        lda     formation_climb
        jsr     DivideValueByte
        clc
        adc     raid_departure,x
        sta     figure
        print   ", OVER TARGET ABOUT ", {AS PrintTime, figure}
        rts
.endproc

; Print how many groups and aircraft of one arm the raid has.
; In:       A = $80 for bombers, 0 for fighters
.proc PrintArm
        sta     wanted_arm
        lda     #0
        sta     figure
        sta     aircraft
        sta     aircraft+1
        ldx     #GROUP_COUNT - 1
next:   jsr     IsInRaid
        bcc     skip
        jsr     IsBomberGroup
        ror
        eor     wanted_arm
        bmi     skip
        inc     figure
        lda     unit_serviceable,x
        adda16  aircraft
skip:   dex
        bpl     next

        ldx     figure
        bne     :+
        print   COLUMN VALUE_COLUMN, "NONE"
        rts

:       print   COLUMN VALUE_COLUMN, AS_WORD aircraft, " IN ", AS_BYTE figure, " GROUP"
        dex
        beq     :+
        print   "S"
:       rts
.endproc

.proc PrintGroupNames
        print   NEWLINE, "GROUPS"
        lda     #MOST_NAMES
        sta     room_left
        ldy     #0
        ldx     #0
next:   jsr     IsInRaid
        bcc     skip
        dec     room_left
        bpl     :+
        print   "..."
        rts

:       dey
        bpl     :+
        ldy     #NAMES_A_ROW - 1
        print   NEWLINE
:       print   " ", CALL PrintUnit
skip:   inx
        cpx     #GROUP_COUNT
        bcc     next
        rts
.endproc

; Print the letter and time of each deep escort.
.proc PrintEscorts
        ldy     #0
        ldx     #0
next:   lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        bne     skip
        lda     raid_target,x
        cmp     raid
        bne     skip
        cpy     #0
        bne     :+
        print   ROW ESCORTS_ROW, "ESCORTS", COLUMN VALUE_COLUMN
:       cpy     #MOST_ESCORTS / 2
        bne     :+
        print   NEWLINE, COLUMN VALUE_COLUMN
:       cpy     #MOST_ESCORTS
        bcc     :+
        print   NEWLINE, COLUMN VALUE_COLUMN, "AND MORE"
        rts

:       iny
        print   CALL PrintLetter, ":", {AS PrintTime, raid_departure, x}, " "
skip:   inx
        cpx     #RAID_COUNT
        bcc     next
        rts
.endproc
