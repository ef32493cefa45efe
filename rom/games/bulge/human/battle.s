; Planning an attack: who can join, and who does.

.include "screens/screens.inc"

DEFENDER_ROW    = 2
CANDIDATE_ROW   = 6
HALF_SCREEN     = 20

.segment "PLAY_BSS"
position:       .res 1          ; in a list
unit:           .res 1

.segment "HUMAN"

; Let the player choose a force, and attack with it or think again.
; In:       X = hex
; Out:      nothing
; Clobbers: A, X, Y
.proc PlanAttack
        jsr     BeginAttack
        jcs     Refused
        jsr     ProposeForce
        title   "ATTACK ON ", {AS PrintHexName, target}
        prompt  ATTACK
        jsr     DrawDefenders
        print   ROW KEYS_ROW, "SPACE ATTACK  A-Z IN OR OUT  ESC CANCEL"
draw:   jsr     DrawCandidates
        jsr     ShowForecast
key:    lda     #WANT_MENU
        jsr     GetInput
        cmp     #KEY_ESCAPE
        beq     done
        cmp     #KEY_SPACE
        beq     attack
        sec
        sbc     #'A'
        cmp     candidate_count
        bcs     draw
        tay
        ldx     candidates,y
        jsr     FindInForce
        bcc     :+
        jsr     RemoveFromForce
        jmp     draw
:       jsr     AddToForce
        bcc     draw
refused:
        jsr     ShowRefusal
        jmp     draw

attack: jsr     Attack
        bcs     refused
        lda     #0
        sta     move_count
        jmp     ShowBattle
done:   rts
.endproc

.proc DrawDefenders
        print   ROW DEFENDER_ROW - 1, "DEFENCE:  COVER "
        jsr     CoverOfTarget
        jsr     PrintByte
        ldx     target
        lda     hex_points,x
        beq     :+
        print   ", A TOWN: NO RETREAT"
:       lda     #0
        sta     position
        lda     hex_first,x
        tax
next:   lda     #DEFENDER_ROW
        jsr     GoToPosition
        print   "  "
        lda     unit_defence,x
        jsr     PrintTypeAndNumber
        inc     position
        next_in_stack next
        print   ROW CANDIDATE_ROW - 1, "CAN ATTACK, FROM:   (* ACROSS A RIVER)"
        rts
.endproc

; Go to the place of `position` in two columns from row A. Keeps X.
.proc GoToPosition
        asl
        adc     position
        lsr
        ldy     #0
        bcc     :+
        ldy     #HALF_SCREEN
:       sty     text_column
        jmp     GoToRow
.endproc

; Print the type of unit X and the number A, in 14 columns.
.proc PrintTypeAndNumber
        pha
        lda     text_column
        pha
        print   "           "
        pla
        sta     text_column
        pha
        txa
        jsr     PrintUnitType
        pla
        clc
        adc     #11
        sta     text_column
        pla
        beq     :+
        ldy     #2
        jmp     PrintByteIn
:       print   " *"
        rts
.endproc

.proc DrawCandidates
        ldy     #0
next:   sty     position
        ldx     candidates,y
        stx     unit
        lda     #CANDIDATE_ROW
        jsr     GoToPosition
        jsr     FindInForce
        bcc     :+
        print   INVERSE
:       print   {AS_LETTER position}, " "
        lda     unit_attack,x
        jsr     PrintTypeAndNumber
        print   NORMAL, " "
        jsr     PrintBearing
        ldy     position
        iny
        cpy     candidate_count
        bne     next
        rts
.endproc

; Print the side from which `unit` attacks.
.proc PrintBearing
        ldy     unit
        lda     unit_hex,y
        ldx     target
        jsr     DirectionTo
        bcs     :+
        ldy     #DIRECTIONS
:       tya
        pha
        lday    bearings
        stay    names
        pla
        jsr     PrintName
        ldx     unit
        jsr     CanJoin
        beq     :+
        print   "*"
:       rts

bearings:
        NAME    "E"
        NAME    "SE"
        NAME    "SW"
        NAME    "W"
        NAME    "NW"
        NAME    "NE"
        NAME    "FAR"
.endproc
