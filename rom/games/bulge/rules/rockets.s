; V-2 attacks (manual 6, R59, R60, R62).

.include "rules.inc"

V2_HITS_ON      = 2             ; manual 6e, 6i: on a d6, up to this
V2_PINS_ON      = 4             ; manual 6f

.segment "PLAY"

; Count the V-2s that may yet be fired this turn.
; In:       nothing
; Out:      A = how many, with Z
; Clobbers: nothing else
.proc V2sReady
        lda     v2_today
        clc
        adc     v2_extra
        rts
.endproc

; Use up a rocket, a card's first.
; Out: C clear, or a refusal
.proc SpendV2
        jsr     V2sReady
        bne     :+
        refuse  "NO V-2 IS READY"
:       stx     target
        lda     v2_extra
        beq     :+
        dec     v2_extra
        rts
:       dec     v2_today
        dec     v2_left
        rts
.endproc

; Order: fire a V-2 at the units of a hex.
; In:       X = hex
; Out:      the slots, defenders_lost; or a refusal
; Clobbers: A, X, Y
.proc FireV2AtUnits
        jsr     CheckEnemyHex
        bcs     done
        jsr     SpendV2
        bcs     done
        jsr     FillDefenderSlots
        ldx     #DEFENDERS
unit:   jsr     RollD6
        sta     slot_d6,x
        cmp     #V2_PINS_ON + 1
        bcs     next
        cmp     #V2_HITS_ON + 1
        bcs     :+
        jsr     Wound
        jmp     next
:       set_bits slot_state, IS_PINNED
next:   inx
        lda     slot_unit,x
        bne     unit
        jmp     ApplyLosses
done:   rts
.endproc

; Order: fire a V-2 at the depot of a hex.
; In:       X = hex
; Out:      slot_d6 = the roll; or a refusal
; Clobbers: A, Y
.proc FireV2AtDepot
        lda     hex_marks,x
        bmi     :+
        refuse  "THERE IS NO ENEMY UNIT OR DEPOT THERE"
:       jsr     SpendV2
        bcs     done
        jsr     RollD6
        sta     slot_d6
        cmp     #V2_HITS_ON + 1
        bcs     :+
        clear_bits hex_marks, HAS_DEPOT
        inc     depot_points
:       clc
done:   rts
.endproc
