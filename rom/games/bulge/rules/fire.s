; The one round of an attack (R26 to R34). It is fought on the slots alone, and changes the
; state only in ApplyLosses, so the forecast can fight it many times over.

.include "rules.inc"

ROCKET_HITS_ON  = 1             ; manual 1p, on a d6
ROCKET_SHOCKS_ON = 3            ; manual 1q

.segment "PLAY_ZP": zeropage
attackers_lost: .res 1          ; units, as CountLosses leaves them
defenders_lost: .res 1          ; the same, of the target
defenders_left: .res 1          ; its survivors
assaulters_left: .res 1         ; surviving attackers that are not guns
plain_hits:     .res 2          ; scored by the assaulting units, then by the defenders
armour_hits:    .res 2          ; the same, of those that fall on armour first
gun_hits:       .res 1          ; scored by the attacking guns
hits:           .res 1          ; that TakeHits has yet to deal
victim_slot:    .res 1          ; the first slot of those that it deals them to
victim_traits:  .res 1          ; what it aims at
wanted:         .res 1          ; what ListVictims looks for

.segment "WORK"
slot_unit:      .res SLOTS
slot_number:    .res SLOTS
slot_traits:    .res SLOTS
slot_start:     .res SLOTS      ; slot_state before the first die
slot_state:     .res SLOTS
slot_roll:      .res SLOTS
slot_second_roll: .res SLOTS
slot_d6:        .res SLOTS
victims:        .res DEFENDERS

.segment "PLAY"

; Put the force and the target's units in the slots.
; In:       target, force
; Out:      the slots
; Clobbers: A, X, Y
.proc FillSlots
        jsr     FillDefenderSlots
        ldy     force_size
        beq     ResetSlots
unit:   dey
        ldx     force,y
        lda     unit_attack,x
        jsr     FillSlot
        lda     unit_traits,x
        and     #RANGE
        beq     :+
        lda     #STANDS_OFF
        sta     slot_start,y
:       tya
        bne     unit
        fall_into ResetSlots
.endproc

; Bring the slots back to before the first die.
; In:       nothing
; Out:      slot_state and the rolls
; Clobbers: A, X
.proc ResetSlots
        ldx     #SLOTS - 1
:       lda     slot_start,x
        sta     slot_state,x
        lda     #0
        sta     slot_roll,x
        sta     slot_second_roll,x
        sta     slot_d6,x
        dex
        bpl     :-
        rts
.endproc

; Put the target's units in the slots, and empty the rest.
; In:       target
; Out:      the slots
; Clobbers: A, X, Y
.proc FillDefenderSlots
        ldx     #SLOTS - 1
:       lda     #0
        sta     slot_unit,x
        sta     slot_traits,x
        lda     #IS_GONE
        sta     slot_start,x
        dex
        bpl     :-
        ldy     target
        ldx     hex_first,y
        beq     ResetSlots
        ldy     #DEFENDERS
unit:   lda     unit_defence,x
        jsr     FillSlot
        iny
        next_in_stack unit
        beq     ResetSlots      ; always
.endproc

; Put unit X in slot Y, to roll A or less.
.proc FillSlot
        sta     slot_number,y
        txa
        sta     slot_unit,y
        lda     unit_traits,x
        sta     slot_traits,y
        and     #TWO_HITS
        sta     slot_start,y
        lda     unit_flags,x
        and     #DAMAGED
        beq     :+
        lda     #0
        sta     slot_start,y
:       rts
.endproc

; Fight the round, as far as the losses (R26).
; In:       the slots, as ResetSlots leaves them
; Out:      the slots, and as CountLosses
; Clobbers: A, X, Y
.proc Fight
        lda     #0
        sta     plain_hits
        sta     plain_hits+1
        sta     armour_hits
        sta     armour_hits+1
        sta     gun_hits
        tax
        ldy     #DEFENDERS
        jsr     FireRockets
        ldx     #DEFENDERS
        ldy     #0
        jsr     FireRockets
        jsr     FireTigers
        jsr     FireAttackers
        lda     #0
        sta     victim_slot
        jsr     ListVictims
        beq     :+
        jsr     FireDefenders

