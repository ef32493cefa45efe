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

.enum                           ; sides, which are also the seats
        BRITISH                 ; the defender in a battle
        GERMAN                  ; the raider
        SIDE_COUNT
.endenum
BRITISH_BIT     = 1 << BRITISH
GERMAN_BIT      = 1 << GERMAN
BOTH_SIDES      = BRITISH_BIT | GERMAN_BIT

; Sectors (BOB.R1): France, the hexes, the radar sites, the airbases. Arrays by site
; are read as `site_damage - FIRST_SITE,y`, with the sector in Y.
FRANCE          = 0
FIRST_SITE      = 16
FIRST_BASE      = 22
SECTOR_COUNT    = 29
ELSEWHERE       = SECTOR_COUNT  ; where a stand-alone battle is fought
SITE_COUNT      = SECTOR_COUNT - FIRST_SITE
RADAR_COUNT     = FIRST_BASE - FIRST_SITE
BASE_COUNT      = SECTOR_COUNT - FIRST_BASE
ZONE_COUNT      = 3

; Flights share one index: the defenders, then the raiders. A German fighter squadron has a
; second flight, its `flight_partner`, which has planes only while the squadron is split.
FIRST_RAIDER    = 10
FLIGHT_COUNT    = 28
FLIGHT_PLANES   = 4             ; plane = 4 * flight + 0 to 3
PLANE_COUNT     = FLIGHT_PLANES * FLIGHT_COUNT

LAST_MOVE       = 50            ; BOB.1c
LOG_LENGTH      = 16
STATE_PAGES     = 6

.enum
        PHASE_OPENING           ; no game yet
        PHASE_SET_UP
        PHASE_GERMAN_MOVEMENT   ; these six make a move (BOB.R10)
        PHASE_GERMAN_ORDERS
        PHASE_RADAR
        PHASE_BRITISH_ORDERS
        PHASE_BATTLES
        PHASE_UPKEEP
        PHASE_STAND_ALONE
        PHASE_VERDICT
        PHASE_COUNT
.endenum

.enum                           ; battle_style
        BATTLES_FOUGHT          ; by the players
        BATTLES_WATCHED         ; fought by the staffs, on the board
        BATTLES_REPORTED        ; fought by the staffs, unseen
.endenum

.enum
        CLEAR
        CLOUD
        FOG
        STORM
.endenum

.enum                           ; BOB.R13
        WAVETOP
        LOW
        MEDIUM
        HIGH
        BAND_COUNT
.endenum

.enum
        TASK_NONE
        TASK_PATROL             ; British: fly to the target and stay there
        TASK_LAND               ; British: fly to the target and land
        TASK_HUNT
        TASK_ESCORT             ; the target is a flight
        TASK_BOMB               ; from here on, a flight takes off loaded
        TASK_PATHFIND
        TASK_DROP
        TASK_KAMIKAZE
.endenum

.enum                           ; flight_course
        OUTBOUND
        RETURNING               ; hunters, who can still be steered
        HOMEBOUND               ; from here on, a flight takes no orders
        ABORTED
.endenum

.enum                           ; plane_state
        PLANE_GONE
        PLANE_PRESENT
        PLANE_SET_ASIDE         ; it aborted alone (BOB.R43)
        PLANE_AWAITED           ; a replacement that has yet to join (BOB.R45)
.endenum

CREW_MARKSMAN   = $01           ; plane_crew (BOB.R46)
CREW_FLYER      = $02
CREW_SHARP_EYED = $04
CREW_LUCKY      = $08
CREW_ACE        = $0F
CREW_JAMMED     = $40
CREW_GREEN      = $80

SITE_HIGH       = $01           ; site_fittings
SITE_AA         = $02
SITE_BALLOONS   = $04

.enum                           ; radar_sweep
        SWEEP_NONE
        SWEEP_FAILED
        SWEEP_WORKED
        SWEEP_OFF_LINE
.endenum

.enum                           ; report_presence
        NOT_SEEN
        SEEN_EMPTY
        SEEN_PLANES
.endenum

.enum                           ; target_kind
        TARGET_NONE
        TARGET_RADAR
        TARGET_SHIP
        TARGET_BASE             ; from here on, four columns by two rows
        TARGET_ZONE
.endenum

.enum                           ; german_aim
        AIM_RADAR
        AIM_AIRBASES
.endenum

