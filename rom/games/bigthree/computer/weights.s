; The computer's judgement: what things are worth to it. A step toward an objective is about 3.
; The figures were tuned by playing it against itself.

.include "computer/planner.inc"

; A ground unit gains by
for_step:           .byte 4     ; each step nearer an objective
for_land:           .byte 3     ; taking any area
for_prize:          .byte 44    ; taking one that gives VPs
for_capital:        .byte 16    ; taking a capital, besides
for_bridgehead:     .byte 5     ; taking a bridgehead
for_own_capital:    .byte 48    ; guarding its capital from an enemy in reach
for_guard:          .byte 1     ; guarding any other VP area
for_hard_guard:     .byte 3     ; the same, besides, on a front where it is outnumbered
for_own_bridgehead: .byte 16    ; guarding a bridgehead
for_rough:          .byte 4     ; terrain, near the enemy
for_fort:           .byte 10    ; a fort, near the enemy
for_friend:         .byte 1     ; each friend alongside
for_contact:        .byte 1     ; each enemy alongside, which its ZOC hinders
for_trap:           .byte 4     ; each of those that has no retreat
for_lifeline:       .byte 22    ; each friend that has no supply without it
; and loses by
for_no_supply:      .byte 9     ; having no supply
for_relief:         .byte 1     ; having none until a friend moves up behind it
for_no_retreat:     .byte 11    ; having no retreat
for_blocking:       .byte 6     ; being infantry in contact, with armor behind it
for_crowding:       .byte 3     ; being infantry just behind a friend in contact
; Each face of the die that
for_retreat:        .byte 6     ; drives the defender back
; An attack in an offensive, which gives the next one +1, for itself and
for_wearing:        .byte 4     ; each friend beside the target
; An operation
for_offensive:      .byte 2     ; what an offensive must gain over attrition
for_last_offensive: .byte 5     ; the same, when MPs are short
for_landing:        .byte 26    ; an assault, less 3 for each step from an objective
; A deployment
for_urgent:         .byte 25    ; the gain that puts it first
for_deployment:     .byte 2     ; the least gain
for_cover:          .byte 5     ; a fighter with a ground unit

; Each face that destroys a unit, or that loses one.
;                     infantry armor airborne fighter bomber fleet U-boat
for_killing:    .byte 10,      11,   5,       17,     7,     9,    7
for_losing:     .byte 6,       5,    0,       5,      0,     11,   0
