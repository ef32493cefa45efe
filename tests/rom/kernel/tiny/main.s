; The resident part: the way from the opening menu to the camp, and the map's hooks.

.include "game.inc"

.rodata
.include "tiles.inc"
.include "symbols.inc"

.segment "TITLE"
.include "title.inc"

.code

; The boot, RESET and the end of a game all come here. Never returns.
.proc Start
        ldx     #$FF
        txs
        lday    Start
        jsr     TrapReset
        lda     #OVERLAY_OPENING
        jsr     LoadOverlay
        jsr     OpeningMenu
        bcc     camp
        jsr     LoadGame
        bcs     Start
camp:   set_seat #0
        lday    camp_menu
        jsr     RunMenu
        bcs     camp
        bcc     Start           ; always
.endproc

camp_menu:
        MENU    CampHeading
        ITEM    'H', "HUNT FOR THE TREASURE", GoHunting
        ITEM    'S', "SAVE THE GAME", SaveGame
        EXIT_ITEM 'Q', "QUIT"
        END_MENU

.proc CampHeading
        prompt  CAMP
        title   "THE CAMP"
        print   "HOLES DUG: ", AS_BYTE hole_count, " OF ", AS_BYTE spades
        rts
.endproc

.proc GoHunting
        lda     #OVERLAY_HUNT
        jsr     LoadOverlay
        jmp     Hunt
.endproc

; The title bars have no note.
; Clobbers: nothing
.proc PrintTitleNote
        rts
.endproc

; Stamp every hole; StampSymbol leaves out those that are not in view.
; Clobbers: A, X, Y, `scratch`
.proc DrawViewSymbols
        lday    symbol_hole
        jsr     SelectSymbol
        lda     hole_count
        sta     scratch
next:   dec     scratch
        bmi     DrawSquareSymbols
        ldy     scratch
        ldx     hole_x,y
        lda     hole_y,y
        tay
        jsr     StampSymbol
        jmp     next
.endproc

; This game never draws one square alone.
; Clobbers: nothing
.proc DrawSquareSymbols
        rts
.endproc
