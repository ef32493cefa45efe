; The Combat Phase (manual 10.0, 10.1): the clock runs, and between pulses the
; Luftwaffe gives its orders.

.include "game.inc"
.include "display/display.inc"

; However short the delay, a human Luftwaffe has this long to press S.
DAWN_TENTHS     = 25
ORDERS_TENTHS   = 8

.segment "COMBAT"

.proc CombatPhase
        jsr     BeginCombatDay
        lda     sound_is_on
        sta     sound_is_wanted
        lda     #0
        sta     waiting_key
        sta     staff_commands
        lda     #1
        sta     noise
        jsr     OpenBattleMap
        jsr     RestoreRows
        lda     raids_left
        beq     over

        bit     humans
        bvs     human
        jsr     CallStaff
        jmp     pulse
human:  lda     #OVERLAY_ROOM
        jsr     LoadOverlay
        lda     #DAWN_TENTHS
        jsr     TakeOrders

pulse:  bit     staff_commands
        bpl     :+
        jsr     DefendPulse
:       jsr     ResolvePulse
        lda     raids_left
        beq     over
        jsr     AdvanceClock
        lda     sound_is_wanted ; manual 1.5
        sta     sound_is_on
        jsr     ShowStatus
        lda     #ORDERS_TENTHS
        jsr     TakeOrders
        jmp     pulse

over:   jsr     EndCombatDay
        jsr     TellDayOver
        lda     sound_is_wanted
        sta     sound_is_on
        lda     skip_messages
        and     #SKIP_ALWAYS
        sta     skip_messages
        jsr     ClearMapDecorator
        jmp     ClearLowerRows
.endproc

; Between pulses, act on S or H. They wait until now so that a game depends on its
; orders alone, and not on how far the messages had got.
; In:       A = tenths of a second to wait for them, if a human is in command
.proc TakeOrders
        bit     staff_commands
        bmi     :+
        pha
        jsr     ShowSky
        pla
        jsr     PauseTenths
:       jsr     ServeKeys
        lda     waiting_key
        beq     done
        ldx     #0
        stx     waiting_key
        cmp     #'S'
        beq     VisitSituationRoom
        jsr     CallStaff
        jmp     ShowKeys
done:   rts
.endproc

; The computer takes command of the Luftwaffe.
.proc CallStaff
        lda     #$80
        sta     staff_commands
        lda     #OVERLAY_DEFENCE
        jsr     LoadOverlay
        jmp     BeginDefence
.endproc

; The active airfields show there. Afterwards the view goes back to where it was, lest
; it tell the other player what was looked at (R37).
.proc VisitSituationRoom
        lsr     staff_commands
        lda     #OVERLAY_ROOM
        jsr     LoadOverlay
        lda     view_x
        pha
        lda     view_y
        pha
        lda     map_shows_airfields
        pha
        lda     status_seat
        pha
        set_seat #LUFTWAFFE_SEAT
        lda     #$80
        sta     map_shows_airfields
        jsr     SituationRoom
        jsr     ClearDraft
        pla
        sta     status_seat
        pla
        sta     map_shows_airfields
        pla
        sta     view_y
        pla
        sta     view_x
        jmp     RestoreScreen
.endproc
