; What the orders, the screens and the computer player all ask about groups and bases.

.include "game.inc"
.include "orders.inc"

.segment "ASSIGN"

; Whether a group flies heavy bombers.
; In:       X = group
; Out:      C set if so
; Clobbers: A
.proc IsBomberGroup
        lda     unit_type,x
        cmp     #FIRST_BOMBER_TYPE
        rts
.endproc

; Whether a group is at a base, in no raid and able to fly (manual 7.1(8)).
; In:       X = group, A = base
; Out:      C set if so
; Clobbers: A
.proc IsIdleAt
        cmp     unit_base,x
        bne     no
        lda     group_raid,x
        bpl     no
        lda     unit_serviceable,x
        cmp     #FEWEST_AIRCRAFT
        rts

no:     clc
        rts
.endproc

; Take a group out of its raid.
; In:       X = group
; Clobbers: A
.proc DropGroup
        lda     #NONE
        sta     group_raid,x
        rts
.endproc

; Take the fighters out of `raid`.
; Clobbers: A, X
.proc ReleaseFighters
        lda     #FIRST_BOMBER_TYPE
        bne     ReleaseBelow
.endproc

; Take every group out of `raid`.
; Clobbers: A, X
.proc ReleaseGroups
        lda     #TYPE_LIMIT
        fall_into ReleaseBelow
.endproc

; Take out of `raid` every group whose type is below A.
.proc ReleaseBelow
        sta     scratch
        ldx     #GROUP_COUNT - 1
next:   lda     group_raid,x
        cmp     raid
        bne     skip
        lda     unit_type,x
        cmp     scratch
        bcs     skip
        jsr     DropGroup
skip:   dex
        bpl     next
        rts
.endproc

; A group flies FU + 1 pulses (R48), about one of which goes in climbing.
;   reach = FU * speed / 33
; In:       Y = type
; Out:      A = the squares that it flies before turning back
; Clobbers: value
.proc TypeReach
        tya
        pha
        lda     type_speed,y
        pha
        lda     type_fuel_limit,y
        tay
        pla
        jsr     LoadValueProduct
        lda     #MILES_A_SQUARE
        jsr     DivideValueByte
        pla
        tay
        lda     value
        rts
.endproc

; The range of a raid with no offset, as RaidRange would give it (R35).
; In:       A = base; X, Y = a square
; Out:      A = squares
; Clobbers: Y, from_x, from_y
.proc RangeFromBase
        sty     scratch
        tay
        lda     base_x,y
        sta     from_x
        lda     base_y,y
        sta     from_y
        lda     base_off_map_squares,y
        pha
        ldy     scratch
        jsr     Distance
        lsr
        sta     scratch
        pla
        clc
        adc     scratch
        rts
.endproc
