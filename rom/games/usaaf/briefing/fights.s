; Yesterday's fights: how each tactic fared, and the gruppen that did best and against which raid.
; Losses are true, and claims as the gruppen made them (R42).

.include "briefing.inc"
.include "screens/tactics.inc"

BEST_ROW        = 10
BEST_SHOWN      = 9
PAR_MERIT       = 100           ; of a gruppe that neither claimed nor lost

.segment "BRIEFING_ZP": zeropage

gruppe:         .res 1          ; from 0
rows_left:      .res 1          ; for the best gruppen

.segment "BRIEFING_BSS"

; By tactic, as words.
tactic_gruppen: .res 2 * TACTIC_COUNT
tactic_claims:  .res 2 * TACTIC_COUNT
tactic_losses:  .res 2 * TACTIC_COUNT
merit:          .res GRUPPE_COUNT       ; 0 if it did not fight, or has been listed

.segment "BRIEFING"

; Clobbers: A, X, Y
.proc ShowFights
        prompt  FIGHTS
        title   "YESTERDAY'S FIGHTS"
        jsr     RefuseWatcher
        bcc     :+
        print   "THE COMPUTER KEEPS NO SUCH RECORD"
        jmp     wait

:       jsr     SumFights
        print   "TACTIC", COLUMN 18, "GRUPPEN CLAIMS LOST"
        ldx     #0
        ldy     #0
tactic: lda     #<tactic_names
        sta     names
        lda     #>tactic_names
        sta     names+1
        print   NEWLINE
        tya
        jsr     PrintName
        print   COLUMN 18, {AS_WORD tactic_gruppen, 7, x}, {AS_WORD tactic_claims, 7, x}, {AS_WORD tactic_losses, 5, x}
        inx
        inx
        iny
        cpy     #TACTIC_COUNT
        bne     tactic

        print   ROW BEST_ROW, "THE BEST", COLUMN 14, "TACTIC  C  L AGAINST RAID"
        lda     #BEST_SHOWN
        sta     rows_left
best:   jsr     FindBest
        beq     :+
        jsr     PrintGruppe
        dec     rows_left
        bne     best
:       print   ROW QUESTION_ROW, "C=CLAIMS  L=LOST  +=AND OTHER RAIDS"
wait:   print   ROW KEYS_ROW, "SPACE OR ESC BACK"
        jmp     WaitForSpace
.endproc

; Total the fights by tactic, and judge each gruppe.
;   merit = PAR_MERIT + 2 * claims - losses
.proc SumFights
        lda     #0
        ldx     #merit - tactic_gruppen - 1
:       sta     tactic_gruppen,x
        dex
        bpl     :-
        ldy     #GRUPPE_COUNT - 1
next:   lda     gruppe_raid,y
        beq     judged
        lda     gruppe_tactic,y
        asl
        tax
        inc     tactic_gruppen,x
        lda     gruppe_losses,y
        adc     tactic_losses,x         ; C is clear
        sta     tactic_losses,x
        bcc     :+
        inc     tactic_losses+1,x
:       lda     gruppe_claims,y
        clc
        adc     tactic_claims,x
        sta     tactic_claims,x
        bcc     :+
        inc     tactic_claims+1,x
:       lda     #PAR_MERIT
        sec
        sbc     gruppe_losses,y
        clc
    .repeat 2
        adc     gruppe_claims,y
        bcs     greatest
    .endrepeat
        bcc     judged          ; always
greatest:
        lda     #$FF
judged: sta     merit,y
        dey
        bpl     next
        rts
.endproc

; Out:      gruppe = the best not yet listed; Z set if none is left
.proc FindBest
        lda     #0
        ldx     #GRUPPE_COUNT - 1
next:   cmp     merit,x
        bcs     :+
        lda     merit,x
        stx     gruppe
:       dex
        bpl     next
        tax
        rts
.endproc

.proc PrintGruppe
        ldx     gruppe
        lda     #0
        sta     merit,x
        print   NEWLINE
        txa
        clc
        adc     #FIRST_GRUPPE
        jsr     PrintUnit
        print   COLUMN 8, {AS_TYPE unit_type+FIRST_GRUPPE, x}, COLUMN 15
        lday    short_tactic_names
        stay    names
        print   {AS PrintName, gruppe_tactic, x}, {AS_BYTE gruppe_claims, 3, x}, {AS_BYTE gruppe_losses, 3, x}, " "
        lda     gruppe_raid,x
        pha
        and     #<~MET_OTHER_RAIDS
        tax
        dex
        print   CALL PrintLetter, " ", CALL PrintRaidName
        pla
        .assert MET_OTHER_RAIDS = $80, error, "tested by its sign"
        bpl     :+
        print   COLUMN 28, "+"
:       rts
.endproc

tactic_names:
        TACTIC_NAMES
short_tactic_names:
        SHORT_TACTIC_NAMES
