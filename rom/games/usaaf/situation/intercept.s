; Intercept Raid (manual 9.5).

.include "game.inc"
.include "situation.inc"

.segment "ROOM_ZP": zeropage

last_key:       .res    1       ; the one that ended the choice of gruppen

.segment "ROOM"

; The letters examine raids until the cursor leaves one; then they assign gruppen.
; Clobbers: A, X, Y
.proc InterceptRaid
        jsr     ShowBattleMap
        jsr     PickDetectedRaid
        bcs     done
chosen: stx     order_raid
        lda     #FAR_PULSES
        jsr     ForecastRaid
        lda     #$80
        jsr     StartTour
        prompt  INTERCEPT_RAID
        print   ROW KEYS_ROW, "1-8 MOVE  SPACE NEAREST AF  ESC BACK"
wait:   jsr     GetMapKey
        bcs     done
        jsr     SteerCursor
        bcs     send
        cmp     #KEY_SPACE
        beq     tour

        tay
        sec
        sbc     #'A'
        cmp     #RAID_COUNT
        bcs     wait
        tax
        lda     raid_is_detected,x
        bne     examine
        cpy     #'Q'
        bne     wait
done:   rts

examine:
        stx     order_raid
        jsr     ShowRaidEstimate
        ldx     order_raid
        jmp     chosen

tour:   jsr     TourAirfields
        bcc     send
        jsr     ShowRefusal
        bcs     wait            ; always

send:   jsr     SendInterceptors
        cmp     #'Q'
        jne     InterceptRaid
        rts
.endproc

; Launch one mission after another against order_raid. X launches the gruppen assigned,
; to land at the airfield under the cursor; SPACE and Q launch them to land at home.
; Out:      A = Q or ESC
.proc SendInterceptors
        jsr     ChooseGruppen
        sta     last_key
        ldx     draft_count
        bne     :+
        rts
:       cmp     #KEY_ESCAPE
        jeq     cancel
        cmp     #KEY_SPACE
        beq     launch
        cmp     #'Q'
        beq     launch
        jsr     AskReturnAirfield
        bcs     cancel

launch: lda     can_meet
        bne     :+
        prompt  HOPELESS
        print   ROW MESSAGE_ROW, "THEY CANNOT MEET IT. LAUNCH ANYWAY?", ROW KEYS_ROW, "(Y)ES  (N)O"
        jsr     AskYesOrNo
        bcc     cancel
:       jsr     LaunchIntercept
        bcs     refused
        lda     last_key
        cmp     #'Q'
        beq     done
        jsr     ReportLaunch
        lda     last_key
        cmp     #KEY_SPACE
        jne     SendInterceptors
        jsr     TourAirfields
        jcc     SendInterceptors

refused:
        jsr     AcknowledgeRefusal
cancel: jsr     ClearDraft
        ldx     order_raid
        print   ROW STATUS_ROW, CALL PrintEstimate
        jmp     SendInterceptors
done:   rts
.endproc

; In:       X = the mission
.proc ReportLaunch
        print   ROW STATUS_ROW, {AS_UNIT flight_first_unit, x}
        ldy     flight_first_unit,x
        lda     unit_next,y
        cmp     #NONE
        beq     :+
        print   " AND MORE"
:       print   " SENT AGAINST RAID ", AS_LETTER order_raid
        rts
.endproc

; Show why an order failed, until the player has read it.
; In:       AY = the reason
; Clobbers: A, Y
.proc AcknowledgeRefusal
        jsr     ShowRefusal
        fall_into AwaitSpace
.endproc

; Out:      C set for ESC
; Clobbers: A
.proc AwaitSpace
        prompt  ROOM_NOTICE
        print   ROW KEYS_ROW, "SPACE GO ON"
        jmp     WaitForSpace
.endproc
