; The night's news, a line for each item, from the state's `last_news`. The night's screen and
; the briefings each include this in their own segment.

.struct News                    ; each is 0 or, where it names something, its number + 1
        cities_fallen    .byte
        airfields_fallen .byte
        moved_to_italy   .byte
        new_group        .byte
        new_gruppe       .byte
        new_target       .byte
.endstruct
.assert .sizeof(News) = NEWS_ITEMS, error, "state.inc must have room for it"

.proc TellOfTheFront
        ldx     last_news+News::cities_fallen
        beq     :+
        print   NEWLINE, "CITIES TAKEN BY THE ALLIES: ", CALL PrintByte
:       lda     last_news+News::moved_to_italy
        beq     :+
        print   NEWLINE, "THE GROUPS IN AFRICA MOVE TO ITALY"
:       rts
.endproc

.proc TellUsaaf
        ldx     last_news+News::new_target
        beq     :+
        dex
        print   NEWLINE, CALL PrintTarget, " MAY NOW BE BOMBED"
:       ldx     last_news+News::new_group
        beq     :+
        dex
        print   NEWLINE, CALL PrintUnit, " (", {AS_TYPE unit_type, x}, ") ARRIVES IN "
        print   {AS PrintBase, unit_base, x}
:       rts
.endproc

.proc TellLuftwaffe
        ldx     last_news+News::airfields_fallen
        beq     :+
        print   NEWLINE, "AIRFIELDS OVERRUN: ", CALL PrintByte
:       ldx     last_news+News::new_gruppe
        beq     :+
        dex
        print   NEWLINE, CALL PrintUnit, " (", {AS_TYPE unit_type, x}, ") ARRIVES AT AIRFIELD "
        ldy     unit_base,x
        iny
        tya
        jsr     PrintByte
:       rts
.endproc
