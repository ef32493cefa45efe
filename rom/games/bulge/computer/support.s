; Choosing targets for a card, the V-2s and the planes.

.include "computer.inc"
.include "screens/screens.inc"

V2_WORTHY_STACK = 5             ; units, while there are more days left than rockets
HIT_AND_A_HALF  = 18            ; the power that makes a hex a likely target of attack

.struct Taste                   ; what makes an enemy stack a good target, in eighths
        power   .byte           ; of its units' attack numbers, if they can move
        count   .byte
        prize   .byte           ; of its hex, if it can be attacked this turn
        skips   .byte           ; hex_marks
.endstruct

.segment "COMPUTER_BSS"
taste:          .res 1          ; an offset into `tastes`
best_hex:       .res 1
best_score:     .res 1
this_hex:       .res 1
tally:          .res 1
room:           .res 1          ; planes that the mission can yet take

.segment "COMPUTER"

tastes:
for_pinning:    .byte   16, 0, 0, 0
for_rockets:    .byte   2, 128, 3, 0
for_strikes:    .byte   4, 0, 8, HEX_STRUCK

; Pin the strongest stack that could move.
; In:       pins_left, the study
; Out:      nothing
; Clobbers: A, X, Y
.proc ChoosePin
again:  lda     #for_pinning - tastes
        jsr     ChooseStack
        beq     done
        jsr     PinAndShow
        bcc     again
done:   rts
.endproc

; Fire at the fullest stacks, and on the last day at a depot, which is worth a point.
; In:       the study
; Out:      nothing
; Clobbers: A, X, Y
.proc ChooseRockets
again:  jsr     V2sReady
        beq     done
        lda     day
        cmp     #DAYS
        bne     units
        ldx     #FIRST_HEX
depot:  lda     hex_marks,x
        bpl     :+
        jsr     FireAtDepotAndShow
        jmp     again
:       next_hex depot

units:  lda     #for_rockets - tastes
        jsr     ChooseStack
        beq     done
        lda     v2_extra
        bne     fire
        lda     hex_count,x
        cmp     #V2_WORTHY_STACK
        bcs     fire
        lda     day
        adc     v2_left
        cmp     #DAYS + 1
        bcc     done
fire:   jsr     FireAtUnitsAndShow
        bcc     again
done:   rts
.endproc

; Fly the day's missions. The German takes his jets, which cannot be intercepted if they fly
; alone, and drops his paratroops.
; In:       the study
; Out:      nothing
; Clobbers: A, X, Y, the flood
.proc ChooseMissions
        lda     side
        bne     strike
        ldy     #JET_BOMBER
        jsr     Trade
        ldy     #JET_FIGHTER
        jsr     Trade
        jsr     LaunchJets
        jsr     ChooseDrop
        lda     #0
        sta     mission + BOMBER
        sta     mission + FIGHTER
        lda     planes + JET_BOMBER
        sta     mission + JET_BOMBER
        lda     planes + JET_FIGHTER
        sta     mission + JET_FIGHTER
        jsr     Send

strike: lda     #MOST_IN_STRIKE
        sta     room
        jsr     OwnPlanes
        ldx     #0
kind:   lda     planes,y
        cpx     #FIGHTER
        bne     :+
        sty     tally
        ldy     side
        sub_capped patrol_size,y
        ldy     tally
:       cmp     room
        bcc     :+
        lda     room
:       sta     mission,x
        lda     room
        sec
        sbc     mission,x
        sta     room
        iny
        inx
        cpx     #PLANE_KINDS
        bne     kind
        jsr     Send
        bcc     strike
        rts
.endproc

; Give up a Fighter for the jet in Y. The Bomber hits harder than either jet.
.proc Trade
        ldx     #FIGHTER
        jmp     TradeForJet
.endproc

; Send the mission to the best target. Out: C set if it did not go
.proc Send
        lda     #for_strikes - tastes
        jsr     ChooseStack
        jne     StrikeAndShow
        sec
        rts
.endproc

; Drop on the best empty hex of the enemy's that touches the German's own ground, so that the
; paratroops can be supplied.
.proc ChooseDrop
        jsr     FindParatroops
        beq     done
        ldx     #0
        stx     best_score
        ldx     #FIRST_HEX
hex:    stx     this_hex
        lda     hex_owner,x
        cmp     #ALLIED
        bne     next
        lda     hex_zones,x
        and     side_bits + GERMAN
        beq     next
        lda     hex_base,x
        add_capped hex_prize,x
        cmp     best_score
        bcc     next
        sta     tally
        jsr     CheckDrop
        bcs     next
        lda     tally
        sta     best_score
        lda     this_hex
        sta     best_hex
next:   ldx     this_hex
        next_hex hex
        lda     best_score
        beq     done
        ldx     best_hex
        jmp     DropAndShow
done:   rts
.endproc

; Out: X = the enemy's stack that best suits taste A; Z set if he has none
.proc ChooseStack
        sta     taste
        ldx     #0
        stx     best_hex
        stx     best_score
        ldx     #FIRST_HEX
hex:    jsr     HoldsEnemy
        beq     next
        ldy     taste
        lda     hex_marks,x
        and     tastes + Taste::skips,y
        bne     next
        jsr     ScoreStack
        cmp     best_score
        bcc     next
        sta     best_score
        stx     best_hex
next:   next_hex hex
        ldx     best_hex
        rts
.endproc

; A = the score of the stack in hex X. Keeps X.
.proc ScoreStack
        stx     this_hex
        lda     hex_first,x
        tax
        ldy     #0
unit:   lda     unit_flags,x
        and     #SUPPRESSED | CUT_OFF
        bne     :+
        tya
        clc
        adc     unit_attack,x
        tay
:       next_in_stack unit
        ldx     taste
        lda     tastes + Taste::power,x
        jsr     Eighths
        sta     tally
        ldy     this_hex
        lda     hex_count,y
        ldy     tastes + Taste::count,x
        jsr     add
        ldy     this_hex
        lda     power,y
        cmp     #HIT_AND_A_HALF
        lda     #0
        bcc     :+
        lda     hex_prize,y
        add_capped #HIT_AND_A_HALF
:       ldy     tastes + Taste::prize,x
        ldx     this_hex
add:    jsr     Eighths
        add_capped tally
        sta     tally
        rts
.endproc
