; Industry Status (manual 5.4, 6.4): every industry's total, then one city by city.

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

industry:       .res 1          ; the one being listed
adjusted:       .res 2          ; its total after shortages
unadjusted:     .res 2          ; and before

.segment "BRIEFING"

plant_list:                     ; its first two bytes are set for each industry
        LIST    PrintHeading, 0, 0, IsPlantStanding, PrintRow, PrintTotal
first_plant     = plant_list
plant_limit     = plant_list + 1

; Show the totals, and any industry's cities, until ESC.
; Clobbers: A, X, Y
.proc ShowIndustry
        prompt  INDUSTRY
        title   "INDUSTRY STATUS"
        print   "    INDUSTRY    ADJUSTED/UNADJUSTED", NEWLINE
        ldx     #0
next:   stx     industry
        jsr     ReadTotals
        print   NEWLINE, "(", CALL PrintLetter, ") ", CALL PrintTarget
        print   COLUMN 19, {AS_WORD adjusted, 5}, "/", AS_WORD unadjusted
        lda     industry_allowed,x
        eor     #$80
        and     viewer
        bpl     :+
        print   COLUMN 32, "BARRED"
:       inx
        cpx     #INDUSTRY_COUNT
        bne     next
        print   ROW 17, "ADJUSTED: AFTER SHORTAGES OF THE"
        print   NEWLINE, "CRITICAL INDUSTRIES THAT IT NEEDS"
        lda     days_played
        ora     days_played+1
        bne     :+
        print   NEWLINE, "(FIRST WORKED OUT TONIGHT)"    ; R7
:       print   ROW QUESTION_ROW, "WHICH INDUSTRY?", ROW KEYS_ROW, "A-L ITS CITIES  ESC BACK"

ask:    jsr     GetKey
        bcs     done
        sbc     #'A' - 1        ; C is clear
        cmp     #INDUSTRY_COUNT
        bcs     ask
        sta     industry
        tax
        lda     industry_first_plant,x
        sta     first_plant
        lda     industry_first_plant+1,x
        sta     plant_limit
        lday    plant_list
        jsr     ShowList
        jmp     ShowIndustry

done:   rts
.endproc

; The aircraft industry has no adjusted total, being adjusted city by city (R6).
; In:       X = industry, which is kept
; Out:      adjusted, unadjusted
.proc ReadTotals
        txa
        jsr     IndustryTotal
        stay    unadjusted
        cpx     #AIRCRAFT
        beq     :+
        lda     effective_low,x
        ldy     effective_high,x
:       stay    adjusted
        rts
.endproc

.proc PrintHeading
        prompt  INDUSTRY_CITIES
        title   "INDUSTRY: ", {AS PrintTarget, industry}
        print   " ID CITY          LEVEL"
        rts
.endproc

.proc PrintRow
        jsr     PrintPlant
        print   COLUMN 20, {AS_BYTE plant_level, 3, x}
        rts
.endproc

.proc PrintTotal
        ldx     industry
        jsr     ReadTotals
        print   ROW STATUS_ROW, "    TOTAL", COLUMN 18, {AS_WORD adjusted, 5}
        print   "/", AS_WORD unadjusted
        rts
.endproc
