; The list of a save disk's games, choosing one, and naming one.

.include "saving.inc"

ROWS_A_SLOT     = 3
SUMMARY_COLUMN  = 29

.segment "SAVING_ZP" : zeropage

chosen_slot:    .res 1          ; from 0
chosen_offset:  .res 1          ; of its entry in the directory
slot_number:    .res 1          ; from 1
typed:          .res 1          ; letters of the name so far

.segment "SAVING"

; Draw the list of games in `save_directory`.
; Clobbers: A, X, Y
.proc ShowSlots
        jsr     DrawHeading
        ldx     #0
        stx     slot_number
        lda     #HEADING_ROW
next:   pha
        jsr     ClearRow
        inc     slot_number
        print   "(", AS_BYTE slot_number, ") "
        lda     save_directory+SaveEntry::version,x
        bne     used
        print   "EMPTY"
        jmp     shown
used:   txa
        pha
        jsr     PrintSlot
        pla
        tax
        jsr     NoteSavedTables
shown:  txa
        clc
        adc     #SAVE_ENTRY_SIZE
        tax
        pla
        adc     #ROWS_A_SLOT    ; C is clear
        cpx     #SAVE_SLOTS * SAVE_ENTRY_SIZE
        bne     next
        rts
.endproc

; In:       X = the entry's offset
.proc PrintSlot
        lda     save_directory+SaveEntry::name,x
        bne     named
        print   "GAME ", {AS_WORD save_directory+SaveEntry::number, 0, x}
named:  txa
        tay
        lda     #NAME_LENGTH
        sta     typed
letter: lda     save_directory+SaveEntry::name,y
        beq     rest
        jsr     PrintCharacter
        iny
        dec     typed
        bne     letter

rest:   print   COLUMN SUMMARY_COLUMN
        ldy     #0
:       lda     save_directory+SaveEntry::summary,x
        sta     save_summary,y
        inx
        iny
        cpy     #SUMMARY_SIZE
        bne     :-
        jmp     PrintSummary
.endproc

; Print the chosen slot's number, from 1.
; Clobbers: A, X
.proc PrintChosenSlot
        ldx     chosen_slot
        inx
        txa
        jmp     PrintByte
.endproc

; Wait for a slot's number.
; Out:      C set if ESC; or else `chosen_slot` and `chosen_offset`, and Z set if it is empty
; Clobbers: A, X, Y
.proc PickSlot
        print   ROW KEYS_ROW, "1-6 CHOOSE  ESC BACK"
key:    jsr     GetKey
        bcs     done
        sbc     #'1' - 1        ; C is clear
        cmp     #SAVE_SLOTS
        bcs     key
        sta     chosen_slot
        ldy     #SAVE_ENTRY_SIZE
        jsr     Multiply
        sta     chosen_offset
        tax
        lda     save_directory+SaveEntry::version,x
        clc
done:   rts
.endproc

; Put a name in `new_entry`. An earlier save of the same game lends its own, which
; stays unless the player types another.
; Out:      C set if ESC
; Clobbers: A, X, Y
.proc AskName
        prompt  NAME_SAVE
        jsr     OfferOldName
        print   ROW KEYS_ROW, "RETURN SAVE  <- ERASE  ESC BACK"
        lda     #0
        sta     typed
show:   print   ROW QUESTION_ROW, "NAME THIS GAME: "
        ldx     #0
:       lda     new_entry+SaveEntry::name,x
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
        sta     new_entry+SaveEntry::name,x
        inx
        bne     cut

erase:  dex
        bpl     cut
        inx
cut:    stx     typed
        lda     #0
:       cpx     #NAME_LENGTH
        jeq     show
        sta     new_entry+SaveEntry::name,x
        inx
        bne     :-

named:  clc
done:   rts
.endproc

.proc OfferOldName
        ldx     chosen_offset
        lda     save_directory+SaveEntry::number,x
        cmp     game_number
        bne     done
        lda     save_directory+SaveEntry::number+1,x
        cmp     game_number+1
        bne     done
        ldy     #0
copy:   lda     save_directory+SaveEntry::name,x
        sta     new_entry+SaveEntry::name,y
        inx
        iny
        cpy     #NAME_LENGTH
        bne     copy
done:   rts
.endproc
