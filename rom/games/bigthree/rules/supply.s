; Supply (manual 5.4).

.include "game.inc"

LONGEST_CHAIN   = 18

.code

; Trace the supply of `side`, from a survey (R28).
; Out:      AREA_SUPPLY
; Clobbers: A, X, Y, spot
.proc TraceSupply
        jsr     KeepPlaces
        ldy     #AREA_SUPPLY
        jsr     ClearSearch
        jsr     FirstArea
source: jsr     IsOwnArea
        bne     :+
        jsr     IsSource
        bcc     :+
        jsr     NextIsArea
        lda     #0
        jsr     Seed
:       jsr     NextArea
        bcc     source
        lda     #AREA_EXITS
        sta     search_exits
        lda     #LONGEST_CHAIN
        sta     search_limit
        set16   search_filter, PassSupply
        jmp     Spread
.endproc

; Would `area` be a source for `side`? (R8)
; Out:      C set if so
; Clobbers: A, Y
.proc IsSource
        get     area, AREA_OWNER
        bmi     :+
        .assert BRIDGEHEAD = $80, error
        get     area, AREA_FEATURES
        and     #SOURCE
        beq     no
:       get     area, AREA_COUNTRY
        cmp     #USSR
        bne     yes
        lda     side
        cmp     #SOVIET
        rts
no:     clc
        rts
yes:    sec
        rts
.endproc

.proc PassSupply
        jsr     IsOwnNext
        bne     barred
        get     next, AREA_FORCES
        bmi     barred
        lda     search_steps
        beq     way
        lda     (area),y
        and     #ENEMY_ZOC | FRIEND_GROUND | FRIEND_GARRISON
        cmp     #ENEMY_ZOC
        beq     barred
way:    get     area, AREA_WALKS
        and     direction_bits,x
        bne     passes
        lda     (area),y
        and     (next),y
        bpl     barred
        .assert SUPPLY_LINK = $80, error
passes: lda     #1
        clc
        rts
barred: sec
        rts
.endproc

; Is a unit of `side` in supply, as last traced? (R29, R30, R72)
; In:       X = the unit
; Out:      C set if so; spot = its area
; Clobbers: A, Y
.proc IsSupplied
        jsr     SpotOfUnit
        lda     unit_type,x
        cmp     #FLEET
        bcs     done
        lda     unit_nation,x
        cmp     #POWER_COUNT
        bcs     done
        lda     MALTA_AREA + AREA_OWNER
        and     #OWNER_BITS
        cmp     #ALLIED
        bne     traced
        jsr     IsGermanInAfrica
        bcc     traced
        stx     scratch
later:  jsr     NextOwn
        bcs     highest
        jsr     IsGermanInAfrica
        bcc     later
        clc
highest:
        ldx     scratch
        jsr     SpotOfUnit
        bcc     done
traced: lda     #NONE - 1
        ldy     #AREA_SUPPLY
        cmp     (spot),y
done:   rts
.endproc

; Is unit X a German ground or air unit in Africa?
; Out:      C set if so
; Clobbers: A, Y, spot
.proc IsGermanInAfrica
        jsr     SpotOfUnit
        lda     unit_type,x
        cmp     #FLEET
        bcs     no
        lda     unit_nation,x
        bne     no
        .assert GERMANY = 0 && IN_AFRICA = $80, error
        get     spot, AREA_REGION
        asl
        rts
no:     clc
        rts
.endproc

; Phase III: mark the mover's units that are out of supply (R29).
; Clobbers: everything
.proc CheckSupply
        jsr     SelectMover
        jsr     TraceSupply
        ldx     #NONE
unit:   jsr     NextOwn
        bcs     done
        jsr     IsSupplied
        bcs     unit
        lda     #UNSUPPLIED
        jsr     MarkUnit
        lda     #NEWS_CUT_OFF
        jsr     Report
        jmp     unit
done:   rts
.endproc
