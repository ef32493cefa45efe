; Victory points and military points: Phases I and II (manual 5.2, 5.3).

.include "game.inc"

LEVEL_COUNT     = 5

.rodata
savings_for_a_point: .byte 3, 3, 4

.code

; What is `area` worth to a side? (R24)
; In:       X = the side
; Out:      A and Z = the VPs
; Clobbers: Y
.proc PointsOfArea
        get     area, AREA_COUNTRY
        tay
        cpy     #POWER_COUNT
        bcs     abroad
        cpy     #USA
        bne     :+
        lda     power_state+USA
        and     #AT_WAR
        beq     done
:       txa
        cmp     power_side,y
        bne     abroad
        get     area, AREA_POINTS
        and     #$0F
done:   rts
abroad: get     area, AREA_POINTS
        lsr
        lsr
        lsr
        lsr
        rts
.endproc

; Count every side's VPs and level, and see who leads (R26).
; Out:      victory_points, level, winner
; Clobbers: A, X, Y, area, spot
.proc CountVictoryPoints
        lda     #0
        sta     victory_points+AXIS
        sta     victory_points+ALLIED
        sta     victory_points+SOVIET
        jsr     FirstArea
count:  get     area, AREA_POINTS
        beq     :+
        get     area, AREA_OWNER
        and     #OWNER_BITS
        cmp     #SIDE_COUNT
        bcs     :+
        tax
        jsr     PointsOfArea
        clc
        adc     victory_points,x
        sta     victory_points,x
:       jsr     NextArea
        bcc     count

        best = scratch          ; the best level so far, + 1
        lda     #0
        sta     best
        ldx     #SIDE_COUNT - 1
rank:   jsr     FindLevel
        lda     deployments,x
        beq     other           ; not in the scenario
        ldy     level,x
        iny
        cpy     best
        bcc     other
        sty     best
        bne     :+
        lda     #NEUTRAL        ; a draw, unless another is better
        sta     winner
        bne     other           ; always
:       stx     winner
other:  dex
        bpl     rank
        rts
.endproc

.proc FindLevel
        lda     #0
        sta     level,x
        txa
higher: tay
        lda     victory_points,x
        cmp     level_points,y
        bcc     done
        inc     level,x
        tya
        adc     #SIDE_COUNT - 1 ; C is set
        cmp     #LEVEL_COUNT * SIDE_COUNT
        bcc     higher
done:   rts
.endproc

; Phase II, in spring: MPs = VPs + a third of those left, or a quarter for the Soviets (R25).
; Clobbers: everything
.proc CollectIncome
        ldy     date
        lda     date_season,y
        bne     done
        .assert SPRING = 0, error
        ldx     mover
        lda     military_points,x
        jsr     LoadValueByte
        lda     savings_for_a_point,x
        jsr     DivideValueByte
        sta     military_points,x
        lda     victory_points,x
        cmp     #MAX_POINTS
        bcc     :+
        lda     #MAX_POINTS
:       ldy     mover
        jsr     AddPoints
        lda     #NEWS_INCOME
        jmp     Report
done:   rts
.endproc
