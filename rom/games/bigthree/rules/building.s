; Building units (manual 5.6, R65).

.include "game.inc"

.code

; Is a unit on the list of those that `side` can build, MPs aside?
; In:       X = the unit
; Out:      C set if so
; Clobbers: A, Y
.proc CanBuild
        lda     unit_area_high,x
        bne     no
        .assert IN_POOL = 0, error
        lda     unit_side,x
        cmp     side
        bne     no
        lda     unit_nation,x
        cmp     #USA
        bne     :+
        bit     power_state+USA
        bpl     no              ; R76
:       lda     date
        cmp     unit_ready,x
        rts
no:     clc
        rts
.endproc

; Is `area` a capital or a shipyard in which a unit could appear, stacking aside?
; In:       X = the unit; a survey
; Out:      C set if so
; Clobbers: A, Y
.proc IsBuildSite
        get     area, AREA_COUNTRY
        cmp     unit_nation,x
        bne     no
        lda     #CAPITAL
        ldy     unit_type,x
        cpy     #FLEET
        bcc     :+
        lda     #SHIPYARD
:       ldy     #AREA_FEATURES
        and     (area),y
        beq     no
        get     area, AREA_FORCES
        bmi     no
        jsr     IsOwnArea
        beq     done
no:     clc
done:   rts
.endproc

; Build unit X in `area`.
; In:       a survey for the side, with no actor
; Out:      C set and AY = the reason if that is refused; or else the unit is the actor
; Clobbers: A, X, Y, next, spot
.proc OrderBuild
        jsr     CanBuild
        bcc     :+
        jsr     IsBuildSite
        bcs     site
:       refuse  "IT HAS NOWHERE TO BE BUILT"
site:   jsr     NextIsArea
        lda     unit_type,x
        cmp     #AIRBORNE
        bcs     :+
        jsr     CheckStacking
        bcc     :+
        refuse  "FIRST DEPLOY THE UNIT IN THE CAPITAL"
:       ldy     unit_type,x
        lda     type_cost,y
        jsr     Pay
        bcs     done
        jsr     PlaceUnit
        lda     #SPENT
        sta     unit_marks,x
        lda     #ANY_DISTANCE
        sta     unit_moves,x
        jsr     SelectUnit
        lda     #NEWS_BUILT
        jsr     Report
        clc
done:   rts
.endproc
