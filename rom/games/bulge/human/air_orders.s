; A human's V-2s, air missions and jets.

.include "screens/screens.inc"

KIND_ROW        = 4

.segment "PLAY_BSS"
kind:           .res 1
ready:          .res PLANE_KINDS        ; the side's planes
figure:         .res 1

.segment "HUMAN"

; Fire a V-2 at a hex, asking which if it has both units and a depot (R60).
; In:       X = hex
; Out:      nothing
; Clobbers: A, X, Y
.proc AimRocket
        jsr     HoldsEnemy
        jeq     depot
        lda     hex_marks,x
        bpl     units
        prompt  UNITS_OR_DEPOT
        print   ROW MESSAGE_ROW, "AT THE UNITS, OR THE DEPOT FOR A POINT?"
        print   ROW KEYS_ROW, "SPACE UNITS  (D)EPOT  ESC CANCEL"
        lda     #WANT_MENU
        jsr     GetInput
        cmp     #'D'
        beq     depot
        cmp     #KEY_SPACE
        beq     units
        rts

units:  jsr     FireV2AtUnits
        jsr     BeginRocketResult
        print   "EACH UNIT ROLLS A D6: 1-2 HIT, 3-4 PIN", NEWLINE
        jsr     PrintDefenders
        ldx     #DEFENDERS
roll:   txa
        sec
        sbc     #DEFENDERS - HEADING_ROW - 2
        jsr     GoToRow
        print   COLUMN 30, {AS_BYTE slot_d6, 0, x}
        inx
        lda     slot_unit,x
        bne     roll
        jmp     AwaitSpace

depot:  jsr     FireV2AtDepot
        jcs     Refused
        jsr     BeginRocketResult
        print   "THE DEPOT IS HIT ON 1 OR 2. ROLLED: ", {AS_BYTE slot_d6}, NEWLINE, NEWLINE
        ldx     target
        lda     hex_marks,x
        bmi     :+
        print   "IT BURNS: 1 POINT TO GERMANY."
        jmp     AwaitSpace
:       print   "THE ROCKET MISSES."
        jmp     AwaitSpace
.endproc

.proc BeginRocketResult
        prompt  AIR_RESULT
        title   "V-2 ON ", {AS PrintHexName, target}
        rts
.endproc

; Plan a strike on a hex that holds the enemy, or a drop on one that does not.
; In:       X = hex
; Out:      nothing
; Clobbers: A, X, Y
.proc AimMission
        lda     hex_count,x
        beq     :+
        jsr     CheckStrike
        jcc     PlanStrike
refused:
        jmp     Refused
:       jsr     CheckDrop
        bcs     refused
        prompt  DROP
        print   ROW MESSAGE_ROW, "DROP THE PARATROOPS HERE?"
        jsr     Confirm
        bcs     :+
        rts
:       ldx     target
        jsr     Drop
        title   "DROP ON ", {AS PrintHexName, target}
        jsr     PrintAirCombat
        lda     drop_roll
        jeq     lost
        print   "THE JUMP FAILS ON 1 OR 2. ROLLED: ", {AS_BYTE drop_roll}, NEWLINE, NEWLINE
        ldx     target
        lda     hex_count,x
        beq     lost
        print   "THE PARATROOPS HAVE LANDED."
        jmp     AwaitSpace
lost:   print   "THE PARATROOPS ARE LOST."
        jmp     AwaitSpace
.endproc

.proc PlanStrike
        stx     target
        jsr     OwnPlanes
        ldx     #0
:       lda     planes,y
        sta     ready,x
        lda     #0
        sta     mission,x
        iny
        inx
        cpx     #PLANE_KINDS
        bne     :-
        ldx     #0
:       jsr     TakeMost
        inx
        cpx     #PLANE_KINDS
        bne     :-
        jsr     DrawStrike

draw:   jsr     DrawKinds
key:    lda     #WANT_MENU
        jsr     GetInput
        cmp     #KEY_ESCAPE
        beq     done
        cmp     #KEY_SPACE
        beq     go
        sec
        sbc     #'A'
        cmp     #PLANE_KINDS
        bcs     key
        tax
        lda     mission,x
        beq     :+
        dec     mission,x
        bpl     draw            ; always
:       jsr     TakeMost
        jmp     draw

go:     ldx     target
        jsr     Strike
        bcc     ShowStrike
        jsr     ShowRefusal
        jmp     key
done:   rts
.endproc

; Add as many planes of kind X, of which it has none, as the mission has room for.
.proc TakeMost
        jsr     MissionSize
        eor     #$FF
        sec
        adc     #MOST_IN_STRIKE
        cmp     ready,x
        bcc     :+
        lda     ready,x
:       sta     mission,x
        rts
.endproc

.proc ShowStrike
        title   "STRIKE ON ", {AS PrintHexName, target}
        jsr     PrintAirCombat
        ldx     #FLAK_DICE
        lda     dice_count,x
        beq     :+
        print   "FLAK DOWNS ", {AS_BYTE flak_kills}, CALL PrintDice
:       ldx     #BOMB_DICE
        print   "THE ATTACK DESTROYS ", {AS_BYTE defenders_lost}, CALL PrintDice
        jsr     PrintDefenders
        jmp     AwaitSpace
.endproc

