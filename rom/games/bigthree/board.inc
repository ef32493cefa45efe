; The board. There are too many areas to number in a byte, so an area is the address of its
; record, and every field of it is one `lda (area),y` away.
;
; Each pair of rows takes 37 records, with a spare one between the two. That puts the
; neighbour in a given direction at the same distance from every record.

.ifndef BOARD_INC
BOARD_INC = 1

.enum                           ; the fields of a record; tables/board.py writes the first seven
        AREA_REGION
        AREA_FEATURES
        AREA_COUNTRY            ; or the name of its sea or desert
        AREA_POINTS             ; VPs: the home side's, + 16 * any other side's
        AREA_EXITS              ; a bit for each direction in which there is an area,
        AREA_WALKS              ; in which land joins land,
        AREA_SAILS              ; and in which a ship could go (R21)
        AREA_OWNER
        AREA_FORCES             ; as Survey leaves it
        AREA_SUPPLY             ; steps from a source, as TraceSupply leaves it, or NONE
        AREA_DISTANCE           ; the moves that a unit needs, as SearchMoves leaves it, or NONE
        AREA_GOAL               ; the computer's: steps to something worth taking,
        AREA_THREAT             ; and from an enemy ground unit
        AREA_SIZE
.endenum

FRONT_BITS      = $03           ; AREA_REGION
UBOAT_BITS      = $0C           ; R52: 0, 1 or 2
BORDER_WEST     = $10           ; another front lies that way
BORDER_NORTH_WEST = $20
BORDER_NORTH_EAST = $40
IN_AFRICA       = $80           ; R30

CAPITAL         = $80           ; AREA_FEATURES
INDUSTRY        = $40
PORT            = $20
ISLAND          = $10
SHIPYARD        = $08
SOURCE          = $04
MOUNTAIN        = $02
MARSH           = $01

SUPPLY_LINK     = $80           ; AREA_WALKS: supply crosses the water between two such (R20)
LABELLED        = $80           ; AREA_SAILS: part of a country's name is drawn here

OWNER_BITS      = $07           ; AREA_OWNER
BRIDGEHEAD      = $80
FORT            = $40
BOMBED          = $20

ENEMY           = $80           ; AREA_FORCES, as `side` sees them, leaving out the actor
ENEMY_ZOC       = $40
FRIEND_GROUND   = $20           ; of a power
FRIEND_GARRISON = $10
STRANGER        = $08           ; a unit of another side that is no enemy
ENEMY_GROUND    = $04
ENEMY_AIR       = $02           ; a fighter or a bomber
OCCUPIED        = $01           ; the display's: there may be a counter to draw

GARRISONED      = $80           ; country_rules (manual 7.1)
ITALIAN         = $40           ; R73
COVETED         = $20           ; the computer Axis will invade it
FRENCH_AFRICA   = $10           ; R77

.global board

; A = a field of the area whose address is in a zero-page word. Y = the field.
.macro get place, field
        ldy     #field
        lda     (place),y
.endmacro

.macro put place, field
        ldy     #field
        sta     (place),y
.endmacro

; Clobbers A.
.macro copy16 to, from
        lda     from
        sta     to
        lda     from+1
        sta     to+1
.endmacro

; Clobbers A.
.macro set16 word, constant
        lda     #<(constant)
        sta     word
        lda     #>(constant)
        sta     word+1
.endmacro

; Z set if a word holds that constant. Clobbers A.
.macro is16 word, constant
        .local  done
        lda     word
        cmp     #<(constant)
        bne     done
        lda     word+1
        cmp     #>(constant)
done:
.endmacro

.endif
