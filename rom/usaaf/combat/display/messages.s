; What the watchers are told as the day goes on (manual 10.4(8), 10.8).

.include "game.inc"
.include "display.inc"

.importzp cursor_is_shown

; How long each kind of message stays.
TICK_BEATS      = 1             ; one more aircraft hit
BRIEF_BEATS     = 3
READING_BEATS   = 6
LONG_BEATS      = 12

.segment "COMBAT_ZP": zeropage

message:        .res 2
shown_victim:   .res 1          ; whose losses RESULT_ROW is counting, or NONE
shown_destroyed: .res 1
shown_damaged:  .res 1
closing_beats:  .res 1          ; how long the event stays up; 0 if it is not yet told

.segment "COMBAT"

attack_verbs:
        NAME    " ATTACKS "
        NAME    " BOUNCES "
        NAME    " ROCKETS "

; ---- The clock and the sky

; It is written over the last one, so as not to flicker.
.proc ShowStatus
        lda     #STATUS_ROW
        jsr     GoToRow
        print   COLUMN 0, INVERSE, CALL PrintDate, " ", {AS PrintTime, clock}, "  DOWN: US "
        clc
        lda     claims_low+US_BOMBERS
        adc     claims_low+US_FIGHTERS
        pha
        lda     claims_high+US_BOMBERS
        adc     claims_high+US_FIGHTERS
        tay
        pla
        jsr     PrintWord
        print   " LW "
        lda     #GERMAN_FIGHTERS
        jsr     PrintClaims
        print   CALL ClearToEndOfRow, NORMAL
        rts
.endproc

; A = force
.proc PrintClaims
        tay
        lda     claims_low,y
        pha
        lda     claims_high,y
        tay
        pla
        jmp     PrintWord
.endproc

.proc ClearMessage
        lda     #NONE
        sta     shown_victim
        lda     #TICK_BEATS
        sta     closing_beats
        print   ROW RESULT_ROW, ROW EVENT_ROW
        rts
.endproc

; The raids that may be seen, and word of any that are not yet detected.
.proc ShowSky
        jsr     ClearMessage
        bit     humans
        bvs     :+
        jsr     IsSkipping
        beq     :+
        print   "COMBAT PHASE: MESSAGES SKIPPED"
        rts
:       jsr     CountRaidLetters
        bne     list
        print   "COMBAT PHASE"
        jmp     forming
list:   bit     humans
        bvs     :+
        print   "IN THE AIR:", CALL PrintRaidLetters
        jmp     forming
:       print   "DETECTED:", CALL PrintRaidLetters

forming:
        lda     raids_forming_up
        beq     done
        print   ROW RESULT_ROW, "RAID FORMING UP"
        ldx     raids_forming_up
        cpx     #1
        beq     done
        print   " (", CALL PrintByte, ")"
done:   rts
.endproc

; A Luftwaffe that skips the messages must still know when to act.
.proc TellMovement
        jsr     IsSkipping
        beq     watched
        bit     humans
        jvs     ShowSky
        rts

watched:
        jsr     FollowRaids
        jsr     ShowSky
        lda     letter_count
        ora     raids_forming_up
        beq     empty
        lda     #BRIEF_BEATS
        jmp     Pause
empty:  lda     #TICK_BEATS
        jmp     Pause
.endproc

.proc TellDayOver
        jsr     IfWatched
        lda     #0
        sta     waiting_key
        jsr     RedrawFlights
        jsr     RestoreRows
        jsr     ClearMessage
        lda     clock
        cmp     #FIRST_PULSE
        bne     :+
        print   "NO RAIDS TODAY"
        jmp     linger
:       ldx     #US_BOMBERS
        print   "ALL CLEAR. AIRCRAFT REPORTED DOWN:", NEWLINE, "BOMBERS ", CALL PrintClaims
        ldx     #US_FIGHTERS
        print   "  US FIGHTERS ", CALL PrintClaims
        ldx     #GERMAN_FIGHTERS
        print   "  LW ", CALL PrintClaims
        lda     #LONG_BEATS
        jsr     Pause
linger: lda     #LONG_BEATS
        jmp     Pause
.endproc

; Call this first in a Tell routine. If messages are being skipped, that routine
; returns at once; otherwise it runs, and X is kept for its caller.
.proc IfWatched
        pla
        tay
        pla
        sta     message+1
        jsr     IsSkipping
        bne     done
        txa
        pha
        jsr     resume
        pla
        tax
done:   rts

resume: lda     message+1
        pha
        tya
        pha
        rts
.endproc

; ---- Raids. Each of these takes X = raid.

; Begin a message about a raid, at the place where it is.
.proc BeginRaidMessage
        jsr     LookAtFlight
        fall_into NameRaid
.endproc

.proc NameRaid
        jsr     ClearMessage
        print   "RAID ", CALL PrintLetter
        rts
.endproc

; The Luftwaffe hears only that a raid is forming up.
.proc TellDeparture
        jsr     IfWatched
        bit     humans
        bvs     done
        jsr     BeginRaidMessage
        print   " TAKES OFF FROM ", {AS PrintBase, raid_base, x}, NEWLINE, {AS PrintTarget, raid_kind, x}
        lda     raid_kind,x
        cmp     #TARGET_FEINT
        beq     Read
        bcs     escort
        print   " AT ", CALL PrintAim
        jmp     Read
escort: print   " FOR RAID ", {AS_LETTER raid_target, x}
        jmp     Read
done:   rts
.endproc

.proc Read
        lda     #READING_BEATS
        jmp     Pause
.endproc

.proc ReadTwice
        lda     #LONG_BEATS
        jmp     Pause
