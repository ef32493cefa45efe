; The tables of the computer USAAF's judgement. Its constants are in judgement.inc.

.include "game.inc"
.include "judgement.inc"

.segment "ASSIGN"

.macro TABLE_OF count, name
        .assert * - name = count, error, "the table and its count disagree"
.endmacro

; The cuts that it imagines in an industry: the 256ths left, and the quarter halvings
; of every plant that it takes to get there and stay there.
cut_leaves:
        .byte   192, 128, 64, 28
        TABLE_OF CUT_COUNT, cut_leaves
cut_effort:
        .byte   2, 4, 8, 13
        TABLE_OF CUT_COUNT, cut_effort

; How hard to hit a plant of level 1, 2, 3, 4 and more, in eighths of a blow that
; leaves 1/e of it. A last point falls only to 65% damage (R50).
blow_goal:
        .byte   12, 7, 9, 8, 8
        TABLE_OF GOAL_COUNT, blow_goal

; By base: England, Italy, Tunisia, Libya.
bomber_raid_limit:
        .byte   6, 4, 2, 2
fighter_raid_limit:
        .byte   3, 1, 0, 0
landing_base:                   ; Libya is so far off that its groups do better to move
        .byte   ENGLAND, ITALY, TUNISIA, TUNISIA

; The USAAF cannot count flak, but a city of many plants has more of it. By plants, from 1.
altitude_by_size:
        .byte   16, 17, 18, 19, 20, 21, 22
        TABLE_OF CITY_SIZES, altitude_by_size

; Squares aside: from the target, then from the middle of the route, then no offset.
detours:
        .byte   <-4, 4, <-3, 3, 0
        TABLE_OF DETOUR_COUNT, detours

; Better types, and the pool that each needs first, lest new groups go unbought (manual 11.9).
refit_from:
        .byte   TYPE_B17F, TYPE_B24D, TYPE_P40E, TYPE_P47B, TYPE_P38G, TYPE_P38G, TYPE_P51B, TYPE_P47D
        TABLE_OF REFIT_COUNT, refit_from
refit_to:
        .byte   TYPE_B17G, TYPE_B24J, TYPE_P47D, TYPE_P47D, TYPE_P38J, TYPE_P51D, TYPE_P51D, TYPE_P51D
        TABLE_OF REFIT_COUNT, refit_to
refit_pool:
        .byte   60,        80,        110,       110,       100,       150,       120,       180
        TABLE_OF REFIT_COUNT, refit_pool
