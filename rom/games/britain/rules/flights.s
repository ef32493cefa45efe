; What a flight is made of, and what it can do.

.include "game.inc"

.export JoinsBattle

.segment "GAME_ZP": zeropage
tally:          .res 1          ; a count or a least value over a flight's planes

.code

; In: X = a flight. Out: A = its side, C set if German. Clobbers: nothing else
.proc SideOf
        lda     #BRITISH
        cpx     #FIRST_RAIDER
        bcc     :+
        lda     #GERMAN
:       rts
.endproc

; In: X = a flight. Out: A = its side's bit. Clobbers: nothing else
.proc SideBit
        jsr     SideOf
        clc
        adc     #1
        .assert GERMAN_BIT = GERMAN + 1, error, "SideBit adds 1"
        rts
.endproc

; In: X = a flight. Out: C set and Y = its first plane that is present, if any. Clobbers: A
.proc FirstPlane
        txa
        asl
        asl
        tay
test:   lda     plane_state,y
        cmp     #PLANE_PRESENT
        bne     NextPlane
        rts
.endproc

; In: Y = a plane. Out: C set and Y = the next of its flight that is present, if any. Clobbers: A
.proc NextPlane
        iny
        tya
        and     #FLIGHT_PLANES - 1
        bne     FirstPlane::test
        clc
        rts
.endproc

; In: X = a flight. Out: A = its planes that are present, Z set if none. Clobbers: Y
.proc CountPlanes
        lda     #0
        sta     tally
        jsr     FirstPlane
        bcc     done
:       inc     tally
        jsr     NextPlane
        bcs     :-
done:   lda     tally
        rts
.endproc

; In: X = a flight. Out: C set if it is loaded or has no guns (BOB.R25). Clobbers: A, Y
.proc IsBomber
        lda     flight_is_loaded,x
        asl
        bcs     done
        ldy     flight_type,x
        lda     #0
        cmp     type_guns,y
done:   rts
.endproc

; BOB.2j, BOB.2l, BOB.R12.
; In: X = a flight. Out: A = the lowest `moves` of its planes. Clobbers: Y
.proc FlyingTime
        lda     #$FF
        sta     tally
        jsr     FirstPlane
        bcc     done
plane:  tya
        pha
        lda     plane_type,y
        tay
        lda     type_moves,y
        cmp     tally
        bcs     :+
        sta     tally
:       pla
        tay
        jsr     NextPlane
        bcs     plane
done:   lda     tally
        rts
.endproc

; In: X = a flight. Out: C set if all its planes can fly at night (AIR.1d). Clobbers: A, Y
.proc FliesAtNight
        jsr     FirstPlane
        bcc     all
plane:  sty     tally
        lda     plane_type,y
        tay
        lda     type_night,y
        lsr
        bcc     done
        ldy     tally
        jsr     NextPlane
        bcs     plane
all:    sec
done:   rts
.endproc

; Fill a place with a new plane, whose crew is neither green nor an ace.
; In: Y = a plane, A = its type. Out: it is present. Clobbers: A
.proc PutPlane
        sta     plane_type,y
        lda     #PLANE_PRESENT
        sta     plane_state,y
        lda     #0
        sta     plane_damage,y
        sta     plane_crew,y
        sta     plane_kills,y
        rts
.endproc

; In: X = a flight, with its task. Out: it is in the air, fuelled and armed. Clobbers: A, Y
.proc TakeOff
        lda     #YES
        sta     flight_is_flying,x
        ldy     flight_task,x
        cpy     #TASK_BOMB
        bcs     :+
        lda     #0
:       sta     flight_is_loaded,x
        jsr     FlyingTime
        sta     flight_fuel,x
        jsr     CountPlanes
        sta     flight_strength,x
        ldy     flight_type,x
        lda     type_bursts,y
        sta     flight_bursts,x
        rts
.endproc

; BOB.R15, BOB.R43.
; In: X = a flight, A = HOMEBOUND or ABORTED. Out: its load is gone. Clobbers: A
.proc TurnForHome
        sta     flight_course,x
        lda     #0
        sta     flight_is_loaded,x
        rts
.endproc

; BOB.2h, BOB.R23.
; In: X = a flight. Out: C set if it is in the air over battle_sector, and fit to fight. Clobbers: A
.proc JoinsBattle
        lda     flight_sector,x
        cmp     battle_sector
        bne     no
        lda     flight_wait,x   ; BOB.4f
        bne     no
        lda     flight_course,x
        cmp     #ABORTED
        beq     no
        lda     flight_is_flying,x
        asl
        rts
no:     clc
        rts
.endproc
