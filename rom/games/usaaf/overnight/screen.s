; The screen that shows while the night passes. It never waits for a key, and hardly at all: each
; briefing repeats its side's news.

.include "overnight.inc"
.include "day/day.inc"

READING_TIME    = 40            ; hundredths of a second
NEWS_ROW        = 10

.segment "NIGHT_ZP": zeropage

damage_before:  .res 1          ; the damage level at nightfall

.segment "NIGHT"

.include "screens/news.inc"

; Clobbers: A, X
.proc ShowNightfall
        jsr     EndWaitOnKey
        bit     standing_down
        bpl     :+
        jsr     ClearReports
:       prompt  NIGHT
        lda     damage_level
        sta     damage_before
        title   "OVERNIGHT ACTIVITY"
        print   ROW 3, "CREWS REST, FITTERS MEND AND THE", NEWLINE, "FACTORIES WORK ON."
        print   ROW KEYS_ROW, "NO KEY IS NEEDED"
        rts
.endproc

; A day of standing down has had no combat phase to do this.
.proc ClearReports
        lda     #0
        ldx     #REPORTS_SIZE / 2
:       sta     reports_start-1,x
        sta     reports_start+REPORTS_SIZE/2-1,x
        dex
        bne     :-
        rts
.endproc

; Keep what the night has brought, and tell it. A side's own news is left out if its enemy is a
; human, who would read it too.
; Clobbers: A, X, Y
.proc ShowNews
        .assert news_new_target - news_cities_fallen = News::new_target, lderror, "in News's order"
        ldx     #NEWS_ITEMS - 1
:       lda     news_cities_fallen,x
        sta     last_news,x
        dex
        bpl     :-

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
        lda     #READING_TIME
        jsr     WaitHundredths
        lda     standing_down
        and     KEYBOARD
        bpl     :+
        lda     #PHASE_USAAF_BRIEFING   ; a key in the night ends a stand-down at dawn
        sta     phase
        jmp     EndWaitOnKey
:       rts
.endproc
