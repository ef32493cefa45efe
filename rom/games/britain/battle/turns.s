; A battle from deployment to its end, turn by turn (BOB.R29, BOB.R44).

.include "battle/battle.inc"

LAST_DOGFIGHT_TURN = 12

next_piece      = scratch
next_sequence   = scratch + 1

.segment "BATTLE"

; In: the battle's setting. Out: the flights are as it left them; target_damage
; Clobbers: A, X, Y, scratch
.proc FightBattle
        lda     #YES
        sta     is_in_battle
        asl
        sta     is_guard_fire
        jsr     SetUpBoard
        jsr     OpenBattle
        jsr     DeployFlights
:       jsr     PlayTurn
        bcc     :-

        ldx     #0
piece:  lda     flight_has_fought,x
        bpl     next
        lda     flight_sector,x
        cmp     battle_sector
        bne     next
        jsr     ReturnToSector
next:   next_flight piece, FLIGHT_COUNT
        asl     is_in_battle
        rts
.endproc

.proc ReturnToSector
        ldy     piece_height,x
        lda     band_of_height,y        ; BOB.R13
        sta     flight_band,x
        lda     piece_order,x
        cmp     #ORDER_BREAK_OFF
        bne     :+
        lda     #ABORTED        ; BOB.8j
        jmp     TurnForHome
:       lda     piece_passes_on,x
        bpl     :+
        lda     #HOMEBOUND
        jmp     TurnForHome
:       rts
.endproc

; Out: C set if the battle is over
.proc PlayTurn
        count_up turn
        show    TURN
        ldx     #0
bomber: lda     #0
        sta     piece_was_attacked,x
        sta     piece_has_dived,x
        lda     piece_is_on_board,x
        bpl     :+
        jsr     IsBomber
        bcc     :+
        jsr     GiveBomberOrder
:       next_flight bomber, FLIGHT_COUNT

        jsr     FixSequence
fighter:
        jsr     NextFighter
        bcc     :+
        jsr     GiveFighterOrder
        bit     sides_agree
        bpl     fighter
:       jsr     DiveBombers
        jsr     StrikeFromGround
        jsr     DropLoads
        fall_into IsBattleOver
.endproc

; BOB.8h, BOB.8i.
; Out: C set if it is
.proc IsBattleOver
        bit     began_with_bombers
        bpl     dogfight
        ldx     #FLIGHT_COUNT - 1
:       lda     piece_is_awaited,x
        bmi     goes_on
        dex
        bpl     :-
over:   sec
        rts

dogfight:
        bit     sides_agree
        bmi     over
        lda     turn
        cmp     #LAST_DOGFIGHT_TURN
        bcs     over
        jsr     SidesOnBoard
        cmp     #BOTH_SIDES
        bne     over
        ldx     #FLIGHT_COUNT - 1
piece:  lda     piece_is_on_board,x
        bpl     :+
        lda     flight_bursts,x
        bne     goes_on
:       dex
        bpl     piece
        bmi     over            ; always
goes_on:
        clc
        rts
.endproc

.proc GiveBomberOrder
        lda     piece_order,x
        cmp     #ORDER_BREAK_OFF
        beq     :+
        jsr     IsOverTarget
        lda     #ORDER_STEADY   ; BOB.R40
        bcs     :+
        jsr     ProposeBomberOrder
        jsr     CommandPiece
        lda     order_kind
:       sta     piece_order,x
        jmp     MoveBomber
.endproc

.proc GiveFighterOrder
        lda     #0
        sta     piece_is_on_guard,x     ; BOB.R34
        lda     #ORDER_BREAK_OFF
        sta     order_kind
        jsr     MustBreakOff
        bcs     :+
        jsr     ProposeFighterOrder
        jsr     CommandPiece
        bit     sides_agree
        bmi     done
:       jmp     ObeyFighterOrder
done:   rts
.endproc

; Highest first, then by agility, then the raider in odd turns and the defender in even ones.
.proc FixSequence
        ldx     #0
piece:  lda     piece_is_on_board,x
        bpl     absent
        jsr     IsBomber
        bcs     absent
        lda     piece_height,x
        asl
        asl
        asl
        ldy     flight_type,x
        ora     type_agility,y
        pha
        jsr     SideOf
        eor     turn
        eor     #1
        lsr
        pla
        rol
        adc     #1
        bne     :+              ; always
absent: lda     #0
:       sta     piece_sequence,x
        next_flight piece, FLIGHT_COUNT
        rts
.endproc

; Out: C set and X = the next fighter to act, if any
.proc NextFighter
        ldx     #0
        stx     next_sequence
piece:  lda     piece_is_on_board,x
        bpl     :+
        lda     next_sequence
        cmp     piece_sequence,x
        bcs     :+
        lda     piece_sequence,x
        sta     next_sequence
        stx     next_piece
:       next_flight piece, FLIGHT_COUNT
        lda     next_sequence
        cmp     #1
        bcc     done
        ldx     next_piece
        lda     #0
        sta     piece_sequence,x
done:   rts
.endproc
