; The layout of a save disk (docs/programmers/game-disks.md), and the routines that write and
; read one. They are in the overlay SAVING, and work on the drive that StartDrive last started. Each
; clobbers X, and if it fails returns C set and A = the trouble.

.ifndef SAVES_INC
SAVES_INC = 1

.include "disk.inc"

; In the label, where a game side has its build. The first release of U.S.A.A.F. looks at no
; GAME_ID, but leaves alone any disk of a version past 1.
.if GAME_ID = 0
SAVE_DISK_VERSION = 1
.else
SAVE_DISK_VERSION = 2
.endif
SAVE_SLOTS      = 6
NAME_LENGTH     = 14

; The directory is sector 0 of two tracks. Each slot then has two areas: a save goes to the
; one that is not current.
SAVE_DIRECTORY_TRACK = 1
SAVE_AREAS_TRACK = SAVE_DIRECTORY_TRACK + 2
AREA_TRACKS     = (SAVE_PAGES + PAGES_A_TRACK - 1) / PAGES_A_TRACK
SAVE_DISK_TRACKS = SAVE_AREAS_TRACK + 2 * SAVE_SLOTS * AREA_TRACKS
.assert SAVE_DISK_TRACKS <= TRACK_COUNT, error, "save_pages may be 30 at most"

.struct SaveEntry               ; the directory has one for each slot
        version         .byte   ; SAVE_VERSION; 0 if the slot is empty
        area            .byte   ; 0 or 1
        checksum        .dword  ; CRC-32 of the area's pages
        name            .res ::NAME_LENGTH      ; ASCII, padded with zeros
        number          .word   ; the game's
        summary         .res ::SUMMARY_SIZE     ; see hooks.inc
        tables          .word   ; see saving/tables.s
        rows            .word
.endstruct
SAVE_ENTRY_SIZE = .sizeof(SaveEntry)
DIRECTORY_CHECKSUM = 252        ; CRC-32 of the bytes before

.enum                           ; more troubles
        SAVE_NO_DISK = DISK_PROTECTED + 1       ; what was written left no trace
        SAVE_WRITE_FAILED
        SAVE_NO_DIRECTORY
        SAVE_NEWER_DISK
        SAVE_DISK_CHANGED
        SAVE_DAMAGED
        SAVE_NEWER_GAME
.endenum

; ---- stream.s

SYNC            = $7F           ; in a stream, nibbles stand for themselves
END_OF_STREAM   = $7E
STREAM_PAGES    = 26
CHECKSUM_PAGES  = 4             ; at its end
ADDRESS_FIELD_SIZE = 14         ; nibbles
DATA_FIELD_SIZE = 349

.global stream
.globalzp stream_end
.global BeginStream, Emit, EmitRun, EmitAddressField, EmitDataField, EmitEmptyField

; ---- write.s

.global WriteStream, WritePages, PreparePages, WritePrepared, ReadSavePages

; ---- checksum.s

.globalzp crc
.global PrepareChecksums, ChecksumPages, ChecksumBytes

; ---- slots.s

.global save_directory, new_entry
.global OpenSaveDisk, ReadSlot, SealBuffer, WriteSlot, WriteEmptyDirectory

; ---- format.s

.global IdentifyDisk, FormatSaveDisk

.endif
