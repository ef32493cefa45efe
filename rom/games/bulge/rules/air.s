; Planes: the day's allotment, jets, strikes and the drop (R47 to R58).

.include "rules.inc"

JET_POWER_FIGHTERS = 2          ; R57
MOST_FLAK_GUNS  = 2             ; manual 4d
FLAK_HITS_ON    = 1             ; manual 4c
DROP_RANGE      = 3             ; R58
SCATTERS_ON     = 2

.segment "PLAY_ZP": zeropage
own:            .res 1          ; the side's first entry in `planes`
enemy:          .res 1          ; and its enemy's
dice_row:       .res 1          ; where RollDice notes its dice
needed:         .res 1          ; what they must roll
hits:           .res 1          ; scored by them, or yet to be dealt
count:          .res 1          ; dice, or guns, yet to go
mission_hits:   .res 1          ; scored by the mission in air combat
paratroops:     .res 1          ; the unit being dropped

.segment "WORK"
mission:        .res PLANE_KINDS
mission_report:
rising:         .res PLANE_KINDS        ; the interceptors that are still in the air
interceptors:   .res 1
interceptors_lost: .res 1
mission_lost:   .res 1          ; in air combat
flak_kills:     .res 1
sent_home:      .res 1
drop_roll:      .res 1          ; 0 if the Bomber was lost
dice_count:     .res DICE_ROWS
REPORT_SIZE = * - mission_report
dice:           .res DICE_ROWS * DICE_IN_ROW

.segment "PLAY"

; Find the planes of the side on turn.
; In:       nothing
; Out:      A = Y = its first entry in `planes`
; Clobbers: nothing else
.proc OwnPlanes
        lda     side
        asl
        asl
        eor     #PLANE_KINDS
        sta     enemy
        eor     #PLANE_KINDS
        sta     own
        tay
        rts
.endproc

; Give the side on turn its planes for the day (R47, R55, R57).
; In:       weather
; Out:      planes
; Clobbers: A, X, Y
.proc AllotPlanes
        jsr     OwnPlanes
        tax
        lda     weather
        asl
        asl
        asl
        adc     own
        tay
kind:   lda     weather_planes,y
        cpx     #ALLIED * PLANE_KINDS + FIGHTER
        bne     :+
        jsr     AddJetPowerFighters
:       sec
        sbc     planes_lost,x
        bcs     :+
        lda     #0
:       sta     planes,x
        lda     #0
        sta     planes_lost,x
        iny
        inx
        txa
        and     #PLANE_KINDS - 1
        bne     kind

        sta     jets_traded + JET_BOMBER
        sta     jets_traded + JET_FIGHTER
        lda     uses_jets
        ldy     side
        beq     german
        sta     planes + ALLIED * PLANE_KINDS + JET_FIGHTER
done:   rts
german: tay
        bne     done
        lda     planes + FIGHTER
        beq     done
        dec     planes + FIGHTER
        inc     planes + JET_FIGHTER
        rts
.endproc

.proc AddJetPowerFighters
        pha
        lda     weather
        beq     :+
        lda     uses_jets
        beq     :+
        pla
        clc
        adc     #JET_POWER_FIGHTERS
        rts
:       pla
        rts
.endproc

; Say whether the side on turn has anything to decide in its air step (R46).
; In:       nothing
; Out:      Z clear if so
; Clobbers: A, Y
.proc HasAirOrders
        .assert FOG = 0, error, "tested by Z"
        lda     weather
        beq     done
        jsr     OwnPlanes
        bne     :+
        lda     jet_reserve + JET_BOMBER
        ora     jet_reserve + JET_FIGHTER
        bne     done
:       lda     planes + BOMBER,y
        ora     planes + JET_BOMBER,y
        ora     planes + FIGHTER,y
        ora     planes + JET_FIGHTER,y
done:   rts
.endproc

