; Holds the tables that tables/ makes from data/.

.include "screens/screens.inc"

.rodata
.include "names_table.inc"

.segment "PLAY"
.include "rules_table.inc"
.include "pictures_table.inc"

.segment "TITLE"
.include "title_table.inc"
