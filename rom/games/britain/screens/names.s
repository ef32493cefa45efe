; The names of things. Each of these prints at the text cursor, and suits `AS` and `CALL`.

.include "game.inc"

.code

; Print one of a run of NAMEs whose address follows the call.
; In: A = which. Out: returns to the caller's caller. Clobbers: A, Y
.proc PrintNameFrom
        tay
        pla
        sta     names
        pla
        sta     names+1
        tya
        pha
        ldy     #2
        lda     (names),y
        pha
        dey
        lda     (names),y
        sta     names
        pla
        sta     names+1
        pla
        jmp     PrintName
.endproc

; In: A = a sector. Out: its name, or the battle's. Clobbers: A, Y
.proc PrintSector
        cmp     #ELSEWHERE
        beq     PrintScenario
        print_name_from sector_names
.endproc

; Out: the stand-alone battle's name, or CAMPAIGN. Clobbers: A, Y
.proc PrintScenario
        lda     scenario
        print_name_from battle_names
.endproc

; In: A = a sector. Out: what is typed for it: F, 1 to 15, R1 to R6 or B1 to B7. Clobbers: A, Y
.proc PrintSectorId
        tay
        bne     :+
        lda     #'F'
        jmp     PrintCharacter
:       cmp     #FIRST_SITE
        jcc     PrintByte
        lda     #'R'
        cpy     #FIRST_BASE
        bcc     :+
        lda     #'B'
:       jsr     PrintCharacter
        tya
        sec
        sbc     #FIRST_SITE - 1
        cpy     #FIRST_BASE
        bcc     :+
        sbc     #RADAR_COUNT
:       jmp     PrintByte
.endproc

; In: A = a type. Out: its name. Clobbers: A, Y
.proc PrintType
        print_name_from type_names
.endproc

; In: A = a type. Out: its three letters. Clobbers: A, Y
.proc PrintTypeCode
        print_name_from type_codes
.endproc

; In: A = a flight. Out: A = its letter, from 0, which counts from A on each side
; Clobbers: nothing else
.proc LetterOfFlight
        cmp     #FIRST_RAIDER
        bcc     :+
        sbc     #FIRST_RAIDER
:       rts
.endproc

; In: A = a flight. Out: its letter. Clobbers: A
.proc PrintFlightLetter
        jsr     LetterOfFlight
        jmp     PrintLetter
.endproc

; In: A = a flight. Out: its letter and type. Clobbers: A, Y
.proc PrintFlight
        tay
        jsr     PrintFlightLetter
        print   ":"
        lda     flight_type,y
        jmp     PrintType
.endproc

; In: A = a flight. Out: its squadron's name. Clobbers: A, Y
.proc PrintSquadron
        print_name_from squadron_names
.endproc

; In: A = a band. Out: its name. Clobbers: A, Y
.proc PrintBand
        print_name_from bands
bands:  NAME    "WAVETOP"
        NAME    "LOW"
        NAME    "MEDIUM"
        NAME    "HIGH"
.endproc

; In: A = a weather. Out: its name. Clobbers: A, Y
.proc PrintWeather
        print_name_from kinds
kinds:  NAME    "CLEAR"
        NAME    "CLOUD"
        NAME    "FOG"
        NAME    "STORM"
.endproc

; In: A = a side. Out: its name in this scenario. Clobbers: A, Y
.proc PrintSide
        ldy     scenario
        beq     :+
        ora     #2
:       print_name_from sides
sides:  NAME    "RAF"
        NAME    "LUFTWAFFE"
        NAME    "DEFENDER"
        NAME    "RAIDER"
.endproc

; In: A = a plane_crew. Out: its characteristics, each after a space. Clobbers: A, Y
.proc PrintCrew
        and     #CREW_ACE
        ldy     #0
trait:  lsr
        pha
        bcc     :+
        inc     text_column
        tya
        pha
        jsr     print_trait
        pla
        tay
:       iny
        pla
        bne     trait
        rts

print_trait:
        print_name_from traits
traits: NAME    "MARKSMAN"
        NAME    "FLYER"
        NAME    "SHARP-EYED"
        NAME    "LUCKY"
.endproc

; Out: the time, as 0715. Clobbers: A
.proc PrintClock
        lda     clock_hour
        jsr     two_digits
        lda     clock_minute
two_digits:
        cmp     #10
        bcs     :+
        pha
        lda     #'0'
        jsr     PrintCharacter
        pla
:       jmp     PrintByte
.endproc

; In: A = a move, from -1. Out: its number. Clobbers: A
.proc PrintMove
        cmp     #<-1
        bne     :+
        print   "-1"
        rts
:       jmp     PrintByte
.endproc

; The kernel's hook. Out: the move, at the right of a title. Clobbers: A
.proc PrintTitleNote
        lda     phase
        cmp     #PHASE_GERMAN_MOVEMENT
        bcc     done
        lda     scenario
        bne     done
        print   COLUMN 32, "MOVE ", {AS PrintMove, move}
done:   rts
.endproc
