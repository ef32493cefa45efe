; What the parts of the day loop and the opening share.

.global OpeningMenu             ; OPENING; C set if a saved game is wanted
.global BeginWar                ; SETUP; C set if the player backed out
.global NewGame, ResumeSavedGame
.global RunPhaseOf              ; X = phase: load its overlay and call it
.global RestartPhase            ; empties the stack, and plays on from `phase`
.global EndWaitOnKey            ; PLANNING: see assignment/stand_down.s
.global OfferToSave, HandOver, OfferWayOut
