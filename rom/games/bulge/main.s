; What stays in memory: the way from the boot to a game and back, and the kernel's hooks.

.include "screens/screens.inc"

PLAYING         = $A5           ; unlike what memory holds at power-on
TITLE_PAUSE     = 100           ; hundredths

.struct Summary
        day     .byte
        side    .byte
        score   .byte
        humans  .byte           ; a bit for each side
        phase   .byte
.endstruct

.code

is_playing:     .byte   0
drive_count:    .byte   1

; The kernel's hook: leave the title up for a moment, or until a key is pressed.
; In:       nothing
; Out:      does not return
; Clobbers: everything
.proc Start
        print   ROW QUESTION_ROW, COLUMN 8, "TEN DAYS IN THE ARDENNES"
        lda     #TITLE_PAUSE
        jsr     WaitHundredths
        fall_into NewGame
.endproc

; Run the opening menu, and begin the game that it chooses.
; In:       nothing
; Out:      does not return
; Clobbers: everything
.proc NewGame
        ldx     #$FF
        txs
        inx
        stx     is_playing
        set_seat #NONE
        lday    NewGame
        jsr     TrapReset
        lda     #OVERLAY_OPENING
        jsr     LoadOverlay
        jsr     ChooseGame
        bcs     saved
        lda     #OVERLAY_PLAY
        jsr     LoadOverlay
        jsr     SetUpGame
        jmp     Resume
saved:  jsr     LoadGame
        bcs     NewGame
        bcc     Resume          ; always
.endproc

; Offer to save, and go back to the same step of the game.
; In:       the state
; Out:      does not return
; Clobbers: everything
.proc SaveAndResume
        jsr     SaveGame
        fall_into Resume
.endproc

.proc Resume
        ldx     #$FF
        txs
        lda     #PLAYING
        sta     is_playing
        lday    Resume
        jsr     TrapReset
        lda     #OVERLAY_PLAY
        jsr     LoadOverlay
        jmp     PlayGame
.endproc

; The kernel's hook: the date, during a game.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y
.proc PrintTitleNote
        lda     is_playing
        beq     :+
        print   COLUMN 29, {AS PrintDate, day}
:       rts
.endproc

.segment "SAVING"

; The kernel's hook: note what the list of saved games shows.
; In:       the state
; Out:      save_summary
; Clobbers: A
.proc FillSummary
        lda     day
        sta     save_summary + Summary::day
        lda     side
        sta     save_summary + Summary::side
        lda     score
        sta     save_summary + Summary::score
        lda     phase
        sta     save_summary + Summary::phase
        lda     is_human + ALLIED
        asl
        ora     is_human + GERMAN
        sta     save_summary + Summary::humans
        rts
.endproc

; The kernel's hook: print that.
; In:       save_summary
; Out:      nothing
; Clobbers: A, Y
.proc PrintSummary
        print   {AS PrintDate, save_summary + Summary::day}, NEWLINE, COLUMN 4
        lda     save_summary + Summary::phase
        cmp     #PHASE_OVER
        beq     over
        print   {AS PrintSide, save_summary + Summary::side}, " TURN"
        jmp     :+
over:   print   "FINISHED"
:       print   ", SCORE ", {AS PrintSigned, save_summary + Summary::score}
        lda     save_summary + Summary::humans
        cmp     #%11
        bne     :+
        print   ", TWO PLAYERS"
:       fall_into UpgradeSave
.endproc

; The kernel's hook. There is no older save to upgrade.
; In:       A = its version
; Out:      nothing
; Clobbers: nothing
.proc UpgradeSave
        rts
.endproc
