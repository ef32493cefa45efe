; Defensive air and navy: who gets the chance, and when (manual 5.9; R79, R80).

.include "screens/screens.inc"
.include "turn/turn.inc"

.exportzp intruder

.segment "GAME_ZP": zeropage
barred_area:    .res 2          ; the target of an assault, or 0 in its high byte
intruder:       .res 1          ; the mover's unit that gives cause, or NONE
asker:          .res 1          ; the side that asked for an option, or NONE if it is offered

.code

; Between the mover's orders, start the option that a defender has asked for, if any.
; Out:      C set if one was asked for
; Clobbers: everything but area and next. The actor is the same
.proc ServeDefenceRequest
        lda     defence_request
        cmp     #1
        bcc     done
        ldy     #SOVIET
        cmp     #'S'
        beq     :+
        ldy     #AXIS
        lda     mover
        bne     :+
        ldy     #ALLIED
:       lda     #FIGHTER
        ldx     defence_highlight
        bmi     served
        cpx     #BUTTON_AIR
        beq     :+
        lda     #FLEET
:       jsr     OpenDefence
served: ldx     #0
        stx     defence_request
        dex
        stx     defence_highlight
        jsr     ShowButtons
        sec
done:   rts
.endproc

; Offer an option to each of the mover's enemies.
; In:       A = FIGHTER or FLEET
; Clobbers: everything but area and next. The actor is the same
.proc OfferDefence
        ldy     #NONE
        fall_into OpenDefence
.endproc

; In: A = FIGHTER or FLEET; Y = the side that asks, or NONE
.proc OpenDefence
        ldx     defence_type
        bne     done
        ldx     operation
        beq     :+
        cpx     #STRATEGIC
        bne     done
:       sta     defence_type
        sty     asker
        jsr     KeepPlaces
        lda     by_hand
        pha
        lda     computer_says
        pha
        lda     actor
        sta     intruder
        lda     #AXIS
each:   sta     side
        jsr     LetSideDefend
        ldx     side
        inx
        txa
        cmp     #SIDE_COUNT
        bcc     each
        lda     #0
        sta     defence_type
        pla
        sta     computer_says
        pla
        sta     by_hand
        ldx     intruder
        jmi     SelectMover
        jmp     SelectUnit
done:   rts
.endproc

.proc LetSideDefend
        lda     side
        cmp     mover
        beq     done
        ora     mover           ; one of the two must be the Axis
        cmp     #SOVIET
        bcc     :+
        bne     done
        bit     power_state+USSR
        bpl     done
:       lda     operation
        jsr     CanOperate
        bcc     done
        ldx     side
        lda     asker
        bmi     offered
        cmp     side
        bne     done
        lda     is_human,x
        bmi     ByHand
done:   rts

offered:
        lda     is_human,x
        bpl     staff
        lda     air_orders,x
        ldy     defence_type
        cpy     #FLEET
        bne     :+
        lda     navy_orders,x
:       cmp     #STAFF_DEFENDS
        bcc     ask
        bne     done
staff:  lda     #0
        sta     by_hand
        jsr     GiveMoves
        jsr     StaffDefends
        jmp     TakeMoves

ask:    lda     #$FF
        sta     by_hand
        print   ROW MESSAGE_ROW, CALL PrintSide, " PLAYER: MOVE ", {AS PrintType, defence_type}
        print   "S TO DEFEND?"
        prompt  OFFER_DEFENSE
        jsr     AskYesNo
        php
        print   ROW MESSAGE_ROW, ROW KEYS_ROW
        plp
        bcc     done
        fall_into ByHand
.endproc

; The computer's overlay may be waiting on the stack, so whatever was in memory is read again.
.proc ByHand
        lda     #$FF
        sta     by_hand
        lda     outer_overlay
        pha
        lda     status_seat
        pha
        set_seat side
        lda     #OVERLAY_ORDERS
        jsr     LoadOverlay
        jsr     GiveMoves
        jsr     DefendByHand
        jsr     TakeMoves
        jsr     Settle
        jsr     ShowStatus
        pla
        sta     status_seat
        pla
        jmp     LoadOverlay
.endproc
