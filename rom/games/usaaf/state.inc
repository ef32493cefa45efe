; The state block: everything that a game is, and so everything that a save holds.
; state.s reserves it; every other file that includes this only learns the names.
;
; A 16-bit array is a `_low` and a `_high` array. NONE is $FF.

.ifndef STATE_INC
STATE_INC = 1

.macro STATE name, size
        .global name
    .ifdef RESERVE_STATE
name:   .res    size
    .endif
.endmacro

; Units share one index: the USAAF's groups, then the Luftwaffe's gruppen. The id
; that a player sees counts from 1 on each side.
GROUP_COUNT     = 106
GRUPPE_COUNT    = 114
FIRST_GRUPPE    = GROUP_COUNT
UNIT_COUNT      = GROUP_COUNT + GRUPPE_COUNT

; Aircraft types are the ids of manual 12.0, so tables by type begin with a spare entry.
FIRST_LUFTWAFFE_TYPE = 1
FIRST_USAAF_TYPE     = 14
FIRST_BOMBER_TYPE    = 21
TYPE_LIMIT           = 25

MAX_CITIES      = 112           ; a city's id is its index + 1
MAX_PLANTS      = 250           ; a plant is one industry in one city
MAX_FACTORIES   = 26            ; a factory is an aircraft plant: plant - FIRST_FACTORY
AIRFIELD_COUNT  = 48            ; an airfield's id is its index + 1, and moves with it
RAID_COUNT      = 26
ZONE_COUNT      = 6
SLOTS_A_FACTORY = 3
CHART_SAMPLES   = 128

MAX_EXPERIENCE  = 150           ; R34
MIN_MORALE      = 20
MAX_MORALE      = 150
MAX_FLAK        = 200
MAX_FUEL        = 200
MAX_POOL        = 255
MAX_AIRFIELD_DAMAGE = 99
CLOSING_DAMAGE  = 50            ; manual 8.2
MIN_LEVEL_TO_CHANGE = 5         ; manual 5.6

.enum                           ; what a raid goes for (manual 7.1); A to L are the industries
        RAILYARD
        BALL_BEARINGS
        CHEMICALS
        OIL
        AVIATION_GAS
        ELECTRIC_POWER
        STEEL
        RUBBER
        U_BOAT
        ARMAMENTS
        AIRCRAFT
        V_WEAPON
        TARGET_OVERLORD
        TARGET_FLAK
        TARGET_AIRFIELD
        TARGET_FEINT
        TARGET_DEEP_ESCORT
        TARGET_LIMIT
.endenum
INDUSTRY_COUNT  = TARGET_OVERLORD

.enum
        ENGLAND
        ITALY
        TUNISIA
        LIBYA
        BASE_COUNT
.endenum

.enum                           ; manual 8.5, from 0
        FIGHTERS_BOUNCE
        FIGHTERS_DIRECT
        BOMBERS_BOUNCE
        BOMBERS_DIRECT
        BOMBERS_ROCKET
        TACTIC_COUNT
.endenum

.enum                           ; manual 4.0, with the two chances to save (R5)
        PHASE_LUFTWAFFE_BRIEFING
        PHASE_MORNING_SAVE
        PHASE_USAAF_BRIEFING
        PHASE_ASSIGNMENT
        PHASE_DEPLOYMENT
        PHASE_NOON_SAVE
        PHASE_COMBAT
        PHASE_NIGHT
        PHASE_VERDICT
.endenum

.enum
        OUTCOME_NOT_BOMBED
        OUTCOME_VISUAL
        OUTCOME_RADAR
        OUTCOME_ABORTED
.endenum

.enum
        LUFTWAFFE_DECISIVE
        LUFTWAFFE_MARGINAL
        USAAF_MARGINAL
        USAAF_DECISIVE
.endenum

USAAF_HUMAN     = $80           ; bits of `humans`: `bit` puts them in N and V
LUFTWAFFE_HUMAN = $40

AWAY            = $FF           ; in unit_base: due by the order of battle, or returning
WITHDRAWN       = $FE           ; its airfield fell this month (R77)

SKIP_TODAY      = $80           ; bits of `skip_messages`
SKIP_ALWAYS     = $40

; Months count from August 1943: June 1944 is YEAR_1944 + 6.
YEAR_1943       = -8
YEAR_1944       = YEAR_1943 + 12
YEAR_1945       = YEAR_1944 + 12

        STATE   state_start, 0

