; Ordering an attack: its target, who joins it, and who advances (R22 to R25, R36).

.include "rules.inc"

MOST_ACROSS     = 3             ; R25

.segment "PLAY_ZP": zeropage
target:         .res 1          ; the hex under attack
force_size:     .res 1          ; units in `force`
candidate_count: .res 1         ; units in `candidates`
joiner:         .res 1          ; the unit being looked at
rivals:         .res 1          ; units of the force that count against the joiner's limit
strength:       .res 1          ; the joiner's, for sorting

.segment "WORK"
force:          .res MOST_IN_FORCE
force_crosses:  .res MOST_IN_FORCE      ; not 0 for a unit that assaults across a river
candidates:     .res MOST_CANDIDATES + 1
strengths:      .res MOST_CANDIDATES + 1
outcome:        .res 1

.segment "PLAY"

; Check that a hex holds enemy units.
; In:       X = hex
; Out:      C clear, or a refusal
; Clobbers: A
.proc CheckEnemyHex
        jsr     HoldsEnemy
        bne     :+
        refuse  "THERE ARE NO ENEMY UNITS THERE"
:       clc
        rts
.endproc

; Check that a hex may be attacked (R22, R23).
; In:       X = hex
; Out:      C clear, or a refusal
; Clobbers: A, Y
.proc CheckTarget
        jsr     CheckEnemyHex
        bcs     done
        lda     hex_marks,x
        and     #HEX_ATTACKED
        beq     :+
        refuse  "THAT HEX HAS BEEN ATTACKED THIS TURN"
:       ldy     side
        lda     attacks_left,y
        bne     done
        tya
        bne     :+
        refuse  "THERE IS NO AMMUNITION LEFT"
:       refuse  "YOU HAVE NO ATTACKS LEFT TODAY"
done:   rts
.endproc

; Begin to plan an attack, with nobody in it yet.
; In:       X = hex
; Out:      target, candidates; or a refusal
; Clobbers: A, X, Y
.proc BeginAttack
        jsr     CheckTarget
        bcs     done
        stx     target
        lda     #0
        sta     force_size
        jsr     ListCandidates
        lda     candidate_count
        bne     :+
        refuse  "NONE OF YOUR UNITS CAN ATTACK THERE"
:       clc
done:   rts
.endproc

; Say whether a unit is able to attack the target (R8, R24, R25, R43).
; In:       X = unit
; Out:      C clear if so, and then Z clear if it assaults across a river
; Clobbers: A, Y
.proc CanJoin
        stx     joiner
        ldy     unit_hex,x
        beq     unable
        lda     hex_owner,y
        cmp     side
        bne     unable
        lda     unit_flags,x
        and     #HAS_ATTACKED | CUT_OFF
        bne     unable
        lda     unit_traits,x
        and     #RANGE
        beq     assault
        lda     target
        jsr     Distance
        sta     scratch
        lda     unit_traits,x
        and     #RANGE
        cmp     scratch
        bcc     unable
        lda     #0
        clc
        rts

assault:
        tya
        tax
        lda     target
        jsr     DirectionTo
        bcc     out_of_reach
        stx     scratch
        ldx     joiner
        lda     unit_traits,x
        ldx     scratch
        jsr     CanCross
        bne     out_of_reach
        lda     hex_rivers,x
        ldx     joiner
        and     direction_bits,y
        clc
        rts

out_of_reach:
        ldx     joiner
unable: sec
        rts
.endproc

; List the units that are able to attack the target, the strongest first (R74).
; In:       target
; Out:      candidates, candidate_count
; Clobbers: A, X, Y
.proc ListCandidates
        ldx     #0
        stx     candidate_count
        inx
unit:   lda     unit_hex,x
        beq     next
        jsr     CanJoin
        bcs     next
        lda     unit_traits,x
        and     #FIRES_ROCKETS
        cmp     #FIRES_ROCKETS
        lda     unit_attack,x
        bcc     :+
        ldy     target          ; a sixth of a hit on each defender, and its shocks
        lda     hex_count,y
        rol
:       sta     strength
        ldy     candidate_count
        beq     place
shift:  lda     strengths-1,y
        cmp     strength
        bcs     place
        sta     strengths,y
        lda     candidates-1,y
        sta     candidates,y
        dey
        bne     shift
place:  lda     strength
        sta     strengths,y
        txa
        sta     candidates,y
        lda     candidate_count
        cmp     #MOST_CANDIDATES
        bcs     next
        inc     candidate_count
next:   next_unit unit
        rts
.endproc

; Make the force the strongest that the rules allow.
; In:       candidates
; Out:      force, force_size
; Clobbers: A, X, Y
.proc ProposeForce
        lda     #0
        sta     force_size
