; The name of each question, for the status block (kernel/status.inc). The window's guide
; and clicks go by these names; their numbers may change.

.enum
        PROMPT_GAME_LENGTH = 1

        ; ---- Between phases
        PROMPT_SAVE_OFFER
        PROMPT_PAUSE
        PROMPT_QUIT
        PROMPT_WAY_OUT

        ; ---- Reports that several phases offer
        PROMPT_WEATHER
        PROMPT_GRUPPE_STATUS
        PROMPT_AIRFIELD_STATUS
        PROMPT_FLAK_STATUS

        ; ---- The briefings
        PROMPT_LUFTWAFFE_BRIEFING
        PROMPT_USAAF_BRIEFING
        PROMPT_OPERATIONS
        PROMPT_GROUPS_BASE
        PROMPT_GROUP_STATUS
        PROMPT_INDUSTRY
        PROMPT_INDUSTRY_CITIES
        PROMPT_EXCHANGE_UNIT
        PROMPT_EXCHANGE_TYPE
        PROMPT_PRODUCTION_CITY
        PROMPT_PRODUCTION_TYPE
        PROMPT_PRODUCTION_SLOT
        PROMPT_FACTORIES
        PROMPT_FACTORY_CITIES
        PROMPT_GRAPH
        PROMPT_FIGHTS

        ; ---- Target assignment
        PROMPT_ASSIGNMENT
        PROMPT_NO_RAID
        PROMPT_RAID_LETTER
        PROMPT_ORIGIN_BASE
        PROMPT_TARGET_KIND
        PROMPT_TARGET_CITY
        PROMPT_TARGET_SQUARE
        PROMPT_SECONDARY_CITY
        PROMPT_OFFSET_POINT
        PROMPT_SHUTTLE
        PROMPT_AIRCRAFT_TYPE
        PROMPT_GROUPS
        PROMPT_ESCORTED_RAID
        PROMPT_ALTITUDE
        PROMPT_DEPARTURE
        PROMPT_EXAMINE_WHICH
        PROMPT_RAID_SHEET
        PROMPT_RAID_GROUPS
        PROMPT_CANCEL_RAID
        PROMPT_PLANNING_MAP
        PROMPT_STAFF_ESCORTS
        PROMPT_STAFF_REPEAT
        PROMPT_STAFF_REFUSAL
        PROMPT_STANDING_DOWN

        ; ---- Deployment
        PROMPT_DEPLOYMENT
        PROMPT_TACTICS_METHOD
        PROMPT_TACTICS_TYPE
        PROMPT_TACTIC
        PROMPT_GRUPPE_ID
        PROMPT_GAINING_AIRFIELD
        PROMPT_LOSING_AIRFIELD
        PROMPT_MOVE_ON_MAP
        PROMPT_CARRY_AIRFIELD
        PROMPT_CARRY_GRUPPE
        PROMPT_FLAK_MAP
        PROMPT_FLAK_CITY
        PROMPT_HEAVY_FLAK
        PROMPT_LIGHT_FLAK
        PROMPT_STAFF_CONFIRM
        PROMPT_STAFF_ORDERS

        ; ---- Combat and the situation room
        PROMPT_COMBAT           ; the clock runs: keys are taken, but none is awaited
        PROMPT_STOPPED
        PROMPT_COMBAT_KEYS
        PROMPT_DETECTED_RAID
        PROMPT_SITUATION_ROOM
        PROMPT_RAID_BOARD
        PROMPT_SEND
        PROMPT_KEEP
        PROMPT_MISSIONS
        PROMPT_INTERCEPT_RAID
        PROMPT_CHOOSE_GRUPPE
        PROMPT_LAUNCH
        PROMPT_HOPELESS
        PROMPT_RETURN_AIRFIELD
        PROMPT_PATROL_AREA
        PROMPT_PATROL_ALTITUDE
        PROMPT_PATROL_ADJUST
        PROMPT_ROOM_NOTICE

        ; ---- The end of the day
        PROMPT_NIGHT            ; no key is awaited
        PROMPT_VERDICT
.endenum

.enum                           ; status_seat
        USAAF_SEAT
        LUFTWAFFE_SEAT
.endenum
