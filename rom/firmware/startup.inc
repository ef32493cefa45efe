; The monitor's reset, interrupts and video modes, $F900-$FBBF.

card            = $00           ; 2 bytes, while looking for a disk card
FIRST_SLOT      = $C1
LAST_SLOT       = $C7

; PRNTYX, and PRNTAX one byte on: print Y and X, or A and X, in hexadecimal.
; In:       Y or A = the high byte, X = the low
; Out:      nothing
; Clobbers: A
        ENTRY   $F940
.proc MonitorPrintYX
        tya
        jsr     MonitorPrintByte
        txa                     ; PRNTX
        jmp     MonitorPrintByte
.endproc

; PRBLNK and PRBL2: print three spaces, or X of them.
; In:       at PRBL2, X = how many
; Out:      X = 0
; Clobbers: A
        ENTRY   $F948
.proc MonitorPrintSpaces
        ldx     #3
:       lda     #SPACE
        jsr     MonitorPrint
        dex
        bne     :-
        rts
.endproc

.macro MESSAGE text
        .byte   text, 0
.endmacro

messages:
starting_message:
        MESSAGE "STARTING FROM DISK"
no_card_message:
        MESSAGE "NO DISK CARD"
break_message:
        MESSAGE "BRK AT "
stopped_message:
        MESSAGE "STOPPED. PRESS A KEY TO START AGAIN"

; Print message X, an offset from the first, on a new line.
.proc PrintMessage
        jsr     MonitorNewLine
next:   lda     messages,x
        beq     done
        ora     #$80
        jsr     MonitorPrint
        inx
        bne     next
done:   rts
.endproc

.proc UseScreenAndKeyboard
        cld
        jsr     MonitorNormal
        jsr     MonitorInitScreen
        jsr     MonitorUseScreen
        jmp     MonitorUseKeyboard
.endproc

; P and the return address are on the stack.
.proc ReportBreak
        jsr     UseScreenAndKeyboard
        ldx     #break_message - messages
        jsr     PrintMessage
        pla
        pla
        sec
        sbc     #2
        tax
        pla
        sbc     #0
        tay
        jsr     MonitorPrintYX
.endproc

; In place of a command line.
.proc Stopped
        jsr     UseScreenAndKeyboard
        ldx     #stopped_message - messages
        jsr     PrintMessage
        jsr     MonitorReadKey
        jmp     MonitorColdStart
.endproc

; IRQ: tell a BRK from an interrupt.
; In:       the interrupted program's A; its P and return address on the stack
; Out:      jumps through break_vector or irq_vector
; Clobbers: registers, and for a BRK, A
        ENTRY   $FA40
.proc MonitorInterrupt
        sta     registers
        pla
        pha
        and     #$10            ; set by BRK alone
        beq     :+
        jmp     (break_vector)
:       lda     registers
        jmp     (irq_vector)
.endproc

; OLDBRK: where a BRK goes unless the program says otherwise.
; In:       P and the return address on the stack
; Out:      does not return
; Clobbers: everything
        ENTRY   $FA59
.proc MonitorBreak
        jmp     ReportBreak
.endproc

; RESET: go back to the program if it has left a vector, or else boot.
; The stack pointer stays as power-on left it, as it does on an Apple.
; In:       reset_vector, reset_check
; Out:      does not return
; Clobbers: everything
        ENTRY   $FA62
.proc MonitorReset
        jsr     UseScreenAndKeyboard
        bit     KEY_STROBE
        jsr     MonitorBell
        lda     reset_check
        eor     reset_vector+1
        cmp     #RESET_KEY
        beq     :+
        jmp     MonitorColdStart
:       jmp     (reset_vector)
.endproc

; PWRUP: boot from the highest slot with a disk card.
; In:       nothing
; Out:      does not return
; Clobbers: everything
        ENTRY   $FAA6
.proc MonitorColdStart
        jsr     MonitorHome
        ldx     #starting_message - messages
        jsr     PrintMessage
        jsr     SetVectors
        lda     #LAST_SLOT + 1
        sta     card+1
        jmp     MonitorTryNextSlot
