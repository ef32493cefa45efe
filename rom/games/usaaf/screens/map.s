; What stands on the map (manual 2.2), and choosing a square (manual 7.4).

.include "game.inc"

.import symbol_city, symbol_lost_city, symbol_site, symbol_airfield, symbol_flag
.import screen_scratch
.export DrawViewSymbols, DrawSquareSymbols

site_is_white = screen_scratch  ; by site, while a view is drawn: bit 7

.zeropage
map_shows_airfields: .res 1     ; bit 7: the active ones are white
place:          .res 1          ; the city, site or base being stamped
colour:         .res 1          ; of the sites being stamped, as in site_is_white

.code

; Call `stamp` for the square of place X, or else go to `other`. Keeps X.
.macro stamp_if_in_view columns, rows, stamp, other
        lda     rows,x
        sec
        sbc     view_y
        cmp     #VIEW_ROWS
        bcs     other
        lda     columns,x
        sec
        sbc     view_x
        cmp     #VIEW_COLUMNS
        bcs     other
        stx     place
        ldy     rows,x
        lda     columns,x
        tax
        jsr     stamp
        ldx     place
.endmacro

.macro stamp_all columns, rows, count, stamp
        .local  next, other
        ldx     #count - 1
next:   stamp_if_in_view columns, rows, stamp, other
other:  dex
        bpl     next
.endmacro

; Stamp the cities, sites and bases on the view just drawn, for lib/square_map.
; Clobbers: A, X, Y
.proc DrawViewSymbols
        lda     #0
        ldx     #SITE_COUNT - 1
:       sta     site_is_white,x
        dex
        bpl     :-
        lda     map_shows_airfields
        and     #$80
        ldx     #AIRFIELD_COUNT - 1
mark:   ldy     airfield_site,x
        bmi     :+
        sta     site_is_white,y
:       dex
        bpl     mark
        stamp_all city_x, city_y, CITY_COUNT, StampCity
        lday    symbol_site     ; by colour, since a change of symbol is slow
        jsr     SelectSymbol
        lda     #0
        jsr     StampSites
        lday    symbol_airfield
        jsr     SelectSymbol
        lda     #$80
        jsr     StampSites
        stamp_all base_x, base_y, BASE_COUNT, StampBase
        rts
.endproc

; In: A = those whose site_is_white is this
.proc StampSites
        sta     colour
        ldx     #SITE_COUNT - 1
next:   lda     site_is_white,x
        cmp     colour
        bne     other
        stamp_if_in_view site_x, site_y, StampSymbol, other
other:  dex
        bpl     next
        rts
.endproc

; The same for one square.
; In:       X, Y = square
; Clobbers: A
.proc DrawSquareSymbols
        jsr     CityAt
        bcs     StampCity
        jsr     BaseAt
        bcs     StampBase
        jsr     SiteAt
        bcs     :+
        rts
:       jsr     AirfieldOnSite
        lda     map_shows_airfields
        bcs     StampCross
        lda     #0
        beq     StampCross      ; always
.endproc

; Stamp a symbol on the square in X and Y, and return.
.macro stamp_and_return symbol
        tya
        pha
        lday    symbol
        jmp     Stamp
.endmacro

.proc Stamp
        jsr     SelectSymbol
        pla
        tay
        jmp     StampSymbol
.endproc

.proc StampCity
        jsr     IsCaptured
        bcs     :+
        stamp_and_return symbol_city
:       stamp_and_return symbol_lost_city
.endproc

; In: N set for a white one
.proc StampCross
        bpl     green
        stamp_and_return symbol_airfield
green:  stamp_and_return symbol_site
.endproc

; In: place = the base
.proc StampBase
        lda     place
        jsr     BaseInUse
        bcs     :+
        rts
:       stamp_and_return symbol_flag
.endproc

; Out: C set and A = place = the base, if one in use is on the square. Keeps X and Y.
.proc BaseAt
        tya
        pha
        ldy     #BASE_COUNT - 1
next:   txa
        cmp     base_x,y
        bne     other
        pla
        pha
        cmp     base_y,y
        beq     found
other:  dey
        bpl     next
        clc
found:  sty     place
        pla
        tay
        lda     place
        bcc     :+
        jsr     BaseInUse
:       rts
.endproc

; Name what is under the map's cursor, at the text cursor (manual 7.4).
; Clobbers: A, Y
.proc DescribeSquare
        txa
        pha
        print   AS_BYTE cursor_x, ",", AS_BYTE cursor_y, " "
        ldx     cursor_x
        ldy     cursor_y
        jsr     NameSquare
        jsr     IsCaptured
        bcc     enemy
        print   " (ALLIED)"
        jmp     done

enemy:  jsr     InCoverZone
        bcc     done
        print   " (COVERED)"
done:   pla
        tax
        rts
.endproc

; Keeps X and Y.
.proc NameSquare
        jsr     CityAt
        jcs     PrintCity
        jsr     BaseAt
        jcs     PrintBase
        jsr     SiteAt
        bcs     site
        jsr     OverSwitzerland
        bcc     :+
        print   "SWITZERLAND"
:       rts

site:   pha
        print   "AIRFIELD"
        pla
        jsr     AirfieldOnSite
        bcc     vacant
        bit     map_shows_airfields
        jmi     PrintId
vacant: print   " SITE"
        rts
.endproc

.segment "PLANNING"

; Say on MESSAGE_ROW which way keys 1 to 8 go.
; Clobbers: A
.proc PrintCompass
        print   ROW MESSAGE_ROW, "1=N 2=NE 3=E 4=SE 5=S 6=SW 7=W 8=NW"
        rts
.endproc

; Let keys 1 to 8 and L roam the map that is showing, until X.
; Out:      X, Y = the square; C set for ESC
; Clobbers: A
.proc PickSquare
        print   ROW KEYS_ROW, "1-8 MOVE  (L)OOK  (X) CHOOSE  ESC BACK"
moved:  print   ROW QUESTION_ROW, AS_BYTE cursor_x, ",", AS_BYTE cursor_y
next:   jsr     GetMapKey
        bcs     done
        jsr     SteerCursor
        bcs     moved
        cmp     #'L'
        beq     look
        cmp     #'X'
        bne     next
        ldx     cursor_x
        ldy     cursor_y
        clc
done:   rts

look:   print   ROW QUESTION_ROW, CALL DescribeSquare
        jmp     next
.endproc
square_key_routine = PickSquare::next + 1
