; What a player may look at during a turn: a stack, supply, the whole front, arrivals and the keys.

.include "screens/screens.inc"

LAST_LIST_ROW   = 21
MAP_COLUMN      = 1

.segment "PLAY_BSS"
shown_side:     .res 1
shown_day:      .res 1
run_length:     .res 1          ; units of one formation that arrive together
run_unit:       .res 1          ; the first of them
figure:         .res 1

.segment "HUMAN"

; Show the units under the cursor in full.
; In:       cursor_hex
; Out:      nothing
; Clobbers: A, X, Y
.proc ShowStack
        ldy     cursor_hex
        ldx     hex_first,y
        bne     :+
        lday    nobody
        jmp     Refused
:       prompt  LOOK
        title   {AS PrintHexName, cursor_hex}
        print   ROW 1, COLUMN 27, "ATT DEF MOVE"
unit:   ldy     unit_type,x
        lda     type_points,y
        lsr
        sta     figure
        print   NEWLINE, CALL PrintUnitName, COLUMN 13, CALL PrintUnitType, COLUMN 26
        print   {AS_BYTE unit_attack, 3, x}, {AS_BYTE unit_defence, 4, x}, {AS_BYTE figure, 4}
        print   NEWLINE, " ", CALL PrintFormation
        lday    trait_words
        stay    names
        lda     unit_traits,x
        jsr     PrintBitNames
        print   NEWLINE
        lday    flag_words
        stay    names
        lda     unit_flags,x
        jsr     PrintBitNames
        next_in_stack unit
        jmp     AwaitSpace

nobody: STRING  "THERE ARE NO UNITS THERE"

trait_words:                    ; from bit 0
        NAME    ", RANGE 1"
        NAME    ", RANGE 2"
        NAME    ", D6 ROCKETS"
        NAME    ", FLAK"
        NAME    ", 2 HITS"
        NAME    ", ANTI-ARMOUR"
        NAME    ", ARMOUR"
        NAME    ", FOOT"
flag_words:
        NAME    " MOVED"
        NAME    " ATTACKED"
        NAME    " FUELLED"
        NAME    " IN TRUCKS"
        NAME    " CUT OFF"
        NAME    " PINNED"
        NAME    " DAMAGED"
.endproc

; Print, of the names at `names`, those whose bits are set in A. Keeps X.
.proc PrintBitNames
        sta     figure
        ldword  names
        stay    pointer
        ldy     #0
next:   lsr     figure
        bcc     :+
        lda     pointer
        sta     names
        lda     pointer+1
        sta     names+1
        tya
        jsr     PrintName
:       iny
        lda     figure
        bne     next
        rts
.endproc

; Light the hexes that a supply check would find in supply now: one side's, then the other's.
; In:       side
; Out:      nothing
; Clobbers: A, X, Y, the flood
.proc ShowSupply
        prompt  SUPPLY
        lda     side
again:  sta     shown_side
        jsr     FloodSupply
        ldx     #FIRST_HEX
hex:    ldy     flood_cost,x
        iny
        tya
        sta     hex_light,x
        next_hex hex
        jsr     RefreshMap
        print   ROW QUESTION_ROW, "THE LIT HEXES ARE IN ", {AS PrintSide, shown_side}, " SUPPLY."
        print   ROW MESSAGE_ROW, "A UNIT CUT OFF TWICE MAY SURRENDER."
        print   ROW KEYS_ROW, "(S) THE OTHER SIDE  SPACE BACK"
key:    lda     #WANT_MAP
        jsr     GetInput
        jsr     SteerHexCursor
        bcs     key
        cmp     #'S'
        bne     done
        lda     shown_side
        eor     #1
        jmp     again
done:   jsr     NoteCursor
        jmp     ClearLights
.endproc

; Show the whole map in letters, and the score.
; In:       the state
; Out:      nothing
; Clobbers: A, X, Y, the flood
.proc ShowOverview
        prompt  OVERVIEW
        title   "THE WHOLE FRONT"
        print   ROW 1
        ldy     #0
row:    tya
        lsr
        lda     #MAP_COLUMN
        adc     #0
        sta     text_column
        ldx     #0
hex:    txa
        pha
        jsr     HexAt
        tax
        jsr     PrintHexInBrief
        pla
        tax
        inx
        cpx     #HEX_COLUMNS
        bne     hex
        print   NEWLINE
        iny
        cpy     #HEX_ROWS
        bne     row
        lda     #3
        jsr     GoToRow
        print   COLUMN 32, INVERSE, "GERMAN", NORMAL, NEWLINE, COLUMN 32, "ALLIED", NEWLINE
        print   NEWLINE, COLUMN 32, "3 UNITS", NEWLINE, COLUMN 32, "* TOWN", NEWLINE
        print   COLUMN 32, "+ CURSOR", ROW 15
        jsr     PrintScoreLine
        jsr     PrintTowns
        jmp     AwaitSpace
.endproc

; Print hex X as two characters. Keeps X and Y.
.proc PrintHexInBrief
        lda     hex_owner,x
        bpl     :+
        print   "  "
        rts
