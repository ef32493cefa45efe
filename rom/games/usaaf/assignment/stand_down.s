; Standing down: the days pass with no orders until the weather is fit, or a key is pressed.
;
; The notice stays up until the night begins, and for all that time a key gives the player the
; day that it shows. Such a day has no combat phase, so nothing has happened that cannot be
; taken back: the computer's deployment, which knows nothing of the day's raids, simply stands.

.include "game.inc"
.include "day/day.inc"
.include "screens.inc"
.include "../computer/usaaf/planner.inc"

NORTH_WEST      = 0             ; weather zones: England's, and Germany's
NORTH_CENTRAL   = 1
NOTICE_TIME     = 50            ; hundredths of a second

.segment "PLANNING"

; If the USAAF is standing down and a key is waiting, go to the day's briefing instead of
; returning. Call it first in each phase of such a day.
; Clobbers: A
.proc EndWaitOnKey
        bit     standing_down
        bpl     done
        jsr     PollKey
        bcs     EndWait
done:   rts
.endproc

.proc EndWait
        lda     phase
        cmp     #PHASE_DEPLOYMENT + 1
        bcc     :+
        ror     is_deployed
:       lda     #0
        sta     standing_down
        lda     #PHASE_USAAF_BRIEFING
        sta     phase
        jmp     RestartPhase
.endproc

.segment "ASSIGN"

; Refused if raids are assigned: they would fly, and their briefing be skipped. With two players
; only today passes, since the other's turns would come between.
; Out:      C set if refused
; Clobbers: A, X, Y
.proc WaitForWeather
        jsr     CountFreeLetters
        cmp     #RAID_COUNT
        bne     refused
        bit     humans
        bvs     :+
        lda     #$80
        sta     standing_down
        jsr     PrintWaiting
:       clc
        rts

refused:
        lday    raids_are_assigned
        jsr     Regret
        sec
        rts
.endproc

raids_are_assigned:
        STRING  "FIRST FLY OR CANCEL THE RAIDS ASSIGNED"

; A later morning of a stand-down. It returns only if the wait goes on: until the forecast is
; fit for England and Germany, or a key is pressed.
; Clobbers: A, Y
.proc KeepWaiting
        lda     #FIT_FORECAST
        cmp     forecast+NORTH_WEST
        bcc     :+
        cmp     forecast+NORTH_CENTRAL
        jcs     EndWait
:       jsr     PrintWaiting
        lda     #NOTICE_TIME
        jsr     WaitHundredths
        jmp     EndWaitOnKey
.endproc

.proc PrintWaiting
        prompt  STANDING_DOWN
        title   "STANDING DOWN"
        print   "CLOUD FORECAST FOR ENGLAND ", {AS_BYTE forecast+NORTH_WEST, 2}, "%", NEWLINE
        print   "               FOR GERMANY ", {AS_BYTE forecast+NORTH_CENTRAL, 2}, "%", NEWLINE
        print   NEWLINE, .sprintf("WAITING UNTIL BOTH ARE %d%% OR LESS.", ::FIT_FORECAST)
        print   ROW QUESTION_ROW, "ANY KEY ENDS THE WAIT"
        rts
.endproc
