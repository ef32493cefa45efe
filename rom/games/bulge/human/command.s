; A human's step on the map: the cursor, and what each key does.

.include "screens/screens.inc"

.segment "PLAY_BSS"
step_is_over:   .res 1
looked_at:      .res 1          ; the hex that FindNext has come to

.segment "HUMAN"

; Take a human's orders until the step is over, or left to the staff.
; In:       phase
; Out:      staff_plays
; Clobbers: A, X, Y
.proc CommandStep
        lda     #0
        sta     step_is_over
        jsr     ClearLowerRows
        jsr     DropPick
        jsr     RefreshMap
        lda     phase
        cmp     #PHASE_OVER
        beq     refresh
        jsr     FindNext
        bcc     refresh
        jsr     PointAt
refresh:
        jsr     ReportDepot
        jsr     RefreshMap
panel:  jsr     DrawPanel
        jsr     DrawRows
        lda     #WANT_MAP
        jsr     GetInput
        ldx     #0
        stx     has_news
        jsr     Steer
        bcs     panel
        jsr     ObeyKey
        lda     step_is_over
        ora     staff_plays
        bne     done
        lda     is_picking
        beq     :+
        jsr     RefreshLights
        jmp     panel
:       jsr     HasOrders
        bne     refresh
done:   jmp     DropPick
.endproc

; Move the cursor, and set C, if the key in A does that. Otherwise keep A.
.proc Steer
        ldx     #3
:       cmp     letters,x
        beq     :+
        dex
        bpl     :-
        bmi     steer           ; always
:       lda     digits,x
steer:  jsr     SteerHexCursor
        bcc     done
        jsr     NoteCursor
        sec
done:   rts

letters: .byte  "IJKM"
digits: .byte   "8462"
.endproc

; Do what a key asks for on the map, if anything.
; In:       A = key
; Out:      nothing
; Clobbers: A, X, Y
.proc ObeyKey
        ldx     is_picking
        beq     free
        cmp     #KEY_SPACE
        jeq     ActWhilePicking
        cmp     #KEY_ESCAPE
        jeq     DropPick
        cmp     #'A'
        bcc     :+
        cmp     #'A' + MOST_IN_HEX
        jcc     TogglePicked
:       pha
        jsr     DropPick
        pla
free:   cmp     #KEY_ESCAPE
        bne     :+
        bit     was_button
        jmi     EndStep
:       dispatch
        ON_KEY  'L', ShowStack
        ON_KEY  'S', ShowSupply
        ON_KEY  'V', ShowOverview
        ON_KEY  'E', EndStep
        ON_KEY  'Q', Quit
        END_KEYS
        ldx     phase
        cpx     #PHASE_OVER
        bne     :+
        cmp     #KEY_ESCAPE
        beq     EndStep
        rts
:       dispatch
        ON_KEY  KEY_SPACE, Act
        ON_KEY  'N', Next
        ON_KEY  'U', UndoMove
        ON_KEY  'X', RunJetMenu
        ON_KEY  'B', ShowBriefing
        ON_KEY  'R', ShowReinforcements
        ON_KEY  'P', AskStaff
        ON_KEY  'H', ShowHelp
        ON_KEY  '?', ShowHelp
        ON_KEY  KEY_ESCAPE, ShowHelp
        END_KEYS
        rts
.endproc

.proc EndStep
        lda     phase
        cmp     #PHASE_GROUND
        bne     over
        prompt  END_TURN
        print   ROW MESSAGE_ROW, "END YOUR TURN?"
        jsr     Confirm
        bcc     done
over:   inc     step_is_over
done:   rts
.endproc

.proc Act
        ldx     cursor_hex
        lda     phase
        cmp     #PHASE_ROCKETS
        jeq     AimRocket
        bcc     pin
        cmp     #PHASE_AIR
        jeq     AimMission
        jsr     HoldsEnemy
        jne     PlanAttack
        jmp     PickStack

pin:    jsr     PinHex
        jcs     Refused
        rts
.endproc

.proc AskStaff
        prompt  STAFF
        print   ROW MESSAGE_ROW, "LET THE STAFF PLAY THE REST OF THE TURN?"
        jsr     Confirm
        bcc     done
        inc     staff_plays
        jmp     ClearLowerRows
done:   rts
.endproc

; Offer to save the game or to leave it.
; In:       nothing
; Out:      returns only if the player goes back
; Clobbers: A, X, Y
.proc Quit
        prompt  QUIT
        print   ROW MESSAGE_ROW, "SAVE THE GAME, OR LEAVE IT?"
        print   ROW KEYS_ROW, "(S)AVE  (N)EW GAME  ESC BACK"
        lda     #WANT_MENU
        jsr     GetInput
        cmp     #'S'
        jeq     SaveAndResume
        cmp     #'N'
        bne     done
        prompt  NEW_GAME
        print   ROW MESSAGE_ROW, "GIVE UP THIS GAME WITHOUT SAVING?"
        jsr     Confirm
        jcs     NewGame
done:   rts
.endproc

.proc Next
        jsr     FindNext
        jcs     PointAt
        lday    nothing
        jmp     Refused

nothing: STRING "NOTHING IS LEFT TO DO: E ENDS THE STEP"
.endproc

; Out: C set and A = the next hex after the cursor's on which SPACE would do something
.proc FindNext
        ldx     cursor_hex
next:   inx
        cpx     #END_OF_HEXES
        bcc     :+
        ldx     #FIRST_HEX
:       stx     looked_at
        lda     hex_count,x
        beq     :+
        jsr     CanActOn
        ldx     looked_at
        txa
        bcc     found
:       cpx     cursor_hex
        bne     next
        clc
        rts
found:  sec
        rts
.endproc

; Out: C clear if SPACE would do something on the stack in hex X
.proc CanActOn
        lda     phase
        cmp     #PHASE_AIR
        jcc     CheckEnemyHex
        jeq     CheckStrike
        jsr     HoldsEnemy
        jne     BeginAttack
        lda     hex_first,x
        tax
unit:   jsr     CheckMover
        bcc     done
        next_in_stack unit
done:   rts
.endproc
