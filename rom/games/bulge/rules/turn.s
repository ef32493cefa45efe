; The set-up, and what happens by itself as a day or a turn begins and ends (R6, R7).

.include "rules.inc"

V2S_IN_GAME     = 6             ; manual 6h

.segment "PLAY_ZP": zeropage
arriving:       .res 1          ; the unit
entry_hex:      .res 1          ; where it is due
best_hex:       .res 1          ; the nearest source so far, or 0
best_distance:  .res 1          ; and how far that is

; RESET reloads the overlay and begins the phase again. These stay in memory, so that what was
; done as a turn began is not done twice.
.code
stages_done:    .byte   0       ; of BeginTurn's: 1 the chits and planes, 2 the card
last_checked:   .byte   0       ; the last unit that CheckSupply came to

.segment "PLAY"

; Set up a new game (R4, R67).
; In:       game_number and the options
; Out:      the rest of the state
; Clobbers: A, X, Y
.proc SetUpGame
        lday    day
        stay    pointer
        ldy     #0
clear:  tya
        sta     (pointer),y
        inc16   pointer
        lda     pointer
        cmp     #<state_end
        lda     pointer+1
        sbc     #>state_end
        bcc     clear

        ldx     #0
hex:    lda     hex_terrain,x
        bmi     no_hex
        and     #STARTS_ALLIED
        beq     :+
        lda     #ALLIED
        bne     :+              ; always
no_hex: lda     #NONE
:       sta     hex_owner,x
        inx
        cpx     #HEX_LIMIT
        bne     hex
        ldy     #DEPOTS
        beq     units
:       ldx     depot_hex-1,y
        set_bits hex_marks, HAS_DEPOT
        dey
        bne     :-
units:  ldx     #1
unit:   lda     unit_day,x
        bne     :+
        lda     unit_entry,x
        sta     unit_hex,x
:       next_unit unit

        lda     uses_v2
        beq     :+
        lda     #V2S_IN_GAME
        sta     v2_left
:       inc     day
        ldword  game_number
        jsr     SeedRandom
        jsr     ShuffleDecks
        jsr     PrepareUnits
        lda     #ALLIED
        jsr     RecordLines
        jmp     CountScore
.endproc

; Roll for the day's weather (R46).
; In:       day; weather = yesterday's
; Out:      weather
; Clobbers: A, X, Y
.proc RollWeather
        ldx     day
        jsr     RollD6
        ldy     weather
        cpy     #CLEAR
        beq     done
        ldy     #CLEAR
        cmp     day_clear_on-1,x
        beq     done
        bcc     done
        ldy     day_weather-1,x
done:   sty     weather
        rts
.endproc

; Begin a turn: supply check, chits and planes, reinforcements and card (R7, R23, R41, R42).
; In:       side, day, weather
; Out:      arrivals, surrenders, card; depot_found if one fell
; Clobbers: A, X, Y, the flood
.proc BeginTurn
        lda     stages_done
        bne     reinforce
        jsr     CheckSupply
        inc     stages_done
        ldx     day
        lda     side
        beq     german
        lda     day_attacks-1,x
        sta     attacks_left + ALLIED
        bpl     allot           ; always
german: lda     day_fuel-1,x
        ldy     fuel
        jsr     Deliver
        sta     fuel
        lda     day_ammo-1,x
        ldy     attacks_left + GERMAN
        jsr     Deliver
        sta     attacks_left + GERMAN
        lda     v2_left
        beq     allot
        inc     v2_today
allot:  jsr     AllotPlanes
        lda     #0
        sta     arrivals

reinforce:
        ldx     #1
unit:   lda     day
        cmp     unit_day,x
        bcc     next
        lda     unit_hex,x
        ora     unit_flags,x
        bne     next
        jsr     SideOfUnit
        bne     next
        lda     unit_entry,x
        jsr     Arrive
next:   next_unit unit
        jsr     Survey

        lda     #2
        cmp     stages_done
        beq     :+
        sta     stages_done
        jsr     DrawCard
:       lda     #0
        sta     stages_done
        rts
.endproc

; A = stock Y with the day's A chits, less one on a clear day. Keeps X.
.proc Deliver
        pha
        lda     weather
        cmp     #CLEAR
        pla
        bcc     :+
        beq     :+
        sbc     #1
:       jmp     AddChits
.endproc

; Bring on a unit of the side on turn, if there is room for it (R21, R67, R68). The caller
; surveys.
; In:       X = unit, A = the hex where it is due
; Out:      arrivals
; Clobbers: A, Y
.proc Arrive
        stx     arriving
        sta     entry_hex
        tax
        jsr     HasRoom
        bcc     place
        lda     #0
        sta     best_hex
        lda     #$FF
        sta     best_distance
        ldx     #FIRST_HEX
hex:    ldy     side
        lda     hex_terrain,x
        and     source_bits,y
        beq     next
        jsr     HasRoom
        bcs     next
        txa
        ldy     entry_hex
        jsr     Distance
        cmp     best_distance
        bcs     next
        sta     best_distance
        stx     best_hex
next:   next_hex hex
        ldx     best_hex
        beq     done

place:  inc     hex_count,x
        inc     arrivals
        txa
        ldx     arriving
        sta     unit_hex,x
        lda     side
        beq     :+
        lda     #IN_TRUCKS
:       sta     unit_flags,x
done:   ldx     arriving
        rts
.endproc

; Out: C clear if hex X is the side's and has room
.proc HasRoom
        lda     hex_owner,x
        cmp     side
        sec
        bne     :+
        lda     hex_count,x
        cmp     #MOST_IN_HEX
:       rts
.endproc

; End a turn: what lasts for one turn lapses (R8, R18, R23, R38, R61).
; In:       side
; Out:      nothing
; Clobbers: A, X
.proc EndTurn
        ldx     #1
unit:   jsr     SideOfUnit
        bne     :+
        clear_bits unit_flags, HAS_MOVED | HAS_ATTACKED | FUELLED | IN_TRUCKS | SUPPRESSED
:       next_unit unit
        ldx     #FIRST_HEX
hex:    clear_bits hex_marks, HEX_ATTACKED | HEX_STRUCK
        next_hex hex
        lda     #0
        sta     attacks_left + ALLIED
        sta     v2_today
        sta     v2_extra
        sta     pins_left
        sta     has_barrage
        sta     staff_plays
        rts
.endproc
