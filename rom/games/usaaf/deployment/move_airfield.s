; Move Airfield: carrying airfields and gruppen about the map (manual 8.7).

.include "game.inc"
.include "deployment.inc"

AIRFIELD_ID_COLUMN = 34

.segment "DEPLOY_ZP": zeropage

here:           .res    1       ; the airfield under the cursor, or NONE
source:         .res    1       ; the one got, or the one whose gruppen are being looked at
gruppe:         .res    1       ; the one on show
crowd:          .res    1       ; the gruppen at `here`

.segment "DEPLOY"

; The map menu.
; Clobbers: A, X, Y
.proc MoveOnMap
        jsr     ShowMap
        jsr     PrintCompass
        print   ROW STATUS_ROW, "MOVE AN AIRFIELD, OR ONE OF ITS GRUPPEN"
keys:   prompt  MOVE_ON_MAP
        print   ROW KEYS_ROW, "1-8 MOVE  (G)ET  (L)OOK  (Q)UIT"
wait:   jsr     SteerUntilKey
        dispatch
        ON_KEY  'G', get
        ON_KEY  'L', look
        ON_KEY  'Q', done
        ON_KEY  KEY_ESCAPE, done
        END_KEYS
        jmp     wait

get:    jsr     TakeSource
        bcs     wait
        jsr     CarryAirfield
        jmp     keys

look:   jsr     TakeSource
        bcs     wait
        jsr     CarryGruppe
        jmp     keys
done:   rts
.endproc

; Out:      source = the airfield under the cursor, or C set after a complaint
.proc TakeSource
        lda     here
        sta     source
        jsr     CheckAirfield
        jcs     ShowRefusal
        rts
.endproc

.proc CarryAirfield
        prompt  CARRY_AIRFIELD
        print   ROW STATUS_ROW, "GOT AF", {AS PrintId, source}, ". MOVING DOES IT 90% DAMAGE"
        print   ROW KEYS_ROW, "1-8 MOVE  (M)OVE IT HERE  (Q)UIT"
wait:   jsr     SteerUntilKey
        dispatch
        ON_KEY  'M', move
        ON_KEY  'Q', PutBack
        ON_KEY  KEY_ESCAPE, PutBack
        END_KEYS
        jmp     wait

move:   ldx     cursor_x
        ldy     cursor_y
        jsr     SiteAt
        ldx     source
        jsr     MoveAirfield
        bcc     :+
        jsr     ShowRefusal
        bcs     wait            ; always
:       jsr     ShowMap
        print   ROW STATUS_ROW, "AF", {AS PrintId, source}, " HAS MOVED"
        rts
.endproc

.proc PutBack
        print   ROW STATUS_ROW, "NOTHING HAS MOVED"
        rts
.endproc

.proc CarryGruppe
        lda     source
        jsr     CountGruppen
        bne     :+
        complain "THERE IS NO GRUPPE AT THAT AIRFIELD"
        rts

:       prompt  CARRY_GRUPPE
        print   ROW KEYS_ROW, "1-8 MOVE (M) HERE (N)EXT (Q)UIT"
        ldx     #UNIT_COUNT - 1
        stx     gruppe
next:   jsr     ShowNextGruppe
wait:   jsr     SteerUntilKey
        dispatch
        ON_KEY  'N', next
        ON_KEY  'M', move
        ON_KEY  'Q', PutBack
        ON_KEY  KEY_ESCAPE, PutBack
        END_KEYS
        jmp     wait

move:   ldx     gruppe
        lda     here
        jsr     MoveGruppe
        bcc     :+
        jsr     ShowRefusal
        bcs     wait            ; always
:       print   ROW STATUS_ROW, CALL PrintUnit, " HAS MOVED TO AF", {AS PrintId, here}
        print   ", MORALE ", {AS_BYTE unit_morale, 0, x}
        rts
.endproc

; After the last gruppe of `source` comes its first again.
.proc ShowNextGruppe
        ldx     gruppe
        lda     source
each:   inx
        cpx     #UNIT_COUNT
        bcc     :+
        ldx     #FIRST_GRUPPE
:       cmp     unit_base,x
        bne     each
        stx     gruppe
        print   ROW STATUS_ROW, CALL PrintUnitId, " ", CALL PrintUnit, COLUMN 12
        print   {AS_BYTE unit_serviceable, 2, x}, " ", {AS_TYPE unit_type, x}, COLUMN 23
        print   "EX ", {AS_BYTE unit_experience, 0, x}, "  MO ", {AS_BYTE unit_morale, 0, x}
        rts
.endproc

; Describe each square that the cursor visits.
; Out:      A = the first key that does not steer it; here
.proc SteerUntilKey
        ldx     cursor_x
        ldy     cursor_y
        jsr     AirfieldAt
        sta     here
        lda     #KEYS_ROW
        jsr     GoToRow
        print   COLUMN AIRFIELD_ID_COLUMN
        jsr     ClearToEndOfRow
        ldx     here
        bpl     airfield
        print   ROW QUESTION_ROW, CALL DescribeSquare
        jmp     wait

airfield:
        print   COLUMN AIRFIELD_ID_COLUMN, "AF"
        txa
        jsr     CountGruppen
        sta     crowd
        beq     :+
        print   INVERSE
:       print   CALL PrintId, ROW QUESTION_ROW, CALL PrintAirfieldName, " GRUPPEN ", AS_BYTE crowd
        print   " DAMAGE ", {AS_BYTE airfield_damage, 0, x}, "% FR "
        print   {AS_BYTE airfield_fuel, 0, x}

wait:   jsr     GetMapKey
        jsr     SteerCursor
        jcs     SteerUntilKey
        rts
.endproc
