; The Luftwaffe Deployment phase (manual 4.4).

.include "game.inc"
.include "deployment.inc"

FIRST_CURSOR_X  = 18            ; Essen
FIRST_CURSOR_Y  = 9

.segment "DEPLOY"

.proc LuftwaffeDeployment
        jsr     StudyYesterday
        bit     humans
        .assert ::LUFTWAFFE_HUMAN = $40, error, "tested by V"
        bvs     human
        jsr     ClearNotes
        jsr     PlanEquipment
        jmp     PlanDeployment

human:  lda     #$80
        sta     map_shows_airfields
        lda     #FIRST_CURSOR_X
        sta     cursor_x
        lda     #FIRST_CURSOR_Y
        sta     cursor_y
:       lday    deployment_menu
        jsr     RunMenu
        bcs     :-              ; ESC does not end a phase
        rts
.endproc

deployment_menu:
        MENU    PrintHeading
        ITEM    '1', "FIGHTER GRUPPE STATUS",  ShowGruppen
        ITEM    '2', "AIRFIELD STATUS",        ShowAirfields
        ITEM    '3', "FLAK STATUS",            ShowFlak
        ITEM    '4', "WEATHER REPORT",         ShowWeather
        ITEM    '5', "ASSIGN FIGHTER TACTICS", AssignTactics
        ITEM    '6', "MOVE FIGHTER GRUPPE",    MoveGruppenByNumber
        ITEM    '7', "MOVE AIRFIELD",          MoveOnMap
        ITEM    '8', "MOVE FLAK",              MoveFlakOnMap
        MENU_GAP
        ITEM    'S', "STAFF: TACTICS, GRUPPEN AND FLAK", AskStaffToDeploy
        ITEM    'P', "STAFF: PRODUCTION AND EXCHANGES",  AskStaffToEquip
        MENU_GAP
        EXIT_ITEM 'C', "CONTINUE TO COMBAT"
        END_MENU

.proc PrintHeading
        prompt  DEPLOYMENT
        title   "LUFTWAFFE DEPLOYMENT"
        print   "FUEL RESERVE ", AS_BYTE fuel_reserve, COLUMN 23, "FLAK TO MOVE "
        jsr     FlakLeftToMove
        jmp     PrintByte
.endproc
