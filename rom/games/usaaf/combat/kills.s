; What becomes of a possible kill, and the counting of losses (manual 10.8, 11.10, 11.11).

.include "game.inc"
.include "flights.inc"

FALSE_PERCENT     = 33
DESTROYED_PERCENT = 33          ; the rest test firepower against durability
TOTAL_SIZE        = 3           ; bytes in each total of sorties or losses
FALSE_REPORTS     = 3 * RAID_COUNT      ; from the true losses to the false, in each report half

.segment "COMBAT_ZP": zeropage

victim:         .res 1          ; the unit under fire
victim_force:   .res 1          ; US_BOMBERS, US_FIGHTERS or GERMAN_FIGHTERS
firepower:      .res 1          ; of what fires at it (manual 10.8)
kills_left:     .res 1          ; possible kills still to resolve

.segment "COMBAT_BSS"

claims_low:     .res FORCE_COUNT        ; announced as destroyed today, false reports included
claims_high:    .res FORCE_COUNT

.segment "COMBAT"

; By force.
report_offset:
        .byte   0, RAID_COUNT, 2 * RAID_COUNT
total_offset:
        .byte   0, TOTAL_SIZE, 2 * TOTAL_SIZE
seen_as:
        .byte   SEEN_BOMBERS, SEEN_FIGHTERS

        .assert false_bombers_low - report_bombers_low = FALSE_REPORTS, error, "reports in order"
        .assert luftwaffe_lost - bombers_lost = 2 * TOTAL_SIZE, error, "losses in order"
        .assert luftwaffe_sorties - bomber_sorties = 2 * TOTAL_SIZE, error, "sorties in order"

; Round the possible kills by a random number, and resolve each. They never exceed
; the aircraft flying (R56).
; In:       X = unit, which is kept; value = possible kills in 256ths; firepower; active_raid
; Out:      A = how many there were
; Clobbers: Y, scratch, value
.proc SufferKills
        stx     victim
        jsr     RollValue
        jsr     ValueAsByte
        cmp     unit_serviceable,x
        bcc     :+
        lda     unit_serviceable,x
:       sta     kills_left
        pha
        tay
        beq     done
        jsr     RevealGroup
        jsr     ForceOf
        sty     victim_force
next:   jsr     ResolveKill
        dec     kills_left
        bne     next
done:   pla
        rts
.endproc

; C set if the 16-bit fraction in Y (high) and A is at least a percentage. Keeps both.
.macro cmp_percent percent
        .local  done, LEAST
LEAST = ((percent) * $10000 + 99) / 100
        cpy     #>LEAST
        bne     done
        cmp     #<LEAST
done:
.endmacro

; A hit destroys if firepower * random is at least durability * random.
; In:       X = victim, which is kept
.proc ResolveKill
        hit_roll = scratch+2
        hull_roll = scratch+3

        jsr     Random
        tay
        jsr     Random
        cmp_percent FALSE_PERCENT
        bcs     :+
        lda     #FALSE_REPORTS  ; announced as destroyed all the same (R42)
        bne     Claim           ; always
:       cmp_percent FALSE_PERCENT + DESTROYED_PERCENT
        bcc     DestroyAircraft

        jsr     Random
        sta     hit_roll
        jsr     Random
        sta     hull_roll
        ldy     unit_type,x
        lda     firepower
        cmp     type_durability,y
        lda     type_durability,y
        bcs     multiply
        ldy     hit_roll
        cpy     hull_roll
        bcc     damaged         ; with the lesser of both, the hit cannot win
multiply:
        ldy     hull_roll
        jsr     Multiply
        stay    scratch
        lda     hit_roll
        ldy     firepower
        jsr     Multiply
        cmp16   product, scratch
        bcs     DestroyAircraft
damaged:
        dec     unit_serviceable,x      ; it leaves the fight, and comes home for repair (R56)
        inc     unit_unserviceable,x
        jmp     TellDamaged
.endproc

; Each loss costs 5% of morale, and a German pilot half the time.
.proc DestroyAircraft
        jsr     Random
        asl     a
        jsr     CountLoss
        jsr     LoseMorale
        lda     #0
        fall_into Claim
.endproc

; Add a kill to the day's claims and to active_raid's report.
; In:       X = victim, which is kept; A = 0, or FALSE_REPORTS
.proc Claim
        pha
        ldx     victim_force
        inc     claims_low,x
        bne     :+
        inc     claims_high,x
:       pla
        bit     active_raid
        bmi     tell            ; a gruppe that met the Swiss
        clc
        adc     report_offset,x
        adc     active_raid
        tax
        inc     report_bombers_low,x
        bne     tell
        inc     report_bombers_high,x
tell:   ldx     victim
        jmp     TellDestroyed
.endproc

; Strike off one serviceable aircraft, and count it for the score (R83).
; In:       X = unit, which is kept; C set if a gruppe loses the pilot too
; Out:      the side's total of losses
; Clobbers: A, Y
.proc CountLoss
        dec     unit_serviceable,x
        bcc     count
        cpx     #FIRST_GRUPPE
        bcc     count
        lda     gruppe_pilots-FIRST_GRUPPE,x
        beq     count
        dec     gruppe_pilots-FIRST_GRUPPE,x
count:  jsr     ForceOf
        lda     total_offset,y
        clc
        adc     #<(bombers_lost - bomber_sorties)
        tay
        lda     #1
        bne     AddToTotal      ; always
.endproc

; Add a unit's aircraft to its side's sorties.
; In:       X = a unit taking off, which is kept
; Out:      that total
; Clobbers: A, Y
.proc CountSorties
        jsr     ForceOf
        lda     total_offset,y
        tay
        lda     unit_serviceable,x
        fall_into AddToTotal
.endproc

; In:       A = number, Y = the total's offset from bomber_sorties
.proc AddToTotal
        clc
    .repeat ::TOTAL_SIZE, place
      .if place
        bcc     done
        lda     #0
      .endif
        adc     bomber_sorties+place,y
        sta     bomber_sorties+place,y
    .endrepeat
done:   rts
.endproc

; The messages name a group's type, so the Luftwaffe now knows that much of its raid.
; In:       X = unit, which is kept; active_raid
; Out:      raid_seen
; Clobbers: A, Y
.proc RevealGroup
        cpx     #FIRST_GRUPPE
        bcs     done
        jsr     ForceOf
        lda     seen_as,y
        ldy     active_raid
        ora     raid_seen,y
        sta     raid_seen,y
done:   rts
.endproc
