; What the Luftwaffe's player, human or computer, may read and order during combat.
; None of it is saved. What he may not know is in flights.inc.
;
; A routine may clobber A, Y, `scratch`, `pointer`, `from_x`, `from_y` and the
; arithmetic's bytes, and keeps X, unless its line says otherwise.

.ifndef COMBAT_INC
COMBAT_INC = 1

; A flight is a raid or a Luftwaffe mission. They share one index, and a raid's is its letter.
MISSION_COUNT   = 48            ; R34
FIRST_MISSION   = RAID_COUNT
FLIGHT_COUNT    = RAID_COUNT + MISSION_COUNT

.enum                           ; what a unit is doing; the first three are on the ground
        UNIT_READY
        UNIT_REFUELLING
        UNIT_ON_RUNWAY
        UNIT_FLYING
        UNIT_LANDING
        UNIT_DRAFTED            ; picked for a mission that is still being ordered
.endenum

.enum                           ; flight_stage of a mission
        FLIGHT_UNUSED
        MISSION_ON_RUNWAY
        MISSION_AIRBORNE
.endenum

.enum                           ; the three kinds of aircraft that are counted apart
        US_BOMBERS
        US_FIGHTERS
        GERMAN_FIGHTERS
        FORCE_COUNT
.endenum

; ---- The two players take turns in the memory above combat's own.

.global SituationRoom           ; ROOM: manual 9. May leave the screen in any state
.global BeginDefence            ; DEFENCE: as combat or a hand-over to the staff begins
.global DefendPulse             ; DEFENCE: before each pulse is resolved; prints nothing

; ---- What he knows of the day and of the raids. Read only.

.globalzp clock                 ; pulses since midnight, 0 to 143
.globalzp raids_forming_up      ; how many are in the air and not yet detected
.global claims_low, claims_high ; by force: announced as destroyed today, false reports included

; By raid.
.global raid_is_detected        ; $80 from its detection until it leaves the map; else 0
.global raid_seen               ; what the combat messages have told of it so far:
SEEN_BOMBERS    = $80           ;   a bomber group of it has fought, been hit or bombed
SEEN_FIGHTERS   = $40           ;   a fighter group of it has fought, been hit or bombed
SEEN_BOMBING    = $01           ;   it has dropped its bombs
.global EstimateSize            ; X = a detected raid: AY = its aircraft, to the nearest 10 (R41)
.global EstimateAltitude        ; X = a detected raid: A

; By flight: only for a mission or a detected raid.
.global flight_x, flight_y      ; its square

; ---- His own missions and gruppen. Read only.

; By flight, from FIRST_MISSION up.
.global flight_stage
.global flight_altitude         ; now
.global flight_ceiling          ; the lowest MA among its gruppen
.global flight_first_unit       ; the rest follow through unit_next, to NONE
.global flight_raid             ; the raid it is intercepting, or NONE for a patrol
.global flight_goal_x, flight_goal_y, flight_goal_altitude      ; a patrol's orders
.global flight_home             ; the airfield it will return to

; By unit, from FIRST_GRUPPE up.
.global unit_activity
.global unit_flight             ; its mission, while on the runway or flying
.global unit_next
.global unit_fuel               ; signed: points left then. It turns back below 0
.global unit_wait               ; pulses left of landing, or of refuelling

.global IsUncommitted           ; X = gruppe: C set if it is not on a mission (manual 9.1)
.global IsGruppeReady           ; X = gruppe: C set if DraftGruppe would take it as a first
.global IsPatrol                ; X = mission: C set if it is one

; ---- Orders. Each returns C clear, or C set and AY = the reason for ShowRefusal,
; and has then changed nothing. To launch a mission: ClearDraft, DraftGruppe for
; each gruppe, set the `order_` bytes, then LaunchIntercept or LaunchPatrol.

.globalzp draft_count           ; read only: the gruppen drafted
.globalzp draft_ceiling         ; read only: their lowest MA
.globalzp order_home            ; the return airfield; the first DraftGruppe sets it to its own
.globalzp order_raid            ; for an intercept
.globalzp order_x, order_y, order_altitude      ; for a patrol

.global ClearDraft              ; frees the drafted gruppen; never refuses
.global DraftGruppe             ; X = gruppe; all must be of one airfield
.global LaunchIntercept         ; manual 9.5: takes the fuel and empties the draft; X = mission
.global LaunchPatrol            ; manual 9.6: likewise. Both clobber X if they refuse
.global AdjustPatrol            ; manual 9.7: X = patrol; order_x, _y, _altitude and _home
.global DivertPatrol            ; manual 9.7: X = patrol; order_raid

; ---- Screens, beneath the map. These clobber X.

.global ShowBattleMap           ; ShowMap, with the missions and detected raids on every view
.global ShowRaidEstimate        ; X = a detected raid: moves the cursor to it and
                                ; prints its letter, size and altitude on STATUS_ROW
.global ListDetectedRaids       ; their letters on QUESTION_ROW; or says that there are none, C clear
.global PickDetectedRaid        ; that, a KEYS_ROW that offers to examine one, and the next
.global AwaitDetectedRaid       ; a detected raid's letter calls ShowRaidEstimate and returns
                                ; C clear, X = raid; ESC sets C

.endif
