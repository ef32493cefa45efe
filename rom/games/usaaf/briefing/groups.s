; The USAAF's Air Group Status (manual 6.3), a base at a time.

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

base:           .res 1          ; the one being listed
groups:         .res 1          ; how many it has
serviceable:    .res 2          ; and their aircraft

.segment "BRIEFING"

group_list:
        LIST    PrintHeading, 0, GROUP_COUNT, IsAtBase, PrintUnitRow, PrintUnitLegend

; Ask for bases, and list the groups at each, until ESC.
; Clobbers: A, X, Y
.proc ShowAirGroups
        prompt  GROUPS_BASE
        title   "AIR GROUP STATUS"
        print   "    BASE       GROUPS  SERVICEABLE", NEWLINE
        ldx     #0
next:   stx     base
        txa
        jsr     BaseInUse
        bcc     :+
        jsr     PrintBaseRow
:       ldx     base
        inx
        cpx     #BASE_COUNT
        bne     next
        print   ROW QUESTION_ROW, "WHICH BASE?", ROW KEYS_ROW, "NUMBER OF A BASE  ESC BACK"

ask:    jsr     GetKey
        bcs     done
        sbc     #'1' - 1        ; C is clear
        cmp     #BASE_COUNT
        bcs     ask
        jsr     BaseInUse
        bcs     :+
        complain "THAT BASE IS NOT IN USE"
        jmp     ask

:       sta     base
        lday    group_list
        jsr     ShowList
        jmp     ShowAirGroups

done:   rts
.endproc

.proc PrintBaseRow
        lda     #0
        sta     groups
        sta     serviceable
        sta     serviceable+1
        ldx     #GROUP_COUNT - 1
next:   jsr     IsAtBase
        bcc     :+
        inc     groups
        lda     unit_serviceable,x
        adda16  serviceable
:       dex
        bpl     next

        ldx     base
        inx
        print   NEWLINE, "(", CALL PrintByte, ") ", {AS PrintBase, base}
        print   COLUMN 18, {AS_BYTE groups, 3}, COLUMN 29, {AS_WORD serviceable, 5}
        rts
.endproc

.proc PrintHeading
        prompt  GROUP_STATUS
        title   "AIR GROUPS IN ", {AS PrintBase, base}
        jmp     PrintUnitHeading
.endproc

; Out:      C set if group X is at `base`
.proc IsAtBase
        lda     unit_base,x
        cmp     base
        beq     :+
        clc
:       rts
.endproc
