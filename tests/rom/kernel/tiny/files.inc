; The files of the game disk: see kernel/directory.inc.

        OVERLAY "OPENING"
        OVERLAY "HUNT"
