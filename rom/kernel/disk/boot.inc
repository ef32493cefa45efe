; For boot sectors, which have the boot PROM but none of the kernel's routines.

; A IIe, IIc or IIgs may come up in a mode that a II+ lacks. Writing these harms no II+.
STORE_80_OFF     = $C000
COLUMNS_40       = $C00C
FLASHING_SET     = $C00E
DOUBLE_HIRES_OFF = $C05F

NORMAL_TEXT     = $80
BOOT_SECTOR     = $0800

; The PROM's sector read ends by jumping to the boot sector's second byte, with X = slot * 16.
SLOT_PROMS      = $C000
PROM_READ       = $5C           ; within the PROM's page
PROM_PAGE       = $27           ; where to; the PROM adds 1
PROM_SECTOR     = $3D           ; physical; the PROM adds 1
PROM_TRACK      = $41           ; where the head is

; Show an empty text page, leaving the cards' bytes in its holes alone. Clobbers A and Y.
.macro show_empty_text
        .local  clear
        sta     STORE_80_OFF
        sta     COLUMNS_40
        sta     FLASHING_SET
        sta     DOUBLE_HIRES_OFF
        lda     #' ' | NORMAL_TEXT
        ldy     #3 * SCREEN_COLUMNS - 1
clear:
    .repeat 8, block
        sta     TEXT_PAGE+128*block,y
    .endrepeat
        dey
        bpl     clear
        sta     SHOW_PAGE_1
        sta     SHOW_TEXT
.endmacro

; Centre a text on a row. Clobbers A and Y.
.macro show_row row, text, length
        .local  copy
        ldy     #length - 1
copy:   lda     text,y
        ora     #NORMAL_TEXT
        sta     TEXT_PAGE+128*(row .mod 8)+40*(row/8)+(SCREEN_COLUMNS-length)/2,y
        dey
        bpl     copy
.endmacro

; Wait for a key. Clobbers A.
.macro wait_for_key
        .local  poll
poll:   lda     KEYBOARD
        bpl     poll
        sta     KEY_STROBE
.endmacro

; A = the page of the boot PROM, for X = slot * 16.
.macro get_prom_page
        txa
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        ora     #>SLOT_PROMS
.endmacro
