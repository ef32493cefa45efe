; Orders that are allowed, but may lose a flight (BOB.R12, BOB.R53).
; A warning comes back as a refusal does, though the order stands.

.include "campaign/campaign.inc"

leader          = scratch

.segment "CAMPAIGN"

; In: X = a German flight that has just had an order. Out: C set and AY = a warning, if any
; Clobbers: A, Y, scratch
.proc WarnOfGermanOrder
        lda     flight_is_flying,x
        bpl     Safe
        stx     leader
        ldx     #FIRST_RAIDER
flight: cpx     leader
        beq     :+
        lda     leader
        jsr     IsEscortOf
        bne     next
:       lda     flight_course,x
        cmp     #HOMEBOUND
        bcs     next
        jsr     PlotOf
        jsr     WouldStrand
        bcc     next
        ldx     leader
        bne     WarnOfLoss      ; always
next:   next_flight flight, FLIGHT_COUNT

        ldx     leader
        lda     flight_is_new,x
        bpl     Safe
        ldy     flight_target,x
        lda     flight_task,x
        cmp     #TASK_ESCORT
        bne     :+
        lda     flight_target,y
        tay
:       lda     #FRANCE
        jsr     SectorDistance
        asl
        cmp     flight_fuel,x
        jeq     WarnOfDusk
        jcc     WarnOfDusk
        jmp     WarnOfRange
.endproc

.proc Safe
        clc
        rts
.endproc

.proc WarnOfLoss
        refuse  "WARNING: PLANES WILL RUN OUT OF FUEL"
.endproc

; In: X = a British flight that has just had an order. Out: C set and AY = a warning, if any
; Clobbers: A, Y, scratch
.proc WarnOfBritishOrder
        lda     flight_task,x
        beq     Safe
        lda     flight_is_flying,x
        bmi     :+
        jsr     FlyingTime
        sta     flight_fuel,x   ; as it will be at take-off
:       lda     flight_sector,x
        ldy     flight_target,x
        jsr     SectorDistance
        sta     scratch+1
        lda     flight_task,x
        cmp     #TASK_LAND
        bne     patrol
        lda     flight_fuel,x
        cmp     scratch+1
        bcc     WarnOfLoss
        jsr     CanService
        bcs     dusk
        refuse  "WARNING: THAT BASE CANNOT SERVICE IT"

patrol: jsr     IsStepSafe
        bcs     WarnOfFuel
        lda     flight_target,x
        jsr     MovesToLand
        clc
        adc     scratch+1
        cmp     flight_fuel,x
        beq     dusk
        bcs     WarnOfRange
dusk:   lda     flight_is_flying,x
        bpl     WarnOfDusk
        clc
        rts
.endproc

.proc WarnOfFuel
        refuse  "WARNING: TOO LITTLE FUEL TO GET HOME"
.endproc

.proc WarnOfRange
        refuse  "WARNING: TOO FAR TO GO AND COME BACK"
.endproc

; Warn if night could fall before flight X, which is taking off, must land.
.proc WarnOfDusk
        MOVE_LENGTH = 3         ; in TimeOfDay's units
        LAST_LIGHT = 180

        jsr     FliesAtNight
        bcs     safe
        jsr     FlyingTime
        sta     scratch+1
        jsr     TimeOfDay
        ldy     scratch+1
:       dey
        beq     :+
        clc
        adc     #MOVE_LENGTH
        bcc     :-
:       cmp     #LAST_LIGHT + 1
        bcc     safe
        refuse  "WARNING: LOST IF IT LANDS AFTER 2000"
safe:   clc
        rts
.endproc
