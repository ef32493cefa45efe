; The orders that make a raid, with every check of manual 7.1, 11.5 and 11.6.
; orders.inc gives their sequence and registers.

.include "game.inc"
.include "orders.inc"

.segment "ASSIGN_ZP": zeropage

raid:           .res 1          ; the raid being ordered or looked at
old_x:          .res 1          ; a square to go back to if its successor is refused
old_y:          .res 1          ; and its row

.segment "ASSIGN"

kind_rules:                     ; R43
        .byte   FLIES_LOW                       ; railyard
        .res    INDUSTRY_COUNT - 1, NEEDS_BOMBERS
        .byte   FLIES_LOW                       ; Overlord
        .byte   FLIES_LOW | BARS_BOMBERS        ; flak
        .byte   FLIES_LOW                       ; airfield
        .byte   0                               ; feint
        .byte   BARS_BOMBERS                    ; deep escort
        .assert * - kind_rules = TARGET_LIMIT, error, "a rule for each kind"

; Count the raids that may yet be opened (R34).
; Out:      A = how many; Z set if none
; Clobbers: X, Y
.proc CountFreeLetters
        ldy     #0
        ldx     #RAID_COUNT - 1
next:   lda     raid_kind,x
        bpl     :+
        iny
:       dex
        bpl     next
        tya
        rts
.endproc

; Open a raid under the first free letter. A human Luftwaffe reads the letters, and their order
; would tell it bombers from escorts, so against one the letter is left to chance.
; Out:      `raid`; or it refuses
; Clobbers: A, X, Y, value
.proc OpenFreeRaid
        jsr     CountFreeLetters
        bne     :+
        refuse  "ALL 26 RAID LETTERS ARE IN USE"

:       ldy     #0
        .assert LUFTWAFFE_HUMAN = $40, error, "tested by V"
        bit     humans
        bvc     :+
        jsr     WhimBelow
        tay
:       ldx     #$FF
next:   inx
        lda     raid_kind,x
        bpl     next
        dey
        bpl     next
        txa
        fall_into OpenRaid
.endproc

; Manual 7.1(1). Until SetDeparture the raid has no departure, which marks it unfinished.
; In:       A = 0 to 25
; Out:      `raid`; C clear; or it refuses
; Clobbers: A, X, Y
.proc OpenRaid
        tax
        lda     raid_kind,x
        bmi     free
        refuse  "THAT LETTER IS IN USE"

free:   stx     raid
        lda     #NONE
        sta     raid_departure,x
        clc
        rts
.endproc

; Manual 7.1(2), R76.
; In:       A = base
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetOrigin
        jsr     BaseInUse
        bcc     RefuseBase
        ldx     raid
        sta     raid_base,x
        sta     raid_landing_base,x
        clc
        rts
.endproc

.proc RefuseBase
        refuse  "THAT BASE IS NOT IN USE"
.endproc

; Manual 7.1(3) and 11.5. The target starts out as the base's own square.
; In:       A = RAILYARD to TARGET_DEEP_ESCORT
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetTargetKind
        tax
        cpx     #INDUSTRY_COUNT
        bcs     allowed
        lda     industry_allowed,x
        bmi     allowed
        refuse  "THAT INDUSTRY MAY NOT BE ATTACKED YET"

allowed:
        lda     kind_rules,x
        bpl     obey            ; fighters alone may go, and politics do not bind them
        ldy     raid
        lda     raid_base,y
        tay
        txa
        jsr     CheckPolitics
        bcc     obey
        rts

obey:   txa
        ldx     raid
        sta     raid_kind,x
        lda     #NONE
        sta     raid_target,x
        sta     raid_secondary,x
        ldy     raid_base,x
        tya
        sta     raid_landing_base,x
        ldx     base_x,y
        lda     base_y,y
        tay
        fall_into AimAt
.endproc

