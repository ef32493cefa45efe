; The keys of the Combat Phase, and the pauses in which they are read
; (manual 1.5, 3.4, 10.2, 10.3).

.include "game.inc"
.include "display.inc"

AREA_COLUMNS    = 3
TENTH           = 10            ; hundredths of a second

.segment "COMBAT_ZP": zeropage

waiting_key:    .res 1          ; S, B or H, until the pulse ends; else 0
sound_is_wanted: .res 1         ; becomes sound_is_on when the clock next moves
staff_commands: .res 1          ; bit 7: the computer is giving the Luftwaffe's orders
beats_left:     .res 1          ; of the pause under way
beat_length:    .res 1          ; in hundredths of a second

.segment "COMBAT"

; By delay length: the hundredths of a second in a beat. A message stays for a few beats.
beat_hundredths = * - 1
        .byte   1, 3, 6, 9, 13, 18, 25, 35, 50
LONGEST_DELAY   = * - 1 - beat_hundredths

; The corners of the nine areas (R1).
area_column:
        .byte   0, 14, 28
area_row:
        .byte   1, 11, 21

; Out:      Z clear if messages and map movement are being skipped
; Clobbers: A
.proc IsSkipping
        lda     skip_messages
        and     #SKIP_TODAY | SKIP_ALWAYS
        rts
.endproc

; Wait for orders, unless some are waiting already.
; In:       A = tenths of a second
; Clobbers: A, X, Y
.proc PauseTenths
        ldx     #TENTH
        stx     beat_length
        ldx     waiting_key
        beq     Wait
        rts
.endproc

; Leave a message up.
; In:       A = beats
; Clobbers: A, X, Y
.proc Pause
        ldy     delay_length
        ldx     beat_hundredths,y
        stx     beat_length
        fall_into Wait
.endproc

; Wait A times beat_length, serving the keys. Some of them cut it short.
; Clobbers: A, X, Y
.proc Wait
        sta     beats_left
next:   lda     beat_length
        jsr     WaitHundredths
        jsr     ServeKeys
        dec     beats_left
        bne     next
        rts
.endproc

; Act on a key, if one has been pressed. What is typed after S or B is left for the screen
; that it opens.
; Clobbers: A, X, Y
.proc ServeKeys
        lda     waiting_key
        bne     done
        jsr     PollKey
        bcs     ObeyKey
done:   rts
.endproc

; In:       A = key
.proc ObeyKey
        jsr     ChangeArea
        bcs     done
        dispatch
        ON_KEY  '0', ReleaseView
        ON_KEY  'O', ToggleSound
        ON_KEY  'F', SkipToday
        ON_KEY  'A', SkipAlways
        ON_KEY  '-', ShortenDelay
        ON_KEY  '+', LengthenDelay
        ON_KEY  '=', LengthenDelay
        ON_KEY  '?', ShowHelp
        ON_KEY  '/', ShowHelp
        ON_KEY  KEY_SPACE, CutShort
        ON_KEY  KEY_ESCAPE, Freeze
        END_KEYS
        bit     humans
        bvc     done            ; only a human Luftwaffe has the rest (R37)
        dispatch
        ON_KEY  'R', ShowRaids
        ON_KEY  'W', ToggleWatch
        END_KEYS
        jmp     ObeyOrder
done:   rts
.endproc

; The keys that wait for the end of the pulse.
; In:       A = key, which is kept if it is none of them
.proc ObeyOrder
        dispatch
        ON_KEY  'S', AwaitPulseEnd
        ON_KEY  'B', AwaitPulseEnd
        ON_KEY  'H', HandToStaff
        END_KEYS
        rts
.endproc

.proc ToggleWatch
        lda     clock_stops
        eor     #$80
        sta     clock_stops
        jsr     PrintWatch
        jmp     KeepDefended
.endproc

; Say on RESULT_ROW whether the clock stops by itself.
; Clobbers: A
.proc PrintWatch
        print   ROW RESULT_ROW, "(W)ATCH, TO STOP FOR EACH RAID: ", {AS PrintOnOrOff, clock_stops}
        rts
.endproc

; Skipping the messages must not leave the Reich undefended. Unless the clock will stop for the
; raids or a standing order will meet them, the staff takes command.
; Out:      C set if it must
; Clobbers: A
.proc IsUnattended
        clc
        bit     humans
        bvc     done
        lda     clock_stops
        ora     bomber_quota
        bne     done
        jsr     IsSkipping
        cmp     #1
done:   rts
.endproc

; Keys 1 to 9 show the nine areas, and the view then stays put.
; Out:      C set if the key in A was one of them; else A is kept
.proc ChangeArea
        cmp     #'1'
        bcc     done
        cmp     #'9' + 1
        bcs     other
        sbc     #'1' - 1        ; C is clear
        ldy     #$FF
:       iny
        tax
        sbc     #AREA_COLUMNS
        bcs     :-
        lda     area_column,x
        sta     view_x
        lda     area_row,y
        sta     view_y
        jsr     RedrawView
        sec
        ror     view_is_held
        sec
done:   rts
other:  clc
        rts
.endproc

.proc ReleaseView
        lsr     view_is_held
        rts
.endproc

.proc ToggleSound
        lda     sound_is_wanted
        eor     #$80
        sta     sound_is_wanted
        print   ROW RESULT_ROW, "SOUND ", {AS PrintOnOrOff, sound_is_wanted}
        rts
.endproc

.proc ShortenDelay
        ldx     delay_length
        dex
        bne     SetDelay
        beq     TellDelay       ; always
.endproc

.proc LengthenDelay
        ldx     delay_length
        cpx     #LONGEST_DELAY
        bcs     TellDelay
        inx
        fall_into SetDelay
