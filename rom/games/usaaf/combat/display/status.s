; The clock, the tally, and what is in the sky when nothing else is being told.

.include "game.inc"
.include "display.inc"

.segment "COMBAT"

; Show the date, the clock and the claims, over the last so as not to flicker.
; Clobbers: A, Y
.proc ShowStatus
        lda     #STATUS_ROW
        jsr     GoToRow
        print   COLUMN 0, INVERSE, CALL PrintDate, " ", {AS PrintTime, clock}, "  DOWN: US "
        clc
        lda     claims_low+US_BOMBERS
        adc     claims_low+US_FIGHTERS
        pha
        lda     claims_high+US_BOMBERS
        adc     claims_high+US_FIGHTERS
        tay
        pla
        jsr     PrintWord
        print   " LW "
        lda     #GERMAN_FIGHTERS
        jsr     PrintClaims
        print   CALL ClearToEndOfRow, NORMAL
        rts
.endproc

; A = force
.proc PrintClaims
        tay
        lda     claims_low,y
        pha
        lda     claims_high,y
        tay
        pla
        jmp     PrintWord
.endproc

; The raids that may be seen, and word of any that are not yet detected.
; Clobbers: A, X, Y
.proc ShowSky
        jsr     ClearMessage
        bit     humans
        bvs     :+
        jsr     IsSkipping
        beq     :+
        print   "COMBAT PHASE: MESSAGES SKIPPED"
        rts
:       jsr     CountRaidLetters
        bne     list
        print   "COMBAT PHASE"
        lda     staff_commands
        ora     raids_forming_up
        jeq     PrintWatch
        jmp     forming
list:   bit     humans
        bvs     :+
        print   "IN THE AIR:", CALL PrintRaidLetters
        jmp     forming
:       print   "DETECTED:", CALL PrintRaidLetters

forming:
        lda     raids_forming_up
        beq     done
        print   ROW RESULT_ROW, "RAID FORMING UP"
        ldx     raids_forming_up
        dex
        beq     done
        print   ", AND ", CALL PrintByte, " MORE"
done:   rts
.endproc

; A Luftwaffe that skips the messages must still know when to act.
; Clobbers: A, X, Y
.proc TellMovement
        jsr     IsSkipping
        beq     watched
        bit     humans
        jvs     ShowSky
        rts

watched:
        jsr     FollowRaids
        jsr     ShowSky
        lda     letter_count
        ora     raids_forming_up
        beq     empty
        lda     #BRIEF_BEATS
        jmp     Pause
empty:  lda     #TICK_BEATS
        jmp     Pause
.endproc

; Give the day's claims, or say that no raid came.
; Clobbers: A, Y
.proc TellDayOver
        jsr     IfWatched
        lda     #0
        sta     waiting_key
        jsr     RedrawFlights
        jsr     RestoreRows
        jsr     ClearMessage
        lda     clock
        cmp     #FIRST_PULSE
        bne     :+
        print   "NO RAIDS TODAY"
        jmp     linger
:       ldx     #US_BOMBERS
        print   "ALL CLEAR. AIRCRAFT REPORTED DOWN:", NEWLINE, "BOMBERS ", CALL PrintClaims
        ldx     #US_FIGHTERS
        print   "  US FIGHTERS ", CALL PrintClaims
        ldx     #GERMAN_FIGHTERS
        print   "  LW ", CALL PrintClaims
        lda     #LONG_BEATS
        jsr     Pause
linger: lda     #LONG_BEATS
        jmp     Pause
.endproc