.endproc

; SLOOP: go on looking for a disk card, as a card with no disk asks.
; In:       card = the page of the card that gave up
; Out:      does not return
; Clobbers: everything
        ENTRY   $FABA
.proc MonitorTryNextSlot
next_slot:
        dec     card+1
        lda     card+1
        cmp     #FIRST_SLOT
        bcc     none
        ldx     #3
        ldy     #7
:       lda     signature,x
        cmp     (card),y
        bne     next_slot
        dey
        dey
        dex
        bpl     :-
        jmp     (card)

none:   ldx     #no_card_message - messages
        jsr     PrintMessage
        jmp     Stopped

signature:
        .byte   $20, $00, $03, $3C
.endproc

.proc SetVectors
        lda     #<MonitorBreak
        sta     break_vector
        lda     #>MonitorBreak
        sta     break_vector+1
        lda     #0
        sta     card
        sta     reset_vector
        sta     reset_vector+1
        sta     reset_check     ; no match, so that RESET boots again
        rts
.endproc

; The machine's name, by which ProDOS 1 tells an Apple from a copy, and crashes on a copy.
        ENTRY   $FB09
    .repeat 8, letter
        .byte   .strat("APPLE ][", letter) | $80
    .endrepeat

; PREAD: the position of paddle X, in Y. Its first byte also marks the machine as a II+.
; In:       X = paddle, 0-3
; Out:      Y = its position, 255 if there is none
; Clobbers: A
        ENTRY   $FB1E
.proc MonitorReadPaddle
        lda     START_PADDLES
        ldy     #0
        clc                     ; a pause, so that a count is of whole steps
:       lda     PADDLES,x       ; 4
        bpl     done            ; 2
        iny                     ; 2
        bne     :-              ; 3, 11 in all
        dey                     ; nothing is plugged in
done:   rts
.endproc

; INIT: show text page 1, as one full window.
; In:       nothing
; Out:      the cursor in the last row
; Clobbers: A, the window, text_line
        ENTRY   $FB2F
.proc MonitorInitScreen
        bit     SHOW_PAGE_1
        bit     SHOW_LORES
        jmp     MonitorTextMode
.endproc

; SETTXT: show text, as one full window.
; In:       nothing
; Out:      the cursor in the last row
; Clobbers: A, the window, text_line
        ENTRY   $FB39
.proc MonitorTextMode
        lda     #0
        bit     SHOW_TEXT
        beq     MonitorSetWindow ; A AND anything is 0
.endproc

; SETGR: cleared lo-res graphics over four rows of text.
; In:       nothing
; Out:      the cursor in the last row, color = 0
; Clobbers: A, Y, the window, text_line, as CLRTOP
        ENTRY   $FB40
.proc MonitorLoresMode
        jsr     MonitorClearTopBlocks
        bit     SHOW_MIXED
        bit     SHOW_GRAPHICS
        lda     #MIXED_TOP
.endproc

; SETWND: a full-width window from row A down, with the cursor in its last row.
; In:       A = top row
; Out:      the window, row, text_line
; Clobbers: A
        ENTRY   $FB4B
.proc MonitorSetWindow
        sta     window_top
        lda     #COLUMNS
        sta     window_width
        lda     #0
        sta     window_left
        lda     #ROWS
        sta     window_bottom
        lda     #ROWS - 1
.endproc

; TABV: put the cursor in row A.
; In:       A = row
; Out:      row, text_line
; Clobbers: A
        ENTRY   $FB5B
.proc MonitorSetRow
        sta     row
        jmp     MonitorFindLine
.endproc

; SETPWRC: vouch for the reset vector.
; In:       reset_vector
; Out:      reset_check
; Clobbers: A
        ENTRY   $FB6F
.proc MonitorSealResetVector
        lda     #RESET_KEY
        eor     reset_vector+1
        sta     reset_check
        rts
.endproc

        ENTRY   $FBB3
        .byte   $EA             ; software reads these two to learn that this is a II+
        ENTRY   $FBC0
        .byte   $EA
