; Showing the computer's orders as it gives them. SPACE hurries one, and ESC skips the rest of
; the turn. Nothing here changes the game or the computer's plans.

.include "screens/screens.inc"

MOVE_PAUSE      = 12            ; hundredths, at the fastest pace
AIM_PAUSE       = 25
RESULT_PAUSE    = 60

.segment "PLAY_BSS"
is_watching:    .res 1
is_stopping:    .res 1          ; not 0 if Q was pressed while an order was shown
shown_hex:      .res 1
pauses:         .res 1

.segment "COMPUTER"

; Begin the computer's turn: tell of its card and its arrivals.
; In:       the state
; Out:      nothing
; Clobbers: A, X, Y
.proc AnnounceTurn
        prompt  COMPUTER
        jsr     ClearLowerRows
        jsr     RefreshMap
        jsr     DrawPanel
        jsr     DrawStatusRow
        lda     is_watching
        beq     ShowThinking
        jsr     BeginNews
        lda     card
        bmi     :+
        print   {AS PrintSide, side}, " CARD: ", {AS PrintCardName, card}, NEWLINE
        jsr     PrintCardEffect
        jmp     ShowResult
:       print   "THE ", {AS PrintSide, side}, " TURN BEGINS"
        lda     #AIM_PAUSE
        jmp     Pause
.endproc

; Say that the computer is thinking.
; In:       side
; Out:      C clear
; Clobbers: A
.proc ShowThinking
        print   ROW KEYS_ROW, ROW MESSAGE_ROW, ROW QUESTION_ROW
        print   "THE ", {AS PrintSide, side}, " STAFF IS AT WORK"
        clc
        rts
.endproc

; Return C clear to the caller's caller if the order is not to be shown. Keeps X.
.proc OnlyIfWatching
        lda     is_watching
        bne     :+
        pla
        pla
        clc
:       rts
.endproc

; Show the map with the cursor on hex A, and go to an empty row for the news.
.proc ShowHex
        sta     shown_hex
        jsr     RefreshMap
        lda     shown_hex
        jsr     PointAt
        jsr     DrawPanel
        jsr     DrawStatusRow
        fall_into BeginNews
.endproc

.proc BeginNews
        print   ROW KEYS_ROW, "SPACE HURRIES, ESC SKIPS THE TURN", ROW MESSAGE_ROW, ROW QUESTION_ROW
        rts
.endproc

.proc ShowResult
        lda     #RESULT_PAUSE
        fall_into Pause
.endproc

; Wait A hundredths at the fastest pace, three times that at the next and five at the slowest,
; and put out the lights. Out: C clear
.proc Pause
        tax
        prompt  COMPUTER_ORDER
        lda     #2
        sec
        sbc     pace
        asl
        sta     pauses
again:  txa
        jsr     WaitHundredths
        jsr     PollKey
        bcs     key
        dec     pauses
        bpl     again
key:    php
        pha
        prompt  COMPUTER
        jsr     ClearLights
        pla
        plp
        bcc     done
        cmp     #'Q'
        bne     :+
        sta     is_stopping
:       cmp     #KEY_ESCAPE
        bne     done
        lda     #0
        sta     is_watching
        jmp     ShowThinking
done:   clc
        rts
.endproc

; Order a move, as MoveGroup, and show its path.
; In:       A = hex; group, group_size
; Out:      C set if it was refused
; Clobbers: A, X, Y, the flood
.proc MoveAndShow
        jsr     MoveGroup
        bcs     done
        jsr     OnlyIfWatching
        ldx     origin
        ldy     path_size
:       inc     hex_light,x
        ldx     path-1,y
        dey
        bne     :-
        txa
        jsr     ShowHex
        print   {AS PrintFormation, group}, " TO ", {AS PrintHexName, path}
        jsr     ReportDepot
        bcs     ShowResult
        lda     #MOVE_PAUSE
        bne     Pause           ; always
done:   rts
.endproc

; Order the planned attack, as Attack, and show it.
; In:       target, force
; Out:      C set if it was refused
; Clobbers: A, X, Y
.proc AttackAndShow
        lda     is_watching
        jeq     Attack
        ldy     force_size
        jeq     Attack
