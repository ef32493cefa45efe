; Move Flak (manual 8.8).

.include "game.inc"
.include "deployment.inc"

.segment "DEPLOY_ZP": zeropage

here:           .res    1       ; the city under the cursor, or NONE
batteries_left: .res    1       ; that may still move today

.segment "DEPLOY"

; Take moves of flak on the map, until Q or ESC.
; Clobbers: A, X, Y
.proc MoveFlakOnMap
        lda     #NONE
        sta     losing_city
        jsr     ShowMap
status: jsr     PrintStatus
square: jsr     DescribeCity
wait:   jsr     GetMapKey
key:    jsr     SteerCursor
        bcs     square
        dispatch
        ON_KEY  'T', take
        ON_KEY  'X', give
        ON_KEY  KEY_SPACE, jump
        ON_KEY  'Q', done
        ON_KEY  KEY_ESCAPE, back
        END_KEYS
        jmp     wait

take:   lda     here
        bmi     no_city
        sta     losing_city
        bpl     status          ; always

give:   lda     losing_city
        bmi     no_source
        lda     here
        sta     gaining_city
        jsr     AskQuantities
        bcc     status
        jsr     ShowRefusal
        bcs     complained      ; always

jump:   jsr     JumpToCity
        jmp     status

back:   lda     losing_city
        bmi     done
        lda     #NONE
        sta     losing_city
        bne     status          ; always
done:   rts

no_city:
        complain "THAT IS NOT A CITY"
        jmp     complained
no_source:
        complain "FIRST PRESS T ON THE LOSING CITY"
complained:
        jsr     GetMapKey
        pha
        jsr     PrintAllowance  ; the complaint took its row
        pla
        jmp     key
.endproc

.proc PrintAllowance
        prompt  FLAK_MAP
        jsr     FlakLeftToMove
        sta     batteries_left
        print   ROW MESSAGE_ROW, AS_BYTE batteries_left, " MAY STILL MOVE.  SPACE FINDS A CITY"
        rts
.endproc

.proc PrintStatus
        jsr     PrintAllowance
        print   ROW KEYS_ROW, "1-8 MOVE  (T)AKE FROM  (X) GIVE  (Q)UIT"
        ldx     losing_city
        bpl     :+
        print   ROW STATUS_ROW, "PRESS T ON THE LOSING CITY"
        rts

:       print   ROW STATUS_ROW, "FROM "
        jmp     PrintCityFlak
.endproc

; Out:      here
.proc DescribeCity
        ldx     cursor_x
        ldy     cursor_y
        jsr     CityAt
        sta     here
        tax
        print   ROW QUESTION_ROW
        txa
        jmi     DescribeSquare
        print   COLUMN 5
        fall_into PrintCityFlak
.endproc

; In:       X = city
.proc PrintCityFlak
        print   CALL PrintCity, COLUMN 18, "HVY", {AS_BYTE heavy_flak, 4, x}
        print   "  LT", {AS_BYTE light_flak, 4, x}
        rts
.endproc

; Save the player a long walk: put the cursor on a city of the Flak Status list.
.proc JumpToCity
        prompt  FLAK_CITY
        print   ROW KEYS_ROW, "NUMBER,RETURN  ESC BACK"
ask:    print   ROW QUESTION_ROW, "GO TO CITY ID? "
        jsr     AskNumber
        bcs     done
        sbc     #0              ; ids count from 1, and C is clear
        cmp     #CITY_COUNT
        bcc     :+
        complain "THERE IS NO SUCH CITY"
        jmp     ask
:       jsr     CitySquare
        jmp     MoveCursor
done:   rts
.endproc

; Out:      C set and AY = the reason if no flak can go between these two places
.proc AskQuantities
        lda     #0
        sta     heavy_to_move
        sta     light_to_move
        jsr     CheckFlakMove
        bcc     :+
        rts

:       print   ROW KEYS_ROW, "NUMBER,RETURN  ESC BACK"
heavy:  lda     #0
        sta     light_to_move
        prompt  HEAVY_FLAK
        print   ROW QUESTION_ROW, "HEAVY FLAK TO ", AS_CITY gaining_city, "? "
        jsr     AskNumber
        bcs     done
        sta     heavy_to_move
        jsr     CheckFlakMove
        bcc     light
        jsr     ShowRefusal
        bcs     heavy           ; always

light:  prompt  LIGHT_FLAK
        print   ROW QUESTION_ROW, "LIGHT FLAK TO ", AS_CITY gaining_city, "? "
        jsr     AskNumber
        bcs     heavy
        sta     light_to_move
        jsr     MoveFlak
        bcc     done
        jsr     ShowRefusal
        bcs     light           ; always

done:   clc
        rts
.endproc
