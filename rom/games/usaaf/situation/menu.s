; The Luftwaffe Situation Room (manual 4.5 and 9). The clock stands still meanwhile.

.include "game.inc"
.include "situation.inc"

.segment "ROOM_ZP": zeropage

raids_detected: .res    1       ; counts for the menu's heading
gruppen_ready:  .res    1       ; likewise

.segment "ROOM"

; Run the room's menu until combat is resumed.
; Clobbers: A, X, Y, and the screen
.proc SituationRoom
        lday    room_menu
        jmp     RunMenu
.endproc

room_menu:
        MENU    PrintHeading
        ITEM    '1', "FIGHTER GRUPPE STATUS", ShowGruppenOnTheGround
        ITEM    '2', "AIRFIELD STATUS",       ShowAirfieldsNow
        ITEM    '3', "FLAK STATUS",           ShowFlak
        ITEM    '4', "WEATHER REPORT",        ShowWeather
        ITEM    '5', "INTERCEPT RAID",        InterceptRaid
        ITEM    '6', "ESTABLISH PATROL",      EstablishPatrol
        ITEM    '7', "PATROL ADJUST",         AdjustPatrols
        EXIT_ITEM '8', "RESUME COMBAT PHASE"
        MENU_GAP
        ITEM    'B', "RAID BOARD", ShowRaidBoard
        ITEM    'M', "MISSIONS",   ShowMissions
        END_MENU

.proc PrintHeading
        prompt  SITUATION_ROOM
        lda     #0
        sta     raids_detected
        sta     gruppen_ready
        ldx     #RAID_COUNT - 1
raid:   lda     raid_is_detected,x
        beq     :+
        inc     raids_detected
:       dex
        bpl     raid

        ldx     #FIRST_GRUPPE
gruppe: lda     unit_base,x
        bmi     :+
        jsr     IsGruppeReady
        bcc     :+
        inc     gruppen_ready
:       inx
        cpx     #UNIT_COUNT
        bcc     gruppe

        title   "LUFTWAFFE SITUATION ROOM"
        jsr     WarnUsaafPlayer
        print   ROW HEADING_ROW, "TIME ", {AS PrintTime, clock}, COLUMN 20, "GRUPPEN READY ", AS_BYTE gruppen_ready
        print   NEWLINE, "RAIDS DETECTED ", AS_BYTE raids_detected
        print   COLUMN 20, "FORMING UP ", AS_BYTE raids_forming_up
        rts
.endproc

; With two players, ask the other one to turn away (manual 10.0).
; Clobbers: A
.proc WarnUsaafPlayer
        bit     humans
        bpl     :+
        print   ROW TITLE_ROW + 1, INVERSE, "USAAF PLAYER, LOOK AWAY", NORMAL
:       rts
.endproc

; Manual 9.1.
.proc ShowGruppenOnTheGround
        lday    IsUncommitted
        jmp     ShowSomeGruppen
.endproc

; Manual 9.2.
.proc ShowAirfieldsNow
        lday    IsUncommitted
        jmp     ShowSomeAirfields
.endproc
