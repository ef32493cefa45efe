; Drawing on the 160 lines of the hi-res page that mixed mode shows: text, rules and bars.

.include "briefing.inc"

PICTURE_LINES   = 160
ROW_LINES       = 8
PIXELS_A_BYTE   = 7
FIRST_RULE_COLUMN = 4
NEXT_LINE       = 4             ; pages from one line of a text row to the next

.segment "BRIEFING_ZP": zeropage

bar_x:          .res 1          ; in colour dots of two pixels, 0 to 139
bar_top:        .res 1          ; its first line
bar_bottom:     .res 1          ; and its last
bar_palette:    .res 1          ; bit 7 as on the screen; bit 0 set for the odd pixels
line:           .res 2          ; the address of a hi-res line
mask:           .res 1          ; the bar's dot within its byte

.segment "BRIEFING"

line_low:
    .repeat PICTURE_LINES, n
        .byte   (n / 8 .mod 2) * $80 + n / 64 * $28
    .endrepeat
line_high:
    .repeat PICTURE_LINES, n
        .byte   >HIRES_PAGE + (n .mod 8) * NEXT_LINE + (n / 16 .mod 4)
    .endrepeat

pixel_bit:
    .repeat PIXELS_A_BYTE, n
        .byte   1 << n
    .endrepeat

; Replace the picture by a copy of the text that it hides, and show it.
; Clobbers: A, X, Y
.proc PaintText
        top_line = scratch

        ldx     #0
next_row:
        stx     top_line
        lda     line_low,x
        sta     line
        sta     pointer
        lda     line_high,x
        sta     line+1
        sec
        sbc     #>(HIRES_PAGE - TEXT_PAGE)
        sta     pointer+1

        ldy     #SCREEN_COLUMNS - 1
next:   jsr     PaintCharacter
        dey
        bpl     next

        lda     top_line
        clc
        adc     #ROW_LINES
        tax
        cpx     #PICTURE_LINES
        bne     next_row
        bit     SHOW_HIRES
        bit     SHOW_MIXED
        bit     SHOW_GRAPHICS
        rts
.endproc

; In:       pointer = a text row, line = its top hi-res line, Y = a column; all are kept
.proc PaintCharacter
        ldx     #0
find:   lda     glyphs,x
        cmp     (pointer),y
        beq     found
        txa
        clc
        adc     #GLYPH_LINES + 1
        tax
        bne     find            ; always, as lettering.s has every character used

found:
    .repeat ::ROW_LINES, n
      .if n < ::GLYPH_LINES
        lda     glyphs+1+n,x
      .else
        lda     #0
      .endif
        sta     (line),y
        lda     line+1          ; on to the next line, or from the last back to the first
        eor     #NEXT_LINE * (n ^ ((n + 1) .mod ROW_LINES))
        sta     line+1
    .endrepeat
        rts
.endproc

; Rule a line across all but the first columns.
; In:       Y = line, A = the pixels of each byte
; Clobbers: X, Y
.proc DrawRule
        ldx     line_low,y
        stx     line
        ldx     line_high,y
        stx     line+1
        ldy     #SCREEN_COLUMNS - 1
:       sta     (line),y
        dey
        cpy     #FIRST_RULE_COLUMN
        bcs     :-
        rts
.endproc

; Draw a bar one dot wide at bar_x, from bar_top down to bar_bottom, unless that is above it.
; In:       bar_palette
; Clobbers: A, X, Y
.proc DrawBar
        lda     bar_palette
        lsr     a
        lda     bar_x
        ldy     #0
        rol     a               ; the pixel
        bcc     divide
        ldy     #256 / PIXELS_A_BYTE
        adc     #256 .mod PIXELS_A_BYTE - 1     ; C is set
divide: cmp     #PIXELS_A_BYTE
        bcc     :+
        sbc     #PIXELS_A_BYTE
        iny
        bne     divide          ; always
:       tax
        lda     bar_palette
        and     #$80
        ora     pixel_bit,x
        sta     mask

        ldx     bar_bottom
next:   cpx     bar_top
        bcc     done
        lda     line_low,x
        sta     line
        lda     line_high,x
        sta     line+1
        lda     (line),y
        ora     mask
        sta     (line),y
        dex
        bne     next            ; always
done:   rts
.endproc
