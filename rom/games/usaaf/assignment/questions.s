; Assign Raid (manual 7.1): which questions each kind of raid is asked, and those that
; take a single key or a number. ESC goes back a question, and from the first leaves no raid.

.include "game.inc"
.include "screens.inc"

FOR_CITIES      = $01           ; A to M
FOR_FLAK        = $02
FOR_AIRFIELDS   = $04           ; and feints
FOR_ESCORTS     = $08
FOR_SQUARES     = FOR_FLAK | FOR_AIRFIELDS
FOR_BOMBERS     = FOR_CITIES | FOR_AIRFIELDS
FOR_ALL         = FOR_CITIES | FOR_SQUARES | FOR_ESCORTS

MINUTES_A_PULSE = 10

.segment "ASSIGN_ZP": zeropage

question:       .res 1          ; an offset into `questions`
first_question: .res 1          ; the one from which ESC leaves
question_limit: .res 1          ; the one after the last
stride:         .res 1          ; to the next question, or back to the last
highest:        .res 1          ; the greatest answer allowed
number:         .res 1          ; the base whose row is being printed

.segment "ASSIGN"

.macro QUESTION routine, audience
        .addr   routine - 1
        .byte   audience
.endmacro
QUESTION_SIZE   = 3

questions:
        QUESTION AskLetter,       FOR_ALL
origin_question:
        QUESTION AskOrigin,       FOR_ALL
        QUESTION AskKind,         FOR_ALL
        QUESTION AskCity,         FOR_CITIES
square_question:
        QUESTION AskTargetSquare, FOR_SQUARES
        QUESTION AskSecondary,    FOR_CITIES
        QUESTION AskOffset,       FOR_CITIES | FOR_SQUARES
        QUESTION AskLandingBase,  FOR_BOMBERS
        QUESTION AskBombers,      FOR_BOMBERS
fighter_question:
        QUESTION AskFighters,     FOR_ALL
        QUESTION AskEscortedRaid, FOR_ESCORTS
        QUESTION AskAltitude,     FOR_ALL
        QUESTION AskDeparture,    FOR_ALL
questions_end:

audience_of_kind:               ; from TARGET_OVERLORD
        .byte   FOR_CITIES, FOR_FLAK, FOR_AIRFIELDS, FOR_AIRFIELDS, FOR_ESCORTS

; Ask every question of a new raid, and show it (manual 7.1).
; Clobbers: A, X, Y
.proc AssignRaid
        lda     #0
        ldx     #questions_end - questions
        jsr     AskQuestions
        jcc     ExamineRaid
        rts
.endproc

; Ask only for the base, the type and the city, for the staff.
; In:       `raid`, just opened
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskForCityRaid
        lda     #origin_question - questions
        ldx     #square_question - questions
        fall_into AskQuestions
.endproc

; In:       A = the first question, X = the one after the last
; Out:      C set if the player backed out of them all
.proc AskQuestions
        sta     first_question
        stx     question_limit
ask:    sta     question
        jsr     AskQuestion
        lda     #QUESTION_SIZE
        bcc     :+
        lda     question
        cmp     first_question
        beq     done
        lda     #<-QUESTION_SIZE
:       sta     stride
next:   lda     question
        clc
        adc     stride
        sta     question
        cmp     question_limit
        beq     finished
        jsr     IsAsked
        beq     next
        lda     question
        jmp     ask

finished:
        clc
done:   rts
.endproc

.proc AskQuestion
        ldx     question
        lda     questions+1,x
        pha
        lda     questions,x
        pha
        rts
.endproc

; Out:      Z clear if `question` applies to the raid as it stands
.proc IsAsked
        ldx     raid
        ldy     question
        lda     questions+2,y
        cmp     #FOR_ALL
        bne     by_kind
        cpy     #fighter_question - questions
        bne     done
        lda     raid_base,x     ; a shuttle raid has no fighters (R10)
        cmp     raid_landing_base,x
        beq     yes
        lda     #0
done:   rts

by_kind:
        lda     raid_kind,x
        sec
        sbc     #TARGET_OVERLORD
        bcs     :+
        lda     #0
