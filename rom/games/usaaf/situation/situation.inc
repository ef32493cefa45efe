; What the files of the Situation Room share (manual 4.5 and 9).

.include "combat/combat.inc"

.global InterceptRaid, EstablishPatrol, AdjustPatrols, ShowRaidBoard
.global AcknowledgeRefusal, AwaitSpace

; ---- ready_room.s: choosing gruppen on the map

.global StartTour, TourAirfields
.global ChooseGruppen
.global AskReturnAirfield
