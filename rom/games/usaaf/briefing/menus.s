; The two morning briefings (manual 4.1, 4.2).

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

viewer:         .res 1          ; see briefing.inc
side_menu:      .res 2          ; the viewer's

.segment "BRIEFING"

luftwaffe_menu:
        MENU    PrintLuftwaffeHeading
        ITEM    '1', "YESTERDAY'S OPERATIONS", ShowOperations
        ITEM    '2', "WEATHER REPORT",         ShowWeather
        ITEM    '3', "AIR GROUP STATUS",       ShowGruppen
        ITEM    '4', "INDUSTRY STATUS",        ShowIndustry
        ITEM    '5', "REPLACEMENT AIRCRAFT",   ShowReplacements
        ITEM    '6', "AIRCRAFT PRODUCTION",    ShowProduction
        ITEM    '7', "AIRCRAFT FACTORIES",     ShowFactories
        ITEM    'F', "FIGHTS: WHO DID WELL",   ShowFights
        ITEM    'G', "GRAPH OF THE WAR SO FAR", ShowChart
        EXIT_ITEM 'C', "CONTINUE TO THE USAAF'S TURN"
        END_MENU

usaaf_menu:                     ; R4
        MENU    PrintUsaafHeading
        ITEM    '1', "YESTERDAY'S OPERATIONS", ShowOperations
        ITEM    '2', "WEATHER REPORT",         ShowWeather
        ITEM    '3', "AIR GROUP STATUS",       ShowAirGroups
        ITEM    '4', "INDUSTRY STATUS",        ShowIndustry
        ITEM    '5', "REPLACEMENT AIRCRAFT",   ShowReplacements
        MENU_GAP
        ITEM    'G', "GRAPH OF THE WAR SO FAR", ShowChart
        EXIT_ITEM 'C', "CONTINUE TO TARGET ASSIGNMENT"
        END_MENU

; The phase of manual 4.1.
; Clobbers: A, X, Y
.proc LuftwaffeBriefing
        ldx     #LUFTWAFFE_HUMAN
        lday    luftwaffe_menu
        jmp     Brief
.endproc

; The phase of manual 4.2.
; Clobbers: A, X, Y
.proc UsaafBriefing
        ldx     #USAAF_HUMAN
        lday    usaaf_menu
        fall_into Brief
.endproc

; ESC does not end a player's phase, but does take a watcher back to the pause.
; In:       X = viewer, AY = the side's menu
.proc Brief
        stx     viewer
        stay    side_menu
again:  ldword  side_menu
        jsr     RunMenu
        bcc     done
        jsr     RefuseWatcher
        bcc     again
done:   rts
.endproc

.include "screens/placement.inc"

.proc PrintLuftwaffeHeading
        prompt  LUFTWAFFE_BRIEFING
        title   "LUFTWAFFE MORNING BRIEFING"
        jsr     PrintDamage
        jsr     WarnOfPlacement
        lda     #HEADING_ROW    ; the news needs the rows beneath the menu
        jmp     GoToRow
.endproc

; The Axis Industrial Damage Level heads both menus (manual 11.2), beside the losses that the
; score counts, which a side knows of itself (R42, R83). Yesterday's follow in brackets.
.proc PrintDamage
        jsr     PrintStanding
        jsr     SumLosses
        jsr     RefuseWatcher
        bcc     :+
        print   ROW TITLE_ROW + 1, "WATCHING: ESC RETURNS"
:       print   ROW HEADING_ROW, "DAMAGE ", AS_BYTE damage_level, COLUMN 14
        ldx     #0
        bit     viewer
        bmi     :+
        print   "FIGHTERS LOST ", AS_TRIPLE luftwaffe_lost
        ldx     #2 * (FORCE_LIMIT - 1)
        bne     yesterday       ; always
:       print   "BOMBERS LOST ", AS_TRIPLE bombers_lost
yesterday:
        lda     loss_totals,x
        ora     loss_totals+1,x
        beq     :+
        print   " (+", {AS_WORD loss_totals, 0, x}, ")"
:       rts
.endproc

; Only the USAAF is told what its High Command demands (R78).
.proc PrintUsaafHeading
        prompt  USAAF_BRIEFING
        title   "USAAF MORNING BRIEFING"
        jsr     PrintDamage
        ldx     political_target
        bmi     :+
        print   NEWLINE, INVERSE, "POLITICAL TARGET: ", CALL PrintTarget, NORMAL
        print   NEWLINE, "ENGLAND'S BOMBERS: THIS OR AIRFIELDS"
:       rts
.endproc

; A watcher may read the computer's briefing, but not give its orders.
; Out:      C set and AY = the reason, if the viewer is one
; Clobbers: A, Y
.proc RefuseWatcher
        lda     viewer
        and     humans
        bne     :+
        refuse  "THE COMPUTER GIVES THIS SIDE'S ORDERS"
:       clc
        rts
.endproc

; Print GROUP or GRUPPE, as the viewer calls a unit.
; Clobbers: A
.proc PrintSideUnit
        bit     viewer
        bmi     :+
        print   "GRUPPE"
        rts

:       print   "GROUP"
        rts
.endproc
