; What combat's own files share, and the Luftwaffe's player may not read.
;
; A rule prints nothing. Where something happens that a watcher should see, it
; calls one of the Tell routines, which change nothing that a rule reads.

.ifndef FLIGHTS_INC
FLIGHTS_INC = 1

.include "combat.inc"

FIRST_PULSE     = 5 * PULSES_AN_HOUR + 2        ; 520
DUSK            = 17 * PULSES_AN_HOUR
MIDNIGHT        = 24 * PULSES_AN_HOUR
MAX_DISRUPTION  = 200
SQUARE_CENTRE   = $80           ; in 256ths of a square

.enum                           ; flight_stage of a raid
        RAID_WAITING = MISSION_ON_RUNWAY
        RAID_ESCORTING
        RAID_TO_OFFSET
        RAID_TO_TARGET
        RAID_OVER_TARGET
        RAID_BACK_TO_OFFSET
        RAID_HOMEBOUND
.endenum
AIRBORNE        = MISSION_AIRBORNE      ; any flight is, from this stage up

.enum                           ; how a combat begins
        ATTACK_DIRECT
        ATTACK_BOUNCE
        ATTACK_ROCKET
.endenum

; Call a routine for each X; it may clobber any register.
.macro for_each kind, routine
        lday    routine
        jsr     kind
.endmacro

; ---- flights.s
.globalzp active_flight, active_raid
.globalzp flight_limit, raids_left, is_after_dusk
.global flight_x_fraction, flight_y_fraction
.global raid_aim, raid_aim_x, raid_aim_y, raid_off_map_low, raid_off_map_high
.global raid_in_cover, raid_size_factor, raid_altitude_error
.global unit_disruption, unit_tactic
.global AirborneFlight, AirborneRaid, AirborneMission, UnitOfFlight
.global ClearFlights, PlaceFlight, FlightSquare, CloudOverFlight, CloudAt
.global JoinFlight, LeaveFlight, ForceOf, FliesBombers
.global SpendFuel, AddDisruption, AddExperience, TimesRandom

; ---- The other rules
.global BeginCombatDay, ResolvePulse, AdvanceClock, EndCombatDay        ; pulse.s
.global MusterRaids, LaunchRaids, MoveRaid, MoveDeepEscort              ; raids.s
.global AimAt, HeadForHome, EndRaidIfOver
.globalzp goal_square, goal_fraction, stride                            ; movement.s
.global MeasureFlight, Climb, ChaseFlight, SeekGoal, Advance
.global MoveMission, LeaveRunways, RecallMission, StandDown             ; missions.s
.global DetectRaid, SearchForRaids                                      ; detection.s
.globalzp attacker, defender, attack_kind                               ; interception.s
.global EscortsAttack, GruppenAttack
.global ResolveAirCombat                                                ; air_combat.s
.globalzp barrage                                                       ; flak.s
.global ChartCities, FireFlak, FireRockets, SufferSwissAttack
.globalzp victim, firepower                                             ; kills.s
.global SufferKills, CountLoss, CountSorties, RevealGroup
.globalzp bombing_group, target_damage                                  ; bombing.s
.global DiveOnTarget, AttackTarget
.global DamageTarget, TargetAirfield, Withdraw                          ; damage.s
.global TakeOff, TurnBack, TurnBackIfSpent, Land, ServiceGruppen        ; landing.s
.global BeginRefuelling, Crash

; ---- display/. Each but TellMovement keeps X.
.global TellDeparture, TellAbort, TellMovement, TellDetection, TellSighting
.global TellFlak, TellSwissAttack, TellCombat, TellCombatOver
.global TellDestroyed, TellDamaged, TellDiversion, TellBombing, TellHit, TellMiss
.global TellRunwayBombed, TellTurningBack, TellRaidOver

.endif
