; Picking units of a stack, lighting the hexes that they can reach, and sending them to one.

.include "screens/screens.inc"

.segment "PLAY_BSS"
wanted:         .res 1          ; PickAlike takes units whose traits, masked, are this
mask:           .res 1

.segment "HUMAN"

; Pick every unit under the cursor that can move.
; In:       cursor_hex
; Out:      is_picking, the group, hex_light
; Clobbers: A, X, Y, the flood
.proc PickStack
        ldx     cursor_hex
        stx     origin
        lda     hex_first,x
        bne     :+
        lday    nobody
        jmp     Refused
:       lda     #0
        tay
        jsr     PickAlike
        bne     LightReach
        ldy     origin
        ldx     hex_first,y
        jsr     CheckMover
        jmp     Refused

nobody: STRING  "PUT THE CURSOR ON A STACK: N FINDS ONE"
.endproc

; Make the group those that can move and whose traits in mask Y are A. Out: Z set if none
.proc PickAlike
        sta     wanted
        sty     mask
        lda     #0
        sta     group_size
        ldy     origin
        ldx     hex_first,y
unit:   lda     unit_traits,x
        and     mask
        cmp     wanted
        bne     next
        jsr     CheckMover
        bcs     next
        jsr     AddToGroup
next:   next_in_stack unit
        lda     group_size
        rts
.endproc

.proc AddToGroup
        ldy     group_size
        txa
        sta     group,y
        inc     group_size
        rts
.endproc

.proc LightReach
        lda     #1
        sta     is_picking
        jsr     ClearLights
        jsr     FindReach
        bcs     done
        ldy     reach_size
        beq     done
hex:    ldx     reach-1,y
        lda     #MOST_IN_HEX
        sec
        sbc     hex_count,x
        cmp     group_size
        rol     hex_light,x
        dey
        bne     hex
done:   rts
.endproc

; Pick a unit of the stack, or leave it behind.
; In:       A = its letter
; Out:      the group, hex_light
; Clobbers: A, X, Y, the flood
.proc TogglePicked
        sec
        sbc     #'A'
        ldy     origin
        ldx     hex_first,y
        tay
        beq     found
:       lda     unit_next,x
        beq     done
        tax
        dey
        bne     :-
found:  jsr     CheckMover
        jcs     Refused
        jsr     IsPicked
        bcs     :+
        jsr     AddToGroup
        jmp     LightReach
:       dec     group_size
        ldx     group_size
        lda     group,x
        sta     group,y
        jmp     LightReach
done:   rts
.endproc

; SPACE, with units picked: move them, or attack an enemy. On their own hex it narrows the pick
; to the motor units, then to those on foot, then lets go.
; In:       cursor_hex, the group
; Out:      nothing
; Clobbers: A, X, Y, the flood
.proc ActWhilePicking
        ldx     cursor_hex
        cpx     origin
        beq     narrow
        jsr     HoldsEnemy
        beq     :+
        jsr     DropPick
        ldx     cursor_hex
        jmp     PlanAttack
:       jsr     FindReach
        bcs     refused
        lda     cursor_hex
        jsr     PlanMove
        bcs     refused
        jsr     RememberMove
        lda     cursor_hex
        jsr     MoveGroup
        lda     depot_found
        beq     :+
        lda     #0
        sta     move_count
:       jmp     DropPick
refused:
        jmp     Refused

narrow: lda     group_size
        sta     scratch+2
        lda     mask
        bne     :+
        ldy     #ON_FOOT
        jsr     PickAlike
        beq     let_go
        cmp     scratch+2
        jne     LightReach
let_go: jmp     DropPick
:       lda     wanted
        bne     let_go
        lda     #ON_FOOT
        tay
        jsr     PickAlike
        beq     let_go
        jmp     LightReach
.endproc
