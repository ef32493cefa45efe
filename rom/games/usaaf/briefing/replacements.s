; Replacement Aircraft (manual 5.5, 6.5): the pools, and exchanging a unit's aircraft.

.include "briefing.inc"

.segment "BRIEFING_ZP": zeropage

unit:           .res 1          ; the one that is to exchange
surplus:        .res 1          ; its aircraft that their pool has no room for

.segment "BRIEFING"

.include "debuts_table.inc"

pool_list:
        LIST    PrintHeading, FIRST_LUFTWAFFE_TYPE, TYPE_LIMIT, IsOwnType, PrintPool
group_list:
        LIST    PrintUnitsHeading, 0, GROUP_COUNT, IsInPlay, PrintUnitRow
gruppe_list:
        LIST    PrintUnitsHeading, FIRST_GRUPPE, UNIT_COUNT, IsInPlay, PrintUnitRow

; Show the pools, and take exchanges until ESC.
; Clobbers: A, X, Y
.proc ShowReplacements
        lday    pool_list
        jsr     OpenList
ask:    prompt  EXCHANGE_UNIT
        print   ROW KEYS_ROW, "NUMBER,RETURN  (L)IST THE IDS  ESC BACK"
        print   ROW QUESTION_ROW, "EXCHANGE AIRCRAFT OF ", CALL PrintSideUnit, " ID? "
        jsr     PickOrLetter
        bcc     number
        cmp     #KEY_ESCAPE
        beq     done
        cmp     #'L'
        bne     ask
        jsr     PickFromUnits
        bcs     ShowReplacements
        bcc     chosen          ; always

number: ldy     entry_digits
        beq     done
        jsr     FindUnit
        bcs     ask
chosen: jsr     Exchange
        jmp     ask

done:   rts
.endproc

; Out:      `unit`; or C set if the player backs out
.proc PickFromUnits
        lday    group_list
        bit     viewer
        bmi     :+
        lday    gruppe_list
:       jsr     OpenList
ask:    print   ROW QUESTION_ROW, "ID? "
        jsr     PickFromList
        bcs     done
        jsr     FindUnit
        bcs     ask
done:   rts
.endproc

; In:       A = an id as the viewer typed it
; Out:      `unit`; or C set, having complained
.proc FindUnit
        tax
        dex
        bit     viewer
        bmi     group
        cpx     #GRUPPE_COUNT
        bcs     unknown
        adc     #FIRST_GRUPPE - 1
        tax
        bcc     :+              ; always
group:  cpx     #GROUP_COUNT
        bcs     unknown
:       jsr     IsInPlay
        bcc     unknown
        stx     unit
        jsr     RefuseWatcher
        jcs     ShowRefusal
        rts

unknown:
        complain "NO ", CALL PrintSideUnit, " IN PLAY HAS THAT ID"
        sec
        rts
.endproc

; Show `unit` under the pools, and ask for its new type until it has one or ESC is pressed.
.proc Exchange
        lday    pool_list
        jsr     OpenList
        jsr     PrintChosen
        print   ROW STATUS_ROW, "COST: 20% OF EX, OR 50% TO A NEW CLASS"
        jsr     WarnOfFullPool
ask:    prompt  EXCHANGE_TYPE
        print   ROW KEYS_ROW, "NUMBER,RETURN  ESC BACK", ROW QUESTION_ROW, "NEW TYPE ID? "
        jsr     AskNumber
        bcs     done
        ldx     unit
        jsr     ExchangeAircraft
        bcc     :+
        jsr     ShowRefusal
        bcs     ask             ; always

:       jsr     DrawList
        jsr     PrintChosen
        print   ROW STATUS_ROW, "AIRCRAFT EXCHANGED"
        rts

done:   jmp     DrawList
.endproc

; Say how many of `unit`'s aircraft their pool has no room for, if any (R70).
.proc WarnOfFullPool
        .assert MAX_POOL = 255, error, "a pool is full when its byte is"
        ldx     unit
        ldy     unit_type,x
        clc
        lda     unit_serviceable,x
        adc     unit_unserviceable,x
        adc     pool,y
        bcc     done
        tax
        inx
        stx     surplus
        print   ROW 19, "A POOL HOLDS 255: ", AS_BYTE surplus, " WOULD BE LOST"
done:   rts
.endproc

.proc PrintChosen
        ldx     unit
        print   ROW 17, CALL PrintSideHeading, ROW 18, CALL PrintUnitRow
        rts
.endproc

.proc PrintHeading
        title   "REPLACEMENT AIRCRAFT"
        print   " ID TYPE    POOL  CLASS"
        rts
.endproc

.proc PrintUnitsHeading
        title   "EXCHANGE AIRCRAFT"
        fall_into PrintSideHeading
.endproc

.proc PrintSideHeading
        bit     viewer
        jmi     PrintUnitHeading
        jmp     PrintGruppeColumns
.endproc

; In:       X = type
.proc PrintPool
        stx     scratch
        print   {AS_BYTE scratch, 3}, " ", CALL PrintType
        print   COLUMN 12, {AS_BYTE pool, 4, x}, {AS_BYTE type_class, 7, x}
        rts
.endproc

; Out:      C set if X is an available type of the viewer's
.proc IsOwnType
        cpx     #FIRST_USAAF_TYPE
        ror     a               ; bit 7 is set for the USAAF's, as it is in `viewer`
        eor     viewer
        bpl     IsTypeAvailable
        clc
        rts
.endproc

; In:       X = type
; Out:      C set if it is being made, or its pool has any (manual 11.3, 11.4)
; Clobbers: A
.proc IsTypeAvailable
        lda     pool,x
        cmp     #1
        bcs     done
        lda     month
        cpx     #FIRST_USAAF_TYPE
        bcs     usaaf
        cmp     type_available_month,x
done:   rts

usaaf:  cmp     usaaf_debut_month-FIRST_USAAF_TYPE,x
        rts
.endproc
