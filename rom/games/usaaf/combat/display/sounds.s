; The sounds of combat, on the speaker (manual 1.5).

.include "game.inc"
.include "display.inc"

NOISE_TAPS      = $1D           ; a shift register that passes through all but 0

.segment "COMBAT_ZP": zeropage

noise:          .res 1          ; never 0
period:         .res 1          ; the half period, in 5 cycles
flips:          .res 1          ; left at this step

.segment "COMBAT"

; A sound is a run of glides, ending in 0. A glide steps the half period, in 5 cycles,
; from `first` to `last`, and flips the speaker `flips` times at each step. Noise
; lengthens each half period by random bits, of those in `roughness`.
.macro GLIDE first, last, flips, roughness
        .assert first + roughness < 256 && last + roughness < 256, error, "period too long"
        .byte   first, last, flips, roughness
.endmacro
GLIDE_SIZE      = 4

sounds:
alarm:  GLIDE   190, 110, 2, 0
        GLIDE   110, 150, 3, 0
        .byte   0
guns:
    .repeat 4
        GLIDE   20, 50, 1, $3F
        GLIDE   125, 128, 3, $7F
    .endrepeat
        .byte   0
flak:
    .repeat 2
        GLIDE   90, 128, 1, $7F
    .endrepeat
        .byte   0
bombs:  GLIDE   35, 100, 8, 0
        .byte   0
blast:  GLIDE   100, 128, 3, $7F
        .byte   0
crash:  GLIDE   60, 130, 1, $0F
        .byte   0
hit:    GLIDE   30, 40, 4, $1F
        .byte   0

; Each of these plays one sound, unless the sound is off.
; Clobbers: A, Y
.macro SOUND name, sound
.proc name
        ldy     #sound - sounds
        jmp     PlaySound
.endproc
.endmacro

        SOUND   SoundAlarm, alarm
        SOUND   SoundGuns, guns
        SOUND   SoundFlak, flak
        SOUND   SoundBombsFalling, bombs
        SOUND   SoundBlast, blast
        SOUND   SoundCrash, crash
        SOUND   SoundHit, hit

; In:       Y = the sound's offset in `sounds`
; Clobbers: A, Y
.proc PlaySound
        bit     sound_is_on
        bpl     done
glide:  lda     sounds,y
        beq     done
        sta     period
step:   lda     sounds+2,y
        sta     flips
flip:   bit     SPEAKER
        lda     noise
        asl     a
        bcc     :+
        eor     #NOISE_TAPS
:       sta     noise
        and     sounds+3,y
        clc
        adc     period
        sec
:       sbc     #1
        bne     :-
        dec     flips
        bne     flip

        lda     period
        cmp     sounds+1,y
        beq     next
        bcs     higher
        inc     period
        bcc     step            ; always
higher: dec     period
        bcs     step            ; always

next:   tya
        adc     #GLIDE_SIZE - 1 ; C is set
        tay
        bne     glide           ; always
done:   rts
.endproc
