; The layout of a save disk (docs/programmers/formats.md), and the routines that write and read one.
; They are in the overlay SAVING, and work on the drive that StartDrive last started. Each
; clobbers X, and if it fails returns C set and A = the trouble.

.ifndef SAVES_INC
SAVES_INC = 1

.include "disk.inc"

SAVE_DISK_VERSION = 1           ; in the label, where a game side has its build
SLOT_COUNT      = 6

; The directory is sector 0 of two tracks. Each slot then has two areas: a save goes to the
; one that is not current.
DIRECTORY_TRACK = 1
FIRST_AREA_TRACK = DIRECTORY_TRACK + 2
AREA_TRACKS     = (SAVE_PAGES + PAGES_A_TRACK - 1) / PAGES_A_TRACK

.struct Entry                   ; the directory has one for each slot
        version         .byte   ; of the game's layout; 0 if the slot is empty
        area            .byte   ; 0 or 1
        checksum        .dword  ; CRC-32 of the area's pages
        summary         .res 26 ; the game's, for its list
.endstruct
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

.global stream
.global BeginStream, Emit, EmitRun, EmitAddressField, EmitDataField, EmitEmptyField

; ---- write.s

.global CheckProtection, WriteStream, WritePages, ReadSavePages

; ---- checksum.s

.globalzp crc
.global PrepareChecksums, ChecksumPages, ChecksumBytes

; ---- slots.s

.global save_buffer, save_directory, new_entry
.global OpenSaveDisk, ReadSlot, WriteSlot, WriteEmptyDirectory

; ---- format.s

.global IdentifyDisk, FormatSaveDisk

.endif
