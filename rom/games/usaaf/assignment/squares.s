; The maps of target assignment: the target point, the offset point and the Map Display
; (manual 7.1(4B), (6), 7.4). Each shows today's raids.

.include "game.inc"
.include "screens.inc"

FIRST_VIEW_X    = 19            ; the middle of a view that has England at its edge,
FIRST_VIEW_Y    = 9             ; and Berlin

.segment "ASSIGN_BSS"

base:           .res 1          ; whose range Look is giving
range:          .res 1          ; in squares

.segment "ASSIGN"

; Manual 7.1(4B).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskTargetSquare
        prompt  TARGET_SQUARE
        ldx     raid
        ldy     raid_base,x
        jsr     OpenMapAtBase
        ldx     raid
        print   ROW STATUS_ROW, "RAID ", AS_LETTER raid, ": CHOOSE THE "
        print   {AS PrintTarget, raid_kind, x}, " TARGET"
again:  jsr     PickSquare
        bcs     CloseMap
        jsr     SetTargetSquare
        bcc     CloseMap
        jsr     ShowRefusal
        jmp     again
.endproc

; Manual 7.1(6).
; In:       `raid`
; Out:      C set for ESC
; Clobbers: A, X, Y
.proc AskOffset
        prompt  OFFSET_POINT
        ldx     raid
        lda     raid_target_x,x
        ldy     raid_target_y,x
        jsr     OpenMap
        print   ROW STATUS_ROW, "OFFSET POINT? X ON THE TARGET FOR NONE"
again:  jsr     PickSquare
        bcs     CloseMap
        jsr     SetOffset
        bcc     CloseMap
        jsr     ShowRefusal
        jmp     again
.endproc

; Keeps C.
.proc CloseMap
        php
        jsr     ClearMapDecorator
        plp
        rts
.endproc

; In:       Y = base
.proc OpenMapAtBase
        ldx     base_x,y
        lda     base_y,y
        tay
        txa
        fall_into OpenMap
.endproc

; In:       A, Y = the cursor's square
.proc OpenMap
        sta     cursor_x
        sty     cursor_y
        lday    GetKeyOverRaids
        stay    square_key_routine
        lday    BeginRaids
        jsr     SetMapDecorator
        jsr     ShowMap
        jmp     PrintCompass
.endproc

; Manual 7.4. It opens on England, or on the first raid's target if that flies from elsewhere.
; Clobbers: A, X, Y
.proc ShowTargetMap
        prompt  PLANNING_MAP
        ldx     #$FF
first:  inx
        cpx     #RAID_COUNT
        beq     england
        lda     raid_kind,x
        bmi     first
        .assert ENGLAND = 0, error, "tested as zero"
        lda     raid_base,x
        beq     england
        lda     raid_target_x,x
        ldy     raid_target_y,x
        jsr     OpenMap
        jmp     keys

england:
        lda     #FIRST_VIEW_X
        ldy     #FIRST_VIEW_Y
        jsr     OpenMap
        ldx     base_x+ENGLAND
        ldy     base_y+ENGLAND
        jsr     MoveCursor
keys:   print   ROW KEYS_ROW, "1-8 MOVE  (L)OOK  ESC BACK"
moved:  print   ROW STATUS_ROW, AS_BYTE cursor_x, ",", AS_BYTE cursor_y
        print   ROW QUESTION_ROW, "ESCORTS TURN BACK AT > GOING, < COMING"
next:   jsr     GetKeyOverRaids
        jcs     CloseMap
        jsr     SteerCursor
        bcs     moved
        cmp     #'L'
        bne     next
        jsr     Look
        jmp     next
.endproc

; Name the square, and give its forecast and its range from each base.
.proc Look
        print   ROW STATUS_ROW, CALL DescribeSquare
        ldx     cursor_x
        ldy     cursor_y
        jsr     ZoneAt
        tax
        print   COLUMN 30, "CLOUD ", {AS_BYTE forecast, 2, x}, "%", ROW QUESTION_ROW, "RANGE"
        lda     #ENGLAND
        sta     base
next:   lda     base
        jsr     BaseInUse
        bcc     skip
        ldx     cursor_x
        ldy     cursor_y
        jsr     RangeFromBase
        sta     range
        print   " ", {AS PrintBase, base}, " ", AS_BYTE range
skip:   inc     base
        lda     base
        cmp     #BASE_COUNT
        bcc     next
        rts
.endproc
