; The two morning briefings (manual 4.1, 4.2).

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

viewer:         .res 1
side_menu:      .res 2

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
        MENU_GAP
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

.proc LuftwaffeBriefing
        ldx     #LUFTWAFFE_HUMAN
        lday    luftwaffe_menu
        jmp     Brief
.endproc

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

.proc PrintLuftwaffeHeading
        prompt  LUFTWAFFE_BRIEFING
        title   "LUFTWAFFE MORNING BRIEFING"
        fall_into PrintDamage
.endproc

; The Axis Industrial Damage Level heads both menus (manual 11.2).
.proc PrintDamage
        jsr     PrintStanding
        print   COLUMN 0, "DAMAGE ", AS_BYTE damage_level
        jsr     PrintOwnLosses
        jsr     RefuseWatcher
        bcc     :+
        print   NEWLINE, "WATCHING: ESC RETURNS"
:       rts
.endproc

; The score counts these, and a side knows its own (R42, R83).
.proc PrintOwnLosses
        bit     viewer
        bmi     :+
        print   COLUMN 20, "FIGHTERS LOST ", AS_TRIPLE luftwaffe_lost
        rts

:       print   COLUMN 20, "BOMBERS LOST ", AS_TRIPLE bombers_lost
        rts
.endproc

; Only the USAAF is told what its High Command demands (R78).
.proc PrintUsaafHeading
        prompt  USAAF_BRIEFING
        title   "USAAF MORNING BRIEFING"
        jsr     PrintDamage
        ldx     political_target
        bmi     :+
        print   ROW 4, INVERSE, "POLITICAL TARGET: ", CALL PrintTarget, NORMAL
        print   NEWLINE, "BOMBERS FROM ENGLAND MAY STRIKE ONLY"
        print   NEWLINE, "THIS AND AIRFIELDS"
:       rts
.endproc

; A watcher may read the computer's briefing, but not give its orders.
; Out:      C set and AY = the reason, if the viewer is one. Keeps X
.proc RefuseWatcher
        lda     viewer
        and     humans
        bne     :+
        refuse  "THE COMPUTER GIVES THIS SIDE'S ORDERS"
:       clc
        rts
.endproc

.proc PrintSideUnit
        bit     viewer
        bmi     :+
        print   "GRUPPE"
        rts

:       print   "GROUP"
        rts
.endproc
