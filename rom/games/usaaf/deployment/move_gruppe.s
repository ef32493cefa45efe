; Move Fighter Gruppe: by the numbers of the airfields and gruppen (manual 8.6).

.include "game.inc"
.include "deployment.inc"

.segment "DEPLOY_ZP": zeropage

gaining:        .res    1       ; the airfield that they go to
losing:         .res    1       ; and the one that they leave
more_gruppen:   .res    1       ; beyond the first, in a row of the list

.segment "DEPLOY_BSS"

gruppe_count:   .res    AIRFIELD_COUNT
first_gruppe:   .res    AIRFIELD_COUNT

.segment "DEPLOY"

; Ask for two airfields and then for gruppen, until ESC.
; Clobbers: A, X, Y
.proc MoveGruppenByNumber
        lday    airfield_list
        jsr     OpenList
ask_gaining:
        prompt  GAINING_AIRFIELD
        print   ROW QUESTION_ROW, "GAINING AIRFIELD? "
        jsr     PickFromList
        bcs     done
        jsr     CheckAirfieldId
        bcs     ask_gaining
        sta     gaining

ask_losing:
        prompt  LOSING_AIRFIELD
        print   ROW QUESTION_ROW, "TO AF", {AS PrintId, gaining}, ".  LOSING AIRFIELD? "
        jsr     PickFromList
        bcs     ask_gaining
        jsr     CheckAirfieldId
        bcs     ask_losing
        sta     losing
        jsr     CheckLosingAirfield
        bcc     :+
        jsr     ShowRefusal
        bcs     ask_losing      ; always

:       jsr     MoveFromLosing
        jmp     MoveGruppenByNumber
done:   rts
.endproc

; In:       A = the number typed
; Out:      C clear and A = the airfield, or C set after a complaint
.proc CheckAirfieldId
        sec
        sbc     #1
        jsr     CheckAirfield
        jcs     ShowRefusal
        rts
.endproc

; In:       A = losing
.proc CheckLosingAirfield
        cmp     gaining
        beq     same
        jsr     CountGruppen
        beq     empty
        clc
        rts

same:   refuse  "THAT IS THE GAINING AIRFIELD"
empty:  refuse  "THERE IS NO GRUPPE AT THAT AIRFIELD"
.endproc

; The list holds both airfields' gruppen, so that each move shows.
.proc MoveFromLosing
        lday    gruppe_list
        jsr     OpenList
ask:    jsr     AskGruppe
        bcs     done
        lda     gaining
        jsr     MoveGruppe
        bcc     :+
        jsr     ShowRefusal
        bcs     ask             ; always
:       jsr     DrawList
        jmp     ask
done:   rts
.endproc

; Ask for one of the gruppen in the open list.
; Out:      C clear and X = the gruppe, or C set for ESC or RETURN alone
; Clobbers: A, Y
.proc AskGruppe
        prompt  GRUPPE_ID
        print   ROW QUESTION_ROW, "GRUPPE ID? "
        jsr     PickFromList
        bcs     done
        ldx     entry_digits
        beq     none
        cmp     #GRUPPE_COUNT + 1
        bcs     unlisted
        adc     #FIRST_GRUPPE - 1
        jsr     IsListed
        bcc     unlisted
        tax
        clc
done:   rts

none:   sec
        rts

unlisted:
        complain "THAT GRUPPE IS NOT IN THE LIST"
        jmp     AskGruppe
.endproc

airfield_list:
        LIST    PrintAirfieldHeading, 0, AIRFIELD_COUNT, IsActive, PrintAirfieldRow

.proc PrintAirfieldHeading
        title   "MOVE FIGHTER GRUPPE"
        print   " AF  LOC  D%  FR  GRUPPEN    PLACE"
        jmp     TakeRollCall
.endproc

.proc IsActive
        lda     #SITE_COUNT - 1
        cmp     airfield_site,x
        rts
.endproc

; Fill in the tables by airfield, in one pass for the whole list.
.proc TakeRollCall
        lda     #0
        ldx     #AIRFIELD_COUNT - 1
:       sta     gruppe_count,x
        sta     first_gruppe,x
        dex
        bpl     :-
        ldx     #UNIT_COUNT - 1
each:   ldy     unit_base,x
        bmi     next
        txa
        sta     first_gruppe,y
        lda     gruppe_count,y
        clc
        adc     #1
        sta     gruppe_count,y
next:   dex
        cpx     #FIRST_GRUPPE
        bcs     each
        rts
.endproc

; In:       X = airfield
.proc PrintAirfieldRow
        print   CALL PrintId, COLUMN 10, {AS_BYTE airfield_damage, 2, x}
        print   {AS_BYTE airfield_fuel, 4, x}, COLUMN 18
        ldy     gruppe_count,x
        beq     place
        print   {AS_UNIT first_gruppe, x}
        dey
        beq     place
        sty     more_gruppen
        print   " +", AS_BYTE more_gruppen
place:  print   COLUMN 29, CALL PrintAirfieldName
        lda     airfield_site,x
        tax
        print   COLUMN 4, {AS_BYTE site_x, 2, x}, ",", {AS_BYTE site_y, 0, x}
        rts
.endproc

gruppe_list:
        LIST    PrintGruppeHeading, FIRST_GRUPPE, UNIT_COUNT, IsAtEither, PrintUnitRow, PrintRoute

.proc PrintGruppeHeading
        title   "MOVE FIGHTER GRUPPE"
        jmp     PrintGruppeColumns
.endproc

.proc IsAtEither
        lda     unit_base,x
        cmp     losing
        beq     done
        cmp     gaining
        beq     done
        clc
done:   rts
.endproc

.proc PrintRoute
        print   "FROM AF", {AS PrintId, losing}, " TO AF", {AS PrintId, gaining}
        print   ", FOR 5% OF MORALE"
        rts
.endproc
