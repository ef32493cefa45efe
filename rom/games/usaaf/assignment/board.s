; The board: today's raids or yesterday's, one to a row, to pick from by letter.

.include "game.inc"
.include "screens.inc"

.segment "ASSIGN_ZP": zeropage

shown:          .tag Orders     ; of the raid being printed or repeated
is_yesterday:   .res 1          ; bit 7
board_title:    .res 2          ; the routine that prints it

.segment "ASSIGN_BSS"

bomber_groups:  .res RAID_COUNT ; by raid, on the board that is open
fighter_groups: .res RAID_COUNT

.segment "ASSIGN"

raid_list:
        LIST    PrintHeading, 0, RAID_COUNT, IsOnBoard, PrintRow

; List yesterday's raids, for PickRaid.
; In:       AY = a routine that prints the title
; Clobbers: A, X, Y
.proc OpenYesterdaysBoard
        ldx     #$80
        bne     Open            ; always
.endproc

; List today's raids, for PickRaid.
; In:       AY = a routine that prints the title
; Clobbers: A, X, Y
.proc OpenBoard
        ldx     #0
        fall_into Open
.endproc

.proc Open
        stx     is_yesterday
        stay    board_title
        jsr     CountGroups
        lday    raid_list
        jmp     OpenList
.endproc

.proc PrintHeading
        jsr     call
        print   "  TARGET       C BASE   ALT TIME  BG FG"
        rts

call:   jump_through board_title
.endproc

; Take a letter, after the prompt.
; Out:      A = its raid, or NONE for RETURN; C set for ESC
; Clobbers: X, Y
.proc PickRaid
        lda     #LIST_PAGE_ROWS
        cmp     list_length
        bcs     again
        lda     text_column
        pha
        print   ROW STATUS_ROW, "SPACE SHOWS MORE"
        pla
        sta     text_column
        lda     #QUESTION_ROW
        jsr     GoToRow
again:  lda     text_column
        pha
        jsr     PickOrLetter
        tax
        pla
        sta     text_column
        php
        jsr     ClearToEndOfRow
        plp
        bcs     key
        lda     entry_digits
        bne     again
        lda     #NONE
        clc
done:   rts

key:    cpx     #KEY_ESCAPE
        beq     done
        txa
        sbc     #'A'            ; C is set
        cmp     #RAID_COUNT
        bcs     again
        rts
.endproc

; A raid still being ordered is left off.
.proc IsOnBoard
        lda     last_raid_kind,x
        bit     is_yesterday
        bmi     :+
        lda     raid_kind,x
        ora     raid_departure,x
        .assert LAST_DEPARTURE < $80, error, "bit 7 stands for NONE"
:       eor     #$FF
        asl
        rts
.endproc

; Fill bomber_groups and fighter_groups.
.proc CountGroups
        ldx     #2 * RAID_COUNT - 1
next:   lda     #0
        bit     is_yesterday
        bpl     :+
        lda     report_bomber_groups,x
        .assert report_fighter_groups = report_bomber_groups + RAID_COUNT, lderror, "one run"
:       sta     bomber_groups,x
        dex
        bpl     next
        bit     is_yesterday
        bmi     done

        ldy     #GROUP_COUNT - 1
group:  ldx     group_raid,y
        bmi     skip
        lda     unit_type,y
        cmp     #FIRST_BOMBER_TYPE
        bcs     :+
        inc     fighter_groups,x
        bcc     skip            ; always
:       inc     bomber_groups,x
skip:   dey
        bpl     group
done:   rts
.endproc

.proc Recall
        bit     is_yesterday
        bpl     RecallToday
        fall_into RecallYesterday
.endproc

; Copy the orders of one of yesterday's raids.
; In:       X = raid
; Out:      shown
; Clobbers: A, Y
.proc RecallYesterday
        lda     last_raid_kind,x
        sta     shown+Orders::kind
        lday    last_raid_base
        jmp     RecallFrom
.endproc

; Copy the orders of one of today's raids.
; In:       X = raid
; Out:      shown
; Clobbers: A, Y
.proc RecallToday
        lda     raid_kind,x
        sta     shown+Orders::kind
        lday    raid_base
        fall_into RecallFrom
.endproc

; In:       AY = the first of the arrays, X = raid, which is kept
.proc RecallFrom
        .assert raid_departure - raid_base = Orders::departure * RAID_COUNT, lderror, "Orders differs"
        stay    pointer
        txa
        tay
        ldx     #0
:       lda     (pointer),y
        sta     shown,x
        lda     #RAID_COUNT
        adda16  pointer
        inx
        cpx     #Orders::kind
        bcc     :-
        tya
        tax
        rts
.endproc

; In:       X = raid
.proc PrintRow
        jsr     Recall
        jsr     PrintInline
        TEXT_ITEMS CALL PrintLetter, COLUMN 2, CALL PrintShownTarget, COLUMN 15
        TEXT_ITEMS AS_LETTER shown+Orders::kind, COLUMN 17, {AS PrintBase, shown+Orders::base}
        TEXT_ITEMS COLUMN 25, {AS_BYTE shown+Orders::altitude, 2}
        TEXT_ITEMS COLUMN 28, {AS PrintTime, shown+Orders::departure}
        STRING  COLUMN 34, {AS_BYTE bomber_groups, 2, x}, COLUMN 37, {AS_BYTE fighter_groups, 2, x}
        rts
.endproc

; Print where the raid in `shown` is going, in 12 characters at most.
; Clobbers: A, Y
.proc PrintShownTarget
        lda     shown+Orders::target
        ldy     shown+Orders::kind
        cpy     #TARGET_FLAK
        jcc     PrintPlantCity
        jeq     PrintCity
        cpy     #TARGET_DEEP_ESCORT
        beq     escort
        print   "SQUARE ", AS_BYTE shown+Orders::target_x, ",", AS_BYTE shown+Orders::target_y
        rts

escort: print   " ESCORTS ", AS_LETTER shown+Orders::target
        rts
.endproc