light:  ldx     force-1,y
        lda     unit_hex,x
        tax
        inc     hex_light,x
        dey
        bne     light
        lda     target
        jsr     ShowHex
        print   {AS_BYTE force_size}, " ", {AS PrintSide, side}, " UNIT", {AS PrintPlural, force_size}
        print   " ATTACKING ", {AS PrintHexName, target}
        lda     #AIM_PAUSE
        jsr     Pause
        jsr     Attack
        bcs     done
        jsr     OnlyIfWatching
        lda     target
        jsr     ShowHex
        print   {AS PrintHexName, target}, ": DEFENDERS ", {AS PrintOutcome, outcome}, NEWLINE
        jsr     PrintLosses
        jsr     SoundLosses
        jmp     ShowResult
done:   rts
.endproc

; Show the units that have just advanced.
; In:       target
; Out:      nothing
; Clobbers: A, X, Y
.proc ShowAdvance
        jsr     OnlyIfWatching
        ldx     target
        lda     hex_count,x
        beq     done
        txa
        jsr     ShowHex
        print   "THE ATTACKERS TAKE ", {AS PrintHexName, target}
        jsr     ReportDepot
        lda     #AIM_PAUSE
        jmp     Pause
done:   rts
.endproc

; Order a pin, as PinHex, and show what came of it.
; In:       X = hex
; Out:      C set if it was refused
; Clobbers: A, X, Y
.proc PinAndShow
        jsr     PinHex
        jsr     ShowTarget
        print   "THE STACK AT ", {AS PrintHexName, target}, " IS PINNED"
        jmp     ShowResult
.endproc

; Order a strike, as Strike, and show what came of it.
; In:       X = hex, mission
; Out:      C set if it was refused
; Clobbers: A, X, Y
.proc StrikeAndShow
        jsr     Strike
        jsr     ShowTarget
        lda     mission_lost
        clc
        adc     flak_kills
        tax
        print   "AIR STRIKE ON ", {AS PrintHexName, target}, NEWLINE
        print   "UNITS DESTROYED ", {AS_BYTE defenders_lost}, ", PLANES LOST ", CALL PrintByte
        jmp     ShowResult
.endproc

; Order the drop, as Drop, and show what came of it.
; In:       X = hex
; Out:      C set if it was refused
; Clobbers: A, X, Y
.proc DropAndShow
        jsr     Drop
        jsr     ShowTarget
        print   "PARATROOPS OVER ", {AS PrintHexName, target}, NEWLINE
        ldx     target
        lda     hex_count,x
        beq     :+
        print   "THEY LAND"
        jmp     ShowResult
:       print   "THEY ARE LOST"
        jmp     ShowResult
.endproc

; Order a V-2, as FireV2AtUnits, and show what came of it.
; In:       X = hex
; Out:      C set if it was refused
; Clobbers: A, X, Y
.proc FireAtUnitsAndShow
        jsr     FireV2AtUnits
        jsr     ShowTarget
        print   "A V-2 FALLS ON ", {AS PrintHexName, target}, NEWLINE
        print   "UNITS DESTROYED ", {AS_BYTE defenders_lost}
        jmp     ShowResult
.endproc

; Order a V-2, as FireV2AtDepot, and show what came of it.
; In:       X = hex
; Out:      C set if it was refused
; Clobbers: A, X, Y
.proc FireAtDepotAndShow
        jsr     FireV2AtDepot
        jsr     ShowTarget
        print   "A V-2 FALLS ON ", {AS PrintHexName, target}, NEWLINE, "THE DEPOT "
        ldx     target
        lda     hex_marks,x
        bmi     :+
        print   "BURNS"
        jmp     ShowResult
:       print   "IS UNHARMED"
        jmp     ShowResult
.endproc

; Show the target of an order. If it was refused (C set) or is not to be shown, return to the
; caller's caller instead, with C as it was.
.proc ShowTarget
        bcs     leave
        lda     is_watching
        beq     leave
        lda     target
        jmp     ShowHex
leave:  pla
        pla
        rts
.endproc
