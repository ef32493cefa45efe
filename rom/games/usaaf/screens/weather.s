; The weather report (manual 5.2): each zone's forecast, as a figure and a bar.

.include "game.inc"

CLOUD_A_CELL    = 5

.code

; Show the report, and wait for SPACE or ESC.
; Clobbers: A, X
.proc ShowWeather
        prompt  WEATHER
        title   "WEATHER REPORT"
        print   "ZONE", COLUMN 14, "CLOUD CLEAR", COLUMN 32, "OVERCAST"
        ldx     #0
zone:   lday    zone_names
        stay    names
        print   NEWLINE, NEWLINE, CALL PrintName, COLUMN 15, {AS_BYTE forecast, 3, x}, "% ", INVERSE
        lda     forecast,x
        bpl     test            ; always
cloudy: pha
        print   " "
        pla
test:   sec
        sbc     #CLOUD_A_CELL
        bcs     cloudy
clear:  print   NORMAL, "."
        lda     text_column
        cmp     #SCREEN_COLUMNS
        bcc     clear
        inx
        cpx     #ZONE_COUNT
        bcc     zone
        print   ROW KEYS_ROW, "SPACE OR ESC BACK"
        jmp     WaitForSpace
.endproc

.rodata
zone_names:
        NAME    "NORTHWEST"
        NAME    "NORTH-CENTRAL"
        NAME    "NORTHEAST"
        NAME    "SOUTHWEST"
        NAME    "SOUTH-CENTRAL"
        NAME    "SOUTHEAST"
