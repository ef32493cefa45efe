; The bar beneath the map, news of depots, and the sound of battle.

.include "screens.inc"

THUD_HALF_PERIOD = 255
THUD_LENGTH     = 8
THUD_GAP        = 6             ; hundredths

.segment "PLAY_BSS"
has_news:       .res 1

.segment "PLAY"

; Draw the bar with the date, the side and what it has to spend.
; In:       the state
; Out:      nothing
; Clobbers: A, X, Y
.proc DrawStatusRow
        print   ROW STATUS_ROW, INVERSE, CALL ClearToEndOfRow
        print   "DAY ", {AS_BYTE day}, " ", {AS PrintWeather, weather}, COLUMN 13
        lda     phase
        cmp     #PHASE_OVER
        beq     over
        print   {AS PrintSide, side}, COLUMN 22
        lda     phase
        cmp     #PHASE_ROCKETS
        beq     rockets
        cmp     #PHASE_AIR
        beq     air
        lda     side
        bne     allied
        print   "FUEL ", {AS_BYTE fuel}, "  AMMO ", {AS_BYTE attacks_left + GERMAN}, NORMAL
        rts
allied: print   "ATTACKS LEFT ", {AS_BYTE attacks_left + ALLIED}, NORMAL
        rts
over:   print   "THE LAST POSITION", NORMAL
        rts
rockets:
        lda     v2_left
        clc
        adc     v2_extra
        tax
        print   "V-2S LEFT ", CALL PrintByte, NORMAL
        rts
air:    jsr     OwnPlanes
        lda     planes + BOMBER,y
        clc
        adc     planes + JET_BOMBER,y
        adc     planes + FIGHTER,y
        adc     planes + JET_FIGHTER,y
        tax
        print   "PLANES READY ", CALL PrintByte, NORMAL
        rts
.endproc

; Tell of a depot that has just fallen, if one has.
; In:       depot_found, depot_gain
; Out:      C set if so
; Clobbers: A, X, Y
.proc ReportDepot
        clc
        ldx     depot_found
        beq     done
        print   ROW MESSAGE_ROW, CALL PrintHexName, " DEPOT "
        lda     depot_gain
        beq     burnt
        print   "TAKEN: ", {AS_BYTE depot_gain}, " FUEL"
        jmp     :+
burnt:  print   "BURNT BY ITS GUARDS"
:       ldx     #0
        stx     depot_found
        inx
        stx     has_news
        sec
done:   rts
.endproc

; Sound a thud for each unit that the last order destroyed.
; In:       attackers_lost, defenders_lost
; Out:      nothing
; Clobbers: A, X, Y
.proc SoundLosses
        lda     attackers_lost
        clc
        adc     defenders_lost
        beq     done
        tax
thud:   lda     #THUD_HALF_PERIOD
        ldy     #THUD_LENGTH
        jsr     PlayTone
        lda     #THUD_GAP
        jsr     WaitHundredths
        dex
        bne     thud
done:   rts
.endproc