:       bne     :+
        print   INVERSE
:       lda     hex_count,x
        ora     #'0'
        cmp     #'0'
        bne     :+
        lda     #'.'
:       jsr     PrintCharacter
        lda     #'+'
        cpx     cursor_hex
        beq     :+
        lda     hex_points,x
        cmp     #1
        lda     #'*'
        bcs     :+
        lda     #' '
:       jsr     PrintCharacter
        print   NORMAL
        rts
.endproc

; From the next row, list the towns that count for the German, as many as fit.
; In:       flood_cost, as CountScore leaves it
; Out:      nothing
; Clobbers: A, X, Y
.proc PrintTowns
        print   NEWLINE
        ldx     #FIRST_HEX
hex:    lda     hex_points,x
        beq     next
        ldy     flood_cost,x
        iny
        beq     next
        lda     text_column
        cmp     #SCREEN_COLUMNS - 12
        bcc     :+
        lda     text_row
        cmp     #KEYS_ROW - 1
        bcs     full
        print   NEWLINE
:       print   CALL PrintHexName, " ", {AS_BYTE hex_points, 0, x}, "  "
next:   next_hex hex
        rts
full:   print   COLUMN SCREEN_COLUMNS - 3, "..."
        rts
.endproc

; List the formations that are yet to come: one side's, then the other's.
; In:       side
; Out:      nothing
; Clobbers: A, X, Y
.proc ShowReinforcements
        prompt  REINFORCEMENTS
        lda     side
        jsr     page
        jcs     done
        lda     side
        eor     #1
page:   sta     shown_side
        jsr     BeginArrivals
        ldx     #0
        stx     run_length
        inx
unit:   jsr     SideOfUnit
        cmp     shown_side
        bne     next
        lda     unit_hex,x
        ora     unit_flags,x
        bne     next
        lda     run_length
        beq     begin
        ldy     run_unit
        lda     unit_day,x
        cmp     unit_day,y
        bne     :+
        lda     unit_entry,x
        cmp     unit_entry,y
        bne     :+
        lda     unit_formation,x
        cmp     unit_formation,y
        beq     more
:       jsr     PrintRun
begin:  stx     run_unit
more:   inc     run_length
next:   next_unit unit
        jsr     PrintRun
        jmp     AwaitSpace
done:   rts
.endproc

.proc BeginArrivals
        title   {AS PrintSide, shown_side}, " REINFORCEMENTS"
        print   "DAY  FORMATION   UNITS  ARRIVES AT"
        rts
.endproc

; Print the run of units, if there is one, and end it. Keeps X.
.proc PrintRun
        lda     run_length
        beq     done
        lda     text_row
        cmp     #LAST_LIST_ROW
        bcc     :+
        jsr     AwaitSpace
        jsr     BeginArrivals
:       ldy     run_unit
        lda     unit_day,y
        and     #<~BY_PARACHUTE
        sta     shown_day
        print   NEWLINE, {AS_BYTE shown_day, 2}, COLUMN 5, {AS PrintFormation, run_unit}
        print   COLUMN 19, {AS_BYTE run_length}, COLUMN 24
        lda     unit_entry,y
        beq     :+
        jsr     PrintHexName
        jmp     done
:       print   "BY PARACHUTE"
done:   lda     #0
        sta     run_length
        rts
.endproc

; List the map's keys, and obey the next.
; In:       nothing
; Out:      nothing
; Clobbers: A, X, Y
.proc ShowHelp
        prompt  HELP
        title   "KEYS ON THE MAP"
        print   "ARROWS, I J K M OR KEYPAD: THE CURSOR", NEWLINE
        print   "SPACE: PICK, MOVE, ATTACK OR AIM", NEWLINE, NEWLINE
        print   "(N)EXT HEX WITH SOMETHING TO DO", NEWLINE, "(U)NDO A MOVE", NEWLINE
        print   "(L)OOK AT A STACK", NEWLINE, "(S)UPPLY", NEWLINE
        print   "(V)IEW THE WHOLE FRONT AND THE SCORE", NEWLINE, "(R)EINFORCEMENTS", NEWLINE
        print   "(B)RIEFING", NEWLINE, "(P)ASS THE TURN TO THE STAFF", NEWLINE
        print   "(E)ND THE STEP OR THE TURN", NEWLINE, "(Q) SAVE OR QUIT", NEWLINE, NEWLINE
        print   "WHITE COUNTERS ARE GERMAN. BESIDE ONE:", NEWLINE
        print   "ITS STACK'S SIZE, AND > CAN MOVE,", NEWLINE, "X CUT OFF OR = PINNED."
        print   ROW KEYS_ROW, "PRESS ONE OF THOSE, OR SPACE TO GO BACK"
        lda     #WANT_MENU
        jsr     GetInput
        cmp     #'A'
        bcc     done
        cmp     #'H'
        beq     done
        pha
        jsr     RefreshMap
        jsr     DrawRows
        pla
        jmp     ObeyKey
done:   rts
.endproc
