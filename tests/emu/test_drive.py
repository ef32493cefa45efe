"""The Disk II, driven by small programs that get it right and that get it wrong."""

import random

import pytest

from support.lockstep import Lockstep
from support.machines import CORES, load, new_machine
from support.outside import shared_file
from usaaf.disk import Disk, Track, read_image
from usaaf.emu import CYCLES_PER_SECOND, Stop
from usaaf.emu.devices import controller
from usaaf.emu.state import State

MILLISECOND = CYCLES_PER_SECOND // 1000
PHASE_OFF, PHASE_ON, MOTOR_OFF, MOTOR_ON, DRIVE_1, DRIVE_2 = 0xE0, 0xE1, 0xE8, 0xE9, 0xEA, 0xEB
SECTORS = Disk.from_sectors(random.Random(1).randbytes(143_360))
PATTERN = bytes(random.Random(2).choices(b"\x96\xab\xb7\xcd\xde\xe9\xf3\xfc", k=200))
IDLE = "idle: jmp idle"

READ = """
    ldx #$60 | ldy #0 | lda #$20 | sta $11 | sty $10 | jmp poll | .res {padding}
    poll: lda $C08C,x | bpl poll | sta ($10),y | {delay} | iny | bne poll
    inc $11 | bit $11 | bvc poll | brk"""

# Ten syncs, then the 200 nibbles at $1000; the margin counts cycles from one store to the next.
WRITE = """
    ldx #$60 | {sense}
    lda #$FF | sta $C08F,x | ora $C08C,x    ; 4
    ldy #10 | nop | bit $00                 ; 11
sync:
    jsr rest | {sync_delay}                 ; 33
    lda #$FF | sta $C08D,x | ora $C08C,x    ; 40, 4
    dey | nop | bne sync                    ; 11
    nop | nop                               ; 14
data:
    nop | nop | {data_delay}                ; 23
    lda $1000,y | {store} | ora $C08C,x     ; 32, 4
    iny | bit $00 | cpy #200 | bne data     ; 14
    jsr rest | nop | lda $C08E,x | lda $C08C,x | brk
rest: rts"""
RIGHT = {
    "sense": "lda $C08D,x | lda $C08E,x",
    "sync_delay": "nop | nop | nop | nop | nop",
    "data_delay": "nop | bit $00",
    "store": "sta $C08D,x",
}


def touch(machine, switch):
    machine.poke(0xC000 + switch, 0)


def wait(machine, milliseconds):
    load(machine, IDLE).run(int(milliseconds * MILLISECOND))


def spinning(disk, **options):
    machine = new_machine(**options)
    machine.insert(disk)
    touch(machine, MOTOR_ON)
    wait(machine, 1000)
    return machine


def nibbles(machine, padding=0, delay=""):
    """The next 8,192 nibbles: more than a track."""
    assert load(machine, READ.format(padding=padding, delay=delay)).run(10**6) == Stop.BRK
    return machine.read(0x2000, 0x2000)


def address_fields(stream):
    fields = [part[:8] for part in stream.split(b"\xd5\xaa\x96")[1:] if part[8:10] == b"\xde\xaa"]
    return [tuple((f[i] << 1 | 1) & f[i + 1] for i in (2, 4)) for f in fields]


def track_under_head(machine):
    tracks = {track for track, _ in address_fields(nibbles(machine))}
    return tracks.pop() if tracks else None


def seek(machine, half_tracks, milliseconds, start=0):
    direction = 1 if half_tracks > 0 else -1
    for half in range(start, start + half_tracks, direction):
        touch(machine, PHASE_ON + 2 * ((half + direction) % 4))
        wait(machine, milliseconds / 2)
        touch(machine, PHASE_OFF + 2 * (half % 4))
        wait(machine, milliseconds / 2)


def write_pattern(machine, cycles=10**5, **changes):
    machine.write(0x1000, PATTERN)
    return load(machine, WRITE.format(**RIGHT | changes)).run(cycles)


def holds_pattern(disk):
    return PATTERN in nibbles(spinning(disk))


def intact_sectors(stream):
    """How many data fields came through with all their 343 nibbles and no more."""
    return sum(part[343:345] == b"\xde\xaa" for part in stream.split(b"\xd5\xaa\xad")[1:])


@pytest.mark.parametrize("speed", [0.97, 1.0, 1.03])
def test_a_seven_cycle_loop_reads_every_sector_of_a_track(speed):
    stream = nibbles(spinning(SECTORS, drive_speed=speed))
    assert set(address_fields(stream)) == {(0, sector) for sector in range(16)}
    assert intact_sectors(stream) >= 16


