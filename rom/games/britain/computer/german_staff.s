; The German staff: gathers its bombers into waves, escorts them, and ahead of each sends a weak
; squadron as a decoy. It reads only its own flights and what BOB.R20 shows of the sites.

.include "campaign/campaign.inc"
.include "whims.inc"

LAST_MASSED_MOVE = 42           ; after this there is no time to wait for stragglers
LAST_FEINT_MOVE = 36            ; nor, from this, for a feint
LOITER_MOVES    = 3             ; of the decoy over France, after its launch
FEINT_LEAD      = LOITER_MOVES + 2      ; from its launch to its landing, when the wave goes
CRUISING_BAND   = HIGH          ; fighters that scrambled late cannot climb to it

; What makes a site worth bombing. Its damage is added too, and the sum must fit a byte.
WORTH_AIM       = 100
WORTH_UNCLAIMED = 60
WORTH_START     = 16            ; at the nearest
NEAREST_SITE    = 3             ; moves from France
WORTH_SPITFIRES = 14            ; seen parked there
WORTH_COMPANY   = 14            ; radar in the hex of the last flight's target
COST_NO_SPITFIRES = 16          ; two other types were seen there
WORTH_A_MOVE    = 8             ; the deepest go first, while the escorts are strong
WORTH_WHIM      = 6

.segment "GAME_ZP": zeropage
ready_strikers: .res 1          ; flights that could take off with bombs now
coming_strikers: .res 1         ; and those that soon can
ready_escorts:  .res 1          ; fighter flights that could take off now
coming_escorts: .res 1          ; and those that soon can
bombers_left:   .res 1          ; flights with planes and no guns
moves_ahead:    .res 1          ; when the flights counted as ready will be
last_target:    .res 1          ; of this wave, or FRANCE
choice:         .res 1          ; the best site or flight so far, or NONE
choice_worth:   .res 1          ; and how good that is
worth:          .res 1          ; of the one being judged

.bss
site_claim:     .res SITE_COUNT ; the damage expected of the bombs on their way
site_cover:     .res SITE_COUNT ; $80, less bombers bound there in this wave, plus 2 an escort

.segment "CAMPAIGN"

; The radar sites, with the one whose sea most others watch last; and the sea hex off each.
radars_by_view: .byte FIRST_SITE + 0, FIRST_SITE + 5, FIRST_SITE + 1, FIRST_SITE + 4
                .byte FIRST_SITE + 3, FIRST_SITE + 2
hex_off_radar:  .byte 3, 5, 3, 4, 4, 3

; Out: the German's orders for this move are given. Clobbers: A, X, Y, scratch
.proc PlanGermanMove
        lda     #GERMAN
        ldy     move
        jsr     SeedWhims
        jsr     SteerFlights
        bit     feint_is_made
        bpl     feint
        jsr     IsDecoyOut
        bcc     wave
        rts

feint:  lda     #FEINT_LEAD
        jsr     TakeStock
        jsr     IsWaveDue
        bcc     done
        jsr     SendDecoy
        bcs     wave
        lda     #YES
        sta     feint_is_made
        rts

wave:   lda     #0
        jsr     TakeStock
        jsr     IsWaveDue
        bcc     done
        lda     #0
        sta     feint_is_made
        jsr     LaunchStrikers
        jmp     LaunchEscorts
done:   rts
.endproc

.proc SteerFlights
        ldx     #FIRST_RAIDER
flight: jsr     Loiter
        lda     flight_is_loaded,x
        bpl     next
        ldy     flight_target,x
        lda     site_is_destroyed - FIRST_SITE,y
        bpl     next
        jsr     OrderRecall
next:   next_flight flight, FLIGHT_COUNT
        rts
.endproc

; A decoy first circles over France, where it is safe and HIGH radar takes it for a wave.
; In: X = any German flight
.proc Loiter
        lda     flight_task,x
        cmp     #TASK_HUNT
        bne     done
        lda     flight_sector,x
        bne     done
        jsr     FlyingTime
        clc
        sbc     flight_fuel,x   ; the moves since its launch
        cmp     #LOITER_MOVES
        bcs     done
        lda     #FRANCE
        jmp     OrderPlot
done:   rts
.endproc

; Out: C set if a flight is hunting
.proc IsDecoyOut
        ldx     #FIRST_RAIDER
flight: lda     flight_task,x
        cmp     #TASK_HUNT
        beq     done
        next_flight flight, FLIGHT_COUNT
        clc
done:   rts
.endproc

; Out: X = the ready fighter squadron that the escort would miss least, or NONE
.proc ChooseDecoy
        lda     #NONE
        sta     choice
        sta     choice_worth
        ldx     #FIRST_RAIDER
flight: jsr     CheckLaunch
        bcs     next
        ldy     flight_type,x
        lda     type_guns,y
        beq     next
        lda     type_agility,y
        sta     worth
        jsr     CountPlanes
        asl
        adc     worth
        cmp     choice_worth
        bcs     next
        sta     choice_worth
        stx     choice
