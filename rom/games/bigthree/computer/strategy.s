; The computer's Phase IV: whom it declares war on, and which operation each front gets.

.include "computer/planner.inc"

PASSES          = 2             ; over a front's units: what one does may open a way for another
RICH            = 3             ; MPs
POINTS_FOR_WAR  = 4             ; the declaration, and something to fight with

; Years and seasons, as 3 * year + season.
ITALY_JOINS     = 3 * 40 + SUMMER
AXIS_TURNS_EAST = 3 * 41 + SUMMER
AXIS_WAITS_NO_MORE = 3 * 42 + SUMMER
SOVIETS_STRIKE  = 3 * 43 + SPRING

.segment "GAME_ZP": zeropage
promise:        .res 1          ; the sum of what each unit could gain in an operation
promise_of_attrition: .res 1    ; the same, for attrition on this front
passes_left:    .res 1          ; over a front's units; or Appraise's set of types

.segment "COMPUTER"

; Play the fronts from `front` on, and then the strategic operation.
; Clobbers: everything
.proc ComputerOperates
        lda     date
        ldy     mover
        jsr     SeedWhims
        jsr     Study
        jsr     DeclareWars
each:   lda     front
        cmp     #FRONT_COUNT
        beq     strategic
        bcs     done
        jsr     ChooseOperation
        bcc     :+
        jsr     PlayOperation
:       inc     front
        bne     each            ; always

strategic:
        lda     #STRATEGIC
        ldx     #1 << BOMBER
        jsr     Appraise
        beq     done
        jsr     SelectMover
        jsr     BeginOperation
        for_each 1 << BOMBER, PlayUnit
        jsr     EndOperation
done:   rts
.endproc

; Out: C set if one is worth playing, and `operation` says which (R84)
.proc ChooseOperation
        lda     #ATTRITION
        ldx     #GROUND_UNITS
        jsr     Appraise
        sta     promise_of_attrition
        lda     #OFFENSIVE
        ldx     #ALL_UNITS
        jsr     Appraise
        ldy     side
        ldx     military_points,y
        sec
        sbc     promise_of_attrition
        bcc     attrition
        beq     attrition
        cpx     #RICH
        bcc     poor
        cmp     for_offensive
        bcs     done
poor:   cmp     for_last_offensive
        bcs     done
attrition:
        lda     #ATTRITION
        sta     operation
        lda     promise_of_attrition
        cmp     #1
done:   rts
.endproc

; In: A = an operation, X = a set of types. Out: A and Z = what those units could gain by it
.proc Appraise
        stx     passes_left
        ldx     #0
        stx     promise
        jsr     CanOperate
        bcc     done
        jsr     GiveMoves
        ldx     passes_left
        lday    AddPromise
        jsr     ForEachUnit
        jsr     TakeMoves
done:   lda     promise
        rts
.endproc

.proc AddPromise
        jsr     TakeUp
        ldy     side
        ldx     military_points,y
        beq     :+
        dex                     ; the offensive is not paid for yet
:       stx     spare_points
        jsr     ChooseAction
        bcs     done
        lda     actor_type      ; a fighter can change its base in deployment
        cmp     #FIGHTER
        bne     :+
        lda     best_way
        bpl     :+
        lda     present_worth
        cmp     #WORTHLESS
        bne     done
:       lda     best_worth
        sec
        sbc     present_worth
        clc
        adc     promise
        bcc     :+
        lda     #$FF
:       sta     promise
done:   rts
.endproc

; Fighters soften what armor then breaks, and infantry attacks what is most worn.
.proc PlayOperation
        jsr     SelectMover
        jsr     BeginOperation
        for_each 1 << FLEET, PlayUnit
        lda     #PASSES
        sta     passes_left
pass:   for_each 1 << FIGHTER, Strike
        for_each 1 << ARMOR, PlayUnit
        for_each 1 << FIGHTER, Strike
        for_each 1 << INFANTRY, PlayUnit
        dec     passes_left
        bne     pass
        for_each 1 << ARMOR, PlayUnit
        for_each 1 << AIRBORNE | 1 << FIGHTER, PlayUnit
        jmp     EndOperation
.endproc

; A fighter attacks if it has a good target. Otherwise it waits to see where the armies go.
.proc Strike
        lda     unit_marks,x
        bmi     done
        jsr     TakeUp
        jsr     ChooseAction
        lda     best_way
        bmi     done
        ldx     actor
        jmp     PlayUnit
done:   rts
.endproc

.proc DeclareWars
        ldy     side
        lda     military_points,y
        cmp     #POINTS_FOR_WAR
        bcc     done
        ldx     date
        lda     date_year,x
        asl
        adc     date_year,x
        adc     date_season,x
        cpy     #ALLIED
        beq     done
        bcs     soviets
        cmp     #ITALY_JOINS
        bcc     done
        pha
        lda     #ITALY
        jsr     declare
        pla
        ldx     date
        ldy     date_season,x
        cpy     #WINTER
        beq     done
        cmp     #AXIS_WAITS_NO_MORE
        bcs     east
        bit     eyes_east
        bpl     done
        cmp     #AXIS_TURNS_EAST
        bcs     east
done:   rts

soviets:
        cmp     #SOVIETS_STRIKE
        bcc     done
east:   lda     #USSR
declare:
        sta     war_country
        jsr     OrderWar
        jcc     Study
        rts
.endproc
