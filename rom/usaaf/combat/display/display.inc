; What the files of combat's display share. None of them draws on the game's
; random numbers or changes anything that a rule reads.

.ifndef DISPLAY_INC
DISPLAY_INC = 1

.include "../flights.inc"

; The four rows beneath the map hold the clock and tally, what is happening, what
; came of it, and the keys.
EVENT_ROW       = PROMPT_ROW
RESULT_ROW      = MESSAGE_ROW

; ---- battle_map.s
.globalzp view_is_held, followed_raid
.global OpenBattleMap, RedrawView, IsRaidVisible, EraseFlights, RedrawFlights
.global FollowRaids, LookAtFlight, PlaceCursor, StampBurst
.global symbol_explosion, symbol_flak

; ---- controls.s
.globalzp waiting_key, sound_is_wanted, staff_commands
.global Pause, PauseTenths, ServeKeys, IsSkipping, ShowKeys, RestoreScreen, RestoreRows

; ---- estimates.s
.globalzp letter_count
.global PrintEstimate, CountRaidLetters, PrintRaidLetters, RaidsDisplay

; ---- messages.s
.global ShowStatus, ShowSky, ClearMessage, TellDayOver

; ---- sounds.s. Each keeps X, and is silent if the sound is off.
.globalzp noise
.global SoundAlarm, SoundGuns, SoundFlak, SoundBombsFalling, SoundBlast, SoundCrash, SoundHit

.endif
