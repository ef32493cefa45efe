; Assign Fighter Tactics (manual 8.5).

.include "game.inc"
.include "deployment.inc"
.include "screens/tactics.inc"

.segment "DEPLOY_ZP": zeropage

chosen:         .res    1       ; a type, or a gruppe
is_default:     .res    1       ; $80 if it is a type
refusal:        .res    2       ; why the last choice was refused; a high byte of 0 if it was not
row_type:       .res    1       ; the type whose row is being printed
tally:          .res    1       ; its gruppen in play

.segment "DEPLOY"

; The menu of the two methods, until ESC.
; Clobbers: A, X, Y
.proc AssignTactics
        lday    method_menu
        jmp     RunMenu
.endproc

method_menu:
        MENU    PrintMethodHeading
        ITEM    '1', "DEFAULT TACTICS",         SetTacticsByType
        ITEM    '2', "SPECIFIC GRUPPE TACTICS", SetTacticsByGruppe
        END_MENU

.proc PrintMethodHeading
        prompt  TACTICS_METHOD
        title   "ASSIGN FIGHTER TACTICS"
        print   "SET THEM BY TYPE, OR GRUPPE BY GRUPPE."
        rts
.endproc

.proc SetTacticsByType
        lda     #$80
        sta     is_default
        lday    type_list
        jsr     OpenList
ask:    prompt  TACTICS_TYPE
        print   ROW QUESTION_ROW, "TYPE ID? "
        jsr     PickFromList
        bcs     done
        jsr     IsListed
        bcs     :+
        complain "THE LUFTWAFFE'S TYPES ARE 1 TO 13"
        jmp     ask

:       sta     chosen
        jsr     AskTactic
        jmp     ask
done:   rts
.endproc

.proc SetTacticsByGruppe
        lda     #0
        sta     is_default
        lday    gruppe_list
        jsr     OpenList
ask:    jsr     AskGruppe
        bcs     done
        stx     chosen
        jsr     AskTactic
        jmp     ask
done:   rts
.endproc

; Offer the five tactics until one is accepted, then go back to the open list.
.proc AskTactic
        lda     #0
        sta     refusal
        sta     refusal+1
again:  lday    tactic_menu
        jsr     RunMenu
        bcs     done
        sec
        sbc     #'1'
        ldx     chosen
        bit     is_default
        bmi     default
        jsr     SetGruppeTactic
        jmp     check
default:
        jsr     SetDefaultTactic
check:  stay    refusal
        bcs     again
done:   jmp     DrawList
.endproc

tactic_menu:
        MENU    PrintTacticHeading
        EXIT_ITEM '1', "ATTACK FIGHTERS - BOUNCE"
        EXIT_ITEM '2', "ATTACK FIGHTERS - DIRECT"
        EXIT_ITEM '3', "ATTACK BOMBERS - BOUNCE"
        EXIT_ITEM '4', "ATTACK BOMBERS - DIRECT"
        EXIT_ITEM '5', "ATTACK BOMBERS - ROCKET"
        END_MENU

ADVICE_ROW      = 11

.proc PrintTacticHeading
        prompt  TACTIC
        title   "ASSIGN FIGHTER TACTICS"
        lday    advice
        jsr     PrintText
        ldword  refusal
        beq     :+
        jsr     ShowRefusal
:       ldx     chosen
        bit     is_default
        bmi     default
        print   ROW HEADING_ROW, "FOR ", CALL PrintUnit, ", FLYING THE ", {AS_TYPE unit_type, x}
        rts

default:
        print   ROW HEADING_ROW, "FOR EVERY GRUPPE OF THE ", CALL PrintType
        rts
.endproc

advice: TEXT_ITEMS ROW ADVICE_ROW, "BOUNCE  WAITS FOR AN ADVANTAGE, THEN", NEWLINE
        TEXT_ITEMS COLUMN 8, "STRIKES HALF AS HARD AGAIN.", NEWLINE, NEWLINE
        TEXT_ITEMS "DIRECT  ATTACKS FROM ANY POSITION.", NEWLINE, NEWLINE
        TEXT_ITEMS "ROCKET  BREAKS UP A BOMBER GROUP, BUT", NEWLINE
        STRING  COLUMN 8, "IS EASY PREY FOR ESCORTS."

type_list:
        LIST    PrintTypeHeading, FIRST_LUFTWAFFE_TYPE, FIRST_USAAF_TYPE, ListAll, PrintTypeRow

.proc PrintTypeHeading
        title   "DEFAULT TACTICS"
        print   " ID TYPE   GRUPPEN  DEFAULT ATTACK"
        rts
.endproc

; In:       X = type
.proc PrintTypeRow
        lda     #0
        sta     tally
        ldy     #GRUPPE_COUNT - 1
count:  txa
        cmp     unit_type+FIRST_GRUPPE,y
        bne     :+
        lda     unit_base+FIRST_GRUPPE,y
        bmi     :+
        inc     tally
:       dey
        bpl     count
        stx     row_type
        print   {AS_BYTE row_type, 3}, " ", CALL PrintType, COLUMN 15, {AS_BYTE tally, 3}
        print   COLUMN 20, {AS PrintTactic, default_tactic, x}
        rts
.endproc

gruppe_list:
        LIST    PrintGruppeHeading, FIRST_GRUPPE, UNIT_COUNT, IsInPlay, PrintGruppeRow

.proc PrintGruppeHeading
        title   "SPECIFIC GRUPPE TACTICS"
        print   " ID GROUP   TYPE   AF ATTACK"
        rts
.endproc

; In:       X = gruppe
.proc PrintGruppeRow
        print   CALL PrintUnitId, COLUMN 18, {AS PrintId, unit_base, x}
        print   COLUMN 4, CALL PrintUnit, COLUMN 12, {AS_TYPE unit_type, x}
        print   COLUMN 22, {AS PrintTactic, gruppe_tactic-FIRST_GRUPPE, x}
        rts
.endproc

; Print a tactic's name (manual 8.5).
; In:       A = tactic
; Clobbers: A, Y, `names`
.proc PrintTactic
        ldy     #<tactic_names
        sty     names
        ldy     #>tactic_names
        sty     names+1
        jmp     PrintName
.endproc

tactic_names:
        TACTIC_NAMES
