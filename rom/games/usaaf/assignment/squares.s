; The maps of target assignment: the target point, the offset point and the Map Display
; (manual 7.1(4B), (6), 7.4). Each marks the targets of today's raids.

.include "game.inc"
.include "screens.inc"

.segment "ASSIGN_BSS"

marked:         .res 1
range:          .res 1

.segment "ASSIGN"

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
        lday    MarkTargets
        jsr     SetMapDecorator
        jsr     ShowMap
        jmp     PrintCompass
.endproc

.proc MarkTargets
        lday    symbol_mark
        jsr     SelectSymbol
        lda     #RAID_COUNT - 1
        sta     marked
next:   ldx     marked
        lda     raid_kind,x
        bmi     skip
        lda     raid_target,x
        and     raid_departure,x
        cmp     #NONE           ; both are NONE until a new raid has a target
        beq     skip
        ldy     raid_target_y,x
        lda     raid_target_x,x
        tax
        jsr     StampSymbol
skip:   dec     marked
        bpl     next
        rts
.endproc

; Manual 7.4.
.proc ShowTargetMap
        prompt  PLANNING_MAP
        ldy     #ENGLAND
        jsr     OpenMapAtBase
        print   ROW KEYS_ROW, "1-8 MOVE  (L)OOK  ESC BACK"
moved:  print   ROW STATUS_ROW, AS_BYTE cursor_x, ",", AS_BYTE cursor_y
        print   ROW QUESTION_ROW
next:   jsr     GetMapKey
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
        sta     marked
next:   lda     marked
        jsr     BaseInUse
        bcc     skip
        ldx     cursor_x
        ldy     cursor_y
        jsr     RangeFromBase
        sta     range
        print   " ", {AS PrintBase, marked}, " ", AS_BYTE range
skip:   inc     marked
        lda     marked
        cmp     #BASE_COUNT
        bcc     next
        rts
.endproc
