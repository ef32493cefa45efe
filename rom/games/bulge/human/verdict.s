; The end of the game (R69, R70).

.include "screens/screens.inc"

.segment "HUMAN"

; Show the result, and then the map, the save screen or the opening menu if they are asked for.
; In:       the state
; Out:      nothing
; Clobbers: A, X, Y, the flood
.proc ShowVerdict
        prompt  VERDICT
        title   "FINAL SCORE"
        ldx     level
        print   INVERSE, " ", CALL PrintLevel, " ", {AS PrintSide, level_winner, x}, " VICTORY "
        print   ROW 4
        lda     has_crossed
        beq     :+
        print   "OVER THE MEUSE AT ", {AS PrintHexName, has_crossed}, NEWLINE
:       jsr     PrintScoreLine
        lda     score
        sec
        sbc     town_points
        sec
        sbc     depot_points
        tax
        print   NEWLINE, "TOWNS ", {AS_BYTE town_points}, ", DEPOTS HIT ", {AS_BYTE depot_points}
        print   ", OPTIONS ", CALL PrintSigned

        print   ROW 8, INVERSE, "DAY       "
        ldx     #1
:       txa
        ldy     #3
        jsr     PrintByteIn
        cpx     day
        inx
        bcc     :-
        print   ROW 9, "SCORE"
        ldx     #day_score - day_score
        jsr     PrintDays
        print   ROW 10, "GERMAN OUT"
        ldx     #<(day_losses - day_score)
        jsr     PrintDays
        print   ROW 11, "ALLIED OUT"
        ldx     #<(day_losses + DAYS - day_score)
        jsr     PrintDays
        print   ROW 12, "(UNITS LOST SO FAR)", ROW 14, "GERMAN TOWNS IN SUPPLY:"
        jsr     PrintTowns

        print   ROW KEYS_ROW, "(M)AP  (S)AVE  (N)EW GAME"
again:  lda     #WANT_MENU
        jsr     GetInput
        dispatch
        ON_KEY  'M', CommandStep
        ON_KEY  'S', SaveAndResume
        ON_KEY  'N', NewGame
        END_KEYS
        jmp     again
.endproc

.proc PrintLevel
        pha
        lday    level_names
        stay    names
        pla
        jmp     PrintName
.endproc

; Print a figure for each day played, from X bytes after day_score.
.proc PrintDays
        print   COLUMN 10
        lda     day
        sta     scratch
next:   lda     day_score,x
        cpx     #DAYS
        bcs     unsigned
        cmp     #$80
        bcc     unsigned
        cmp     #<-9
        bcc     :+
        inc     text_column
:       jsr     PrintSigned
        jmp     :+
unsigned:
        ldy     #3
        jsr     PrintByteIn
:       inx
        dec     scratch
        bne     next
        rts
.endproc
