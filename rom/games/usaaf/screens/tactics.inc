; The names of the five tactics (manual 8.5), for PrintName in each overlay that shows them.

.macro TACTIC_NAMES
        NAME    "FIGHTERS - BOUNCE"
        NAME    "FIGHTERS - DIRECT"
        NAME    "BOMBERS - BOUNCE"
        NAME    "BOMBERS - DIRECT"
        NAME    "BOMBERS - ROCKET"
.endmacro

.macro SHORT_TACTIC_NAMES
        NAME    "F/BNC"
        NAME    "F/DIR"
        NAME    "B/BNC"
        NAME    "B/DIR"
        NAME    "ROCKT"
.endmacro
