"""Sound, scaling, settings and image files, each by itself."""

import itertools
import json
import locale
import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from support.machines import running
from support.window import without_devices
from usaaf.disk import Disk, DiskError, Track, read_image, write_image
from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND
from usaaf.emu.window import display, drive_noise, sound
from usaaf.emu.window.display import enlarge
from usaaf.emu.window.named_disk import open_named_disk
from usaaf.emu.window.pace import Pace
from usaaf.emu.window.settings import Settings
from usaaf.emu.window.viewer import Viewer

SAMPLE = Path(__file__).parent / "samples" / "settings-version-1.json"


def tone(half_period, frame):
    """A second of a square wave, as stretches of `frame` cycles."""
    flips = np.arange(0, CYCLES_PER_SECOND, half_period)
    for start in range(0, CYCLES_PER_SECOND - frame + 1, frame):
        yield flips[(flips >= start) & (flips < start + frame)] - start, frame


def test_a_tone_has_its_pitch_and_no_seam_between_frames():
    whole = sound.Cone().samples(*next(tone(510, CYCLES_PER_SECOND)))
    assert len(whole) == pytest.approx(sound.RATE, abs=1)
    assert np.argmax(abs(np.fft.rfft(whole))) == round(CYCLES_PER_SECOND / 1020)
    cone = sound.Cone()
    joined = np.concatenate([cone.samples(*part) for part in tone(510, CYCLES_PER_FRAME)])
    assert joined == pytest.approx(whole[: len(joined)], abs=1e-6)