@pytest.mark.parametrize("speed", [0.97, 1.0, 1.03])
def test_the_disk_turns_300_times_a_minute(speed):
    mark_once = Disk.blank()
    mark_once.place(0, Track(b"\xd5" + b"\xff" * 6377, 51_024))
    machine = spinning(mark_once, drive_speed=speed)
    times = []
    for _ in range(3):
        load(machine, "poll: lda $C0EC | bpl poll | cmp #$FF | beq poll | brk").run(10**6)
        times.append(machine.cycles)
        wait(machine, 10)
    assert times[2] - times[1] == pytest.approx(CYCLES_PER_SECOND / 5 / speed, abs=100)


@pytest.mark.parametrize("speed", [0.97, 1.03])
@pytest.mark.parametrize(
    ("image", "sectors"),
    [
        ("files-virtualii.woz", "files-virtualii.do"),
        ("pattern-mame.woz", "pattern.dsk"),
        ("pattern-woz1.woz", "pattern.dsk"),
        ("pattern-rotated.nib", "pattern.dsk"),
    ],
)
def test_tracks_written_by_other_emulators_read_as_their_sectors(image, sectors, speed):
    machine = new_machine(drive_speed=speed)
    machine.set_breakpoint(0xC65C)  # the PROM has built its table and found track 0
    machine.insert(read_image(shared_file(f"vectors/disks/{image}")))
    assert machine.run(10**7) == Stop.BREAKPOINT
    machine.set_breakpoint(0xC65C, on=False)
    seek(machine, 2 * 18, 12)
    read_track = ".byte 16 | brk | lda #18 | sta $41 | lda #$20 | sta $27 | ldx #$60 | jmp $C65C"
    load(machine, read_track).start(0x0802)
    assert (machine.run(10**7), machine.stop_pc) == (Stop.BRK, 0x0801)
    track = shared_file(f"vectors/disks/{sectors}").read_bytes()[18 * 4096 :]
    logical = [0, 7, 14, 6, 13, 5, 12, 4, 11, 3, 10, 2, 9, 1, 8, 15]
    assert machine.read(0x2000, 4096) == b"".join(track[256 * n :][:256] for n in logical)


def test_a_poll_loop_across_a_page_misses_nibbles():
    machine = spinning(SECTORS, drive_speed=1.01)
    assert intact_sectors(nibbles(machine, padding=0xF1)) < 8


def test_over_32_cycles_between_reads_loses_nibbles():
    assert intact_sectors(nibbles(spinning(SECTORS), delay="nop | " * 9)) == 0


def test_reading_again_too_soon_sees_a_nibble_twice():
    machine = spinning(SECTORS)
    twice = 0
    for _ in range(20):
        load(machine, "poll: lda $C0EC | bpl poll | ldx $C0EC | brk").run(100)
        twice += machine.registers.a == machine.registers.x
        wait(machine, 0.1)
    assert 0 < twice < 20


@pytest.mark.parametrize("disk", [None, Disk.blank()], ids=["no disk", "a blank disk"])
def test_where_nothing_is_recorded_the_drive_reads_noise(disk):
    machine = spinning(disk)
    first, second = nibbles(machine), nibbles(machine)
    assert len(set(first)) > 40
    assert first[:100] not in second
    assert not address_fields(first)


def test_nothing_can_be_read_until_the_disk_has_spun_up():
    machine = new_machine(spin_up=1.0)
    machine.insert(SECTORS)
    touch(machine, MOTOR_ON)
    assert track_under_head(machine) is None
    wait(machine, 700)
    assert track_under_head(machine) == 0


@pytest.mark.parametrize("core", CORES)
def test_the_motor_runs_on_for_a_second_and_then_the_latch_freezes(core):
    machine = spinning(SECTORS, core=core)
    touch(machine, MOTOR_OFF)
    switched_off = machine.cycles
    assert machine.motor_on
    assert machine.run(10**7, until_motor_stops=True) == Stop.MOTOR_STOPPED
    assert machine.cycles - switched_off == pytest.approx(CYCLES_PER_SECOND, abs=3)
    assert not machine.motor_on
    assert load(machine, "lda $C0EC | same: cmp $C0EC | beq same | brk").run(2000) == Stop.TIME


def test_the_head_follows_steps_at_the_pace_of_dos():
    machine = spinning(SECTORS)
    seek(machine, 68, 5.6)
    assert track_under_head(machine) == 34
    seek(machine, -34, 5.6, start=68)
    assert track_under_head(machine) == 17


