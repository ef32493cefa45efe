; The rows of text beneath the map, for a human who is giving orders.

.include "screens/screens.inc"

.segment "PLAY_BSS"
figure:         .res 1

.segment "HUMAN"

; Draw all four rows for a human who is giving orders, and name the question.
; In:       the state, cursor_hex, is_picking, has_news
; Out:      nothing
; Clobbers: A, X, Y
.proc DrawRows
        jsr     DrawStatusRow
        jsr     DescribeHex
        ldx     phase
        cpx     #PHASE_OVER
        bne     :+
        ldx     #PHASE_GROUND + 2
:       lda     is_picking
        beq     :+
        inx
:       txa
        clc
        adc     #<(PROMPT_PIN - PHASE_CARD)
        sta     status_prompt
        tax
        lda     #KEYS_ROW
        jsr     ClearRow
        lda     keys_low - PROMPT_PIN,x
        ldy     keys_high - PROMPT_PIN,x
        jsr     PrintText
        lda     has_news
        bne     done
        lda     #MESSAGE_ROW
        jsr     ClearRow
        lda     hints_high - PROMPT_PIN,x
        pha
        lda     hints_low - PROMPT_PIN,x
        pha
        ldx     cursor_hex
done:   rts

.define KEYS pin_keys, rocket_keys, air_keys, order_keys, move_keys, final_keys
keys_low:       .lobytes KEYS
keys_high:      .hibytes KEYS
.define HINTS PinHint-1, RocketHint-1, AirHint-1, OrderHint-1, MoveHint-1, FinalHint-1
hints_low:      .lobytes HINTS
hints_high:     .hibytes HINTS

pin_keys:       STRING  "SPACE PIN  (N)EXT  (E)ND STEP  (H)ELP"
rocket_keys:    STRING  "SPACE FIRE  (N)EXT  (E)ND STEP  (H)ELP"
air_keys:       STRING  "SPACE AIM  (N)EXT  (E)ND STEP  (H)ELP"
order_keys:     STRING  "(N)EXT (U)NDO (S)UPPLY (E)ND TURN (H)ELP"
move_keys:      STRING  "SPACE GO  A-F PICK UNITS  ESC CANCEL"
final_keys:     STRING  "(L)OOK  (S)UPPLY  (E)ND: THE VERDICT"
.endproc

.proc DescribeHex
        ldx     cursor_hex
        print   ROW QUESTION_ROW, CALL PrintHexName
        lda     hex_terrain,x
        bpl     :+
        print   " IS OUT OF BOUNDS"
        rts
:       lda     hex_points,x
        beq     :+
        print   " ", {AS_BYTE hex_points, 0, x}, " PT", {AS PrintPlural, hex_points, x}
:       lda     hex_terrain,x
        and     #COVER
        beq     :+
        sta     figure
        print   ", COVER ", {AS_BYTE figure}
:       lda     hex_marks,x
        asl
        bpl     :+
        print   ", CUT OFF"
        rts
:       bcc     :+
        print   ", DEPOT "
        jsr     DepotFuel
        jmp     PrintByte
:       lda     hex_terrain,x
        and     #GERMAN_SOURCE | ALLIED_SOURCE
        beq     :+
        print   ", SOURCE"
:       rts
.endproc

; Each hint says what SPACE would do on hex X.
.proc PinHint
        print   {AS PrintCardName, card}, ": PIN AN ENEMY STACK"
        rts
.endproc

.proc RocketHint
        print   "AIM A V-2 AT A STACK OR A DEPOT"
        rts
.endproc

.proc AirHint
        jsr     HoldsEnemy
        bne     :+
        jsr     CheckDrop
        bcs     :+
        print   "SPACE DROPS YOUR PARATROOPS HERE"
        rts
:       print   "STRIKE AN ENEMY STACK"
        lda     side
        bne     done
        lda     uses_jets
        beq     done
        print   ", OR (X) GET JETS"
done:   rts
.endproc

.proc OrderHint
        ldy     hex_first,x
        bne     :+
        print   "ARROWS OR I J K M MOVE THE CURSOR"
        rts
:       jsr     FinalHint
        jsr     HoldsEnemy
        beq     own
        jsr     CheckTarget
        bcs     done
        print   ": SPACE PLANS AN ATTACK"
done:   rts
own:    print   ": SPACE PICKS THE STACK"
        rts
.endproc

.proc MoveHint
        cpx     origin
        bne     :+
        print   {AS_BYTE group_size}, " PICKED: CHOOSE A LIT HEX"
        rts
:       jsr     HoldsEnemy
        jne     OrderHint
        lda     group_size
        beq     done
        txa
        jsr     PlanMove
        jcs     PrintText
        print   "SPACE MOVES ", {AS_BYTE group_size}, " UNIT", {AS PrintPlural, group_size}, " HERE"
        jsr     NeedsFuel
        beq     done
        print   " FOR ", INVERSE, "1 FUEL", NORMAL
done:   rts
.endproc

.proc FinalHint
        lda     hex_first,x
        jne     PrintFormation
        rts
.endproc

; Show why an order was refused, until the next key.
; In:       AY = the reason
; Out:      C set
; Clobbers: A, Y
.proc Refused
        inc     has_news
        jmp     ShowRefusal
.endproc
