; What the files of the Luftwaffe's deployment share (manual 4.4 and 8).

.ifndef DEPLOYMENT_INC
DEPLOYMENT_INC = 1

FLAK_A_DAY      = 100           ; manual 8.8

; ---- Orders (orders.s), for the menus and the computer alike. Each keeps X and
; returns C clear, or C set and AY = the reason, having changed nothing.

.global SetGruppeTactic         ; X = gruppe, A = tactic
.global SetDefaultTactic        ; X = type, A = tactic
.global MoveGruppe              ; X = gruppe, A = airfield
.global MoveAirfield            ; X = airfield, A = site
.global MoveFlak                ; the four bytes below
.globalzp losing_city, gaining_city, heavy_to_move, light_to_move

.global CheckAirfield           ; A = airfield: refuses unless it is active, else keeps A
.global CheckFlakMove           ; MoveFlak's checks alone
.global CountGruppen            ; A = airfield: A = the gruppen there, Z set if none
.global FlakLeftToMove          ; A = what remains of today's 100

; ---- Screens

.global AssignTactics, MoveGruppenByNumber, MoveOnMap, MoveFlakOnMap
.global AskStaffToDeploy, AskStaffToEquip
.global AskGruppe               ; move_gruppe.s

; ---- The computer Luftwaffe's morning (computer/luftwaffe/)

.global StudyYesterday          ; once a day, whoever is playing
.global PlanDeployment          ; tactics, gruppen, airfields and flak
.global PlanEquipment           ; production and exchanges

; It notes each order that it gives, for a human who has asked the staff (staff.s).
.enum
        NOTE_GRUPPE_MOVED       ; X = gruppe
        NOTE_AIRFIELD_MOVED     ; X = airfield
        NOTE_FLAK_MOVED         ; the order's four bytes
        NOTE_EXCHANGE           ; X = gruppe
        NOTE_PRODUCTION         ; X = factory, Y = the new type
.endenum
.global NoteOrder               ; A = which; keeps X
.global ClearNotes

.endif
