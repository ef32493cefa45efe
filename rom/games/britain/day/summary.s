; The game's part in saving: what the list of saved games shows.

.include "game.inc"

summary_move    = save_summary
summary_humans  = save_summary + 1
summary_lost    = save_summary + 2      ; by side
summary_scenario = save_summary + 4
summary_sites   = save_summary + 5      ; destroyed

.segment "SAVING"

; The kernel's hook. Out: save_summary. Clobbers: A, Y, scratch
.proc FillSummary
        lda     move
        sta     summary_move
        lda     humans
        sta     summary_humans
        ldword  planes_lost
        stay    summary_lost
        lda     scenario
        sta     summary_scenario
        jsr     CountDestroyed
        lda     scratch
        clc
        adc     scratch+1
        sta     summary_sites
        rts
.endproc

; The kernel's hook. Out: save_summary, printed. Clobbers: A, Y
.proc PrintSummary
        lda     summary_scenario
        beq     :+
        print   "A BATTLE"
        jmp     players
:       print   "MOVE ", {AS PrintMove, summary_move}
players:
        print   NEWLINE, COLUMN 4, {AS print_players, summary_humans}, COLUMN 16, "LOST "
        print   AS_BYTE summary_lost + BRITISH, "-", AS_BYTE summary_lost + GERMAN, COLUMN 29
        print   AS_BYTE summary_sites, " WRECKED"
        rts

print_players:
        and     #BOTH_SIDES
        print_name_from kinds
kinds:  NAME    "COMPUTERS"
        NAME    "RAF"
        NAME    "LUFTWAFFE"
        NAME    "TWO PLAYERS"
.endproc

; The kernel's hook. There has been only one layout. Out: nothing. Clobbers: nothing
.proc UpgradeSave
        rts
.endproc
