; Standing down: the days pass with no orders until the weather is fit.

.include "game.inc"
.include "screens.inc"
.include "../computer/usaaf/planner.inc"

NORTH_WEST      = 0             ; weather zones: England's, and Germany's
NORTH_CENTRAL   = 1
NOTICE_TIME     = 100           ; hundredths of a second

.segment "ASSIGN"

; Refused if raids are assigned: they would fly, and their briefing be skipped.
; Out:      C set if refused
.proc WaitForWeather
        jsr     CountFreeLetters
        cmp     #RAID_COUNT
        bne     refused
        lda     #$80
        sta     standing_down
        clc
        rts

refused:
        lday    raids_are_assigned
        jsr     Regret
        sec
        rts
.endproc

raids_are_assigned:
        STRING  "FIRST FLY OR CANCEL THE RAIDS ASSIGNED"

; A stand-down lasts until the forecast is fit for England and Germany, or a key is pressed.
; Out:      C set if it goes on today
.proc IsStillStandingDown
        lda     standing_down
        bpl     over
        lda     #FIT_FORECAST
        cmp     forecast+NORTH_WEST
        bcc     waiting
        cmp     forecast+NORTH_CENTRAL
        bcs     over
waiting:
        jsr     PrintWaiting
        lda     #NOTICE_TIME
        jsr     WaitHundredths
        jsr     PollKey
        bcs     over
        sec
        rts

over:   lda     #0
        sta     standing_down
        clc
        rts
.endproc

.proc PrintWaiting
        prompt  STANDING_DOWN
        title   "STANDING DOWN"
        print   "CLOUD FORECAST FOR ENGLAND ", {AS_BYTE forecast+NORTH_WEST, 2}, "%", NEWLINE
        print   "               FOR GERMANY ", {AS_BYTE forecast+NORTH_CENTRAL, 2}, "%", NEWLINE
        print   NEWLINE, .sprintf("WAITING UNTIL BOTH ARE %d%% OR LESS.", ::FIT_FORECAST)
        print   ROW KEYS_ROW, "ANY KEY ENDS THE WAIT"
        rts
.endproc