:       jsr     CoverOfTarget   ; R31
        tax
        beq     losses
cover:  lda     plain_hits
        beq     :+
        dec     plain_hits
        bpl     next            ; always
:       lda     armour_hits
        beq     losses
        dec     armour_hits
next:   dex
        bne     cover

losses: lda     armour_hits     ; R32, R33
        ldx     #ARMOUR
        ldy     #DEFENDERS
        jsr     TakeHits
        lda     plain_hits
        clc
        adc     gun_hits
        jsr     HitDefenders
        lda     armour_hits+1
        ldx     #ARMOUR
        ldy     #0
        jsr     TakeHits
        lda     plain_hits+1
        ldx     #0
        ldy     #0
        jsr     TakeHits
        fall_into CountLosses
.endproc

; Count what the slots have lost.
; In:       slot_state
; Out:      attackers_lost, defenders_lost, defenders_left
; Clobbers: A, X, Y
.proc CountLosses
        ldx     #0
        stx     attackers_lost
        stx     defenders_lost
        stx     assaulters_left
        stx     defenders_left
slot:   lda     slot_state,x
        lsr                     ; IS_LOST
        bcc     :+
        inc     attackers_lost
:       and     #(IS_GONE | STANDS_OFF) >> 1
        bne     :+
        inc     assaulters_left
:       lda     slot_state + DEFENDERS,x
        bmi     :+
        inc     defenders_left
:       lsr
        bcc     :+
        inc     defenders_lost
:       inx
        cpx     #DEFENDERS
        bne     slot
        rts
.endproc

; Say what cover the target gives (R9, R30).
; In:       target
; Out:      A = hits that it cancels
; Clobbers: X
.proc CoverOfTarget
        lda     day
        sec
        sbc     #1
        ora     side
        beq     done
        ldx     target
        lda     hex_terrain,x
        and     #COVER
done:   rts
.endproc

; If the slots from X have a Nebelwerfer able to fire, those from Y that are not standing off
; each roll (R27).
.proc FireRockets
find:   lda     slot_state,x
        and     #IS_GONE | IS_SHOCKED
        bne     :+
        lda     slot_traits,x
        and     #FIRES_ROCKETS
        bne     fire
:       inx
        txa
        and     #DEFENDERS - 1
        bne     find
        rts

fire:   tya
        tax
slot:   lda     slot_state,x
        and     #IS_GONE | STANDS_OFF
        bne     next
        jsr     RollD6
        sta     slot_d6,x
        cmp     #ROCKET_SHOCKS_ON + 1
        bcs     next
        cmp     #ROCKET_HITS_ON + 1
        bcs     :+
        jsr     Wound
        jmp     next
:       set_bits slot_state, IS_SHOCKED
next:   inx
        txa
        and     #DEFENDERS - 1
        bne     slot
        rts
.endproc

; R28.
.proc FireTigers
        ldx     #0
slot:   ldy     slot_unit,x
        lda     unit_type,y
        cmp     #TYPE_TIGER
        bne     next
        jsr     Fire
        bcs     next
        txa
        pha
        ldx     #DEFENDERS
tank:   lda     slot_state,x
        bmi     :+
        ldy     slot_unit,x
        lda     unit_type,y
        cmp     #TYPE_TANK
        beq     found
:       inx
        cpx     #SLOTS
        bne     tank
        inc     plain_hits
        bne     :+              ; always
found:  set_bits slot_state, IS_GONE | IS_LOST
:       pla
        tax
next:   inx
        cpx     force_size
        bcc     slot
        rts
.endproc

; R29, R65.
.proc FireAttackers
        ldx     #0
slot:   lda     slot_roll,x
        bne     next
        lda     slot_state,x
        and     #STANDS_OFF
        bne     gun
        ldy     #0
        jsr     FireAndCount
        jmp     next
gun:    lda     has_barrage
        beq     :+
        jsr     FireGun
        lda     slot_roll,x
        sta     slot_second_roll,x
:       jsr     FireGun
next:   inx
        cpx     force_size
        bcc     slot
        rts
