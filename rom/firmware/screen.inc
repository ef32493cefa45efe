; The monitor's text window, bell and delay, $FBC1-$FCFF. All of it keeps X.

BELL_FLIPS      = 200

; BASCALC: point text_line at the start of row A.
; In:       A = row
; Out:      text_line
; Clobbers: A
        ENTRY   $FBC1
.proc MonitorFindRow
        pha
        jsr     RowHighByte
        sta     text_line+1
        pla
        jsr     RowLowByte
        sta     text_line
        rts
.endproc

; BELL1: a tenth of a second at 1 kHz.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y
        ENTRY   $FBDD
.proc MonitorBeep
        ldy     #BELL_FLIPS
:       bit     SPEAKER
        lda     #12
        jsr     MonitorWait
        dey
        bne     :-
        rts
.endproc

; STORADV: put screen code A under the cursor, and move on.
; In:       A = screen code
; Out:      nothing
; Clobbers: A, Y, the cursor, text_line, other_line
        ENTRY   $FBF0
.proc MonitorStore
        ldy     column
        sta     (text_line),y
.endproc

; ADVANCE: move the cursor on, to the next row if need be.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, the cursor, text_line, other_line
        ENTRY   $FBF4
.proc MonitorAdvance
        inc     column
        lda     column
        cmp     window_width
        bcs     MonitorReturn
        rts
.endproc

; VIDOUT: show screen code A, or obey it if it is a control character.
; In:       A = screen code
; Out:      nothing
; Clobbers: A, Y, the cursor, text_line, other_line
        ENTRY   $FBFD
.proc MonitorShow
        jmp     ShowCode
.endproc

; BS: move the cursor back.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, the cursor, text_line
        ENTRY   $FC10
.proc MonitorBackspace
        dec     column
        bpl     LineFound
        ldy     window_width
        dey
        sty     column
        nop
.endproc

; UP: move the cursor up a row.
; In:       nothing
; Out:      nothing
; Clobbers: A, row, text_line
        ENTRY   $FC1A
.proc MonitorUp
        lda     window_top
        cmp     row
        bcs     LineFound
        dec     row
.endproc

; VTAB: point text_line at the cursor's row.
; In:       row
; Out:      text_line
; Clobbers: A
        ENTRY   $FC22
.proc MonitorFindLine
        lda     row
.endproc

; VTABZ: the same for row A.
; In:       A = row
; Out:      text_line
; Clobbers: A
        ENTRY   $FC24
.proc MonitorFindLineA
        jsr     MonitorFindRow
        clc
        adc     window_left
        sta     text_line
.endproc

.proc LineFound
        rts
.endproc

; CLREOP: clear from the cursor to the end of the window.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y
        ENTRY   $FC42
.proc MonitorClearBelow
        lda     row
        ldy     column
        jmp     ClearFrom
.endproc

; HOME: clear the window and put the cursor at its top left.
; In:       nothing
; Out:      the cursor, text_line
; Clobbers: A, Y
        ENTRY   $FC58
.proc MonitorHome
        ldy     #0
        sty     column
        lda     window_top
        sta     row
        bpl     ClearFrom
.endproc

; CR: go to the start of the next row.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, the cursor, text_line, other_line
        ENTRY   $FC62
.proc MonitorReturn
        lda     #0
        sta     column
.endproc

; LF: move the cursor down a row, scrolling if need be.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, the cursor, text_line, other_line
        ENTRY   $FC66
.proc MonitorDown
        ldy     row
        iny
        cpy     window_bottom
        bcs     MonitorScroll
        jmp     SetRowY
.endproc

; SCROLL: move the window's text up a row.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, text_line, other_line
        ENTRY   $FC70
.proc MonitorScroll
        jmp     Scroll
.endproc

; Clear from row A, column Y, to the end of the window.
.proc ClearFrom
next:   pha
        jsr     MonitorFindLineA
        jsr     MonitorClearFromY
        pla
        clc
        adc     #1
        ldy     #0
        cmp     window_bottom
        bcc     next
        jmp     MonitorFindLine
.endproc

.proc SetRowY
        sty     row
        jmp     MonitorFindLine
.endproc

; CLREOL: clear from the cursor to the end of its row.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y
        ENTRY   $FC9C
.proc MonitorClearRight
        ldy     column
.endproc

; CLEOLZ: the same from column Y.
; In:       Y = column
; Out:      nothing
; Clobbers: A, Y
        ENTRY   $FC9E
.proc MonitorClearFromY
        lda     #SPACE
:       sta     (text_line),y
        iny
        cpy     window_width
        bcc     :-
        rts
.endproc

; WAIT: take (5 * A * A + 27 * A + 26) / 2 cycles, the call included.
; In:       A = how long
; Out:      A = 0
; Clobbers: nothing else
        ENTRY   MONITOR_WAIT
.proc MonitorWait
        sec                     ; 2
lap:    pha                     ; 3
:       sbc     #1              ; 2
        bne     :-              ; 3
        pla                     ; 4
        sbc     #1              ; 2
        bne     lap             ; 3
        rts
.endproc

.proc Scroll
        lda     window_top
        pha
        jsr     MonitorFindLineA
next_row:
        pla
        clc
        adc     #1
        cmp     window_bottom
        bcs     last_line
        pha
        ldy     text_line
        sty     other_line
        ldy     text_line+1
        sty     other_line+1
        jsr     MonitorFindLineA
        ldy     #0
:       lda     (text_line),y
        sta     (other_line),y
        iny
        cpy     window_width
        bcc     :-
        bcs     next_row

last_line:
        ldy     #0
        jsr     MonitorClearFromY
        jmp     MonitorFindLine
.endproc
