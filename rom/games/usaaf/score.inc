; The figures of manual 14, by which the night scores a game and the verdict explains it.

.ifndef SCORE_INC
SCORE_INC = 1

COLLAPSE_DAMAGE = 100           ; ends a campaign (manual 3.5)
LAST_MONTH      = YEAR_1945 + 8 ; as does the first day of this
PAR_MONTH       = YEAR_1945 + 5
PAR_SCORE       = 12
POINTS_A_MONTH  = 4

HALVED_SCENARIO = 2             ; Phase III's loss ratio is halved
HEAVY_LOSSES    = 1000          ; with fewer bombers lost, the ratio is at least 1
MAX_SCORE       = 999           ; R83

; victory_tops holds the greatest score of each level but the last, for each of the
; three short games and then for a campaign.
TOPS_A_GAME     = 3
CAMPAIGN_GAME   = 3

.endif
