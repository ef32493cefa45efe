; The main loop: from the opening menu, through the phases of each day (manual 4.0),
; to the verdict.

.include "game.inc"
.include "day.inc"

.importzp cursor_is_shown

.enum                           ; what RESET would interrupt
        NO_GAME
        GAME_AT_REST
        GAME_IN_MOTION
.endenum

.zeropage
pause_is_wanted: .res 1         ; bit 7: a watcher of two computer players has asked to stop
game_status:    .res 1          ; one of the three above

.code

; The boot ends here, with the title showing. It does not return.
; Clobbers: everything
.proc Start
        lday    Reset
        jsr     TrapReset
        lda     #NO_GAME
        sta     game_status
        jsr     ShowTitleAtBoot
        jmp     Opening
.endproc

; RESET starts a phase of menus again. Half a combat or half a night cannot be taken back.
.proc Reset
        lda     game_status
        cmp     #GAME_AT_REST
        beq     Play
        jcs     OfferWayOut
        fall_into NewGame
.endproc

; Abandon the game and go back to the opening menu. It does not return.
; Clobbers: everything
.proc NewGame
        ldx     #$FF
        txs
        lda     #NO_GAME
        sta     game_status
        stx     status_seat     ; NONE
        jsr     ClearScreen
        lda     #FILE_TITLE     ; the map has been drawn over it
        jsr     LoadOverlay
        fall_into Opening
.endproc

.proc Opening
        lda     #OVERLAY_OPENING
        jsr     LoadOverlay
        jsr     OpeningMenu
        bcs     saved_game
        jsr     ShowTitle
        lda     #OVERLAY_SETUP
        jsr     LoadOverlay
        jsr     BeginWar
        bcs     Opening
        bcc     Play            ; always

saved_game:
        jsr     ResumeSavedGame
        jmp     Opening
.endproc

; Load a game and play it. It returns only if the player backs out.
; Clobbers: A, X, Y
.proc ResumeSavedGame
        jsr     LoadGame
        bcc     RestartPhase
        rts
.endproc

; Abandon whatever is running, and play on from `phase`. It does not return.
; Clobbers: everything
.proc RestartPhase
        ldx     #$FF
        txs
        stx     pause_is_wanted ; a watcher comes back to the menu that saved it
        bne     NextPhase       ; always
.endproc

.proc Play
        lda     #0
        sta     pause_is_wanted
        fall_into NextPhase
.endproc

.proc NextPhase
        lda     #GAME_AT_REST
        sta     game_status
        jsr     HandOver
        ldx     phase
        cpx     #PHASE_MORNING_SAVE
        beq     save
        cpx     #PHASE_NOON_SAVE
        beq     save
        jsr     IsPhasePlayed
        bcc     advance
        jsr     RunPhaseOf
        ldx     phase
        bcs     :+              ; from the night, C says that the game is over
        cpx     #PHASE_NIGHT
        bne     :+
        ldx     #<(PHASE_LUFTWAFFE_BRIEFING - 1)
        stx     phase
:       cpx     #PHASE_VERDICT
        bne     advance
        jmp     NewGame

save:   jsr     OfferToSave
advance:
        inc     phase
        jmp     NextPhase
.endproc

; A briefing is only for a human. A day that the USAAF stands down has neither its briefing nor
; any combat.
; In:       X = phase
; Out:      C set if it is played
.proc IsPhasePlayed
        lda     humans
        cpx     #PHASE_LUFTWAFFE_BRIEFING
        beq     luftwaffe
        cpx     #PHASE_USAAF_BRIEFING
        beq     :+
        cpx     #PHASE_COMBAT
        sec
        bne     done
        lda     #$80
:       bit     standing_down
        bpl     usaaf
        lda     #0
luftwaffe:
        asl
usaaf:  asl
done:   rts
.endproc

; Load a phase's overlay and run it.
; In:       X = phase
; Out:      C as the phase leaves it
; Clobbers: A, X, Y
.proc RunPhaseOf
        lda     phase_overlay,x
        cmp     outer_overlay
        beq     :+
        print   ROW KEYS_ROW, "ONE MOMENT..."
        lda     phase_overlay,x
        jsr     LoadOverlay
:       cpx     #PHASE_COMBAT
        bcc     :+
        cpx     #PHASE_VERDICT
        bcs     :+
        inc     game_status     ; GAME_IN_MOTION
:       jsr     SeedPhaseWhims
        jsr     ClearMapDecorator
        lda     #0
        sta     map_shows_airfields
        sta     cursor_is_shown
        lda     phase_entry_high,x
        pha
        lda     phase_entry_low,x
        pha
        rts
.endproc

; Clobbers: A, Y
.proc SeedPhaseWhims
        lda     phase
        asl
        asl
        ora     days_played+1
        ldy     days_played
        jmp     SeedWhims
.endproc

.macro show_title
        jsr     ClearLowerRows
        print   ROW STATUS_ROW, " THE DAYLIGHT BOMBING OF EUROPE 1943-45"
        print   ROW MESSAGE_ROW, " AFTER THE 1985 DESIGN BY GARY GRIGSBY"
        jmp     ShowPicture
.endmacro

; The title is shown twice, each time from memory that is not resident.
.pushseg
.segment "BOOT"
.proc ShowTitleAtBoot
        show_title
.endproc

.segment "OPENING"
.proc ShowTitle
        show_title
.endproc
.popseg

.segment "LOW"

; By phase. The chances to save have no overlay of their own.
phase_overlay:
        .byte   OVERLAY_BRIEFING, NONE, OVERLAY_BRIEFING, OVERLAY_ASSIGN, OVERLAY_DEPLOY
        .byte   NONE, OVERLAY_COMBAT, OVERLAY_NIGHT, OVERLAY_VERDICT

.define PHASE_ENTRIES LuftwaffeBriefing-1, 0, UsaafBriefing-1, TargetAssignment-1, LuftwaffeDeployment-1, 0, CombatPhase-1, OvernightPhase-1, ShowVerdict-1
phase_entry_low:  .lobytes PHASE_ENTRIES
phase_entry_high: .hibytes PHASE_ENTRIES
