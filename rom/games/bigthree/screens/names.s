; Printing the names of things.

.include "game.inc"

.import country_names, area_names_low, area_names_high

.rodata
side_names:     NAME "AXIS"
                NAME "ALLIED"
                NAME "SOVIET"
                NAME "NEUTRAL"
                NAME "SEA"
                NAME "PROHIBITED"
season_names:   NAME "SPRING"
                NAME "SUMMER"
                NAME "WINTER"
front_names:    NAME "WESTERN"
                NAME "EASTERN"
                NAME "MED."
operation_names: NAME "OFFENSIVE"
                NAME "ATTRITION"
                NAME "STRATEGIC"
                NAME "DEPLOYMENT"
nation_names:   NAME "GERMAN"
                NAME "ITALIAN"
                NAME "BRITISH"
                NAME "FRENCH"
                NAME "U.S."
                NAME "SOVIET"
type_names:     NAME "INFANTRY"
                NAME "ARMOR"
                NAME "AIRBORNE"
                NAME "FIGHTER"
                NAME "BOMBER"
                NAME "FLEET"
                NAME "U-BOAT"
level_names:    NAME "ABSOLUTE"
                NAME "STRATEGIC"
                NAME "TACTICAL"
                NAME "TACTICAL"
                NAME "STRATEGIC"
                NAME "ABSOLUTE"

.code

; See print_name: the address of the run follows the call.
; In:       A = the number of the name
; Clobbers: A, Y
.proc PrintNameAt
        sta     pointer
        pla
        clc
        adc     #2
        sta     names
        pla
        adc     #0
        sta     names+1
        pha
        lda     names
        pha
        bne     :+
        dec     names+1
:       dec     names
        ldy     #0
        lda     (names),y
        pha
        iny
        lda     (names),y
        sta     names+1
        pla
        sta     names
        lda     pointer
        jmp     PrintName
.endproc

; In:       A = a side, or another owner
; Clobbers: A, Y
.proc PrintSide
        print_name side_names
        rts
.endproc

; In:       A = a date
; Clobbers: A, Y
.proc PrintDate
        pha
        tay
        lda     date_season,y
        print_name season_names
        print   " 19"
        pla
        tay
        lda     date_year,y
        jmp     PrintByte
.endproc

; In:       A = a front
; Clobbers: A, Y
.proc PrintFront
        print_name front_names
        rts
.endproc

; In:       A = an operation
; Clobbers: A, Y
.proc PrintOperation
        print_name operation_names
        rts
.endproc

; In:       A = a type of unit
; Clobbers: A, Y
.proc PrintType
        print_name type_names
        rts
.endproc

; In:       A = a country
; Clobbers: A, Y
.proc PrintCountry
        print_name country_names
        rts
.endproc

; In:       A = a level of victory
; Clobbers: A, Y
.proc PrintLevel
        pha
        print_name level_names
        pla
        cmp     #3
        bcs     :+
        print   " DEFEAT"
        rts
:       print   " VICTORY"
        rts
.endproc

; A unit's nation and type, or a garrison's country.
; In: A = the unit
; Clobbers: A, Y
.proc PrintUnit
        tay
        lda     unit_nation,y
        cmp     #POWER_COUNT
        bcc     :+
        jsr     PrintCountry
        print   " ARMY"
        rts
:       tya
        pha
        lda     unit_nation,y
        print_name nation_names
        print   " "
        pla
        tay
        lda     unit_type,y
        jmp     PrintType
.endproc

; In:       A = a unit
; Clobbers: A, Y
.proc PrintUnitId
        pha
        print   "("
        pla
        clc
        adc     #1
        jsr     PrintByte
        print   ")"
        rts
.endproc

; The name of `next`.
; Clobbers: A, X, Y, spot
.proc PrintNext
        jsr     SpotIsNext
        fall_into PrintSpot
.endproc

; The name of `spot`. A sea or a desert has that of its country.
; Clobbers: A, X, Y
.proc PrintSpot
        jsr     PlaceOfSpot
        lda     area_names_low,y
        sta     names
        lda     area_names_high,y
        sta     names+1
        lda     text_column
        pha
        txa
        jsr     PrintName
        pla
        cmp     text_column
        bne     done
        get     spot, AREA_COUNTRY
        jmp     PrintCountry
done:   rts
.endproc
