; Choosing a raid's groups (manual 7.1(8), (9)): first a type, then groups of that type.

.include "game.inc"
.include "screens.inc"

MARK_COLUMN     = 34

.segment "ASSIGN_ZP": zeropage

choosing_bombers: .res 1        ; bit 7
type:           .res 1          ; the one being listed or added
idle_count:     .res 1          ; its groups that could be added
added_count:    .res 1          ; and those that have been
figure:         .res 1          ; a number on its way to the screen

.segment "ASSIGN"

bomber_types:
        LIST    PrintTypeHeading, FIRST_BOMBER_TYPE, TYPE_LIMIT, HasGroups, PrintTypeRow, PrintForce
fighter_types:
        LIST    PrintTypeHeading, FIRST_USAAF_TYPE, FIRST_BOMBER_TYPE, HasGroups, PrintTypeRow, PrintForce
group_list:
        LIST    PrintGroupHeading, 0, GROUP_COUNT, IsOfType, PrintGroupRow, PrintForce

; Manual 7.1(8).
; In:       `raid`
; Out:      C set for ESC, which frees all its groups
; Clobbers: A, X, Y
.proc AskBombers
        lda     #$80
        jsr     AskTypes
        bcc     :+
        jsr     ReleaseGroups
        sec
:       rts
.endproc

; Manual 7.1(9).
; In:       `raid`
; Out:      C set for ESC, which frees its fighters
; Clobbers: A, X, Y
.proc AskFighters
        lda     #0
        jsr     AskTypes
        bcc     :+
        jsr     ReleaseFighters
        sec
:       rts
.endproc

; In:       A = $80 for bombers, 0 for fighters
.proc AskTypes
        sta     choosing_bombers
open:   lday    bomber_types
        bit     choosing_bombers
        bmi     :+
        lday    fighter_types
:       jsr     OpenList
        print   ROW KEYS_ROW, "NUMBER,RETURN  RETURN DONE  ESC BACK"
again:  print   ROW QUESTION_ROW, "ID OF A TYPE TO ADD? "
        jsr     PickOrLetter
        bcc     number
        cmp     #KEY_ESCAPE
        bne     again
done:   rts

number: ldx     entry_digits
        beq     close
        jsr     IsListed
        bcs     :+
        complain "THAT TYPE IS NOT ON THE LIST"
        jmp     again

:       sta     type
        jsr     AskGroups
        jmp     open

close:  bit     choosing_bombers
        bmi     :+
        jsr     CloseFighters
        jmp     :++
:       jsr     CloseBombers
:       bcc     done
        jsr     ShowRefusal
        jmp     again
.endproc

; An id puts a group in the raid, or takes it out again.
.proc AskGroups
        lday    group_list
        jsr     OpenList
again:  print   ROW KEYS_ROW, "NUMBER,RETURN  (A)LL  RETURN DONE"
        lda     #LIST_PAGE_ROWS
        cmp     list_length
        bcs     :+
        print   ROW KEYS_ROW, "(A)LL  SPACE MORE  RETURN DONE"
:       print   ROW QUESTION_ROW, "ID OF A GROUP TO ADD OR DROP? "
        jsr     PickOrLetter
        bcc     number
        cmp     #KEY_ESCAPE
        beq     done
        cmp     #'A'
        bne     again
        jsr     AddAll
        jmp     obeyed

number: ldx     entry_digits
        beq     done
        sbc     #0              ; C is clear: an id counts from 1
        jsr     IsListed
        bcs     :+
        complain "THAT GROUP IS NOT ON THE LIST"
        jmp     again

:       tax
        lda     group_raid,x
        cmp     raid
        beq     drop
        jsr     AddGroup
obeyed: bcc     redraw
        jsr     ShowRefusal
        jmp     again

drop:   jsr     DropGroup
redraw: jsr     RedrawList
        jmp     again

done:   rts
.endproc

; Add every idle group of the type. What refuses one would refuse them all.
.proc AddAll
        ldx     #GROUP_COUNT - 1
next:   lda     unit_type,x
        cmp     type
        bne     skip
        ldy     raid
        lda     raid_base,y
        jsr     IsIdleAt
        bcc     skip
        jsr     AddGroup
        bcs     done
skip:   dex
        bpl     next
        clc
done:   rts
.endproc

; In:       X = group
; Out:      C set if it is of `type` and at the raid's base
.proc IsOfType
        ldy     raid
        lda     unit_base,x
        cmp     raid_base,y
        bne     no
        lda     unit_type,x
        cmp     type
        beq     done
no:     clc
done:   rts
.endproc

; In:       X = type, which becomes `type`
; Out:      C set if the base has groups of it; idle_count, added_count
.proc HasGroups
        stx     type
        lda     #0
        sta     figure
        sta     idle_count
        sta     added_count
        ldx     #GROUP_COUNT - 1
next:   lda     unit_type,x
        cmp     type
        bne     skip
        jsr     IsOfType
        bcc     skip
        inc     figure
        lda     group_raid,x
        cmp     raid
        bne     :+
        inc     added_count
:       lda     unit_base,x
        jsr     IsIdleAt
        bcc     skip
        inc     idle_count
skip:   dex
        bpl     next
        ldx     type
        lda     figure
        cmp     #1
        rts
.endproc

.proc PrintTypeHeading
        prompt  AIRCRAFT_TYPE
        bit     choosing_bombers
        bpl     fighters
        title   "RAID ", AS_LETTER raid, ": BOMBER TYPE"
        print   COLUMN 35, " LOAD"
        jmp     rest

fighters:
        title   "RAID ", AS_LETTER raid, ": FIGHTER TYPE"
        print   COLUMN 35, "REACH"
rest:   print   COLUMN 0, " ID TYPE  IDLE ADDED SPEED CEILING"
        rts
.endproc

.proc PrintTypeRow
        jsr     HasGroups
        lda     type_load,x
        bit     choosing_bombers
        bmi     :+
        ldy     type
        jsr     TypeReach
:       sta     figure
        print   {AS_BYTE type, 3}, " ", CALL PrintType, COLUMN 10, {AS_BYTE idle_count, 4}
        print   {AS_BYTE added_count, 6}, {AS_BYTE type_speed, 6, x}, " "
        print   {AS_BYTE type_ceiling, 7, x}, {AS_BYTE figure, 6}
        rts
.endproc

.proc PrintGroupHeading
        prompt  GROUPS
        title   "RAID ", AS_LETTER raid, ": ", AS_TYPE type, " GROUPS"
        jsr     PrintUnitHeading
        print   COLUMN MARK_COLUMN, "RAID"
        rts
.endproc

.proc PrintGroupRow
        lda     group_raid,x
        cmp     raid
        bne     :+
        print   INVERSE, COLUMN MARK_COLUMN, " ", AS_LETTER raid, " ", NORMAL, COLUMN 0
        jmp     PrintUnitRow

:       jsr     PrintUnitRow
        lda     group_raid,x
        bmi     :+
        print   COLUMN MARK_COLUMN + 1, {AS_LETTER group_raid, x}
:       lda     unit_serviceable,x
        cmp     #FEWEST_AIRCRAFT
        bcs     :+
        print   COLUMN MARK_COLUMN, "UNFIT"
:       rts
.endproc

.proc PrintForce
        ldx     raid
        jsr     MeasureRaid
        print   "GROUPS: ", AS_BYTE formation_bomber_groups, " BOMBER, "
        print   AS_BYTE formation_fighter_groups, " FIGHTER"
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        beq     :+
        jsr     RaidRange
        sta     figure
        print   COLUMN 32, "RANGE ", AS_BYTE figure
:       rts
.endproc
