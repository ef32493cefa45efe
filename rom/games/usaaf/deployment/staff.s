; The Luftwaffe's staff: the computer player's morning work, done for a human who
; asks for it, with a list of the orders given.

.include "game.inc"
.include "deployment.inc"

NOTE_LIMIT      = 200           ; more than every gruppe, airfield and lot of flak

.segment "DEPLOY_ZP": zeropage

note_count:     .res    1       ; orders noted
note:           .res    1       ; the one being printed

.segment "DEPLOY_BSS"

note_kind:      .res    NOTE_LIMIT
note_subject:   .res    NOTE_LIMIT      ; what was moved or changed; for flak, where to
note_detail:    .res    NOTE_LIMIT      ; the new type, or the losing city
note_heavy:     .res    NOTE_LIMIT
note_light:     .res    NOTE_LIMIT

.segment "DEPLOY"

; Deploy as the computer would, if the player agrees, and list the moves.
; In:       nothing
; Out:      nothing
; Clobbers: A, X, Y
.proc AskStaffToDeploy
        title   "STAFF: DEPLOYMENT"
        print   "THE STAFF WILL SET EVERY GRUPPE'S", NEWLINE
        print   "TACTIC, MOVE GRUPPEN AND AIRFIELDS", NEWLINE
        print   "TOWARD THE BOMBERS' RECENT ROUTES, AND", NEWLINE
        print   "MOVE FLAK TO THE INDUSTRY UNDER ATTACK."
        jsr     Confirm
        bcc     done
        jsr     PlanDeployment
        jmp     ShowNotes
done:   rts
.endproc

; Re-equip as the computer would, if the player agrees, and list the changes.
; In:       nothing
; Out:      nothing
; Clobbers: A, X, Y
.proc AskStaffToEquip
        title   "STAFF: EQUIPMENT"
        print   "THE STAFF WILL GIVE UP TO TWO GRUPPEN", NEWLINE
        print   "BETTER AIRCRAFT IF THE POOLS ALLOW. IN", NEWLINE
        print   "A CAMPAIGN IT MAY CONVERT A FACTORY."
        jsr     Confirm
        bcc     done
        jsr     PlanEquipment
        jmp     ShowNotes
done:   rts
.endproc

; Out:      C set to go ahead
.proc Confirm
        prompt  STAFF_CONFIRM
        jsr     ClearNotes
        print   ROW QUESTION_ROW, "ITS ORDERS CANNOT BE UNDONE. GO AHEAD?"
        print   ROW KEYS_ROW, "(Y)ES  (N)O"
        jmp     AskYesOrNo
.endproc

; Empty the list of the staff's orders.
; In:       nothing
; Out:      nothing
; Clobbers: A
.proc ClearNotes
        lda     #0
        sta     note_count
        rts
.endproc

; Add an order just given to that list.
; In:       A = the kind of order; the rest as deployment.inc says
; Out:      nothing
; Clobbers: A, Y, scratch
.proc NoteOrder
        sty     scratch
        ldy     note_count
        sta     note_kind,y
        cmp     #NOTE_FLAK_MOVED
        beq     flak
        txa
        sta     note_subject,y
        lda     scratch
detail: sta     note_detail,y
        inc     note_count
        rts

flak:   lda     heavy_to_move
        sta     note_heavy,y
        lda     light_to_move
        sta     note_light,y
        lda     gaining_city
        sta     note_subject,y
        lda     losing_city
        jmp     detail
.endproc

.proc ShowNotes
        lday    note_list
        jmp     ShowList
.endproc

note_list:
        LIST    PrintNotesHeading, 0, NOTE_LIMIT, IsNoted, PrintNote

.proc PrintNotesHeading
        prompt  STAFF_ORDERS
        title   "THE STAFF'S ORDERS"
        print   "WHAT    WHICH        CHANGE"
        rts
.endproc

.proc IsNoted
        txa
        eor     #$FF
        clc
        adc     note_count      ; carries if X < note_count
        rts
.endproc

; In:       X = note
.proc PrintNote
        stx     note
        lda     note_subject,x
        ldy     note_kind,x
        tax
        iny                     ; a key of 0 would end the table
        tya
        dispatch
        ON_KEY  NOTE_GRUPPE_MOVED + 1, gruppe
        ON_KEY  NOTE_AIRFIELD_MOVED + 1, airfield
        ON_KEY  NOTE_EXCHANGE + 1, exchange
        ON_KEY  NOTE_PRODUCTION + 1, factory
        END_KEYS

        ldx     note
        lda     note_light,x
        bne     light
        print   {AS_BYTE note_heavy, 0, x}, " HVY"
        jmp     cities
light:  print   {AS_BYTE note_light, 0, x}, " LT"
cities: print   COLUMN 8, {AS_CITY note_detail, x}, COLUMN 21, "TO ", {AS_CITY note_subject, x}
        rts

gruppe: print   "GRUPPE", COLUMN 8, CALL PrintUnit, COLUMN 21, "TO AF", {AS PrintId, unit_base, x}
        rts

airfield:
        print   "FIELD", COLUMN 8, "AF", CALL PrintId, COLUMN 21, "TO "
        lda     airfield_site,x
        tax
        print   {AS_BYTE site_x, 0, x}, ",", {AS_BYTE site_y, 0, x}
        rts

exchange:
        print   "GRUPPE", COLUMN 8, CALL PrintUnit, COLUMN 21, "TAKES ", {AS_TYPE unit_type, x}
        rts

factory:
        print   "FACTORY", COLUMN 8, {AS_CITY plant_city+FIRST_FACTORY, x}, COLUMN 21
        ldx     note
        print   "BUILDS ", {AS_TYPE note_detail, x}
        rts
.endproc
