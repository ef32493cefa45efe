; Every byte of a game in progress. A saved game is this block.
;
; A unit is its row of units.csv, from 1. A hex is numbered as hex_search.inc says.

.ifndef STATE_INC
STATE_INC = 1

.include "hex_search.inc"

UNIT_LIMIT      = 224
DAYS            = 10
DECK_SIZE       = 12
MOST_BATTLES    = 100           ; that the log keeps

.enum                           ; sides, which are also the seats
        GERMAN
        ALLIED
        SIDES
.endenum

.enum                           ; phases. Each side's turn runs from MUSTER to DUSK (R6, R7)
        PHASE_DAWN
        PHASE_MUSTER
        PHASE_HAND_OVER
        PHASE_BRIEFING
        PHASE_CARD
        PHASE_ROCKETS
        PHASE_AIR
        PHASE_GROUND
        PHASE_DUSK
        PHASE_OVER
.endenum

.enum                           ; weather
        FOG
        CLOUD
        CLEAR
.endenum

.enum                           ; kinds of plane, in the order in which guns fire at them
        BOMBER
        JET_BOMBER
        FIGHTER
        JET_FIGHTER
        PLANE_KINDS
.endenum

; unit_flags
HAS_MOVED       = $01
HAS_ATTACKED    = $02
FUELLED         = $04
IN_TRUCKS       = $08
CUT_OFF         = $10
SUPPRESSED      = $20
DAMAGED         = $40
DESTROYED       = $80

; hex_marks
HEX_ATTACKED    = $01
HEX_STRUCK      = $02
HEX_CUT_OFF     = $40           ; at its owner's last check
HAS_DEPOT       = $80

.enum                           ; battle_outcome
        HELD
        DRIVEN_OUT
        WIPED_OUT
.endenum

.macro STATE name, size
        .global name
    .ifdef RESERVE_STATE
name:   .res    size
    .endif
.endmacro

        STATE   random_state, 4
        STATE   game_number, 2
        STATE   is_human, SIDES
        STATE   uses_v2, 1              ; the three options, each 0 or 1 (R71, R72)
        STATE   uses_jets, 1
        STATE   uses_finished, 1
        STATE   pace, 1                 ; of the computer's turn: 0 slow to 3 unseen

        STATE   day, 1                  ; from 1
        STATE   side, 1                 ; whose turn it is
        STATE   phase, 1
        STATE   staff_plays, 1          ; not 0: the computer finishes a human's turn
        STATE   weather, 1

        STATE   fuel, 1
        STATE   attacks_left, SIDES     ; German ammunition chits; Allied attacks this turn
        STATE   v2_left, 1              ; of the game's six
        STATE   v2_today, 1             ; 1 until the day's rocket is fired
        STATE   v2_extra, 1             ; given by a card
        STATE   depot_points, 1
        STATE   planes, SIDES * PLANE_KINDS             ; ready to fly, or on patrol
        STATE   planes_lost, SIDES * PLANE_KINDS        ; since the side's last allotment
        STATE   jet_reserve, PLANE_KINDS
        STATE   jets_traded, PLANE_KINDS                ; today

        STATE   deck, SIDES * DECK_SIZE
        STATE   card, 1                 ; drawn this turn, or NONE
        STATE   pins_left, 1            ; hexes that the card may yet suppress
        STATE   has_barrage, 1
        STATE   arrivals, 1             ; these two as the turn began
        STATE   surrenders, 1

        STATE   losses, SIDES
        STATE   score, 1                ; signed, as of the last dusk
        STATE   level, 1                ; of victory, from 0, once the game is over
        STATE   has_crossed, 1          ; not 0: the Meuse (R69)
        STATE   day_score, DAYS
        STATE   day_losses, SIDES * DAYS                ; so far: the German days, then the Allied

        STATE   battle_count, 1
        STATE   battle_turn, MOST_BATTLES               ; 2 * day + the attacking side
        STATE   battle_hex, MOST_BATTLES
        STATE   battle_losses, MOST_BATTLES             ; 16 * the attacker's + the defender's
        STATE   battle_outcome, MOST_BATTLES

        STATE   unit_hex, UNIT_LIMIT    ; 0 if off the map
        STATE   unit_flags, UNIT_LIMIT
        STATE   hex_owner, HEX_LIMIT    ; NONE if prohibited or no hex. Units stand on their own
        STATE   hex_marks, HEX_LIMIT
        STATE   german_line, HEX_LIMIT  ; steps to a source at the side's last check, or UNREACHED
        STATE   allied_line, HEX_LIMIT

.endif
