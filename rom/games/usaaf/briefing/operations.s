; Yesterday's Operations (manual 5.1, 6.1). Each side reads its own true losses, and
; the enemy's with the false reports added (R42).

.include "briefing.inc"

; The three kinds of loss, as offsets from report_bombers_low.
BOMBERS         = 0
FIGHTERS        = RAID_COUNT
INTERCEPTORS    = 2 * RAID_COUNT
KIND_COUNT      = 3

FIGURES_COLUMN  = 12
NOTE            = RAID_COUNT    ; added to a raid: a row that says what went wrong with it

.segment "BRIEFING_ZP": zeropage

figure:         .res 2
totals:         .res 2 * KIND_COUNT
is_claim:       .res 1          ; bit 7

.segment "BRIEFING_BSS"

; The losses as the viewer is told them, laid out as report_bombers is.
told_low:       .res KIND_COUNT * RAID_COUNT
told_high:      .res KIND_COUNT * RAID_COUNT

.segment "BRIEFING"

operations_list:
        LIST    PrintHeading, 0, RAID_COUNT, ListRaid, PrintRow, PrintTotals

.proc ShowOperations
        .assert USAAF_HUMAN = $80, error, "bit 7 of `viewer` is set for the USAAF"
        lda     viewer
        sta     is_claim
        ldx     #2 * (KIND_COUNT - 1)
        ldy     #KIND_COUNT * RAID_COUNT - 1
        jsr     TellLosses      ; the interceptors
        lda     viewer
        eor     #USAAF_HUMAN
        sta     is_claim
        jsr     TellLosses      ; the fighters
        jsr     TellLosses      ; the bombers
        lday    operations_list
        jmp     ShowList
.endproc

; Work out one kind of loss for every raid, from the last down, and total it.
; In:       X = its place in `totals`, Y = its last place in told_low; is_claim
; Out:      X and Y for the kind before
.proc TellLosses
        raids_left = scratch

        lda     #0
        sta     totals,x
        sta     totals+1,x
        lda     #RAID_COUNT
        sta     raids_left
next:   lda     report_bombers_high,y
        sta     told_high,y
        lda     report_bombers_low,y
        sta     told_low,y
        bit     is_claim
        bpl     :+
        clc
        adc     false_bombers_low,y
        sta     told_low,y
        lda     told_high,y
        adc     false_bombers_high,y
        sta     told_high,y
        lda     told_low,y
:       clc
        adc     totals,x
        sta     totals,x
        lda     told_high,y
        adc     totals+1,x
        sta     totals+1,x
        dey
        dec     raids_left
        bne     next
        dex
        dex
        rts
.endproc

.proc PrintHeading
        prompt  OPERATIONS
        title   "YESTERDAY'S OPERATIONS"
        print   "TARGET       BG  BL FG  FL  IG  IL  TD C"
        rts
.endproc

; List raid X if it was flown, and for the USAAF a note on it if it did not go as planned.
; The Luftwaffe never learns where an aborted raid was bound.
.proc ListRaid
        lda     last_raid_kind,x
        bmi     done
        bit     viewer
        bmi     own
        lda     report_outcome,x
        cmp     #OUTCOME_ABORTED
        beq     done
        sec
        rts

own:    txa
        jsr     AddToList
        lda     report_outcome,x
        .assert OUTCOME_NOT_BOMBED = 0, error, "tested as zero"
        bne     :+
        lda     last_raid_kind,x
        cmp     #TARGET_FEINT   ; feints and escorts are not meant to bomb
        bcc     note
        bcs     done            ; always

:       cmp     #OUTCOME_RADAR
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
        inc     text_column
        pla
        jmp     PrintLetter

no_city:
        jsr     PrintTarget
        fall_into PrintFigures
.endproc

; In:       X = raid
.proc PrintFigures
        lda     #FIGURES_COLUMN
        sta     text_column
        lda     report_bomber_groups,x
        ldy     #3
        jsr     PrintByteIn
        lda     #BOMBERS
        jsr     PrintLosses
        lda     report_fighter_groups,x
        ldy     #3
        jsr     PrintByteIn
        lda     #FIGHTERS
        jsr     PrintLosses
        lda     report_interceptions,x
        ldy     #4
        jsr     PrintByteIn
        lda     #INTERCEPTORS
        jsr     PrintLosses
        lda     report_damage,x
        ldy     #4
        jmp     PrintByteIn
.endproc

; In:       X = raid, which is kept; A = a kind of loss
.proc PrintLosses
        stx     figure
        clc
        adc     figure
        tay
        lda     told_low,y
        sta     figure
        lda     told_high,y
        bne     many
        lda     figure
        ldy     #4
        jmp     PrintByteIn

many:   sta     figure+1
        print   {AS_WORD figure, 4}
        rts
.endproc

; In:       X = raid + NOTE
.proc PrintNote
        print   "  "
        ldy     report_outcome-NOTE,x
        bne     :+
        print   "(DID NOT BOMB)"
        rts

:       cpy     #OUTCOME_ABORTED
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

.proc PrintTotals
        jsr     PrintInline
        TEXT_ITEMS "TOTAL", COLUMN 14, {AS_WORD totals, 5}
        TEXT_ITEMS COLUMN 21, {AS_WORD totals+2, 5}, COLUMN 29, {AS_WORD totals+4, 5}
        TEXT_ITEMS NEWLINE, "B=BOMBER F=FIGHTER I=INTERCEPT G=GROUPS"
        STRING  NEWLINE, "L=LOST, ENEMY'S AS CLAIMED  TD=DAMAGE %"
        rts
.endproc
