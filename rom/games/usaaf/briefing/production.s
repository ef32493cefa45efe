; Aircraft Production (manual 5.6): what each aircraft city makes, and changing it.

.include "briefing.inc"

FACTORY_LIMIT   = FIRST_FACTORY + FACTORY_COUNT
SLOTS_ROW       = 4
TYPES_ROW       = 9
TYPE_COLUMNS    = 3
TYPE_WIDTH      = 13

.segment "BRIEFING_ZP": zeropage

factory:        .res 1          ; the one being altered
new_type:       .res 1          ; what it is to make
slot:           .res 1          ; a number on its way to the screen

.segment "BRIEFING"

city_list:
        LIST    PrintHeading, FIRST_FACTORY, FACTORY_LIMIT, IsPlantStanding, PrintRow

; List the aircraft cities, and take changes to them until ESC.
; Clobbers: A, X, Y
.proc ShowProduction
        lday    city_list
        jsr     OpenList
ask:    prompt  PRODUCTION_CITY
        print   ROW QUESTION_ROW, "ID OF A CITY TO EXAMINE OR ALTER? "
        jsr     PickFromList
        bcs     done
        ldy     entry_digits
        beq     done
        jsr     FindFactory
        bcs     :+
        complain "NO AIRCRAFT CITY HAS THAT ID"
        jmp     ask

:       jsr     AlterCity
        jsr     DrawList
        jmp     ask

done:   rts
.endproc

; In:       A = a city's id
; Out:      C set and `factory`, if it is on the list
.proc FindFactory
        tay
        dey
        tya
        ldx     #FACTORY_COUNT - 1
:       cmp     plant_city+FIRST_FACTORY,x
        beq     found
        dex
        bpl     :-
        clc
        rts

found:  stx     factory
        txa
        clc
        adc     #FIRST_FACTORY
        jmp     IsListed
.endproc

.proc PrintHeading
        title   "AIRCRAFT PRODUCTION"
        print   " ID CITY      LEVEL SLOT 1 SLOT 2 SLOT 3"
        rts
.endproc

; In:       X = an aircraft plant
.proc PrintRow
        jsr     PrintPlant
        print   COLUMN 16, {AS_BYTE plant_level, 3, x}
        txa
        sec
        sbc     #FIRST_FACTORY
        tax
        jsr     CountSlots
        tya
        tax
        jsr     PrintInline
        TEXT_ITEMS COLUMN 20, {AS PrintSlot, factory_slots, x}
        TEXT_ITEMS COLUMN 27, {AS PrintSlot, factory_slots+1, x}
        STRING  COLUMN 34, {AS PrintSlot, factory_slots+2, x}
        rts
.endproc

; In:       A = a slot's type, or 0
.proc PrintSlot
        cmp     #0
        jne     PrintType
        lda     #'-'
        jmp     PrintCharacter
.endproc

; Show `factory`, and take changes to it, a type and then a slot, until ESC.
.proc AlterCity
        jsr     PrintCityScreen
ask_type:
        print   ROW KEYS_ROW, "NUMBER,RETURN  ESC BACK"
        prompt  PRODUCTION_TYPE
        print   ROW QUESTION_ROW, "NEW TYPE ID (0 EMPTIES A SLOT)? "
        jsr     AskNumber
        bcs     done
        ldy     entry_digits
        bne     :+
done:   rts

:       sta     new_type
        jsr     RefuseWatcher
        bcs     refused
        lda     new_type
        cmp     #FIRST_USAAF_TYPE
        bcc     ask_slot
        complain "THE LUFTWAFFE'S TYPES ARE 1 TO 13"
        jmp     ask_type

refused:
        jsr     ShowRefusal
back:   jmp     ask_type

ask_slot:
        prompt  PRODUCTION_SLOT
        print   ROW QUESTION_ROW, "PUT ", {AS PrintContents, new_type}, " IN SLOT (1-3)? "
        jsr     AskNumber
        bcs     back
        tay
        dey
        cpy     #SLOTS_A_FACTORY
        bcc     :+
        complain "THE SLOTS ARE 1, 2 AND 3"
        jmp     ask_slot

:       ldx     factory
        lda     new_type
        jsr     ChangeProduction
        bcs     refused
        jmp     AlterCity
.endproc

; In:       A = a slot's type, or 0
.proc PrintContents
        cmp     #0
        jne     PrintType
        print   "NOTHING"
        rts
.endproc

.proc PrintCityScreen
        ldx     factory
        title   "AIRCRAFT PRODUCTION"
        print   {AS_CITY plant_city+FIRST_FACTORY, x}, ", LEVEL "
        print   {AS_BYTE plant_level+FIRST_FACTORY, 0, x}, ROW SLOTS_ROW - 1
        jsr     CountSlots
        tya
        tax
        ldy     #1
next:   sty     slot
        print   NEWLINE, "SLOT ", AS_BYTE slot, "  ", {AS PrintContents, factory_slots, x}
        inx
        iny
        cpy     #SLOTS_A_FACTORY + 1
        bne     next

        print   ROW TYPES_ROW - 1, "TYPES (* NOT YET AVAILABLE)"
        jsr     PrintTypes
        print   ROW 15, "EACH CHANGE CUTS THE CITY'S LEVEL:"
        print   NEWLINE, "20% TO FILL AN EMPTY SLOT, OR WITHIN"
        print   NEWLINE, "    THE ME109S OR THE FW190S AND TA152H"
        print   NEWLINE, "60% TO EMPTY IT, OR FOR ANY OTHER TYPE"
        rts
.endproc

.proc PrintTypes
        ldx     #FIRST_LUFTWAFFE_TYPE
next_row:
        print   NEWLINE
        ldy     #0
next:   sty     text_column
        stx     slot
        print   {AS_BYTE slot, 2}, " ", CALL PrintType
        jsr     IsTypeAvailable
        bcs     :+
        print   "*"
:       inx
        cpx     #FIRST_USAAF_TYPE
        beq     done
        tya
        adc     #TYPE_WIDTH     ; C is clear
        tay
        cpy     #TYPE_COLUMNS * TYPE_WIDTH
        bne     next
        beq     next_row        ; always

done:   rts
.endproc
