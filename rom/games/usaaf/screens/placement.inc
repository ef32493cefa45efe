; The warning that the gruppen stand far from the bombers' routes. The Luftwaffe's briefing and
; its deployment each include this in their own segment.

.include "computer/luftwaffe/luftwaffe.inc"

BUSY_TRAFFIC    = 24            ; of site_traffic: where the staff would leave a gruppe

; If over half the gruppen are at closed airfields or ones that bombers have lately not passed
; near, say so on the next row.
; Out:      C set if it did
; Clobbers: A, X, Y, scratch
.proc WarnOfPlacement
        in_play = scratch
        astray  = scratch+1

        ldx     #0
        stx     in_play
        stx     astray
next:   ldy     unit_base+FIRST_GRUPPE,x
        bmi     skip
        inc     in_play
        lda     airfield_damage,y
        cmp     #CLOSING_DAMAGE
        bcs     :+
        lda     airfield_site,y
        tay
        lda     site_traffic,y
        cmp     #BUSY_TRAFFIC
        bcs     skip
:       inc     astray
skip:   inx
        cpx     #GRUPPE_COUNT
        bne     next

        lda     in_play
        lsr
        cmp     astray
        bcc     :+
        clc
        rts
:       print   NEWLINE, INVERSE, "BADLY PLACED: ", AS_BYTE astray, " OF ", AS_BYTE in_play, " GRUPPEN", NORMAL
        sec
        rts
.endproc
