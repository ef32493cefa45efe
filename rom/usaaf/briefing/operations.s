; Yesterday's Operations (manual 5.1, 6.1). Each side reads its own true losses, and
; the enemy's with the false reports added (R42).

.include "briefing.inc"

; The three kinds of loss, as offsets from report_bombers_low.
BOMBERS         = 0
FIGHTERS        = RAID_COUNT
INTERCEPTORS    = 2 * RAID_COUNT

NOTE            = RAID_COUNT    ; added to a raid: a row that says what went wrong with it

.segment "BRIEFING_ZP": zeropage

figure:         .res 2
total:          .res 2

.segment "BRIEFING"

operations_list:
        LIST    PrintHeading, 0, RAID_COUNT, ListRaid, PrintRow, PrintTotals

.proc ShowOperations
        lday    operations_list
        jmp     ShowList
.endproc

.proc PrintHeading
        title   "YESTERDAY'S OPERATIONS"
        print   "TARGET       BG  BL FG  FL  IG  IL  TD C"
        rts
.endproc

; List raid X if it was flown, and for the USAAF a note on it if it did not go as planned.
.proc ListRaid
        lda     last_raid_kind,x
        bmi     done
        txa
        jsr     AddToList
        bit     viewer
        bpl     done
        lda     report_outcome,x
        cmp     #OUTCOME_RADAR
        bcs     note
        lda     report_hit_secondary,x
        beq     done
note:   txa
        clc
        adc     #NOTE
        jsr     AddToList
done:   clc
        rts
.endproc

; In:       X = raid, or raid + NOTE
.proc PrintRow
        cpx     #NOTE
        bcs     PrintNote
        lda     last_raid_kind,x
        cmp     #TARGET_FLAK
        bcs     no_city
        cmp     #TARGET_OVERLORD
        bne     :+
        lda     #RAILYARD       ; R8
:       pha
        lda     last_raid_target,x
        ldy     report_hit_secondary,x
        beq     :+
        lda     last_raid_secondary,x
:       jsr     PrintPlantCity
        jsr     PrintFigures
        print   " "
        pla
        jmp     PrintLetter

no_city:
        jsr     PrintTarget
        fall_into PrintFigures
.endproc

; In:       X = raid
.proc PrintFigures
        print   COLUMN 12, {AS_BYTE report_bomber_groups, 3, x}
        lda     #BOMBERS
        jsr     PrintLosses
        print   {AS_BYTE report_fighter_groups, 3, x}
        lda     #FIGHTERS
        jsr     PrintLosses
        print   {AS_BYTE report_interceptions, 4, x}
        lda     #INTERCEPTORS
        jsr     PrintLosses
        print   {AS_BYTE report_damage, 4, x}
        rts
.endproc

; In:       X = raid + NOTE
.proc PrintNote
        print   "  "
        ldy     report_outcome-NOTE,x
        cpy     #OUTCOME_ABORTED
        bne     :+
        print   "(ABORTED)"
        rts

:       lda     report_hit_secondary-NOTE,x
        beq     radar
        print   "(CLOUD OVER ", {AS PrintPlantCity, last_raid_target-NOTE, x}, ")"
        cpy     #OUTCOME_RADAR
        bne     done
        print   " "
radar:  print   "(BY RADAR)"
done:   rts
.endproc

; In:       X = raid, which is kept; A = a kind of loss
.proc PrintLosses
        jsr     ReportedLosses
        print   {AS_WORD figure, 4}
        rts
.endproc

; In:       X = raid, which is kept; A = a kind of loss
; Out:      figure = that loss as the viewer is told it
.proc ReportedLosses
        stx     figure
        clc
        adc     figure
        tay
        lda     report_bombers_low,y
        sta     figure
        lda     report_bombers_high,y
        sta     figure+1

        lda     #USAAF_HUMAN    ; whose loss it is
        cpy     #INTERCEPTORS
        bcc     :+
        lda     #LUFTWAFFE_HUMAN
:       cmp     viewer
        beq     done
        lda     false_bombers_low,y
        adda16  figure
        lda     false_bombers_high,y
        clc
        adc     figure+1
        sta     figure+1
done:   rts
.endproc

.proc PrintTotals
        print   ROW STATUS_ROW, "TOTAL", COLUMN 14
        lda     #BOMBERS
        jsr     PrintTotal
        print   COLUMN 21
        lda     #FIGHTERS
        jsr     PrintTotal
        print   COLUMN 29
        lda     #INTERCEPTORS
        jsr     PrintTotal
        print   ROW PROMPT_ROW, "B=BOMBER F=FIGHTER I=INTERCEPT G=GROUPS"
        print   ROW MESSAGE_ROW, "L=LOST, ENEMY'S AS CLAIMED  TD=DAMAGE %"
        rts
.endproc

; In:       A = a kind of loss
.proc PrintTotal
        kind = scratch

        sta     kind
        lda     #0
        sta     total
        sta     total+1
        ldx     #RAID_COUNT - 1
next:   lda     last_raid_kind,x
        bmi     :+
        lda     kind
        jsr     ReportedLosses
        lda     figure
        adda16  total
        lda     figure+1
        clc
        adc     total+1
        sta     total+1
:       dex
        bpl     next
        print   {AS_WORD total, 5}
        rts
.endproc
