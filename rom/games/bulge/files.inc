; The files on the disk (see kernel/directory.inc).

        OVERLAY       "OPENING"
        OVERLAY       "PLAY"            ; the rules and the map
        INNER_OVERLAY "HUMAN"           ; a human's screens, and the verdict
        INNER_OVERLAY "COMPUTER"        ; the computer player, and the showing of its orders
