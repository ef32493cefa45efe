; Beneath each briefing's menu: how the game is won (manual 14).

.include "briefing.inc"
.include "score.inc"

STANDING_ROW    = 19

.segment "BRIEFING"

; Keeps the text cursor's row.
.proc PrintStanding
        lda     text_row
        pha
        print   ROW STANDING_ROW
        bit     is_campaign
        jmi     campaign

        ldx     days_played
        inx
        print   "DAY ", CALL PrintByte, ". THE GAME ENDS WITH THE MONTH."
        lda     scenario
        jsr     LastLuftwaffeWin
        inx
        print   NEWLINE, "DAMAGE X LOSS RATIO MUST REACH ", CALL PrintByte
        print   NEWLINE, "FOR THE USAAF TO WIN."
        jmp     done

campaign:
        print   .sprintf("THE WAR ENDS AT DAMAGE %d. THE USAAF", ::COLLAPSE_DAMAGE)
        print   NEWLINE, "WINS IF THAT COMES BEFORE MAY 1945."
done:   pla
        jmp     GoToRow
.endproc
