; The screens, and the questions that they ask.

.ifndef SCREENS_INC
SCREENS_INC = 1

.include "rules/rules.inc"

.enum
        PROMPT_BRIEFING = 1
        PROMPT_PIN              ; these five are the map, in the order of the phases
        PROMPT_ROCKET
        PROMPT_AIR
        PROMPT_ORDERS
        PROMPT_DESTINATION
        PROMPT_FINAL_MAP
        PROMPT_UNITS_OR_DEPOT
        PROMPT_JETS
        PROMPT_MISSION
        PROMPT_DROP
        PROMPT_AIR_RESULT
        PROMPT_ATTACK
        PROMPT_BATTLE_RESULT
        PROMPT_ADVANCE
        PROMPT_END_TURN
        PROMPT_STAFF
        PROMPT_SUPPLY
        PROMPT_LOOK
        PROMPT_OVERVIEW
        PROMPT_REINFORCEMENTS
        PROMPT_HELP
        PROMPT_QUIT
        PROMPT_NEW_GAME
        PROMPT_COMPUTER
        PROMPT_COMPUTER_ORDER   ; while one is on show
        PROMPT_VERDICT
.endenum

UNSEEN          = 3             ; a pace

; ---- main.s and day.s

.global is_playing              ; not 0 once a game has been set up or loaded
.global NewGame, SaveAndResume, ChooseGame, PlayGame, Quit, is_stopping

; ---- names.s. Each prints for A, and may clobber Y.

.global PrintHexName, PrintUnitName, PrintUnitType, PrintFormation, PrintTypeName, PrintSide
.global PrintDate, PrintWeather, PrintCardName, PrintSigned, PrintRoll, PrintOutcome
.global PrintPlural

; ---- map.s

.globalzp cursor_hex
.global hex_light               ; not 0 where the map is lit
.global ForgetMap, RefreshMap, RefreshLights, ClearLights, PointAt, NoteCursor

; The pictures, and the glyphs of 7 lines that follow the numbers 0 to 12.
.global grounds, road_stamps, river_stamps, front_stamps, counter_stamps
.global town_stamp, town_bar_stamp, depot_stamp, source_stamp, glyphs
GLYPH_LINES     = 7
.enum
        GLYPH_A = 13
        GLYPH_D = GLYPH_A + 3
        GLYPH_M = GLYPH_A + 6
        GLYPH_ROCKETS
        GLYPH_READY
        GLYPH_CUT_OFF
        GLYPH_PINNED
        GLYPH_FIRED
        GLYPH_DAMAGED
        GLYPH_PICKED
.endenum
.global StampCounter, PutGlyph

; ---- panel.s, rows.s

.global DrawPanel, IsPicked
.global has_news                ; not 0: MESSAGE_ROW is kept until the next key
.global DrawStatusRow, DrawRows, Refused, ReportDepot, SoundLosses

; ---- input.s

.global was_button              ; bit 7: the last input came from the joystick
.global GetInput, AwaitSpace, Confirm

; ---- command.s, moving.s, undo.s

.global is_picking
.global HasOrders, CommandStep, ObeyKey
.global PickStack, DropPick, TogglePicked, ActWhilePicking
.global move_count              ; that can be taken back
.global RememberMove, UndoMove

; ---- battle.s, forecast.s, results.s, air_orders.s

.global PlanAttack, ShowForecast, ShowBattle, PrintDefenders, PrintLosses
.global AimRocket, AimMission, RunJetMenu

; ---- reports.s, briefing.s, verdict.s

.global ShowStack, ShowOverview, ShowReinforcements, ShowSupply, ShowHelp, PrintTowns
.global ShowBriefing, PrintCardEffect, PrintScoreLine, ShowVerdict

; ---- watch.s: the computer's orders, each as the rule of the same name, and then shown

.global is_watching             ; 0 while they are not shown
.global AnnounceTurn, ShowThinking
.global MoveAndShow, AttackAndShow, ShowAdvance, PinAndShow, StrikeAndShow, DropAndShow
.global FireAtUnitsAndShow, FireAtDepotAndShow

.endif
