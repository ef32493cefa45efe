; The list of a save disk's games, choosing one, and naming one.

.include "saving.inc"

NAME_COLUMN     = 4
DATE_COLUMN     = 29

.segment "SAVING_ZP" : zeropage

chosen_slot:    .res 1          ; from 0
chosen_offset:  .res 1          ; of its entry in the directory
slot_number:    .res 1          ; from 1
typed:          .res 1          ; letters of the name so far

.segment "SAVING"

.proc ShowSlots
        jsr     DrawHeading
        ldx     #0
        stx     slot_number
next:   inc     slot_number
        print   "(", AS_BYTE slot_number, ") "
        lda     save_directory+Entry::version,x
        bne     used
        print   "EMPTY", NEWLINE
        jmp     shown
used:   jsr     PrintSlot
shown:  print   NEWLINE, NEWLINE
        txa
        clc
        adc     #.sizeof(Entry)
        tax
        cpx     #SLOT_COUNT * .sizeof(Entry)
        bne     next
        rts
.endproc

; In:       X = the entry's offset
.proc PrintSlot
        lda     listed_summary+Summary::name,x
        bne     named
        print   "GAME ", {AS_WORD listed_summary+Summary::game_number, 0, x}
named:  txa
        tay
        lda     #NAME_LENGTH
        sta     typed
letter: lda     listed_summary+Summary::name,y
        beq     rest
        jsr     PrintCharacter
        iny
        dec     typed
        bne     letter

rest:   print   COLUMN DATE_COLUMN
        lda     listed_summary+Summary::day_of_month,x
        cmp     #10
        bcs     :+
        print   " "
:       jsr     PrintSavedDate
        print   NEWLINE, COLUMN NAME_COLUMN, "PHASE "
        lda     listed_summary+Summary::scenario,x
        and     #3
        tay
:       print   "I"
        dey
        bpl     :-
        lda     listed_summary+Summary::is_campaign,x
        bmi     campaign
        print   " SHORT"
        jmp     damage
campaign:
        print   " CAMPAIGN"
damage: print   COLUMN 24, "DAMAGE LEVEL", {AS_BYTE listed_summary+Summary::damage_level, 4, x}
        rts
.endproc

; PrintDate shows today's date, so today is that day for a moment.
.proc PrintSavedDate
        jsr     swap
        jsr     PrintDate
swap:   ldy     month
        lda     listed_summary+Summary::month,x
        sta     month
        tya
        sta     listed_summary+Summary::month,x
        ldy     day_of_month
        lda     listed_summary+Summary::day_of_month,x
        sta     day_of_month
        tya
        sta     listed_summary+Summary::day_of_month,x
        rts
.endproc

; Wait for a slot's number.
; Out:      C set if ESC; or else `chosen_slot` and `chosen_offset`, and Z set if it is empty
.proc PickSlot
        print   ROW KEYS_ROW, "1-6 CHOOSE  ESC BACK"
key:    jsr     GetKey
        bcs     done
        sbc     #'1' - 1        ; C is clear
        cmp     #SLOT_COUNT
        bcs     key
        sta     chosen_slot
        ldy     #.sizeof(Entry)
        jsr     Multiply
        sta     chosen_offset
        tax
        lda     save_directory+Entry::version,x
        clc
done:   rts
.endproc

; Put a name in `new_summary`. An earlier save of the same game lends its own, which
; stays unless the player types another.
; Out:      C set if ESC
.proc AskName
        jsr     OfferOldName
        print   ROW KEYS_ROW, "RETURN SAVE  <- ERASE  ESC BACK"
        lda     #0
        sta     typed
show:   print   ROW QUESTION_ROW, "NAME THIS GAME: "
        ldx     #0
:       lda     new_summary+Summary::name,x
        beq     cursor
        jsr     PrintCharacter
        inx
        cpx     #NAME_LENGTH
        bne     :-
cursor: print   INVERSE, " ", NORMAL

key:    jsr     GetKey
        bcs     done
        cmp     #KEY_RETURN
        beq     named
        cmp     #KEY_LEFT
        beq     erase
        cmp     #KEY_SPACE
        bcc     key
        bne     :+
        ldy     typed
        beq     key
:       cmp     #'Z' + 1
        bcs     key
        ldx     typed
        cpx     #NAME_LENGTH
        beq     show
        sta     new_summary+Summary::name,x
        inx
        bne     cut

erase:  dex
        bpl     cut
        inx
cut:    stx     typed
        lda     #0
:       cpx     #NAME_LENGTH
        jeq     show
        sta     new_summary+Summary::name,x
        inx
        bne     :-

named:  clc
done:   rts
.endproc

.proc OfferOldName
        ldx     chosen_offset
        lda     listed_summary+Summary::game_number,x
        cmp     game_number
        bne     done
        lda     listed_summary+Summary::game_number+1,x
        cmp     game_number+1
        bne     done
        ldy     #0
copy:   lda     listed_summary+Summary::name,x
        sta     new_summary+Summary::name,y
        inx
        iny
        cpy     #NAME_LENGTH
        bne     copy
done:   rts
.endproc
