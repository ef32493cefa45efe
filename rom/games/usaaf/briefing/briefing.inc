; What the screens of the morning briefings share. They may clobber any register.

.ifndef BRIEFING_INC
BRIEFING_INC = 1

.include "game.inc"

; Whose eyes are on the screen: USAAF_HUMAN or LUFTWAFFE_HUMAN, which `bit` puts in N
; and V, even for a watcher of the computer. After the war it is 0, and nothing is hidden.
.globalzp viewer

.global ShowOperations          ; manual 5.1
.global ShowAirGroups           ; manual 6.3
.global ShowIndustry            ; manual 5.4
.global ShowReplacements        ; manual 5.5
.global ShowProduction          ; manual 5.6
.global ShowFactories           ; manual 5.7
.global ShowChart
.global ShowFights
.global PrintStanding
.global PrintRaidName           ; X = one of yesterday's raids
.global SumLosses               ; yesterday's, as the viewer is told them
.globalzp loss_totals
.global verdict_tops            ; victory_tops of score.inc

.global RefuseWatcher           ; C set and AY = the reason if the computer has this side
.global IsTypeAvailable         ; a list filter for types
.global PrintSideUnit           ; GROUP or GRUPPE

; ---- Cities (cities.s)
.global PrintPlant              ; X = plant: its city's id and name
.global IsPlantStanding         ; a list filter for plants

; ---- Hi-res drawing (canvas.s)
GLYPH_LINES     = 7
.global glyphs                  ; lettering.s
.global PaintText, DrawBar, DrawRule
.globalzp bar_x, bar_top, bar_bottom, bar_palette

.endif
