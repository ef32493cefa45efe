; What the kernel offers a game. A routine may clobber A and Y, and keeps X,
; unless its line says otherwise. The routines' own headers have the details.

.ifndef KERNEL_INC
KERNEL_INC = 1

.include "apple2.inc"
.include "macros.inc"
.include "text.inc"
.include "hooks.inc"
.include "status.inc"
.include "directory.inc"

NONE            = $FF

; Scratch for any routine. The resident kernel never touches these, but no other `jsr`
; promises to keep them.
.globalzp pointer               ; 2 bytes
.globalzp scratch               ; 6 bytes

; ---- Keys and sound (keys.s, sound.s)

KEY_LEFT        = $08           ; DELETE reads as this too
KEY_RETURN      = $0D
KEY_RIGHT       = $15
KEY_ESCAPE      = $1B
KEY_SPACE       = $20

.global GetKey                  ; waits; A = ASCII in capitals; C and Z set if ESC; keeps Y
.global GetMapKey               ; the same, where keys move a cursor on a map
.global GetKeyAs                ; the same, with A = a WANT_ constant for the status block
.global PollKey                 ; C set and A = key if one was waiting; keeps Y
.global WaitForSpace            ; or RETURN, or ESC, which sets C; keeps Y
.global AskYesOrNo              ; waits for Y (C set), or N or ESC (C clear); keeps Y
.global AskNumber               ; at the text cursor, up to RETURN. C set if ESC; or else
                                ; `entry` = the number, A = it (255 if more), Z set if 0
.global AskThousands            ; the same, but A = 22 for 22000 too. Clobbers X
.globalzp entry                 ; 2 bytes
.globalzp entry_digits          ; how many were typed: 0 for RETURN alone
.global DispatchKey             ; see dispatch
.global Beep                    ; keeps Y
.global PlayTone                ; A = half period, in 5 cycles; Y = half periods
.global WaitHundredths          ; A = 1 to 255; ends early if a key is waiting; keeps Y

; Jump to the handler of the key in A, with A and X as they were, or go on if it has none.
;
;       dispatch
;       ON_KEY  'L', Look
;       END_KEYS
.macro dispatch
        jsr     DispatchKey
.endmacro

.macro ON_KEY key, handler
        .byte   key
        .addr   handler
.endmacro

.macro END_KEYS
        .byte   0
.endmacro

; ---- Menus (menu.s)

MENU_LABEL_WIDTH = 34

.global RunMenu                 ; AY = a MENU. Runs its items until an EXIT_ITEM is chosen
                                ; (C clear, A = its key) or ESC is pressed (C set). Clobbers X

; `heading` prints the title and anything else; the items follow two rows below where it stops.
.macro MENU heading
        .addr   heading
.endmacro

.macro ITEM key, label, handler
        .assert .strlen(label) <= MENU_LABEL_WIDTH, error, "label too wide"
        .byte   key
        .addr   handler
        NAME    label
.endmacro

.macro EXIT_ITEM key, label
        ITEM    key, label, 0
.endmacro

.macro MENU_GAP                 ; an empty row
        ITEM    NONE, "", 0
.endmacro

.macro END_MENU
        .byte   0
.endmacro

; ---- Lists (list.s). All but AddToList and IsListed clobber X.

LIST_FIRST_ROW  = 3
LIST_PAGE_ROWS  = 17

.global ShowList                ; AY = a LIST: pages through it to its end or ESC (C set)
.global OpenList                ; AY = a LIST: draws its first page
.global DrawList                ; draws the open list afresh, on the page it was at
.global RedrawList              ; the same, if it still has the same items
.global PickFromList            ; as AskNumber, after your prompt on QUESTION_ROW; SPACE pages
.global PickOrLetter            ; the same, but a letter also ends it: C set, A = letter or ESC
.global AddToList               ; A = item: for a filter that adds rows of its own
.global IsListed                ; A = item; C set if the open list has it; keeps A
.global ListAll                 ; a filter that takes every item
.globalzp list_length

; A list has a row for each X from `first` to `limit` - 1 for which `filter` sets C.
; `heading` prints the title and HEADING_ROW; `row` prints item X on one row; `footer`,
; if there is one, prints STATUS_ROW. Each may clobber any register.
.macro LIST heading, first, limit, filter, row, footer
        .byte   first, limit
        .addr   heading, filter, row
    .ifblank footer
        .addr   0
    .else
        .addr   footer
    .endif
.endmacro

; ---- Arithmetic (arithmetic.s). Unsigned; quotients are rounded down.

.globalzp product               ; 2 bytes
.globalzp value                 ; 4 bytes: the accumulator for formulas
.globalzp remainder             ; 2 bytes, left by a division

.global Multiply                ; AY = product = A * Y
.global LoadValue               ; value = AY
.global LoadValueByte           ; value = A
.global LoadValueProduct        ; value = A * Y
; Each of these also returns the low word of `value` in AY.
.global MultiplyValue           ; value *= AY
.global MultiplyValueByte       ; value *= A
.global DivideValue             ; value /= AY
.global DivideValueByte         ; value /= A
.global AddToValue              ; value += AY
.global ShiftValueUp            ; value *= 256
.global ShiftValueDown          ; value /= 256
.global ValueAsByte             ; A = value, or 255 if it is more

; ---- Random numbers (random.s)

.globalzp roll                  ; 2 bytes

.global SeedRandom              ; AY = any number
.global StirRandom              ; after any change to random_state
.global Random                  ; A = 0 to 255; keeps Y
.global RandomBelowByte         ; A = 0 to A - 1; clobbers `value`
.global RandomBelow             ; AY = roll = 0 to AY - 1; clobbers `value`
.global RollPercent             ; C set with a chance of A in 100; clobbers `value`
.global RollValue               ; AY = value = (value + a random byte) / 256

; ---- The hi-res screen (screen.s)

.global ShowPicture             ; switches to hi-res over four rows of text; keeps every register

.endif
