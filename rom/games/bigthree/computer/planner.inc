; The computer player. docs/games/bigthree/computer-players.md explains its methods.
; Worth is a signed byte, in which a step toward an objective is about 3.

.ifndef PLANNER_INC
PLANNER_INC = 1

.include "screens/screens.inc"
.include "turn/turn.inc"
.include "whims.inc"

WORTHLESS       = <-100         ; of a place where a unit must not be left
FAR             = 14            ; greater distances count as this

YES_TO_WAR      = 1 << QUESTION_WAR
YES_TO_LOAD     = 1 << QUESTION_LOAD
YES_TO_UNLOAD   = 1 << QUESTION_UNLOAD
YES_TO_BRIDGEHEAD = 1 << QUESTION_BRIDGEHEAD

; ---- weights.s
.global for_step, for_land, for_prize, for_capital, for_bridgehead, for_own_capital, for_guard
.global for_hard_guard, for_own_bridgehead, for_rough, for_fort, for_friend, for_contact
.global for_trap, for_lifeline, for_no_supply, for_relief, for_blocking, for_retreat
.global for_wearing, for_offensive, for_last_offensive, for_landing, for_urgent, for_deployment
.global for_cover, for_killing, for_losing
.global for_no_retreat, for_crowding

; ---- study.s
.globalzp eyes_east, front_need, fleet_lead
.global Study, StudySupply, IsOpen, IsRival, Balance

; ---- worth.s, attacks.s
.globalzp worth, spare_points, malta_is_full
.global AddWorth, Lose, PlaceWorth, GroundWorth, PrizeWorth, CountEscapes, GoalOfArea, MayInvade
.global StepWorth

; ---- tactics.s
.globalzp best_area, best_way, best_worth, present_worth, must_move
.global TakeUp, ChooseAction, CarryOut, PlayUnit, ForEachUnit, Consider, ForEachReached

; ---- transport.s, production.s
.global Ferry, SailLoaded, SendConvoy, BuildArmy, BuildOthers

; Add a constant to `worth`. Clobbers A.
.macro add_worth amount
        lda     #<(amount)
        jsr     AddWorth
.endmacro

; Add a weight to it, or take one from it. Clobbers A.
.macro gain weight
        lda     weight
        jsr     AddWorth
.endmacro

.macro lose weight
        lda     weight
        jsr     Lose
.endmacro

; Call a routine with X = each unit of `side` on the map whose type is in a set of bits.
.macro for_each types, routine
        ldx     #types
        lday    routine
        jsr     ForEachUnit
.endmacro

GROUND_UNITS    = 1 << INFANTRY | 1 << ARMOR
AIR_UNITS       = 1 << AIRBORNE | 1 << FIGHTER | 1 << BOMBER
ALL_UNITS       = (1 << TYPE_COUNT) - 1

.segment "COMPUTER"

.endif
