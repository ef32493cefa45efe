; Aircraft Factories (manual 5.7): where a type is made, and the level devoted to it.
;
; A city's level is split among one, two or three slots, so shares are counted in sixths.

.include "briefing.inc"

SIXTHS          = 6

.segment "BRIEFING_ZP": zeropage

type:           .res 1          ; the one being listed
share:          .res 2          ; one city's sixths
total:          .res 2          ; all the cities'

.segment "BRIEFING"

type_list:
        LIST    PrintTypesHeading, FIRST_LUFTWAFFE_TYPE, FIRST_USAAF_TYPE, ListAll, PrintTypeRow
maker_list:
        LIST    PrintMakersHeading, 0, FACTORY_COUNT, IsMaker, PrintMaker, PrintMakersTotal

sixths_a_slot:                  ; by the number of slots in use
        .byte   0, SIXTHS, SIXTHS / 2, SIXTHS / 3
nearest_tenth:                  ; by sixths
        .byte   "023578"

; Ask for types, and list the cities that make each, until ESC.
; Clobbers: A, X, Y
.proc ShowFactories
        lday    type_list
        jsr     OpenList
ask:    print   ROW QUESTION_ROW, "ID OF A TYPE, TO SEE ITS CITIES? "
        jsr     PickFromList
        bcs     done
        ldy     entry_digits
        beq     done
        jsr     IsListed
        bcs     :+
        complain "THE LUFTWAFFE'S TYPES ARE 1 TO 13"
        jmp     ask

:       sta     type
        lday    maker_list
        jsr     ShowList
        jmp     ShowFactories

done:   rts
.endproc

.proc PrintTypesHeading
        prompt  FACTORIES
        title   "AIRCRAFT FACTORIES"
        print   " ID TYPE     LEVEL"
        rts
.endproc

; In:       X = type
.proc PrintTypeRow
        stx     type
        print   {AS_BYTE type, 3}, " ", CALL PrintType, COLUMN 14
        jsr     PrintTotal
        ldx     type
        jsr     IsTypeAvailable
        bcs     :+
        print   COLUMN 22, "NOT YET AVAILABLE"
:       rts
.endproc

.proc PrintMakersHeading
        prompt  FACTORY_CITIES
        title   "FACTORIES MAKING ", AS_TYPE type
        print   " ID CITY          LEVEL"
        rts
.endproc

; Out:      C set if factory X has a slot for `type` and is still German. Keeps X
.proc IsMaker
        jsr     CountOwnSlots
        cmp     #1
        bcc     done
        txa
        pha
        clc
        adc     #FIRST_FACTORY
        tax
        jsr     IsPlantStanding
        pla
        tax
done:   rts
.endproc

; In:       X = factory
.proc PrintMaker
        jsr     FindShare
        txa
        clc
        adc     #FIRST_FACTORY
        tax
        print   CALL PrintPlant, COLUMN 19
        ldword  share
        jmp     PrintSixths
.endproc

.proc PrintMakersTotal
        print   ROW STATUS_ROW, "    TOTAL", COLUMN 19
        fall_into PrintTotal
.endproc

; Print the level devoted to `type` in all cities.
.proc PrintTotal
        lda     #0
        sta     total
        sta     total+1
        ldx     #FACTORY_COUNT - 1
next:   jsr     FindShare
        bcc     :+
        lda     share
        adda16  total
        lda     share+1
        clc
        adc     total+1
        sta     total+1
:       dex
        bpl     next
        ldword  total
        fall_into PrintSixths
.endproc

; Print the whole part of AY sixths in four columns, then any fraction as a tenth.
.proc PrintSixths
        jsr     LoadValue
        lda     #SIXTHS
        jsr     DivideValueByte
        stay    share
        ldy     remainder
        print   {AS_WORD share, 4}
        tya
        beq     :+
        print   "."
        lda     nearest_tenth,y
        jsr     PrintCharacter
:       rts
.endproc

; In:       X = factory, which is kept
; Out:      C set if it has a slot for `type`, and `share` = the sixths devoted to that
.proc FindShare
        jsr     CountOwnSlots
        cmp     #1
        bcc     done
        sta     share
        jsr     CountSlots
        tay
        lda     #0
:       clc
        adc     sixths_a_slot,y
        dec     share
        bne     :-
        ldy     plant_level+FIRST_FACTORY,x
        jsr     Multiply
        stay    share
        sec
done:   rts
.endproc

; In:       X = factory, which is kept
; Out:      A = how many of its slots hold `type`
.proc CountOwnSlots
        stx     scratch
        txa
        asl     a
        adc     scratch
        tay
        lda     #0
        sta     scratch
        lda     type
    .repeat ::SLOTS_A_FACTORY, slot
        cmp     factory_slots+slot,y
        bne     :+
        inc     scratch
:
    .endrepeat
        lda     scratch
        rts
.endproc