; Order: the German gives up a plane for a jet, which joins his reserve (R56).
; In:       X = FIGHTER or BOMBER, Y = JET_FIGHTER or JET_BOMBER
; Out:      C clear, or a refusal
; Clobbers: A
.proc TradeForJet
        lda     uses_jets
        bne     :+
        refuse  "THIS GAME IS WITHOUT JET POWER"
:       lda     jets_traded,y
        beq     :+
        refuse  "YOU HAVE HAD THAT JET TODAY"
:       lda     planes,x
        bne     :+
        refuse  "YOU HAVE NO SUCH PLANE TO GIVE UP"
:       dec     planes,x
        lda     #1
        sta     jets_traded,y
        clc
        adc     jet_reserve,y
        sta     jet_reserve,y
        rts
.endproc

; Order: the German launches his whole reserve, once in a turn (R56).
; In:       nothing
; Out:      C clear, or a refusal
; Clobbers: A, X
.proc LaunchJets
        lda     jet_reserve + JET_BOMBER
        ora     jet_reserve + JET_FIGHTER
        bne     :+
        refuse  "THERE ARE NO JETS IN RESERVE"
:       ldx     #JET_FIGHTER
        jsr     launch
        ldx     #JET_BOMBER
launch: lda     planes,x
        clc
        adc     jet_reserve,x
        sta     planes,x
        lda     #0
        sta     jet_reserve,x
        lda     #1              ; a later trade would split the reserve
        sta     jets_traded,x
        rts
.endproc

; Count the planes of the mission.
; In:       mission
; Out:      A = how many, with Z
; Clobbers: nothing else
.proc MissionSize
        lda     mission + BOMBER
        clc
        adc     mission + JET_BOMBER
        adc     mission + FIGHTER
        adc     mission + JET_FIGHTER
        rts
.endproc

; Check that a hex may be struck (R46, R48).
; In:       X = hex
; Out:      C clear, or a refusal
; Clobbers: A
.proc CheckStrike
        jsr     CheckEnemyHex
        bcs     done
        lda     hex_marks,x
        and     #HEX_STRUCK
        beq     done
        refuse  "THAT HEX HAS BEEN STRUCK THIS TURN"
done:   rts
.endproc

; Order: send the mission against a hex (R48, R53, R54).
; In:       X = hex, mission
; Out:      the mission's report, the slots, defenders_lost; or a refusal
; Clobbers: A, X, Y
.proc Strike
        stx     target
        jsr     CheckStrike
        bcs     done
        jsr     TakeOff
        bcs     done
        ldx     target
        set_bits hex_marks, HEX_STRUCK
        jsr     FillDefenderSlots
        jsr     FireFlak
        lda     #BOMB_DICE
        jsr     BeginDice
        ldx     #0
kind:   txa
        ora     own
        jsr     PlaneNumbers
        lda     type_attack,y
        ldy     mission,x
        jsr     RollDice
        inx
        cpx     #PLANE_KINDS
        bne     kind
        lda     hits
        jsr     HitDefenders
        jmp     ApplyLosses
done:   rts
.endproc

; Send up the mission, if the side has its planes, and fight off any interceptors.
; Out: C clear, or a refusal
.proc TakeOff
        lda     weather
        bne     :+
        refuse  "NO PLANE FLIES IN FOG"
:       jsr     MissionSize
        beq     bad_size
        cmp     #MOST_IN_STRIKE + 1
        bcc     :+
bad_size:
        refuse  "A STRIKE TAKES 1 TO 6 PLANES"
:       jsr     OwnPlanes
        ldx     #0
check:  lda     planes,y
        cmp     mission,x
        bcs     :+
        refuse  "YOU HAVE NO SUCH PLANE LEFT"
:       iny
        inx
        cpx     #PLANE_KINDS
        bne     check
:       dey
        lda     planes,y
        sec
        sbc     mission-1,x
        sta     planes,y
        dex
        bne     :-
        txa
        ldx     #REPORT_SIZE - 1
