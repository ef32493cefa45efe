; Whether a gruppe can meet a raid with fuel left to fight, and when to send it.
; Distances are in half squares.

.include "game.inc"
.include "defence.inc"

OVERHEAD        = 4             ; a raid that comes this near is met on the climb

.segment "DEFENCE_ZP": zeropage

gaps:           .res    LEAD_COUNT      ; from the airfield to each square of the forecast
near_gap        = gaps
middle_gap      = gaps + 1
far_gap         = gaps + 2

.segment "DEFENCE"

; How far each type can go to a meeting at the forecast's middle and far squares,
; after the runway and the climb. Only those with long legs try for the far one.
;                       109G 109K 190A 190D 190F 152H 335A 410A 110G  88G 262A 163B 162A
middle_reach:   .byte      8,   8,   8,   9,   6,  11,  11,   8,   6,   6,  12,   0,   7
far_reach:      .byte      0,   0,   0,   0,   0,  12,  15,  12,   9,  10,   0,   0,   0
        .assert * - middle_reach = 2 * (FIRST_USAAF_TYPE - FIRST_LUFTWAFFE_TYPE), error, "by type"

HOPELESS        = 21            ; a middle gap that no type could make up

; In:       X = a gruppe in play; lead_x, lead_y = the raid's forecast
; Out:      A = OUT_OF_REACH (Z set), LAUNCH_LATER or LAUNCH_NOW
.proc JudgeReach
        ldy     unit_base,x
        lda     airfield_site,y
        tay
        lda     site_x,y
        sta     from_x
        lda     site_y,y
        sta     from_y

        txa
        pha
        ldx     lead_x+1
        ldy     lead_y+1
        jsr     Distance
        sta     middle_gap
        cmp     #HOPELESS
        bcc     :+
        pla
        tax
never:  lda     #OUT_OF_REACH
        rts

:       ldx     lead_x
        ldy     lead_y
        jsr     Distance
        sta     near_gap
        ldx     lead_x+2
        ldy     lead_y+2
        jsr     Distance
        sta     far_gap
        pla
        tax

        lda     #OVERHEAD
        cmp     near_gap
        bcs     now
        ldy     unit_type,x
        lda     middle_reach-FIRST_LUFTWAFFE_TYPE,y
        cmp     middle_gap
        bcc     long_haul
        lda     #OVERHEAD
        cmp     middle_gap
        bcs     later
        lda     far_gap
        cmp     middle_gap
        bcs     now             ; it will come no nearer
later:  lda     #LAUNCH_LATER
        rts

long_haul:
        lda     far_reach-FIRST_LUFTWAFFE_TYPE,y
        beq     never
        cmp     far_gap
        bcc     never
        lda     middle_gap
        cmp     far_gap
        bcc     never           ; it would be a stern chase
        lda     middle_reach-FIRST_LUFTWAFFE_TYPE,y
        cmp     far_gap
        bcs     later
now:    lda     #LAUNCH_NOW
        rts
.endproc
