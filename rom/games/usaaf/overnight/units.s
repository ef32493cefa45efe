; The groups and gruppen by night: repairs, replacements, training and rest.

.include "overnight.inc"

REPAIR_DIVISOR  = 3             ; R63
MAX_REPLACEMENTS = 3            ; manual 11.3
BOMBER_GROUP_SIZE  = 37         ; R74
FIGHTER_GROUP_SIZE = 55
GRUPPE_SIZE     = 50
NEW_CREW_DIVISOR = 3            ; a new USAAF crew lacks a third of its group's experience
TRAINED         = 50            ; manual 11.10
FUEL_TO_TRAIN   = 100
GROUP_RECOVERY  = 2             ; manual 11.11
GRUPPE_RECOVERY = 4

.segment "NIGHT_ZP": zeropage

side_first:     .res 1          ; the side's first unit,
side_limit:     .res 1          ; and the one after its last
units_left:     .res 1          ; still to be served
strength:       .res 1          ; the unit's aircraft before any come
newcomers:      .res 1          ; aircraft or pilots that join it

.segment "NIGHT"

; Repair a third of each unit's unserviceable aircraft, unless its airfield is closed (R63).
; In:       nothing
; Out:      unit_serviceable, unit_unserviceable
; Clobbers: A, X, Y
.proc RepairAircraft
        ldx     #0
next:   ldy     unit_base,x
        bmi     skip
        cpx     #FIRST_GRUPPE
        bcc     :+
        lda     airfield_damage,y
        cmp     #CLOSING_DAMAGE
        bcs     skip
:       lda     unit_unserviceable,x
        beq     skip
repair: inc     unit_serviceable,x      ; one in three, and one of any left over
        dec     unit_unserviceable,x
        sec
        sbc     #REPAIR_DIVISOR
        beq     skip
        bcs     repair
skip:   inx
        cpx     #UNIT_COUNT
        bne     next
        rts
.endproc

; Bring depleted units toward their strength from the pools (manual 11.3, R74).
; In:       saved_up
; Out:      pool, unit_serviceable, unit_experience
; Clobbers: A, X, Y
.proc IssueReplacements
        ldx     #0
        lda     #GROUP_COUNT
        jsr     IssueToSide
        ldx     #FIRST_GRUPPE
        lda     #GRUPPE_COUNT
        fall_into IssueToSide
.endproc

; Go round a side's units from a random one, so that none always goes short.
; In:       X = its first unit, A = how many it has
.proc IssueToSide
        stx     side_first
        sta     units_left
        clc
        adc     side_first
        sta     side_limit
        lda     units_left
        jsr     RandomBelowByte
        clc
        adc     side_first
        tax

next:   lda     unit_base,x
        bmi     :+
        jsr     IssueToUnit
:       inx
        cpx     side_limit
        bne     :+
        ldx     side_first
:       dec     units_left
        bne     next
        rts
.endproc

; In:       X = a unit in play, which is kept
.proc IssueToUnit
        lda     unit_serviceable,x
        clc
        adc     unit_unserviceable,x
        sta     strength
        ldy     unit_type,x
        lda     pool,y
        sec
        sbc     saved_up,y
        bcc     done
        sta     newcomers       ; for now, all that the pool can spare

        lda     #GRUPPE_SIZE
        cpy     #FIRST_USAAF_TYPE
        bcc     :+
        lda     #FIGHTER_GROUP_SIZE
        cpy     #FIRST_BOMBER_TYPE
        bcc     :+
        lda     #BOMBER_GROUP_SIZE
:       sec
        sbc     strength
        bcc     done
        cmp     #MAX_REPLACEMENTS
        bcc     :+
        lda     #MAX_REPLACEMENTS
:       cmp     newcomers
        bcc     :+
        lda     newcomers
:       sta     newcomers
        cmp     #0
        beq     done

        clc
        adc     unit_serviceable,x
        sta     unit_serviceable,x
        lda     pool,y
        sec
        sbc     newcomers
        sta     pool,y
        cpx     #FIRST_GRUPPE
        bcs     done            ; a gruppe's pilots are another matter
        lda     strength
        adc     newcomers
        ldy     #NEW_CREW_DIVISOR
        jsr     Multiply
        jmp     DiluteExperience

done:   rts
.endproc

; A gruppe with more serviceable aircraft than pilots takes on novices (manual 11.10).
; In:       nothing
; Out:      gruppe_pilots, unit_experience
; Clobbers: A, X, Y
.proc FindPilots
        ldx     #FIRST_GRUPPE
next:   lda     unit_base,x
        bmi     skip
        lda     unit_serviceable,x
        sec
        sbc     gruppe_pilots-FIRST_GRUPPE,x
        bcc     skip
        beq     skip
        sta     newcomers
        lda     unit_serviceable,x
        sta     gruppe_pilots-FIRST_GRUPPE,x
        ldy     #0
        jsr     DiluteExperience
skip:   inx
        cpx     #UNIT_COUNT
        bne     next
        rts
.endproc

; Average newcomers into a unit (R67).
;   experience lost = roll(experience * newcomers / AY)
; In:       X = unit, which is kept; newcomers
.proc DiluteExperience
        stay    scratch
        lda     unit_experience,x
        ldy     newcomers
        jsr     LoadValueProduct
        jsr     ShiftValueUp
        ldword  scratch
        jsr     DivideValue
        jsr     RollValue
        lda     unit_experience,x
        sec
        sbc     value
        sta     unit_experience,x
        rts
.endproc

; Green units train (manual 11.10), and then the dispirited recover (manual 11.11, R26).
; In:       fuel_reserve
; Out:      unit_experience, unit_morale
; Clobbers: A, X, Y
.proc TrainAndRest
        ldx     #0
next:   lda     unit_base,x
        bmi     skip
        ldy     #GROUP_RECOVERY
        cpx     #FIRST_GRUPPE
        bcc     train
        ldy     #GRUPPE_RECOVERY
        lda     fuel_reserve
        cmp     #FUEL_TO_TRAIN
        bcc     rest
train:  lda     unit_experience,x
        cmp     #TRAINED
        bcs     rest
        inc     unit_experience,x

rest:   lda     unit_morale,x
        cmp     unit_experience,x
        bcs     skip
        tya
        adc     unit_morale,x
        cmp     #MAX_MORALE
        bcc     :+
        lda     #MAX_MORALE
:       sta     unit_morale,x
skip:   inx
        cpx     #UNIT_COUNT
        bne     next
        rts
.endproc
