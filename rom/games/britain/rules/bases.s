; What the British bases can do, and what is left of them.

.include "game.inc"

.segment "GAME_ZP": zeropage
start_sector:   .res 1          ; where a base is sought from
nearest:        .res 1          ; the best base so far
nearest_moves:  .res 1          ; and its distance, plus FAR if it cannot service the flight

FAR             = $40

.code

; BOB.7c.
; In: X = a flight, Y = a sector. Out: C set if it can be serviced there. Clobbers: A
.proc CanService
        cpx     #FIRST_RAIDER
        bcs     done
        cpy     #FIRST_BASE
        bcc     done
        lda     site_is_destroyed - FIRST_SITE,y
        bmi     no
        lda     flight_type,x
        cmp     base_first_type - FIRST_BASE,y
        beq     done
        cmp     base_second_type - FIRST_BASE,y
        beq     done
no:     clc
done:   rts
.endproc

; BOB.R43.
; In:       X = a British flight, A = a sector
; Out:      Y = the nearest base that can service it, with C set; or failing that the nearest
;           base, with C clear. A = the moves to it
; Clobbers: nothing else
.proc NearestBase
        sta     start_sector
        lda     #$FF
        sta     nearest_moves
        ldy     #FIRST_BASE
try:    jsr     CanService
        php
        lda     start_sector
        jsr     SectorDistance
        plp
        bcs     :+
        ora     #FAR
:       cmp     nearest_moves
        bcs     :+
        sta     nearest_moves
        sty     nearest
:       iny
        cpy     #SECTOR_COUNT
        bcc     try
        ldy     nearest
        lda     #FAR - 1
        cmp     nearest_moves
        and     nearest_moves
        rts
.endproc

; In: Y = an airbase. Out: C set if it services either Spitfire (BOB.R3). Clobbers: A
.proc IsSpitfireBase
        lda     #SPIT_II
        cmp     base_first_type - FIRST_BASE,y
        bcs     :+
        cmp     base_second_type - FIRST_BASE,y
:       rts
.endproc

; Out: scratch = radar sites destroyed, scratch+1 = airbases, scratch+2 = Spitfire airbases
; Clobbers: A, Y
.proc CountDestroyed
        lda     #0
        sta     scratch
        sta     scratch+1
        sta     scratch+2
        ldy     #FIRST_SITE
site:   lda     site_is_destroyed - FIRST_SITE,y
        bpl     next
        cpy     #FIRST_BASE
        bcs     base
        inc     scratch
        bne     next            ; always
base:   inc     scratch+1
        jsr     IsSpitfireBase
        bcc     next
        inc     scratch+2
next:   iny
        cpy     #SECTOR_COUNT
        bcc     site
        rts
.endproc
