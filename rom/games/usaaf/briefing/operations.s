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
ACCIDENTS       = RAID_COUNT    ; tried after the last raid; its row is ACCIDENTS + NOTE

.segment "BRIEFING_ZP": zeropage

figure:         .res 2          ; a number on its way to the screen
loss_totals:    .res 2 * KIND_COUNT     ; a word for each kind
is_claim:       .res 1          ; bit 7: the kind being summed is the enemy's

.segment "BRIEFING_BSS"

; The losses as the viewer is told them, laid out as report_bombers is.
told_low:       .res KIND_COUNT * RAID_COUNT
told_high:      .res KIND_COUNT * RAID_COUNT

.segment "BRIEFING"

operations_list:
        LIST    PrintHeading, 0, ACCIDENTS + 1, ListRaid, PrintRow, PrintTotals

; Clobbers: A, X, Y
.proc ShowOperations
        jsr     SumLosses
        lday    operations_list
        jmp     ShowList
.endproc

; In:       viewer
; Out:      told_low, told_high; loss_totals, with the viewer's own accidents
; Clobbers: A, X, Y, scratch
.proc SumLosses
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
        fall_into TellLosses    ; the bombers
.endproc

; Work out one kind of loss for every raid, from the last down, and total it.
; In:       X = its place in `loss_totals`, Y = its last place in told_low; is_claim
; Out:      X and Y for the kind before
.proc TellLosses
        raids_left = scratch

        lda     #0
        sta     loss_totals,x
        sta     loss_totals+1,x
        bit     is_claim
        bmi     :+
        lda     other_losses,x
        sta     loss_totals,x
        lda     other_losses+1,x
        sta     loss_totals+1,x
:       lda     #RAID_COUNT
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
        adc     loss_totals,x
        sta     loss_totals,x
        lda     told_high,y
        adc     loss_totals+1,x
        sta     loss_totals+1,x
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
        cpx     #ACCIDENTS
        beq     accidents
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

accidents:
        lda     other_losses+4
        ora     other_losses+5
        bit     viewer
        bpl     :+
        lda     other_losses
        ora     other_losses+1
        ora     other_losses+2
        ora     other_losses+3
:       cmp     #0
        bne     note
        beq     done            ; always
.endproc

; A side's own losses outside the raids' fights: in accidents (R62), and for the Luftwaffe also
; to the Swiss (R52).
.proc PrintAccidents
        bit     viewer
        bmi     :+
        print   "ACCIDENTS AND THE SWISS", COLUMN 29, {AS_WORD other_losses+4, 5}
        rts

:       print   "ACCIDENTS", COLUMN 14, {AS_WORD other_losses, 5}, COLUMN 21, {AS_WORD other_losses+2, 5}
        rts
.endproc

; In:       X = raid, or raid + NOTE
.proc PrintRow
        cpx     #ACCIDENTS + NOTE
        beq     PrintAccidents
        cpx     #NOTE
        jcs     PrintNote
        jsr     PrintRaidName
        jsr     PrintFigures
        inc     text_column
        lda     last_raid_kind,x
        cmp     #TARGET_OVERLORD
        jcc     PrintLetter
        bne     done
        lda     #RAILYARD       ; R8
        jmp     PrintLetter
done:   rts
.endproc

; Print the city that a raid bombed, or else its kind.
; In:       X = one of yesterday's raids
; Clobbers: A, Y
.proc PrintRaidName
        lda     last_raid_kind,x
        cmp     #TARGET_FLAK
        jcs     PrintTarget
        lda     last_raid_target,x
        ldy     report_hit_secondary,x
        beq     :+
        lda     last_raid_secondary,x
:       jmp     PrintPlantCity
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
        TEXT_ITEMS "TOTAL", COLUMN 14, {AS_WORD loss_totals, 5}
        TEXT_ITEMS COLUMN 21, {AS_WORD loss_totals+2, 5}, COLUMN 29, {AS_WORD loss_totals+4, 5}
        TEXT_ITEMS NEWLINE, "B=BOMBER F=FIGHTER I=INTERCEPT G=GROUPS"
        STRING  NEWLINE, "L=LOST, ENEMY'S AS CLAIMED  TD=DAMAGE %"
        rts
.endproc
