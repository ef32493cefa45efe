; Working out the critical levels. The players are not told when one falls (manual 11.1),
; but Industry Status shows each total before and after adjustment, and that gives it away.

.include "game.inc"
.include "planner.inc"

CRITICAL_STEP   = 10

.segment "ASSIGN_BSS"

misfit:         .res 1
least_misfit:   .res 1
best_industry:  .res 1
best_level:     .res 1

.segment "ASSIGN"

; The published critical levels (manual 11.1, 15.3).
published_levels:
        .byte   100, 50, 50, 0, 0, 50, 50, 50, 0, 0, 0, 0
late_levels:
        .byte   30, 30, 30, 0, 0, 30, 30, 30, 0, 0, 0, 0
        .assert * - published_levels = 2 * INDUSTRY_COUNT, error, "a level for each industry"

; Begin with what the manual prints.
; In:       scenario
; Out:      believed_critical
; Clobbers: A, X, Y
.proc AssumeCriticalLevels
        ldx     #INDUSTRY_COUNT - 1
next:   lda     published_levels,x
        ldy     scenario
        cpy     #PHASE_III
        bne     :+
        lda     late_levels,x
:       sta     believed_critical,x
        dex
        bpl     next
        rts
.endproc

; Score some totals (manual 11.2).
; In:       assessed_total
; Out:      A = the damage level of assessed_total, as it believes. Keeps X.
; Clobbers: Y, pointer, scratch, value
.proc AssessAsBelieved
        lday    believed_critical
        jmp     AssessDamage
.endproc

; If its beliefs no longer give the adjusted totals, lower the one level that best
; mends them.
; In:       the adjusted totals
; Out:      believed_critical
; Clobbers: A, X, Y
.proc InferCriticalLevels
        jsr     TotalIndustries
        jsr     MeasureMisfit
        beq     done
        sta     least_misfit
        lda     #NONE
        sta     best_industry
        ldx     #CRITICAL_LIMIT - 1
next:   lda     believed_critical,x
        beq     skip
        pha
        sec
        sbc     #CRITICAL_STEP
        sta     believed_critical,x
        jsr     MeasureMisfit
        cmp     least_misfit
        bcs     :+
        sta     least_misfit
        stx     best_industry
        lda     believed_critical,x
        sta     best_level
:       pla
        sta     believed_critical,x
skip:   dex
        bpl     next

        ldx     best_industry
        bmi     done
        lda     best_level
        sta     believed_critical,x
done:   rts
.endproc

; Aircraft are left out, since the briefing never adjusts them (R6).
; Out:      A = by how many points in all its beliefs miss, at most 255; Z set if none.
;           Keeps X.
.proc MeasureMisfit
        jsr     AssessAsBelieved
        lda     #0
        sta     misfit
        ldy     #ARMAMENTS
next:   lda     effective_low,y
        sec
        sbc     assessed_level_low,y
        sta     scratch
        lda     effective_high,y
        sbc     assessed_level_high,y
        bcs     above
        cmp     #$FF
        bne     far
        lda     #0
        sbc     scratch         ; C is set
        beq     far
        bne     add             ; always

above:  bne     far
        lda     scratch
add:    clc
        adc     misfit
        bcc     :+
far:    lda     #$FF
:       sta     misfit
        dey
        bpl     next
        lda     misfit
        rts
.endproc