.endproc

.proc TellAbort
        jsr     IfWatched
        bit     humans
        bvs     TellDeparture::done
        jsr     BeginRaidMessage
        print   " ABORTS", NEWLINE, "IT CANNOT FORM UP IN THE CLOUD"
        jmp     ReadTwice
.endproc

.proc TellDetection
        jsr     IfWatched
        lsr     view_is_held
        txa
        pha
        jsr     RedrawFlights
        pla
        tax
        jsr     BeginRaidMessage
        print   " DETECTED", NEWLINE, CALL PrintEstimate
        jsr     SoundAlarm
        jmp     ReadTwice
.endproc

.proc TellDiversion
        jsr     IfWatched
        bit     humans
        bvs     TellDeparture::done
        jsr     BeginRaidMessage
        print   " FINDS ", {AS PrintPlantCity, raid_target, x}, " UNDER CLOUD"
        print   NEWLINE, "AND TURNS FOR ", CALL PrintAim
        jmp     ReadTwice
.endproc

.proc TellRaidOver
        jsr     IfWatched
        jsr     IsRaidVisible
        bcc     done
        jsr     NameRaid
        print   " LEAVES THE MAP"
        jmp     Read
done:   rts
.endproc

; The name of the place that a raid is to bomb.
.proc PrintAim
        ldy     raid_kind,x
        cpy     #TARGET_FLAK
        bcs     square
        lda     raid_aim,x
        jmp     PrintPlantCity

square: ldy     raid_aim_y,x
        lda     raid_aim_x,x
        tax
        jsr     CityAt
        jcs     PrintCity
        print   CALL PrintByte, ","
        tya
        jmp     PrintByte
.endproc

; ---- Bombing

.proc TellBombing
        jsr     IfWatched
        jsr     BeginRaidMessage
        print   " BOMBS ", CALL PrintAim
        lda     report_outcome,x
        cmp     #OUTCOME_RADAR
        bne     :+
        print   " BY RADAR"
:       lda     #LONG_BEATS
        sta     closing_beats
        jsr     SoundBombsFalling
        jmp     Glance
.endproc

.proc TellHit
        jsr     IfWatched
        ldx     active_raid
        print   ROW RESULT_ROW, AS_UNIT bombing_group, ": ", {AS PrintTarget, raid_kind, x}
        print   " DAMAGE ", AS_BYTE target_damage+1, "%"
        jsr     Explode
        jsr     SoundBlast
        jsr     Tick
        fall_into Glance
.endproc

.proc Glance
        lda     #BRIEF_BEATS
        jmp     Pause
.endproc

.proc TellMiss
        jsr     IfWatched
        print   ROW RESULT_ROW, AS_UNIT bombing_group, " MISSES THE TARGET"
        jmp     Read
.endproc

.proc TellRunwayBombed
        jsr     IfWatched
        print   ROW RESULT_ROW, "A MISSION ABORTS, CAUGHT ON THE RUNWAY"
        jmp     Read
.endproc

; ---- Missions and units

; X = mission
.proc TellSighting
        jsr     IfWatched
        jsr     LookAtFlight
        jsr     ClearMessage
        print   {AS_UNIT flight_first_unit, x}, " ON PATROL SIGHTS RAID ", {AS_LETTER flight_raid, x}
        jmp     Read
.endproc

; Only a side's own player is told. With none, the watcher is told of the escorts.
; X = unit
.proc TellTurningBack
        jsr     IfWatched
        lda     #0
        cpx     #FIRST_GRUPPE
        bcc     :+
        lda     #LUFTWAFFE_HUMAN
:       eor     humans
        and     #LUFTWAFFE_HUMAN
        bne     done
        jsr     HideCursor
        jsr     ClearMessage
        print   CALL PrintUnitAndType, " TURNS BACK: LOW ON FUEL"
        jmp     Glance
done:   rts
.endproc

; A = unit
.proc PrintUnitAndType
        tax
        print   CALL PrintUnit, " ", {AS_TYPE unit_type, x}
        rts
.endproc

; ---- Fighting. Each of the first three is followed by kills, and TellCombatOver.

.proc TellCombat
        jsr     IfWatched
        ldx     active_raid
        jsr     LookAtFlight
        jsr     ClearMessage
        print   {AS PrintUnitAndType, attacker}
        lday    attack_verbs
        stay    names
        print   {AS PrintName, attack_kind}, {AS PrintUnitAndType, defender}, " (", CALL PrintLetter, ")"
        jsr     SoundGuns
        lda     #BRIEF_BEATS
        sta     closing_beats
        jmp     Read
.endproc

; Flak on the way is only a burst on the map, unless it hits something.
; X = raid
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
        jmi     Tick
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
        jsr     Tick
        jmp     Glance
.endproc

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

.proc TellCombatOver
        jsr     IfWatched
        ldx     shown_victim
        inx
        jne     Read
        lda     closing_beats
        jne     Pause
        rts
.endproc

.proc TellDestroyed
        jsr     IfWatched
        jsr     TurnToVictim
        inc     shown_destroyed
        jsr     ShowStatus
        jsr     ShowLosses
        jsr     Explode
        jsr     SoundCrash
        jmp     Tick
.endproc

.proc TellDamaged
        jsr     IfWatched
        jsr     TurnToVictim
        inc     shown_damaged
        jsr     ShowLosses
        jsr     ShowCursor
        jsr     SoundHit
        fall_into Tick
.endproc

; Leave a burst on the map for a moment.
.proc Tick
        lda     #TICK_BEATS
        jsr     Pause
        jmp     HideCursor
.endproc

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
        jsr     Read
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
