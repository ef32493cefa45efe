; A plane is shot down: the kill, the crew, the crash. Parachutists too (AIR 5, AIR 6).

.include "battle/battle.inc"

KILLS_FOR_ACE   = 3             ; BOB.9i
OPEN_CASUALTY   = 10            ; chances in 100 (BOB.R58, BOB.R55)
ROUGH_CREW_CASUALTY = 20
ROUGH_CASUALTY  = 30
ESCAPE_CHANCE   = 10            ; BOB.R59
VEST_RESCUE     = 40
RAFT_RESCUE     = 80
OWN_RAFT_CREW   = 3             ; BOB.R60
MEN_A_RAFT      = 10
MOST_RAFTS      = 3

.segment "GAME_ZP": zeropage
men_aboard:     .res 1          ; of the plane that is going down
men_left:       .res 1          ; still to come down
men_saved:      .res 1          ; or, of parachutists, landed in the zone
raft_count:     .res 1          ; large rafts; NONE if each man has his own

.bss
raft_column:    .res MOST_RAFTS
raft_row:       .res MOST_RAFTS

.segment "BATTLE"

; In: X = a piece, struck_plane, firing_plane. Out: the plane is gone. Clobbers: A, Y, scratch
.proc BringPlaneDown
        ldy     struck_plane
        jsr     LosePlane
        show    SHOT_DOWN
        jsr     BailOut
        jsr     Crash
        fall_into CreditKill
.endproc

; BOB.R46.
.proc CreditKill
        ldy     firing_plane
        bmi     done
        lda     plane_type,y
        tay
        lda     type_guns,y
        beq     done
        ldy     firing_plane
        lda     plane_kills,y
        clc
        adc     #1
        bcs     done
        sta     plane_kills,y
        sec
:       sbc     #KILLS_FOR_ACE
        bcc     done
        bne     :-
        jsr     MakeAce
        show    ACE
done:   rts
.endproc

; Straight ahead, a turn's flight away (AIR.5e, AIR.5f).
.proc Crash
        jsr     CellOfPiece
        jsr     PieceSpeed
        sta     scratch
        ldy     piece_facing,x
:       jsr     StepCell
        dec     scratch
        bne     :-
        lda     #0
        sta     points_done
        lda     target_kind
        cmp     #TARGET_ZONE
        beq     :+
        jsr     TargetDistance
        bne     :+
        ldy     flight_type,x
        lda     type_crash_factors,y
        jsr     BombTarget
:       lda     #EVENT_CRASH
        jmp     ShowEvent
.endproc

.proc BailOut
        ldy     flight_type,x
        lda     flight_is_loaded,x
        bpl     crew_only
        lda     flight_task,x
        cmp     #TASK_DROP
        bne     crew_only
        lda     #PARACHUTISTS
        bne     :+              ; always
crew_only:
        lda     #0
:       clc
        adc     type_crew,y
        sta     men_aboard
        sta     men_left
        lda     #0
        sta     men_saved
        lda     piece_height,x
        beq     counted         ; too low to jump
        bit     board_is_sea
        bpl     man
        jsr     DropRafts

man:    jsr     Drift           ; AIR.5a
        bit     board_is_sea
        bpl     land
        jsr     RescueChance
        jsr     RollChance
        jmp     fate
land:   lda     #ROUGH_CREW_CASUALTY    ; AIR.5c
        jsr     IsCasualty
        bcs     next
        cpx     #FIRST_RAIDER
        bcc     safe
        lda     #ESCAPE_CHANCE  ; AIR.5d
        jsr     RollChance
fate:   bcc     next
safe:   inc     men_saved
next:   dec     men_left
        bne     man

counted:
        lda     men_aboard
        sec
        sbc     men_saved
        jsr     LoseMen
        lda     #EVENT_BAILED_OUT
        jmp     ShowEvent
.endproc

; In: the cell, A = the chance if it is rough. Out: C set if the man is a casualty
.proc IsCasualty
        pha
        lda     cell_column
        ldy     cell_row
        jsr     IsRough
        bne     open
        pla
        jmp     RollChance
open:   pla
        lda     #OPEN_CASUALTY
        jmp     RollChance
.endproc

; AIR.6b to AIR.6e.
.proc DropRafts
        lda     men_aboard
        cmp     #OWN_RAFT_CREW + 1
        bcs     large
        ldy     flight_type,x
        adc     type_navy,y
        cmp     #2
        lda     #NONE
        bcs     :+
        lda     #0
:       sta     raft_count
        rts

large:  ldy     #0
        sty     raft_count
raft:   pha
        jsr     DriftUnseen
        ldy     raft_count
        lda     cell_column
        sta     raft_column,y
        lda     cell_row
        sta     raft_row,y
        inc     raft_count
        pla
        sec
        sbc     #MEN_A_RAFT
        beq     :+
        bcs     raft
:       rts
.endproc

; Out: A = the chance of a man in the water at the cell (AIR.6a)
.proc RescueChance
        ldy     raft_count
        bmi     has_raft
raft:   dey
        bmi     swims
        lda     raft_column,y
        sta     goal_column
        lda     raft_row,y
        sta     goal_row
        jsr     CellDistance
        cmp     #2
        bcs     raft
has_raft:
        lda     #RAFT_RESCUE
        rts
swims:  lda     #VEST_RESCUE
        rts
.endproc

.proc Drift
        jsr     DriftUnseen
        lda     #EVENT_MAN
        jmp     ShowEvent
.endproc

; Out: the cell where something dropped from piece X comes down (AIR.5b)
.proc DriftUnseen
        jsr     RollDrift
        adc     piece_column,x
        sta     cell_column
        jsr     RollDrift
        adc     piece_row,x
        sta     cell_row
        rts
.endproc

; Out: A = -b to b, for the band b; C clear
.proc RollDrift
        ldy     piece_height,x
        lda     band_of_height,y
        sta     scratch
        sec
        rol
        jsr     RollDie
        sbc     scratch         ; C is clear, which takes the 1
        clc
        rts
.endproc

; BOB.R55.
; In: X = a transport flight. Out: parachutists_landed; casualties are lost. Clobbers: A, Y, scratch
.proc DropParachutists
        lda     #0
        sta     men_saved
        jsr     FirstPlane
plane:  tya
        pha
        lda     plane_crew,y
        and     #CREW_JAMMED
        bne     next_plane
        lda     #PARACHUTISTS
        sta     men_left
man:    jsr     Drift
        lda     #ROUGH_CASUALTY
        jsr     IsCasualty
        bcc     :+
        lda     #1
        jsr     LoseMen
        jmp     next_man
:       jsr     TargetDistance
        cmp     #2
        bcs     next_man
        inc     men_saved
        count_up parachutists_landed
next_man:
        dec     men_left
        bne     man
next_plane:
        pla
        tay
        jsr     NextPlane
        bcs     plane
        lda     #EVENT_PARACHUTES
        jmp     ShowEvent
.endproc
