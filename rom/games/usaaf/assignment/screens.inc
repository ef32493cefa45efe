; The human's screens of target assignment (manual 4.3, 7). All clobber X.

.ifndef ASSIGNMENT_SCREENS_INC
ASSIGNMENT_SCREENS_INC = 1

.include "orders.inc"

.global AssignRaid, ExamineRaids, ExamineRaid, ShowTargetMap    ; manual 7.1, 7.2, 7.4

; The questions of manual 7.1. Each gives its order for `raid`, or sets C for ESC.
.global AskLetter, AskOrigin, AskKind, AskCity, AskTargetSquare, AskSecondary, AskOffset
.global AskLandingBase, AskBombers, AskFighters, AskEscortedRaid, AskAltitude, AskDeparture
.global AskForCityRaid          ; only the second to the fourth, for the staff

; ---- The board of raids (board.s)
.global OpenBoard, OpenYesterdaysBoard  ; AY = a routine that prints the title
.global PickRaid                ; after the prompt: A = a letter's raid, or NONE for RETURN;
                                ; C set for ESC
.global RecallYesterday         ; X = raid: copies its orders into `shown`; keeps X
.globalzp shown

.struct Orders                  ; in the order of the state's arrays
        base            .byte
        landing_base    .byte
        target          .byte
        secondary       .byte
        target_x        .byte
        target_y        .byte
        offset_x        .byte
        offset_y        .byte
        altitude        .byte
        departure       .byte
        kind            .byte
.endstruct

.global BeginRaids, GetKeyOverRaids     ; route_map.s
.global RecallToday, PrintShownTarget
.global PrintSheet, PrintSheetAltitude  ; sheet.s
.global CountIdleGroups         ; A = base: sets the two below; keeps X
.globalzp idle_bombers, idle_fighters

; ---- The staff (staff.s)
.global StaffRaid, StaffEscorts, StaffRepeat, StaffDraft
.global Regret                  ; AY = why it could not obey: says so, and waits

; ---- Standing down (stand_down.s)
.global WaitForWeather, KeepWaiting

.endif
