; The briefing that begins a human's turn.

.include "screens/screens.inc"

BATTLES_ROW     = 13
LAST_BATTLE_ROW = 22

.segment "PLAY_BSS"
enemy_turn:     .res 1          ; as in battle_turn

.segment "HUMAN"

; Show what the turn has brought, and what the enemy did in his.
; In:       the state
; Out:      nothing
; Clobbers: A, X, Y, the flood
.proc ShowBriefing
        prompt  BRIEFING
        title   {AS PrintSide, side}, " BRIEFING, DAY ", {AS_BYTE day}, "/10"
        jsr     PrintScoreLine
        print   ROW 4, "WEATHER: ", {AS PrintWeather, weather}
        lda     weather
        bne     :+
        print   ", SO NO PLANE FLIES"
:       lda     side
        bne     allied
        print   NEWLINE, "FUEL ", {AS_BYTE fuel}, ", AMMUNITION ", {AS_BYTE attacks_left + GERMAN}
        print   ", V-2S ", {AS_BYTE v2_left}
        jmp     :+
allied: print   NEWLINE, "ATTACKS TODAY: ", {AS_BYTE attacks_left + ALLIED}
:       print   NEWLINE, "UNITS ARRIVED ", {AS_BYTE arrivals}, ", CUT OFF "
        jsr     CountCutOff
        jsr     PrintByte
        lda     surrenders
        beq     :+
        print   NEWLINE, "UNITS SURRENDERED: ", {AS_BYTE surrenders}
:       lda     card
        bmi     :+
        print   ROW 9, "CARD: ", INVERSE, {AS PrintCardName, card}, NORMAL, NEWLINE
        jsr     PrintCardEffect
:       lda     day
        asl
        ora     side
        tax
        dex
        stx     enemy_turn
        dex
        beq     first
        dex
        bne     :+
        print   ROW 8, "HOLD THE TOWNS AND THE MEUSE BRIDGES.", NEWLINE
        print   "HELP IS COMING, BUT TODAY YOUR UNITS", NEWLINE, "MOVE ONLY ONE HEX."
:       jsr     PrintEnemyAttacks
        jmp     AwaitSpace

first:  print   ROW 9, "TAKE TOWNS AND KEEP THEM IN SUPPLY, OR", NEWLINE
        print   "CROSS THE MEUSE AND WIN AT ONCE.", NEWLINE, NEWLINE
        print   "A FUEL CHIT MOVES ONE HEX'S UNITS. MEN", NEWLINE
        print   "ON FOOT WALK ONE HEX WITHOUT IT. EACH", NEWLINE
        print   "ATTACK TAKES AN AMMUNITION CHIT.", NEWLINE, NEWLINE
        print   "TODAY THE ALLIES ARE SURPRISED: NO HEX", NEWLINE, "GIVES THEM COVER."
        jmp     AwaitSpace
.endproc

; A = the side's units that are cut off.
.proc CountCutOff
        ldy     #0
        ldx     #1
unit:   lda     unit_flags,x
        and     #CUT_OFF
        beq     next
        jsr     SideOfUnit
        bne     next
        iny
next:   next_unit unit
        tya
        rts
.endproc

.proc PrintEnemyAttacks
        print   ROW BATTLES_ROW - 1, INVERSE, "ENEMY ATTACKS  YOUR MEN  YOU LOST  THEY ", NORMAL
        ldx     #0
        beq     test            ; always
battle: lda     battle_turn,x
        cmp     enemy_turn
        bne     next
        lda     text_row
        cmp     #LAST_BATTLE_ROW - 1
        bcs     next
        print   NEWLINE, {AS PrintHexName, battle_hex, x}, COLUMN 15
        print   {AS PrintOutcome, battle_outcome, x}, COLUMN 29
        lda     battle_losses,x
        and     #$0F
        jsr     PrintByte
        print   COLUMN 37
        lda     battle_losses,x
        lsr
        lsr
        lsr
        lsr
        jsr     PrintByte
next:   inx
test:   cpx     battle_count
        bne     battle
        lda     text_row
        cmp     #BATTLES_ROW
        bcs     :+
        print   NEWLINE, "NONE"
:       rts
.endproc

; Print the score as it stands, and what the German needs.
; In:       the state
; Out:      flood_cost, as CountScore
; Clobbers: A, X, Y
.proc PrintScoreLine
        print   "GERMAN SCORE "
        jsr     CountScore
        jsr     PrintSigned
        print   " ("
        lda     #<WINNING_SCORE
        jsr     PrintSigned
        print   " NEEDED TO WIN)"
        rts
.endproc
