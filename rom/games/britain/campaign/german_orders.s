; The German's orders, for a player and the staff alike (BOB.R11, BOB.R14).
; Each takes X = a German flight, and clobbers A, Y and scratch.

.include "campaign/campaign.inc"

.export CheckDarkness

goal            = scratch       ; the sector or flight that an order names
planes          = scratch + 1
ordered_flight  = scratch + 2

.segment "CAMPAIGN"

; In: X. Out: refuses unless it could take off now. Clobbers: A, Y
.proc CheckLaunch
        lda     flight_is_flying,x
        bpl     :+
        refuse  "IT IS IN THE AIR ALREADY"
:       jsr     CountPlanes
        bne     :+
        refuse  "IT HAS NO PLANES"
:       lda     flight_wait,x
        beq     CheckDarkness
        refuse  "IT IS BEING REARMED AND REFUELLED"
.endproc

; In: X = any flight. Out: refuses if it cannot take off for the dark (AIR.1d). Clobbers: A, Y
.proc CheckDarkness
        jsr     IsNight
        bcc     done
        jsr     FliesAtNight
        bcs     :+
        refuse  "IT CANNOT TAKE OFF AT NIGHT"
:       clc
done:   rts
.endproc

; In: A = the goal
.proc CheckWholeLaunch
        sta     goal
        jsr     CheckLaunch
        bcs     done
        jsr     IsSplit
        bcc     done
        refuse  "PART OF A SQUADRON CAN ONLY ESCORT"
done:   rts
.endproc

.proc CheckRaid
        jsr     CheckWholeLaunch
        bcs     done
        ldy     flight_type,x
        lda     type_bombs,y
        bne     :+
        refuse  "IT CANNOT CARRY BOMBS"
:       ldy     goal
        cpy     #FIRST_SITE
        bcs     :+
        refuse  "BOMB A SITE: R1 TO R6 OR B1 TO B7"
:       lda     site_is_destroyed - FIRST_SITE,y
        asl
        bcc     done
        refuse  "THAT SITE IS DESTROYED ALREADY"
done:   rts
.endproc

.proc CheckGuns
        ldy     flight_type,x
        lda     type_guns,y
        clc
        bne     :+
        refuse  "ONLY FIGHTERS HUNT OR ESCORT"
:       rts
.endproc

; In: X, A = a site. Out: launched with bombs (BOB.5l), or refuses. Clobbers: A, Y, scratch
.proc OrderBombing
        jsr     CheckRaid
        bcs     Refused
        lda     #TASK_BOMB
        bne     Launch          ; always
.endproc

; In: X, A = a site. Out: launched with flares (BOB.R54), or refuses. Clobbers: A, Y, scratch
.proc OrderPathfinding
        jsr     CheckRaid
        bcs     Refused
        ldy     flight_type,x
        lda     type_role,y
        cmp     #ROLE_LEVEL
        bne     no
        jsr     IsNight
        lda     #TASK_PATHFIND
        bcs     Launch
no:     refuse  "PATHFINDERS ARE LEVEL BOMBERS, BY NIGHT"
.endproc

.proc Refused
        rts
.endproc

; In: A = the task, goal
.proc Launch
        sta     flight_task,x
        lda     goal
        sta     flight_target,x
        jsr     TakeOff
        dec     flight_fuel,x   ; the move over France
        lda     #YES
        sta     flight_is_new,x
        jsr     IsBomber
        lda     #HIGH
        bcc     :+
        lda     #MEDIUM
:       sta     flight_ordered_band,x
        jsr     PlotCourse
        clc
        rts
.endproc

; In: X, A = a sector. Out: launched as hunters (BOB.2n), or refuses. Clobbers: A, Y, scratch
.proc OrderHunt
        jsr     CheckWholeLaunch
        bcs     Refused
        jsr     CheckGuns
        bcs     Refused
        lda     #TASK_HUNT
        ldy     goal
        bne     Launch
        refuse  "THERE IS NO COMBAT IN FRANCE"
.endproc

; Fewer planes than it has split the squadron, and go as its second flight (BOB.2p).
; In:       X, A = the bombers, Y = planes
; Out:      launched, with X = the flight that goes; or refuses
; Clobbers: A, Y, scratch
.proc OrderEscort
        sta     goal
        sty     planes
        jsr     CheckLaunch
        jcs     done
        jsr     CheckGuns
        jcs     done
        ldy     goal
        lda     flight_is_new,y
        and     flight_is_loaded,y
        bmi     :+
        refuse  "ESCORT BOMBERS LAUNCHED IN THIS MOVE"
:       jsr     CountPlanes
        cmp     planes
        beq     go
        bcc     too_many
        lda     planes
        bne     :+
too_many:
        refuse  "IT CANNOT SEND THAT NUMBER OF PLANES"
:       jsr     IsSplit
        bcc     split
        refuse  "THE SQUADRON IS SPLIT ALREADY"

split:  jsr     FirstPlane
        jsr     MovePlane
        dec     planes
        bne     split
        lda     flight_partner,x
        tax
        lda     #0
        sta     flight_wait,x
go:     lda     #TASK_ESCORT
        jmp     Launch
done:   rts
.endproc

.proc CheckSteering
        lda     flight_is_flying,x
        bmi     :+
        refuse  "IT IS ON THE GROUND"
:       lda     flight_course,x
        cmp     #HOMEBOUND
        bcc     :+
        refuse  "IT IS GOING HOME BY THE SHORTEST WAY"
:       lda     flight_task,x
        cmp     #TASK_ESCORT
        clc
        bne     :+
        refuse  "AN ESCORT STAYS WITH ITS BOMBERS"
:       rts
.endproc

; In: X, A = its sector or an adjoining one. Out: plotted, or refuses. Clobbers: A, Y, scratch
.proc OrderPlot
        sta     goal
        jsr     CheckSteering
        bcs     done
        lda     goal
        ldy     flight_sector,x
        jsr     SectorDistance
        cmp     #2
        bcc     :+
        refuse  "PLOT THIS SECTOR OR AN ADJOINING ONE"
:       lda     goal
        sta     flight_plot,x
done:   rts
.endproc

; Turn a flight for home, or take back a launch of this move along with its escorts'.
; In: X. Out: recalled, or refuses. Clobbers: A, Y, scratch
.proc OrderRecall
        stx     ordered_flight
        lda     flight_is_new,x
        bmi     cancel
        jsr     CheckSteering
        bcs     done
        lda     #RETURNING
        ldy     flight_is_loaded,x
        bpl     :+
        lda     #HOMEBOUND
:       jsr     TurnForHome
        jsr     PlotCourse
        jsr     TurnEscortsHome
        jmp     obeyed

cancel: ldx     #FIRST_RAIDER
flight: cpx     ordered_flight
        beq     :+
        lda     flight_is_new,x
        bpl     next
        lda     ordered_flight
        jsr     IsEscortOf
        bne     next
:       lda     #0
        sta     flight_is_flying,x
        sta     flight_is_new,x
        sta     flight_is_loaded,x
        sta     flight_task,x
        jsr     RejoinSquadron
next:   next_flight flight, FLIGHT_COUNT
obeyed: ldx     ordered_flight
        clc
done:   rts
.endproc

; In: X = any flight, A = a band. Out: it will go toward that band (BOB.R13), or refuses
; Clobbers: A, Y
.proc OrderBand
        ldy     flight_course,x
        cpy     #ABORTED
        bcc     :+
        refuse  "IT HAS ABORTED, AND TAKES NO ORDERS"
:       sta     flight_ordered_band,x
        rts
.endproc
