; The cell in which a hex is composed, and its way to the screen.

.include "hex_map.inc"

.export ShowCellWithin

SCREEN_BYTES    = 40
PICTURE_LINES   = 160
COPY_LENGTH     = 6             ; a load and a store in an unrolled copy
OVERLAID        = $80           ; in a run's first offset
ADDED           = $80           ; in its last

.assert CELL_SIZE < 128, error, "the cell is too large"
.assert CELL_LINES * COPY_LENGTH < 256, error, "the cell is too high"

.zeropage
cell_byte:      .res 1          ; the screen's byte column for the cell; may be negative
picture:        .res 2          ; what is being read into the cell, or a line of the screen
limit:          .res 1          ; where a run ends, or the first byte column not to be drawn

.bss
cell:           .res CELL_SIZE

.code

; Make the cell black.
; In:       nothing
; Out:      `cell`
; Clobbers: A, Y
.proc ClearCell
        lda     #0
        ldy     #CELL_SIZE - 1
:       sta     cell,y
        dey
        bpl     :-
        rts
.endproc

; Copy a picture over the whole cell.
; In:       AY = CELL_SIZE bytes
; Out:      `cell`
; Clobbers: A, Y
.proc FillCell
        clc
    .repeat ::CELL_BYTES, column
      .if column > 0
        adc     #CELL_LINES
        bcc     :+
        iny
        clc
:
      .endif
        stay    first_source + column * COPY_LENGTH
    .endrepeat
        ldy     #CELL_LINES - 1
copy:
    .repeat ::CELL_BYTES, column
        lda     $FFFF,y         ; patched above
      .if column = 0
first_source = * - 2
      .endif
        sta     cell + column * CELL_LINES,y
    .endrepeat
        dey
        bpl     copy
        rts
.endproc

; Lay a stamp on the cell. A stamp is runs, and then 0. A run is the offset where it ends,
; the one where it begins, and a byte for each offset; if OVERLAID, two: the bits to keep
; and the bits to set. If the end has ADDED, its one byte is only bits to set.
; In:       AY = the stamp, of 256 bytes at most
; Out:      `cell`
; Clobbers: A, Y
.proc StampCell
        stay    picture
        txa
        pha
        ldy     #0
run:    lda     (picture),y
        beq     done
        bmi     add
        sta     limit
        iny
        lda     (picture),y
        iny
        tax
        bmi     overlay
:       lda     (picture),y
        iny
        sta     cell,x
        inx
        cpx     limit
        bne     :-
        beq     run             ; always

overlay:
        and     #<~OVERLAID
        tax
:       lda     cell,x
        and     (picture),y
        iny
        ora     (picture),y
        iny
        sta     cell,x
        inx
        cpx     limit
        bne     :-
        beq     run             ; always

add:    and     #<~ADDED
        sta     limit
        iny
        lda     (picture),y
        iny
        tax
:       lda     (picture),y
        iny
        ora     cell,x
        sta     cell,x
        inx
        cpx     limit
        bne     :-
        beq     run             ; always

done:   pla
        tax
        rts
.endproc

; Copy the cell to the screen.
; In:       A = byte column, Y = line
; Out:      nothing
; Clobbers: A, Y
.proc ShowCell
        sta     cell_byte
        lda     #SCREEN_BYTES
        fall_into ShowCellWithin
.endproc

; Copy as much of the cell as lies left of a byte column, and not left of the screen.
; In:       A = that column, `cell_byte`, Y = line
; Out:      nothing
; Clobbers: A, Y
.proc ShowCellWithin
        sta     limit
        txa
        pha
aimed:  cpy     #NONE           ; patched: the line that the copy is aimed at
        beq     ready
        sty     aimed+1
        ldx     #0
aim:    jsr     LocateLine
line:   sta     first_line+1,x
        lda     picture
        sta     first_line,x
        txa
        clc
        adc     #COPY_LENGTH
        tax
        cpx     #CELL_LINES * COPY_LENGTH
        beq     ready
        iny
        tya
        and     #%111
        beq     aim
        lda     first_line+1-COPY_LENGTH,x
        adc     #>1024          ; C is clear
        bne     line            ; always

ready:  ldx     #0
        ldy     cell_byte
column: cpy     limit           ; a negative column is past it too
        jcs     next
copy:
    .repeat ::CELL_LINES, down
        lda     cell+down,x
        sta     HIRES_PAGE,y    ; patched above
      .if down = 0
first_line = * - 2
      .endif
    .endrepeat
next:   iny
        txa
        clc
        adc     #CELL_LINES
        tax
        cpx     #CELL_SIZE
        jne     column
        pla
        tax
        rts
.endproc

; Blacken the lines above the text.
; In:       nothing
; Out:      nothing
; Clobbers: A, X, Y
.proc ClearPicture
        ldx     #PICTURE_LINES
line:   dex
        txa
        tay
        jsr     LocateLine
        sta     picture+1
        lda     #0
        ldy     #SCREEN_BYTES - 1
:       sta     (picture),y
        dey
        bpl     :-
        txa
        bne     line
        rts
.endproc

; Line Y is at HIRES_PAGE + 1024 * (Y mod 8) + 128 * (Y / 8 mod 8) + 40 * (Y / 64).
; Out: A = the high byte of that, `picture` = the low byte. Keeps X and Y
.proc LocateLine
        tya
        and     #%11000000
        sta     picture
        lsr
        lsr
        ora     picture         ; 80 * (Y / 64)
        sta     picture
        tya
        lsr
        lsr
        lsr
        lsr
        ror     picture
        and     #%11
        sta     picture+1
        tya
        and     #%111
        asl
        asl
        ora     picture+1
        ora     #>HIRES_PAGE
        rts
.endproc
