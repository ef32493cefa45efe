; The text screen: its cursor, its rows, and single characters.

.include "kernel.inc"

.export StartRow, DismissComplaint, BeginComplaint, ShowCaret
.exportzp text_line, text_style, STYLE_NORMAL, STYLE_INVERSE

STYLE_NORMAL    = $FF           ; masks for a character with bit 7 set
STYLE_INVERSE   = $3F
BLANK           = ' ' + $80
SEEN_BYTES      = 120           ; of every 128: the rest are the screen holes
CARET           = ' ' + $40     ; flashing

.zeropage
text_row:       .res 1          ; of the cursor, 0 to 23
text_column:    .res 1          ; of the cursor; past 39, nothing shows
text_line:      .res 2          ; the address of text_row
text_style:     .res 1          ; STYLE_NORMAL or STYLE_INVERSE
complaint_is_unread: .res 1     ; bit 7
kept_y:         .res 1          ; the caller's Y

.code

; Forget any unread complaint.
; Clobbers: A
.proc ResetText
        lda     #0
        sta     complaint_is_unread
        rts
.endproc

; Switch to text, blank all but an unread complaint, and go to the top left.
; Clobbers: A
.proc ClearScreen
        lda     #0
        bit     complaint_is_unread
        bmi     by_rows
        sty     kept_y
        ldy     #SEEN_BYTES - 1
        lda     #BLANK
:
    .repeat 8, part
        sta     TEXT_PAGE + 128 * part,y
    .endrepeat
        dey
        bpl     :-
        ldy     kept_y
        lda     #0
        jsr     ClearRow
        jmp     :+
by_rows:
        jsr     ClearRowsFrom
:       bit     SHOW_TEXT
        rts
.endproc

; Switch to hi-res over four rows of text.
; Clobbers: nothing
.proc ShowPicture
        bit     SHOW_HIRES
        bit     SHOW_MIXED
        bit     SHOW_GRAPHICS
        rts
.endproc

; Blank the four rows under a picture, but for an unread complaint, and go to STATUS_ROW.
; Clobbers: A
.proc ClearLowerRows
        lda     #STATUS_ROW
        fall_into ClearRowsFrom
.endproc

; Clear from row A to the foot of the screen, and go to the start of row A.
.proc ClearRowsFrom
        pha
next:   cmp     #MESSAGE_ROW
        bne     clear
        bit     complaint_is_unread
        bmi     spared
clear:  jsr     ClearRow
        lda     text_row
spared: clc
        adc     #1
        cmp     #SCREEN_ROWS
        bcc     next
        pla
        fall_into GoToRow
.endproc

; Go to a row, at TEXT_PAGE + 128 * (row mod 8) + 40 * (row / 8). The column stays.
; In:       A = the row
; Clobbers: A
.proc GoToRow
        sta     text_row
        sty     kept_y
        tay
        lda     row_low,y
        sta     text_line
        tya
        lsr
        and     #%11
        ora     #>TEXT_PAGE
        sta     text_line+1
        ldy     kept_y
        rts
.endproc

; Make ready to print a complaint, which then stays until the next key.
; Clobbers: A
.proc BeginComplaint
        jsr     Beep
        lda     #MESSAGE_ROW
        jsr     ClearRow
        lda     #STYLE_INVERSE
        sta     text_style
        sec
        ror     complaint_is_unread
        rts
.endproc

; A key has been pressed: wipe any complaint, leaving the cursor where it is.
; Clobbers: A
.proc DismissComplaint
        bit     complaint_is_unread
        bpl     done
        lsr     complaint_is_unread
        sty     kept_y
        ldy     #SCREEN_COLUMNS - 1
        lda     #BLANK
:       sta     TEXT_PAGE + 128 * (MESSAGE_ROW .mod 8) + 40 * (MESSAGE_ROW / 8),y
        dey
        bpl     :-
        ldy     kept_y
done:   rts
.endproc

; Go to the start of a row, in normal style.
; In:       A = the row
; Out:      Z set
; Clobbers: A
.proc StartRow
        jsr     GoToRow
        lda     #STYLE_NORMAL
        sta     text_style
        lda     #0
        sta     text_column
        rts
.endproc

; Blank a row and go to its start, in normal style.
; In:       A = the row
; Clobbers: A
.proc ClearRow
        jsr     StartRow
        fall_into ClearToEndOfRow
.endproc

; Blank the rest of the row in the present style. The cursor stays.
; Clobbers: A
.proc ClearToEndOfRow
        sty     kept_y
        lda     #BLANK
        and     text_style
        ldy     text_column
        bpl     test            ; always
:       sta     (text_line),y
        iny
test:   cpy     #SCREEN_COLUMNS
        bcc     :-
        ldy     kept_y
        rts
.endproc

; Show where typing goes. The cursor stays.
; Clobbers: A
.proc ShowCaret
        lda     #CARET
        jsr     PutScreenCode
        dec     text_column
        rts
.endproc

; Print a letter by its place in the alphabet.
; In:       A = 0 to 25
; Clobbers: A
.proc PrintLetter
        clc
        adc     #'A'
        fall_into PrintCharacter
.endproc

; Print a character in the present style.
; In:       A = ASCII
; Clobbers: A
.proc PrintCharacter
        ora     #$80
        and     text_style
        fall_into PutScreenCode
.endproc

; What passes the right edge is dropped: beyond it lie other rows and the screen holes.
.proc PutScreenCode
        sty     kept_y
        ldy     text_column
        cpy     #SCREEN_COLUMNS
        bcs     :+
        sta     (text_line),y
:       inc     text_column
        ldy     kept_y
        rts
.endproc

.rodata
row_low:
.repeat SCREEN_ROWS, row
        .byte   128 * (row .mod 2) + 40 * (row / 8)
.endrepeat
