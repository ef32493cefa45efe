; U.S.A.A.F.'s part in saving a game (manual 1.4): see kernel/hooks.inc.

.include "game.inc"

; When the layout of the state block changes after a release, raise this and convert the
; older layout in UpgradeSave: see docs/programmers/game-disks.md.
SAVE_VERSION    = 2

SCENARIO_COLUMN = 4
DAMAGE_COLUMN   = 24

saved_scenario  = save_summary
saved_campaign  = save_summary + 1
saved_month     = save_summary + 2
saved_day       = save_summary + 3
saved_damage    = save_summary + 4

.segment "SAVING"

; Out:      `save_summary`
; Clobbers: A
.proc FillSummary
        lda     scenario
        sta     saved_scenario
        lda     is_campaign
        sta     saved_campaign
        lda     month
        sta     saved_month
        lda     day_of_month
        sta     saved_day
        lda     damage_level
        sta     saved_damage
        rts
.endproc

; In:       `save_summary`
; Clobbers: A, Y
.proc PrintSummary
        lda     saved_day
        cmp     #10
        bcs     :+
        print   " "
:       jsr     PrintSavedDate
        print   NEWLINE, COLUMN SCENARIO_COLUMN, "PHASE "
        lda     saved_scenario
        and     #3
        tay
:       print   "I"
        dey
        bpl     :-
        bit     saved_campaign
        bmi     campaign
        print   " SHORT"
        jmp     damage
campaign:
        print   " CAMPAIGN"
damage: print   COLUMN DAMAGE_COLUMN, "DAMAGE LEVEL", {AS_BYTE saved_damage, 4}
        rts
.endproc

; PrintDate shows today's date, so today is that day for a moment.
.proc PrintSavedDate
        jsr     swap
        jsr     PrintDate
swap:   ldy     month
        lda     saved_month
        sta     month
        sty     saved_month
        ldy     day_of_month
        lda     saved_day
        sta     day_of_month
        sty     saved_day
        rts
.endproc

; Version 1 ended before `clock_stops`. It kept no sum of the claims, so they are taken from the
; true losses. Its stand-down could go on in a game of two.
; In:       A = the version of the save in the state block
; Clobbers: A, X, Y
.proc UpgradeSave
        TOTAL_SIZE = 3

        ldx     #0
        ldy     #0
next:   sty     scratch
        lda     bombers_lost+1,y
        sta     losses_counted+1,x
        lda     bombers_lost,y
        sta     losses_counted,x
        ldy     losses_counted+1,x
        jsr     LoadValue
        lda     #CLAIMS_PER_LOSSES
        jsr     MultiplyValueByte
        lda     #LOSSES_PER_CLAIMS
        jsr     DivideValueByte
        sta     claims_so_far,x
        tya
        sta     claims_so_far+1,x
        ldy     scratch
    .repeat TOTAL_SIZE
        iny
    .endrepeat
        inx
        inx
        cpx     #2 * FORCE_LIMIT
        bne     next

        lda     #$FF
    .repeat 4, place
        sta     standing_score+place
    .endrepeat
        bit     humans
        bvc     :+
        lda     #0
        sta     standing_down
:       rts
.endproc
