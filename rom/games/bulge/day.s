; The order of a day (R6, R7). Each phase can be begun again from the state alone, which is how a
; saved game, a turn file and RESET go on.

.include "screens/screens.inc"
.include "computer/computer.inc"
.include "joystick.inc"

.segment "PLAY"

; Play from the present phase to the end of the game.
; In:       the state
; Out:      does not return
; Clobbers: everything
.proc PlayGame
        jsr     FindJoystick
        jsr     PrepareUnits
        jsr     ForgetMap
        lda     #0
        sta     is_stopping
        jsr     ResetTurn
again:  jsr     NameSeat
        jsr     run
        jmp     again

run:    ldx     phase
        lda     phases_high,x
        pha
        lda     phases_low,x
        pha
        rts

.define PHASES Dawn-1, Muster-1, HandOver-1, Briefing-1, Step-1, Step-1, Step-1, Step-1, Dusk-1, Over-1
phases_low:     .lobytes PHASES
phases_high:    .hibytes PHASES
.assert phases_high - phases_low = PHASE_OVER + 1, error, "one for each phase"
.endproc

; Forget what the screens and the computer knew of the last turn.
.proc ResetTurn
        lda     #0
        sta     has_studied
        sta     has_news
        sta     depot_found
        sta     move_count
        lda     pace
        eor     #UNSEEN
        sta     is_watching
        jmp     DropPick
.endproc

; Nothing is secret (R5). The seat tells a window whose turn it is.
.proc NameSeat
        ldx     #NONE
        lda     phase
        cmp     #PHASE_OVER
        beq     named
        lda     is_human + GERMAN
        ora     is_human + ALLIED
        beq     named
        ldx     side
        lda     is_human,x
        bne     named
        ldx     is_human + ALLIED
named:  stx     status_seat
        rts
.endproc

.proc Dawn
        jsr     RollWeather
        jmp     NextPhase
.endproc

.proc Muster
        jsr     ResetTurn
        jsr     BeginTurn
        jmp     NextPhase
.endproc

.proc HandOver
        lda     is_human + GERMAN
        and     is_human + ALLIED
        beq     NextPhase
        ldx     day
        dex
        txa
        ora     side
        beq     NextPhase
        title   {AS PrintSide, side}, " TURN"
        print   ROW 9, COLUMN 3, "PASS THE KEYS TO THE ", {AS PrintSide, side}, " PLAYER"
        print   ROW KEYS_ROW, "PRESS SPACE WHEN READY"
        lda     side
        jsr     AwaitHandOver
        fall_into NextPhase
.endproc

.proc NextPhase
        inc     phase
        rts
.endproc

.proc Briefing
        ldx     side
        lda     is_human,x
        bne     :+
        jsr     OfferToStop
        lda     #OVERLAY_COMPUTER
        jsr     LoadOverlay
        jsr     AnnounceTurn
        jmp     NextPhase
:       jsr     LoadHuman
        jsr     ShowBriefing
        jmp     NextPhase
.endproc

; Between two computers no player is ever asked, so a Q is heeded as the next turn begins.
.proc OfferToStop
        lda     is_human + GERMAN
        ora     is_human + ALLIED
        bne     done
        jsr     PollKey
        bcc     :+
        cmp     #'Q'
        beq     stop
:       lda     is_stopping
        beq     done
stop:   lda     #0
        sta     is_stopping
        jsr     LoadHuman
        jsr     ClearLowerRows
        jmp     Quit
done:   rts
.endproc

; A step in which the side gives orders, if it has any to give.
.proc Step
again:  jsr     HasOrders
        beq     NextPhase
        ldx     side
        lda     is_human,x
        beq     computer
        lda     staff_plays
        bne     computer
        jsr     LoadHuman
        jsr     CommandStep
        lda     staff_plays
        bne     again
        beq     NextPhase       ; always
computer:
        prompt  COMPUTER
        lda     #OVERLAY_COMPUTER
        jsr     LoadOverlay
        jsr     ComputerPlays
        jmp     NextPhase
.endproc

.proc Over
        jsr     LoadHuman
        jmp     ShowVerdict
.endproc

.proc LoadHuman
        lda     #OVERLAY_HUMAN
        jmp     LoadOverlay
.endproc

.proc Dusk
        jsr     EndTurn
        lda     side
        bne     :+
        inc     side
        lda     #PHASE_MUSTER
        bne     go_on           ; always
:       jsr     CheckVictory
        lda     #PHASE_OVER
        bcs     go_on
        inc     day
        dec     side
        lda     #PHASE_DAWN
go_on:  sta     phase
        rts
.endproc

; Say whether the side on turn has anything to do in this phase.
; In:       phase, from PHASE_CARD
; Out:      Z clear if so
; Clobbers: A, Y
.proc HasOrders
        lda     phase
        cmp     #PHASE_ROCKETS
        jeq     V2sReady
        bcs     :+
        lda     pins_left
        rts
:       cmp     #PHASE_AIR
        jeq     HasAirOrders
        rts
.endproc