.endproc

.proc FireGun
        jsr     Fire
        bcs     :+
        inc     gun_hits
:       rts
.endproc

.proc FireDefenders
        ldx     #DEFENDERS
        ldy     #1
:       jsr     FireAndCount
        inx
        cpx     #DEFENDERS + MOST_IN_HEX
        bcc     :-
        rts
.endproc

; Slot X fires, and any hit is counted for the attackers (Y = 0) or the defenders (1).
.proc FireAndCount
        jsr     Fire
        bcs     done
        lda     slot_traits,x
        and     #HITS_ARMOUR
        bne     :+
        lda     plain_hits,y
        adc     #1
        sta     plain_hits,y
        rts
:       lda     armour_hits,y
        adc     #1
        sta     armour_hits,y
done:   rts
.endproc

; Slot X rolls, if it is able to (R2, R37).
; Out: C clear for a hit
.proc Fire
        sec
        lda     slot_state,x
        and     #IS_GONE | IS_SHOCKED
        bne     done
        lda     slot_traits,x
        and     #FIRES_ROCKETS
        bne     done
        jsr     RollD12
        sta     slot_roll,x
        cmp     slot_number,x
        bne     done
        clc
done:   rts
.endproc

; Deal hits among the defenders at random (R33).
; In:       A = hits
; Out:      slot_state
; Clobbers: A, X, Y
.proc HitDefenders
        ldx     #0
        ldy     #DEFENDERS
        fall_into TakeHits
.endproc

; Deal A hits among the slots from Y, first to those with the traits in X (R32, R33).
.proc TakeHits
        sta     hits
        stx     victim_traits
        sty     victim_slot
next:   dec     hits
        bmi     done
        lda     victim_traits
        jsr     ListVictims
        bne     :+
        jsr     ListVictims
        beq     done
:       jsr     RollBelow
        tay
        ldx     victims,y
        jsr     Wound
        jmp     next
done:   rts
.endproc

; List the slots from victim_slot that can be hit and have the traits in A.
; Out: A = how many, with Z
.proc ListVictims
        sta     wanted
        ldy     #0
        ldx     victim_slot
slot:   lda     slot_state,x
        and     #IS_GONE | STANDS_OFF
        bne     next
        lda     slot_traits,x
        and     wanted
        cmp     wanted
        bne     next
        txa
        sta     victims,y
        iny
next:   inx
        txa
        and     #DEFENDERS - 1
        bne     slot
        tya
        rts
.endproc

; A hit falls on a unit (R33).
; In:       X = its slot
; Out:      slot_state
; Clobbers: A
.proc Wound
        lda     slot_state,x
        and     #CAN_TAKE_HIT
        beq     :+
        lda     #CAN_TAKE_HIT | IS_DAMAGED
        bne     mark            ; always
:       lda     #IS_GONE | IS_LOST
mark:   eor     slot_state,x
        sta     slot_state,x
        rts
.endproc

; Say whether the defenders that are left must retreat (R34).
; In:       what Fight left
; Out:      C set if so
; Clobbers: A, X
.proc MustRetreat
        clc
        ldx     target
        lda     hex_points,x
        bne     done
        lda     assaulters_left
        beq     done
        lda     defenders_lost
        sbc     attackers_lost  ; and 1, as C is clear
done:   rts
.endproc

; Carry what befell the slots into the state.
; In:       the slots
; Out:      as CountLosses; C clear
; Clobbers: A, X, Y
.proc ApplyLosses
        ldy     #SLOTS - 1
slot:   sty     victim_slot
        ldx     slot_unit,y
        lda     slot_state,y
        and     #IS_DAMAGED
        beq     :+
        set_bits unit_flags, DAMAGED
:       lda     slot_state,y
        and     #IS_PINNED
        beq     :+
        set_bits unit_flags, SUPPRESSED
:       lda     slot_state,y
        lsr                     ; IS_LOST
        bcc     :+
        jsr     Destroy
:       ldy     victim_slot
        dey
        bpl     slot
        jsr     CountLosses
        jmp     Survey
.endproc