; Flags are 0 or $80.
STATE state_start, 0
STATE phase, 1
STATE game_number, 2
STATE random_state, 4
STATE scenario, 1               ; 0 for the campaign, or a stand-alone battle from 1
STATE humans, 1                 ; side bits
STATE weather_option, 1         ; 0 for the usual. In a battle, 1 + the weather to use instead
STATE late_start, 1             ; 0 or 1
STATE battle_style, 1
STATE delay_length, 1           ; 1 to 9
STATE sound_is_off, 1           ; 0 or 1

STATE war_start, 0              ; a new game begins with all that follows at 0
STATE commanders, 1             ; the humans who have not handed the day to their staff
STATE side_is_waiting, SIDE_COUNT       ; not to be called until something happens
STATE move, 1                   ; -1 to 50
STATE clock_hour, 1
STATE clock_minute, 1
STATE zone_weather, ZONE_COUNT
STATE winner, 1                 ; a side; NONE while there is none
STATE german_aim, 1             ; of the German staff
STATE planes_lost, SIDE_COUNT
STATE men_lost_low, SIDE_COUNT
STATE men_lost_high, SIDE_COUNT
STATE spare_count, 1            ; Spitfires that have yet to be given a squadron
STATE spare_crew, 3

STATE site_damage, SITE_COUNT
STATE site_is_destroyed, SITE_COUNT
STATE site_fittings, SITE_COUNT
STATE site_aa_is_known, SITE_COUNT      ; to the German
STATE base_first_type, BASE_COUNT
STATE base_second_type, BASE_COUNT
STATE base_types_seen, BASE_COUNT       ; by the German: a bit for each type
STATE base_is_lit, BASE_COUNT           ; in this move
STATE radar_is_resting, RADAR_COUNT     ; it will stay off line at the next sweep
STATE radar_sweep, RADAR_COUNT

REPORTS_SIZE    = SECTOR_COUNT + FIRST_SITE     ; of a move's two arrays
STATE report_presence, SECTOR_COUNT
STATE report_count, FIRST_SITE          ; by hex; NONE if no LOW radar saw it
STATE last_report_presence, SECTOR_COUNT
STATE last_report_count, FIRST_SITE
STATE sector_is_swept, SECTOR_COUNT

STATE flight_type, FLIGHT_COUNT
STATE flight_is_flying, FLIGHT_COUNT
STATE flight_sector, FLIGHT_COUNT
STATE flight_task, FLIGHT_COUNT
STATE flight_target, FLIGHT_COUNT
STATE flight_plot, FLIGHT_COUNT         ; German: its sector in the next move
STATE flight_course, FLIGHT_COUNT
STATE flight_is_loaded, FLIGHT_COUNT
STATE flight_is_new, FLIGHT_COUNT       ; German: launched in this move
STATE flight_has_fought, FLIGHT_COUNT   ; in this move
STATE flight_fuel, FLIGHT_COUNT         ; moves left
STATE flight_bursts, FLIGHT_COUNT
STATE flight_band, FLIGHT_COUNT
STATE flight_ordered_band, FLIGHT_COUNT
STATE flight_wait, FLIGHT_COUNT         ; ends of moves until it is serviced
STATE flight_strength, FLIGHT_COUNT     ; the planes that it took off with

STATE plane_state, PLANE_COUNT
STATE plane_type, PLANE_COUNT
STATE plane_damage, PLANE_COUNT
STATE plane_crew, PLANE_COUNT
STATE plane_kills, PLANE_COUNT

STATE battles_fought, 1
STATE log_move, LOG_LENGTH              ; the latest battles, newest first
STATE log_sector, LOG_LENGTH
STATE log_british_lost, LOG_LENGTH
STATE log_german_lost, LOG_LENGTH
STATE log_damage, LOG_LENGTH

STATE battle_sector, 1                  ; the setting of the latest battle
STATE board_is_sea, 1
STATE board_is_southward, 1             ; right is south (BOB.R25)
STATE board_weather, 1
STATE raid_is_detected, 1
STATE target_kind, 1
STATE target_fittings, 1
STATE target_is_lit, 1
STATE target_damage, 1                  ; done in that battle
STATE parachutists_landed, 1
STATE raider_score, 2                   ; signed (BOB.R61)
STATE feint_is_made, 1                  ; by the German staff, for its next wave
STATE state_spare, {256 * STATE_PAGES - (* - state_start)}
STATE state_end, 0

.endif
