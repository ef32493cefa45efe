; New aircraft for both sides' pools (manual 11.3, 11.4).

.include "overnight.inc"

RAILYARDS_NEEDED = 80           ; manual 11.1
LARGE_FACTORY   = 10
LARGE_FACTORY_KEEPS = 90        ; percent of its output, while the railyards are short
SMALL_FACTORY_KEEPS = 25
MAX_TYPE_LEVEL  = 255
HASTENING_ODDS  = 1000
HANDICAP_BASE   = 6             ; R73
HANDICAP_DIVISOR = 3

.segment "NIGHT_ZP": zeropage

rail_is_short:  .res 1          ; 0 or $80
type:           .res 1          ; the one in hand
chance:         .res 2          ; in 1,000, that it comes a month sooner

.segment "NIGHT_BSS"

; By slot, as factory_slots: the level devoted to it, in 256ths.
share_low:      .res SLOTS_A_FACTORY * FACTORY_COUNT
share_high:     .res SLOTS_A_FACTORY * FACTORY_COUNT
usaaf_per_day:  .res TYPE_LIMIT

.segment "NIGHT"

; On the first of a month, each type still to come may come a month sooner (manual 11.4, R72).
;   chance = handicap * factories / 1000
; In:       the new date
; Out:      type_available_month
; Clobbers: A, X, Y
.proc HastenNewTypes
        ldx     day_of_month
        dex
        bne     done
        stx     rail_is_short
        jsr     ShareOutFactories

        ldx     #FIRST_USAAF_TYPE - 1
next:   lda     month
        cmp     type_available_month,x
        bcs     skip
        jsr     TotalShares
        lda     handicap
        jsr     MultiplyValueByte
        lday    $80             ; to the nearest, since thirds of a city are inexact
        jsr     AddToValue
        jsr     ShiftValueDown
        stay    chance
        lday    HASTENING_ODDS
        jsr     RandomBelow
        cmp16   roll, chance
        bcs     skip
        dec     type_available_month,x
skip:   dex
        bne     next
done:   rts
.endproc

; Add the night's output of every available type to its pool (manual 11.3, R21, R72).
;   aircraft = roll(rate * adjusted level / 100)
; In:       the assessment that ReckonDamage left
; Out:      pool
; Clobbers: A, X, Y
.proc ProduceLuftwaffeAircraft
        ldx     #0
        lda     assessed_supply+RAILYARD
        cmp     #100
        beq     :+
        lda     assessed_total_low+RAILYARD
        cmp     #RAILYARDS_NEEDED
        bcs     :+
        ldx     #$80
:       stx     rail_is_short
        jsr     ShareOutFactories

        ldx     #FIRST_USAAF_TYPE - 1
next:   lda     month
        cmp     type_available_month,x
        bcc     skip
        jsr     TotalShares
        lda     industry_suppliers+AIRCRAFT
        and     #<~(1 << RAILYARD)      ; they have had their say, city by city
        jsr     CutForShortages
        lda     value+2
        bne     hold
        lda     value+1
        cmp     #MAX_TYPE_LEVEL
        bcc     :+
hold:   lday    MAX_TYPE_LEVEL * 256
        jsr     LoadValue
:       lda     type_production_rate,x
        jsr     MultiplyValueByte
        lda     #100
        jsr     DivideValueByte
        jsr     RollIntoPool
        lda     type_free_aircraft,x
        jsr     AddToPool
skip:   dex
        bne     next
        rts
.endproc

; Split each city's level, less what it loses to the railyards, among its slots in use.
; In:       rail_is_short
; Out:      share_low, share_high
.proc ShareOutFactories
        ldx     #FACTORY_COUNT - 1
next:   ldy     plant_level+FIRST_FACTORY,x
        lda     #0
        jsr     LoadValue
        bit     rail_is_short
        bpl     split
        lda     plant_level+FIRST_FACTORY,x
        cmp     #LARGE_FACTORY
        lda     #LARGE_FACTORY_KEEPS
        bcs     :+
        lda     #SMALL_FACTORY_KEEPS
:       jsr     MultiplyValueByte
        lda     #100
        jsr     DivideValueByte

split:  jsr     CountSlots
        cmp     #2
        bcc     :+
        jsr     DivideValueByte
        jsr     CountSlots
:   .repeat ::SLOTS_A_FACTORY, slot
        lda     value
        sta     share_low+slot,y
        lda     value+1
        sta     share_high+slot,y
    .endrepeat
        dex
        bpl     next
        rts
.endproc

; In:       X = type, which is kept
; Out:      value = the level devoted to it, in 256ths
.proc TotalShares
        stx     type
        lda     #0
        jsr     LoadValueByte
        ldx     #SLOTS_A_FACTORY * FACTORY_COUNT - 1
next:   lda     factory_slots,x
        cmp     type
        bne     :+
        lda     share_low,x
        ldy     share_high,x
        jsr     AddToValue
:       dex
        bpl     next
        ldx     type
        rts
.endproc

; Add the day's scheduled aircraft to the USAAF's pools (manual 11.3, R73).
;   aircraft = roll(scheduled * (6 - handicap) / 3)
; In:       month, handicap
; Out:      pool
; Clobbers: A, X, Y
.proc DeliverUsaafAircraft
        lda     #0
        ldx     #TYPE_LIMIT - 1
:       sta     usaaf_per_day,x
        dex
        bne     :-

        ldx     #0              ; a later line of the schedule replaces an earlier
read:   lda     month
        cmp     replacement_month,x
        bcc     deliver
        ldy     replacement_type,x
        lda     replacement_rate,x
        sta     usaaf_per_day,y
        inx
        bne     read            ; always

deliver:
        ldx     #FIRST_USAAF_TYPE
next:   lda     #HANDICAP_BASE
        sec
        sbc     handicap
        ldy     usaaf_per_day,x
        jsr     LoadValueProduct
        jsr     ShiftValueUp
        lda     #HANDICAP_DIVISOR
        jsr     DivideValueByte
        jsr     RollIntoPool
        inx
        cpx     #TYPE_LIMIT
        bne     next
        rts
.endproc

; In:       value = aircraft in 256ths, X = type
; Out:      X = Y = type
.proc RollIntoPool
        jsr     RollValue
        jsr     ValueAsByte
        stx     type
        ldy     type
        jmp     AddToPool
.endproc
