; Deep escorts in relays (manual 16.0). The route out and back is cut into legs, and a
; wave of fighters is timed to meet the raid on each. A wave takes the shortest-legged
; groups that can see its leg through, which saves the others for the deep legs.

.include "game.inc"
.include "planner.inc"

SPEED_UNLADEN   = 4             ; miles a pulse, once the bombs are gone (R48)
TOO_SHORT       = $40           ; marks the misfit of a group that cannot finish the leg

.segment "ASSIGN_ZP": zeropage

charge:         .res 1          ; the raid being escorted
charge_speed:   .res 1          ; miles a pulse
charge_range:   .res 1          ; squares
charge_formed:  .res 1          ; half pulses from its departure until it moves
letters:        .res 1          ; that its escorts may take
quota:          .res 1          ; fighter groups still to be given to it
waves_left:     .res 1          ; still to be sent
leg:            .res 1          ; squares
along:          .res 1          ; squares flown, out and back, where the next wave joins
depth:          .res 1          ; squares from the base at that point
step_up:        .res 1          ; thousands of feet above it, for the last wave
best_group:     .res 1          ; the fittest for a leg so far,
best_misfit:    .res 1          ; and by how much its reach is off
reach_wanted:   .res 1          ; squares
meeting:        .res 1          ; half pulses after the raid's departure
bare_here:      .res 1          ; bomber groups that await escorts at this base,
bare_anywhere:  .res 1          ; and at any
turn:           .res 1          ; the raid whose escorts come next

.segment "ASSIGN_BSS"

joins:          .res MOST_WAVES ; `along` for each wave still to be sent
speed:          .res 1
bare_groups:    .res RAID_COUNT ; the bomber groups of each raid that awaits escorts; else 0
charge_groups:  .res 1
idle_bombers:   .res 1          ; groups that may yet be sent, and will want their share
letters_before: .res 1

.segment "ASSIGN"

; Give every bomber raid that has no deep escort its share.
; In:       what Survey leaves
; Out:      nothing
; Clobbers: A, X, Y, raid, base
.proc EscortAllRaids
        jsr     FindBareRaids
        lda     #0
        sta     idle_bombers
        sta     turn
next:   ldx     turn
        lda     bare_groups,x
        beq     :+
        stx     raid
        jsr     EscortRaid
:       inc     turn
        lda     turn
        cmp     #RAID_COUNT
        bcc     next
        rts
.endproc

; Out:      bare_groups
.proc FindBareRaids
        lda     #0
        ldx     #RAID_COUNT - 1
:       sta     bare_groups,x
        dex
        bpl     :-

        ldy     #GROUP_COUNT - 1
group:  ldx     group_raid,y
        bmi     :+
        lda     unit_type,y
        cmp     #FIRST_BOMBER_TYPE
        bcc     :+
        inc     bare_groups,x
:       dey
        bpl     group

        ldy     #RAID_COUNT - 1
escort: lda     raid_kind,y
        cmp     #TARGET_DEEP_ESCORT
        bne     :+
        ldx     raid_target,y
        lda     #0
        sta     bare_groups,x
:       dey
        bpl     escort
        rts
.endproc

; Escort a raid just ordered. The bombers still idle at its base keep their share of the
; fighters, for the raids to come.
; In:       raid, which is kept; base
; Out:      C set and AY = the reason, if it gets none
; Clobbers: A, X, Y
.proc PlanFirstEscorts
        jsr     MusterBombers
        lda     ready_groups
        jmp     AddEscorts
.endproc

; Add deep escorts to any that a raid has. Only raids with none keep a share.
; In:       raid, which is kept
; Out:      C set and AY = the reason, if it gets none
; Clobbers: A, X, Y, base
.proc PlanEscorts
        jsr     Survey
        lda     #0
        fall_into AddEscorts
.endproc

; In:       A = idle_bombers
.proc AddEscorts
        sta     idle_bombers
        ldx     raid
        jsr     MeasureRaid
        lda     formation_bomber_groups
        bne     :+
        refuse  "THAT RAID HAS NO BOMBERS"