next:   next_flight flight, FLIGHT_COUNT
        ldx     choice
        rts
.endproc

; In: A = moves from now. Out: the counts of flights, as they will be then
.proc TakeStock
        sta     moves_ahead
        ldx     #SITE_COUNT - 1
:       lda     #0
        sta     site_claim,x
        lda     #$80
        sta     site_cover,x
        dex
        bpl     :-
        inx
        stx     ready_strikers
        stx     coming_strikers
        stx     ready_escorts
        stx     coming_escorts
        stx     bombers_left
        stx     last_target

        ldx     #FIRST_RAIDER
survey: lda     flight_is_loaded,x
        bpl     :+
        jsr     Claim
:       lda     squadron_size,x
        beq     surveyed
        jsr     CountPlanes
        beq     surveyed
        ldy     flight_type,x
        lda     type_guns,y
        bne     surveyed
        inc     bombers_left
surveyed:
        next_flight survey, FLIGHT_COUNT

        ldx     #FIRST_RAIDER
flight: jsr     CountPlanes
        beq     next
        jsr     CheckLaunch
        php
        jsr     IsStriker
        ldy     #0
        bcs     :+
        ldy     #ready_escorts - ready_strikers
:       plp
        bcc     :+
        lda     flight_is_flying,x
        ora     flight_wait,x
        beq     next            ; only the dark keeps it down
        jsr     MovesToReady
        cmp     moves_ahead
        bcc     :+
        beq     :+
        iny
:       lda     ready_strikers,y
        clc
        adc     #1
        sta     ready_strikers,y
next:   next_flight flight, FLIGHT_COUNT
        rts
.endproc

; In: X = a flight in the air or being serviced. Out: A = the moves until it can take off. Keeps Y
.proc MovesToReady
        lda     flight_wait,x
        pha
        lda     flight_is_flying,x
        asl
        pla
        bcc     done
        lda     flight_course,x
        beq     far
        sty     worth
        lda     flight_sector,x
        ldy     #FRANCE
        jsr     SectorDistance
        ldy     worth
        clc
        adc     #SERVICE_WAIT
done:   rts
far:    lda     #NONE
        rts
.endproc

; Fighters are worth more as escorts, so carry bombs only when the bombers are gone.
; Out: C set if flight X is one of them
.proc IsStriker
        ldy     flight_type,x
        lda     type_bombs,y
        beq     no
        lda     bombers_left
        beq     yes
        lda     type_guns,y
        bne     no
yes:    sec
        rts
no:     clc
        rts
.endproc

; The RAF can meet only so many at once, so a wave waits until most can go, with escorts.
; Out: C set if it is time
.proc IsWaveDue
        lda     move
        cmp     #LAST_MASSED_MOVE
        bcs     done
        lda     coming_strikers
        asl
        cmp     ready_strikers
        bcs     no
        lda     ready_escorts
        cmp     coming_escorts
done:   rts
no:     clc
        rts
.endproc

; The decoy shows itself to the radar and turns back. Squadrons that scramble for it must land
; again, and are being serviced when the wave crosses the coast.
; Out: C clear if it has gone
.proc SendDecoy
        lda     move
        cmp     #LAST_FEINT_MOVE
        bcs     done
        ldx     #RADAR_COUNT - 1
site:   ldy     radars_by_view,x
        lda     site_is_destroyed - FIRST_SITE,y
        bpl     seen
        dex
        bpl     site
        sec
done:   rts
seen:   lda     hex_off_radar,x
        pha
        jsr     ChooseDecoy
        pla
        cpx     #NONE
        beq     done
        jsr     OrderHunt
        bcs     done
        jsr     CancelIfWarned
        bcs     done
        jsr     Loiter
        clc
        rts
.endproc

; Out: C set if the launch of flight X has been taken back
.proc CancelIfWarned
        jsr     WarnOfGermanOrder
        bcc     done
        jsr     OrderRecall
        sec
done:   rts
.endproc

.proc LaunchStrikers
        ldx     #FLIGHT_COUNT - 1       ; the heaviest bombers are listed last
flight: jsr     CheckLaunch
        bcs     next
        jsr     IsStriker
        bcc     next
        jsr     ChooseTarget
        bmi     next
        lda     last_target     ; at night the first of two or more lights the way
        bne     bomb
        lda     ready_strikers
        cmp     #2
        bcc     bomb
        lda     choice
        jsr     OrderPathfinding
        bcc     launched
bomb:   lda     choice
        jsr     OrderBombing
        bcs     next
launched:
        lda     #CRUISING_BAND
        jsr     OrderBand
        jsr     CancelIfWarned
        bcs     next
        jsr     Claim
        ldy     choice
        sty     last_target
        lda     site_cover - FIRST_SITE,y
        sec
        sbc     #1
        sta     site_cover - FIRST_SITE,y
