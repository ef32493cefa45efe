; The orders that make a raid (manual 7.1), for the human and the computer alike.
;
; Each order acts on `raid` and is given in the manual's sequence, from OpenRaid to
; SetDeparture. It returns C clear if obeyed, or else refuses and changes nothing.
; All clobber X.

.ifndef ORDERS_INC
ORDERS_INC = 1

FEWEST_AIRCRAFT     = 10        ; manual 7.1(8)
LOW_TARGET_CEILING  = 24        ; manual 7.1(11)
FIRST_DEPARTURE     = 6 * PULSES_AN_HOUR        ; manual 7.1(12)
LAST_DEPARTURE      = 17 * PULSES_AN_HOUR
BOMBER_RANGE        = 49        ; squares (R45)

NEEDS_BOMBERS   = $80           ; bits of kind_rules: `bit` puts them in N and V
BARS_BOMBERS    = $40
FLIES_LOW       = $01

.globalzp raid
.global kind_rules

.global OpenRaid                ; A = 0 to 25, which becomes `raid`
.global OpenFreeRaid            ; a letter not in use
.global SetOrigin               ; A = base
.global SetTargetKind           ; A = RAILYARD to TARGET_DEEP_ESCORT
.global SetTargetPlant          ; A = plant
.global SetTargetSquare         ; X, Y
.global SetSecondary            ; A = plant, or NONE
.global SetOffset               ; X, Y
.global SetLandingBase          ; A = base
.global AddGroup                ; X = group; keeps X if obeyed
.global CloseBombers            ; after the last bomber group
.global CloseFighters           ; after the last fighter group
.global SetEscortedRaid         ; A = raid
.global SetAltitude             ; A = thousands of feet
.global SetDeparture            ; A = pulses since midnight; the raid is now complete
.global CancelRaid              ; with its deep escorts; always sets C
.global CancelUnfinishedRaids

; What the orders would allow. These change nothing.
.global CheckPolitics           ; A = kind, Y = base: refuses if bombers may not go; keeps X
.global IsTargetPlant           ; X = plant: C set if `raid` may go for it; keeps X
.global AltitudeLimit           ; A = the highest that `raid` may fly
.global EarliestDeparture       ; A = the earliest that `raid` may leave
.global CountFreeLetters        ; A = how many raids may yet be opened; Z set if none

; ---- Groups (groups.s). X = group, and is kept.
.global IsBomberGroup           ; C set if so
.global IsIdleAt                ; A = base: C set if it is there, in no raid and able to fly
.global DropGroup               ; takes it out of its raid
.global ReleaseGroups           ; takes every group out of `raid`; clobbers X
.global ReleaseFighters         ; likewise, the fighters alone
.global TypeReach               ; Y = type: A = squares it flies before turning back; keeps Y
.global RangeFromBase           ; A = base, X, Y = a square: A = squares; clobbers X

.endif
