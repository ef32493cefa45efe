; Reserves the state block that state.inc describes.

RESERVE_STATE = 1

.segment "STATE"

.include "state.inc"

.assert last_raid_kind - raid_kind = RAID_ORDERS_SIZE, error, "RAID_ORDERS_SIZE is wrong"
.assert chart_damage - reports_start = REPORTS_SIZE, error, "REPORTS_SIZE is wrong"
