; The computer's judgement: what things are worth to it. A step toward an objective is about 3.
; The figures were tuned by playing it against itself.

.include "computer/planner.inc"

; A ground unit gains by
for_step:           .byte 3     ; each step nearer an objective
for_land:           .byte 2     ; taking any area
for_prize:          .byte 14    ; taking one that gives VPs
for_capital:        .byte 24    ; taking a capital, besides
for_bridgehead:     .byte 8     ; taking a bridgehead
for_own_capital:    .byte 60    ; guarding its capital from an enemy in reach
for_guard:          .byte 3     ; guarding any other VP area
for_hard_guard:     .byte 10    ; the same, besides, on a front where it is outnumbered
for_own_bridgehead: .byte 14    ; guarding a bridgehead
for_rough:          .byte 2     ; terrain, near the enemy
for_fort:           .byte 8     ; a fort, near the enemy
for_friend:         .byte 1     ; each friend alongside
for_contact:        .byte 1     ; each enemy alongside, which its ZOC hinders
for_trap:           .byte 8     ; each of those that has no retreat
for_lifeline:       .byte 14    ; each friend that has no supply without it
; and loses by
for_no_supply:      .byte 22    ; having no supply
for_relief:         .byte 3     ; having none until a friend moves up behind it
for_no_retreat:     .byte 4     ; having no retreat
for_blocking:       .byte 6     ; being infantry in contact, with armor behind it
for_crowding:       .byte 4     ; being infantry just behind a friend in contact
; Each face of the die that
for_retreat:        .byte 2     ; drives the defender back
; An attack in an offensive, which gives the next one +1, for itself and
for_wearing:        .byte 2     ; each friend beside the target
; An operation
for_offensive:      .byte 2     ; what an offensive must gain over attrition
for_last_offensive: .byte 7     ; the same, when MPs are short
for_landing:        .byte 32    ; an assault, less 3 for each step from an objective
; A deployment
for_urgent:         .byte 14    ; the gain that puts it first
for_deployment:     .byte 5     ; the least gain
for_cover:          .byte 7     ; a fighter with a ground unit

; Each face that destroys a unit, or that loses one.
;                     infantry armor airborne fighter bomber fleet U-boat
for_killing:    .byte 5,       8,    5,       7,      7,     9,    8
for_losing:     .byte 3,       5,    0,       6,      0,     11,   0
