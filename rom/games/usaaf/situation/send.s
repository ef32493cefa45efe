; Sending the best gruppen at a raid with one key, now or as a standing order. The missions are
; those of Intercept Raid (manual 9.5), and each lands where it took off.

.include "game.inc"
.include "situation.inc"

FIRST_ROW       = 5

.segment "ROOM_ZP": zeropage

place:          .res 1          ; in best_gruppen, from 1

.segment "ROOM"

; In:       order_raid, which is tracked
; Clobbers: A, X, Y
.proc OfferGruppen
        lda     #FAR_PULSES
        jsr     RankGruppen
        jsr     DrawOffer
wait:   jsr     GetKey
        bcs     done
        dispatch
        ON_KEY  KEY_SPACE, done
        ON_KEY  'K', keep
        ON_KEY  'M', review
        END_KEYS
        eor     #'0'
        beq     done
        cmp     #10
        bcs     wait
        ldx     best_count
        beq     wait
        jsr     SendBest
        jcs     ShowRefusal
done:   rts

review: jsr     ShowMissions
        jmp     OfferGruppen

keep:   prompt  KEEP
        print   ROW KEYS_ROW, "KEEP HOW MANY ON IT?  0-9  ESC BACK"
:       jsr     GetKey
        bcs     OfferGruppen
        eor     #'0'
        cmp     #10
        bcs     :-
        ldx     order_raid
        sta     track_quota,x
        jmp     KeepQuota
.endproc

.proc DrawOffer
        prompt  SEND
        ldx     order_raid
        title   "SEND AGAINST RAID ", CALL PrintLetter
        jsr     PrintBoardHeading
        jsr     PrintBoardRow
        print   ROW KEYS_ROW, "1-9 SEND SO MANY  (K)EEP  (M)ISSIONS"
        ldy     best_count
        bne     :+
        print   ROW FIRST_ROW, "NO READY GRUPPE CAN MEET IT YET"
        rts

:       print   ROW FIRST_ROW, "  GRUPPE  AS TYPE  TACTIC FROM   MINUTES"
        ldy     #0
next:   ldx     best_gruppen,y
        iny
        sty     place
        jsr     PrintInline
        TEXT_ITEMS NEWLINE, AS_BYTE place, " ", CALL PrintUnit, COLUMN 9
        TEXT_ITEMS {AS_BYTE unit_serviceable, 3, x}, " ", {AS_TYPE unit_type, x}, COLUMN 20
        STRING  CALL PrintTactic, COLUMN 26, {AS PrintAirfieldName, unit_base, x}, COLUMN 36
        jsr     MeetingTime
        ldy     #3
        jsr     PrintByteIn
        print   "0"
        ldy     place
        cpy     best_count
        bne     next
        print   ROW STATUS_ROW, "F/B=AT FIGHTERS/BOMBERS  BNC=BOUNCE"
        rts
.endproc
