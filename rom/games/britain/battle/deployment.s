; The flights take their places on the board (BOB 8, BOB.R27, BOB.R28).

.include "battle/battle.inc"

.import JoinsBattle, RollColumns
.export Ceiling

.segment "GAME_ZP": zeropage
lowest_height:  .res 1          ; that a flight may take
highest_height: .res 1          ; and the greatest
first_defender_column: .res 1   ; the leftmost allowed

.segment "BATTLE"

; Out: every flight that joins the battle is on the board. Clobbers: A, X, Y, scratch
.proc DeployFlights
        lda     raid_is_detected
        eor     #YES
        sta     heights_are_hidden
        lda     #GERMAN
        jsr     AskToLookAway
        lda     #DEPLOYMENT_GAP
        sta     first_defender_column

        ldx     #FIRST_RAIDER   ; bombers and hunters first, since escorts share their rolls
raider: jsr     JoinsBattle
        bcc     :+
        jsr     IsGuarding
        bcs     :+
        jsr     RollColumns     ; BOB.8d
        jsr     DeployRaider
:       next_flight raider, FLIGHT_COUNT
        ldx     #FIRST_RAIDER
escort: jsr     JoinsBattle
        bcc     :+
        jsr     IsGuarding
        bcc     :+
        lda     #YES
        sta     piece_is_on_guard,x
        lda     piece_column,y
        jsr     DeployRaider
:       next_flight escort, FLIGHT_COUNT

        lda     #BRITISH
        jsr     AskToLookAway
        ldx     #0
defender:
        jsr     JoinsBattle
        bcc     :+
        jsr     DeployDefender
:       next_flight defender, FIRST_RAIDER
        asl     heights_are_hidden
        rts
.endproc

; Out: C set and Y = its bombers, if flight X is an escort of a flight in this battle
.proc IsGuarding
        lda     flight_task,x
        cmp     #TASK_ESCORT
        clc
        bne     done
        txa
        pha
        lda     flight_target,x
        tax
        tay
        jsr     JoinsBattle
        pla
        tax
done:   rts
.endproc

; In: A = its column
.proc DeployRaider
        sta     piece_column,x
        clc
        adc     #DEPLOYMENT_GAP ; BOB.8f
        cmp     first_defender_column
        bcc     :+
        sta     first_defender_column
:       jsr     IsBomber
        bcc     :+
        lda     #YES
        sta     piece_is_awaited,x
        sta     began_with_bombers
        jsr     NameKamikaze
:       jmp     Deploy
.endproc

.proc DeployDefender
        lda     #FACING_LEFT
        sta     piece_facing,x
        bit     raid_is_detected
        bmi     Deploy
        lda     #BOARD_COLUMNS
        sec
        sbc     first_defender_column
        jsr     RollDie
        adc     first_defender_column
        sta     piece_column,x
        dec     piece_column,x
        lda     #BOARD_ROWS
        jsr     RollDie
        sta     piece_row,x
        dec     piece_row,x
        fall_into Deploy
.endproc

.proc Deploy
        lda     #ORDER_DEPLOY
        sta     order_kind
        jsr     ProposeDeployment
        jsr     CommandPiece
        lda     #YES
        sta     piece_is_on_board,x
        sta     flight_has_fought,x
        lda     order_height
        sta     piece_height,x
        lda     order_column
        sta     cell_column
        lda     order_row
        sta     cell_row
        fall_into PlacePiece
.endproc

; In: X = a piece, the cell. Out: it is there, and shown there. Clobbers: A
.proc PlacePiece
        lda     piece_column,x
        sta     left_column
        lda     piece_row,x
        sta     left_row
        lda     cell_column
        sta     piece_column,x
        lda     cell_row
        sta     piece_row,x
        lda     #EVENT_MOVED
        jmp     ShowEvent
.endproc

; BOB.2i, BOB.8c, BOB.R6.
; In: X = a flight. Out: lowest_height and highest_height. Clobbers: A, Y
.proc HeightLimits
        ldy     #WAVETOP
        lda     scenario
        bne     :+
        ldy     flight_band,x
        beq     :+
        dey
