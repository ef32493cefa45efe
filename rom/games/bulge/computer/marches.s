; Moves that are not part of an attack. A unit goes where its PlaceValue is greatest. Those that
; need no fuel choose one by one; German motor units go in whole groups, the best gain first.

.include "computer.inc"
.include "screens/screens.inc"

MOVES_AN_APPRAISAL = 6

.segment "PLAY_ZP": zeropage
from_hex:       .res 1          ; the stack that is being looked at
place:          .res 1          ; an index into `reach`
goal:           .res 1          ; the best hex for the next unit, or the one being looked at
goal_value:     .res 1          ; its value
rival_value:    .res 1          ; that of the next best hex
going:          .res 1          ; units that go to the goal
price:          .res 1          ; what the group's move must gain

.segment "COMPUTER_BSS"
is_front_pass:  .res 1          ; not 0 while the threatened stacks move
moves_left:     .res 1          ; before the next appraisal
staying:        .res 1          ; units of the group that have yet to choose
chit_price:     .res 1
stay_values:    .res MOST_IN_HEX        ; of the group's units, as they leave one by one

.segment "COMPUTER"

; Move every unit that needs no fuel: those under threat first, so that the rest fill the gaps.
; In:       threat
; Out:      nothing
; Clobbers: A, X, Y and all the plans
.proc March
        lda     #1
        jsr     pass
        lda     #0
pass:   sta     is_front_pass
        lda     #0
        sta     moves_left
        ldx     #FIRST_HEX
hex:    stx     from_hex
        lda     hex_count,x
        beq     next
        jsr     HoldsEnemy
        bne     next
        lda     threat,x
        cmp     #1
        lda     #0
        rol
        cmp     is_front_pass
        bne     next
        lda     moves_left
        beq     appraise
        bpl     :+
appraise:
        lda     #MOVES_AN_APPRAISAL
        sta     moves_left
        jsr     Appraise
:       ldx     from_hex
        jsr     OpenStack
:       jsr     NextGroup
        bcs     next
        jsr     IsMotorised
        bcs     :-
        jsr     MarchGroup
        jmp     :-
next:   ldx     from_hex
        next_hex hex
        rts
.endproc

; Out: C set for a German group that drives
.proc IsMotorised
        lda     group_key
        eor     #ON_FOOT
        ldy     side
        beq     :+
        lda     #0
:       asl
        rts
.endproc

; Send the group's first unit to its best hex, with as many more as would choose the same.
; Then begin again with the rest.
.proc MarchGroup
again:  jsr     GroupReach
        jeq     done
        lda     #0
        sta     goal_value
        sta     rival_value
hex:    sty     place
        ldx     reach-1,y
        ldy     hex_count,x
        cpy     #MOST_IN_HEX
        bcs     next
        jsr     PlaceValue
        cmp     rival_value
        bcc     next
        cmp     goal_value
        beq     :+
        bcc     :+
        ldy     goal_value
        sta     goal_value
        stx     goal
        tya
:       sta     rival_value
next:   ldy     place
        dey
        bne     hex
        sty     going
        lda     goal_value
        beq     done

one_more:
        jsr     ValueOfStaying
        ldy     side
        add_capped inertia,y
        sta     price
        ldx     goal
        jsr     ValueOfGoing
        bcs     go
        cmp     rival_value
        bcc     go
        cmp     price
        bcc     go
        beq     go
        inc     going
        lda     going
        cmp     group_size
        bcc     one_more

go:     lda     going
        beq     done
        lda     group_size
        sec
        sbc     going
        sta     staying
        lda     going
        sta     group_size
        dec     moves_left
        lda     goal
        jsr     MoveAndShow
        bcs     done
        ldx     going           ; the rest move up
        ldy     #0
:       cpy     staying
        beq     :+
        lda     group,x
        sta     group,y
        inx
        iny
        bne     :-              ; always
:       sty     group_size
        tya
        jne     again
done:   rts
.endproc

; A = the value of the next unit in its own hex, when `going` have left.
.proc ValueOfStaying
        ldx     origin
        lda     hex_count,x
        clc
        sbc     going
        tay
        jmp     PlaceValue
.endproc

; A = its value in hex X, when `going` have arrived; C set if there is no room. Keeps X.
.proc ValueOfGoing
        lda     hex_count,x
        clc
        adc     going
        tay
        cpy     #MOST_IN_HEX
        bcs     :+
        jsr     PlaceValue
        clc
:       rts
.endproc

; Move the German motor groups, for as long as a move gains its price.
; In:       A = the price of a fuel chit; a fresh appraisal
; Out:      a fresh appraisal
; Clobbers: A, X, Y and all the plans
.proc Drive
        sta     chit_price
again:  jsr     ForgetBest
        ldx     #FIRST_HEX
hex:    stx     from_hex
        lda     hex_count,x
        beq     next
        jsr     HoldsEnemy
        bne     next
        jsr     OpenStack
:       jsr     NextGroup
        bcs     next
        jsr     IsMotorised
        bcc     :-
        jsr     WeighDrives
        jmp     :-
next:   ldx     from_hex
        next_hex hex
        jsr     MakeBestMove
        bcs     done
        jsr     Appraise
        jmp     again
done:   rts
.endproc

; Offer the group's move to each hex in its reach.
.proc WeighDrives
        lda     group_key
        and     #NEEDS_FUEL
        beq     :+
        lda     chit_price
:       sta     price
        lda     #0
        sta     going
leave:  jsr     ValueOfStaying
        ldx     going
        sta     stay_values,x
        inx
        stx     going
        cpx     group_size
        bcc     leave
        jsr     GroupReach
        beq     done

hex:    sty     place
        ldx     reach-1,y
        lda     #0
        sta     going
        sec
        sbc     price
        sta     product
        lda     #0
        sbc     #0
        sta     product+1
unit:   jsr     ValueOfGoing
        bcs     offer
        ldy     going
        sec
        sbc     stay_values,y
        bcs     :+
        dec     product+1
:       adda16  product
        iny
        sty     going
        cpy     group_size
        bcc     unit
offer:  lda     product+1
        bmi     next
        ldy     going
        beq     next
        jsr     OfferMove
next:   ldy     place
        dey
        bne     hex
done:   rts
.endproc
