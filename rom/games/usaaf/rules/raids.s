; What follows from a raid's orders, for those who plan it and those who fly it.

.include "game.inc"

.zeropage
formation_speed:          .res 1  ; what MeasureRaid finds: miles a pulse,
formation_climb:          .res 1  ; thousands of feet a pulse,
formation_ceiling:        .res 1  ; thousands of feet,
formation_bomber_groups:  .res 1  ; and its groups
formation_fighter_groups: .res 1  ; of each kind

.segment "PLANNING"

; Keep the lesser of a formation's rating and that of type X.
.macro keep_least formation, ratings
        lda     ratings,x
        cmp     formation
        bcs     :+
        sta     formation
:
.endmacro

; A raid keeps formation, so it has the least of each rating among its groups
; (R43, R44). With no groups the ratings are 255.
; In:       X = raid
; Out:      the five formation_ bytes
; Clobbers: A, Y
.proc MeasureRaid
        ldy     #$FF
        sty     formation_speed
        sty     formation_climb
        sty     formation_ceiling
        iny
        sty     formation_bomber_groups
        sty     formation_fighter_groups
        txa
        ldy     #GROUP_COUNT - 1
next:   cmp     group_raid,y
        bne     other
        ldx     unit_type,y
        keep_least formation_speed, type_speed
        keep_least formation_climb, type_climb
        keep_least formation_ceiling, type_ceiling
        cpx     #FIRST_BOMBER_TYPE
        bcc     fighters
        inc     formation_bomber_groups
        bcs     counted         ; always
fighters:
        inc     formation_fighter_groups
counted:
        lda     group_raid,y
other:  dey
        bpl     next
        tax
        rts
.endproc

.code

; Manual 7.2; R35.
; In:       X = raid
; Out:      A = squares to its target, by its offset
; Clobbers: Y, scratch, from_x, from_y
.proc RaidRange
        raid = scratch
        half_squares = scratch+1

        stx     raid
        lda     raid_offset_x,x
        sta     from_x
        lda     raid_offset_y,x
        sta     from_y
        ldy     raid_target_y,x
        lda     raid_target_x,x
        tax
        jsr     Distance
        sta     half_squares
        ldy     raid
        ldx     raid_base,y
        lda     base_off_map_squares,x
        pha
        ldy     base_y,x
        lda     base_x,x
        tax
        jsr     Distance
        clc
        adc     half_squares
        ror
        sta     half_squares
        pla
        clc
        adc     half_squares
        ldx     raid
        rts
.endproc
