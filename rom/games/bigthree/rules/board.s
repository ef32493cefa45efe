; Finding one's way about the board (board.inc, R18).

.include "game.inc"

.export step_low, step_high

BOARD_END       = board + AREA_SLOTS * AREA_SIZE
KEPT_BYTES      = 5

.segment "GAME_ZP": zeropage
area:           .res 2          ; the area in hand
next:           .res 2          ; the one that a step from it would enter
direction:      .res 1          ; of that step
spot:           .res 2          ; a third area, which few routines keep
resume:         .res 2          ; where KeepPlaces goes on

.rodata
direction_bits: .byte $01, $02, $04, $08, $10, $20

.define FORWARD 1 * AREA_SIZE, 19 * AREA_SIZE, 18 * AREA_SIZE
.define BACKWARD -1 * AREA_SIZE, -19 * AREA_SIZE, -18 * AREA_SIZE
step_low:       .lobytes FORWARD, BACKWARD
step_high:      .hibytes FORWARD, BACKWARD

row_low:
.repeat HEX_ROWS, row
        .byte   <(board + (37 * (row / 2) + 19 * (row .mod 2)) * AREA_SIZE)
.endrepeat
row_high:
.repeat HEX_ROWS, row
        .byte   >(board + (37 * (row / 2) + 19 * (row .mod 2)) * AREA_SIZE)
.endrepeat
column_offset:
.repeat HEX_COLUMNS, column
        .byte   column * AREA_SIZE
.endrepeat

.code

; In:       X = a direction from `area`, Y = AREA_EXITS, AREA_WALKS or AREA_SAILS
; Out:      C set if there is no such way; or else next = the area there
; Clobbers: A
.proc TryStep
        lda     (area),y
        and     direction_bits,x
        bne     Step
        sec
        rts
.endproc

; In:       X = a direction from `area`
; Out:      next = the record there; C clear
; Clobbers: A
.proc Step
        clc
        lda     area
        adc     step_low,x
        sta     next
        lda     area+1
        adc     step_high,x
        sta     next+1
        clc
        rts
.endproc

; Out:      area = the first record
; Clobbers: A
.proc FirstArea
        set16   area, board
        rts
.endproc

; Out:      area = the next record; C set if there is none
; Clobbers: A
.proc NextArea
        lda     #AREA_SIZE
        adda16  area
        lda     area
        cmp     #<BOARD_END
        lda     area+1
        sbc     #>BOARD_END
        rts
.endproc

; Set one field of every record. Y runs on from page to page, so no pointer is added to.
; In:       A = the value, Y = the field
; Clobbers: A, Y
.proc FillField
        sta     filler+1
        lda     #>board
        sta     store+2
filler: lda     #0              ; patched
store:  sta     board,y
        tya
        clc
        adc     #AREA_SIZE
        tay
        bcc     filler
        inc     store+2
        lda     store+2
        cmp     #>(BOARD_END + $FF)
        bcc     filler
        rts
.endproc
.assert <board = 0, lderror, "FillField needs the board to itself, in whole pages"

; Call this first in a routine, and area, next and direction are put back when it returns.
; Clobbers: A, on the way in and out
.proc KeepPlaces
        pla
        sta     resume
        pla
        sta     resume+1
    .repeat ::KEPT_BYTES, index
        lda     area + index
        pha
    .endrepeat
        jsr     go_on
    .repeat ::KEPT_BYTES, index
        pla
        sta     area + KEPT_BYTES - 1 - index
    .endrepeat
        rts
go_on:  lda     resume+1
        pha
        lda     resume
        pha
        rts
.endproc

; spot = area
; Clobbers: A
.proc SpotIsArea
        copy16  spot, area
        rts
.endproc

; spot = next
; Clobbers: A
.proc SpotIsNext
        copy16  spot, next
        rts
.endproc

; area = next
; Clobbers: A
.proc AreaIsNext
        copy16  area, next
        rts
.endproc

; next = area
; Clobbers: A
.proc NextIsArea
        copy16  next, area
        rts
.endproc

; Does `side` control `area`?
; Out:      Z set if so; A = its owner
; Clobbers: Y
.proc IsOwnArea
        get     area, AREA_OWNER
compare:
        and     #OWNER_BITS
        cmp     side
        rts
.endproc

; As IsOwnArea, of `next`.
; Clobbers: Y
.proc IsOwnNext
        get     next, AREA_OWNER
        jmp     IsOwnArea::compare
.endproc

; As IsOwnArea, of `spot`.
; Clobbers: Y
.proc IsOwnSpot
        get     spot, AREA_OWNER
        jmp     IsOwnArea::compare
.endproc

; Out:      A = the owner of `next`; Z set if that is the sea
; Clobbers: Y
.proc NextOwner
        get     next, AREA_OWNER
        and     #OWNER_BITS
        cmp     #SEA
        rts
.endproc

; Out:      Y = the country of `next`, A and N = its country_rules
; Clobbers: nothing
.proc NextRules
        get     next, AREA_COUNTRY
        tay
        lda     country_rules,y
        rts
.endproc

; In:       X = column, Y = row, from 0
; Out:      spot = the area there
; Clobbers: A
.proc AreaAt
        clc
        lda     row_low,y
        adc     column_offset,x
        sta     spot
        lda     row_high,y
        adc     #0
        sta     spot+1
        rts
.endproc

; Out:      X, Y = the column and row of `spot`
; Clobbers: A
.proc PlaceOfSpot
        ldy     #HEX_ROWS
row:    dey
        lda     spot
        cmp     row_low,y
        lda     spot+1
        sbc     row_high,y
        bcc     row
        lda     spot
        sbc     row_low,y
        ldx     #HEX_COLUMNS
column: dex
        cmp     column_offset,x
        bcc     column
        rts
.endproc

; Copy the owners from the board to the state block.
; Clobbers: A, X, Y, area, spot
.proc PackBoard
        ldx     #$80
        bne     CopyOwners      ; always
.endproc

; Copy the owners from the state block to the board.
; Clobbers: A, X, Y, area, spot
.proc UnpackBoard
        ldx     #0
        fall_into CopyOwners
.endproc

; In: X = $80 to pack
.proc CopyOwners
        jsr     FirstArea
        set16   spot, kept_owners
copy:   txa
        bmi     pack
        get     spot, 0
        put     area, AREA_OWNER
pack:   get     area, AREA_OWNER
        put     spot, 0
        inc16   spot
        jsr     NextArea
        bcc     copy
        rts
.endproc
