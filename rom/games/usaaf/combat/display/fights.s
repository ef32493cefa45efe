; What the watchers are told of air combat and flak (manual 10.8). A Tell routine for the
; attack is followed by one for each possible kill, and then by TellCombatOver.

.include "game.inc"
.include "display.inc"

.importzp cursor_is_shown

.segment "COMBAT_ZP": zeropage

shown_victim:   .res 1          ; whose losses RESULT_ROW is counting, or NONE
shown_destroyed: .res 1         ; its aircraft reported so
shown_damaged:  .res 1          ; likewise
closing_beats:  .res 1          ; how long the event stays up; 0 if it is not yet told

.segment "COMBAT"

attack_verbs:
        NAME    " ATTACKS "
        NAME    " BOUNCES "
        NAME    " ROCKETS "

; One unit attacks another.
; In:       attacker, defender, attack_kind, active_raid
; Clobbers: A, Y
.proc TellCombat
        jsr     BeginTally
        jsr     IfWatched
        ldx     active_raid
        jsr     LookAtFlight
        jsr     ClearMessage
        print   CALL PrintLetter, ": ", {AS PrintUnitAndType, attacker}
        lday    attack_verbs
        stay    names
        print   {AS PrintName, attack_kind}, {AS PrintUnitAndType, defender}
        jsr     SoundGuns
        lda     #BRIEF_BEATS
        sta     closing_beats
        jmp     PauseToRead
.endproc

; Flak on the way is only a burst on the map, unless it hits something.
; In:       X = raid
; Clobbers: A, Y
.proc TellFlak
        jsr     IfWatched
        lda     flight_stage,x
        cmp     #RAID_OVER_TARGET
        beq     AnnounceFlak
        lda     #0
        sta     closing_beats
        lda     #NONE
        sta     shown_victim
        jsr     PlaceCursor
        lday    symbol_flak
        jsr     StampBurst
        bit     cursor_is_shown
        jmi     PauseOnBurst
        rts
.endproc

.proc AnnounceFlak
        jsr     BeginRaidMessage
        print   " MEETS FLAK OVER "
        ldy     flight_y,x
        lda     flight_x,x
        tax
        jsr     CityAt
        bcc     airfield
        jsr     PrintCity
        jmp     BeginShelling
airfield:
        print   "THE AIRFIELD"
        fall_into BeginShelling
.endproc

.proc BeginShelling
        lday    symbol_flak
        jsr     StampBurst
        jsr     SoundFlak
        jsr     PauseOnBurst
        jmp     PauseBriefly
.endproc

; The Swiss attack a flight (manual 10.10).
; In:       active_flight
; Clobbers: A, Y
.proc TellSwissAttack
        jsr     IfWatched
        ldx     active_flight
        jsr     LookAtFlight
        jsr     ClearMessage
        print   "THE SWISS ATTACK "
        cpx     #FIRST_MISSION
        bcs     mission
        print   "RAID ", CALL PrintLetter
        jmp     BeginShelling
mission:
        print   {AS_UNIT flight_first_unit, x}
        jmp     BeginShelling
.endproc

; Leave the outcome of an attack up to be read.
; Clobbers: A, Y
.proc TellCombatOver
        jsr     EndTally
        jsr     IfWatched
        ldx     shown_victim
        inx
        jne     PauseToRead
        lda     closing_beats
        jne     Pause
        rts
.endproc

; An aircraft is reported destroyed.
; In:       victim
; Clobbers: A, Y
.proc TellDestroyed
        jsr     IfWatched
        jsr     TurnToVictim
        inc     shown_destroyed
        jsr     ShowStatus
        jsr     ShowLosses
        jsr     Explode
        jsr     SoundCrash
        jmp     PauseOnBurst
.endproc

; An aircraft is reported damaged.
; In:       victim
; Clobbers: A, Y
.proc TellDamaged
        jsr     IfWatched
        jsr     TurnToVictim
        inc     shown_damaged
        jsr     ShowLosses
        jsr     ShowCursor
        jsr     SoundHit
        fall_into PauseOnBurst
.endproc

; Leave a burst on the map for a moment.
; Clobbers: A, X, Y
.proc PauseOnBurst
        lda     #TICK_BEATS
        jsr     Pause
        jmp     HideCursor
.endproc

; Stamp an explosion over the cursor.
; Clobbers: A, X, Y
.proc Explode
        lday    symbol_explosion
        jmp     StampBurst
.endproc

; Before counting another unit's losses, leave time to read the last one's.
.proc TurnToVictim
        lda     closing_beats
        bne     :+
        ldx     active_raid
        jsr     AnnounceFlak
:       ldx     shown_victim
        cpx     victim
        beq     done
        inx
        beq     :+
        jsr     PauseToRead
:       lda     victim
        sta     shown_victim
        lda     #0
        sta     shown_destroyed
        sta     shown_damaged
done:   rts
.endproc

.proc ShowLosses
        print   ROW RESULT_ROW, {AS PrintUnitAndType, victim}, ":"
        lda     shown_destroyed
        beq     :+
        print   " ", AS_BYTE shown_destroyed, " DESTROYED"
:       lda     shown_damaged
        beq     :+
        print   " ", AS_BYTE shown_damaged, " DAMAGED"
:       rts
.endproc
