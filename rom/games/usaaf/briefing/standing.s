; Beneath each briefing's menu: the night's news, the score as that side can reckon it, and how
; far off each verdict is (manual 14). The sides are called Americans and Germans, as on the
; last screen, where USAAF or LUFTWAFFE names the winner.

.include "briefing.inc"
.include "score.inc"

USAAF_NEWS_ROW  = 14
LUFTWAFFE_NEWS_ROW = 15
STANDING_ROW    = 18
BAND_COLUMN     = 23
DISTANCE_COLUMN = 30

.segment "BRIEFING_ZP": zeropage

score:          .res 2          ; as the viewer reckons it
band:           .res 1          ; a verdict
lowest:         .res 1          ; the least score of that band

.segment "BRIEFING"

.include "screens/news.inc"

; In:       viewer
; Out:      the text cursor's row as it was
; Clobbers: A, X, Y
.proc PrintStanding
        lda     text_row
        pha
        bit     viewer
        bmi     usaaf
        print   ROW LUFTWAFFE_NEWS_ROW - 1, CALL TellLuftwaffe
        ldx     #2 * LUFTWAFFE_SEAT
        bne     :+              ; always
usaaf:  print   ROW USAAF_NEWS_ROW - 1, CALL TellUsaaf
        ldx     #2 * USAAF_SEAT
:       print   CALL TellOfTheFront, CALL PrintDay, ROW STANDING_ROW
        jsr     PrintScore
        jsr     PrintBands
        pla
        jmp     GoToRow
.endproc

; In a short game, if the news has left room.
.proc PrintDay
        lda     text_row
        cmp     #STANDING_ROW - 1
        bcs     done
        bit     is_campaign
        bmi     done
        ldx     days_played
        inx
        print   ROW STANDING_ROW - 1, "DAY ", CALL PrintByte, ". THE GAME ENDS WITH THE MONTH."
done:   rts
.endproc

; In:       X = the viewer's seat, times 2
; Out:      score
.proc PrintScore
        lda     standing_score,x
        ldy     standing_score+1,x
        stay    score
        tya
        bpl     known
        print   "THE SCORE IS FIRST WORKED OUT TONIGHT"
        rts

known:  bit     is_campaign
        bpl     short
        print   .sprintf("DAMAGE %d ENDS IT. SCORE IF NOW: ", ::COLLAPSE_DAMAGE), AS_WORD score
        rts

short:  print   "SCORE ABOUT ", AS_WORD score, " (DAMAGE X RATIO "
        lda     standing_ratio,x
        ldy     standing_ratio+1,x
        jsr     LoadValue
        lda     #100
        jsr     DivideValueByte
        ldx     remainder
        jsr     PrintByte
        print   "."
        cpx     #10
        bcs     :+
        print   "0"
:       print   CALL PrintByte, ")"
        rts
.endproc

; A row for each verdict: its scores, and how far they are from `score`.
.proc PrintBands
        lda     #0
        sta     band
        sta     lowest
        lda     scenario
        bit     is_campaign
        bpl     :+
        lda     #CAMPAIGN_GAME
:       ldy     #TOPS_A_GAME
        jsr     Multiply
        tay
next:   lda     #<band_names
        sta     names
        lda     #>band_names
        sta     names+1
        print   NEWLINE, {AS PrintName, band}, COLUMN BAND_COLUMN, AS_BYTE lowest
        lda     band
        cmp     #USAAF_DECISIVE
        beq     last
        ldx     verdict_tops,y
        cpx     lowest
        beq     :+
        print   "-", CALL PrintByte
:       jsr     PrintDistance
        ldx     verdict_tops,y
        inx
        stx     lowest
        iny
        inc     band
        bne     next            ; always

last:   print   " UP"
        ldx     #NONE
        fall_into PrintDistance
.endproc

; In a campaign the score only falls, so a band is so many months away or already missed.
; In:       X = the band's top, or NONE if it has none; lowest. Keeps Y
.proc PrintDistance
        print   COLUMN DISTANCE_COLUMN
        lda     score+1
        bmi     done
        bne     :+
        lda     lowest
        clc
        sbc     score
        bcs     higher
        cpx     score
        bcs     here
:       cpx     #NONE
        beq     here

        txa
        eor     #$FF
        sec
        adc     score
        bit     is_campaign
        bmi     months
        tax
        lda     score+1
        bne     done            ; too far to matter
        print   CALL PrintByte, " FEWER"
done:   rts

months: .assert POINTS_A_MONTH = 4, error, "divided by shifting"
        adc     #POINTS_A_MONTH - 2     ; C is set: round up
        lsr
        lsr
        tax
        print   "IN ", CALL PrintByte, " MO."
        rts

here:   bit     is_campaign
        bmi     :+
        print   INVERSE, " NOW ", NORMAL
        rts
:       print   "THIS MONTH"
        rts

higher: tax
        inx
        bit     is_campaign
        bmi     missed
        print   CALL PrintByte, " MORE"
        rts
missed: print   "TOO LATE"
        rts
.endproc

band_names:
        NAME    "GERMANS WIN OUTRIGHT"
        NAME    "GERMANS WIN NARROWLY"
        NAME    "AMERICANS WIN NARROWLY"
        NAME    "AMERICANS WIN OUTRIGHT"
