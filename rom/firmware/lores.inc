; The monitor's lo-res graphics, $F800-$F8FF.

LORES_ROWS      = 48

; PLOT: set a block to the current colour.
; In:       A = row, Y = column, color
; Out:      plot_line and block_mask for that row
; Clobbers: A
.proc MonitorPlot
        jsr     AimAtBlock
        jmp     MonitorPlotAgain
.endproc

; PLOT1: the same, in the row last plotted.
; In:       Y = column, color, plot_line, block_mask
; Out:      nothing
; Clobbers: A
        ENTRY   $F80E
.proc MonitorPlotAgain
        lda     color
        eor     (plot_line),y
        and     block_mask
        eor     (plot_line),y
        sta     (plot_line),y
        rts
.endproc

; HLINE: plot from column Y to last_column, in row A.
; In:       A = row, Y = first column, last_column, color
; Out:      nothing
; Clobbers: A, Y, plot_line, block_mask
        ENTRY   $F819
.proc MonitorPlotAcross
        jsr     AimAtBlock
        dey
:       iny
        jsr     MonitorPlotAgain
        cpy     last_column
        bcc     :-
        rts
.endproc

; VLINE: plot from row A to last_row, in column Y.
; In:       A = first row, Y = column, last_row, color
; Out:      nothing
; Clobbers: A, plot_line, block_mask
        ENTRY   $F828
.proc MonitorPlotDown
        jmp     PlotDown
.endproc

; CLRSCR: blacken all 48 rows.
; In:       nothing
; Out:      color = 0
; Clobbers: A, Y, last_row, plot_line, block_mask
        ENTRY   $F832
.proc MonitorClearBlocks
        lda     #LORES_ROWS - 1
        bne     ClearBlocksTo
.endproc

; CLRTOP: blacken the 40 rows above the text.
; In:       nothing
; Out:      color = 0
; Clobbers: A, Y, last_row, plot_line, block_mask
        ENTRY   $F836
.proc MonitorClearTopBlocks
        lda     #2 * MIXED_TOP - 1
.endproc

.proc ClearBlocksTo
        sta     last_row
        ldy     #COLUMNS - 1
:       lda     #0
        sta     color
        jsr     PlotDown
        dey
        bpl     :-
        rts
.endproc

; GBASCALC: point plot_line at text row A.
; In:       A = text row
; Out:      plot_line
; Clobbers: A
        ENTRY   $F847
.proc MonitorFindPlotLine
        pha
        jsr     RowLowByte
        sta     plot_line
        pla
        jsr     RowHighByte
        sta     plot_line+1
        rts
.endproc

; SETCOL: choose colour A.
; In:       A = colour, 0-15
; Out:      color
; Clobbers: A
        ENTRY   $F864
.proc MonitorSetColor
        asl
        asl
        asl
        asl
        sta     color
        jmp     CopyHighHalf
.endproc

; SCRN: the colour of a block.
; In:       A = row, Y = column
; Out:      A = colour
; Clobbers: plot_line
        ENTRY   $F871
.proc MonitorReadBlock
        lsr
        php
        jsr     MonitorFindPlotLine
        plp
        lda     (plot_line),y
        bcs     HighHalf
        and     #$0F
        rts
.endproc

.proc HighHalf
        lsr
        lsr
        lsr
        lsr
        rts
.endproc

.proc CopyHighHalf
        jsr     HighHalf
        ora     color
        sta     color
        rts
.endproc

; Set plot_line and block_mask for lo-res row A.
.proc AimAtBlock
        lsr
        pha
        lda     #$0F
        bcc     :+
        lda     #$F0
:       sta     block_mask
        pla
        jmp     MonitorFindPlotLine
.endproc

.proc PlotDown
next:   pha
        jsr     MonitorPlot
        pla
        cmp     last_row
        bcs     done
        adc     #1
        bcc     next
done:   rts
.endproc

; Text row A starts at $0400 + 128 * (A mod 8) + 40 * (A div 8).
.proc RowLowByte
        lsr
        php
        and     #%1100
        beq     :+
        cmp     #%1000
        lda     #COLUMNS
        bcc     :+
        asl
:       asl
        plp
        ror
        rts
.endproc

.proc RowHighByte
        and     #7
        ora     #8
        lsr
        rts
.endproc
