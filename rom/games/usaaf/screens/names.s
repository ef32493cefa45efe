; Prints the names of things, and the date and time. Each routine keeps X and Y.

.include "game.inc"

.import city_names, type_names, base_names, target_names
.import unit_patterns, unit_pattern, unit_number

NUMBER_MARK     = '#'           ; where a unit's number stands in its pattern
ID_WIDTH        = 3
DATE_COLUMN     = 29
MONTHS_A_YEAR   = 12
FIRST_YEAR      = 1943

.zeropage
shown:          .res 2          ; a register put aside, or a number to print
length:         .res 1          ; of a unit's pattern

.code

; Print name A of a run of names.
.macro print_name_from run, printer
        pha
        lda     #<run
        sta     names
        lda     #>run
    .ifblank printer
        jmp     PrintNameFrom
    .else
        jmp     printer
    .endif
.endmacro

.proc PrintNameFrom
        sta     names+1
        pla
        jmp     PrintName
.endproc

; The same for a long run, which begins with the address of every eighth name. Jump to it.
; In:       the name's index on the stack; `names` and A = the run's address
; Clobbers: A
.proc PrintFromBlocks
        sta     names+1
        sty     shown
        pla
        pha
        and     #%11111000
        lsr
        lsr
        tay
        lda     (names),y
        pha
        iny
        lda     (names),y
        sta     names+1
        pla
        sta     names
        ldy     shown
        pla
        and     #%111
        jmp     PrintName
.endproc

; The name of a plant's city.
; In:       A = plant
; Clobbers: A
.proc PrintPlantCity
        sty     shown
        tay
        lda     plant_city,y
        ldy     shown
        fall_into PrintCity
.endproc

; A city's name.
; In:       A = city
; Clobbers: A
.proc PrintCity
        print_name_from city_names, PrintFromBlocks
.endproc

; Each overlay that names airfields has its own table, and first says how to print from it.
; In:       A = airfield
; Clobbers: A
.proc PrintAirfieldName
jump:   jmp     PrintId
.endproc
airfield_printer = PrintAirfieldName::jump + 1

; An aircraft's name.
; In:       A = type
; Clobbers: A
.proc PrintType
        print_name_from type_names, PrintFromBlocks
.endproc

; A base's name.
; In:       A = base
; Clobbers: A
.proc PrintBase
        print_name_from base_names
.endproc

; The name of an industry or another kind of target.
; In:       A = RAILYARD to TARGET_DEEP_ESCORT
; Clobbers: A
.proc PrintTarget
        cmp     #INDUSTRY_COUNT
        bcs     :+
        print_name_from target_names
:       sbc     #INDUSTRY_COUNT
        print_name_from other_target_names
.endproc

.proc PrintMonth
        print_name_from month_names
.endproc

; A unit's name is a pattern, which many share, and a 9-bit number.
; In:       A = unit
; Clobbers: A
.proc PrintUnit
        sta     shown
        tya
        pha
        lday    unit_patterns
        stay    names
        ldy     shown
        lda     unit_number,y
        sta     shown
        lda     unit_pattern,y
        lsr
        ldy     #0
        sty     shown+1
        rol     shown+1
        jsr     FindName
        lda     (names),y
        sta     length
next:   iny
        lda     (names),y
        cmp     #NUMBER_MARK
        beq     number
        jsr     PrintCharacter
test:   cpy     length
        bcc     next
        pla
        tay
        rts

number: tya
        pha
        ldword  shown
        jsr     PrintWord
        pla
        tay
        bne     test            ; always
.endproc

; A unit's id on its own side, in three columns.
; In:       A = unit
; Clobbers: A
.proc PrintUnitId
        cmp     #FIRST_GRUPPE
        bcc     PrintId
        sbc     #FIRST_GRUPPE
        fall_into PrintId
.endproc

; An index as the id that a player sees, in three columns.
; In:       A = index
; Clobbers: A
.proc PrintId
        sty     shown
        clc
        adc     #1
        ldy     #ID_WIDTH
        jsr     PrintByteIn
        ldy     shown
        rts
.endproc

; The clock wraps at midnight (R49).
; In:       A = pulses since midnight
; Clobbers: A
.proc PrintTime
        stx     shown
        ldx     #$FF
        sec
hours:  inx
        cpx     #24
        bne     :+
        ldx     #0
:       sec
        sbc     #PULSES_AN_HOUR
        bcs     hours
        adc     #PULSES_AN_HOUR + '0'
        pha                     ; the tens of minutes
        txa
        ldx     #'0' - 1
        sec
:       inx
        sbc     #10
        bcs     :-
        adc     #10 + '0'
        pha
        txa
        jsr     PrintCharacter
    .repeat 2
        pla
        jsr     PrintCharacter
    .endrepeat
        ldx     shown
        lda     #'0'
        jmp     PrintCharacter
.endproc

; The date at the right of a title, for the kernel.
; Clobbers: A
.proc PrintTitleNote
        lda     #DATE_COLUMN
        sta     text_column
        lda     day_of_month
        cmp     #10
        bcs     PrintDate
        inc     text_column
        ora     #0              ; day 0: no game has begun
        bne     PrintDate
        rts
.endproc

; Today's date.
; Clobbers: A
.proc PrintDate
        print   AS_BYTE day_of_month, " "
        lda     #>FIRST_YEAR
        sta     shown+1
        lda     #<(FIRST_YEAR - 1)
        sta     shown
        lda     month
        sec
        sbc     #<(YEAR_1943 + 1)       ; months since January 1943
        sec
:       inc     shown
        sbc     #MONTHS_A_YEAR
        bcs     :-
        adc     #MONTHS_A_YEAR
        jsr     PrintMonth
        print   " ", AS_WORD shown
        rts
.endproc

.rodata
other_target_names:
        NAME    "OVERLORD"
        NAME    "FLAK"
        NAME    "AIRFIELD"
        NAME    "FEINT"
        NAME    "DEEP ESCORT"

month_names:
        NAME    "JAN"
        NAME    "FEB"
        NAME    "MAR"
        NAME    "APR"
        NAME    "MAY"
        NAME    "JUN"
        NAME    "JUL"
        NAME    "AUG"
        NAME    "SEP"
        NAME    "OCT"
        NAME    "NOV"
        NAME    "DEC"
