; The monitor's input, output and small services, $FD00-$FFF9.

; RDKEY: flash the cursor and get a key through the input hook.
; In:       nothing
; Out:      A = the key, bit 7 set
; Clobbers: Y, key_wait
        ENTRY   $FD0C
.proc MonitorReadKey
        ldy     column
        lda     (text_line),y
        jsr     FlashCursor
        jmp     (input_hook)
.endproc

; KEYIN: wait for a key, then put A back under the cursor at column Y.
; In:       A = screen code, Y = column
; Out:      A = the key, bit 7 set
; Clobbers: key_wait
        ENTRY   $FD1B
.proc MonitorKeyIn
wait:   inc     key_wait
        bne     :+
        inc     key_wait+1
:       bit     KEYBOARD
        bpl     wait
        sta     (text_line),y
        lda     KEYBOARD
        sta     KEY_STROBE
        rts
.endproc

; RDCHAR: as RDKEY, there being no escape codes here.
; In:       nothing
; Out:      A = the key, bit 7 set
; Clobbers: Y, key_wait
        ENTRY   $FD35
.proc MonitorReadCharacter
        jmp     MonitorReadKey
.endproc

.proc FlashCursor
        pha
        ora     #$40
        and     #$7F
        sta     (text_line),y
        pla
        rts
.endproc

; GETLNZ, GETLN and GETLN1: read a line into line_buffer, on a new line with the prompt, with the
; prompt, or with neither. The left arrow takes back a key, the right copies one from the screen,
; and CTRL-X starts afresh.
; In:       prompt
; Out:      X = the line's length; a RETURN follows it in the buffer
; Clobbers: A, Y, key_wait
        ENTRY   $FD67
.proc MonitorReadLine
afresh: jsr     MonitorNewLine
        ENTRY   $FD6A
        lda     prompt
        jsr     MonitorPrint
        ENTRY   $FD6F
        ldx     #0
next:   jsr     MonitorReadKey
        jsr     EditLine
        bcs     afresh
        cmp     #KEY_RETURN
        bne     next
        dex
        rts
.endproc

; CROUT1: clear the rest of this line, and start a new one.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y
        ENTRY   $FD8B
.proc MonitorClearAndNewLine
        jsr     MonitorClearRight
.endproc

; CROUT: start a new line.
; In:       nothing
; Out:      nothing
; Clobbers: A
        ENTRY   $FD8E
.proc MonitorNewLine
        lda     #KEY_RETURN
        jmp     (output_hook)
.endproc

; Take key A into a line of X characters, and echo it.
; Out:      X = the new length, A = the key, C set if the line is given up
.proc EditLine
        cmp     #KEY_CANCEL
        beq     give_up
        cmp     #KEY_LEFT
        bne     :+
        cpx     #0
        beq     give_up
        dex
        bcs     echo
:       cmp     #KEY_RIGHT
        bne     :+
        ldy     column
        lda     (text_line),y
:       sta     line_buffer,x
        inx
        beq     give_up
echo:   pha
        jsr     MonitorPrint
        pla
        clc
        rts

give_up:
        sec
        rts
.endproc

; PRBYTE: print A in hexadecimal.
; In:       A = the byte
; Out:      nothing
; Clobbers: A
        ENTRY   $FDDA
.proc MonitorPrintByte
        pha
        jsr     HighHalf
        jsr     MonitorPrintDigit
        pla
        nop
.endproc

; PRHEX: print the low half of A.
; In:       A = the byte
; Out:      nothing
; Clobbers: A
        ENTRY   $FDE3
.proc MonitorPrintDigit
        and     #$0F
        cmp     #10
        bcc     :+
        adc     #'A' - '9' - 2  ; C is set
:       adc     #'0' | $80
.endproc

; COUT: print A through the output hook.
; In:       A = the character, bit 7 set
; Out:      nothing
; Clobbers: what the hook does
        ENTRY   $FDED
.proc MonitorPrint
        jmp     (output_hook)
.endproc

; COUT1: print A on the screen, keeping every register.
; In:       A = the character, bit 7 set
; Out:      nothing
; Clobbers: saved_y, the cursor, text_line, other_line
        ENTRY   $FDF0
.proc MonitorPrintOnScreen
        sty     saved_y
        pha
        jsr     ShowCharacter
        pla
        ldy     saved_y
        rts
.endproc

; IDROUTINE: programs call this to tell a IIgs, which changes the carry, from an older Apple.
; In:       nothing
; Out:      C as it was
; Clobbers: nothing
        ENTRY   $FE1F
