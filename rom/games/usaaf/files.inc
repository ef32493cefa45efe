; The files of the game disk (kernel/directory.inc), in the order of the day.

        BOOT_FILE     "LOW"
        OVERLAY       "OPENING"
        OVERLAY       "SETUP"

        OVERLAY       "BRIEFING", SIDE_TWO
        OVERLAY       "ASSIGN",   SIDE_TWO
        OVERLAY       "DEPLOY",   SIDE_TWO
        OVERLAY       "COMBAT",   SIDE_TWO
        INNER_OVERLAY "DEFENCE",  SIDE_TWO
        INNER_OVERLAY "ROOM",     SIDE_TWO
        OVERLAY       "NIGHT",    SIDE_TWO

OVERLAY_VERDICT = OVERLAY_BRIEFING      ; they share the chart