next:   dex
        cpx     #FIRST_RAIDER
        bcs     flight
        rts
.endproc

; A factor does about 2.3 points if it arrives, so count on 1.5.
.proc Claim
        lda     flight_task,x
        cmp     #TASK_BOMB
        bne     done
        jsr     CountPlanes
        pha
        ldy     flight_type,x
        lda     type_bombs,y
        tay
        pla
        jsr     Multiply
        sta     worth
        lsr
        clc
        adc     worth
        ldy     flight_target,x
        adc     site_claim - FIRST_SITE,y
        bcs     done
        sta     site_claim - FIRST_SITE,y
done:   rts
.endproc

; Out: `choice` = the site most worth bombing for flight X; N set if there is none
.proc ChooseTarget
        lda     #NONE
        sta     choice
        lda     #0
        sta     choice_worth
        ldy     #FIRST_SITE
site:   lda     site_is_destroyed - FIRST_SITE,y
        bmi     next
        jsr     IsInRange
        bcc     next
        jsr     JudgeSite
        jsr     KeepIfBest
next:   iny
        cpy     #SECTOR_COUNT
        bcc     site
        lda     choice
        rts
.endproc

; In: A = the worth of Y
.proc KeepIfBest
        cmp     choice_worth
        bcc     :+
        sta     choice_worth
        sty     choice
:       rts
.endproc

; Out: C set if flight X can get to site Y before the day ends, and come back;
;      `worth` = the moves to it
.proc IsInRange
        lda     #FRANCE
        jsr     SectorDistance
        sta     worth
        tya
        pha
        jsr     FlyingTime
        sta     product
        pla
        tay
        lda     worth
        asl
        cmp     product
        bcs     no
        lda     #LAST_MOVE
        sec
        sbc     move
        cmp     worth
        rts
no:     clc
        rts
.endproc

; In: Y = a site, `worth` = the moves to it. Out: A = its worth
.proc JudgeSite
        lda     #<(WORTH_START - NEAREST_SITE * WORTH_A_MOVE)
:       clc
        adc     #WORTH_A_MOVE
        dec     worth
        bne     :-
        sta     worth
        tya
        pha
        lda     #WORTH_WHIM
        jsr     WhimBelow
        jsr     add
        pla
        tay

        lda     #0
        cpy     #FIRST_BASE
        rol
        cmp     german_aim
        bne     :+
        lda     #WORTH_AIM
        jsr     add
:       lda     site_damage - FIRST_SITE,y
        jsr     add
        jsr     SiteStrength
        clc
        sbc     site_damage - FIRST_SITE,y
        cmp     site_claim - FIRST_SITE,y
        bcc     :+
        lda     #WORTH_UNCLAIMED
        jsr     add
:       cpy     #FIRST_BASE
        bcs     base
        lda     last_target
        jsr     HexDistance
        cmp     #0
        bne     as_it_is
        lda     #WORTH_COMPANY
        bne     add             ; always
base:   lda     base_types_seen - FIRST_BASE,y
        and     #1 << SPIT_I | 1 << SPIT_II
        beq     others
        lda     #WORTH_SPITFIRES
        bne     add             ; always
others: lda     base_types_seen - FIRST_BASE,y
        sec
        sbc     #1
        and     base_types_seen - FIRST_BASE,y
        beq     as_it_is        ; with one type seen, the other may be Spitfires
        lda     #<-COST_NO_SPITFIRES
        bne     add             ; always
as_it_is:
        lda     #0
add:    clc
        adc     worth
        sta     worth
        rts
.endproc

; Each fighter that is left goes with the bombers that have least cover.
.proc LaunchEscorts
        ldx     #FIRST_RAIDER
flight: jsr     CheckLaunch
        bcs     next
        lda     #NONE
        sta     choice
        lda     #0
        sta     choice_worth
        ldy     #FLIGHT_COUNT - 1
bombers:
        lda     flight_is_new,y
        and     flight_is_loaded,y
        bpl     others
        tya
        pha
        lda     flight_target,y
        tay
        jsr     IsInRange
        lda     site_cover - FIRST_SITE,y
        sta     worth
        pla
        tay
        bcc     others
        lda     worth
        eor     #$FF
        jsr     KeepIfBest
others: dey
        cpy     #FIRST_RAIDER
        bcs     bombers

        lda     choice
        bmi     next
        jsr     CountPlanes
        tay
        lda     choice
        jsr     OrderEscort
        bcs     next
        jsr     CancelIfWarned
        bcs     next
        ldy     choice
        lda     flight_target,y
        tay
        lda     site_cover - FIRST_SITE,y
        adc     #2
        sta     site_cover - FIRST_SITE,y
next:   next_flight flight, FLIGHT_COUNT
        rts
.endproc
