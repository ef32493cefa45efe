; The overlays, and saving. overlays.s says where each is on the disk.

.ifndef OVERLAYS_INC
OVERLAYS_INC = 1

.enum
        OVERLAY_SAVING
        OVERLAY_OPENING
        OVERLAY_SETUP
        OVERLAY_BRIEFING
        OVERLAY_ASSIGN
        OVERLAY_DEPLOY
        OVERLAY_COMBAT
        OVERLAY_NIGHT
        OVERLAY_DEFENCE         ; these two are inner overlays: they run above COMBAT
        OVERLAY_ROOM
.endenum
OVERLAY_VERDICT = OVERLAY_BRIEFING      ; they share the chart

.global LoadOverlay             ; A = overlay; keeps X; clobbers the open list if it reads
.global outer_overlay, inner_overlay    ; what is in memory, or NONE

; In SAVING. Each runs its own screens, clobbers X, and sets C if the player backed out.
.global SaveGame
.global LoadGame                ; changes the state block only if it succeeds

.endif
