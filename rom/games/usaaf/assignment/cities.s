; Choosing the primary and the secondary city (manual 7.1(4A), (5)).

.include "game.inc"
.include "screens.inc"

.segment "ASSIGN_ZP": zeropage

primary:        .res 1          ; its plant, or NONE while that is being chosen
range:          .res 1          ; of the city being printed, or the city being sought
cover:          .res 1          ; the cloud forecast
plant:          .res 1          ; the one being printed

.segment "ASSIGN"

city_list:                      ; OpenCities narrows it to one industry's plants
        LIST    PrintHeading, 0, PLANT_COUNT, IsOffered, PrintRow
first_plant     = city_list
plant_limit     = city_list + 1

; Manual 7.1(4A).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskCity
        prompt  TARGET_CITY
        lda     #NONE
        jsr     OpenCities
again:  print   ROW QUESTION_ROW, "ID OF THE TARGET CITY? "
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

; Manual 7.1(5).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskSecondary
        prompt  SECONDARY_CITY
        ldx     raid
        lda     raid_target,x
        jsr     OpenCities
        print   ROW STATUS_ROW, "BOMBED IF CLOUD HIDES ", {AS PrintPlantCity, primary}
again:  print   ROW QUESTION_ROW, "SECONDARY'S ID, OR RETURN IF NONE? "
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
        ldx     raid
        ldy     raid_kind,x
        cpy     #TARGET_OVERLORD
        bne     :+
        ldy     #RAILYARD
:       lda     industry_first_plant,y
        sta     first_plant
        lda     industry_first_plant+1,y
        sta     plant_limit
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
        stx     plant
        lda     plant_city,x
        jsr     CitySquare
        jsr     MeasureSquare
        ldx     plant
        jsr     PrintInline
        TEXT_ITEMS {AS PrintId, plant_city, x}, COLUMN 4, {AS_CITY plant_city, x}, COLUMN 18
        TEXT_ITEMS {AS_BYTE plant_level, 3, x}, COLUMN 25, {AS_BYTE range, 2}, COLUMN 30
        STRING  {AS_BYTE cover, 2}, "% "
        fall_into PrintRaidsOn
.endproc

; Print the letters of up to five other raids on `plant`.
.proc PrintRaidsOn
        ldy     #5
        ldx     #0
next:   lda     raid_target,x
        cmp     plant
        bne     skip
        cpx     raid
        beq     skip
        lda     raid_kind,x
        cmp     #TARGET_FLAK
        bcs     skip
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
; Out:      its cover, and its range from the base or else from the primary
.proc MeasureSquare
        jsr     ZoneAt
        stx     range
        tax
        lda     forecast,x
        sta     cover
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
