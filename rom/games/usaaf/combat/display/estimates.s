; The Raids display (manual 10.2), whose parts the Situation Room uses too (9.5).

.include "game.inc"
.include "display.inc"

SPACED_LETTERS  = 13            ; more raids than this are listed without spaces

.segment "COMBAT_ZP": zeropage

letter_count:   .res 1          ; the raids that this screen may show

.segment "COMBAT"

; The clock stands still until ESC.
; Clobbers: A, X, Y
.proc RaidsDisplay
        jsr     RedrawFlights   ; even if their movement is being skipped
        jsr     ClearMessage
next:   jsr     PickDetectedRaid
        bcc     next
        rts
.endproc

; Print their letters on QUESTION_ROW, or say that there are none.
; Out:      C set if there are any
; Clobbers: A, X
.proc ListDetectedRaids
        print   ROW QUESTION_ROW
        jsr     CountRaidLetters
        bne     list
        print   "NO RAIDS HAVE BEEN DETECTED", ROW KEYS_ROW, "ESC BACK"
        clc
        rts

list:   print   "DETECTED:", CALL PrintRaidLetters
        sec
        rts
.endproc

; List the detected raids, and offer to examine one.
; Out:      as AwaitDetectedRaid
; Clobbers: A, Y
.proc PickDetectedRaid
        jsr     ListDetectedRaids
        bcc     AwaitDetectedRaid
        print   ROW KEYS_ROW, "A-Z EXAMINE A RAID  ESC BACK"
        fall_into AwaitDetectedRaid
.endproc

; Wait for a detected raid's letter, and show its estimates.
; Out:      X = the raid; C set for ESC
; Clobbers: A, Y
.proc AwaitDetectedRaid
        prompt  DETECTED_RAID
next:   jsr     GetKey
        bcs     done
        sbc     #'A' - 1        ; C is clear
        cmp     #RAID_COUNT
        bcs     next
        tax
        lda     raid_is_detected,x
        bpl     next
        txa
        pha
        jsr     ShowRaidEstimate
        pla
        tax
        clc
done:   rts
.endproc

; Move the cursor to a raid, and print its estimates on STATUS_ROW (manual 10.2).
; In:       X = a detected raid
; Clobbers: A, X, Y
.proc ShowRaidEstimate
        print   ROW STATUS_ROW, CALL PrintEstimate
        ldy     flight_y,x
        lda     flight_x,x
        tax
        jsr     MoveCursor
        jmp     UncoverRaids
.endproc

; In:       X = a detected raid
; Clobbers: A, Y
.proc PrintEstimate
        print   "RAID ", CALL PrintLetter, " ", {AS_BYTE flight_x, 0, x}, ",", {AS_BYTE flight_y, 0, x}
        print   "  EST. SIZE "
        jsr     EstimateSize
        jsr     PrintWord
        print   "  ALT "
        jsr     EstimateAltitude
        jsr     PrintByte
        print   "000"
        rts
.endproc

; Out:      letter_count = how many raids this screen may show; Z set if none
; Clobbers: A, X
.proc CountRaidLetters
        ldx     #0
        stx     letter_count
next:   jsr     IsRaidVisible
        bcc     :+
        inc     letter_count
:       inx
        cpx     #RAID_COUNT
        bne     next
        lda     letter_count
        rts
.endproc

; After CountRaidLetters.
; Clobbers: A, X
.proc PrintRaidLetters
        ldx     #0
        print   " "
next:   jsr     IsRaidVisible
        bcc     skip
        txa
        jsr     PrintLetter
        lda     #SPACED_LETTERS
        cmp     letter_count
        bcc     skip
        print   " "
skip:   inx
        cpx     #RAID_COUNT
        bne     next
        rts
.endproc
