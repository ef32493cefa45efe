; The first two blocks of a hard disk: the menu of its games. The card reads block 0 to
; BOOT_SECTOR, where a game's own boot is to go, so that only reads both again to MENU_START.
;
; __init__.py defines GAME_COUNT, and appends a `Listed` for each game.

.include "apple2.inc"
.include "macros.inc"
.include "text.inc"
.include "disk/boot.inc"
.include "card.inc"

MENU_START      = HIRES_PAGE    ; nothing else is read there before the game starts
BLOCK_BUFFER    = MENU_START + 1024
LABEL_PAGE      = $0200
DRIVER_BLOCKS   = 3
FIRST_GAME_ROW  = 4
GAME_COLUMN     = 2
SAPLING         = $20           ; in an entry of the directory: a file with one index block
KEY_POINTER     = 17

.struct Listed
        name            .res 17 ; padded with spaces
        first_block     .word   ; of the game: its label, the driver, then its boot
        driver_page     .byte
        directory_block .word   ; these say where its saves were put
        entry_offset    .word
        key_block       .word
        saves_block     .word
        saves_count     .byte
        spare           .byte
.endstruct

unit            = $00           ; as CARD_UNIT
entry           = $01           ; 2 bytes: where to call the card
listed          = $03           ; 2 bytes: a game's `Listed`
line            = $05           ; 2 bytes: a row of the screen, or an entry of the directory
count           = $07           ; games, or blocks
block           = $08           ; 2 bytes: the next to read
page            = $0A           ; and where to

        .org    MENU_START
MOVED = BOOT_SECTOR - MENU_START

        .byte   1               ; cards boot only a block that begins so

; In:       X = the unit
.proc Boot
        sei
        cld
        stx     unit
        txa
        and     #$70
        tax
        get_prom_page
        sta     entry+1
        ldy     #CARD_ENTRY
        lda     #0
        sta     entry
        sta     block
        sta     block+1
        lda     (entry),y
        sta     entry
        lda     #>MENU_START
        sta     page
        jsr     ReadBlock+MOVED
        jsr     ReadBlock+MOVED
        jmp     ShowMenu
.endproc

; Read `block` to `page`, and step both on. A failure ends here, with the message.
; It runs in both places, and so uses only the addresses that it has at BOOT_SECTOR.
.proc ReadBlock
        lda     #READ_BLOCK
        sta     CARD_COMMAND
        lda     unit
        sta     CARD_UNIT
        ldword  block
        stay    CARD_BLOCK
        lda     #0
        ldy     page
        stay    CARD_BUFFER
        jsr     call+MOVED
        bcs     failed
        inc16   block
        inc     page
        inc     page
        rts

call:   jmp     (entry)

failed: show_empty_text
        show_row 11, text + MOVED, LENGTH
stop:   bmi     stop            ; always

text:   .byte   "THE DISK CANNOT BE READ"
LENGTH = * - text
.endproc
.assert * <= MENU_START + 512, error, "the card reads only one block"

.proc ShowMenu
        ldx     #$FF
        txs
        stx     RESET_VECTOR+1  ; RESET boots again
        stx     RESET_CHECK
        show_empty_text
        show_row 1, heading, HEADING_LENGTH
        show_row 23, advice, ADVICE_LENGTH
        ldx     #0
game:   jsr     FindListed
        lda     rows_low,x
        ldy     rows_high,x
        stay    line
        ldy     #.sizeof(Listed::name) - 1
:       lda     (listed),y
        ora     #NORMAL_TEXT
        sta     (line),y
        dey
        bpl     :-
        dec     line+1          ; so that Y reaches the four columns before the name
        ldy     #256 - 4
        lda     #'(' | NORMAL_TEXT
        sta     (line),y
        iny
        txa
        clc
        adc     #'1' | NORMAL_TEXT
        sta     (line),y
        iny
        lda     #')' | NORMAL_TEXT
        sta     (line),y
        inx
        cpx     #GAME_COUNT
        bne     game

choose: wait_for_key
        sec
        sbc     #'1' | $80
        cmp     #GAME_COUNT
        bcs     choose
        tax
        jsr     FindListed
        jsr     AreSavesInPlace
        beq     StartGame
        show_row 22, moved, MOVED_LENGTH
        jmp     choose
