; Draws and runs the menus that MENU and ITEM lay out.

.include "kernel.inc"

ITEM_COLUMN     = 2
KEY_CONTINUE    = 'C'           ; a menu that is left this way does not offer ESC

.struct Item
        key     .byte
        handler .addr
        length  .byte           ; of the label that follows
.endstruct

.zeropage
menu:           .res 2          ; the MENU being run
item:           .res 2          ; the ITEM in hand
routine:        .res 2          ; its handler, or the menu's heading

.code

; Run a menu's items until one leaves it.
; In:       AY = a MENU
; Out:      C clear and A = the key of an EXIT_ITEM; or C set if ESC
; Clobbers: A, X, Y
.proc RunMenu
        stay    menu
draw:   jsr     DrawMenu
choose: lda     #WANT_MENU
        jsr     GetKeyAs
        bcs     done
        jsr     FindItem
        bcc     choose
        ldy     #Item::handler + 1
        lda     (item),y
        beq     leave
        sta     routine+1
        dey
        lda     (item),y
        sta     routine
        jsr     CallRoutine
        jmp     draw

leave:  txa
        clc
done:   rts
.endproc

; Call `routine`, which may run a menu of its own.
.proc CallRoutine
        lda     menu
        pha
        lda     menu+1
        pha
        jsr     call
        pla
        sta     menu+1
        pla
        sta     menu
        rts

call:   jump_through routine
.endproc

.proc DrawMenu
        ldy     #0
        lda     (menu),y
        sta     routine
        iny
        lda     (menu),y
        sta     routine+1
        jsr     CallRoutine
        print   NEWLINE, NORMAL
        jsr     FirstItem
next:   tax
        print   NEWLINE, COLUMN ITEM_COLUMN
        cpx     #NONE
        beq     gap
        print   "(", CALL PrintCharacter, ") "
        ldword  item
        stay    names
        lda     #Item::length
        adda16  names
        lda     #0
        jsr     PrintName
gap:    jsr     NextItem
        bne     next

        print   ROW KEYS_ROW, "PRESS AN ITEM'S KEY"
        lda     #KEY_CONTINUE
        jsr     FindItem
        bcs     :+
        print   "  ESC BACK"
:       rts
.endproc

; Out: C set and `item` at it, if the key in A has an item; X = the key
.proc FindItem
        tax
        jsr     FirstItem
next:   txa
        cmp     (item),y
        beq     done
        jsr     NextItem
        bne     next
        clc
done:   rts
.endproc

; Out: A = the item's key, with Z set at the end of the menu; Y = 0
.proc FirstItem
        ldword  menu
        stay    item
        lda     #2              ; the heading's address
        bne     SkipBytes       ; always
.endproc

.proc NextItem
        ldy     #Item::length
        lda     (item),y
        clc
        adc     #.sizeof(Item)
        fall_into SkipBytes
.endproc

.proc SkipBytes
        adda16  item
        ldy     #Item::key
        lda     (item),y
        rts
.endproc
