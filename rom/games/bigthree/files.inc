; The files on the disk, in the order in which they lie (kernel/directory.inc).

        OVERLAY   "OPENING"     ; the main menu
        OVERLAY   "SETUP"       ; NEW, and the scenarios
        DATA_FILE "BOARD"
        OVERLAY   "ORDERS"      ; a person gives orders
        OVERLAY   "COMPUTER"    ; the computer does
