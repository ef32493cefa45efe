; The tables that tables/ makes from data/.

.ifndef TABLES_INC
TABLES_INC = 1

.include "state.inc"
.include "counts.inc"           ; LAST_UNIT, the TYPE_ and EFFECT_ numbers, the options' defaults

; ---- By hex. A mask of sides has a bit for each direction.

.global hex_terrain
COVER           = $03
STARTS_ALLIED   = $04
GERMAN_SOURCE   = $08
ALLIED_SOURCE   = $10
BEYOND_MEUSE    = $20
FOREST          = $40
PROHIBITED      = $80           ; or no hex at all

.global hex_points              ; a town's
.global hex_roads, hex_rivers   ; masks of sides
.global hex_walls               ; sides that nothing crosses: the map's edge, the unbridged Meuse
.global hex_aims                ; for the computer: 16 * the German aim + the Allied
.global hex_names               ; in blocks of 8
.global depot_hex, depot_fuel   ; DEPOTS of each

; ---- By unit

.global unit_type
.global unit_day                ; of arrival; 0 at the start
BY_PARACHUTE    = $80
.global unit_entry              ; a hex
.global unit_formation, unit_names, formation_names

; ---- By type: German units, Allied units, then each side's PLANE_KINDS

.global type_attack, type_defence       ; and again, TYPES later, with Finished Allies
.global type_points             ; movement points; for a plane, its dice in air combat
.global type_names
.global type_traits
RANGE           = $03
FIRES_ROCKETS   = $04
FIRES_AT_PLANES = $08
TWO_HITS        = $10
HITS_ARMOUR     = $20
ARMOUR          = $40
ON_FOOT         = $80

; ---- The rest

.global day_names, day_weather, day_clear_on, day_fuel, day_ammo, day_attacks
.global weather_names
.global weather_planes          ; by weather, SIDES * PLANE_KINDS
.global card_names, card_effect, card_amount, card_type, card_hex       ; German cards first
.global option_adjustment       ; signed, in the order of the options in the state
.global level_score             ; by level: 128 + its least score
.global level_winner, level_names

.endif