:       sta     mission_report,x
        dex
        bpl     :-
        jsr     Intercept
        clc
        rts
.endproc

; R49 to R52.
.proc Intercept
        lda     mission + BOMBER
        clc
        adc     mission + FIGHTER
        sta     count
        ldx     enemy
rise:   dec     count
        bmi     risen
        lda     planes + JET_FIGHTER,x
        beq     :+
        dec     planes + JET_FIGHTER,x
        inc     rising + JET_FIGHTER
        bne     one_more        ; always
:       lda     planes + FIGHTER,x
        beq     risen
        dec     planes + FIGHTER,x
        inc     rising + FIGHTER
one_more:
        inc     interceptors
        bne     rise            ; always
risen:  lda     interceptors
        bne     :+
        rts

:       lda     #MISSION_DICE
        jsr     BeginDice
        ldx     #0
defend: txa
        ora     own
        jsr     PlaneNumbers
        lda     type_defence,y
        sta     needed
        lda     mission,x
        jsr     RollInAir
        inx
        cpx     #PLANE_KINDS
        bne     defend
        lda     hits
        sta     mission_hits
        lda     #INTERCEPTOR_DICE
        jsr     BeginDice
        ldx     #JET_FIGHTER
attack: txa
        ora     enemy
        jsr     PlaneNumbers
        lda     type_attack,y
        sta     needed
        lda     rising,x
        jsr     RollInAir
        dex
        cpx     #FIGHTER
        bcs     attack

mission_loss:
        dec     hits
        bmi     interceptor_loss
        lda     mission + BOMBER
        clc
        adc     mission + FIGHTER
        beq     interceptor_loss
        jsr     RollBelow
        ldx     #BOMBER
        cmp     mission + BOMBER
        bcc     :+
        ldx     #FIGHTER
:       inc     mission_lost
        jsr     LosePlane
        jmp     mission_loss

interceptor_loss:
        dec     mission_hits
        bmi     go_home
        lda     rising + FIGHTER
        clc
        adc     rising + JET_FIGHTER
        beq     go_home
        jsr     RollBelow
        ldx     #FIGHTER
        cmp     rising + FIGHTER
        bcc     :+
        ldx     #JET_FIGHTER
:       inc     interceptors_lost
        dec     rising,x
        txa
        ora     enemy
        tax
        inc     planes_lost,x
        bne     interceptor_loss ; always

go_home:
        lda     mission + FIGHTER
        cmp     interceptors
        bcc     :+
        lda     interceptors
:       sta     sent_home
        lda     mission + FIGHTER
        sec
        sbc     sent_home
        sta     mission + FIGHTER
        rts
.endproc

; The mission loses a plane of kind X, which is kept.
.proc LosePlane
        dec     mission,x
        txa
        ora     own
        tay
        lda     planes_lost,y
        clc
        adc     #1
        sta     planes_lost,y
        rts
.endproc

; Up to two guns of the target each roll once for every plane, kind by kind (manual 4, R53).
.proc FireFlak
        lda     #0
        sta     mission_hits    ; here, the guns
        ldy     target
        ldx     hex_first,y
unit:   lda     unit_traits,x
        and     #FIRES_AT_PLANES
        beq     :+
        lda     mission_hits
        cmp     #MOST_FLAK_GUNS
        bcs     :+
        inc     mission_hits
:       next_in_stack unit

kind:   lda     mission_hits
gun:    sec
        sbc     #1
        bcc     next
        pha
        lda     #FLAK_DICE
        jsr     BeginDice
        lda     #FLAK_HITS_ON
        ldy     mission,x
        jsr     RollDice
:       dec     hits
        bmi     :+
        inc     flak_kills
        jsr     LosePlane
        jmp     :-
:       pla
        jmp     gun
next:   inx
        cpx     #PLANE_KINDS
        bne     kind
        rts
.endproc

