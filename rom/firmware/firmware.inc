; The addresses that Apple II software expects of its firmware. They are an interface, so they
; are fixed here and not left to the linker.

; The text window and cursor
window_left     = $20           ; its first column
window_width    = $21           ; in columns
window_top      = $22           ; its first row
window_bottom   = $23           ; the first row below the window
column          = $24           ; the cursor's, from the window's left edge
row             = $25           ; the cursor's, from the top of the screen
plot_line       = $26           ; 2 bytes: the text row that holds a lo-res block
text_line       = $28           ; 2 bytes: the cursor's row, at the window's left edge
other_line      = $2A           ; 2 bytes: the row being scrolled into
last_column     = $2C           ; of a lo-res line
last_row        = $2D           ; of a lo-res line
block_mask      = $2E           ; the half of its byte that a block takes
color           = $30           ; in both halves of the byte
text_style      = $32           ; ANDed into each character
prompt          = $33           ; the character that GETLN shows
saved_y         = $35           ; Y, during COUT1
output_hook     = $36           ; 2 bytes: the routine that COUT calls
input_hook      = $38           ; 2 bytes: the routine that RDKEY calls
move_from       = $3C           ; 2 bytes: MOVE's first byte
move_last       = $3E           ; 2 bytes: its last
move_to         = $42           ; 2 bytes: where the first goes
registers       = $45           ; A, X, Y, P, S
key_wait        = $4E           ; 2 bytes, counted up while a key is awaited

line_buffer     = $0200
break_vector    = $03F0
reset_vector    = $03F2
reset_check     = $03F4         ; the vector's high byte EOR RESET_KEY, if it is to be trusted
nmi_jump        = $03FB
irq_vector      = $03FE
RESET_KEY       = $A5

KEYBOARD        = $C000
KEY_STROBE      = $C010
SPEAKER         = $C030
SHOW_GRAPHICS   = $C050
SHOW_TEXT       = $C051
SHOW_MIXED      = $C053
SHOW_PAGE_1     = $C054
SHOW_LORES      = $C056
PADDLES         = $C064
START_PADDLES   = $C070

; All that the cards need of a monitor
MONITOR_SLOOP   = $FABA
MONITOR_WAIT    = $FCA8
MONITOR_RTS     = $FF58