def test_a_click_dies_away_to_silence():
    samples = sound.Cone().samples(np.array([100]), CYCLES_PER_SECOND // 10)
    assert samples.max() > 0.9
    assert abs(samples[-1]) < 1e-6


def test_the_device_is_given_an_unbroken_tone_though_frames_come_unevenly(monkeypatch):
    without_devices(monkeypatch)
    now = 0.0
    monkeypatch.setattr(sound.time, "perf_counter", lambda: now)
    speaker, cone, expected, played = sound.Speaker(), sound.Cone(), [], []
    try:
        for number, part in enumerate([*tone(700, CYCLES_PER_FRAME)] * 3):
            speaker.play(*part, speed=1, volume=1)
            expected.extend((cone.samples(*part) * sound.LOUDEST).astype(np.int16))
            now = (number + 1 + number % 3 * 0.45) * CYCLES_PER_FRAME / CYCLES_PER_SECOND
            places = np.arange(len(played), int(now * sound.RATE))
            played.extend(speaker.ring.take(places, mode="wrap"))
    finally:
        pygame.quit()
    assert len(played) > 2 * sound.RING
    assert played == ([0] * sound.LEAD + expected)[: len(played)]


def test_a_long_stall_is_not_raced_through():
    now = 0.0
    pace = Pace(lambda: now)
    now = 3600.0
    assert pace.due(1) < CYCLES_PER_SECOND / 2


@pytest.mark.parametrize("scale", [2, 3, 5])
def test_at_a_whole_scale_each_hires_dot_is_a_sharp_square(scale):
    dots = np.random.default_rng(1).integers(0, 2, (192, 280, 1), np.uint8).repeat(3, 2) * 255
    image = enlarge(dots.repeat(2, axis=1), (280 * scale, 192 * scale), scan_lines=False)
    shown = pygame.surfarray.array3d(image).swapaxes(0, 1)
    assert np.array_equal(shown, dots.repeat(scale, 0).repeat(scale, 1))


def test_scan_lines_darken_the_foot_of_each_line():
    image = enlarge(np.full((192, 560, 3), 200, np.uint8), (840, 576), scan_lines=True)
    column = pygame.surfarray.array3d(image)[400, :, 0].reshape(192, 3)
    assert (column[:, :2] > 190).all()
    assert (column[:, 2] < 120).all()


def test_the_viewer_shows_the_machine_until_it_is_closed(monkeypatch):
    without_devices(monkeypatch)
    ticks = itertools.count()
    monkeypatch.setattr("usaaf.emu.window.viewer.time.perf_counter", lambda: next(ticks) + 1)
    machine, viewer = running("loop: jmp loop"), Viewer("test")
    assert viewer.show(machine)
    pygame.event.post(pygame.Event(pygame.QUIT))
    for _ in range(2):
        machine.run(CYCLES_PER_FRAME)
        viewer.show(machine)
    assert not viewer.show(machine)


def test_the_frozen_settings_are_read():
    settings = Settings(SAMPLE)
    stored = json.loads(SAMPLE.read_text())
    for name in ("version", "turn_disk", "guide"):
        del stored[name]
    assert {name: settings[name] for name in stored} == stored
    assert not settings.complaint


@pytest.mark.parametrize(
    "text", ["", "[1]", '{"speed": true, "monitor": [], "volume": 900}', "\udcff", "[" * 9999]
)
def test_settings_that_make_no_sense_give_way_to_the_defaults(tmp_path, text):
    (tmp_path / "s.json").write_text(text, errors="surrogateescape")
    settings = Settings(tmp_path / "s.json")
    assert (settings["speed"], settings["monitor"], settings["volume"]) == (1, "color", 50)
    assert "s.json" in settings.complaint


def test_a_change_keeps_what_another_window_or_a_later_version_has_set(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    one, other = Settings(path), Settings(path)
    one["volume"] = 25
    other["speed"] = 8
    assert json.loads(path.read_text()) == json.loads(SAMPLE.read_text()) | {
        "volume": 25,
        "speed": 8,
    }


def filled(byte):
    return Disk.from_sectors(bytes([byte]) * 143_360)


@pytest.fixture
def floppy(tmp_path):
    (tmp_path / "disks").mkdir()
    write_image(filled(0), tmp_path / "disks" / "work.dsk")
    return open_named_disk(tmp_path / "disks" / "work.dsk")


def test_of_two_windows_writing_one_file_the_second_gets_a_file_of_its_own(floppy, tmp_path):
    other = open_named_disk(floppy.path)
    floppy.disk, other.disk = filled(1), filled(2)
    assert floppy.store(tmp_path) == ""
    assert "another window" in other.store(tmp_path)
    assert [read_image(f.path).to_sectors()[0] for f in (floppy, other)] == [1, 2]
    assert other.store(tmp_path) == ""


def test_a_track_that_a_dsk_cannot_hold_moves_the_disk_to_a_woz(floppy, tmp_path):
    floppy.disk.place(8, Track(b"\xff" * 6000, 48000))
    assert "work.woz" in floppy.store(tmp_path)
    assert read_image(tmp_path / "disks" / "work.dsk").to_sectors() == bytes(143_360)
    assert read_image(floppy.path).tracks[8].bit_count == 48000


def test_a_folder_that_turns_read_only_sends_the_disk_to_the_spare_folder(floppy, tmp_path):
    (tmp_path / "disks").chmod(0o555)
    try:
        assert open_named_disk(floppy.path).disk.write_protected
        with pytest.raises(DiskError, match="in no file yet"):
            floppy.store(tmp_path / "disks")
        floppy.store(tmp_path / "spare")
    finally:
        (tmp_path / "disks").chmod(0o755)
    assert floppy.path == tmp_path / "spare" / "work.woz"


def test_a_woz_written_back_keeps_its_metadata(tmp_path):
    meta = b"title\tMy disk\n"
    write_image(filled(0), tmp_path / "a.woz")
    data = (tmp_path / "a.woz").read_bytes() + b"META" + len(meta).to_bytes(4, "little") + meta
    (tmp_path / "a.woz").write_bytes(data[:8] + bytes(4) + data[12:])  # no checksum
    floppy = open_named_disk(tmp_path / "a.woz")
    floppy.disk.place(8, filled(1).tracks[8])
    assert floppy.store(tmp_path) == ""
    assert meta in floppy.path.read_bytes()
    assert read_image(floppy.path).to_sectors()[2 * 4096] == 1


def test_a_window_opens_where_python_cannot_set_the_user_s_locale_again(monkeypatch):
    def as_on_turkish_windows(category, name=None):
        if name not in (None, "C"):
            raise locale.Error("unsupported locale setting")
        return "Turkish_Türkiye.1254"

    without_devices(monkeypatch)
    display.open_display()
    monkeypatch.setattr(display.locale, "setlocale", as_on_turkish_windows)
    try:
        assert display.new_window("test", (10, 10)).title == "test"
    finally:
        pygame.quit()


def test_the_spindle_loops_with_no_click_and_swells_once_a_turn():
    samples = drive_noise.spindle()
    assert abs(samples[0] - samples[-1]) <= abs(np.diff(samples)).max()
    hiss = abs(np.fft.rfft(np.diff(samples) ** 2))
    assert np.argmax(hiss[1:50]) + 1 == 300 // 60  # a Disk II turns at 300 rpm


def test_a_seek_knocks_once_for_each_step():
    halves = np.array_split(abs(drive_noise.seek(7)), 14)
    assert [half.max() > 0.2 for half in halves] == [True, False] * 7
