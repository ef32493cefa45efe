; Prints names, small figures and stock phrases.

.include "screens.inc"

.segment "PLAY_BSS"
named_hex:      .res 1

.code

; Print the date of a day.
; In:       A = day
; Out:      nothing
; Clobbers: A, Y
.proc PrintDate
        sec
        sbc     #1
        pha
        lday    day_names
        fall_into PrintPushedName
.endproc

; Print, from the names at AY, the one whose number is on the stack. Jump here.
.proc PrintPushedName
        stay    names
        pla
        jmp     PrintName
.endproc

.macro name_printer table
        pha
        lday    table
        jmp     PrintPushedName
.endmacro

; Print GERMAN or ALLIED.
; In:       A = side
; Out:      nothing
; Clobbers: A, Y
.proc PrintSide
        name_printer sides
sides:  NAME    "GERMAN"
        NAME    "ALLIED"
.endproc

; Print a number that may be negative.
; In:       A = -128 to 127
; Out:      nothing
; Clobbers: A
.proc PrintSigned
        cmp     #$80
        bcc     :+
        eor     #$FF
        adc     #0
        pha
        print   "-"
        pla
:       jmp     PrintByte
.endproc

; Print a weather's name.
; In:       A = weather
; Out:      nothing
; Clobbers: A, Y
.proc PrintWeather
        name_printer weather_names
.endproc

; Print a card's name.
; In:       A = card
; Out:      nothing
; Clobbers: A, Y
.proc PrintCardName
        name_printer card_names
.endproc

; Print what became of a battle's defenders.
; In:       A = outcome
; Out:      nothing
; Clobbers: A, Y
.proc PrintOutcome
        name_printer outcomes
outcomes:
        NAME    "HELD"
        NAME    "DRIVEN OUT"
        NAME    "WIPED OUT"
.endproc

; Print a type's name.
; In:       A = type
; Out:      nothing
; Clobbers: A, Y
.proc PrintTypeName
        name_printer type_names
.endproc

.segment "PLAY"

; Print a unit's type.
; In:       A = unit
; Out:      nothing
; Clobbers: A, Y
.proc PrintUnitType
        tay
        lda     unit_type,y
        jmp     PrintTypeName
.endproc

; Print a unit's formation.
; In:       A = unit
; Out:      nothing
; Clobbers: A, Y
.proc PrintFormation
        tay
        lda     unit_formation,y
        name_printer formation_names
.endproc

; Print a unit's name.
; In:       A = unit
; Out:      nothing
; Clobbers: A, Y
.proc PrintUnitName
        pha
        lday    unit_names
        jmp     PrintFromBlocks
.endproc

; Print a hex's name. One with none has its row and column.
; In:       A = hex
; Out:      nothing
; Clobbers: A, Y
.proc PrintHexName
        sta     named_hex
        lda     text_column
        pha
        jsr     look_up
        pla
        cmp     text_column
        bne     done
        txa
        pha
        lda     named_hex
        jsr     LocateHex
        print   "HEX "
        iny
        tya
        jsr     PrintByte
        inx
        print   ",", CALL PrintByte
        pla
        tax
done:   rts

look_up:
        lda     named_hex
        pha
        lday    hex_names
        fall_into PrintFromBlocks
.endproc

; As PrintPushedName, where AY is the addresses of runs of 8 names.
.proc PrintFromBlocks
        stay    names
        pla
        pha
        lsr
        lsr
        and     #%11111110
        tay
        lda     (names),y
        pha
        iny
        lda     (names),y
        sta     names+1
        pla
        sta     names
        pla
        and     #%111
        jmp     PrintName
.endproc

; Print a space and a die, in inverse if it is a hit.
; In:       A = the roll, with IS_HIT
; Out:      nothing
; Clobbers: A
.proc PrintRoll
        pha
        print   " "
        pla
        bpl     :+
        pha
        print   INVERSE
        pla
:       and     #<~IS_HIT
        jsr     PrintByte
        print   NORMAL
        rts
.endproc

; Print an S, unless there is one of something.
; In:       A = how many
; Out:      nothing
; Clobbers: A
.proc PrintPlural
        cmp     #1
        beq     :+
        print   "S"
:       rts
.endproc

; Print what each side lost in the last attack.
; In:       attackers_lost, defenders_lost
; Out:      nothing
; Clobbers: A, X, Y
.proc PrintLosses
        lda     side
        eor     #1
        tax
        print   "LOST: ", {AS_BYTE attackers_lost}, " ", {AS PrintSide, side}, ", "
        print   {AS_BYTE defenders_lost}, " ", CALL PrintSide
        rts
.endproc

; Print what the card in play does, in one row.
; In:       card
; Out:      nothing
; Clobbers: A, X, Y
.proc PrintCardEffect
        ldx     card
        ldy     card_effect,x
        lda     texts_low,y
        pha
        lda     texts_high,y
        tay
        pla
        jmp     PrintText

.define TEXTS fuel_text, ammo_text, attacks_text, fighters_text, v2_text, pin_text, barrage_text, airdrop_text, replace_text
texts_low:      .lobytes TEXTS
texts_high:     .hibytes TEXTS

fuel_text:      STRING  "GERMAN FUEL ", {AS PrintChange, card_amount, x}
ammo_text:      STRING  "GERMAN AMMUNITION ", {AS PrintChange, card_amount, x}
attacks_text:   STRING  "ALLIED ATTACKS ", {AS PrintChange, card_amount, x}
fighters_text:  STRING  "FIGHTERS ", {AS PrintChange, card_amount, x}, ", IF THERE IS NO FOG"
v2_text:        STRING  "V-2 ATTACKS ", {AS PrintChange, card_amount, x}
pin_text:       STRING  "AN ENEMY STACK CANNOT MOVE NEXT TURN"
barrage_text:   STRING  "EACH GUN THAT ATTACKS ROLLS TWICE"
airdrop_text:   STRING  "CUT-OFF UNITS IN TOWNS ARE SUPPLIED"
replace_text:   TEXT_ITEMS "UP TO ", {AS_BYTE card_amount, 0, x}, " LOST "
                STRING  {AS PrintTypeName, card_type, x}, " COME BACK"
.endproc

.proc PrintChange
        tax
        bmi     :+
        print   "+"
:       txa
        jmp     PrintSigned
.endproc