; ---- Conditions of play (manual 3)
        STATE   random_state, 4
        STATE   game_number, 2
        STATE   scenario, 1             ; 0 to 2 for Phases I to III
        STATE   is_campaign, 1          ; 0 or $80
        STATE   humans, 1
        STATE   handicap, 1             ; 1 to 5
        STATE   drive_count, 1          ; 1 or 2
        STATE   delay_length, 1         ; 1 to 9
        STATE   sound_is_on, 1          ; 0 or $80
        STATE   skip_messages, 1

; ---- The calendar
        STATE   war_start, 0            ; a new game clears everything from here on
        STATE   month, 1
        STATE   day_of_month, 1         ; from 1
        STATE   days_played, 2
        STATE   phase, 1
        STATE   standing_down, 1        ; bit 7: the USAAF's staff is waiting for the weather

; ---- The score (manual 14). Totals take 3 bytes.
        STATE   damage_level, 1         ; the AIDL
        STATE   bomber_sorties, 3
        STATE   usaaf_fighter_sorties, 3
        STATE   luftwaffe_sorties, 3
        STATE   bombers_lost, 3         ; the three losses are as R83 counts them
        STATE   usaaf_fighters_lost, 3
        STATE   luftwaffe_lost, 3
        STATE   final_score, 2          ; signed
        STATE   verdict, 1

; ---- Weather, by zone (R38, R39)
        STATE   weather_swing, ZONE_COUNT       ; signed
        STATE   cloud, ZONE_COUNT               ; hidden from both sides
        STATE   forecast, ZONE_COUNT

; ---- Units
        STATE   unit_type, UNIT_COUNT           ; 0 until it first arrives
        STATE   unit_base, UNIT_COUNT           ; a base or an airfield; bit 7: not in play
        STATE   unit_serviceable, UNIT_COUNT
        STATE   unit_unserviceable, UNIT_COUNT
        STATE   unit_experience, UNIT_COUNT
        STATE   unit_morale, UNIT_COUNT
        STATE   gruppe_pilots, GRUPPE_COUNT     ; by unit: gruppe_pilots-FIRST_GRUPPE,x
        STATE   gruppe_tactic, GRUPPE_COUNT

; ---- Aircraft, by type
        STATE   pool, TYPE_LIMIT
        STATE   type_available_month, FIRST_USAAF_TYPE  ; hidden (manual 11.4)
        STATE   default_tactic, FIRST_USAAF_TYPE

; ---- Airfields, fuel and flak
        STATE   airfield_site, AIRFIELD_COUNT   ; NONE once captured
        STATE   airfield_damage, AIRFIELD_COUNT
        STATE   airfield_fuel, AIRFIELD_COUNT
        STATE   fuel_reserve, 1                 ; the NAFR
        STATE   heavy_flak, MAX_CITIES
        STATE   light_flak, MAX_CITIES
        STATE   flak_moved_today, 1

; ---- Industry
        STATE   plant_level, MAX_PLANTS
        STATE   factory_slots, 3 * MAX_FACTORIES        ; 3 * factory + slot: a type, or 0
        STATE   effective_low, INDUSTRY_COUNT           ; as of last night (manual 11.1)
        STATE   effective_high, INDUSTRY_COUNT
        STATE   critical_level, INDUSTRY_COUNT          ; hidden; 0 if it is not critical
        STATE   industry_allowed, INDUSTRY_COUNT        ; 0 or $80 (manual 11.5)

; ---- Political targets (manual 11.6)
        STATE   political_target, 1     ; NONE, U_BOAT, V_WEAPON or TARGET_OVERLORD
        STATE   political_start_total, 2        ; the whole industry when it began
        STATE   political_start_sites, 1        ; the pens or launch sites when it began
        STATE   political_quiet_days, 1         ; left before another may begin
        STATE   late_u_boat_order_given, 1
        STATE   u_boat_damaged_today, 1         ; combat sets it, the night clears it

; ---- Today's raids (manual 7.1). The night copies them to `last_` and clears them.
.macro RAID_ORDERS prefix
        STATE   .ident(.concat(prefix, "raid_kind")), RAID_COUNT        ; A to Q; NONE if unused
        STATE   .ident(.concat(prefix, "group_raid")), GROUP_COUNT      ; by group; or NONE
        STATE   .ident(.concat(prefix, "raid_base")), RAID_COUNT
        STATE   .ident(.concat(prefix, "raid_landing_base")), RAID_COUNT
        ; A plant for A to M; for N a city, O a site, Q the raid escorted; or NONE.
        STATE   .ident(.concat(prefix, "raid_target")), RAID_COUNT
        STATE   .ident(.concat(prefix, "raid_secondary")), RAID_COUNT   ; a plant, or NONE
        STATE   .ident(.concat(prefix, "raid_target_x")), RAID_COUNT
        STATE   .ident(.concat(prefix, "raid_target_y")), RAID_COUNT
        STATE   .ident(.concat(prefix, "raid_offset_x")), RAID_COUNT    ; the target if none
        STATE   .ident(.concat(prefix, "raid_offset_y")), RAID_COUNT
        STATE   .ident(.concat(prefix, "raid_altitude")), RAID_COUNT
        STATE   .ident(.concat(prefix, "raid_departure")), RAID_COUNT   ; pulses since midnight