; Make a square the target, with no offset. Clears C.
; In:       X, Y = the square
; Out:      X = raid
; Clobbers: A
.proc AimAt
        txa
        ldx     raid
        sta     raid_target_x,x
        sta     raid_offset_x,x
        tya
        sta     raid_target_y,x
        sta     raid_offset_y,x
        clc
        rts
.endproc

; While there is a political target, bombers from England may go only for it, or for
; airfields and flak, or on a feint (manual 11.6, R78).
; In:       A = kind, Y = base
; Out:      C clear; or it refuses
; Clobbers: A, Y
.proc CheckPolitics
        cpy     #ENGLAND
        bne     allowed
        cmp     #TARGET_FLAK
        bcs     allowed
        bit     political_target
        bmi     allowed
        cmp     political_target
        beq     allowed
        refuse  "ENGLAND'S BOMBERS MUST HIT ", {AS PrintTarget, political_target}, " (", AS_LETTER political_target, ")"

allowed:
        clc
        rts
.endproc

; Type A takes every railyard and M the Overlord ones (R8); none in Allied hands (R77).
; In:       X = plant
; Out:      C set if `raid` may go for it
; Clobbers: A, Y
.proc IsTargetPlant
        ldy     raid
        lda     raid_kind,y
        cmp     #TARGET_OVERLORD
        bcc     industry
        bne     no
        lda     plant_flags,x
        .assert PLANT_OVERLORD = $80, error, "tested as the sign"
        bmi     standing
no:     clc
        rts

industry:
        tay
        txa
        cmp     industry_first_plant,y
        bcc     no
        cmp     industry_first_plant+1,y
        bcs     no
standing:
        txa
        pha
        lda     plant_city,x
        jsr     CitySquare
        jsr     IsCaptured
        pla
        tax
        bcs     no
        sec
        rts
.endproc

; Manual 7.1(4A).
; In:       A = plant
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetTargetPlant
        tax
        jsr     IsTargetPlant
        bcc     RefusePlant
        txa
        pha
        lda     plant_city,x
        jsr     CitySquare
        pla
        jmp     AimIfInRange
.endproc

.proc RefusePlant
        refuse  "THAT CITY HAS NO SUCH TARGET"
.endproc

; Manual 7.1(4B).
; In:       X, Y = square
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetTargetSquare
        stx     old_x
        ldx     raid
        lda     raid_kind,x
        ldx     old_x
        cmp     #TARGET_AIRFIELD
        bcc     flak
        beq     airfield
        lda     #NONE           ; a feint may go anywhere
        bne     AimIfInRange

flak:   jsr     CityAt
        bcs     found
        refuse  "FLAK IS FOUND ONLY IN A CITY"

airfield:
        jsr     SiteAt
        bcs     found
        refuse  "THERE IS NO AIRFIELD SITE HERE"

found:  pha
        jsr     IsCaptured
        pla
        bcc     AimIfInRange
        refuse  "THE ALLIES HOLD THIS SQUARE"
.endproc

; In:       A = what is attacked, X, Y = its square
.proc AimIfInRange
        pha
        stx     old_x
        sty     old_y
        ldx     raid
        lda     raid_base,x
        ldx     old_x
        jsr     RangeFromBase
        jsr     CheckRangeOfKind
        bcs     refused
        ldx     old_x
        ldy     old_y
        jsr     AimAt
        pla
        sta     raid_target,x
        lda     #NONE
        sta     raid_secondary,x
        rts

refused:
        tax
        pla
        txa
        rts
.endproc

; Refuse a range that no force could fly on this kind of raid (R45). The rest waits
; until the groups are known.
; In:       A = squares
.proc CheckRangeOfKind
        ldx     raid
        ldy     raid_kind,x
        cpy     #TARGET_FEINT
        bne     CheckBomberRange
        clc
        rts
.endproc

.proc CheckBomberRange
        cmp     #BOMBER_RANGE + 1
        bcs     :+
        rts