; For entry A of `planes`: Y = its entry in type_attack and type_defence, `count` = its dice in
; air combat.
.proc PlaneNumbers
        tay
        lda     type_points + FIRST_PLANE_TYPE,y
        sta     count
        tya
        clc
        adc     #FIRST_PLANE_TYPE
        adc     numbers_offset
        tay
        rts
.endproc

; Begin counting hits, with the dice going to row A.
.proc BeginDice
        sta     dice_row
        lda     #0
        sta     hits
        rts
.endproc

; Roll `count` dice for each of A planes, against `needed` (R51). Keeps X.
.proc RollInAir
        ldy     count
        jsr     Multiply
        tay
        lda     needed
        fall_into RollDice
.endproc

; Roll Y dice, each a hit on A or less. Keeps X.
.proc RollDice
        sta     needed
        sty     count
        txa
        pha
        ldx     dice_row
die:    dec     count
        bmi     done
        txa
        asl
        asl
        asl
        asl
        .assert DICE_IN_ROW = 16, error, "shifted"
        ora     dice_count,x
        tay
        inc     dice_count,x
        jsr     RollD12
        cmp     needed
        beq     :+
        bcs     note
:       inc     hits
        ora     #IS_HIT
note:   sta     dice,y
        jmp     die
done:   pla
        tax
        rts
.endproc

; Find a unit of the side on turn that is waiting to be dropped (R58).
; In:       nothing
; Out:      X = unit, with Z set if there is none
; Clobbers: A
.proc FindParatroops
        ldx     #LAST_UNIT
unit:   lda     unit_day,x
        bpl     next
        and     #<~BY_PARACHUTE
        cmp     day
        beq     :+
        bcs     next
:       lda     unit_hex,x
        ora     unit_flags,x
        bne     next
        jsr     SideOfUnit
        beq     done
next:   dex
        bne     unit
done:   txa
        rts
.endproc

; Check that paratroops may be dropped on a hex (R58, manual 7f).
; In:       X = hex
; Out:      target, and C clear; or a refusal
; Clobbers: A, X, Y
.proc CheckDrop
        stx     target
        jsr     FindParatroops
        bne     :+
        refuse  "THERE ARE NO ENEMY UNITS THERE"
:       stx     paratroops
        jsr     OwnPlanes
        lda     planes + BOMBER,y
        bne     :+
        refuse  "A DROP TAKES A BOMBER THAT IS NO JET"
:       ldx     target
        lda     hex_terrain,x
        and     #PROHIBITED
        ora     hex_count,x
        ora     hex_points,x
        beq     :+
        refuse  "DROP ON AN EMPTY HEX THAT IS NO TOWN"
:       ldx     #FIRST_HEX
hex:    lda     hex_count,x
        beq     next
        jsr     HoldsEnemy
        bne     next
        txa
        ldy     target
        jsr     Distance
        cmp     #DROP_RANGE + 1
        bcs     next
        rts
next:   next_hex hex
        refuse  "DROP WITHIN 3 HEXES OF YOUR UNITS"
.endproc

; Order: drop the paratroops on a hex (R58).
; In:       X = hex
; Out:      the mission's report, drop_roll; or a refusal
; Clobbers: A, X, Y
.proc Drop
        jsr     CheckDrop
        bcs     done
        ldx     #1
        stx     mission + BOMBER
        dex
        stx     mission + JET_BOMBER
        stx     mission + FIGHTER
        stx     mission + JET_FIGHTER
        jsr     TakeOff
        bcs     done
        ldx     paratroops
        lda     mission + BOMBER
        beq     lost
        jsr     RollD6
        sta     drop_roll
        cmp     #SCATTERS_ON + 1
        bcc     lost
        lda     #HAS_MOVED | HAS_ATTACKED
        sta     unit_flags,x
        lda     target
        sta     unit_hex,x
        tax
        lda     side
        jsr     TakeHex
        jmp     Survey
lost:   jsr     Destroy
        clc
done:   rts
.endproc