.endproc

.proc SetDelay
        stx     delay_length
        fall_into TellDelay
.endproc

.proc TellDelay
        print   ROW RESULT_ROW, "DELAY LENGTH ", AS_BYTE delay_length
        rts
.endproc

.proc SkipAlways
        lda     #SKIP_ALWAYS
        bne     ToggleSkipping  ; always
.endproc

.proc SkipToday
        lda     #SKIP_TODAY
        fall_into ToggleSkipping
.endproc

; Either key brings the messages back, whichever sent them away; but A after F makes it for good.
.proc ToggleSkipping
        ldx     skip_messages
        beq     store
        cmp     skip_messages
        bcc     store
        lda     #0
store:  sta     skip_messages
        jsr     RestoreScreen
        jsr     CutShort
        fall_into KeepDefended
.endproc

.proc KeepDefended
        jsr     IsUnattended
        bcs     HandToStaff
        rts
.endproc

.proc HandToStaff
        lda     #'H'
        bit     staff_commands
        bpl     AwaitPulseEnd
        rts
.endproc

.proc AwaitPulseEnd
        sta     waiting_key
        prompt  COMBAT
        print   ROW KEYS_ROW, "STAND BY UNTIL THIS PULSE IS OVER"
        fall_into CutShort
.endproc

.proc CutShort
        lda     #1
        sta     beats_left
        rts
.endproc

.proc ShowRaids
        lda     cursor_x        ; a fight that it interrupts goes on where it was
        pha
        lda     cursor_y
        pha
        jsr     RaidsDisplay
        pla
        sta     cursor_y
        pla
        sta     cursor_x
        jmp     RestoreScreen
.endproc

; Stop the clock to look at the map. A human Luftwaffe may go on to its orders. A watcher
; of two computer players may ask for the game to pause, and the rest of the day is skipped.
; Clobbers: A, X, Y
.proc Freeze
        prompt  STOPPED
        print   ROW KEYS_ROW, INVERSE, "STOPPED", NORMAL, " SPACE GO ON "
        bit     humans
        bvc     :+
        print   "(B)OARD  (S) ORDERS"
        jmp     next
:       print   " 1-9 MAP"
        lda     humans
        bne     next
        print   "  (P)AUSE"
next:   jsr     GetKey
        bcs     done
        jsr     ChangeArea
        bcs     next
        cmp     #KEY_SPACE
        beq     done
        bit     humans
        bvs     commander
        bmi     next
        cmp     #'P'
        bne     next
        lda     #$80
        sta     pause_is_wanted
        lda     skip_messages
        bne     done
        jmp     SkipToday
done:   jmp     ShowKeys

commander:
        cmp     #'R'
        bne     :+
        jsr     ShowRaids
        jmp     Freeze
:       cmp     #'H'
        beq     :+
        cmp     #'S'
        beq     :+
        cmp     #'B'
        bne     next
:       pha
        jsr     ShowKeys
        pla
        jmp     ObeyOrder
.endproc

.proc ShowHelp
        prompt  COMBAT_KEYS
        title   "COMBAT PHASE"
        print   "1-9   HOLD THE MAP ON AN AREA:  1 2 3", NEWLINE
        print   "0     FOLLOW THE ACTION         4 5 6", NEWLINE, COLUMN 32, "7 8 9", NEWLINE
        print   "SPACE NEXT MESSAGE", NEWLINE, "ESC   STOP THE CLOCK", NEWLINE
        print   "- +   DELAY LENGTH: ", AS_BYTE delay_length, NEWLINE
        print   "O     SOUND: ", {AS PrintOnOrOff, sound_is_wanted}, NEWLINE
        print   "F     FAST: SKIP TODAY'S MESSAGES", NEWLINE
        print   "A     ALWAYS SKIP THEM", NEWLINE, NEWLINE
        bit     humans
        jvc     legend
        print   "R     RAIDS DETECTED", NEWLINE, "S     SITUATION ROOM", NEWLINE
        print   "B     RAID BOARD: SEND GRUPPEN", NEWLINE, "W     WATCH: STOP FOR EACH RAID", NEWLINE
        print   "H     HAND TODAY OVER TO THE STAFF,", NEWLINE
        print   "      AS F AND A DO WITH NO WATCH", NEWLINE, NEWLINE
legend: print   "RAIDS ARE WHITE, GRUPPEN VIOLET. ABOUT", NEWLINE
        print   "HALF THE AIRCRAFT REPORTED DOWN ARE NOT."
        print   ROW KEYS_ROW, "SPACE GO ON"
        jsr     WaitForSpace
        fall_into RestoreScreen
.endproc

; Draw the map and the four rows again, after another screen.
; Clobbers: A, X, Y
.proc RestoreScreen
        jsr     RedrawView
        fall_into RestoreRows
.endproc

; Print the four rows beneath the map.
; Clobbers: A, X, Y
.proc RestoreRows
        jsr     ShowStatus
        jsr     ShowSky
        fall_into ShowKeys
.endproc

; Print this player's keys, as the clock runs.
; Clobbers: A
.proc ShowKeys
        prompt  COMBAT
        print   ROW KEYS_ROW
        bit     humans
        bvc     watcher
        bit     staff_commands
        bmi     staff
        print   "(R)AIDS (B)OARD (S) ORDERS"
        jmp     more
staff:  print   "STAFF IN COMMAND  (S) RESUME"
        jmp     more
watcher:
        print   "1-9 MAP  (O) SOUND  (F)AST"
more:   print   COLUMN 32, "(?) KEYS"
        rts
.endproc

; A = 0 or $80
.proc PrintOnOrOff
        asl     a
        bcc     off
        print   "ON"
        rts
off:    print   "OFF"
        rts
.endproc
