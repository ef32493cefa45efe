; The Allies' aid to the Soviets (manual 5.10). Each of these is an order.

.include "game.inc"

SINKING_ROLL    = 5             ; R67

.code

; Form a convoy, with the actor as its escort (R66).
; Out:      C set and AY = the reason if that is refused
; Clobbers: A, X, Y
.proc OrderConvoy
        lda     side
        cmp     #ALLIED
        bne     no_aid
        lda     operation
        cmp     #DEPLOYMENT
        bne     no_aid
        lda     power_state+USSR
        cmp     #AT_WAR
        beq     :+
no_aid: refuse  "ONLY DEPLOYING ALLIES AID A USSR AT WAR"
:       bit     convoy_formed
        bpl     :+
        refuse  "ONE CONVOY A SEASON"
:       ldx     actor
        lda     actor_type
        cmp     #FLEET
        bne     unfit
        lda     unit_marks,x
        and     #ESCORTING
        bne     unfit
        lda     unit_cargo,x
        bmi     :+
unfit:  refuse  "THE ESCORT MUST BE AN EMPTY FLEET"
:       lda     #CONVOY_SIZE
        jsr     Pay
        bcs     done
        lda     #ESCORTING
        jsr     MarkActor
        sec
        ror     convoy_formed
        clc
done:   rts
.endproc

.proc CheckDelivery
        ldx     actor
        lda     operation
        cmp     #DEPLOYMENT
        bne     :+
        lda     unit_marks,x
        and     #ESCORTING | MISSION_DONE
        cmp     #ESCORTING
        bne     :+
        clc
        rts
:       refuse  "ONLY A DEPLOYING ESCORT WITHOUT MC CAN"
.endproc

; The actor is at the arrow. Each Axis fleet, fighter and U-boat in Bergen may sink 1 MP (R67).
; Out:      C set and AY = the reason if it cannot deliver
; Clobbers: A, X, Y, spot
.proc DeliverByMurmansk
        jsr     CheckDelivery
        bcs     done
        ldy     date
        lda     murmansk_open,y
        bne     :+
        refuse  "MURMANSK IS CLOSED IN WINTER"
:       jsr     CheckDeployment
        bcs     done
        jsr     UseDeployment
        lda     #CONVOY_SIZE
        sta     news_number
        set16   spot, BERGEN_AREA
        ldx     #NONE
raider: jsr     NextAtSpot
        bcs     Deliver
        lda     unit_side,x
        bne     raider
        lda     unit_type,x
        cmp     #FIGHTER
        bcc     raider
        cmp     #BOMBER
        beq     raider
        jsr     RollDie
        cmp     #SINKING_ROLL
        bcc     raider
        lda     news_number
        beq     raider
        dec     news_number
        bpl     raider          ; always
done:   rts
.endproc

; The actor is in `next`, which must be Suez (R67).
; Out:      C set and AY = the reason if it cannot deliver
; Clobbers: A, X, Y, spot
.proc DeliverByPersia
        jsr     CheckDelivery
        bcs     done
        is16    next, SUEZ_AREA
        bne     shut
        lda     TEHRAN_AREA + AREA_OWNER
        and     #OWNER_BITS
        cmp     #ALLIED
        beq     open
shut:   refuse  "AID BY PERSIA NEEDS SUEZ AND TEHRAN"
done:   rts
open:   lda     #CONVOY_SIZE
        sta     news_number
        fall_into Deliver
.endproc

; In: news_number = the MPs that got through
.proc Deliver
        jsr     Settle
        ldx     actor
        lda     unit_marks,x
        eor     #ESCORTING | MISSION_DONE
        ora     #SPENT
        sta     unit_marks,x
        lda     news_number
        ldy     #SOVIET
        jsr     AddPoints
        lda     #NEWS_AID
        jsr     Report
        clc
        rts
.endproc
