; The library `whims`: random numbers for computer players, from a second stream of the
; kernel's generator. It is never saved, and drawing on it changes no roll of the rules.

.ifndef WHIMS_INC
WHIMS_INC = 1

.global SeedWhims               ; from `game_number`, A and Y: say the phase and the turn
.global Whim                    ; A = 0 to 255; keeps X and Y
.global WhimBelow               ; A = 0 to A - 1; keeps X

.endif
