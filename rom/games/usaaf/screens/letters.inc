; Small letters for the map, four to a square. Each overlay that shows raids includes this in
; its own segment.

LOWER_LEFT      = 0             ; the corners, in the order in which they are filled
LOWER_RIGHT     = 1
UPPER_LEFT      = 2
CORNER_COUNT    = 4
OUT_GLYPH       = RAID_COUNT    ; after the letters: > and <, and a violet aircraft
HOME_GLYPH      = RAID_COUNT + 1
GRUPPE_GLYPH    = RAID_COUNT + 2

GLYPH_ROWS      = 5
CELL_LINES      = GLYPH_ROWS + 2        ; with a black line above and below
LOWER_LINE      = SQUARE_LINES - CELL_LINES
UPPER_LINE      = LOWER_LINE - GLYPH_ROWS - 1

; Three dots by five, the top row first. As a screen byte each dot is doubled, to be white,
; and the left one is lowest.
.macro GLYPH_ROW row
        .byte   (row >> 2 & 1) * %11 | (row >> 1 & 1) * %1100 | (row & 1) * %110000
.endmacro

.macro GLYPH a1, a2, a3, a4, a5
        GLYPH_ROW a1
        GLYPH_ROW a2
        GLYPH_ROW a3
        GLYPH_ROW a4
        GLYPH_ROW a5
.endmacro

glyphs: GLYPH   %010, %101, %111, %101, %101    ; A
        GLYPH   %110, %101, %110, %101, %110
        GLYPH   %011, %100, %100, %100, %011
        GLYPH   %110, %101, %101, %101, %110
        GLYPH   %111, %100, %110, %100, %111
        GLYPH   %111, %100, %110, %100, %100
        GLYPH   %011, %100, %101, %101, %011
        GLYPH   %101, %101, %111, %101, %101
        GLYPH   %111, %010, %010, %010, %111
        GLYPH   %001, %001, %001, %101, %010
        GLYPH   %101, %101, %110, %101, %101
        GLYPH   %100, %100, %100, %100, %111
        GLYPH   %101, %111, %111, %101, %101    ; M
        GLYPH   %111, %101, %101, %101, %101
        GLYPH   %010, %101, %101, %101, %010
        GLYPH   %110, %101, %110, %100, %100
        GLYPH   %010, %101, %101, %110, %011
        GLYPH   %110, %101, %110, %101, %101
        GLYPH   %011, %100, %010, %001, %110
        GLYPH   %111, %010, %010, %010, %010
        GLYPH   %101, %101, %101, %101, %111
        GLYPH   %101, %101, %101, %101, %010
        GLYPH   %101, %101, %111, %111, %101
        GLYPH   %101, %101, %010, %101, %101
        GLYPH   %101, %101, %010, %010, %010
        GLYPH   %111, %001, %010, %100, %111    ; Z
        .assert * - glyphs = GLYPH_ROWS * RAID_COUNT, error, "a letter for each raid"
        GLYPH   %100, %110, %111, %110, %100
        GLYPH   %001, %011, %111, %011, %001
        .byte   %100, %100, %10101, %100, %100          ; in a left corner
        .byte   %1000, %1000, %101010, %1000, %1000     ; a right one begins on an odd dot

; A symbol that StampLetter fills in. A letter on the left blackens the right as well.
symbol_letter:
        .byte   LOWER_LINE, CELL_LINES
keep_left:
        .res    CELL_LINES, 0
left_dots:
        .res    CELL_LINES, 0
        .res    CELL_LINES, 0
right_dots:
        .res    CELL_LINES, 0

; Make a letter the selected symbol.
; In:       A = a raid or one of the _GLYPHs; Y = a corner
; Clobbers: A, X, Y, scratch
.proc SelectLetter
        is_right = scratch      ; bit 7

        ldx     #LOWER_LINE
        cpy     #UPPER_LEFT
        bcc     :+
        ldx     #UPPER_LINE
:       pha
        tya
        pha
        cpx     symbol_letter
        beq     :+
        stx     symbol_letter
        lday    symbol_mark     ; SelectSymbol would not notice that the same one has moved
        jsr     SelectSymbol
:       pla
        lsr
        pla
        tax
        lda     #0
        bcc     :+
        lda     #$FF
        cpx     #GRUPPE_GLYPH
        bcc     :+
        inx
:       sta     is_right
        sta     keep_left
        sta     keep_left+CELL_LINES-1
        .assert GLYPH_ROWS = 5, error, "by shifts and an add"
        stx     scratch+1
        txa
        asl
        asl
        adc     scratch+1
        tax
        ldy     #0
next:   lda     is_right
        sta     keep_left+1,y
        and     glyphs,x
        sta     right_dots+1,y
        eor     glyphs,x
        sta     left_dots+1,y
        inx
        iny
        cpy     #GLYPH_ROWS
        bne     next
        lday    symbol_letter
        jmp     SelectSymbol
.endproc
