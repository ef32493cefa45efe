; The opening menu, and burying the treasure.

.include "game.inc"
.include "opening.inc"

.segment "OPENING"

options:
        OPTIONS DrawTitle
        SAVED_GAME_OPTION '1'
        DRIVES_OPTION '2'
        LEVEL   '3', spades, 5, MOST_HOLES, "SPADES: "
        END_OPTIONS

.proc DrawTitle
        title   GAME_TITLE
        rts
.endproc

; Out:      a new game in the state block; or C set if a saved one is wanted
; Clobbers: A, X, Y
.proc OpeningMenu
        lday    options
        jsr     RunOpeningMenu
        bcs     done
        ldword  game_number
        jsr     SeedRandom
bury:   lda     #MAP_COLUMNS
        jsr     RandomBelowByte
        sta     treasure_x
        tax
        lda     #MAP_ROWS
        jsr     RandomBelowByte
        sta     treasure_y
        tay
        jsr     TileAt
        cmp     #LAND_TILE
        bne     bury
        lda     #0
        sta     hole_count
        clc
done:   rts
.endproc