.endproc

; Read the chosen game's label, boot and driver, and let the driver start it. Its boot is
; read last, since ReadBlock needs what is there.
.proc StartGame
        ldy     #Listed::first_block
        jsr     TakeBlock
        lda     #>LABEL_PAGE
        sta     page
        jsr     ReadBlock
        ldy     #Listed::driver_page
        lda     (listed),y
        sta     page
        clc
        adc     #>DRIVER_INSTALL
        sta     install+2
    .repeat ::DRIVER_BLOCKS
        jsr     ReadBlock
    .endrepeat
        lda     #>BLOCK_BUFFER
        sta     page
        jsr     ReadBlock
        ldy     #0
:       lda     BLOCK_BUFFER,y
        sta     BOOT_SECTOR,y
        lda     BLOCK_BUFFER+256,y
        sta     BOOT_SECTOR+256,y
        iny
        bne     :-
        ldx     unit
        ldword  entry
install:
        jmp     a:<DRIVER_INSTALL
.endproc

; The game writes its saves by block number. If a disk tool has moved them, those blocks may
; be another file's.
; Out:      Z set if the directory and the file's index are as they were made
.proc AreSavesInPlace
        ldy     #Listed::directory_block
        jsr     ReadListedBlock
        ldy     #Listed::entry_offset
        jsr     TakeBlock
        lda     block
        sta     line
        lda     block+1
        ora     #>BLOCK_BUFFER
        sta     line+1
        ldy     #0
        lda     (line),y
        and     #$F0
        cmp     #SAPLING
        bne     done
        ldy     #Listed::key_block
        jsr     TakeBlock
        ldy     #KEY_POINTER
        lda     (line),y
        cmp     block
        bne     done
        iny
        lda     (line),y
        cmp     block+1
        bne     done

        ldy     #Listed::key_block
        jsr     ReadListedBlock
        ldy     #Listed::saves_block
        jsr     TakeBlock
        iny
        lda     (listed),y
        sta     count
        ldy     #0
next:   lda     BLOCK_BUFFER,y
        cmp     block
        bne     done
        lda     BLOCK_BUFFER+256,y
        cmp     block+1
        bne     done
        inc16   block
        iny
        cpy     count
        bne     next
done:   rts
.endproc

; Read to BLOCK_BUFFER the block whose number is Y bytes into `listed`.
.proc ReadListedBlock
        jsr     TakeBlock
        lda     #>BLOCK_BUFFER
        sta     page
        jmp     ReadBlock
.endproc

; `block` = the word Y bytes into `listed`. Y goes on by 1.
.proc TakeBlock
        lda     (listed),y
        sta     block
        iny
        lda     (listed),y
        sta     block+1
        rts
.endproc

; Point `listed` at game X. Keeps X.
.proc FindListed
        lda     listed_low,x
        ldy     listed_high,x
        stay    listed
        rts
.endproc

.macro FOR_EACH_GAME part, first, step
    .repeat GAME_COUNT, game
        .byte   part(first + step * game)
    .endrepeat
.endmacro

.macro ROW_STARTS part          ; of each game's name
    .repeat GAME_COUNT, game
        .byte   part(TEXT_PAGE + 128 * ((FIRST_GAME_ROW + 2 * game) .mod 8) + 40 * ((FIRST_GAME_ROW + 2 * game) / 8) + GAME_COLUMN + 4)
    .endrepeat
.endmacro

listed_low:     FOR_EACH_GAME .lobyte, games, .sizeof(Listed)
listed_high:    FOR_EACH_GAME .hibyte, games, .sizeof(Listed)
rows_low:       ROW_STARTS .lobyte
rows_high:      ROW_STARTS .hibyte

heading:
        .byte   "WARGAMES"
HEADING_LENGTH = * - heading
advice: .byte   "PRESS A GAME'S NUMBER"
ADVICE_LENGTH = * - advice
moved:  .byte   "ITS SAVES WERE MOVED: EXPORT IT AGAIN"
MOVED_LENGTH = * - moved

games:
.assert games + GAME_COUNT * .sizeof(Listed) <= BLOCK_BUFFER, error, "the menu has two blocks"
