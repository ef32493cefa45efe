; A program for the harness's tests. It has two overlays at one address, text that follows a JSR,
; a state that depends on the cycle of each key, and a key for each way of going wrong.

KEYBOARD        = $C000
STROBE          = $C010
MOTOR_OFF       = $C088
TOP_ROW         = $0400
SECOND_ROW      = $0480
OVERLAY         = $3000
FIRST_STORE     = $0A00
SECOND_STORE    = $0B00
BLANK           = ' ' | $80
ANSWER          = 42

.macro print text
        jsr     Print
        .asciiz text
.endmacro

.zeropage
pointer:        .res    2
ticks:          .res    1
timing:         .res    1               ; the sum of `ticks` at each key
count:          .res    2
column:         .res    1

.code
        .byte   4                       ; sectors to boot

.proc Start
        lda     MOTOR_OFF,x
        ldx     #$FF
        txs
        inx
        stx     ticks
        stx     timing
        stx     count
        stx     count+1
        stx     column
        lda     #BLANK
:       sta     TOP_ROW,x
        sta     TOP_ROW+$100,x
        sta     TOP_ROW+$200,x
        sta     TOP_ROW+$300,x
        inx
        bne     :-
        print   "READY"
again:  jsr     GetKey
        jsr     Obey
        jmp     again
.endproc

.proc GetKey
        inc     ticks
        lda     KEYBOARD
        bpl     GetKey
        sta     STROBE
        tay
        clc
        lda     ticks
        adc     timing
        sta     timing
        tya
        rts
.endproc

.proc Obey
        ldx     #keys_end - keys - 3
:       cmp     keys,x
        beq     found
        dex
        dex
        dex
        bpl     :-
        ldx     column
        sta     SECOND_ROW,x
        inc     column
        rts

found:  lda     keys+2,x
        pha
        lda     keys+1,x
        pha
        rts
.endproc

.macro KEY key, handler
        .byte   key | $80
        .addr   handler - 1
.endmacro

keys:   KEY     '1', RunFirst
        KEY     '2', RunSecond
        KEY     'B', RunCrash
        KEY     'D', Dawdle
        KEY     'F', Flash
        KEY     'H', Hang
        KEY     'I', Increment
        KEY     'O', Recurse
        KEY     'X', BadOpcode
keys_end:

; Print the text that follows the JSR on the top row.
.proc Print
        pla
        sta     pointer
        pla
        sta     pointer+1
        ldy     #1
:       lda     (pointer),y
        beq     done
        ora     #$80
        sta     TOP_ROW-1,y
        iny
        bne     :-
done:   tya
        clc
        adc     pointer
        tay
        lda     pointer+1
        adc     #0
        pha
        tya
        pha
        rts
.endproc

; A = the page that stores an overlay.
.proc Load
        sta     pointer+1
        ldy     #0
        sty     pointer
:       lda     (pointer),y
        sta     OVERLAY,y
        iny
        bne     :-
        rts
.endproc

.proc RunFirst
        lda     #>FIRST_STORE
        jsr     Load
        jmp     First
.endproc

.proc RunSecond
        lda     #>SECOND_STORE
        jsr     Load
        jmp     Second
.endproc

.proc RunCrash
        jsr     RunSecond
        jsr     Crash
        rts
.endproc

; About 0.1 s.
.proc Pause
        ldx     #80
        ldy     #0
:       dey
        bne     :-
        dex
        bne     :-
        rts
.endproc

; About half a second, deaf to keys.
.proc Dawdle
        .repeat 5
        jsr     Pause
        .endrepeat
        print   "AWAKE"
        rts
.endproc

.proc Flash
        jsr     Dawdle
        print   "FLASH"
        jsr     Pause
        print   "AFTER"
        rts
.endproc

.proc Hang
        jmp     Hang
.endproc

.proc Increment
        inc     count
        bne     :+
        inc     count+1
:       rts
.endproc

.proc Recurse
        jsr     Recurse
.endproc

.proc BadOpcode
        .byte   $02
.endproc

; AY = A + X + C.
.proc Add
        stx     pointer
        ldy     #0
        adc     pointer
        bcc     :+
        iny
:       rts
.endproc

.segment "FIRST"

.proc First
        ldx     #10
:       dex
        bne     :-
        print   "FIRST"
        rts
.endproc

.segment "SECOND"

.proc Second
        print   "OTHER"
        rts
.endproc

.proc Crash
        print   "OOPS "
        jsr     Break
        rts
.endproc

.proc Break
        brk
.endproc
