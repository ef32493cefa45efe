; Printing on the 40 x 24 text screen. Everything here keeps X and Y.
;
; A text is a list of items: strings in capitals, and the macros below. An item
; with a comma in it goes in braces.
;
;       print   ROW 20, "RAID ", AS_LETTER raid, " LOST ", {AS_BYTE losses, 3, x}

.ifndef TEXT_INC
TEXT_INC = 1

SCREEN_COLUMNS  = 40
SCREEN_ROWS     = 24

; Every screen uses its rows alike. The last four also show beneath a picture.
TITLE_ROW       = 0
HEADING_ROW     = 2
STATUS_ROW      = 20
QUESTION_ROW    = 21
MESSAGE_ROW     = 22            ; a complaint stays here until the next key
KEYS_ROW        = 23

CODE_END        = $00
CODE_NEWLINE    = $01
CODE_INVERSE    = $02
CODE_NORMAL     = $03
CODE_CALL       = $04           ; then a routine
CODE_ROW        = $60           ; + row
CODE_COLUMN     = $80           ; + column
CODE_FIELD      = $C0           ; + the bits below + width, then an address
FIELD_INDEXED   = $20
FIELD_KIND      = $18           ; a number's length in bytes, or 0: a routine follows
FIELD_WIDTH     = $07

.globalzp text_row, text_column

.global ClearScreen             ; switches to text and goes to the top left
.global ClearLowerRows          ; STATUS_ROW to KEYS_ROW; both spare an unread complaint
.global ClearRow                ; A = row; goes to its start, in normal style
.global ClearToEndOfRow
.global GoToRow                 ; A = row; keeps its text and the column
.global PrintInline, PrintTitle, Complain, Refuse       ; see the macros
.global PrintText               ; AY = a STRING; clobbers Y
.global ShowRefusal             ; AY = a STRING: beeps and shows it on MESSAGE_ROW; sets C
.global PrintCharacter          ; A = ASCII
.global PrintLetter             ; A = 0 to 25
.global PrintByte               ; A
.global PrintByteIn             ; A, to the right of Y columns; clobbers Y
.global PrintWord               ; AY; clobbers Y
.global PrintName               ; A = index into the NAMEs at `names`
.global FindName                ; the same, but leaves `names` at its length; clobbers Y
.globalzp names
.global ResetText               ; forgets an unread complaint

.macro NEWLINE                  ; the start of the next row, which keeps its text
        .byte   CODE_NEWLINE
.endmacro

.macro ROW row                  ; as ClearRow
        .byte   CODE_ROW + (row)
.endmacro

.macro COLUMN column
        .byte   CODE_COLUMN + (column)
.endmacro

.macro INVERSE
        .byte   CODE_INVERSE
.endmacro

.macro NORMAL
        .byte   CODE_NORMAL
.endmacro

.macro CALL routine             ; with A = X; it may clobber any register
        .byte   CODE_CALL
        .addr   routine
.endmacro

.macro FIELD code, address, index
    .ifblank index
        .byte   CODE_FIELD + (code)
    .else
        .byte   CODE_FIELD + FIELD_INDEXED + (code)
    .endif
        .addr   address
.endmacro

.macro NUMBER_FIELD length, address, width, index
    .ifblank width
        FIELD   8 * length, address, index
    .else
        FIELD   8 * length + (width), address, index
    .endif
.endmacro

; A number, set to the right of `width` columns if that is given and not 0. With
; `x` as the last argument, X is added to the address.
.macro AS_BYTE address, width, index
        NUMBER_FIELD 1, address, width, index
.endmacro

.macro AS_WORD address, width, index
        NUMBER_FIELD 2, address, width, index
.endmacro

.macro AS_TRIPLE address, width, index
        NUMBER_FIELD 3, address, width, index
.endmacro

; Whatever a routine prints for A = the byte at the address.
.macro AS routine, address, index
        FIELD   0, address, index
        .addr   routine
.endmacro

.macro AS_LETTER address, index
        AS      PrintLetter, address, index
.endmacro

.macro TEXT_ITEMS i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12
    .if .match(.left(1, {i1}), "")
        .byte   i1
    .else
        i1
    .endif
    .ifnblank i2
        TEXT_ITEMS {i2}, {i3}, {i4}, {i5}, {i6}, {i7}, {i8}, {i9}, {i10}, {i11}, {i12}
    .endif
.endmacro

; A whole text as data. For a long one, write lines of TEXT_ITEMS before it.
.macro STRING i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12
        TEXT_ITEMS {i1}, {i2}, {i3}, {i4}, {i5}, {i6}, {i7}, {i8}, {i9}, {i10}, {i11}, {i12}
        .byte   CODE_END
.endmacro

; One of a run of names for PrintName.
.macro NAME text
        .byte   .strlen(text), text
.endmacro

; Print a text. Clobbers A.
.macro print i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12
        jsr     PrintInline
        STRING  {i1}, {i2}, {i3}, {i4}, {i5}, {i6}, {i7}, {i8}, {i9}, {i10}, {i11}, {i12}
.endmacro

; Begin a text screen with a title bar of up to 28 characters, and go to HEADING_ROW.
.macro title i1, i2, i3, i4, i5, i6
        jsr     PrintTitle
        TEXT_ITEMS {i1}, {i2}, {i3}, {i4}, {i5}, {i6}
        .byte   CODE_ROW + HEADING_ROW, CODE_END
.endmacro

; Beep and show a text on MESSAGE_ROW.
.macro complain i1, i2, i3, i4, i5, i6
        jsr     Complain
        TEXT_ITEMS {i1}, {i2}, {i3}, {i4}, {i5}, {i6}
        .byte   CODE_NORMAL, CODE_END
.endmacro

; Return from an order with C set and AY = the reason, printing nothing. A screen
; passes that to ShowRefusal. An order that is obeyed returns with C clear.
.macro refuse i1, i2, i3, i4, i5, i6
        jsr     Refuse
        STRING  {i1}, {i2}, {i3}, {i4}, {i5}, {i6}
.endmacro

.endif
