; Which data tables made a save. The state block knows a city or a unit only by its row, so
; under tables with other rows it would be another war.
;
; A stamp is two words, which rom/tables/stamp.py works out: one for all the tables, one for
; those with such rows. STANDARD is the game's own, in any release. 0 was not recorded.

.include "saving.inc"

.export TABLES_STAMP: absolute, ROWS_STAMP: absolute
.include "stamp.inc"            ; those two, for this build

STANDARD        = 1

saved_tables    = save_directory + SaveEntry::tables    ; + the slot's offset
saved_rows      = save_directory + SaveEntry::rows

.segment "SAVING"

; Below a save in the list, name its tables, unless they and this build's are the standard.
; In:       X = its entry's offset
; Clobbers: A, Y
.proc NoteSavedTables
        print   NEWLINE, COLUMN 4
        jsr     AreTablesRight
        bcs     right
        print   INVERSE, "OTHER TABLES: ", CALL PrintSavedTables, NORMAL
        rts

right:
    .if ::TABLES_STAMP <> ::STANDARD
        print   "TABLES: ", CALL PrintSavedTables
    .endif
        rts
.endproc

; In:       X = a save's offset
.proc PrintSavedTables
        lda     saved_tables,x
        ldy     saved_tables+1,x
        jmp     PrintStamp
.endproc

.proc PrintTablesInUse
        lday    TABLES_STAMP
        fall_into PrintStamp
.endproc

; In:       AY = a stamp of all the tables
.proc PrintStamp
        cpy     #0
        bne     modified
        cmp     #STANDARD
        bcc     unknown
        bne     modified
        print   "STANDARD"
        rts

unknown:
        print   "NOT RECORDED"
        rts

modified:
        pha
        print   "MOD "
        pla
        jmp     PrintWord
.endproc

; A save from before there were stamps is taken to have the standard rows.
; In:       X = its entry's offset
; Out:      C set if it may be loaded without a word
.proc AreTablesRight
        jsr     IsUnstamped
        bne     stamped
    .if ::ROWS_STAMP = ::STANDARD
        sec
    .else
        clc
    .endif
        rts

stamped:
        lda     saved_tables,x
        eor     #<TABLES_STAMP
        bne     wrong
        lda     saved_tables+1,x
        eor     #>TABLES_STAMP
        beq     AreRowsRight
wrong:  clc
        rts
.endproc

; Out:      C set if the save at offset X was made with this build's rows
.proc AreRowsRight
        lda     saved_rows,x
        eor     #<ROWS_STAMP
        bne     wrong
        lda     saved_rows+1,x
        cmp     #>ROWS_STAMP
        beq     done
wrong:  clc
done:   rts
.endproc

; Out:      Z set if the save at offset X has no stamp
.proc IsUnstamped
        lda     saved_tables,x
        ora     saved_tables+1,x
        rts
.endproc

; Refuse the chosen save if other tables made it. The player may overrule that only where
; the rows are the same, or may be.
; Out:      C set if it is not to be loaded; the screen is then to be drawn again
; Clobbers: A, X, Y
.proc CheckTables
        ldx     chosen_offset
        jsr     AreTablesRight
        bcc     other
        clc
        rts

other:  jsr     DrawHeading
        jsr     Beep
        prompt  OTHER_TABLES
        print   ROW ADVICE_ROW + 1, "THE TABLES IN USE ARE ", CALL PrintTablesInUse, "."
        print   ROW KEYS_ROW, "SPACE OR ESC BACK"
        jsr     IsUnstamped
        bne     stamped
        print   ROW TROUBLE_ROW, "THAT GAME DOES NOT SAY WHICH TABLES", NEWLINE, "MADE IT. OTHERS WOULD SCRAMBLE IT."
        jmp     offer

stamped:
        print   ROW TROUBLE_ROW, "THAT GAME WAS MADE WITH OTHER TABLES:", NEWLINE, CALL PrintSavedTables
        jsr     AreRowsRight
        bcs     same_rows
        print   ROW ADVICE_ROW + 3, "THEIR ROWS DIFFER, SO IT CANNOT BE", NEWLINE, "RESUMED WITH THESE."
        jsr     WaitForSpace
        sec
        rts

same_rows:
        print   ROW ADVICE_ROW + 3, "ONLY THEIR FIGURES DIFFER."
offer:  print   ROW QUESTION_ROW, "(L)OAD IT ALL THE SAME"
key:    jsr     GetKey
        bcs     done
        cmp     #KEY_SPACE
        beq     done
        cmp     #'L'
        bne     key
        jsr     ShowSlots
        clc
done:   rts
.endproc
