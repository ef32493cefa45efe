; What the files of the Situation Room share (manual 4.5 and 9).

.include "combat/combat.inc"

.global InterceptRaid, EstablishPatrol, AdjustPatrols
.global AcknowledgeRefusal, AwaitSpace

; ---- ready_room.s: choosing gruppen on the map

.globalzp centre_x, centre_y    ; SPACE tours the airfields outward from here
.globalzp field_here            ; the airfield under the cursor, or NONE
.global StartTour, TourAirfields
.global ChooseGruppen
.global DescribeAirfield
.global AskReturnAirfield
