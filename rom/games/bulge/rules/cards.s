; Action cards (R61 to R66).

.include "rules.inc"

FIRST_CARD_DAY  = 2

.segment "PLAY_ZP": zeropage
amount:         .res 1          ; what the card has yet to give

.segment "PLAY"

; Shuffle both decks.
; In:       nothing
; Out:      deck
; Clobbers: A, X, Y
.proc ShuffleDecks
        ldx     #0
        stx     amount          ; here, where the deck begins
deal:   txa
        cpx     #DECK_SIZE
        bne     :+
        stx     amount
:       sec
        sbc     amount
        adc     #0              ; C is set: the cards dealt, with this one
        jsr     RollBelow
        adc     amount
        tay
        lda     deck,y
        sta     deck,x
        txa
        sta     deck,y
        inx
        cpx     #SIDES * DECK_SIZE
        bne     deal
        rts
.endproc

; Draw the card of the side on turn, and do all that it does with no choice.
; In:       nothing
; Out:      card
; Clobbers: A, X, Y
.proc DrawCard
        lda     #NONE
        sta     card
        lda     day
        cmp     #FIRST_CARD_DAY
        bcc     done
        ldy     side
        beq     :+
        adc     #DECK_SIZE - 1
:       tay
        ldx     deck - FIRST_CARD_DAY,y
        stx     card
        ldy     card_effect,x
        lda     effects_high,y
        pha
        lda     effects_low,y
        pha
        lda     card_amount,x
done:   rts

; In the order of the EFFECT_ numbers. Each gets A = the amount.
.define EFFECTS Fuel-1, Ammo-1, Attacks-1, Fighters-1, V2-1, Pin-1, Barrage-1, Airdrop-1, Replace-1
effects_low:    .lobytes EFFECTS
effects_high:   .hibytes EFFECTS
.assert effects_high - effects_low = EFFECT_REPLACE + 1, error, "one for each effect"
.endproc

.proc Fuel
        ldy     fuel
        jsr     AddChits
        sta     fuel
        rts
.endproc

.proc Ammo
        ldx     #GERMAN
        beq     AddAttacks      ; always
.endproc

.proc Attacks
        ldx     #ALLIED
        fall_into AddAttacks
.endproc

.proc AddAttacks
        ldy     attacks_left,x
        jsr     AddChits
        sta     attacks_left,x
        rts
.endproc

.proc Fighters
        ldy     weather
        beq     done
        pha
        jsr     OwnPlanes
        pla
        clc
        adc     planes + FIGHTER,y
        sta     planes + FIGHTER,y
done:   rts
.endproc

.proc V2
        sta     v2_extra
        rts
.endproc

.proc Pin
        sta     pins_left
        rts
.endproc

.proc Barrage
        sta     has_barrage
        rts
.endproc

.proc Airdrop
        ldx     #1
unit:   jsr     SideOfUnit
        bne     next
        ldy     unit_hex,x
        lda     hex_points,y
        beq     next
        clear_bits unit_flags, CUT_OFF
next:   next_unit unit
        rts
.endproc

.proc Replace
        sta     amount
        ldx     #1
unit:   lda     unit_flags,x
        bpl     next
        ldy     card
        lda     unit_type,x
        cmp     card_type,y
        bne     next
        lda     card_hex,y
        jsr     Arrive
        dec     amount
        beq     done
next:   next_unit unit
done:   jmp     Survey
.endproc

; Order: suppress the units of an enemy hex, as the card allows (R64).
; In:       X = hex
; Out:      target, and C clear; or a refusal
; Clobbers: A, X, Y
.proc PinHex
        jsr     CheckEnemyHex
        bcs     done
        lda     pins_left
        bne     :+
        refuse  "NO CARD ALLOWS THAT"
:       dec     pins_left
        stx     target
        lda     hex_first,x
        tax
unit:   set_bits unit_flags, SUPPRESSED
        next_in_stack unit
done:   rts
.endproc
