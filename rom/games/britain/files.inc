; The files of the game disk: see kernel/directory.inc.

        BOOT_FILE     "LOW"
        OVERLAY       "OPENING"         ; with the set-up, the stand-alone battles and the verdict
        OVERLAY       "CAMPAIGN"
        INNER_OVERLAY "BATTLE"          ; stays beside the campaign from its first battle on