:       refuse  .sprintf("BOMBERS REACH ONLY %d SQUARES", ::BOMBER_RANGE)
.endproc

; Manual 7.1(5), R45.
; In:       A = plant, or NONE
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetSecondary
        tax
        cpx     #NONE
        beq     obey
        jsr     IsTargetPlant
        jcc     RefusePlant
obey:   txa
        ldx     raid
        cmp     raid_target,x
        bne     :+
        refuse  "THAT IS THE PRIMARY TARGET"

:       sta     raid_secondary,x
        clc
        rts
.endproc

; Manual 7.1(6). The target's own square means no offset.
; In:       X, Y = square
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetOffset
        stx     old_x
        sty     old_y
        jsr     exchange
        jsr     RaidRange
        jsr     CheckRangeOfKind
        bcc     done
        pha
        tya
        pha
        jsr     exchange
        pla
        tay
        pla
done:   rts

exchange:
        ldx     raid
        lda     raid_offset_x,x
        ldy     old_x
        sta     old_x
        tya
        sta     raid_offset_x,x
        lda     raid_offset_y,x
        ldy     old_y
        sta     old_y
        tya
        sta     raid_offset_y,x
        rts
.endproc

; Manual 7.1(7), R10.
; In:       A = base
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetLandingBase
        jsr     BaseInUse
        jcc     RefuseBase
        ldx     raid
        cmp     raid_base,x
        beq     obey
        pha
        jsr     RulesOfRaid
        pla
        bvs     RefuseShuttle
obey:   sta     raid_landing_base,x
        clc
        rts
.endproc

.proc RefuseShuttle
        refuse  "ONLY HEAVY BOMBERS MAY SHUTTLE"
.endproc

; Out:      A = the raid's kind_rules, with its top bits in N and V. Keeps X.
.proc RulesOfRaid
        ldy     raid
        lda     raid_kind,y
        tay
        lda     kind_rules,y
        sta     scratch
        bit     scratch
        rts
.endproc

; Manual 7.1(8) and (9), R43.
; In:       X = group, which is kept if it is obeyed
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc AddGroup
        ldy     raid
        lda     unit_base,x
        cmp     raid_base,y
        beq     :+
        refuse  "THAT GROUP IS NOT AT THIS BASE"

:       lda     group_raid,x
        bmi     :+
        refuse  "THAT GROUP ALREADY FLIES TODAY"

:       lda     unit_serviceable,x
        cmp     #FEWEST_AIRCRAFT
        bcs     :+
        refuse  .sprintf("A GROUP NEEDS %d SERVICEABLE AIRCRAFT", ::FEWEST_AIRCRAFT)

:       jsr     IsBomberGroup
        bcs     bombers
        lda     raid_base,y
        cmp     raid_landing_base,y
        jne     RefuseShuttle
obey:   lda     raid
        sta     group_raid,x
        clc
        rts

bombers:
        jsr     RulesOfRaid
        bvc     :+
        refuse  "HEAVY BOMBERS MAY NOT FLY THIS MISSION"

:       txa
        pha
        ldx     raid
        jsr     RaidRange
        jsr     CheckBomberRange
        bcs     :+
        lda     raid_kind,x
        ldy     raid_base,x
        jsr     CheckPolitics
:       sta     scratch
        pla
        tax
        bcc     obey
        lda     scratch
        rts
.endproc

; A raid without bombers must be one that fighters can fly alone (R10, R43).
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc CloseBombers
        ldx     raid
        jsr     MeasureRaid
        lda     formation_bomber_groups
        bne     sound
        jsr     RulesOfRaid
        bpl     :+
        refuse  "THIS TARGET NEEDS A BOMBER GROUP"

:       lda     raid_base,x
        cmp     raid_landing_base,x
        jne     RefuseShuttle
sound:  clc
        rts
.endproc