.endmacro
RAID_ORDERS_SIZE = 11 * RAID_COUNT + GROUP_COUNT

        RAID_ORDERS ""
        RAID_ORDERS "last_"

; ---- How the raids of the last combat phase went (manual 5.1). Combat clears these to 0.
        STATE   reports_start, 0
        STATE   report_bomber_groups, RAID_COUNT
        STATE   report_fighter_groups, RAID_COUNT
        STATE   report_interceptions, RAID_COUNT
        STATE   report_damage, RAID_COUNT
        STATE   report_outcome, RAID_COUNT
        STATE   report_hit_secondary, RAID_COUNT        ; 0 or $80
        ; Six 16-bit arrays, RAID_COUNT apart in each half: true losses, then false reports (R42).
        STATE   report_bombers_low, RAID_COUNT
        STATE   report_fighters_low, RAID_COUNT
        STATE   report_interceptors_low, RAID_COUNT
        STATE   false_bombers_low, RAID_COUNT
        STATE   false_fighters_low, RAID_COUNT
        STATE   false_interceptors_low, RAID_COUNT
        STATE   report_bombers_high, RAID_COUNT
        STATE   report_fighters_high, RAID_COUNT
        STATE   report_interceptors_high, RAID_COUNT
        STATE   false_bombers_high, RAID_COUNT
        STATE   false_fighters_high, RAID_COUNT
        STATE   false_interceptors_high, RAID_COUNT
REPORTS_SIZE    = 18 * RAID_COUNT

; ---- The chart of the war so far: a sample a day, or in a campaign one for six days.
; Losses are those of combat in a mean day: exact below the limit, and from there in steps.
DAYS_A_CAMPAIGN_SAMPLE = 6
CHART_EXACT_LIMIT = 128
CHART_COARSE_STEP = 8
        STATE   chart_damage, CHART_SAMPLES
        STATE   chart_usaaf_lost, CHART_SAMPLES
        STATE   chart_usaaf_claimed, CHART_SAMPLES      ; as the Luftwaffe was told
        STATE   chart_luftwaffe_lost, CHART_SAMPLES
        STATE   chart_luftwaffe_claimed, CHART_SAMPLES  ; as the USAAF was told
        STATE   chart_sums, 8                           ; of the sample being gathered

; ---- What each computer player remembers from day to day; 0 in a new game.
        STATE   usaaf_memory, 192
        STATE   luftwaffe_memory, 192

; ---- From here on: added by save version 2. No rule reads any of it.

; How the players have asked to be served.
        STATE   clock_stops, 1          ; $80: combat stops for each new or near raid
        STATE   bomber_quota, 1         ; a standing order: gruppen to keep after each bomber raid
        STATE   is_deployed, 1          ; bit 7: a stand-down ended after the computer had deployed

; The briefings' accounts (overnight/accounts.s). A word for each force: bombers, USAAF fighters
; and Luftwaffe fighters.
FORCE_LIMIT     = 3
        STATE   other_losses, 2 * FORCE_LIMIT   ; yesterday's, outside the raids' reports
        STATE   losses_counted, 2 * FORCE_LIMIT ; the low words of the totals, as of last night
        STATE   claims_so_far, 2 * FORCE_LIMIT  ; as the enemy was told; a campaign's may wrap
LOSSES_PER_CLAIMS = 3           ; a side takes 5 claims for 3 aircraft lost, accidents included
CLAIMS_PER_LOSSES = 5

; A word for each seat: the game as that side can reckon it.
        STATE   standing_score, 4       ; negative until a night has worked it out
        STATE   standing_ratio, 4       ; a short game's loss ratio as it counts, in hundredths

NEWS_ITEMS      = 6
        STATE   last_news, NEWS_ITEMS   ; screens/news.inc

; By gruppe: its fights in the last combat phase, if the Luftwaffe is human.
MET_OTHER_RAIDS = $80
        STATE   gruppe_raid, GRUPPE_COUNT       ; the first that it fought + 1, and that bit; or 0
        STATE   gruppe_claims, GRUPPE_COUNT
        STATE   gruppe_losses, GRUPPE_COUNT

        STATE   state_end, 0

.endif
