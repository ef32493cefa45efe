; War and peace: whose land a unit may enter, and declarations (manual 2.5, 7).

.include "game.inc"

.segment "GAME_ZP": zeropage
war_country:    .res 1          ; the country that a declaration would bring into the war

.code

; May the actor enter the land area `next`, as the countries now stand?
; Out:      C set and AY = the reason if never. Or else N set if it may, and N clear if it
;           first needs a declaration for war_country
; Clobbers: A, Y
.proc CheckBorder
        get     next, AREA_COUNTRY
        sta     war_country
        ldy     actor_nation
        cpy     #POWER_COUNT
        bcc     :+
        cmp     actor_nation
        beq     :+
        refuse  "A GARRISON STAYS IN ITS OWN COUNTRY"
:       cmp     #USA
        bne     :+
        lda     side
        bne     :+
        refuse  "THE AXIS CAN NEVER ENTER THE USA"
:       cpy     #BRITAIN
        bne     soviets
        lda     war_country
        cmp     #FRANCE
        bne     soviets
        get     next, AREA_FEATURES
        bpl     soviets
        lda     actor_type
        cmp     #AIRBORNE
        bcs     soviets
        lda     power_state+FRANCE
        lsr
        bcs     soviets
        .assert SURRENDERED = 1, error
        refuse  "BRITISH TROOPS MAY NOT ENTER PARIS"

soviets:                        ; R69, R71, R74
        bit     power_state+USSR
        bvc     italy
        .assert AT_PEACE = $40 && ITALIAN = $40, error
        jsr     IsOwnNext
        beq     italy
        ldy     side
        cpy     #SOVIET
        beq     soviet_abroad
        cmp     #SOVIET
        bne     italy
        tya
        bne     SovietsAreNeutral
        ldy     actor_nation
        lda     soviet_foe,y
        bmi     may
soviet_war:
        lda     #USSR
needs_war:
        sta     war_country
        clc
        rts

soviet_abroad:
        cmp     #ALLIED
        beq     SovietsAreNeutral
        ldy     date
        lda     soviets_may_attack,y
        beq     SovietsAreNeutral
        jsr     NextOwner
        cmp     #NEUTRAL
        beq     neutrals
        ldy     war_country
        lda     soviet_foe,y
        bpl     soviet_war
        get     next, AREA_FORCES
        and     #STRANGER
        bne     soviet_war
        beq     may             ; always

italy:  bit     power_state+ITALY       ; R73
        bvc     neutrals
        jsr     NextRules
        and     #ITALIAN
        ldy     actor_nation
        cpy     #ITALY
        bne     :+
        eor     #ITALIAN
:       tay
        beq     neutrals
        lda     #ITALY
        bne     needs_war       ; always

neutrals:                       ; R70, R71
        jsr     NextOwner
        cmp     #NEUTRAL
        bne     may
        jsr     NextRules
        bpl     may
        tya
        bpl     needs_war       ; always
may:    lda     #$80
        clc
        rts
.endproc

.proc SovietsAreNeutral
        refuse  "NOT WHILE THE SOVIETS ARE NEUTRAL"
.endproc

; May `side` pay to bring Italy or the USSR into the war? (R73, R74, R75)
; In:       war_country
; Out:      C set and AY = the reason if not
; Clobbers: A, Y
.proc CheckWar
        ldy     war_country
        cpy     #POWER_COUNT
        bcs     allowed
        lda     power_state,y
        and     #AT_PEACE
        beq     nobody
        lda     side
        beq     priced
        cpy     #USSR
        beq     :+
        cmp     #SOVIET
        bne     priced
        bit     power_state+USSR
        bpl     SovietsAreNeutral
        bmi     priced          ; always
:       cmp     #SOVIET
        bne     nobody
        ldy     date
        lda     soviets_may_attack,y
        beq     SovietsAreNeutral
priced: ldy     side
        lda     military_points,y
        cmp     #WAR_COST
        bcs     allowed
        refuse  "A DECLARATION OF WAR COSTS 2 MP"
allowed:
        clc
        rts
nobody: refuse  "THERE IS NOBODY TO DECLARE WAR ON"
.endproc

; Bring war_country into the war.
; Out:      C set and AY = the reason if that is refused
; Clobbers: A, X, Y, spot
.proc OrderWar
        jsr     CheckWar
        bcs     done
        jsr     Settle
        ldx     war_country
        cpx     #POWER_COUNT
        bcs     :+
        lda     #AT_WAR
        sta     power_state,x
        lda     #WAR_COST
        jsr     Pay
        bcc     report          ; always
:       jsr     JoinEnemy
report: ldx     war_country
        lda     #NEWS_WAR
        jsr     Report
        jsr     Survey
        clc
done:   rts
.endproc

; The neutral country X joins the enemy of `side`, with its land and its garrison (R71).
.proc JoinEnemy
        jsr     KeepPlaces
        ldy     #AXIS
        lda     side
        bne     :+
        ldy     #ALLIED
:       sty     scratch+5
        cmp     #SOVIET
        ror     soviet_foe,x
        ldx     #NONE
unit:   jsr     NextOnMap
        bcs     land
        lda     unit_nation,x
        cmp     war_country
        bne     unit
        lda     scratch+5
        sta     unit_side,x
        bpl     unit            ; always

land:   jsr     FirstArea
again:  get     area, AREA_COUNTRY
        cmp     war_country
        bne     :+
        get     area, AREA_OWNER
        and     #OWNER_BITS
        cmp     #NEUTRAL
        bne     :+
        eor     (area),y
        ora     scratch+5
        sta     (area),y
        jsr     SpotIsArea
        jsr     DrawSpot
:       jsr     NextArea
        bcc     again
        rts
.endproc
