; The airfields by night: repairs and fuel.

.include "overnight.inc"

NIGHTLY_REPAIR  = 10            ; R64
MAX_FUEL_RESERVE = 200          ; manual 11.8
RESERVE_TO_DELIVER = 100
FUEL_A_POINT    = 50            ; what a point of the reserve brings an airfield
UPKEEP_FUEL     = 4             ; R104

.segment "NIGHT_BSS"

airfield_is_manned:     .res AIRFIELD_COUNT

.segment "NIGHT"

; Every airfield sheds some of its damage (R64).
; In:       nothing
; Out:      airfield_damage
; Clobbers: A, X
.proc RepairAirfields
        ldx     #AIRFIELD_COUNT - 1
next:   lda     airfield_damage,x
        sec
        sbc     #NIGHTLY_REPAIR
        bcs     :+
        lda     #0
:       sta     airfield_damage,x
        dex
        bpl     next
        rts
.endproc

; Add to the National Aviation Fuel Reserve and, if it allows, deliver (manual 11.8, R25).
;   reserve = reserve + effective aviation gas + handicap, at most 200
; In:       effective_low, effective_high
; Out:      fuel_reserve, airfield_fuel
; Clobbers: A, X, Y
.proc ReplenishFuel
        lda     effective_high+AVIATION_GAS
        bne     full
        lda     effective_low+AVIATION_GAS
        clc
        adc     handicap
        bcs     full
        adc     fuel_reserve
        bcs     full
        cmp     #MAX_FUEL_RESERVE
        bcc     :+
full:   lda     #MAX_FUEL_RESERVE
:       sta     fuel_reserve
        cmp     #RESERVE_TO_DELIVER
        bcs     DeliverFuel
        fall_into BurnUpkeep
.endproc

; On a night with no deliveries, each gruppe but a jet's runs its engines on its
; airfield's fuel (R104).
.proc BurnUpkeep
        ldx     #GRUPPE_COUNT - 1
next:   ldy     unit_type+FIRST_GRUPPE,x
        lda     type_is_jet,y
        ora     unit_base+FIRST_GRUPPE,x
        bmi     skip
        tay
        lda     airfield_fuel,y
        sec
        sbc     #UPKEEP_FUEL
        bcs     :+
        lda     #0
:       sta     airfield_fuel,y
skip:   dex
        bpl     next
        rts
.endproc

; Bring each open airfield that has a gruppe 100 fuel, or else 50, if it has the room.
.proc DeliverFuel
        jsr     FindMannedAirfields
        ldx     #AIRFIELD_COUNT - 1
next:   lda     airfield_is_manned,x
        beq     skip
        lda     airfield_damage,x
        cmp     #CLOSING_DAMAGE
        bcs     skip
        jsr     DeliverPoint
        jsr     DeliverPoint
skip:   dex
        bpl     next
        rts
.endproc

; Turn a point of the reserve into fuel at an airfield, if it has the room.
; In:       X = airfield
; Clobbers: A
.proc DeliverPoint
        lda     airfield_fuel,x
        cmp     #MAX_FUEL - FUEL_A_POINT + 1
        bcs     :+
        adc     #FUEL_A_POINT
        sta     airfield_fuel,x
        dec     fuel_reserve
:       rts
.endproc

; Out:      airfield_is_manned = 0 for each airfield that has no gruppe
.proc FindMannedAirfields
        lda     #0
        ldx     #AIRFIELD_COUNT - 1
:       sta     airfield_is_manned,x
        dex
        bpl     :-

        lda     #1
        ldx     #GRUPPE_COUNT - 1
next:   ldy     unit_base+FIRST_GRUPPE,x
        bmi     :+
        sta     airfield_is_manned,y
:       dex
        bpl     next
        rts
.endproc