:       jsr     CountFreeLetters
        jeq     OpenFreeRaid    ; for its refusal
        sta     letters_before
        jsr     FindBareRaids
        ldx     raid
        lda     formation_bomber_groups
        sta     bare_groups,x
        jsr     EscortRaid
        ldx     charge
        stx     raid
        jsr     CountFreeLetters
        cmp     letters_before
        bcc     done
        refuse  "NO FIGHTER GROUP THERE IS FIT TO GO"

done:   rts
.endproc

; Share out something among the bomber groups that await escorts.
; In:       A = how many there are to share, Y = among how many groups
; Out:      A = the share of charge_groups, rounded up
.proc ShareByGroups
        sty     scratch
        ldy     charge_groups
        jsr     LoadValueProduct
        ldy     scratch
        dey
        tya
        ldy     #0
        jsr     AddToValue
        lda     scratch
        jmp     DivideValueByte
.endproc

; Give `raid` its share of the fighters at its base and of the free letters.
.proc EscortRaid
        ldx     raid
        stx     charge
        lda     raid_base,x
        sta     base
        lda     bare_groups,x
        sta     charge_groups
        jsr     CountBareGroups
        ldx     charge
        lda     #0
        sta     bare_groups,x
        jsr     MusterFighters
        lda     ready_groups
        ldy     bare_here
        jsr     ShareByGroups
        sta     quota
        jsr     CountFreeLetters
        ldy     bare_anywhere
        jsr     ShareByGroups
        sta     letters

        ldx     charge
        jsr     RaidRange
        sta     charge_range
        jsr     MeasureRaid
        lda     formation_speed
        sta     charge_speed
        lda     raid_altitude,x
        asl
        ldy     formation_climb
        jsr     ShareOut
        sta     charge_formed
        lda     formation_bomber_groups
        ldy     #ESCORTS_A_GROUP
        jsr     Multiply
        cmp     quota
        bcs     :+
        sta     quota
:       jsr     LayOutLegs
        lda     #0
        sta     step_up
        lda     waves_left
        beq     done
next:   jsr     TakeDeepestLeg
        jsr     SendWave
        dec     waves_left
        bne     next
done:   rts
.endproc

; The deepest legs go first, while there are long-legged groups to be had.
; Out:      along and depth of that leg, which leaves `joins`
.proc TakeDeepestLeg
        lda     #0
        sta     depth
        ldx     waves_left
        dex
next:   lda     charge_range
        asl
        sec
        sbc     joins,x
        bcs     :+
        lda     #0
:       cmp     joins,x
        bcc     :+
        lda     joins,x
:       cmp     depth
        bcc     :+
        sta     depth
        txa
        tay
:       dex
        bpl     next
        lda     joins,y
        sta     along
        ldx     waves_left
        lda     joins-1,x
        sta     joins,y
        rts
.endproc

; Out:      A = A / Y, rounded up. Keeps X.
.proc ShareOut
        sty     scratch
        ldy     #0
        cmp     #0
        beq     done
next:   iny
        sbc     scratch         ; C is set
        beq     done
        bcs     next
done:   tya
        rts
.endproc

; Out:      bare_here, bare_anywhere
.proc CountBareGroups
        lda     idle_bombers
        sta     bare_here
        sta     bare_anywhere
        ldx     #RAID_COUNT - 1
next:   lda     bare_groups,x
        clc
        adc     bare_anywhere
        sta     bare_anywhere
        lda     raid_base,x
        cmp     base
        bne     skip
        lda     bare_groups,x
        clc
        adc     bare_here
        sta     bare_here
skip:   dex
        bpl     next
        rts
.endproc

; Out:      waves_left, leg, joins
.proc LayOutLegs
        ldy     base
        lda     base_off_map_squares,y
        clc
        adc     #COAST
        sta     along
        lda     charge_range
        sec
        sbc     along
        beq     :+
        bcs     :++
:       lda     #1
:       sta     leg             ; for now, the whole exposed route
        ldx     charge
        tya
        cmp     raid_landing_base,x
        bne     :+              ; a shuttle raid does not come back this way
        asl     leg