:       lda     band_floor,y
        sta     lowest_height
        ldy     #HIGH
        lda     scenario
        bne     :+
        lda     flight_band,x
        cmp     #HIGH
        bcs     :+
        tay
        iny
:       lda     band_top,y
        sta     highest_height
        jsr     Ceiling
        cmp     highest_height
        bcs     :+
        sta     highest_height
:       cmp     lowest_height
        bcs     :+
        sta     lowest_height
:       rts
.endproc

; In: X = a flight. Out: A = the greatest height that it may fly at (BOB.5h). Clobbers: Y
.proc Ceiling
        jsr     IsBomber
        ldy     flight_type,x
        lda     type_ceiling,y
        bcc     done
        cmp     #BOMBER_CEILING
        bcc     done
        lda     #BOMBER_CEILING
done:   rts
.endproc

; In: X = a flight, the order. Out: refuses a place or height that it may not take. Clobbers: A, Y
.proc CheckDeployment
        jsr     HeightLimits
        lda     order_height
        cmp     lowest_height
        bcc     :+
        lda     highest_height
        cmp     order_height
        bcs     place
:       refuse  "ITS HEIGHT MUST BE FROM ", AS_BYTE lowest_height, " TO ", AS_BYTE highest_height

place:  cpx     #FIRST_RAIDER
        bcs     raider
        bit     raid_is_detected
        bpl     undetected
        lda     order_column
        cmp     first_defender_column
        jcs     allowed
        refuse  "START 7 COLUMNS BEYOND THE FIRST RAIDER"
undetected:
        lda     order_row
        cmp     piece_row,x
        bne     fixed
raider: lda     order_column
        cmp     piece_column,x
        beq     :+
fixed:  refuse  "THE DICE HAVE CHOSEN THAT"
:       lda     piece_is_on_guard,x
        bpl     :+
        lda     order_row
        cmp     #GUARD_ROW
        beq     allowed
        refuse  "AN ESCORT STARTS BESIDE ITS BOMBERS"
:       jsr     IsBomber
        bcc     allowed
        lda     target_bottom
        bne     :+
        lda     #TARGET_ROW + 1
:       cmp     order_row
        bcc     :+
        lda     order_row
        cmp     #TARGET_ROW
        bcs     allowed
:       refuse  "BOMBERS START IN LINE WITH THE TARGET"
allowed:
        clc
        rts
.endproc

; A stand-alone battle's table proposes which flights are kamikaze (BOB.R56).
.proc NameKamikaze
        ldy     flight_type,x
        lda     flight_is_loaded,x
        bpl     done
        lda     type_is_rocket,y
        bne     named
        jsr     CanBeKamikaze
        bcc     not_named
        jsr     AskKamikaze
        bcc     not_named
named:  lda     #TASK_KAMIKAZE
        bne     set             ; always
not_named:
        lda     flight_task,x
        cmp     #TASK_KAMIKAZE
        bne     done
        lda     #TASK_BOMB
set:    sta     flight_task,x
done:   rts
.endproc

; AIR.4a, AIR.4b.
; In: X = a loaded flight. Out: C set if it may be named kamikaze. Clobbers: A, Y, scratch
.proc CanBeKamikaze
        .import battle_allows_kamikaze

        ldy     scenario
        lda     battle_allows_kamikaze,y
        ldy     flight_type,x
        and     type_is_japanese,y
        lsr
        bcc     done
        stx     scratch
        lda     #0
        sta     scratch+1
        ldx     #FIRST_RAIDER
flight: jsr     IsGuarding
        bcc     next
        cpy     scratch
        bne     next
        ldy     flight_type,x
        lda     type_role,y
        .assert ROLE_SUPERIORITY = 0, error, "tested by Z"
        bne     next
        jsr     CountPlanes
        clc
        adc     scratch+1
        sta     scratch+1
next:   next_flight flight, FLIGHT_COUNT
        ldx     scratch
        jsr     CountPlanes
        sta     scratch
        lda     scratch+1
        cmp     scratch
done:   rts
.endproc