next:   cmp     candidate_count
        bcs     done
        pha
        tay
        ldx     candidates,y
        jsr     AddToForce
        pla
        clc
        adc     #1
        bne     next            ; always
done:   rts
.endproc

; Order: add a unit to the attack (R22, R25).
; In:       X = unit
; Out:      C clear, or a refusal
; Clobbers: A, Y
.proc AddToForce
        jsr     FindInForce
        jcs     unable
        cpy     #MOST_IN_FORCE
        bcc     :+
        refuse  "AN ATTACK TAKES 8 UNITS AT MOST"
:       jsr     CanJoin
        bcs     unable
        ldy     force_size
        sta     force_crosses,y
        lda     #0
        sta     rivals
count:  lda     force_crosses,y
        beq     :+
        inc     rivals
:       dey
        bpl     count
        lda     rivals
        cmp     #MOST_ACROSS + 1
        bcc     :+
        refuse  "ONLY 3 UNITS MAY CROSS RIVERS"
:       lda     unit_traits,x
        and     #FIRES_ROCKETS
        beq     add
        ldy     force_size
        beq     add
other:  ldx     force-1,y
        lda     unit_traits,x
        ldx     joiner
        and     #FIRES_ROCKETS
        beq     :+
        refuse  "ONLY ONE NEBELWERFER MAY JOIN"
:       dey
        bne     other
add:    ldy     force_size
        txa
        sta     force,y
        inc     force_size
        clc
        rts

unable: refuse  "THAT UNIT CANNOT JOIN THIS ATTACK"
.endproc

; Look for a unit in the force.
; In:       X = unit
; Out:      C set and Y = its place; or C clear and Y = force_size
; Clobbers: A
.proc FindInForce
        txa
        ldy     #0
next:   cpy     force_size
        bcs     absent
        cmp     force,y
        beq     done
        iny
        bne     next            ; always
absent: clc
done:   rts
.endproc

; Take a unit out of the attack.
; In:       Y = its place in the force
; Out:      nothing
; Clobbers: A, X
.proc RemoveFromForce
        dec     force_size
        ldx     force_size
        lda     force,x
        sta     force,y
        lda     force_crosses,x
        sta     force_crosses,y
        rts
.endproc

; Order: make the attack that has been planned, up to the retreat (R22, R26).
; In:       target, force
; Out:      the slots, attackers_lost, defenders_lost, outcome; or a refusal
; Clobbers: A, X, Y
.proc Attack
        ldx     target
        jsr     CheckTarget
        bcs     refused
        ldy     force_size
        bne     :+
        refuse  "NO UNIT IS IN THE ATTACK"
refused:
        rts

:       set_bits hex_marks, HEX_ATTACKED
        ldx     side
        dec     attacks_left,x
:       ldx     force-1,y
        set_bits unit_flags, HAS_ATTACKED
        dey
        bne     :-
        jsr     FillSlots
        jsr     Fight
        jsr     ApplyLosses
        jsr     MustRetreat
        bcc     :+
        jsr     Retreat
:       lda     #WIPED_OUT
        ldx     defenders_left
        beq     :+
        lda     #HELD
        ldx     target
        ldy     hex_count,x
        bne     :+
        lda     #DRIVEN_OUT
:       sta     outcome

        ldx     battle_count
        cpx     #MOST_BATTLES
        bcs     done
        sta     battle_outcome,x
        lda     target
        sta     battle_hex,x
        lda     day
        asl
        ora     side
        sta     battle_turn,x
        lda     attackers_lost
        asl
        asl
        asl
        asl
        ora     defenders_lost
        sta     battle_losses,x
        inc     battle_count
done:   clc
        rts
.endproc

; Say whether a unit of the last attack may advance (R15, R24, R36, R38).
; In:       Y = its slot
; Out:      C clear and X = the unit, if so
; Clobbers: A, X
.proc CanAdvance
        ldx     target
        jsr     HoldsEnemy
        bne     unable
        lda     hex_count,x
        cmp     #MOST_IN_HEX
        bcs     unable
        lda     slot_state,y
        and     #IS_GONE | STANDS_OFF
        bne     unable
        ldx     slot_unit,y
        lda     unit_hex,x
        cmp     target
        beq     unable
        lda     unit_flags,x
        and     #SUPPRESSED
        cmp     #SUPPRESSED
        rts
unable: sec
        rts
.endproc

; Order: advance a unit into the hex that the last attack emptied (R36).
; In:       Y = its slot
; Out:      C clear; depot_found if one fell; or a refusal
; Clobbers: A, X, Y
.proc Advance
        jsr     CanAdvance
        bcc     :+
        refuse  "THAT UNIT CANNOT ADVANCE"
:       set_bits unit_flags, HAS_MOVED
        lda     target
        sta     unit_hex,x
        tax
        lda     side
        jsr     TakeHex
        jmp     Survey
.endproc
