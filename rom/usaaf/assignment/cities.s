; Choosing the primary and the secondary city (manual 7.1(4A), (5)).

.include "game.inc"
.include "screens.inc"

.segment "ASSIGN_ZP": zeropage

primary:        .res 1          ; its plant, or NONE while that is being chosen
range:          .res 1
zone:           .res 1

.segment "ASSIGN"

city_list:
        LIST    PrintHeading, 0, PLANT_COUNT, IsOffered, PrintRow

.proc AskCity
        lda     #NONE
        jsr     OpenCities
again:  print   ROW PROMPT_ROW, "ID OF THE TARGET CITY? "
        jsr     PickFromList
        bcs     done
        ldx     entry_digits
        beq     again
        jsr     FindPlant
        bcs     again
        jsr     SetTargetPlant
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

.proc AskSecondary
        ldx     raid
        lda     raid_target,x
        jsr     OpenCities
        print   ROW STATUS_ROW, "BOMBED IF CLOUD HIDES ", {AS PrintPlantCity, primary}
again:  print   ROW PROMPT_ROW, "SECONDARY'S ID, OR RETURN IF NONE? "
        jsr     PickFromList
        bcs     done
        ldx     entry_digits
        bne     :+
        lda     #NONE
        bne     order           ; always
:       jsr     FindPlant
        bcs     again
order:  jsr     SetSecondary
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

; In:       A = the primary, or NONE
.proc OpenCities
        sta     primary
        lday    city_list
        jmp     OpenList
.endproc

; In:       A = a city's id
; Out:      A = its plant for this raid; or C set, and it has complained
.proc FindPlant
        sta     range
        dec     range
        ldx     #PLANT_COUNT - 1
next:   lda     plant_city,x
        cmp     range
        bne     skip
        jsr     IsTargetPlant
        bcc     skip
        txa
        clc
        rts

skip:   dex
        cpx     #NONE
        bne     next
        complain "THAT CITY IS NOT ON THE LIST"
        sec
        rts
.endproc

.proc IsOffered
        cpx     primary
        jne     IsTargetPlant
        clc
        rts
.endproc

.proc PrintHeading
        ldx     raid
        lda     primary
        cmp     #NONE
        bne     secondary
        title   "RAID ", AS_LETTER raid, ": ", {AS PrintTarget, raid_kind, x}
        print   " ID CITY        LEVEL RANGE"
        jmp     rest

secondary:
        title   "RAID ", AS_LETTER raid, ": SECONDARY TARGET"
        print   " ID CITY        LEVEL APART"
rest:   print   " CLOUD RAIDS"
        rts
.endproc

; In:       X = plant
.proc PrintRow
        print   {AS PrintId, plant_city, x}, " ", CALL PrintPlantCity, COLUMN 17
        print   {AS_BYTE plant_level, 4, x}
        txa
        pha
        lda     plant_city,x
        jsr     CitySquare
        jsr     MeasureSquare
        ldx     zone
        print   {AS_BYTE range, 6}, {AS_BYTE forecast, 5, x}, "% "
        pla
        fall_into PrintRaidsOn
.endproc

; Print the letters of up to five other raids on plant A.
.proc PrintRaidsOn
        sta     range
        ldy     #5
        ldx     #0
next:   cpx     raid
        beq     skip
        lda     raid_kind,x
        cmp     #TARGET_FLAK
        bcs     skip
        lda     raid_target,x
        cmp     range
        bne     skip
        txa
        jsr     PrintLetter
        dey
        beq     done
skip:   inx
        cpx     #RAID_COUNT
        bcc     next
done:   rts
.endproc

; In:       X, Y = a square
; Out:      its zone, and its range from the base or else from the primary
.proc MeasureSquare
        jsr     ZoneAt
        sta     zone
        stx     range
        ldx     raid
        lda     primary
        cmp     #NONE
        bne     apart
        lda     raid_base,x
        ldx     range
        jsr     RangeFromBase
        sta     range
        rts

apart:  lda     raid_target_x,x
        sta     from_x
        lda     raid_target_y,x
        sta     from_y
        ldx     range
        jsr     Distance
        lsr
        sta     range
        rts
.endproc
