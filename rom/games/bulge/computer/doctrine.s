; What each computer player cares about. docs/games/bulge/computer-players.md explains how
; these are used, and how they were tuned.

.include "computer.inc"

.macro WEIGHT name, german, allied
name:   .byte   german, allied
.endmacro

.segment "COMPUTER"

; The pull towards objectives. A step is 2 by road, 3 in the open and 5 in forest.
        WEIGHT  pull_slope, 28, 17      ; eighths of a point of value for each 1 of distance
        WEIGHT  attack_offset, 23, 37   ; added to the distance of an enemy's hex, less its aim
        WEIGHT  defend_offset, 38, 28   ; the same for one's own, if its garrison is short
        WEIGHT  gap_offset, 29, 13      ; and for a gap in the line
        WEIGHT  town_day, 8, 7          ; from which any enemy town is an objective
        WEIGHT  late_worth, 40, 0       ; eighths more worth from then, for each of its points
        WEIGHT  crowd_cost, 16, 18      ; eighths of distance for each enemy unit in the way

; The value of standing in a hex.
        WEIGHT  foresight, 0, 3         ; eighths of a threat that carry one hex further
        WEIGHT  cover_weight, 1, 2      ; for each point of cover, under threat
        WEIGHT  pocket_weight, 0, 5     ; against, for each enemy hex next door past three
        WEIGHT  exposure_weight, 1, 10  ; against, in the open under a heavy threat
        WEIGHT  capture_weight, 7, 4    ; to the first unit in an enemy's hex
        WEIGHT  town_weight, 20, 38     ; eighths, to the first unit, for each 1 of worth
        WEIGHT  neck_weight, 8, 17      ; to the first unit where a line of supply is narrow
        WEIGHT  traffic_weight, 13, 19  ; eighths more for each unit or point that it supplies
        WEIGHT  screen_weight, 12, 10   ; to the first unit in a threatened hex of the front
        WEIGHT  junction_weight, 6, 7   ; eighths more for each of its roads
        WEIGHT  post_weight, 23, 24     ; eighths, to each of a garrison, for each 1 of worth
        WEIGHT  garrison_limit, 3, 6
        WEIGHT  mass_weight, 9, 8       ; eighths for each comrade there, under threat
        WEIGHT  inertia, 1, 4           ; a move must gain more than this

; Attacks. Power is a sum of attack numbers, so 12 is a hit.
        WEIGHT  force_limit, 59, 22     ; the most power that one attack is likely to have
        WEIGHT  force_margin, 9, 15     ; power wanted beyond what would just clear the hex
        WEIGHT  kill_weight, 9, 10      ; eighths, for each 1 of power that finds a victim
        WEIGHT  loss_weight, 8, 11      ; eighths, against, for each 1 of the defence
        WEIGHT  axis_weight, 14, 4      ; eighths of the target's base value, as a prize
        WEIGHT  least_merit, 38, 12
        WEIGHT  thrift, 24, 0           ; eighths off that for each attack left
        WEIGHT  follow_up, 7, 5         ; added to the value of advancing
        WEIGHT  line_keepers, 0, 2      ; units that an attack leaves in a hex facing the enemy

; Fuel and planes.
        WEIGHT  fuel_price, 21, 0       ; what a move must gain to be worth a chit
        WEIGHT  breakthrough_price, 68, 0       ; the same while attacks may yet need it
        WEIGHT  gather_fuel_price, 7, 0 ; the power that a chit must bring to an attack
        WEIGHT  patrol_size, 0, 1       ; Fighters kept at home
