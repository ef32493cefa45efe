; What the files of the computer's defence share.

.include "combat/combat.inc"
.include "luftwaffe.inc"

.enum                           ; what the plot takes a raid for
        PLOT_EMPTY              ; it is not on the map, or not yet detected
        PLOT_UNSURE
        PLOT_FIGHTERS
        PLOT_BOMBERS
.endenum

; ---- plot.s, by raid
.global plot_kind
.global plot_age                ; pulses since it was detected
.global plot_size
.global ClearPlot, UpdatePlot
.global MayBeBombers, ForecastTrack, DistanceToRaid

LEAD_PULSES     = 3             ; the forecast has a square every so many pulses ahead
LEAD_COUNT      = 3
.globalzp lead_x, lead_y        ; LEAD_COUNT bytes each

; ---- reach.s
.enum                           ; whether a gruppe could meet the raid forecast
        OUT_OF_REACH
        LAUNCH_LATER            ; it could, but waiting will save fuel
        LAUNCH_NOW
.endenum

HOPELESS        = 14            ; half squares: a middle_gap that no gruppe should try to make up

.global middle_gap              ; by airfield
.global MeasureGaps, JudgeReach

; ---- ledger.s
.globalzp sorties_left
.global OpenLedger, ReckonSorties

; ---- staging.s
.global ClearGuests, ChooseLanding

; ---- defence.s
.globalzp escort_size
.global IsFit, IsTooCloudy

; ---- patrol.s
.global BeginPatrols, GuardCoast, DivertPatrols
