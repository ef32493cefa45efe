; Phases that are not written yet.

.include "game.inc"

.macro PLACEHOLDER segment_name, name
.segment segment_name
.export name
name:   clc
        rts
.endmacro


        PLACEHOLDER "ROOM", SituationRoom

        PLACEHOLDER "DEFENCE", BeginDefence
        PLACEHOLDER "DEFENCE", DefendPulse