:       lda     leg
        ldy     #SHORTEST_LEG
        jsr     ShareOut
        cmp     #MOST_WAVES
        bcc     :+
        lda     #MOST_WAVES
:       cmp     letters
        bcc     :+
        lda     letters
:       cmp     quota
        bcc     :+
        lda     quota
:       sta     waves_left
        tay
        beq     done
        lda     leg
        jsr     ShareOut
        sta     leg
        lsr                     ; join a little way in, as fuel outlasts a short leg
        lsr
        clc
        adc     along
        ldx     #0
:       sta     joins,x
        adc     leg
        inx
        cpx     waves_left
        bcc     :-
done:   rts
.endproc

.proc SendWave
        lda     quota
        ldy     waves_left
        jsr     ShareOut
        beq     done
        sta     groups_wanted
        lda     depth
        clc
        adc     leg
        adc     #SHORTEST_STINT / 2
        sta     reach_wanted
        jsr     FindEscort
        bcc     done

        ; If the best group cannot get so far, the wave joins nearer home.
        sbc     #SHORTEST_STINT
        cmp     depth
        bcs     :+
        sta     depth
:       ldy     base
        lda     base_off_map_squares,y
        cmp     depth
        bcs     done            ; it would never reach the map
        lda     #TARGET_DEEP_ESCORT
        jsr     OpenPlannedRaid
        bcs     done
        lda     charge
        jsr     SetEscortedRaid
enlist: ldx     best_group
        jsr     AddGroup
        dec     quota
        dec     groups_wanted
        beq     TimeWave
        jsr     FindEscort
        bcc     TimeWave
        sbc     #SHORTEST_STINT
        cmp     depth
        bcs     enlist
        bcc     TimeWave

done:   rts
.endproc

; Send `raid` off so as to meet its charge at `depth`, above it (manual 7.1(11)).
.proc TimeWave
        lda     charge_range
        cmp     along
        bcc     homebound
        lda     depth
        ldy     charge_speed
        jsr     FlyingTime
        jmp     meet

homebound:
        ldy     charge_speed
        jsr     FlyingTime
        sta     meeting
        lda     charge_speed
        clc
        adc     #SPEED_UNLADEN
        tay
        lda     charge_range
        sec
        sbc     depth
        jsr     FlyingTime
        sec                     ; and a half pulse lost over the target
        adc     meeting
        bcs     too_late
meet:   clc
        adc     charge_formed
        bcs     too_late
        sta     meeting

        ldx     raid
        jsr     MeasureRaid
        lda     depth
        ldy     formation_speed
        jsr     FlyingTime
        clc
        adc     #2              ; a pulse to climb
        eor     #$FF
        sec
        adc     meeting
        bcs     :+
        lda     #0
:       lsr
        ldx     charge
        clc
        adc     raid_departure,x
        tay

        lda     step_up
        cmp     #HIGHEST_STEP
        bcc     :+
        lda     #0
:       clc
        adc     #1
        sta     step_up
        adc     raid_altitude,x
        jmp     FlyAt

too_late:
        jmp     CancelRaid
.endproc

; In:       A = squares, Y = speed
; Out:      A = half pulses
.proc FlyingTime
        sty     speed
        ldy     #2 * MILES_A_SQUARE
        jsr     LoadValueProduct
        lda     speed
        jsr     DivideValueByte
        jmp     ValueAsByte
.endproc

; Find the ready group with the least reach that is enough, or else with the most.
; Out:      C set if there is one; best_group; A = its reach
.proc FindEscort
        lda     #NONE
        sta     best_misfit
        jsr     FirstReady
        bcc     done
next:   ldy     unit_type,x
        lda     type_reach,y
        sbc     reach_wanted
        bcs     :+
        eor     #$FF
        adc     #TOO_SHORT
:       cmp     best_misfit
        bcc     better
        bne     skip
        ldy     best_group
        lda     unit_morale,y
        cmp     unit_morale,x
        bcs     skip
        lda     best_misfit
better: sta     best_misfit
        stx     best_group
skip:   jsr     NextReady
        bcs     next

        ldx     best_group
        ldy     unit_type,x
        lda     type_reach,y
        sec
done:   rts
.endproc
