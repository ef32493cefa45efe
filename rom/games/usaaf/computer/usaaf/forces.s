; Which groups are fit to fly from `base`, and how hard they hit.

.include "game.inc"
.include "planner.inc"

.segment "ASSIGN_ZP": zeropage

flying_bombers: .res 1
ready_groups:   .res 1
mean_punch:     .res 1
escort_reach:   .res 1          ; squares: the mean of the fighters last mustered
groups_wanted:  .res 1
base_groups:    .res 1
base_aircraft:  .res 2
best_fitness:   .res 1

.segment "ASSIGN_BSS"

punch_sum:      .res 2
reach_sum:      .res 2
best_group:     .res 1
roster:         .res GROUP_COUNT        ; the groups last mustered
roster_length:  .res 1
roster_place:   .res 1

.segment "ASSIGN"

; Sets ready_groups, mean_punch and escort_reach.
.proc MusterFighters
        lda     #0
        jsr     Muster
        ldword  reach_sum
        jsr     MeanOfReady
        sta     escort_reach
        rts
.endproc

; Sets ready_groups, mean_punch, base_groups and base_aircraft.
.proc MusterBombers
        lda     #$80
        fall_into Muster
.endproc

.proc Muster
        sta     flying_bombers
        lda     #0
        sta     ready_groups
        sta     base_groups
        tay
        stay    base_aircraft
        stay    punch_sum
        stay    reach_sum
        ldx     #GROUP_COUNT - 1
next:   lda     unit_base,x
        cmp     base
        bne     skip
        lda     group_raid,x
        bpl     skip
        jsr     IsBomberGroup
        ror
        eor     flying_bombers
        bmi     skip
        inc     base_groups
        lda     unit_serviceable,x
        clc
        adc     unit_unserviceable,x
        adda16  base_aircraft
        jsr     IsReady
        bcc     skip
        ldy     ready_groups
        txa
        sta     roster,y
        inc     ready_groups
        jsr     GroupPunch
        adda16  punch_sum
        bit     flying_bombers
        bmi     skip
        ldy     unit_type,x
        lda     type_reach,y
        adda16  reach_sum
skip:   dex
        bpl     next
        lda     ready_groups
        sta     roster_length
        ldword  punch_sum
        jsr     MeanOfReady
        sta     mean_punch
        rts
.endproc

; Go through the groups last mustered that have not since been given a raid.
; Out:      C set and X = a group, until there are no more
.proc FirstReady
        lda     roster_length
        sta     roster_place
        fall_into NextReady
.endproc

.proc NextReady
        ldy     roster_place
next:   dey
        bmi     none
        ldx     roster,y
        lda     group_raid,x
        bpl     next
        sty     roster_place
        sec
        rts

none:   clc
        rts
.endproc

; Out:      A = AY / ready_groups, or 0
.proc MeanOfReady
        jsr     LoadValue
        lda     ready_groups
        beq     :+
        jmp     DivideValueByte
:       rts
.endproc

; In:       X = group, which is kept
; Out:      C set if it is idle and in no need of rest
.proc IsReady
        lda     base
        jsr     IsIdleAt
        bcc     done
        jsr     IsBomberGroup
        ldy     #0
        bcc     :+
        iny
:       lda     #LAST_PUSH_DAYS
        cmp     days_left
        bcs     done
        lda     unit_serviceable,x
        cmp     thin,y
        bcc     done
        lda     unit_morale,x
        cmp     tired,y
done:   rts

thin:   .byte   THIN_FIGHTERS, THIN_BOMBERS
tired:  .byte   TIRED_FIGHTERS, TIRED_BOMBERS
.endproc

; After manual 10.9. Fighters add their cannon to their load, and bomb from so low that
; they hit half as hard again.
;   punch = (2 * experience + morale) / 3 * aircraft * load / 256
; In:       X = group, which is kept
; Out:      A = punch, at most 255
.proc GroupPunch
        lda     unit_morale,x
        lsr
        clc
        adc     unit_experience,x       ; 3/2 of the skill
        ldy     unit_serviceable,x
        jsr     LoadValueProduct
        ldy     unit_type,x
        lda     type_load,y
        cpy     #FIRST_BOMBER_TYPE
        bcs     bomber
        adc     type_cannon,y
        bcc     loaded          ; always

bomber: ldy     #256 * 2 / 3 + 1
        jsr     Multiply
        asl
        tya
        adc     #0
loaded: jsr     MultiplyValueByte
        jsr     ShiftValueDown
        jmp     ValueAsByte
.endproc

; Add up to groups_wanted ready groups to `raid`: those in best spirits, so that all
; take their turn, and among fighters the short-legged, which escort least well.
.proc EnlistGroups
again:  lda     #0
        sta     best_fitness
        jsr     FirstReady
        bcc     done
next:   lda     unit_morale,x
        bit     flying_bombers
        bmi     compare
        lsr
        lsr
        ora     #$80
        ldy     unit_type,x
        sec
        sbc     type_reach,y
compare:
        cmp     best_fitness
        bcc     skip
        sta     best_fitness
        stx     best_group
skip:   jsr     NextReady
        bcs     next

        ldx     best_group
        jsr     AddGroup
        bcs     done
        dec     ready_groups
        dec     groups_wanted
        bne     again
done:   rts
.endproc
