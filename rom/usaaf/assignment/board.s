; The board: today's raids or yesterday's, one to a row, to pick from by letter.

.include "game.inc"
.include "screens.inc"

.segment "ASSIGN_ZP": zeropage

shown:          .tag Orders     ; of the raid being printed or repeated
is_yesterday:   .res 1          ; bit 7
board_title:    .res 2          ; the routine that prints it

.segment "ASSIGN"

raid_list:
        LIST    PrintHeading, 0, RAID_COUNT, IsOnBoard, PrintRow

.proc OpenYesterdaysBoard
        ldx     #$80
        bne     Open            ; always
.endproc

.proc OpenBoard
        ldx     #0
        fall_into Open
.endproc

.proc Open
        stx     is_yesterday
        stay    board_title
        lday    raid_list
        jmp     OpenList
.endproc

.proc PrintHeading
        jsr     call
        print   "  TARGET       C BASE   ALT TIME  BG FG"
        rts

call:   jump_through board_title
.endproc

.proc PickRaid
        lda     #LIST_PAGE_ROWS
        cmp     list_length
        bcs     again
        lda     text_column
        pha
        print   ROW STATUS_ROW, "SPACE SHOWS MORE"
        pla
        sta     text_column
        lda     #PROMPT_ROW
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
        jsr     Recall
        lda     shown+Orders::kind
        ora     shown+Orders::departure
        eor     #$FF
        asl
        .assert LAST_DEPARTURE < $80, error, "bit 7 stands for NONE"
        rts
.endproc

.proc Recall
        bit     is_yesterday
        bpl     RecallToday
        fall_into RecallYesterday
.endproc

.proc RecallYesterday
        lda     last_raid_kind,x
        sta     shown+Orders::kind
        lday    last_raid_base
        jmp     RecallFrom
.endproc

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
        print   CALL PrintLetter, " ", CALL PrintShownTarget, COLUMN 15
        print   AS_LETTER shown+Orders::kind, " ", {AS PrintBase, shown+Orders::base}, COLUMN 24
        print   {AS_BYTE shown+Orders::altitude, 3}, " ", {AS PrintTime, shown+Orders::departure}
        bit     is_yesterday
        bmi     flown
        jsr     MeasureRaid
        print   {AS_BYTE formation_bomber_groups, 4}, {AS_BYTE formation_fighter_groups, 3}
        rts

flown:  print   {AS_BYTE report_bomber_groups, 4, x}, {AS_BYTE report_fighter_groups, 3, x}
        rts
.endproc

; Print where the raid in `shown` is going, in 12 characters at most.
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
