; How much attacking power each side could bring against each hex in one turn.

.include "computer.inc"

BRIDGES_WATCHED_FROM = 6        ; day

.segment "PLAY_ZP": zeropage
projector:      .res 1          ; the side whose power is being measured
from_hex:       .res 1          ; the stack that is being looked at
group_power:    .res 1          ; of one of its groups
group_number:   .res 1          ; that group's, in `counted`
place:          .res 1          ; an index into `reach`

.segment "COMPUTER_BSS"
threat:         .res HEX_LIMIT  ; the enemy's
power:          .res HEX_LIMIT  ; one's own; right only for hexes that the enemy holds
counted:        .res HEX_LIMIT  ; the last group that was added to each hex

.segment "COMPUTER"

.macro take_greater step
        .local  done
        cmp     power + (step),x
        bcs     done
        lda     power + (step),x
done:
.endmacro

; Measure the enemy's power in his next turn, as if he had fuel for all. Some of it carries a
; hex further, since his attacks may open roads that are closed now.
; In:       side
; Out:      threat
; Clobbers: A, X, Y, power, the group, the flood
.proc MeasureThreat
        lda     side
        eor     #1
        jsr     Project
        ldx     #FIRST_HEX
hex:    lda     power,x
        bne     known
        around  take_greater
        sta     scratch
        ldweight foresight
        ldy     scratch
        jsr     Eighths
known:  ldy     day
        cpy     #BRIDGES_WATCHED_FROM
        bcc     :+
        tay
        jsr     IsBridgehead
        cmp     #1
        tya
        bcc     :+
        ora     side            ; at least 1, so that the Allies keep a garrison there
:       sta     threat,x
        next_hex hex
        rts
.endproc

; Say whether a hex is the far end of a bridge over the Meuse, which decides the game (R69).
; In:       X = hex
; Out:      A = 0 if not, with Z
; Clobbers: nothing else
.proc IsBridgehead
        lda     hex_terrain,x
        and     #BEYOND_MEUSE
        beq     :+
        lda     hex_roads,x
        and     hex_rivers,x
:       rts
.endproc

; Measure the power that the side on turn has left.
; In:       side, hex_need
; Out:      power
; Clobbers: A, X, Y, the group, the flood
.proc MeasurePower
        lda     side
        fall_into Project
.endproc

.proc Project
        sta     projector
        ldx     #HEX_LIMIT
        lda     #0
        sta     group_number
:       sta     power-1,x
        sta     counted-1,x
        dex
        bne     :-
        ldx     #FIRST_HEX
hex:    lda     hex_count,x
        beq     next
        lda     hex_owner,x
        cmp     projector
        bne     next
        stx     from_hex
        jsr     OpenStack
:       jsr     NextGroup
        bcs     :+
        jsr     ProjectGroup
        jmp     :-
:       ldx     from_hex
next:   next_hex hex
        rts
.endproc

.proc ProjectGroup
        lda     #0
        ldy     group_size
sum:    sta     group_power
        ldx     group-1,y
        jsr     UnitPower
        clc
        adc     group_power
        dey
        bne     sum
        sta     group_power
        tay
        beq     done
        inc     group_number
        ldx     origin
        jsr     Radiate
        lda     projector
        cmp     side
        bne     :+
        jsr     SpareUnits
        beq     done
:       jsr     GroupReach
        beq     done
hex:    sty     place
        ldx     reach-1,y
        ldy     projector
        cpy     side
        bne     radiate
        lda     side_bits,y
        eor     #%11
        and     hex_zones,x
        beq     next
        lda     hex_count,x
        cmp     #MOST_IN_HEX
        bcs     next
radiate:
        jsr     Radiate
next:   ldy     place
        dey
        bne     hex
done:   rts
.endproc

; Add the group's power, once, to each neighbour of hex X.
.proc Radiate
        stx     scratch
        ldy     #DIRECTIONS - 1
way:    lda     scratch
        clc
        adc     hex_steps,y
        tax
        lda     group_number
        cmp     counted,x
        beq     next
        sta     counted,x
        lda     power,x
        add_capped group_power
        sta     power,x
next:   dey
        bpl     way
        rts
.endproc
