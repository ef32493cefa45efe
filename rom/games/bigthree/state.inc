; The state block: everything that a game is, and so everything that a save holds.
; state.s reserves it; every other file that includes this only learns the names.

.ifndef STATE_INC
STATE_INC = 1

.macro STATE name, size
        .global name
    .ifdef RESERVE_STATE
name:   .res    size
    .endif
.endmacro

MAX_UNITS       = 96            ; a unit's ID is its index + 1
MAX_COUNTRIES   = 56
AREA_SLOTS      = 333           ; see board.inc
MAX_POINTS      = 99            ; R25
LOG_LENGTH      = 16

.enum                           ; sides, and then the other owners of an area
        AXIS
        ALLIED
        SOVIET
        NEUTRAL
        SEA
        PROHIBITED
.endenum
SIDE_COUNT      = NEUTRAL

.enum                           ; the first countries are the powers; the rest may have garrisons
        GERMANY
        ITALY
        BRITAIN
        FRANCE
        USA
        USSR
        POWER_COUNT
.endenum

AT_WAR          = $80           ; power_state, which is 0 for a power that is not in the scenario
AT_PEACE        = $40
SURRENDERED     = $01

.enum                           ; in the order in which a stack shows them (R96)
        INFANTRY
        ARMOR
        AIRBORNE
        FIGHTER
        BOMBER
        FLEET
        UBOAT
        TYPE_COUNT
.endenum

.enum                           ; unit_area_high of a unit that is not on the map
        IN_POOL
        ABOARD
        GONE
        FIRST_MAP_PAGE
.endenum

MISSION_DONE    = $80           ; unit_marks. The MC of manual 3.9
UNSUPPLIED      = $40           ; R29
SPENT           = $20           ; R13
FED             = $10           ; R31
BONUS_USED      = $08           ; armor's extra move, an airborne unit's help, a fleet's assault
ESCORTING       = $04           ; R66
DEPLOYED        = $02           ; R62
DEFENDED        = $01           ; R79

.enum
        WESTERN
        EASTERN
        MEDITERRANEAN
        FRONT_COUNT
.endenum

.enum
        SPRING
        SUMMER
        WINTER
.endenum

.enum                           ; what a person's fighters or fleets do in an enemy's turn
        ASK_ME
        STAFF_DEFENDS
        STAY_PUT
        STANDING_ORDER_COUNT
.endenum

STATE state_start, 0
STATE game_number, 2
STATE random_state, 4
STATE is_human, SIDE_COUNT      ; bit 7
STATE air_orders, SIDE_COUNT    ; standing orders
STATE navy_orders, SIDE_COUNT
STATE last_person, 1            ; the side of the last person to take a turn, or NONE
STATE mover, 1                  ; the side whose turn it is
STATE is_over, 1                ; bit 7
STATE scenario, 1
STATE victory_points, SIDE_COUNT
STATE level, SIDE_COUNT         ; 0 for an absolute defeat, to 5 for an absolute victory
STATE winner, 1                 ; at the end: a side, or NEUTRAL for a draw
STATE deployments_left, 1
STATE convoy_formed, 1          ; bit 7: this season
STATE soviet_foe, MAX_COUNTRIES ; bit 7: the Soviets attacked that neutral (R71)
STATE units_lost, SIDE_COUNT
STATE landings, SIDE_COUNT      ; assaults that succeeded

; The latest battles in which a unit was destroyed, for the after-action report.
STATE log_next, 1
STATE log_date, LOG_LENGTH      ; the date + 1, or 0
STATE log_victor, LOG_LENGTH    ; a unit, or NONE if a landing was thrown back
STATE log_loser, LOG_LENGTH
STATE log_area_low, LOG_LENGTH
STATE log_area_high, LOG_LENGTH

; A scenario gives these their first values, in this order.
STATE scenario_start, 0
STATE date, 1                   ; a line of the calendar
STATE first_date, 1
STATE last_date, 1
STATE unit_count, 1
STATE power_state, POWER_COUNT
STATE military_points, SIDE_COUNT
STATE deployments, SIDE_COUNT   ; a turn; 0 for a side that is not in the scenario
STATE level_points, 5 * SIDE_COUNT      ; the least VPs for SD, for each side; then TD...
STATE kept_owners, AREA_SLOTS   ; each AREA_OWNER, as it was when the board was last packed
STATE unit_type, MAX_UNITS
STATE unit_nation, MAX_UNITS    ; a country
STATE unit_side, MAX_UNITS
STATE unit_area_low, MAX_UNITS  ; the address of its area's record
STATE unit_area_high, MAX_UNITS
STATE unit_cargo, MAX_UNITS     ; the unit aboard a fleet, or NONE
STATE unit_ready, MAX_UNITS     ; the date from which it can be built

STATE unit_marks, MAX_UNITS
STATE unit_moves, MAX_UNITS     ; left in this operation
STATE unit_front, MAX_UNITS     ; R35
STATE unit_attacks, MAX_UNITS   ; suffered this season
STATE unit_sailed, MAX_UNITS    ; areas entered this season (R2)
STATE state_end, 0

.endif
