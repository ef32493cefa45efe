; The motor and the head of a Disk II.

.include "disk.inc"

.export StartMotor, StopMotor

; A tick is 0.1 ms; a long wait is 250 of them.
BEFORE_STEPPING = 6             ; long waits, while the motor draws its starting current
SETTLE_TICKS    = 100           ; enough to read: a sector counts only after a sound address
PAST_LAST_TRACK = 80            ; in half tracks

.zeropage

disk_slot:      .res 1          ; times 16
disk_drive:     .res 1          ; 0 or 1: the one last started
disk_track:     .res 1          ; the one to work on
goal:           .res 1          ; in half tracks
steps_taken:    .res 1          ; half tracks, in this seek

.segment "DRIVER_BSS"

head_position:  .res 2
drive_is_cold:  .res 1          ; bit 7: it may not be up to speed yet
step_ticks:     .res 1

.segment "DRIVER"

; Half the time for a half-track step, by steps from the nearer end of the seek.
ramp:   .byte   57, 47, 40, 36, 32, 31, 30, 29
RAMP_LENGTH = * - ramp

; StartDrive, on a Disk II. One that is still running on from its last use is ready at once.
; In:       A = 0 or 1
; Out:      X = slot * 16
; Clobbers: A, Y
.proc StartMotor
        ldx     disk_slot
        ldy     READ_MODE,x
        cmp     disk_drive
        sta     disk_drive
        clc
        bne     select
        jsr     IsTurning
        clc
        beq     select
        sec
select: txa                     ; even if it has not changed: RESET selects drive 1
        ora     disk_drive
        tay
        lda     SELECT_DRIVE,y
        lda     MOTOR_ON,x
        bcc     cold
        rts

cold:   sec
        ror     drive_is_cold
        ldy     #BEFORE_STEPPING
        fall_into WaitLong
.endproc

; Wait a long time.
; In:       Y = times 25 ms
; Out:      Y = 0; Z set
; Clobbers: A
.proc WaitLong
:       lda     #250
        jsr     WaitTicks
        dey
        bne     :-
        rts
.endproc

; Wait a short time, or a little more.
; In:       A = times 0.1 ms
; Out:      Z set
; Clobbers: A
.proc WaitTicks
        sec
tick:   pha
        lda     #18
:       sbc     #1
        bne     :-
        pla
        sbc     #1
        bne     tick
        rts
.endproc

; StopDrive, on a Disk II. It keeps A, Y and C, so a trouble passes through it.
; Out:      X = slot * 16
; Clobbers: nothing else
.proc StopMotor
        ldx     disk_slot
        pha
        lda     MOTOR_OFF,x
        pla
        rts
.endproc

; In:       X = disk_slot
; Out:      Z clear if bits are arriving. The latch of a stopped drive never changes.
; Clobbers: A, Y
.proc IsTurning
        ldy     #0
        lda     SHIFT,x
        lda     SHIFT,x
:       cmp     SHIFT,x
        bne     done
        dey
        bne     :-
done:   rts
.endproc

; Find track 0. There is no sensor: the head is driven against its stop.
; Clobbers: A, X, Y
.proc Recalibrate
        ldy     disk_drive
        lda     #PAST_LAST_TRACK
        sta     head_position,y
        lda     #0
        beq     MoveHead
.endproc

; Move the head to `disk_track`.
; Out:      X = slot * 16
; Clobbers: A, Y
.proc Seek
        ldy     disk_drive
        lda     head_position,y
        bpl     :+
        jsr     Recalibrate
:       lda     disk_track
        asl     a
        fall_into MoveHead
.endproc

; Half track h lines up with phase h mod 4. Each step turns the next phase on, then the
; old one off. All end up off, since phase 1 would force write protection.
; In:       A = half track
.proc MoveHead
        sta     goal
        lda     #0
        sta     steps_taken
        ldx     disk_drive
step:   lda     head_position,x
        pha
        sec
        sbc     goal
        beq     arrived
        bcs     outward
        eor     #$FF            ; steps left after this one
        inc     head_position,x
        bcc     :+
outward:
        sbc     #1
        dec     head_position,x
:       cmp     steps_taken
        bcc     :+
        lda     steps_taken
:       cmp     #RAMP_LENGTH
        bcc     :+
        lda     #RAMP_LENGTH - 1
:       tay
        lda     ramp,y
        sta     step_ticks
        lda     head_position,x
        sec
        jsr     SwitchPhase
        pla
        clc
        jsr     SwitchPhase
        inc     steps_taken
        bne     step

arrived:
        lda     steps_taken
        beq     :+
        lda     #SETTLE_TICKS
        jsr     WaitTicks
:       lda     #1
        sta     step_ticks
        pla
        ldx     disk_slot
        clc
        fall_into SwitchPhase
.endproc

; Switch the phase of half track A on (C set) or off, and wait. Keeps X.
.proc SwitchPhase
        and     #3
        rol     a
        ora     disk_slot
        tay
        lda     PHASE_OFF,y
        lda     step_ticks
        jmp     WaitTicks
.endproc
