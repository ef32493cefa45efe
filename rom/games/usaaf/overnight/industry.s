; German industry by night: what it builds, and what the bombing has come to.

.include "overnight.inc"

STEEL_NEEDED    = 25            ; manual 11.12
SLOW_DIVISOR    = 5
CEILING_FACTOR  = 3
CRITICAL_DROP   = 10            ; manual 11.1
CRITICAL_ODDS   = 500

.segment "NIGHT_ZP": zeropage

industry:       .res 1          ; the one in hand
steel_percent:  .res 1          ; of the usual speed of building
build_chance:   .res 2          ; in 65,536
slow_chance:    .res 2          ; the same at level 0, or from the optimum up
optimum:        .res 1          ; the industry's
ceiling:        .res 1          ; the highest level that still builds
plant:          .res 1          ; the one growing

.segment "NIGHT"

; Give every plant its chance to grow by a point (manual 11.12, R69).
; In:       nothing
; Out:      plant_level
; Clobbers: A, X, Y
.proc BuildIndustry
        lda     #STEEL
        jsr     IndustryTotal
        jsr     LoadValue
        jsr     ValueAsByte
        cmp     #STEEL_NEEDED
        bcc     :+
        lda     #STEEL_NEEDED
        clc
:       adc     #100 - STEEL_NEEDED
        sta     steel_percent

        ldx     #0
        stx     industry
next_industry:
        jsr     SetBuildChances
next_plant:
        ldy     industry
        txa
        cmp     industry_first_plant+1,y
        beq     industry_done
        jsr     BuildPlant
        inx
        bne     next_plant      ; always
industry_done:
        iny
        sty     industry
        cpy     #INDUSTRY_COUNT
        bne     next_industry
        rts
.endproc

; Work out what all the plants of `industry` share. Keeps X.
;   chance = build% * steel% * 65,536 / 10,000
.proc SetBuildChances
        ldy     industry
        lda     industry_optimum,y
        sta     optimum
        ldy     #CEILING_FACTOR
        jsr     LoadValueProduct
        jsr     ValueAsByte
        sta     ceiling

        ldy     industry
        lda     month
        cmp     #YEAR_1944 + 1
        lda     industry_build_chance,y
        bcc     :+
        lda     industry_build_chance_1944,y
:       ldy     steel_percent
        jsr     LoadValueProduct
        lday    $FFFF           ; so that a chance of 100% still fits
        jsr     MultiplyValue
        lday    100 * 100
        jsr     DivideValue
        stay    build_chance
        lda     #SLOW_DIVISOR
        jsr     DivideValueByte
        stay    slow_chance
        rts
.endproc

; In:       X = plant, which is kept
.proc BuildPlant
        ldy     #<(slow_chance - build_chance)
        lda     plant_level,x
        beq     draw
        cmp     optimum
        bcc     full_speed
        lda     ceiling
        cmp     plant_level,x
        bcs     draw
        rts

full_speed:
        ldy     #0
draw:   jsr     Random          ; the high byte nearly always decides
        cmp     build_chance+1,y
        bne     :+
        jsr     Random
        cmp     build_chance,y
:       bcs     done

        stx     plant
        lda     plant_city,x
        jsr     CitySquare
        jsr     IsCaptured
        ldx     plant
        bcs     done            ; R77
        inc     plant_level,x
done:   rts
.endproc

; Each armaments city adds to its own flak (manual 11.7).
; In:       plant_level
; Out:      heavy_flak, light_flak
; Clobbers: A, X, Y
.proc ProduceFlak
        ldx     industry_first_plant+ARMAMENTS
        jmp     more

next:   jsr     RollNewFlak
        adc     heavy_flak,y
        jsr     HoldFlak
        sta     heavy_flak,y
        jsr     RollNewFlak
        adc     light_flak,y
        jsr     HoldFlak
        sta     light_flak,y
        inx
more:   cpx     industry_first_plant+ARMAMENTS+1
        bne     next
        rts
.endproc

;   new flak = (armaments level + 100 * random) / 100, rounded down (R24)
; In:       X = an armaments plant, which is kept
; Out:      A = batteries, Y = its city, C clear
.proc RollNewFlak
        lda     #100
        jsr     RandomBelowByte
        ldy     #0
        clc
        adc     plant_level,x
        bcc     count
        iny
        sbc     #100            ; back within a byte
count:  cmp     #100
        bcc     done
        sbc     #100
        iny
        bne     count           ; always
done:   tya
        ldy     plant_city,x
        rts
.endproc

; In, out:  A = batteries, at most 200
.proc HoldFlak
        cmp     #MAX_FLAK
        bcc     :+
        lda     #MAX_FLAK
:       rts
.endproc

; Set the effective levels and the damage level (manual 11.1, 11.2). The rest of the
; night reads the totals and supplies that this leaves assessed.
; In:       plant_level, critical_level
; Out:      damage_level, effective_low, effective_high
; Clobbers: A, X, Y
.proc ReckonDamage
        jsr     TotalIndustries
        lday    critical_level
        jsr     AssessDamage
        sta     damage_level
        ldx     #INDUSTRY_COUNT - 1
:       lda     assessed_level_low,x
        sta     effective_low,x
        lda     assessed_level_high,x
        sta     effective_high,x
        dex
        bpl     :-
        rts
.endproc

; Germany may learn to manage with less of whatever is short (manual 11.1).
;   chance = handicap / 500
; In:       assessed_supply
; Out:      critical_level
; Clobbers: A, X, Y
.proc LowerCriticalLevels
        ldx     #CRITICAL_LIMIT - 1
next:   lda     assessed_supply,x
        cmp     #100
        beq     skip
        lday    CRITICAL_ODDS
        jsr     RandomBelow
        cpy     #0
        bne     skip
        cmp     handicap
        bcs     skip
        lda     critical_level,x
        sec
        sbc     #CRITICAL_DROP
        bcs     :+
        lda     #0
:       sta     critical_level,x
skip:   dex
        bpl     next
        rts
.endproc
