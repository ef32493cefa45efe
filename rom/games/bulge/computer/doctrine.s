; What each computer player cares about. docs/games/bulge/computer-players.md explains how
; these are used, and how they were tuned.

.include "computer.inc"

.macro WEIGHT name, german, allied
name:   .byte   german, allied
.endmacro

.segment "COMPUTER"

; The pull towards objectives. A step is 2 by road, 3 in the open and 5 in forest.
        WEIGHT  pull_slope, 24, 20      ; eighths of a point of value for each 1 of distance
        WEIGHT  attack_offset, 18, 30   ; added to the distance of an enemy's hex, less its aim
        WEIGHT  defend_offset, 30, 16   ; the same for one's own, if its garrison is short
        WEIGHT  gap_offset, 30, 14      ; and for a gap in the line
        WEIGHT  town_day, 9, 7          ; from which any enemy town is an objective
        WEIGHT  crowd_cost, 16, 16      ; eighths of distance for each enemy unit in the way

; The value of standing in a hex.
        WEIGHT  cover_weight, 2, 4      ; for each point of cover, under threat
        WEIGHT  pocket_weight, 2, 8     ; against, for each enemy hex next door past three
        WEIGHT  exposure_weight, 0, 6   ; against, in the open under a heavy threat
        WEIGHT  capture_weight, 4, 2    ; to the first unit in an enemy's hex
        WEIGHT  town_weight, 28, 24     ; eighths, to the first unit, for each 1 of worth
        WEIGHT  neck_weight, 10, 14     ; to the first unit where a line of supply is narrow
        WEIGHT  screen_weight, 10, 10   ; to the first unit in a threatened hex of the front
        WEIGHT  junction_weight, 8, 16  ; eighths more for each of its roads
        WEIGHT  post_weight, 16, 20     ; eighths, to each of a garrison, for each 1 of worth
        WEIGHT  garrison_limit, 2, 6
        WEIGHT  mass_weight, 12, 8      ; eighths for each comrade there, under threat
        WEIGHT  inertia, 1, 2           ; a move must gain more than this

; Attacks. Power is a sum of attack numbers, so 12 is a hit.
        WEIGHT  force_limit, 44, 30     ; the most power that one attack is likely to have
        WEIGHT  force_margin, 12, 12    ; power wanted beyond what would just clear the hex
        WEIGHT  kill_weight, 8, 14      ; eighths, for each 1 of power that finds a victim
        WEIGHT  loss_weight, 8, 8       ; eighths, against, for each 1 of the defence
        WEIGHT  least_merit, 16, 8
        WEIGHT  line_keepers, 0, 1      ; units that an attack leaves in a hex facing the enemy

; Fuel and planes.
        WEIGHT  fuel_price, 20, 0       ; what a move must gain to be worth a chit
        WEIGHT  breakthrough_price, 80, 0       ; the same while attacks may yet need it
        WEIGHT  gather_fuel_price, 8, 0 ; the power that a chit must bring to an attack
        WEIGHT  patrol_size, 0, 2       ; Fighters kept at home