; After the last fighter group: a raid needs a group of some kind.
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc CloseFighters
        jsr     CloseBombers
        bcs     done
        lda     formation_bomber_groups
        ora     formation_fighter_groups
        bne     done
        refuse  "A RAID NEEDS AT LEAST ONE GROUP"

done:   rts
.endproc

; Manual 7.1(10), R46.
; In:       A = raid
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetEscortedRaid
        tax
        lda     raid_kind,x
        bpl     :+
        refuse  "NO RAID HAS THAT LETTER"

:       cmp     #TARGET_DEEP_ESCORT
        bne     :+
        refuse  "A DEEP ESCORT CANNOT BE ESCORTED"

:       txa
        ldy     raid
        sta     raid_target,y
        ldy     raid_target_y,x
        lda     raid_target_x,x
        tax
        jmp     AimAt
.endproc

; The lowest ceiling among the groups (R44), and 24 for a low target (manual 7.1(11)).
; Out:      A = thousands of feet; X = raid
; Clobbers: Y
.proc AltitudeLimit
        ldx     raid
        jsr     MeasureRaid
        jsr     RulesOfRaid
        .assert FLIES_LOW = 1, error, "shifted into C"
        lsr
        lda     formation_ceiling
        bcc     done
        cmp     #LOW_TARGET_CEILING
        bcc     done
        lda     #LOW_TARGET_CEILING
done:   rts
.endproc

; Manual 7.1(11).
; In:       A = thousands of feet
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetAltitude
        sta     old_x
        jsr     AltitudeLimit
        cmp     old_x
        bcc     refused
        lda     old_x
        beq     refused
        sta     raid_altitude,x
        clc
        rts

refused:
        refuse  "THAT ALTITUDE IS OUTSIDE THE LIMITS"
.endproc

; Manual 7.1(12).
; Out:      A = pulses since midnight; X = raid
; Clobbers: Y
.proc EarliestDeparture
        ldx     raid
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        lda     #FIRST_DEPARTURE
        bcc     :+
        ldy     raid_target,x
        lda     raid_departure,y
:       rts
.endproc

; Manual 7.1(12).
; In:       A = pulses since midnight
; Out:      C clear; or it refuses
; Clobbers: A, X, Y
.proc SetDeparture
        cmp     #FIRST_DEPARTURE
        bcc     outside
        cmp     #LAST_DEPARTURE + 1
        bcs     outside
        sta     old_x
        jsr     EarliestDeparture
        cmp     old_x
        beq     obey
        bcc     obey
        refuse  "AN ESCORT MAY NOT LEAVE BEFORE ITS RAID"

obey:   lda     old_x
        sta     raid_departure,x
        clc
        rts

outside:
        refuse  "RAIDS DEPART FROM 600 TO 1700"
.endproc

; Manual 4.3, R46. Keeps A and Y, so that a refusal can be passed on through it.
; Out:      C set
; Clobbers: X
.proc CancelRaid
        pha
        tya
        pha
        lda     raid
        sta     old_x
        ldx     #RAID_COUNT - 1
next:   stx     raid
        cpx     old_x
        beq     cancel
        lda     raid_kind,x
        cmp     #TARGET_DEEP_ESCORT
        bne     skip
        lda     raid_target,x
        cmp     old_x
        bne     skip
cancel: lda     #NONE
        sta     raid_kind,x
        jsr     ReleaseGroups
skip:   ldx     raid
        dex
        bpl     next
        lda     old_x
        sta     raid
        pla
        tay
        pla
        sec
        rts
.endproc

; RESET may have cut an order short.
; Clobbers: A, X, `raid`
.proc CancelUnfinishedRaids
        lda     #RAID_COUNT - 1
        sta     raid
next:   ldx     raid
        lda     raid_kind,x
        bmi     skip
        lda     raid_departure,x
        cmp     #NONE
        bne     skip
        jsr     CancelRaid
skip:   dec     raid
        bpl     next
        rts
.endproc