.proc PrintAirCombat
        prompt  AIR_RESULT
        lda     interceptors
        bne     :+
        print   "NO PLANE INTERCEPTS", NEWLINE, NEWLINE
        rts
:       ldx     #INTERCEPTOR_DICE
        print   "INTERCEPTED BY ", {AS_BYTE interceptors}, ": YOU LOSE ", {AS_BYTE mission_lost}
        jsr     PrintDice
        ldx     #MISSION_DICE
        print   "YOU DOWN ", {AS_BYTE interceptors_lost}, "; FIGHTERS TURNED BACK: "
        print   {AS_BYTE sent_home}, CALL PrintDice, NEWLINE
        rts
.endproc

; Print row X of the dice on the next row, and go to the one after.
.proc PrintDice
        print   NEWLINE, " "
        lda     dice_count,x
        beq     done
        sta     figure
        txa
        ldy     #DICE_IN_ROW
        jsr     Multiply
        tay
:       lda     dice,y
        jsr     PrintRoll
        iny
        dec     figure
        bne     :-
done:   print   NEWLINE
        rts
.endproc

.proc DrawStrike
        prompt  MISSION
        title   "STRIKE ON ", {AS PrintHexName, target}
        print   COLUMN 18, "SEND  READY  ATTACK"
        jsr     OwnPlanes
        eor     #PLANE_KINDS
        tay
        lda     planes + FIGHTER,y
        clc
        adc     planes + JET_FIGHTER,y
        tax
        print   ROW 10, "ENEMY FIGHTERS ON PATROL: ", CALL PrintByte
        print   ROW 12, "ONE RISES FOR EACH PLANE THAT IS NO JET,"
        print   ROW 13, "AND TURNS BACK A FIGHTER. ARTILLERY IN"
        print   ROW 14, "THE TARGET HITS A PLANE ON A 1."
        print   ROW 16, "FIGHTERS THAT YOU KEEP GO ON PATROL."
        print   ROW KEYS_ROW, "SPACE STRIKE  A-D ONE FEWER  ESC CANCEL"
        rts
.endproc

.proc DrawKinds
        print   ROW KIND_ROW - 1
        ldx     #0
next:   lda     ready,x
        beq     skip
        jsr     OwnPlanes
        stx     kind
        ora     kind
        clc
        adc     #FIRST_PLANE_TYPE
        sta     kind
        adc     numbers_offset
        tay
        lda     type_attack,y
        sta     figure
        print   NEWLINE, "(", CALL PrintLetter, ") ", {AS PrintTypeName, kind}, COLUMN 18
        print   {AS_BYTE mission, 3, x}, {AS_BYTE ready, 7, x}, {AS_BYTE figure, 7}
skip:   inx
        cpx     #PLANE_KINDS
        bne     next
        rts
.endproc

; Let the German exchange planes for jets and launch them, in his air step (R56).
; In:       nothing
; Out:      nothing
; Clobbers: A, X, Y
.proc RunJetMenu
        lda     phase
        eor     #PHASE_AIR
        ora     side
        beq     :+
        lday    not_now
        jmp     Refused
:       lday    menu
        jmp     RunMenu

not_now: STRING "JETS ARE FOR THE GERMAN'S AIR STEP"

menu:   MENU    heading
        ITEM    '1', "GIVE A FIGHTER FOR A JET FIGHTER", fighter_for_fighter
        ITEM    '2', "GIVE A FIGHTER FOR A JET BOMBER", fighter_for_bomber
        ITEM    '3', "GIVE A BOMBER FOR A JET FIGHTER", bomber_for_fighter
        ITEM    '4', "GIVE A BOMBER FOR A JET BOMBER", bomber_for_bomber
        MENU_GAP
        ITEM    'L', "LAUNCH THE WHOLE RESERVE", launch
        END_MENU

heading:
        prompt  JETS
        title   "JETS"
        print   "ONE OF EACH A DAY. THEY WAIT IN RESERVE", NEWLINE
        print   "UNTIL LAUNCHED, AND THEN FLY THAT DAY.", NEWLINE, NEWLINE
        print   COLUMN 10, "FIGHTERS  JETS  BOMBERS  JETS", NEWLINE, "READY", COLUMN 10
        print   {AS_BYTE planes + FIGHTER, 5}, " ", {AS_BYTE planes + JET_FIGHTER, 7}, " "
        print   {AS_BYTE planes + BOMBER, 7}, {AS_BYTE planes + JET_BOMBER, 7}
        print   NEWLINE, "RESERVE", COLUMN 22, {AS_BYTE jet_reserve + JET_FIGHTER}
        print   COLUMN 37, {AS_BYTE jet_reserve + JET_BOMBER}
        rts

fighter_for_fighter:
        ldy     #JET_FIGHTER
        bne     give_fighter    ; always
fighter_for_bomber:
        ldy     #JET_BOMBER
give_fighter:
        ldx     #FIGHTER
        bne     trade           ; always
bomber_for_fighter:
        ldy     #JET_FIGHTER
        bne     give_bomber     ; always
bomber_for_bomber:
        ldy     #JET_BOMBER
give_bomber:
        ldx     #BOMBER
trade:  jsr     TradeForJet
        jmp     :+
launch: jsr     LaunchJets
:       jcs     ShowRefusal
        rts
.endproc