.proc MonitorIdentify
        rts
.endproc

; MOVE: copy from move_from up to move_last to move_to.
; In:       Y = 0, move_from, move_last, move_to
; Out:      move_from and move_to past their ends
; Clobbers: A
        ENTRY   $FE2C
.proc MonitorMove
next:   lda     (move_from),y
        sta     (move_to),y
        lda     move_from
        cmp     move_last
        lda     move_from+1
        sbc     move_last+1
        inc     move_to
        bne     :+
        inc     move_to+1
:       inc     move_from
        bne     :+
        inc     move_from+1
:       bcc     next
        rts
.endproc

; SETINV: print in inverse from now on.
; In:       nothing
; Out:      text_style
; Clobbers: Y
        ENTRY   $FE80
.proc MonitorInverse
        ldy     #$3F
        bne     MonitorSetStyle
.endproc

; SETNORM: print normally from now on.
; In:       nothing
; Out:      text_style
; Clobbers: Y
        ENTRY   $FE84
.proc MonitorNormal
        ldy     #$FF
.endproc

; SETIFLG: take Y as the style.
; In:       Y = a mask for each character
; Out:      text_style
; Clobbers: nothing
        ENTRY   $FE86
.proc MonitorSetStyle
        sty     text_style
        rts
.endproc

; SETKBD: take input from the keyboard.
; In:       nothing
; Out:      input_hook
; Clobbers: A
        ENTRY   $FE89
.proc MonitorUseKeyboard
        lda     #<MonitorKeyIn
        sta     input_hook
        jmp     FinishUseKeyboard
.endproc

; SETVID: send output to the screen.
; In:       nothing
; Out:      output_hook
; Clobbers: A
        ENTRY   $FE93
.proc MonitorUseScreen
        lda     #<MonitorPrintOnScreen
        sta     output_hook
        lda     #>MonitorPrintOnScreen
        sta     output_hook+1
        rts
.endproc

.proc FinishUseKeyboard
        lda     #>MonitorKeyIn
        sta     input_hook+1
        rts
.endproc

.proc ShowCharacter
        cmp     #SPACE
        bcc     ShowCode
        and     text_style
        jmp     MonitorStore
.endproc

.proc ShowCode
        cmp     #SPACE
        bcc     :+
store:  jmp     MonitorStore
:       cmp     #$80
        bcc     store           ; inverse or flashing
        cmp     #KEY_RETURN
        bne     :+
        jmp     MonitorReturn
:       cmp     #KEY_DOWN
        bne     :+
        jmp     MonitorDown
:       cmp     #KEY_LEFT
        bne     :+
        jmp     MonitorBackspace
:       cmp     #KEY_BELL
        bne     :+
        jmp     MonitorBeep
:       rts
.endproc

; PRERR: print ERR and ring the bell.
; In:       nothing
; Out:      nothing
; Clobbers: A
        ENTRY   $FF2D
.proc MonitorPrintError
        lda     #'E' | $80
        jsr     MonitorPrint
        lda     #'R' | $80
        jsr     MonitorPrint
        jsr     MonitorPrint
.endproc

; BELL: print a CTRL-G.
; In:       nothing
; Out:      nothing
; Clobbers: A
        ENTRY   $FF3A
.proc MonitorBell
        lda     #KEY_BELL
        jmp     (output_hook)
.endproc

; RESTORE: load A, X, Y and P from where SAVE put them.
; In:       registers
; Out:      A, X, Y, P
; Clobbers: nothing else
        ENTRY   $FF3F
.proc MonitorRestore
        ldx     registers+1
        ldy     registers+2
        lda     registers+3
        pha
        lda     registers
        plp
        rts
.endproc

; SAVE: keep the registers.
; In:       A, X, Y, P, S
; Out:      registers
; Clobbers: A, X
        ENTRY   $FF4A
.proc MonitorSave
        php
        sty     registers+2
        stx     registers+1
        sta     registers
        tsx
        inx
        stx     registers+4
        pla
        sta     registers+3
.endproc

; IORTS: a known RTS, which cards call to find their slot.
; In:       nothing
; Out:      nothing
; Clobbers: nothing
        ENTRY   MONITOR_RTS
.proc MonitorKnownReturn
        rts
.endproc

; OLDRST, MON and MONZ: the ways in to a command line.
        jmp     Stopped
        ENTRY   $FF65
        jmp     Stopped
        ENTRY   $FF69
        jmp     Stopped
