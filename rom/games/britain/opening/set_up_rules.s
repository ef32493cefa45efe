; The British set-up: its ready-made plans, its orders and its checks (BOB 3, BOB 4, BOB 6).

.include "game.inc"

.export TakePlan, OrderBaseTypes, OrderSquadronBase, OrderFitting, CheckSetUp

EACH            = 3             ; HIGH radars, radars with AA, and at most balloons
BASES_A_TYPE    = 2             ; BOB.4e

.segment "OPENING"

.include "plans_table.inc"

; In: A = a line of setups.csv. Out: the sites and squadrons follow it. Clobbers: A, X, Y, scratch
.proc TakePlan
        ldy     #SITE_COUNT
        jsr     Multiply
        tay
        ldx     #0
site:   lda     plan_fittings,y
        sta     site_fittings,x
        cpx     #RADAR_COUNT
        bcc     :+
        lda     plan_types,y
        and     #$0F
        sta     base_second_type - RADAR_COUNT,x
        lda     plan_types,y
        lsr
        lsr
        lsr
        lsr
        sta     base_first_type - RADAR_COUNT,x
:       iny
        inx
        cpx     #SITE_COUNT
        bcc     site
        ldx     #FIRST_RAIDER - 1
        lda     #FRANCE
:       sta     flight_sector,x
        dex
        bpl     :-
        fall_into HouseSquadrons
.endproc

; Each squadron whose base does not service it goes to the emptiest that does.
.proc HouseSquadrons
        fewest  = scratch
        housed  = scratch + 1

        ldx     #0
flight: ldy     flight_sector,x
        jsr     CanService
        bcs     next
        lda     squadron_size,x
        beq     next
        lda     #$FF
        sta     fewest
        ldy     #SECTOR_COUNT - 1
base:   jsr     CanService
        bcc     other
        jsr     count_housed
        cmp     fewest
        bcs     other
        sta     fewest
        tya
        sta     flight_sector,x
other:  dey
        cpy     #FIRST_BASE
        bcs     base
next:   next_flight flight, FIRST_RAIDER
        clc
        rts

count_housed:
        txa
        pha
        lda     #0
        sta     housed
        ldx     #FIRST_RAIDER - 1
:       tya
        cmp     flight_sector,x
        bne     :+
        inc     housed
:       dex
        bpl     :--
        pla
        tax
        lda     housed
        rts
.endproc

; BOB.4b, BOB.4d, BOB.R3.
; In: X = an airbase, A and Y = types. Out: it services them, or refuses. Clobbers: A, X, Y, scratch
.proc OrderBaseTypes
        sty     scratch
        cmp     scratch
        bne     :+
        refuse  "A BASE SERVICES TWO DIFFERENT TYPES"
:       cmp     #SPIT_II + 1
        bcs     :+
        cpy     #SPIT_II + 1
        bcs     :+
        refuse  "NO BASE SERVICES BOTH SPITFIRES"
:       sta     base_first_type - FIRST_BASE,x
        tya
        sta     base_second_type - FIRST_BASE,x
        jmp     HouseSquadrons
.endproc

; In: X = a British flight, Y = a sector. Out: it starts there (BOB.R2), or refuses. Clobbers: A, Y
.proc OrderSquadronBase
        jsr     CanService
        bcs     :+
        refuse  "THAT IS NOT A BASE FOR ITS TYPE"
:       tya
        sta     flight_sector,x
        clc
        rts
.endproc

; In: X = a sector, A = a SITE_ bit. Out: the site gains or loses it, or refuses. Clobbers: A, Y
.proc OrderFitting
        cpx     #FIRST_SITE
        bcs     :+
        refuse  "NAME A SITE: R1 TO R6 OR B1 TO B7"
:       cpx     #FIRST_BASE
        bcc     change
        cmp     #SITE_BALLOONS
        beq     change
        refuse  "NAME A RADAR SITE: R1 TO R6"
change: eor     site_fittings - FIRST_SITE,x
        sta     site_fittings - FIRST_SITE,x
        clc
        rts
.endproc

; Out: refuses a set-up that breaks a rule. Clobbers: A, X, Y, scratch
.proc CheckSetUp
        lda     #SITE_HIGH      ; BOB.3a
        ldx     #RADAR_COUNT
        jsr     CountFitted
        beq     :+
        refuse  "EXACTLY THREE RADAR SITES ARE HIGH"
:       lda     #SITE_AA        ; BOB.6c
        ldx     #RADAR_COUNT
        jsr     CountFitted
        beq     :+
        refuse  "EXACTLY THREE RADAR SITES HAVE AA"
:       lda     #SITE_BALLOONS  ; BOB.6d
        ldx     #SITE_COUNT
        jsr     CountFitted
        beq     types
        bcc     types
        refuse  "THERE ARE BALLOONS FOR ONLY THREE SITES"

types:  lda     #BRITISH_TYPES - 1
        sta     scratch
type:   ldy     #0
        lda     scratch
        ldx     #2 * BASE_COUNT - 1     ; both arrays
:       cmp     base_first_type,x
        bne     :+
        iny
:       dex
        bpl     :--
        cpy     #BASES_A_TYPE
        bcs     :+
        refuse  {AS PrintType, scratch}, " NEEDS TWO BASES"
:       dec     scratch
        bpl     type
        clc
        rts
.endproc

; In: A = a SITE_ bit, X = how many sites to look at. Out: flags of those with it, less EACH
.proc CountFitted
        sta     scratch
        ldy     #0
:       lda     site_fittings - 1,x
        and     scratch
        beq     :+
        iny
:       dex
        bne     :--
        cpy     #EACH
        rts
.endproc
