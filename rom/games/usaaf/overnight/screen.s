; The screen that shows while the night passes. It never waits for a key.

.include "overnight.inc"

READING_TIME    = 80            ; hundredths of a second; the next phase's loading adds more
BIG_NEWS_TIME   = 130           ; more, when the front moves or a target is allowed
NEWS_ROW        = 10

.segment "NIGHT_ZP": zeropage

damage_before:  .res 1

.segment "NIGHT"

.proc ShowNightfall
        prompt  NIGHT
        lda     damage_level
        sta     damage_before
        title   "OVERNIGHT ACTIVITY"
        print   ROW 3, "CREWS REST, FITTERS MEND AND THE", NEWLINE, "FACTORIES WORK ON."
        print   ROW KEYS_ROW, "NO KEY IS NEEDED"
        rts
.endproc

; Tell what the night has brought. A side's own news is left out if its enemy is a
; human, who would read it too.
.proc ShowNews
        print   ROW 6, "DAWN ON ", CALL PrintDate
        print   ROW 8, "DAMAGE ", AS_BYTE damage_level
        lda     damage_level
        cmp     damage_before
        beq     :+
        print   " (YESTERDAY ", AS_BYTE damage_before, ")"
:       print   ROW NEWS_ROW - 1

        jsr     TellOfTheFront
        bit     humans
        bvs     :+
        jsr     TellUsaaf
:       bit     humans
        bmi     :+
        jsr     TellLuftwaffe
:       lda     humans
        beq     :+
        jsr     DwellOnBigNews
        bit     standing_down   ; the player is waiting for better weather, not for this
        bmi     :+
        lda     #READING_TIME
        jsr     WaitHundredths
:       rts
.endproc

; A human Luftwaffe is not told of a new target, even by the wait.
.proc DwellOnBigNews
        lda     news_new_target
        bit     humans
        bvc     :+
        lda     #0
:       ora     news_cities_fallen
        ora     news_moved_to_italy
        beq     done
        lda     #BIG_NEWS_TIME
        jmp     WaitHundredths
done:   rts
.endproc

.proc TellOfTheFront
        lda     news_cities_fallen
        beq     :+
        print   NEWLINE, "CITIES TAKEN BY THE ALLIES: ", AS_BYTE news_cities_fallen
:       lda     news_moved_to_italy
        beq     :+
        print   NEWLINE, "THE GROUPS IN AFRICA MOVE TO ITALY"
:       rts
.endproc

.proc TellUsaaf
        ldx     news_new_target
        beq     :+
        dex
        print   NEWLINE, CALL PrintTarget, " MAY NOW BE BOMBED"
:       ldx     news_new_group
        beq     :+
        dex
        print   NEWLINE, CALL PrintUnit, " (", {AS_TYPE unit_type, x}, ") ARRIVES IN "
        print   {AS PrintBase, unit_base, x}
:       rts
.endproc

.proc TellLuftwaffe
        lda     news_airfields_fallen
        beq     :+
        print   NEWLINE, "AIRFIELDS OVERRUN: ", AS_BYTE news_airfields_fallen
:       ldx     news_new_gruppe
        beq     :+
        dex
        ldy     unit_base,x
        iny
        print   NEWLINE, CALL PrintUnit, " (", {AS_TYPE unit_type, x}, ") ARRIVES AT AIRFIELD "
        tya
        jsr     PrintByte
:       rts
.endproc
