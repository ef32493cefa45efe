; Lettering for the chart: just the characters that its captions and scales use.
; Every stroke is two pixels wide, which a colour monitor shows as white.

.include "briefing.inc"

GLYPH_WIDTH     = 6

; A character's screen code, then its lines from the top, the leftmost pixel in bit 0.
.macro GLYPH character, lines
        .byte   character | $80
    .repeat GLYPH_LINES, line
        pixels .set 0
      .repeat GLYPH_WIDTH, dot
        pixels .set pixels | (.strat(lines, line * (GLYPH_WIDTH + 1) + dot) = '#') << dot
      .endrepeat
        .byte   pixels
    .endrepeat
.endmacro

.segment "BRIEFING"

glyphs:
        GLYPH   ' ', "...... ...... ...... ...... ...... ...... ......"
        GLYPH   ',', "...... ...... ...... ...... ..##.. ..##.. .##..."
        GLYPH   '0', ".####. ##..## ##..## ##..## ##..## ##..## .####."
        GLYPH   '1', "..##.. .###.. ..##.. ..##.. ..##.. ..##.. .####."
        GLYPH   '2', ".####. ##..## ....## ..###. .##... ##.... ######"
        GLYPH   '3', ".####. ##..## ....## ..###. ....## ##..## .####."
        GLYPH   '5', "###### ##.... #####. ....## ....## ##..## .####."
        GLYPH   '6', ".####. ##.... ##.... #####. ##..## ##..## .####."
        GLYPH   'A', ".####. ##..## ##..## ###### ##..## ##..## ##..##"
        GLYPH   'C', ".####. ##..## ##.... ##.... ##.... ##..## .####."
        GLYPH   'D', "#####. ##..## ##..## ##..## ##..## ##..## #####."
        GLYPH   'E', "###### ##.... ##.... #####. ##.... ##.... ######"
        GLYPH   'F', "###### ##.... ##.... #####. ##.... ##.... ##...."
        GLYPH   'G', ".####. ##.... ##.... ##.### ##..## ##..## .####."
        GLYPH   'I', ".####. ..##.. ..##.. ..##.. ..##.. ..##.. .####."
        GLYPH   'L', "##.... ##.... ##.... ##.... ##.... ##.... ######"
        GLYPH   'M', "##..## ###### ###### ##..## ##..## ##..## ##..##"
        GLYPH   'O', ".####. ##..## ##..## ##..## ##..## ##..## .####."
        GLYPH   'S', ".####. ##..## ##.... .####. ....## ##..## .####."
        GLYPH   'T', "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##.."
        GLYPH   'U', "##..## ##..## ##..## ##..## ##..## ##..## .####."
        GLYPH   'W', "##..## ##..## ##..## ##..## ###### ###### ##..##"
        GLYPH   'Y', "##..## ##..## ##..## .####. ..##.. ..##.. ..##.."
