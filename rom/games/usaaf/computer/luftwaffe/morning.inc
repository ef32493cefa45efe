; What the files of the computer's morning work share.

.include "deployment/deployment.inc"
.include "luftwaffe.inc"

FIGHTER_BOMBER_RANGE = 2 * 10 + 1       ; in half squares; a range is rounded down (R35, R45)

; ---- front.s. A square is X = column, Y = row; both are kept.
.global DistanceFromBases       ; A = half squares from the nearest USAAF base in use
.global IsAboutToFall           ; C set if the Allies hold it, or will within days

; ---- postings.s
.global SurveyAirfields, PostGruppen, ResiteAirfields
.global field_is_exposed        ; by airfield: $80 within the fighter-bombers' range

; ---- flak.s
.global ShiftFlak
