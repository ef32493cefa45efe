; The two orders of the morning briefings: what a unit flies, and what a factory makes.

.include "game.inc"

SAME_CLASS_DIVISOR  = 5         ; a fifth of a unit's experience (manual 5.5)
OTHER_CLASS_DIVISOR = 2
SMALL_CUT       = 20            ; percent of a city's level (manual 5.6)
LARGE_CUT       = 60

.segment "PLANNING"

.include "families_table.inc"

new_type        = scratch

; Exchange all of a unit's aircraft for another type from the pool (manual 5.5, R58, R70).
; In:       X = unit, A = type
; Out:      C set and AY = the reason, if it is refused
; Clobbers: A, Y, scratch, value
.proc ExchangeAircraft
        aircraft = scratch+1

        sta     new_type
        ldy     unit_base,x
        bpl     :+
        refuse  "NOT IN PLAY"
:       cmp     unit_type,x
        bne     :+
        refuse  "IT FLIES THAT TYPE NOW"
:       jsr     KindOfType
        sta     aircraft
        lda     unit_type,x
        jsr     KindOfType
        cmp     aircraft
        beq     :+
        refuse  "IT CANNOT FLY THAT KIND OF AIRCRAFT"

:       lda     unit_serviceable,x
        clc
        adc     unit_unserviceable,x
        sta     aircraft
        ldy     new_type
        lda     pool,y
        beq     too_few         ; even for an empty unit, as the type may not exist yet
        cmp     aircraft
        bcs     exchange
too_few:
        refuse  "TOO FEW IN THE POOL"

exchange:
        sbc     aircraft
        sta     pool,y
        cpx     #FIRST_GRUPPE
        bcc     :+
        lda     default_tactic,y
        sta     gruppe_tactic-FIRST_GRUPPE,x
:       lda     #0
        sta     unit_serviceable,x
        lda     aircraft
        sta     unit_unserviceable,x
        ldy     unit_type,x
        jsr     AddToPool

        lda     unit_experience,x
        jsr     LoadValueByte
        ldy     unit_type,x
        lda     type_class,y
        ldy     new_type
        cmp     type_class,y
        beq     same_class
        lda     #OTHER_CLASS_DIVISOR
        bne     :+              ; always
same_class:
        lda     #SAME_CLASS_DIVISOR
:       jsr     DivideValueByte
        lda     unit_experience,x
        sec
        sbc     value
        sta     unit_experience,x
        lda     new_type
        sta     unit_type,x
        clc
        rts
.endproc

; Tell Luftwaffe fighters, USAAF fighters, bombers and numbers that are no type apart.
; In:       A = any number
; Out:      A = how many of the kinds' boundaries it has reached
; Clobbers: Y
.proc KindOfType
        ldy     #boundaries_end - boundaries
:       cmp     boundaries-1,y
        bcs     :+
        dey
        bne     :-
:       tya
        rts

boundaries:
        .byte   FIRST_LUFTWAFFE_TYPE, FIRST_USAAF_TYPE, FIRST_BOMBER_TYPE, TYPE_LIMIT
boundaries_end:
.endproc

; Add aircraft to a pool; those that it cannot hold are lost (manual 11.3).
; In:       A = aircraft, Y = type
; Out:      pool
; Clobbers: A
.proc AddToPool
        clc
        adc     pool,y
        bcc     :+
        lda     #MAX_POOL
:       sta     pool,y
        rts
.endproc

; Fill, change or empty a production slot, at a cost in the city's level (manual 5.6, R71).
; In:       X = factory, Y = slot 0 to 2, A = type, or 0 to empty it
; Out:      C set and AY = the reason, if it is refused
; Clobbers: A, Y, scratch, value
.proc ChangeProduction
        cut = scratch+1

        sta     new_type
        cmp     #FIRST_USAAF_TYPE
        bcs     no_such
        cpy     #SLOTS_A_FACTORY
        bcc     :+
no_such:
        refuse  "NO SUCH TYPE OR SLOT"
:       lda     plant_level+FIRST_FACTORY,x
        cmp     #MIN_LEVEL_TO_CHANGE
        bcs     :+
        refuse  "A CITY BELOW LEVEL 5 CANNOT CHANGE"

:       stx     cut
        tya
        clc
    .repeat ::SLOTS_A_FACTORY
        adc     cut
    .endrepeat
        tay
        lda     factory_slots,y
        pha
        lda     new_type
        sta     factory_slots,y
        pla
        cmp     new_type
        beq     done
        tay
        beq     small_cut       ; the slot was empty
        lda     type_family,y
        ldy     new_type
        cmp     type_family,y   ; type 0 is in no family
        beq     small_cut
        lda     #LARGE_CUT
        bne     :+              ; always
small_cut:
        lda     #SMALL_CUT
:       ldy     plant_level+FIRST_FACTORY,x
        jsr     LoadValueProduct
        lda     #100
        jsr     DivideValueByte
        lda     plant_level+FIRST_FACTORY,x
        sec
        sbc     value
        sta     plant_level+FIRST_FACTORY,x
done:   clc
        rts
.endproc

; Count the slots among which a city's production is divided (manual 5.6).
; In:       X = factory
; Out:      A = slots in use, Z set if none; Y = where its slots begin in factory_slots
; Clobbers: scratch
.proc CountSlots
        stx     scratch
        txa
        asl     a
        adc     scratch
        tay
        lda     #0
        sta     scratch
    .repeat ::SLOTS_A_FACTORY, slot
        cmp     factory_slots+slot,y
        beq     :+
        inc     scratch
:
    .endrepeat
        lda     scratch
        rts
.endproc
