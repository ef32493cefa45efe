; The kinds of disk, and what can go wrong with one.

.ifndef KINDS_INC
KINDS_INC = 1

SIDE_ONE        = %001
SIDE_TWO        = %010
SAVE_DISK       = %100
EITHER_SIDE     = SIDE_ONE | SIDE_TWO

.enum                           ; a routine that fails returns one of these in A, with C set
        DISK_UNREADABLE         ; no address at all: a drive reads an empty slot as a blank disk
        DISK_BAD_SECTOR
        DISK_FOREIGN
        DISK_OTHER_BUILD
        DISK_OTHER_KIND         ; see the label
        DISK_OTHER_GAME         ; likewise
        DISK_PROTECTED
.endenum

.endif