def test_steps_that_come_too_fast_are_lost():
    machine = spinning(SECTORS)
    seek(machine, 20, 1)
    assert track_under_head(machine) in (0, 2)


def test_phases_do_not_move_the_head_of_a_stopped_drive():
    machine = new_machine()
    machine.insert(SECTORS)
    seek(machine, 8, 20)
    touch(machine, MOTOR_ON)
    wait(machine, 1000)
    assert track_under_head(machine) == 0


def test_between_tracks_there_is_only_noise():
    machine = spinning(SECTORS)
    seek(machine, 3, 20)
    assert track_under_head(machine) is None


def test_each_drive_has_its_own_disk_and_head_and_must_spin_up():
    machine = spinning(SECTORS)
    machine.insert(SECTORS.copy(), 2)
    seek(machine, 12, 20)
    touch(machine, PHASE_OFF)
    touch(machine, DRIVE_2)
    assert (machine.selected_drive, track_under_head(machine)) == (2, None)
    wait(machine, 500)
    assert track_under_head(machine) == 0
    touch(machine, DRIVE_1)
    wait(machine, 500)
    assert track_under_head(machine) == 6


@pytest.mark.parametrize("speed", [0.97, 1.0, 1.03])
@pytest.mark.parametrize("disk", [SECTORS, Disk.blank()], ids=["formatted", "blank"])
def test_a_loop_with_the_right_timing_writes_what_can_be_read_back(disk, speed):
    disk = disk.copy()
    machine = spinning(disk, drive_speed=speed)
    assert write_pattern(machine) == Stop.BRK
    assert [id(written) for written in machine.take_written_disks()] == [id(disk)]
    assert machine.take_written_disks() == []
    assert holds_pattern(disk)


def test_an_empty_drive_keeps_nothing_that_is_written():
    machine = spinning(None)
    assert write_pattern(machine) == Stop.BRK
    assert PATTERN[:20] not in nibbles(machine)
    assert machine.take_written_disks() == []


def test_a_fast_drive_fits_fewer_bits_on_a_blank_track():
    machine = spinning(Disk.blank(), drive_speed=1.03)
    write_pattern(machine)
    assert machine.disk().tracks[0].bit_count == pytest.approx(51_024 / 1.03, abs=2)


@pytest.mark.parametrize(
    "mistake",
    [
        pytest.param({"data_delay": "nop | nop"}, id="31 cycles"),
        pytest.param({"data_delay": "nop | nop | nop"}, id="33 cycles"),
        pytest.param({"sense": "nop"}, id="no protection test"),
        pytest.param({"store": "sta $C0ED", "data_delay": "nop | nop | nop"}, id="no dummy read"),
    ],
)
def test_a_wrong_write_loop_ruins_the_track(mistake):
    machine = spinning(SECTORS.copy())
    write_pattern(machine, **mistake)
    assert machine.disk() != SECTORS
    assert not holds_pattern(machine.disk())


def test_32_cycle_syncs_do_not_bring_a_reader_into_step():
    def chances(**changes):
        found = 0
        for offset in range(16):
            machine = spinning(SECTORS.copy())
            wait(machine, 5 + offset * 0.004)
            write_pattern(machine, **changes)
            found += holds_pattern(machine.disk())
        return found

    assert chances() == 16
    assert chances(sync_delay="nop") < 8


def test_a_write_before_the_disk_is_up_to_speed_is_garbled():
    machine = spinning(SECTORS.copy(), spin_up=1.2)
    write_pattern(machine)
    assert machine.disk() != SECTORS
    assert not holds_pattern(machine.disk())


@pytest.mark.parametrize(("settling", "kept"), [(0, False), (25, True)])
def test_a_write_needs_the_head_to_have_settled(settling, kept):
    machine = spinning(Disk.blank())
    seek(machine, 2, 6)
    wait(machine, settling)
    write_pattern(machine)
    wait(machine, 50)
    assert (PATTERN in nibbles(machine)) == kept


@pytest.mark.parametrize("cause", ["the disk's notch", "phase 1", None])
def test_protection_is_sensed_and_stops_writing(cause):
    machine = spinning(SECTORS.copy())
    machine.disk().write_protected = cause == "the disk's notch"
    if cause == "phase 1":
        touch(machine, PHASE_ON + 2)
        wait(machine, 50)
    load(machine, "lda $C0ED | lda $C0EE | brk").run(100)
    assert (machine.registers.a >= 0x80) == bool(cause)
    write_pattern(machine)
    assert (machine.disk().tracks == SECTORS.tracks) == bool(cause)


