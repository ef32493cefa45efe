; The people at the keyboard: who may look, and how long they are given (BOB.R20).

.include "game.inc"

PAUSE_STEP      = 25            ; hundredths of a second for each delay length over 1

.segment "GAME_ZP": zeropage
viewer:         .res 1          ; the side whose secrets are drawn, or NONE for both sides'

.bss
seated_player:  .res 1          ; of two players, the one who is alone at the screen; or NONE

.code

; Out: A = the side of the only human, or NONE with N set. Clobbers: Y
.proc SoleHuman
        ldy     humans
        lda     sides,y
        rts
sides:  .byte   NONE, BRITISH, GERMAN, NONE
.endproc

; Out: what follows is for all the players to see. Clobbers: A, Y
.proc ShowPublicly
        lda     #NONE
        sta     seated_player
        jsr     SoleHuman
        sta     status_seat
        sta     viewer
        rts
.endproc

; In: A = a side. Out: its player alone is at the screen. Clobbers: A, Y
.proc SeatPlayer
        sta     viewer
        cmp     seated_player
        beq     seated
        lda     humans
        cmp     #BOTH_SIDES
        bne     seated
        title   "BATTLE OF BRITAIN"
        print   ROW 9, COLUMN 6, "THE ", {AS PrintSide, viewer}, " PLAYER IS NEXT."
        print   ROW 11, COLUMN 6, "THE OTHER MUST LOOK AWAY."
        print   ROW KEYS_ROW, "PRESS SPACE WHEN READY"
        lda     viewer
        jsr     AwaitHandOver
seated: lda     viewer
        sta     seated_player
        sta     status_seat
        rts
.endproc

; Time to read a message. A key ends it.
; Out: C set and A = the key, if one was pressed. Clobbers: Y, product
.proc Pause
        ldy     delay_length
        dey
        beq     :+
        lda     #PAUSE_STEP
        jsr     Multiply
        jsr     WaitHundredths
:       jmp     PollKey
.endproc

; Time to see a step. A key ends it, and is left for the next Pause. Out: nothing. Clobbers: A
.proc PauseBriefly
        lda     delay_length
        sec
        sbc     #1
        beq     :+
        asl
        jmp     WaitHundredths
:       rts
.endproc

; In: as PlayTone. Out: a tone, unless sound is off or delays are shortest. Clobbers: A, Y
.proc Sound
        pha
        lda     delay_length
        cmp     #2
        lda     sound_is_off
        bne     silent
        bcc     silent
        pla
        jmp     PlayTone
silent: pla
        rts
.endproc

; Out: a page of text has been read. Clobbers: A
.proc AwaitPageEnd
        prompt  PAGE
        print   ROW KEYS_ROW, "SPACE BACK"
        jmp     WaitForSpace
.endproc
