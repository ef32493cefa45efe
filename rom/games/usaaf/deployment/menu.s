; The Luftwaffe Deployment phase (manual 4.4).

.include "game.inc"
.include "day/day.inc"
.include "deployment.inc"

FIRST_CURSOR_X  = 18            ; Essen
FIRST_CURSOR_Y  = 9

.segment "DEPLOY"

.include "deploy_sites_table.inc"
.include "screens/placement.inc"

; Clobbers: A, X, Y
.proc LuftwaffeDeployment
        jsr     EndWaitOnKey
        bit     is_deployed
        bpl     :+
        lda     #0
        sta     is_deployed
        rts
:       lday    PrintSiteOfAirfield
        stay    airfield_printer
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

; In:       A = airfield
; Clobbers: A
.proc PrintSiteOfAirfield
        sty     names
        tay
        lda     airfield_site,y
        pha
        ldy     names
        lda     #<deploy_site_names
        sta     names
        lda     #>deploy_site_names
        jmp     PrintFromBlocks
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
        jsr     PrintByte
        jsr     WarnOfPlacement
        bcc     :+
        print   " SEE (S)"
:       rts
.endproc
