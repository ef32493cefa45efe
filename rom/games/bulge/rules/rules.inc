; The rules. They work on the state block and print nothing. An order that is refused changes
; nothing, and returns C set and AY = the reason. R numbers are docs/games/bulge/rulings.md.

.ifndef RULES_INC
RULES_INC = 1

.include "tables.inc"

MOST_IN_HEX     = 6             ; R15
MOST_CHITS      = 99            ; R41

; Loop over every hex number, or every unit, in X.
.macro next_hex again
        inx
        cpx     #END_OF_HEXES
        jne     again
.endmacro

.macro next_unit again
        inx
        cpx     #LAST_UNIT + 1
        jne     again
.endmacro

; Go on to the next unit in X's stack, if there is one. Clobbers A.
.macro next_in_stack again
        lda     unit_next,x
        tax
        jne     again
.endmacro

; Use a macro six times, with the step to each neighbour in turn.
.macro around action
        action  STEP_EAST
        action  STEP_SOUTH_EAST
        action  STEP_SOUTH_WEST
        action  -STEP_EAST
        action  -STEP_SOUTH_EAST
        action  -STEP_SOUTH_WEST
.endmacro

; Set or clear bits of a table's entry X. Each clobbers A.
.macro set_bits table, bits
        lda     table,x
        ora     #bits
        sta     table,x
.endmacro

.macro clear_bits table, bits
        lda     table,x
        and     #<~(bits)
        sta     table,x
.endmacro

; ---- dice.s

.global RollBelow, RollD6, RollD12

; ---- stacks.s: what follows from the state, kept at hand

.global unit_traits, unit_attack, unit_defence
.global hex_count               ; units in the hex
.global hex_first, unit_next    ; its stack, in the order of units.csv; 0 ends it
.global hex_zones               ; side_bits of those with a unit next to the hex
.global side_bits, direction_bits
.globalzp numbers_offset        ; into type_attack and type_defence
.global PrepareUnits, Survey, SideOfUnit, HoldsEnemy, Destroy
.global Distance, DirectionTo, CanCross

; ---- movement.s

.global group                   ; the units that are to move
.globalzp group_size, origin
.globalzp mover, group_points, group_traits
.global reach                   ; where they can go, full or not: one-hex moves first
.globalzp reach_size
.global path                    ; from the destination back, without the origin
.globalzp path_size
.global CheckMover, FindReach, FloodReach, PlanMove, NeedsFuel, MoveGroup

; ---- supply.s

.global depot_found             ; a hex whose depot has just fallen; the caller clears it
.global depot_gain              ; its chits, or 0 if it was burnt
.global source_bits             ; by side: its bit in hex_terrain
.global TakeHex, FloodSupply, RecordLines, CheckSupply, AddChits, DepotFuel

; ---- attack.s

MOST_IN_FORCE   = 8             ; R22
MOST_CANDIDATES = 26

.globalzp target, force_size, candidate_count
.global force, candidates
.global CheckEnemyHex, CheckTarget, BeginAttack, CanJoin, ListCandidates, AddToForce
.global ProposeForce, FindInForce, RemoveFromForce, Attack, CanAdvance, Advance
.global outcome

; ---- fire.s: the units in an attack, each in a slot

DEFENDERS       = 8             ; the first of their slots; the attackers' is 0
SLOTS           = 16

.global slot_unit               ; or 0
.global slot_number             ; what it must roll
.global slot_roll, slot_second_roll, slot_d6    ; 0 if not rolled
.global slot_state
IS_LOST         = $01
IS_DAMAGED      = $02           ; in this attack
HAS_RETREATED   = $04
IS_PINNED       = $08
CAN_TAKE_HIT    = TWO_HITS
STANDS_OFF      = $20           ; an attacking gun
IS_SHOCKED      = $40
IS_GONE         = $80           ; lost, or an empty slot

.globalzp attackers_lost, defenders_lost, defenders_left
.global FillDefenderSlots, FillSlots, ResetSlots, Fight, Wound, HitDefenders
.global CountLosses, MustRetreat, ApplyLosses, CoverOfTarget

; ---- retreat.s

.global FindRetreat, Retreat

; ---- air.s

MOST_IN_STRIKE  = 6             ; R48

.enum                           ; rows of dice
        INTERCEPTOR_DICE
        MISSION_DICE
        FLAK_DICE
        BOMB_DICE
        DICE_ROWS
.endenum
DICE_IN_ROW     = 16
IS_HIT          = $80

.global mission                 ; by kind of plane; afterwards, those that reached the target
.global interceptors, interceptors_lost, mission_lost, flak_kills, sent_home
.global dice, dice_count, drop_roll
.global AllotPlanes, OwnPlanes, HasAirOrders, TradeForJet, LaunchJets, MissionSize
.global CheckStrike, Strike, FindParatroops, CheckDrop, Drop

; ---- rockets.s

.global V2sReady, FireV2AtUnits, FireV2AtDepot

; ---- cards.s

.global ShuffleDecks, DrawCard, PinHex

; ---- turn.s

.global SetUpGame, RollWeather, BeginTurn, EndTurn, Arrive, last_checked

; ---- victory.s

.global CountScore, ScoreLevel, CheckVictory
.global town_points

.endif
