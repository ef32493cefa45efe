; Draws, pages and picks from the lists that LIST lays out.

.include "kernel.inc"

.import StartRow, BeginNumber, EditNumber, EndNumber

PAGE_NUMBER_COLUMN = 36

.struct List
        first   .byte
        limit   .byte
        heading .addr
        filter  .addr
        row     .addr
        footer  .addr
.endstruct

.zeropage
list:           .res 2          ; the open LIST
list_length:    .res 1          ; how many items it has
page_top:       .res 1          ; the place in `items` of the page's first row
place:          .res 1          ; the item being tested, or the row being drawn
routine:        .res 2          ; one of the list's, to be called
letters_end_it: .res 1          ; bit 7
rows_are_blank: .res 1          ; bit 7: the heading has just cleared the screen

.segment "LIST"
items:          .res 256

.code

; Page through a list, to its end or ESC.
; In:       AY = a LIST
; Out:      C set if ESC
; Clobbers: A, X, Y
.proc ShowList
        jsr     OpenList
next:   jsr     NextPageTop
        bcc     :+
        print   ROW KEYS_ROW, "SPACE OR ESC BACK"
        jsr     PrintPageNumber
:       lda     #WANT_SPACE
        jsr     GetKeyAs
        bcs     done
        cmp     #KEY_LEFT
        beq     back
        cmp     #KEY_RETURN
        beq     :+
        jsr     IsPagingKey
        bne     next
:       jsr     NextPageTop
        bcs     finished
turn:   sta     page_top
        jsr     DrawPage
        jmp     next

back:   lda     page_top
        sbc     #LIST_PAGE_ROWS
        bcs     turn
        bcc     next            ; always
finished:
        clc
done:   rts
.endproc

; Out: Z set if the key in A turns the page
.proc IsPagingKey
        cmp     #KEY_SPACE
        beq     :+
        cmp     #KEY_RIGHT
:       rts
.endproc

; Out: A = the top of the next page; C set if there is none
.proc NextPageTop
        lda     page_top
        clc
        adc     #LIST_PAGE_ROWS
        bcs     :+
        cmp     list_length
:       rts
.endproc

; As PickFromList, but a letter also ends it.
; Out:      as PickFromList; or C set and A = the letter
; Clobbers: X, Y, `value`
.proc PickOrLetter
        sec
        bcs     Pick            ; always
.endproc

; Take a number at the text cursor, while SPACE turns the open list's pages.
; Out:      as AskNumber
; Clobbers: X, Y, `value`
.proc PickFromList
        clc
        fall_into Pick
.endproc

.proc Pick
        ror     letters_end_it
        jsr     BeginNumber
        lda     text_row
        pha
        lda     text_column
        pha
        jmp     keys

next:   jsr     EditNumber
        cmp     #KEY_RETURN
        beq     done
        cmp     #KEY_ESCAPE
        beq     done
        jsr     IsPagingKey
        beq     turn
        bit     letters_end_it
        bpl     next
        cmp     #'A'
        bcc     next
done:   jmp     EndNumber

turn:   lda     text_row
        pha
        lda     text_column
        pha
        jsr     NextPageTop
        bcc     :+
        lda     #0
:       sta     page_top
        jsr     DrawRows
keys:   bit     letters_end_it  ; the caller says what its letters do
        bmi     numbered
        print   ROW KEYS_ROW, "NUMBER,RETURN  "
        lda     #LIST_PAGE_ROWS
        cmp     list_length
        bcs     :+
        print   "SPACE MORE  "
:       print   "ESC BACK"
numbered:
        jsr     PrintPageNumber
        pla
        sta     text_column
        pla
        jsr     GoToRow
        jmp     next
.endproc

; Draw a list's first page.
; In:       AY = a LIST
; Out:      `list_length`
; Clobbers: A, X, Y
.proc OpenList
        stay    list
        lda     #0
        sta     page_top
        fall_into DrawList
.endproc

; Gather the open list's items afresh, and draw the page that it was at.
; Out:      `list_length`
; Clobbers: A, X, Y
.proc DrawList
        jsr     Collect
        fall_into RedrawList
.endproc

; Draw the open list's page again, with the items that it had.
; Clobbers: A, X, Y
.proc RedrawList
        ldy     #List::heading
        jsr     CallListRoutine
        lda     #$80
        sta     rows_are_blank
        ldy     #List::footer + 1
        lda     (list),y
        beq     DrawPage
        lda     #STATUS_ROW
        jsr     ClearRow
        dey
        jsr     CallListRoutine
        fall_into DrawPage
.endproc

.proc DrawPage
        jsr     DrawRows
        print   ROW KEYS_ROW
        lda     #LIST_PAGE_ROWS
        cmp     list_length
        bcs     :+
        print   "SPACE MORE  "
:       print   "ESC BACK"
        fall_into PrintPageNumber
.endproc

; Print "page/pages" at the foot of a list that has several.
.proc PrintPageNumber
        ldx     list_length
        cpx     #LIST_PAGE_ROWS + 1
        bcc     done
        lda     #KEYS_ROW
        jsr     GoToRow
        print   COLUMN PAGE_NUMBER_COLUMN
        dex
        print   {AS PrintPageOf, page_top}
        print   "/", CALL PrintPageOf
done:   rts
.endproc

; Print the number of the page that place A is on.
.proc PrintPageOf
        ldy     #0
        sec
:       iny
        sbc     #LIST_PAGE_ROWS
        bcs     :-
        tya
        jmp     PrintByte
.endproc

.proc DrawRows
        lda     page_top
        sta     place
        lda     #LIST_FIRST_ROW
next:   pha
        bit     rows_are_blank
        bpl     :+
        jsr     StartRow
        beq     started         ; always
:       jsr     ClearRow
started:
        ldy     place
        cpy     list_length
        bcs     blank
        ldx     items,y
        inc     place
        ldy     #List::row
        jsr     CallListRoutine
blank:  pla
        clc
        adc     #1
        cmp     #LIST_FIRST_ROW + LIST_PAGE_ROWS
        bcc     next
        lsr     rows_are_blank
        lda     list_length
        bne     :+
        print   ROW LIST_FIRST_ROW + 1, "    NONE"
:       rts
.endproc

; Gather the items that the filter takes, and keep to a page that exists.
.proc Collect
        ldy     #List::first
        sty     list_length
        lda     (list),y
        sta     place
test:   ldy     #List::limit
        lda     place
        cmp     (list),y
        bcs     done
        tax
        ldy     #List::filter
        jsr     CallListRoutine
        bcc     :+
        lda     place
        jsr     AddToList
:       inc     place
        bne     test            ; always

done:   lda     page_top
        cmp     list_length
        bcc     :+
        lda     #0
        sta     page_top
:       rts
.endproc

; Call the routine at offset Y of the list.
.proc CallListRoutine
        lda     (list),y
        sta     routine
        iny
        lda     (list),y
        sta     routine+1
        jump_through routine
.endproc

; Add a row, for a filter that makes rows of its own.
; In:       A = the item
; Clobbers: Y
.proc AddToList
        ldy     list_length
        sta     items,y
        inc     list_length
        rts
.endproc

; Look for an item in the open list.
; In:       A = the item
; Out:      C set if it is there
; Clobbers: Y
.proc IsListed
        ldy     list_length
        beq     absent
:       cmp     items-1,y
        beq     done
        dey
        bne     :-
absent: clc
done:   rts
.endproc

; A filter that takes every item.
; Out:      C set
; Clobbers: nothing
.proc ListAll
        sec
        rts
.endproc
