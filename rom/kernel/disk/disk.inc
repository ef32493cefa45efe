; The Disk II, the layout of our disks, and what the driver's files share.
; Within the driver, X is the slot times 16 unless a header says otherwise.

.ifndef DISK_INC
DISK_INC = 1

.include "../kernel.inc"
.include "layout.inc"

; ---- The controller. Any access throws a switch.

PHASE_OFF       = $C080         ; + 2 * phase
PHASE_ON        = $C081
MOTOR_OFF       = $C088         ; the disk turns for a second more
MOTOR_ON        = $C089
SELECT_DRIVE    = $C08A         ; + 0 or 1
SHIFT           = $C08C         ; in read mode, the latch: bit 7 marks a whole nibble
LOAD            = $C08D
READ_MODE       = $C08E
WRITE_MODE      = $C08F

; ---- A track

FIELD_START_1   = $D5
FIELD_START_2   = $AA
ADDRESS_MARK    = $96
DATA_MARK       = $AD
FIELD_END_1     = $DE
FIELD_END_2     = $AA
FIELD_END_3     = $EB
LOW_VALUES      = 86            ; each holds the low two bits of three bytes

; Run a macro on each of the 64 data nibbles and the value that it stands for. Their bits
; 0-6 have two adjacent ones, and at most one pair of adjacent zeros.
.macro FOR_EACH_NIBBLE action
        .local  count, zeros
count   .set    0
    .repeat $80, bits
zeros   .set    ~(bits | (bits >> 1)) & $3F
      .if (bits & (bits >> 1)) <> 0 && (zeros & (zeros - 1)) = 0
        action  $80 + bits, count
count   .set    count + 1
      .endif
    .endrepeat
.endmacro

; Wait for the next nibble, in A.
.macro read_nibble
        .local  poll
poll:   lda     SHIFT,x
        bpl     poll
        assert_same_page poll
.endmacro

; Make ready for ReadPages to read the file whose row is Y bytes into a table. Clobbers A.
.macro take_file_row table
        lda     table+File::track,y
        sta     disk_track
        lda     table+File::page,y
        sta     next_page
        lda     table+File::length,y
        sta     pages_left
        lda     table+File::kinds,y
        sta     wanted_kinds
.endmacro

; ---- drive.s

.globalzp disk_slot             ; times 16
.globalzp disk_drive            ; 0 or 1
.globalzp disk_track            ; the one to work on
.global head_position           ; by drive, in half tracks; NONE if unknown
.global drive_is_cold
.global IsTurning, Seek, Recalibrate, WaitTicks, WaitLong

; ---- read.s

.globalzp patience
.global found_track, found_sector
.global ReadAddress, ReadData

; ---- find.s

.global BeginSearch, FindAddress, ReadSectors

; ---- pages.s

.globalzp next_page, pages_left, wanted_kinds
.global sector_pages, disk_label, game_label, on_hard_disk
.global StartDrive, StopDrive, ReadTrack, WriteTrack, CheckProtection, ReadPages

; ---- loader.s

.global game_side, PrintOwner, AskForDisk

.endif
