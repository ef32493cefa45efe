; One flight fires on another, plane by plane (BOB.R33).

.include "battle/battle.inc"

AGILITY_STEP    = 5             ; of the chance to hit, in 100
SMALL_STEP      = 10
ACE_STEP        = 20
BLIND_STEP      = 30            ; BOB.R51
LEAST_CHANCE    = 5
MOST_CHANCE     = 95

.segment "GAME_ZP": zeropage
victim:         .res 1          ; the flight that is fired on
shooter:        .res 1          ; the flight that fires
fire_kind:      .res 1          ; a FIRE_ constant
is_guard_fire:  .res 1          ; flag
guard_hits:     .res 1          ; a bit for each of the attacker's planes that the guard has hit
hit_count:      .res 1          ; in this burst
shot_number:    .res 1          ; i of BOB.R33
shots_fired:    .res 1          ; planes that could fire
aimed_plane:    .res 1          ; what `firing_plane` aims at
chance:         .res 2          ; signed, while it is added up

.segment "BATTLE"

; In: X = a piece, Y = another, A = a FIRE_ constant. Out: the damage is done
; Clobbers: A, Y, scratch
.proc Fire
        sta     fire_kind
        sty     victim
        stx     shooter
        lda     #0
        sta     hit_count
        sta     shot_number
        sta     shots_fired
        jsr     FirstPlane
plane:  sty     firing_plane
        jsr     Aim
        bcc     finished
        jsr     FirePlane
        inc     shot_number
        ldy     firing_plane
        jsr     NextPlane
        bcs     plane
finished:
        lda     shots_fired
        beq     :+
        ldx     victim
        jsr     RemoveIfEmpty
        show    HITS
:       ldx     shooter
        rts
.endproc

; Out: C set and aimed_plane = plane i mod n of the victim, if it has any; X = the shooter
.proc Aim
        lda     shot_number
        sta     scratch
        ldx     victim
first:  jsr     FirstPlane
        bcc     done
count:  dec     scratch
        bmi     found
        jsr     NextPlane
        bcs     count
        bcc     first           ; always
found:  sty     aimed_plane
done:   ldx     shooter
        rts
.endproc

.proc FirePlane
        lda     fire_kind
        cmp     #FIRE_RETURN
        beq     :+
        bit     is_guard_fire
        bmi     :+
        lda     firing_plane
        jsr     BitOfPlane
        and     guard_hits      ; BOB.R34
        bne     done
:       jsr     HitChance
        beq     done
        ldy     shots_fired
        bne     :+
        pha
        show    FIRE
        pla
:       inc     shots_fired
        jsr     RollChance
        bcc     done
        inc     hit_count
        bit     is_guard_fire
        bpl     :+
        lda     aimed_plane
        jsr     BitOfPlane
        ora     guard_hits
        sta     guard_hits
:       ldx     victim
        ldy     aimed_plane
        jsr     HitPlane
        ldx     shooter
done:   rts
.endproc

.proc BitOfPlane
        and     #FLIGHT_PLANES - 1
        tay
        lda     bit_of,y
        rts
.endproc

; In:       X = a piece, its firing_plane, the victim, its aimed_plane, fire_kind
; Out:      A = the chance in 100; or 0, with Z set, if that plane cannot fire
; Clobbers: Y, product
.proc HitChance
        ldy     firing_plane
        lda     plane_crew,y
        and     #CREW_JAMMED
        bne     cannot
        sta     chance+1
        lda     plane_type,y
        tay
        bit     is_night
        bpl     :+
        lda     type_night,y    ; AIR.2d
        beq     cannot
:       lda     fire_kind
        cmp     #FIRE_RETURN
        bne     attack

        lda     flight_is_loaded,x
        bmi     rear
        lda     flight_bursts,x
        beq     rear
        lda     type_guns,y
        lsr
        cmp     type_rear,y
        bcs     :+
rear:   lda     type_rear,y
:       sta     chance
        tay
        bne     crews
cannot: lda     #0
        rts

attack: jsr     AttackChance
crews:  ldy     victim
        lda     #ORDER_WEAVE
        cmp     piece_order,y
        beq     :+
        cmp     piece_order,x
        bne     firer
:       jsr     TakeSmallStep
firer:  ldy     firing_plane
        lda     plane_crew,y
        bpl     :+
        jsr     TakeSmallStep
:       lda     plane_crew,y
        and     #CREW_MARKSMAN
        beq     :+
        lda     #ACE_STEP
        jsr     AddChance
:       ldy     aimed_plane
        lda     plane_crew,y
        bpl     :+
        jsr     AddSmallStep
:       lda     plane_crew,y
        and     #CREW_FLYER
        beq     :+
        lda     #<-ACE_STEP
        jsr     AddChance

:       lda     chance+1
        bmi     least
        lda     chance
        cmp     #LEAST_CHANCE
        bcc     least
        cmp     #MOST_CHANCE + 1
        bcc     :+
        lda     #MOST_CHANCE
:       rts
least:  lda     #LEAST_CHANCE
        rts
.endproc

; In: Y = the firing plane's type
.proc AttackChance
        lda     type_guns,y
        sta     chance
        lda     type_agility,y
        ldy     victim
        pha
        lda     flight_is_loaded,y      ; then it has no agility (BOB.R31)
        asl
        pla
        bcs     :+
        ldy     aimed_plane
        pha
        lda     plane_type,y
        tay
        pla
        sec
        sbc     type_agility,y
:       ldy     #AGILITY_STEP
        jsr     Multiply        ; the low byte is right whatever the sign
        jsr     AddChance

        ldy     victim
        lda     piece_height,y
        bne     :+
        jsr     TakeSmallStep
:       lda     piece_height,x
        cmp     piece_height,y
        beq     kind
        lda     #SMALL_STEP
        bcs     :+
        lda     #<-SMALL_STEP
:       jsr     AddChance
kind:   lda     fire_kind
        beq     done
        cmp     #FIRE_AMBUSH
        beq     AddSmallStep
        ldy     flight_type,x   ; AIR.1g
        lda     type_radar,y
        sec
        sbc     #BLIND_STEP
        jmp     AddChance
done:   rts
.endproc

.proc TakeSmallStep
        lda     #<-SMALL_STEP
        bne     AddChance       ; always
.endproc

.proc AddSmallStep
        lda     #SMALL_STEP
        fall_into AddChance
.endproc

; In: A = signed. Keeps Y
.proc AddChance
        cmp     #$80
        bcc     :+
        dec     chance+1
:       adda16  chance
        rts
.endproc
