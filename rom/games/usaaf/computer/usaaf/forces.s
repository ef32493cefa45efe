; Which groups are fit to fly from `base`, and how hard they hit.

.include "game.inc"
.include "planner.inc"

.segment "ASSIGN_ZP": zeropage

flying_bombers: .res 1          ; $80 if bombers were last mustered, else 0
ready_groups:   .res 1          ; of them, fit to fly and still free
mean_punch:     .res 1          ; of those
escort_reach:   .res 1          ; squares: the mean of the fighters last mustered
groups_wanted:  .res 1          ; for the raid in hand
base_groups:    .res 1          ; free, whether fit or not,
base_aircraft:  .res 2          ; and their aircraft
best_fitness:   .res 1          ; of the best group so far

.segment "ASSIGN_BSS"

punch_sum:      .res 2
reach_sum:      .res 2
best_group:     .res 1
longest_reach:  .res 1          ; squares, among the fighters mustered and still free
roster:         .res GROUP_COUNT        ; the groups last mustered
roster_length:  .res 1
roster_place:   .res 1

.segment "ASSIGN"

; Sets ready_groups, mean_punch and escort_reach.
; In:       base
; Out:      the roster
; Clobbers: A, X, Y
.proc MusterFighters
        lda     #0
        jsr     Muster
        ldword  reach_sum
        jsr     MeanOfReady
        sta     escort_reach
        rts
.endproc

; Sets ready_groups, mean_punch, base_groups and base_aircraft.
; In:       base
; Out:      the roster
; Clobbers: A, X, Y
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
; In:       the roster
; Out:      C set and X = a group, until there are no more
; Clobbers: A, Y
.proc FirstReady
        lda     roster_length
        sta     roster_place
        fall_into NextReady
.endproc

; Go on from FirstReady.
; In:       roster_place
; Out:      as FirstReady
; Clobbers: A, Y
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

; Find how far the fighters last mustered and still free can carry a raid.
; In:       what a muster leaves
; Out:      longest_reach, which a target's range must be less than
; Clobbers: A, X, Y
.proc FindLongestReach
        lda     #0
        sta     longest_reach
        bit     flying_bombers
        bmi     done
        jsr     FirstReady
        bcc     done
next:   ldy     unit_type,x
        lda     type_reach,y
        cmp     longest_reach
        bcc     :+
        sta     longest_reach
:       jsr     NextReady
        bcs     next
done:   rts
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
        bit     is_campaign
        bpl     done            ; morale returns too slowly for a month's rest to pay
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
; Clobbers: Y, value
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
; take their turn, and among fighters that reach `range` the short-legged, which escort
; least well.
; In:       raid, groups_wanted, the roster
; Out:      ready_groups, less those taken
; Clobbers: A, X, Y
.proc EnlistGroups
again:  lda     #0
        sta     best_fitness
        jsr     FirstReady
        bcc     done
next:   lda     unit_morale,x
        bit     flying_bombers
        bmi     compare
        ldy     unit_type,x
        lda     range
        cmp     type_reach,y
        bcs     skip
        lda     unit_morale,x
        lsr
        lsr
        ora     #$80
        sec
        sbc     type_reach,y
compare:
        cmp     best_fitness
        bcc     skip
        sta     best_fitness
        stx     best_group
skip:   jsr     NextReady
        bcs     next

        lda     best_fitness
        beq     done
        ldx     best_group
        jsr     AddGroup
        bcs     done
        dec     ready_groups
        dec     groups_wanted
        bne     again
done:   rts
.endproc