:       tax
        lda     audience_of_kind,x
        and     questions+2,y
        rts

yes:    lda     #1
        rts
.endproc

; Manual 7.1(1).
; Out:      `raid`; C set for ESC
; Clobbers: A, X, Y
.proc AskLetter
        prompt  RAID_LETTER
        lday    heading
        jsr     OpenBoard
again:  print   ROW KEYS_ROW, "A-Z  RETURN ANY FREE  ESC BACK"
        print   ROW QUESTION_ROW, "LETTER FOR THE NEW RAID? "
        jsr     PickRaid
        bcs     done
        cmp     #NONE
        bne     :+
        jsr     OpenFreeRaid
        jmp     :++
:       jsr     OpenRaid
:       bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts

heading:
        title   "ASSIGN RAID"
        rts
.endproc

; Manual 7.1(2).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskOrigin
        prompt  ORIGIN_BASE
        title   "RAID ", AS_LETTER raid, ": ORIGIN BASE"
        jsr     PrintBases
        print   ROW QUESTION_ROW, "FROM WHICH BASE?", ROW KEYS_ROW, "NUMBER OF A BASE  ESC BACK"
again:  jsr     GetKey
        bcs     done
        jsr     BaseOfKey
        bcs     again
        jsr     SetOrigin
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

; Manual 7.1(7).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskLandingBase
        prompt  SHUTTLE
        title   "RAID ", AS_LETTER raid, ": SHUTTLE"
        jsr     PrintBases
        print   NEWLINE, NEWLINE, "ONLY HEAVY BOMBERS MAY SHUTTLE. THEY"
        print   NEWLINE, "STAY AT THE BASE WHERE THEY LAND."
        print   ROW QUESTION_ROW, "SHUTTLE TO A DIFFERENT BASE?"
        print   ROW KEYS_ROW, "NUMBER OF A BASE  RETURN NO  ESC BACK"
again:  jsr     GetKey
        bcs     done
        ldx     raid
        cmp     #KEY_RETURN
        beq     home
        cmp     #'N'
        beq     home
        jsr     BaseOfKey
        bcs     again
        bcc     order           ; always
home:   lda     raid_base,x
order:  jsr     SetLandingBase
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

; Out:      A = the base of key A; C set if it has none
.proc BaseOfKey
        sec
        sbc     #'1'
        cmp     #BASE_COUNT
        rts
.endproc

.proc PrintBases
        print   COLUMN 17, "IDLE GROUPS", NEWLINE
        print   "    BASE      BOMBER FIGHTER  FORECAST", NEWLINE
        ldx     #0
next:   txa
        jsr     BaseInUse
        bcc     skip
        jsr     CountIdleGroups
        stx     number
        inx
        print   NEWLINE, "(", CALL PrintByte, ") ", {AS PrintBase, number}, COLUMN 14
        print   {AS_BYTE idle_bombers, 6}, " ", {AS_BYTE idle_fighters, 7}
        ldx     number
        ldy     base_y,x
        lda     base_x,x
        tax
        jsr     ZoneAt
        tax
        print   "  ", {AS_BYTE forecast, 7, x}, "%"
        ldx     number
skip:   inx
        cpx     #BASE_COUNT
        bcc     next
        rts
.endproc

; Manual 7.1(3). The staff's raids are for city targets only.
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskKind
        prompt  TARGET_KIND
        jsr     CancelRaid      ; whatever a later question had ordered
        title   "RAID ", AS_LETTER raid, ": TARGET TYPE"
        print   "    TARGET         LEVEL"
        lda     #TARGET_LIMIT
        ldx     first_question
        beq     :+
        lda     #TARGET_FLAK
:       sta     highest
        ldx     #0
:       jsr     PrintKindRow
        inx
        cpx     highest
        bcc     :-
        dex
        print   ROW QUESTION_ROW, "WHICH TYPE OF TARGET?"
        print   ROW KEYS_ROW, "A-", CALL PrintLetter, "  ESC BACK"
