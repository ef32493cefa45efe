; The boot sector of side two and of a save disk, which says to boot side one.
; It is kept with the formatter, and runs at BOOT_SECTOR.

.include "disk.inc"
.include "boot.inc"

.export wrong_boot
.export WRONG_BOOT_SIZE

.segment "SAVING"

wrong_boot:
        .byte   1               ; sectors for the PROM to read
        lda     PHASE_OFF,x
        lda     MOTOR_OFF,x
        show_empty_text
        show_row 10, advice + MOVED, ADVICE_LENGTH
        show_row 12, question + MOVED, QUESTION_LENGTH
        wait_for_key
        get_prom_page
        sta     reboot+MOVED+2
reboot: jmp     SLOT_PROMS

advice: .byte   "PLEASE BOOT SIDE 1 OF THE GAME DISK"
ADVICE_LENGTH = * - advice
question:
        .byte   "INSERT SIDE ONE AND PRESS SPACE"
QUESTION_LENGTH = * - question

MOVED = BOOT_SECTOR - wrong_boot
WRONG_BOOT_SIZE = * - wrong_boot
