; Units that join the war, or return to it (manual 11.9, 11.14, 13.0).

.include "overnight.inc"

LAST_DAY_TO_RETURN = 28         ; R93

.segment "NIGHT_ZP": zeropage

side_limit:     .res 1          ; the unit after the side's last
newcomer:       .res 1          ; the unit + 1, or 0 if none has come tonight
nearest:        .res 1          ; the airfield nearest Berlin so far,
least_distance: .res 1          ; and its half squares
airfield:       .res 1          ; the one being measured

.segment "NIGHT_BSS"

saved_up:       .res TYPE_LIMIT

.segment "NIGHT"

; One unit a side may arrive each night (R75).
; In:       month, pool
; Out:      saved_up
; Clobbers: A, X, Y
.proc BringReinforcements
        lda     #0
        ldx     #TYPE_LIMIT - 1
:       sta     saved_up,x
        dex
        bpl     :-

        ldx     #0
        lda     #GROUP_COUNT
        jsr     ReinforceSide
        sta     news_new_group
        lda     #UNIT_COUNT
        jsr     ReinforceSide
        sta     news_new_gruppe
        rts
.endproc

; Bring in the first unit that is due and can be had, and save up for the new units
; that must wait, be it for their aircraft or for their turn.
; In:       X = the side's first unit, A = the one after its last
; Out:      A = newcomer, X = the one after its last
.proc ReinforceSide
        sta     side_limit
        lda     #0
        sta     newcomer
next:   lda     unit_base,x
        cmp     #AWAY
        bne     skip
        lda     unit_type,x
        beq     new
        lda     day_of_month    ; it is returning
        cmp     #LAST_DAY_TO_RETURN
        bcc     due
        bcs     bring           ; always

new:    lda     month
        cmp     arrival_month,x
        bcc     skip
        lda     arrival_is_transfer,x
        bmi     due

        ldy     arrival_type,x
        cpy     #FIRST_USAAF_TYPE
        bcs     :+
        lda     month
        cmp     type_available_month,y
        bcc     skip            ; R30
:       lda     newcomer
        bne     wait
        lda     pool,y
        sec
        sbc     saved_up,y
        bcc     wait
        cmp     arrival_aircraft,x
        bcs     bring
wait:   lda     saved_up,y
        clc
        adc     arrival_aircraft,x
        bcc     :+
        lda     #MAX_POOL
:       sta     saved_up,y
        jmp     skip

due:    lda     newcomer
        bne     skip
bring:  jsr     BringUnit
skip:   inx
        cpx     side_limit
        bne     next
        lda     newcomer
        rts
.endproc

; Put a unit in play, fully serviceable, unless it is a gruppe with nowhere to go.
; In:       X = unit, which is kept
; Out:      newcomer
.proc BringUnit
        lda     arrival_base,x
        cpx     #FIRST_GRUPPE
        bcs     gruppe
        jsr     BaseInUse
        bcs     placed
        lda     #ITALY          ; R76
        bne     placed          ; always

gruppe: jsr     AirfieldOnSite
        bcs     placed
        jsr     AirfieldNearestBerlin
        bpl     placed
        rts

placed: sta     unit_base,x
        stx     newcomer
        inc     newcomer
        lda     unit_type,x
        bne     returning
        jsr     FormUnit
        jmp     ready

returning:
        lda     unit_serviceable,x
        clc
        adc     unit_unserviceable,x
ready:  sta     unit_serviceable,x
        cpx     #FIRST_GRUPPE
        bcc     :+
        sta     gruppe_pilots-FIRST_GRUPPE,x
        ldy     unit_type,x
        lda     default_tactic,y
        sta     gruppe_tactic-FIRST_GRUPPE,x
:       lda     #0
        sta     unit_unserviceable,x
        rts
.endproc

; Form a unit as the order of battle has it, buying its aircraft unless it is a transfer.
; In:       X = unit, which is kept
; Out:      A = its aircraft
.proc FormUnit
        lda     arrival_experience,x
        sta     unit_experience,x
        lda     arrival_morale,x
        sta     unit_morale,x
        lda     arrival_type,x
        sta     unit_type,x
        tay
        lda     arrival_is_transfer,x
        bmi     :+
        lda     pool,y
        sec
        sbc     arrival_aircraft,x
        sta     pool,y
:       lda     arrival_aircraft,x
        rts
.endproc

; Out:      A = the active airfield nearest Berlin; N set if there is none. Keeps X
.proc AirfieldNearestBerlin
        txa
        pha
        lda     #<CAPITAL_CITY
        jsr     CitySquare
        stx     from_x
        sty     from_y
        lda     #NONE
        sta     nearest
        sta     least_distance

        lda     #AIRFIELD_COUNT - 1
        sta     airfield
next:   ldx     airfield
        lda     airfield_site,x
        cmp     #NONE
        beq     skip
        txa
        jsr     AirfieldSquare
        jsr     Distance
        cmp     least_distance
        bcs     skip
        sta     least_distance
        lda     airfield
        sta     nearest
skip:   dec     airfield
        bpl     next

        pla
        tax
        lda     nearest
        rts
.endproc
