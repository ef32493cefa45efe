; Step 1 of a move: German flights enter the sectors plotted for them (BOB.R10, BOB.R11).

.include "campaign/campaign.inc"

.bss
home_step:      .res SECTOR_COUNT       ; this move's way home from each sector, or NONE

.segment "CAMPAIGN"

; Out: the flights have moved or landed, and have their next plots. Clobbers: A, X, Y
.proc MoveGermans
        jsr     TurnEscortsHome
        ldx     #SECTOR_COUNT - 1
        lda     #NONE
:       sta     home_step,x
        dex
        bpl     :-

        ldx     #FIRST_RAIDER
choose: lda     #0
        sta     flight_is_new,x
        lda     flight_is_flying,x
        bpl     :+
        jsr     ChooseSector
        sta     flight_plot,x
:       next_flight choose, FLIGHT_COUNT

        ldx     #FIRST_RAIDER
fly:    lda     flight_is_flying,x
        bpl     :+
        jsr     EnterPlot
:       next_flight fly, FLIGHT_COUNT

        jsr     TurnEscortsHome
        ldx     #FIRST_RAIDER
plot:   lda     flight_is_flying,x
        bpl     :+
        jsr     PlotCourse
:       next_flight plot, FLIGHT_COUNT
        rts
.endproc

; A homebound flight goes a sector nearer France whatever was plotted, by the same road as
; any other from its sector (BOB.5n, BOB.R15).
; Out: A = the sector that flight X enters
.proc ChooseSector
        lda     flight_course,x
        cmp     #HOMEBOUND
        jcc     PlotOf
        ldy     flight_sector,x
        lda     home_step,y
        bpl     done
        tya
        ldy     #FRANCE
        jsr     NextStep
        lda     step_count
        jsr     RollDie
        tay
        lda     step_choices - 1,y
        ldy     flight_sector,x
        sta     home_step,y
done:   rts
.endproc

.proc EnterPlot
        dec     flight_fuel,x   ; BOB.2b
        ldy     flight_sector,x
        lda     flight_plot,x
        sta     flight_sector,x
        bne     abroad
        tya                     ; entering France is landing (BOB.2e); circling there is not
        ora     flight_course,x
        bne     lands
        lda     flight_fuel,x
        bne     done
lands:  jmp     Land

abroad: cmp     flight_target,x
        bne     done
        tay
        lda     flight_course,x
        bne     done
        lda     flight_task,x
        cmp     #TASK_ESCORT
        beq     done
        bcs     bombers
        lda     #RETURNING
        sta     flight_course,x
done:   rts

bombers:
        lda     site_is_destroyed - FIRST_SITE,y
        bpl     done
        lda     #HOMEBOUND
        jmp     TurnForHome
.endproc

; Plot a shortest route to the target, then home; or home now, if only that saves the flight.
; In: X = a German flight in the air. Out: flight_plot. Clobbers: A, Y
.proc PlotCourse
        lda     flight_course,x
        bne     home
        lda     flight_task,x
        cmp     #TASK_ESCORT
        beq     home            ; PlotOf gives its bombers' plot instead
        lda     flight_sector,x
        ldy     flight_target,x
        jsr     NextStep
        sta     flight_plot,x
        jsr     WouldStrand
        bcc     done
        lda     flight_sector,x
        ldy     #FRANCE
        jsr     SectorDistance
        cmp     flight_fuel,x
        beq     home
        bcs     done
home:   lda     flight_sector,x
        ldy     #FRANCE
        jsr     NextStep
        sta     flight_plot,x
done:   rts
.endproc

; In: X = a German flight in the air, A = a plot. Out: C set if it could not then reach France
; Clobbers: A, Y
.proc WouldStrand
        ldy     #FRANCE
        jsr     SectorDistance
        cmp     flight_fuel,x
        rts
.endproc

; In: X = a German flight in the air. Out: A = its plot, or its bombers' (BOB.2o). Clobbers: Y
.proc PlotOf
        txa
        tay
        lda     flight_course,x
        bne     :+
        lda     flight_task,x
        cmp     #TASK_ESCORT
        bne     :+
        ldy     flight_target,x
:       lda     flight_plot,y
        rts
.endproc

; In: X = a flight, A = another. Out: Z set if X is an escort of that one. Clobbers: A
.proc IsEscortOf
        cmp     flight_target,x
        bne     done
        lda     flight_task,x
        cmp     #TASK_ESCORT
done:   rts
.endproc

; Out: escorts whose bombers have turned for home, or are gone, turn too (BOB.R14)
; Clobbers: A, X, Y
.proc TurnEscortsHome
        ldx     #FIRST_RAIDER
flight: lda     flight_task,x
        cmp     #TASK_ESCORT
        bne     next
        lda     flight_course,x
        bne     next
        ldy     flight_target,x
        lda     flight_is_loaded,y
        bmi     next
        lda     #HOMEBOUND
        sta     flight_course,x
next:   next_flight flight, FLIGHT_COUNT
        rts
.endproc
