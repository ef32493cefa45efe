; The status block (status.s): what the game waits for, for an emulator's window to read.
; No rule reads it, so a real Apple plays the same game.

.ifndef STATUS_INC
STATUS_INC = 1

.enum                           ; the input that is wanted
        WANT_NOTHING
        WANT_KEY
        WANT_SPACE
        WANT_YES_OR_NO
        WANT_NUMBER
        WANT_MENU
        WANT_MAP
        WANT_HAND_OVER
.endenum

; A game numbers its own questions from 1 to $DF, each with a constant PROMPT_NAME.
; No other constant may begin so. These are the kernel's and its libraries'.
.enum
        PROMPT_OPENING_MENU = $E0
        PROMPT_GAME_NUMBER
        PROMPT_HAND_OVER
        PROMPT_INSERT_GAME_DISK
        PROMPT_GAME_DISK_TROUBLE        ; a sector of it cannot be read
        PROMPT_INSERT_SAVE_DISK
        PROMPT_SAVE_DISK_TROUBLE
        PROMPT_ERASE_DISK
        PROMPT_SAVE_WHICH
        PROMPT_REPLACE_SAVE
        PROMPT_NAME_SAVE
        PROMPT_SAVED
        PROMPT_RESUME_WHICH
        PROMPT_OTHER_TABLES
.endenum

.global status_seat             ; who may see the screen, from 0; NONE if all may
.global status_prompt           ; a PROMPT_ constant, or 0
.global status_wanted           ; a WANT_ constant; taking a key makes it WANT_NOTHING
.global status_disk             ; the kind of disk that is wanted, or 0
.global status_drive            ; and where: 1 or 2

.global AwaitHandOver           ; A = the next seat: after you draw a screen with no secrets,
                                ; waits for SPACE or RETURN; keeps X and Y
.global TrapReset               ; AY = where RESET is to go on, with the stack empty, an empty
                                ; text screen, no seat and no prompt

; Name the question that is on the screen: `prompt ORDERS` for PROMPT_ORDERS. It stands until
; the next. Do it in a menu's or a list's heading, which runs at each redrawing. Clobbers A.
.macro prompt name
        lda     #.ident(.concat("PROMPT_", .string(name)))
        sta     status_prompt
.endmacro

; Say who may see the screen: `set_seat #NONE`, or `set_seat player`. Clobbers A.
.macro set_seat operand
        lda     operand
        sta     status_seat
.endmacro

; For a loop that polls the keyboard itself, while it waits for the player: `want MAP`.
; The kernel's waits do this themselves. Clobbers A.
.macro want kind
        lda     #.ident(.concat("WANT_", .string(kind)))
        sta     status_wanted
.endmacro

.endif
