; The pages that list the sites and the battles.

.include "game.inc"

KIND_COLUMN     = 15
AA_COLUMN       = 23
BALLOON_COLUMN  = 26
DAMAGE_COLUMN   = 30
NOTE_COLUMN     = 36

.code

; The German sees only what BOB.R20 and BOB.R21 allow.
; In: viewer, a title. Out: rows 2 to 15 list the sites. Clobbers: A, X, Y, scratch
.proc DrawSitesPage
        print   ROW HEADING_ROW, INVERSE, "SITE", COLUMN KIND_COLUMN
        lda     viewer
        cmp     #GERMAN
        bne     :+
        print   "SEEN"
        jmp     defences
:       print   "KIND"
defences:
        print   COLUMN AA_COLUMN, "GUARDS", COLUMN DAMAGE_COLUMN
        lda     phase
        cmp     #PHASE_SET_UP
        bne     :+
        print   "SQUADRONS", NORMAL
        jmp     rows
:       print   "DAMAGE", NORMAL
rows:   ldx     #FIRST_SITE
site:   txa
        sec
        sbc     #FIRST_SITE - HEADING_ROW - 1
        jsr     ClearRow
        print   CALL PrintSectorId, " ", CALL PrintSector, COLUMN KIND_COLUMN
        jsr     PrintSite
        inx
        cpx     #SECTOR_COUNT
        bcc     site
        rts
.endproc

; In: X = a site
.proc PrintSite
        lda     site_fittings - FIRST_SITE,x
        ldy     viewer
        cpy     #GERMAN
        bne     known
        cpx     #FIRST_BASE
        bcs     :+
        ldy     site_aa_is_known - FIRST_SITE,x
        bmi     guards
        and     #<~SITE_AA
        jmp     guards
:       pha
        jsr     PrintTypesSeen
        pla
        jmp     guards
known:  pha
        jsr     PrintKind
        pla
guards: lsr
        lsr
        pha
        bcc     :+
        print   COLUMN AA_COLUMN, "AA"
:       pla
        lsr
        bcc     :+
        print   COLUMN BALLOON_COLUMN, "BAL"
:       print   COLUMN DAMAGE_COLUMN
        lda     phase
        cmp     #PHASE_SET_UP
        beq     PrintParked
        lda     site_is_destroyed - FIRST_SITE,x
        bpl     :+
        print   INVERSE, "GONE", NORMAL
        jmp     note
:       print   {AS_BYTE site_damage - FIRST_SITE, 2, x}, "/"
        txa
        tay
        jsr     SiteStrength
        jsr     PrintByte
note:   print   COLUMN NOTE_COLUMN
        lda     viewer
        cmp     #GERMAN
        bne     PrintParked
        rts
.endproc

; The letters of the squadrons on the ground at site X.
.proc PrintParked
        stx     scratch
        ldx     #0
flight: lda     flight_is_flying,x
        bmi     next
        lda     flight_sector,x
        cmp     scratch
        bne     next
        jsr     CountPlanes
        beq     next
        txa
        jsr     PrintLetter
next:   next_flight flight, FIRST_RAIDER
        ldx     scratch
        rts
.endproc

.proc PrintKind
        cpx     #FIRST_BASE
        bcc     radar
        print   {AS PrintTypeCode, base_first_type - FIRST_BASE, x}, " "
        lda     base_second_type - FIRST_BASE,x
        jmp     PrintTypeCode
radar:  lsr
        lda     #LOW
        bcc     :+
        lda     #HIGH
:       jmp     PrintBand
.endproc

; There is room for two, and Spitfires come first.
.proc PrintTypesSeen
        lda     #0
        sta     scratch
type:   ldy     scratch
        lda     bit_of,y
        and     base_types_seen - FIRST_BASE,x
        beq     next
        lda     text_column
        cmp     #AA_COLUMN
        bcs     next
        tya
        jsr     PrintTypeCode
        inc     text_column
next:   inc     scratch
        lda     scratch
        cmp     #BRITISH_TYPES
        bcc     type
        rts
.endproc

; Out: the latest battles have been listed. Clobbers: A, X, Y
.proc ShowLog
        title   "THE LATEST BATTLES"
        print   INVERSE, "MOVE", COLUMN 5, "PLACE", COLUMN 19, "RAF", COLUMN 23, "LUFTWAFFE"
        print   COLUMN 33, "DAMAGE", NORMAL
        ldx     #0
row:    cpx     battles_fought
        bcs     done
        print   NEWLINE, {AS_BYTE log_move, 3, x}, COLUMN 5, {AS PrintSector, log_sector, x}
        print   COLUMN 19, {AS_BYTE log_british_lost, 3, x}, {AS_BYTE log_german_lost, 7, x}
        print   COLUMN 33, {AS_BYTE log_damage, 4, x}
        inx
        cpx     #LOG_LENGTH
        bcc     row
done:   print   ROW STATUS_ROW, "PLANES LOST ALL DAY", {AS_BYTE planes_lost + BRITISH, 3}
        print   {AS_BYTE planes_lost + GERMAN, 7}
        jmp     AwaitPageEnd
.endproc
