; What the watchers are told of raids, their bombing and missions (manual 10.4, 10.5).

.include "game.inc"
.include "display.inc"

.segment "COMBAT_ZP": zeropage

message:        .res 2          ; the Tell routine that IfWatched is running

.segment "COMBAT"

; Call this first in a Tell routine. If messages are being skipped, that routine
; returns at once; otherwise it runs, and X is kept for its caller.
; Clobbers: A, Y
.proc IfWatched
        pla
        tay
        pla
        .assert ::SKIP_TODAY = $80 && ::SKIP_ALWAYS = $40, error, "tested by N and V"
        bit     skip_messages
        bmi     done
        bvs     done
        sta     message+1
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

; Empty the two rows of news, and go to the first.
; Clobbers: A
.proc ClearMessage
        lda     #NONE
        sta     shown_victim
        lda     #TICK_BEATS
        sta     closing_beats
        print   ROW RESULT_ROW, ROW EVENT_ROW
        rts
.endproc

; ---- Raids. Each of these takes X = raid.

; Begin a message about a raid, at the place where it is.
; In:       X = raid
; Clobbers: A, Y
.proc BeginRaidMessage
        jsr     LookAtFlight
        fall_into NameRaid
.endproc

.proc NameRaid
        jsr     ClearMessage
        print   "RAID ", CALL PrintLetter
        rts
.endproc

; The Luftwaffe hears only that a raid is forming up, and nothing of its troubles (R88).
.macro unless_luftwaffe_hears routine
        jsr     IfWatched
        bit     humans
        jvc     routine
        rts
.endmacro

; A raid takes off (manual 10.4(1)).
; In:       X = raid
; Clobbers: A, Y
.proc TellDeparture
        unless_luftwaffe_hears ShowDeparture
.endproc

; A raid fails to form up (R47).
; In:       X = raid
; Clobbers: A, Y
.proc TellAbort
        unless_luftwaffe_hears ShowAbort
.endproc

; A raid turns for its secondary (manual 10.4(5)).
; In:       X = raid
; Clobbers: A, Y
.proc TellDiversion
        unless_luftwaffe_hears ShowDiversion
.endproc

; Leave a message up for long enough to read it.
; Clobbers: A, X, Y
.proc PauseToRead
        lda     #READING_BEATS
        jmp     Pause
.endproc

.proc PauseLong
        lda     #LONG_BEATS
        jmp     Pause
.endproc

; A raid is detected (manual 10.4(8)).
; In:       X = raid
; Clobbers: A, Y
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
        bit     humans          ; only a human Luftwaffe must weigh it
        jvs     PauseLong
        jmp     PauseToRead
.endproc

; A raid leaves the map (manual 10.4(7)).
; In:       X = raid
; Clobbers: A, Y
.proc TellRaidOver
        jsr     IfWatched
        jsr     IsRaidVisible
        bcc     done
        jsr     NameRaid
        print   " LEAVES THE MAP"
        jmp     PauseToRead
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

; A raid begins to bomb (manual 10.9).
; In:       X = raid
; Clobbers: A, Y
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
        jmp     PauseBriefly
.endproc

; One group's bombs fall on the target.
; In:       active_raid, bombing_group, target_damage
; Clobbers: A, Y
.proc TellHit
        jsr     IfWatched
        ldx     active_raid
        print   ROW RESULT_ROW, AS_UNIT bombing_group, ": ", {AS PrintTarget, raid_kind, x}
        print   " DAMAGE ", AS_BYTE target_damage+1, "%"
        jsr     Explode
        jsr     SoundBlast
        jsr     PauseOnBurst
        fall_into PauseBriefly
.endproc

; Leave a message up for a glance.
; Clobbers: A, X, Y
.proc PauseBriefly
        lda     #BRIEF_BEATS
        jmp     Pause
.endproc

; One group's bombs miss.
; In:       bombing_group
; Clobbers: A, Y
.proc TellMiss
        jsr     IfWatched
        print   ROW RESULT_ROW, AS_UNIT bombing_group, " MISSES THE TARGET"
        jmp     PauseToRead
.endproc

; A mission is caught on the runway (manual 10.5(1)).
; Clobbers: A, Y
.proc TellRunwayBombed
        jsr     IfWatched
        print   ROW RESULT_ROW, "A MISSION ABORTS, CAUGHT ON THE RUNWAY"
        jmp     PauseToRead
.endproc

; ---- Missions and units

; A patrol sights a raid (manual 10.5(3)).
; In:       X = mission
; Clobbers: A, Y
.proc TellSighting
        jsr     IfWatched
        jsr     LookAtFlight
        jsr     ClearMessage
        print   {AS_UNIT flight_first_unit, x}, " ON PATROL SIGHTS RAID ", {AS_LETTER flight_raid, x}
        jmp     PauseToRead
.endproc

; A unit is out of fuel. Only its own player is told; with none, the watcher hears of escorts.
; In:       X = unit
; Clobbers: A, Y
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
        jmp     PauseBriefly
done:   rts
.endproc

; Print a unit's name and its aircraft.
; In:       A = unit
; Clobbers: A, X
.proc PrintUnitAndType
        tax
        print   CALL PrintUnit, " ", {AS_TYPE unit_type, x}
        rts
.endproc

; ---- What only a watcher of the computer Luftwaffe is told. These lie in that player's overlay,
; which has more room.

.segment "DEFENCE"

.proc ShowDeparture
        jsr     BeginRaidMessage
        print   " TAKES OFF FROM ", {AS PrintBase, raid_base, x}, NEWLINE, {AS PrintTarget, raid_kind, x}
        lda     raid_kind,x
        cmp     #TARGET_FEINT
        jeq     PauseToRead
        bcs     escort
        print   " AT ", CALL PrintAim
        jmp     PauseToRead
escort: print   " FOR RAID ", {AS_LETTER raid_target, x}
        jmp     PauseToRead
.endproc

.proc ShowAbort
        jsr     BeginRaidMessage
        print   " ABORTS", NEWLINE, "IT CANNOT FORM UP IN THE CLOUD"
        jmp     PauseLong
.endproc

.proc ShowDiversion
        jsr     BeginRaidMessage
        print   " FINDS ", {AS PrintPlantCity, raid_target, x}, " UNDER CLOUD"
        print   NEWLINE, "AND TURNS FOR ", CALL PrintAim
        jmp     PauseLong
.endproc
