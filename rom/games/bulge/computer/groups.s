; Splits a stack into groups that move alike, and keeps the best move found so far.

.include "computer.inc"
.include "screens/screens.inc"

POINTS          = $0F           ; of a key
ROCKET_POWER    = 4

.segment "PLAY_ZP": zeropage
group_key:      .res 1          ; its movement points and the bits of computer.inc, or IMMOBILE
best_gain:      .res 2          ; of the best move; 0 if there is none
best_size:      .res 1          ; how many units make it

.segment "COMPUTER_BSS"
waiting:        .res MOST_IN_HEX        ; the stack's units, each 0 once it has been in a group
waiting_keys:   .res MOST_IN_HEX
waiting_count:  .res 1
stack_hex:      .res 1
best_group:     .res MOST_IN_HEX
best_hex:       .res 1
key:            .res 1

.segment "COMPUTER"

; Begin on the stack in a hex, of either side.
; In:       X = hex, which has units
; Out:      mover
; Clobbers: A, X, Y
.proc OpenStack
        stx     stack_hex
        lda     hex_owner,x
        sta     mover
        lda     #0
        sta     waiting_count
        lda     hex_first,x
        tax
unit:   jsr     Mobility
        ldy     waiting_count
        sta     waiting_keys,y
        txa
        sta     waiting,y
        inc     waiting_count
        next_in_stack unit
        rts
.endproc

; A = the key of unit X: how it can move now or, if it is the enemy's, in his next turn.
; German foot is never thought worth a chit.
.proc Mobility
        lda     unit_traits,x
        and     #RANGE
        beq     :+
        lda     #IS_GUN
:       sta     key
        lda     mover
        cmp     side
        bne     enemy
        jsr     CheckMover
        bcs     stuck
        ldy     side
        bne     finish
        pha
        lda     unit_flags,x
        and     #FUELLED
        tay
        pla
        cpy     #0
        bne     finish
        ora     #NEEDS_FUEL
german: ldy     unit_traits,x
        bpl     finish
one_hex:
        lda     #0
finish: ora     key
        ldy     unit_traits,x
        bpl     :+
        ora     #ON_FOOT
:       rts

enemy:  lda     unit_flags,x
        and     #SUPPRESSED | CUT_OFF
        bne     stuck
        ldy     unit_type,x
        lda     type_points,y
        ldy     mover
        beq     german
        ldy     day
        dey
        beq     one_hex
        bne     finish          ; always
stuck:  lda     #IMMOBILE
        rts
.endproc

; Take the stack's next group.
; In:       what OpenStack left
; Out:      C set if there is none; or origin, group, group_size, group_key
; Clobbers: A, X, Y
.proc NextGroup
        lda     stack_hex
        sta     origin
        ldy     #0
        ldx     #0
unit:   lda     waiting,x
        beq     next
        lda     waiting_keys,x
        cpy     #0
        bne     :+
        sta     group_key
:       cmp     group_key
        bne     next
        lda     waiting,x
        sta     group,y
        iny
        lda     #0
        sta     waiting,x
next:   inx
        cpx     waiting_count
        bne     unit
        sty     group_size
        dey
        cpy     #$FF
        rts
.endproc

; List where the group can go.
; In:       origin, mover, group_key
; Out:      reach; Y = reach_size, with Z
; Clobbers: A, X, the flood
.proc GroupReach
        ldy     #0
        sty     reach_size
        lda     group_key
        cmp     #IMMOBILE
        beq     :+
        sta     group_traits
        and     #POINTS
        sta     group_points
        jsr     FloodReach
:       ldy     reach_size
        rts
.endproc

; Say what a unit can add to an attack.
; In:       X = unit
; Out:      A = power, with Z
; Clobbers: nothing else
.proc UnitPower
        lda     unit_flags,x
        and     #HAS_ATTACKED | CUT_OFF
        bne     none
        lda     unit_traits,x
        and     #FIRES_ROCKETS
        .assert FIRES_ROCKETS = ROCKET_POWER, error, "one serves for the other"
        bne     :+
        lda     unit_attack,x
:       rts
none:   lda     #0
        rts
.endproc

; Count the units of the group that can be spared from where they stand.
; In:       origin, group_size
; Out:      A = how many, with Z
; Clobbers: X, Y
.proc SpareUnits
        ldx     origin
        lda     hex_need,x
        bne     :+
        ldy     side
        lda     side_bits,y
        eor     #%11
        and     hex_zones,x
        beq     :+
        lda     line_keepers,y
:       sta     key
        lda     hex_count,x
        sub_capped key
        cmp     group_size
        bcc     :+
        lda     group_size
:       ora     #0
        rts
.endproc

; Begin a search for the best move.
; In:       nothing
; Out:      best_gain
; Clobbers: A
.proc ForgetBest
        lda     #0
        sta     best_gain
        sta     best_gain+1
        rts
.endproc

; Keep a move of the group's first units, if it is the best so far.
; In:       `product` = its gain, X = the hex, Y = how many go
; Out:      best_gain
; Clobbers: A, Y
.proc OfferMove
        cmp16   best_gain, product
        bcs     done
        stx     best_hex
        sty     best_size
:       lda     group-1,y
        sta     best_group-1,y
        dey
        bne     :-
        ldword  product
        stay    best_gain
done:   rts
.endproc

; Make the best move, if there is one.
; In:       what OfferMove kept
; Out:      C clear if it was made
; Clobbers: A, X, Y, the group, the flood
.proc MakeBestMove
        sec
        lda     best_gain
        ora     best_gain+1
        beq     done
        ldy     best_size
        sty     group_size
:       lda     best_group-1,y
        sta     group-1,y
        dey
        bne     :-
        lda     best_hex
        jmp     MoveAndShow
done:   rts
.endproc

; Apply a weight.
; In:       A, Y
; Out:      A = A * Y / 8, or 255 if that is more
; Clobbers: Y, `product`
.proc Eighths
        jsr     Multiply
        cpy     #8
        bcs     most
    .repeat 3
        lsr     product+1
        ror
    .endrepeat
        rts
most:   lda     #$FF
        rts
.endproc
