; The lists of gruppen, airfields and flak that several of the Luftwaffe's menus show.

.include "game.inc"

.zeropage
gruppe_filter:  .res 2          ; the routine that says which gruppen to list
airfield:       .res 1          ; the last one printed
gruppe:         .res 1          ; X, kept from the filter

; The gruppen to be listed at each airfield, as chains that end in 0.
.segment "LOW_BSS"
first_gruppe:   .res AIRFIELD_COUNT
next_gruppe:    .res GRUPPE_COUNT

.export screen_scratch
screen_scratch = first_gruppe   ; the map and combat borrow these bytes
.assert * - screen_scratch >= SITE_COUNT && * - screen_scratch >= GRUPPE_COUNT, error, "a byte for each"

.code

; ---- Air group status (manual 5.3, 8.1, 9.1)

; List every gruppe in play.
; Clobbers: A, X, Y
.proc ShowGruppen
        lday    ListAll
        fall_into ShowSomeGruppen
.endproc

; List some of them.
; In:       AY = a routine that sets C if gruppe X is to be listed
; Clobbers: A, X, Y
.proc ShowSomeGruppen
        stay    gruppe_filter
        lday    gruppe_list
        jmp     ShowList
.endproc

gruppe_list:
        LIST    GruppeHeading, FIRST_GRUPPE, UNIT_COUNT, IsGruppeListed, PrintUnitRow, PrintUnitLegend

.proc GruppeHeading
        prompt  GRUPPE_STATUS
        title   "FIGHTER GRUPPE STATUS"
        fall_into PrintGruppeColumns
.endproc

; Print the headings of PrintUnitRow for gruppen, at the text cursor.
; Clobbers: A
.proc PrintGruppeColumns
        print   COLUMN 38, "AF", COLUMN 0
        fall_into PrintUnitHeading
.endproc

; The same for groups.
; Clobbers: A
.proc PrintUnitHeading
        print   " ID GROUP   AS AU  EX  MO TYPE"
        rts
.endproc

; A list's footer that explains those headings.
; Clobbers: A
.proc PrintUnitLegend
        print   ROW QUESTION_ROW, "AS=SERVICEABLE  AU=UNSERVICEABLE", NEWLINE, "EX=EXPERIENCE   MO=MORALE"
        rts
.endproc

; The names are printed directly: calls from a text would take a page past 0.1 seconds.
; In:       X = unit
; Clobbers: A
.proc PrintUnitRow
        txa
        jsr     PrintUnitId
        inc     text_column
        txa
        jsr     PrintUnit
        jsr     PrintInline
        TEXT_ITEMS COLUMN 11, {AS_BYTE unit_serviceable, 3, x}, {AS_BYTE unit_unserviceable, 3, x}
        STRING  {AS_BYTE unit_experience, 4, x}, {AS_BYTE unit_morale, 4, x}, " "
        lda     unit_type,x
        jsr     PrintType
        cpx     #FIRST_GRUPPE
        bcc     :+
        print   COLUMN 37, {AS PrintId, unit_base, x}
:       rts
.endproc

; A list filter.
; In:       X = unit
; Out:      C set if it is in play
; Clobbers: A
.proc IsInPlay
        lda     #$7F
        cmp     unit_base,x
        rts
.endproc

.proc IsGruppeListed
        jsr     IsInPlay
        bcs     :+
        rts
:       jump_through gruppe_filter
.endproc

; ---- Airfield status (manual 8.2, 9.2)
;
; An airfield with no gruppe to list is an item itself. Otherwise its gruppen are the
; items, and the first of them on each page also prints the airfield.

.assert AIRFIELD_COUNT <= FIRST_GRUPPE, error, "the two kinds of item overlap"

; List the active airfields, with all their gruppen.
; Clobbers: A, X, Y
.proc ShowAirfields
        lday    ListAll
        fall_into ShowSomeAirfields
.endproc

; The same, with some of their gruppen.
; In:       AY = as for ShowSomeGruppen
; Clobbers: A, X, Y
.proc ShowSomeAirfields
        stay    gruppe_filter
        lda     #0
        ldx     #AIRFIELD_COUNT - 1
:       sta     first_gruppe,x
        dex
        bpl     :-
        ldx     #UNIT_COUNT - 1
chain:  stx     gruppe
        jsr     IsGruppeListed
        ldx     gruppe
        bcc     :+
        ldy     unit_base,x
        lda     first_gruppe,y
        sta     next_gruppe-FIRST_GRUPPE,x
        txa
        sta     first_gruppe,y
:       dex
        cpx     #FIRST_GRUPPE
        bcs     chain
        lday    airfield_list
        jmp     ShowList
.endproc

airfield_list:
        LIST    AirfieldHeading, 0, AIRFIELD_COUNT, ListAirfield, PrintAirfieldRow, AirfieldLegend

.proc AirfieldHeading
        prompt  AIRFIELD_STATUS
        title   "AIRFIELD STATUS"
        print   "AF  LOC  D%  FR GRUPPE  TYPE   PLACE"
        rts
.endproc

.proc AirfieldLegend
        print   ROW QUESTION_ROW, "D%=DAMAGE  FR=FUEL, A POINT A SORTIE"
        rts
.endproc

.proc ListAirfield
        lda     first_gruppe,x
        bne     add
        lda     #NONE - 1
        cmp     airfield_site,x
        rts

add:    tax
        jsr     AddToList
        lda     next_gruppe-FIRST_GRUPPE,x
        bne     add
        clc
        rts
.endproc

.proc PrintAirfieldRow
        cpx     #FIRST_GRUPPE
        bcc     whole
        print   COLUMN 16, CALL PrintUnit, COLUMN 24, {AS_TYPE unit_type, x}, COLUMN 0
        lda     unit_base,x
        tax
        lda     text_row
        cmp     #LIST_FIRST_ROW
        beq     whole
        cpx     airfield
        beq     done
whole:  stx     airfield
        inx
        txa
        ldy     #2
        jsr     PrintByteIn
        lda     airfield_site-1,x
        tax
        print   {AS_BYTE site_x, 3, x}, ",", {AS_BYTE site_y, 0, x}
        ldx     airfield
        print   COLUMN 8, {AS_BYTE airfield_damage, 3, x}, {AS_BYTE airfield_fuel, 4, x}, COLUMN 31
        lda     airfield_damage,x
        cmp     #CLOSING_DAMAGE
        txa
        jcc     PrintAirfieldName
        print   "CLOSED"
done:   rts
.endproc

; ---- Flak status (manual 8.3, 9.3)

; List every city's batteries.
; Clobbers: A, X, Y
.proc ShowFlak
        lday    flak_list
        jmp     ShowList
.endproc

flak_list:
        LIST    FlakHeading, 0, CITY_COUNT, ListAll, PrintFlakRow

.proc FlakHeading
        prompt  FLAK_STATUS
        title   "FLAK STATUS"
        print   " ID CITY", COLUMN 18, "HVY FLAK  LT. FLAK"
        rts
.endproc

.proc PrintFlakRow
        print   CALL PrintId, " ", CALL PrintCity, COLUMN 23, {AS_BYTE heavy_flak, 3, x}
        print   COLUMN 33, {AS_BYTE light_flak, 3, x}
        rts
.endproc