@pytest.mark.parametrize("cut", ["power_on", "reset", "eject"])
def test_a_write_that_is_cut_off_keeps_just_what_had_been_written(cut):
    disk = SECTORS.copy()
    machine = spinning(disk)
    assert write_pattern(machine, cycles=460 + 100 * 32) == Stop.TIME
    machine.insert(None) if cut == "eject" else getattr(machine, cut)()
    wait(machine, 300)
    assert [id(written) for written in machine.take_written_disks()] == [id(disk)]
    stream = nibbles(spinning(disk))
    assert PATTERN[:98] in stream
    assert PATTERN[:103] not in stream
    assert intact_sectors(stream) >= 14


def test_a_disk_that_is_only_read_is_not_reported_as_written():
    machine = spinning(SECTORS.copy())
    nibbles(machine)
    assert (machine.take_written_disks(), machine.disk()) == ([], SECTORS)


def test_the_cores_stay_in_step_through_seeking_writing_and_reading():
    both = Lockstep(*(new_machine(core=core, seed=5, drive_speed=1.02) for core in CORES))
    both.insert(SECTORS.copy())
    touch(both, MOTOR_ON)
    for machine in both.first, both.second:
        wait(machine, 600)
        seek(machine, 8, 12)
        wait(machine, 30)
        write_pattern(machine)
        load(machine, READ.format(padding=0, delay=""))
    assert both.run(10**6) == Stop.BRK
    assert PATTERN in both.read(0x2000, 0x2000)


def repeating(digits, bit_timing=32):
    """A disk whose track 0 repeats these bits for a turn."""
    disk = Disk(bit_timing=bit_timing)
    disk.place(0, Track.from_digits(digits * (51_024 * 32 // bit_timing // len(digits))))
    return disk


@pytest.mark.parametrize("core", CORES)
def test_three_zero_bits_read_truly_and_four_as_noise(core):
    def heard(nibble):
        return set(nibbles(spinning(repeating("1111111100" * 6 + nibble), core=core))[20:])

    assert heard("11000111") == {0xFF, 0xC7}
    assert heard("11000011") == {0xFF, 0xC3, 0xC7}


@pytest.mark.parametrize("bit_timing", [28, 32, 40])
def test_a_bit_lasts_as_long_as_the_image_says(bit_timing):
    machine = spinning(repeating("1" * 8, bit_timing))
    began = machine.cycles
    nibbles(machine)
    assert (machine.cycles - began) / 8192 == pytest.approx(bit_timing, rel=0.02)


def test_a_poll_loop_across_a_page_just_works_at_the_right_speed():
    assert intact_sectors(nibbles(spinning(SECTORS, drive_speed=0.999), padding=0xF1)) >= 16


def test_a_track_can_be_read_soon_after_the_head_arrives_but_not_written():
    def arrived(milliseconds):
        machine = spinning(Disk([repeating("11111111").tracks[0]] * 160))
        touch(machine, PHASE_ON + 2)
        wait(machine, 4)
        touch(machine, PHASE_OFF + 2)
        wait(machine, milliseconds)
        return machine

    assert set(nibbles(arrived(3.5))[20:]) == {0xFF}
    for milliseconds, holds in (3.5, False), (10, True):
        write_pattern(machine := arrived(milliseconds))
        assert holds_pattern(machine.disk()) == holds


def test_the_head_says_where_it_is_and_how_often_it_was_pulled():
    machine = spinning(SECTORS)
    seek(machine, 4, 12)
    assert (machine.head_position, machine.head_steps > 0) == (8, True)
    seek(machine, -4, 12, start=4)
    steps = machine.head_steps
    seek(machine, -8, 12)
    assert (machine.head_position <= 4, machine.head_steps > steps) == (True, True)


def test_reading_several_bits_at_once_is_the_same_as_one_by_one():
    chance, first, second = random.Random(1), State(), State()
    for _ in range(3000):
        bits = bytes(chance.choices(b"\xff\xd5\x96\x3f\xcf\x81\x00", k=4))
        fields = {"latch": 256, "next_nibble_begun": 2, "zeros": 4, "bit_position": 24}
        values = {name: chance.randrange(limit) for name, limit in fields.items()}
        for m in first, second:
            m.track[:4], m.track_size = bits, 24
            vars(m).update(values)
        controller._read_run(first, count := chance.randint(1, 8))
        controller._read_bits(second, count, True)
        assert all(getattr(first, name) == getattr(second, name) for name in [*fields, "noise"])
