; Step 4 of a turn: storm, balloons and AA (BOB 6, BOB.R39, BOB.R50).

.include "battle/battle.inc"

.import StrikeWithStorm

BALLOON_ROLL    = 20            ; on d20 (BOB.6f)
FLAK_ROLL       = 9             ; or more, on d10 (BOB.6a)
STEADY_FLAK_ROLL = 8            ; BOB.6b

.segment "GAME_ZP": zeropage
flak_roll:      .res 1          ; the least that hits this flight

.segment "BATTLE"

flak_range:     .byte 1, 2, 1   ; by band; High is out of reach

; Out: the damage is done. Clobbers: A, X, Y, scratch
.proc StrikeFromGround
        lda     #NONE
        sta     firing_plane
        ldx     #0
piece:  lda     piece_is_on_board,x
        bpl     next
        jsr     Storm
        jsr     Balloons
        jsr     Flak
next:   next_flight piece, FLIGHT_COUNT
        rts
.endproc

.proc Storm
        lda     board_weather
        cmp     #STORM
        bne     done
        jsr     IsPieceInMurk
        bcc     done
        ldy     flight_type,x
        lda     type_all_weather,y
        bne     :+
        show    STORM
:       jsr     StrikeWithStorm
        jmp     RemoveIfEmpty
done:   rts
.endproc

.proc Balloons
        lda     target_fittings
        and     #SITE_BALLOONS
        beq     done
        lda     piece_height,x
        bne     done
        jsr     FirstPlane
        bcc     done
plane:  jsr     RollD20
        cmp     #BALLOON_ROLL
        bcc     :+
        show    BALLOON
        lda     #6
        jsr     HitPlaneWith
:       jsr     NextPlane
        bcs     plane
        jmp     RemoveIfEmpty
done:   rts
.endproc

.proc Flak
        cpx     #FIRST_RAIDER
        bcc     done
        lda     target_fittings
        and     #SITE_AA
        beq     done
        lda     piece_is_on_board,x
        bpl     done
        jsr     IsPieceInMurk
        bcs     done
        jsr     TargetDistance
        pha
        ldy     piece_height,x
        lda     band_of_height,y
        tay
        pla
        cpy     #HIGH
        bcs     done
        cmp     flak_range,y
        beq     fires
        bcc     fires
done:   rts

fires:  ldy     battle_sector
        cpy     #ELSEWHERE
        beq     :+
        lda     #YES
        sta     site_aa_is_known - FIRST_SITE,y ; BOB.R21
:       lda     #FLAK_ROLL
        sta     flak_roll
        jsr     IsBomber
        bcc     :+
        .assert ORDER_STEADY = 0, error, "tested by Z"
        lda     piece_order,x
        ora     piece_has_dived,x
        bne     :+
        lda     #STEADY_FLAK_ROLL
        sta     flak_roll
:       lda     #0
        sta     hit_count
        show    FLAK
        jsr     FirstPlane
plane:  jsr     RollD10
        cmp     flak_roll
        bcc     :+
        inc     hit_count
        jsr     HitPlane
:       jsr     NextPlane
        bcs     plane
        jsr     RemoveIfEmpty
        lda     #EVENT_HITS
        jmp     ShowEvent
.endproc