again:  jsr     GetKey
        bcs     done
        sbc     #'A' - 1        ; C is clear
        cmp     highest
        bcs     again
        jsr     SetTargetKind
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

; In:       X = kind, which is kept
.proc PrintKindRow
        print   NEWLINE, "(", CALL PrintLetter, ") ", CALL PrintTarget, COLUMN 19
        cpx     #TARGET_OVERLORD
        bcc     industry
        bne     note
        jsr     TotalOverlord
        print   {AS_WORD entry, 5}
        jmp     note

industry:
        txa
        jsr     IndustryTotal
        stay    entry
        print   {AS_WORD entry, 5}
        lda     industry_allowed,x
        bmi     note
        print   " BARRED FOR NOW"
        rts

note:   cpx     political_target
        bne     :+
        print   COLUMN 25, INVERSE, "POLITICAL", NORMAL
:       lda     kind_rules,x
        and     #BARS_BOMBERS
        beq     :+
        print   COLUMN 25, "FIGHTERS ONLY"
:       rts
.endproc

; Out:      entry = the points of the Overlord railyards (manual 11.6). Keeps X.
.proc TotalOverlord
        lday    0
        stay    entry
next:   lda     plant_flags,y
        bpl     :+
        lda     plant_level,y
        adda16  entry
:       iny
        cpy     #PLANT_COUNT
        bcc     next
        rts
.endproc

; Manual 7.1(10).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskEscortedRaid
        prompt  ESCORTED_RAID
        lday    heading
        jsr     OpenBoard
again:  print   ROW KEYS_ROW, "A-Z  ESC BACK", ROW QUESTION_ROW, "WHICH RAID IS TO BE ESCORTED? "
        jsr     PickRaid
        bcs     done
        cmp     #NONE
        beq     again
        jsr     SetEscortedRaid
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts

heading:
        title   "RAID ", AS_LETTER raid, ": DEEP ESCORT"
        rts
.endproc

; Manual 7.1(11).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskAltitude
        prompt  ALTITUDE
        jsr     PrintSheet
        jsr     AltitudeLimit
        sta     highest
        print   ROW STATUS_ROW, "LIMITS: 1 TO ", AS_BYTE highest, " THOUSAND FEET"
        jsr     PrintNumberKeys
again:  print   ROW QUESTION_ROW, "ALTITUDE IN THOUSANDS OF FEET? "
        jsr     AskThousands
        bcs     done
        jsr     SetAltitude
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

.proc PrintNumberKeys
        print   ROW KEYS_ROW, "NUMBER,RETURN  ESC BACK"
        rts
.endproc

; Manual 7.1(12), R44.
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskDeparture
        prompt  DEPARTURE
        jsr     PrintSheet
        jsr     PrintSheetAltitude
        jsr     EarliestDeparture
        tax
        print   ROW STATUS_ROW, "LIMITS: ", CALL PrintTime, " TO 1700, IN STEPS OF 10"
        jsr     PrintNumberKeys
again:  print   ROW QUESTION_ROW, "DEPARTURE TIME? "
        jsr     AskNumber
        bcs     done
        jsr     PulseOfEntry
        bcc     :+
        complain "GIVE A TIME SUCH AS 600 OR 1330"
        jmp     again

:       jsr     SetDeparture
        bcc     done
        jsr     ShowRefusal
        jmp     again

done:   rts
.endproc

.segment "PLANNING"             ; ASSIGN is full

; Out:      A = the time in `entry` as pulses, or 255 if more; C set if it is no such time
.proc PulseOfEntry
        ldword  entry
        jsr     LoadValue
        lda     #MINUTES_A_PULSE
        jsr     DivideValueByte
        lda     remainder
        cmp     #1
        bcs     done
        lda     #100 / MINUTES_A_PULSE
        jsr     DivideValueByte
        lda     remainder
        cmp     #PULSES_AN_HOUR
        bcs     done
        pha
        lda     #PULSES_AN_HOUR
        jsr     MultiplyValueByte
        pla
        ldy     #0
        jsr     AddToValue
        jsr     ValueAsByte
        clc
done:   rts
.endproc
