; What the dice did to each unit, and the advance that may follow an attack.

.include "screens/screens.inc"

NEED_COLUMN     = 26
FATE_COLUMN     = 33
ATTACKER_ROW    = 2

.segment "PLAY_BSS"
advancing:      .res MOST_IN_FORCE      ; by slot: 1 if it will, 0 if it might, NONE if it cannot
advancers:      .res 1                  ; how many might
figure:         .res 1

.segment "HUMAN"

; Show the attack that has just been made, and let the player advance.
; In:       the slots, outcome
; Out:      nothing
; Clobbers: A, X, Y
.proc ShowBattle
        ldy     #0
        sty     advancers
slot:   jsr     CanAdvance
        lda     #NONE
        bcs     :+
        inc     advancers
        lda     #MOST_IN_HEX
        cmp     advancers
        lda     #0
        rol
:       sta     advancing,y
        iny
        cpy     #MOST_IN_FORCE
        bne     slot

        title   "BATTLE OF ", {AS PrintHexName, target}
        jsr     PrintAttackers
        print   NEWLINE, "DEFENDERS", COLUMN 24, "NEED ROLL"
        jsr     PrintDefenders
        ldx     #DEFENDERS
        jsr     PrintRocketDice
        print   ROW STATUS_ROW, CALL PrintLosses
        print   NEWLINE, "THE DEFENDERS ", CALL PrintFateOfHex
        jsr     SoundLosses
        lda     advancers
        bne     ChooseAdvance
        prompt  BATTLE_RESULT
        jmp     AwaitSpace
.endproc

.proc PrintFateOfHex
        lda     outcome
        beq     :+
        print   "ARE "
:       lda     outcome
        jmp     PrintOutcome
.endproc

.proc ChooseAdvance
        prompt  ADVANCE
        print   ROW KEYS_ROW, "SPACE ADVANCE  A-H IN OR OUT  ESC STAY"
key:    lda     #WANT_MENU
        jsr     GetInput
        cmp     #KEY_ESCAPE
        beq     done
        cmp     #KEY_SPACE
        beq     advance
        sec
        sbc     #'A'
        cmp     #MOST_IN_FORCE
        bcs     key
        tax
        lda     advancing,x
        bmi     key
        bne     toggle
        ldy     #MOST_IN_FORCE - 1
count:  pha
        lda     advancing,y
        cmp     #1
        bne     :+
        pla
        adc     #0
        pha
:       pla
        dey
        bpl     count
        cmp     #MOST_IN_HEX
        bcc     toggle
        complain "A HEX HOLDS 6 UNITS AT MOST"
        jmp     key
toggle: lda     advancing,x
        eor     #1
        sta     advancing,x
        jsr     PrintAttackers
        jmp     key

advance:
        ldy     #0
slot:   sty     figure
        ldx     advancing,y
        dex
        bne     :+
        jsr     Advance
:       ldy     figure
        iny
        cpy     #MOST_IN_FORCE
        bne     slot
done:   rts
.endproc

.proc PrintAttackers
        print   ROW ATTACKER_ROW - 1, "ATTACKERS", COLUMN 24, "NEED ROLL"
        ldx     #0
slot:   jsr     PrintSlot
        lda     advancing,x
        bmi     next
        print   COLUMN 0, CALL PrintLetter, COLUMN FATE_COLUMN
        lda     advancing,x
        beq     :+
        print   INVERSE, "ADVANCE", NORMAL
        jmp     next
:       print   "STAY   "
next:   inx
        cpx     force_size
        bne     slot
        ldx     #0
        fall_into PrintRocketDice
.endproc

; On the next row, print any d6 that the slots from X rolled.
.proc PrintRocketDice
        print   NEWLINE
slot:   lda     slot_d6,x
        beq     next
        lda     text_column
        bne     :+
        print   "  UNDER ROCKETS, D6:"
:       lda     slot_d6,x
        cmp     #4
        bcs     :+
        ora     #IS_HIT
:       jsr     PrintRoll
next:   inx
        txa
        and     #DEFENDERS - 1
        bne     slot
        rts
.endproc

; Print a row for each unit of the target, from the next row on.
; In:       the slots
; Out:      nothing
; Clobbers: A, X, Y
.proc PrintDefenders
        ldx     #DEFENDERS
slot:   jsr     PrintSlot
        inx
        lda     slot_unit,x
        bne     slot
        rts
.endproc

.proc PrintSlot
        print   NEWLINE, COLUMN 2, {AS PrintUnitName, slot_unit, x}
        print   COLUMN 15, {AS PrintUnitType, slot_unit, x}, COLUMN NEED_COLUMN
        lda     slot_roll,x
        beq     fate
        print   {AS_BYTE slot_number, 2, x}
        lda     slot_second_roll,x
        beq     :+
        jsr     PrintSlotRoll
:       lda     slot_roll,x
        jsr     PrintSlotRoll

fate:   print   COLUMN FATE_COLUMN
        ldy     #0
find:   lda     slot_state,x
        and     fate_bits,y
        bne     found
        iny
        cpy     #FATES
        bne     find
        rts
found:  tya
        pha
        lday    fates
        stay    names
        pla
        jmp     PrintName

fate_bits:      .byte   IS_LOST, HAS_RETREATED, IS_DAMAGED, IS_PINNED, IS_SHOCKED
FATES = * - fate_bits
fates:  NAME    "LOST"
        NAME    "RETREAT"
        NAME    "DAMAGED"
        NAME    "PINNED"
        NAME    "SHOCKED"
.endproc

; Print roll A of slot X.
.proc PrintSlotRoll
        inc     text_column
        cmp     #10
        bcs     :+
        inc     text_column
:       cmp     slot_number,x
        beq     :+
        bcs     :++
:       ora     #IS_HIT
:       jmp     PrintRoll
.endproc
