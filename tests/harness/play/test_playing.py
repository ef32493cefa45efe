"""Keys, the mouse, the bar and the guide, on the real game."""

import json
import threading
from pathlib import Path

import pygame
import pytest
from PIL import Image

from support.machines import assembled
from support.window import User
from usaaf.disk import write_image
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.emu.window import window as window_module
from usaaf.emu.window.settings import SETTINGS
from usaaf.harness.cli import exit_status
from usaaf.harness.cli.play import command
from usaaf.harness.play import launch
from usaaf.harness.play.guide import OFF_THE_PATH
from usaaf.harness.play.steering import spot_at
from usaaf.rom.bootable import bootable_disk

# Keeps each key at $0300 and on.
LISTENER = (
    "ldx #0 | wait: lda $C000 | bpl wait | bit $C010 | and #$7F | sta $0300,x | inx | jmp wait"
)


def disk_of(source, path):
    write_image(bootable_disk(assembled(source), 0x0800), path)
    return path


@pytest.fixture
def listener(tmp_path):
    with User(disk=disk_of(LISTENER, tmp_path / "listener.dsk")) as user:
        user.wait()
        yield user


def heard(user):
    user.wait()
    return user.machine.read(0x0300, user.machine.registers.x)


def cursor(user):
    user.wait()
    return tuple(user.running.game_build.peek(user.machine, f"cursor_{axis}") for axis in "xy")


def test_a_burst_of_typing_arrives_whole_and_in_capitals(listener):
    listener.type("The quick brown fox, 1943!\r" * 4)
    assert heard(listener) == b"THE QUICK BROWN FOX, 1943!\r" * 4


def test_keys_follow_the_layout_and_the_pad_works_with_or_without_num_lock(listener):
    listener.stroke(ord("&"), pygame.KMOD_SHIFT, "1")  # AZERTY
    listener.stroke(ord("é"), text="é")
    listener.stroke(pygame.K_e, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "@")  # AltGr, on Windows
    listener.stroke(pygame.K_KP7, pygame.KMOD_NUM, "7")
    listener.stroke(pygame.K_KP8)
    listener.stroke(pygame.K_8, text="8")
    listener.stroke(pygame.K_c, pygame.KMOD_LCTRL)
    listener.press(pygame.K_BACKSPACE, pygame.K_KP_ENTER, pygame.K_ESCAPE)
    assert heard(listener) == b"1@788\x03\x08\r\x1b"


def test_a_held_key_repeats_but_never_piles_up(listener):
    for _ in range(2):
        for _ in range(10):
            listener.post(pygame.KEYDOWN, key=pygame.K_a, mod=0)
            listener.post(pygame.TEXTINPUT, text="a")
        listener.window.frame()
        listener.wait()
    assert heard(listener) == b"AA"


def test_pasted_text_is_typed(listener, monkeypatch):
    monkeypatch.setattr(window_module, "clipboard", lambda: "Köln\r\n2\n\u2603")
    listener.press(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert heard(listener) == b"KOLN\r2\r"


def test_pause_stops_the_clock_and_the_key_that_ends_it_is_not_typed(listener):
    listener.press(pygame.K_F8)
    stopped_at = listener.machine.cycles
    listener.window.frame()
    assert listener.machine.cycles == stopped_at
    listener.type("xy")
    assert heard(listener) == b"Y"


@pytest.mark.parametrize("speed", [1, 4])
def test_emulated_time_keeps_to_the_wall_clock_through_uneven_frames(listener, speed):
    now = 0.0
    listener.until(lambda: not listener.machine.motor_on)
    listener.window.settings.override(speed=speed)
    listener.window.pace = window_module.Pace(lambda: now)
    began = listener.machine.cycles
    for step in [0.001, 0.033, 0.0167, 0.0493] * 10 + [0] * 10:
        now += step
        listener.window.frame()
    assert listener.machine.cycles - began == pytest.approx(speed * CYCLES_PER_SECOND, abs=8)


def test_a_disk_that_needs_basic_says_to_pass_a_rom(tmp_path):
    with User(disk=disk_of("jmp $E000", tmp_path / "basic.dsk")) as user:
        user.until(lambda: user.window.panel)
        assert "--rom" in user.window.panel.text


def test_a_dropped_image_goes_into_the_drive_and_a_bad_one_is_explained(user, tmp_path):
    (tmp_path / "notes.dsk").write_text("not a disk")
    user.post(pygame.DROPFILE, file=str(tmp_path / "notes.dsk"))
    user.window.frame()
    assert "notes.dsk" in user.window.panel.text
    assert user.window.console.drives[1].name == "Side 1"

    user.post(pygame.DROPFILE, file=str(disk_of(LISTENER, tmp_path / "listener.dsk")))
    user.press(pygame.K_F3)
    user.choose("Restart")
    user.type("ok")
    assert heard(user) == b"OK"


def test_a_restart_boots_the_image_as_it_has_been_rebuilt(listener, tmp_path):
    disk_of(LISTENER.replace("and #$7F", "and #$1F"), tmp_path / "listener.dsk")
    listener.press(pygame.K_F3)
    listener.choose("Restart")
    listener.type("ab")
    assert heard(listener) == bytes([1, 2])


def test_it_starts_on_py65_and_takes_up_the_fast_core_when_that_is_compiled(monkeypatch):
    compiled = threading.Event()
    compiler = threading.Thread(target=compiled.wait, daemon=True)
    monkeypatch.setattr(launch, "fast_core_ready", lambda: False)
    monkeypatch.setattr(launch, "compile_in_background", lambda: compiler.start() or compiler)
    with User() as user:
        assert user.machine.core == "py65"
        compiled.set()
        user.until(lambda: user.machine.core == "fast")
        user.wait("PRESS SPACE TO BEGIN")


def test_with_no_sound_device_it_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    with User() as user:
        assert not user.window.speaker.has_device
        user.begin()


def test_with_no_display_it_points_to_scripts(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    assert exit_status(["play"]) == 2
    assert "usaaf run" in capsys.readouterr().err


@pytest.mark.parametrize("flag", ["--disk", "--disk2", "--rom", "--snapshot"])
def test_a_bad_file_is_named_and_nothing_is_kept(flag, tmp_path, capsys, home):
    (tmp_path / "junk.dsk").write_text("junk")
    assert exit_status(["play", flag, str(tmp_path / "junk.dsk")]) == 2
    assert "junk.dsk" in capsys.readouterr().err
    assert not list(home.rglob("*.snapshot"))


def test_a_recording_is_refused_a_name_that_is_taken_or_a_read_only_folder(tmp_path, capsys):
    (tmp_path / "taken.keys").write_text("boot")
    (tmp_path / "locked").mkdir(0o555)
    for name in ("taken.keys", "locked/new.keys", "missing/new.keys"):
        assert exit_status(["play", "--record", str(tmp_path / name)]) == 2
        assert name.partition("/")[0] in capsys.readouterr().err


def test_doubts_about_an_image_or_the_settings_are_passed_on(tmp_path, home, capsys):
    path = disk_of(LISTENER, tmp_path / "short.dsk")
    path.write_bytes(path.read_bytes()[:-1])
    home.mkdir()
    (home / "settings.json").write_text('{"monitor": "mauve"}')
    with User(disk=path) as user:
        assert "short.dsk" in user.window.panel.text
        assert "monitor" in user.notice
    assert len(capsys.readouterr().err.splitlines()) == 2


def test_arrows_and_clicks_move_the_map_cursor_by_the_game_s_own_keys(user):
    user.begin()
    user.wait("MORNING BRIEFING")
    user.click_text("CONTINUE")
    user.wait("MAP DISPLAY")
    user.type("4")
    x, y = cursor(user)
    user.press(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_UP, pygame.K_DOWN)
    user.press(pygame.K_LEFT)
    assert cursor(user) == (x + 1, y + 1)

    left, top = (user.running.game_build.peek(user.machine, f"view_{axis}") for axis in "xy")
    user.click_dot(14 * 17 + 13, 16 * 2)
    assert cursor(user) == (left + 17, top + 2)
    user.click_text("ESC")
    user.wait("TARGET ASSIGNMENT")


@pytest.mark.parametrize(
    ("row", "text", "keys_row", "column", "keys"),
    [
        (4, "  (2) WEATHER REPORT", "", 15, "2"),
        (4, "  (2) WEATHER REPORT", "", 25, None),
        (23, "(Y)ES  (N)O", "", 10, "N"),
        (23, "NUMBER,RETURN  SPACE MORE", "", 9, None),
        (23, "NUMBER,RETURN  SPACE MORE", "", 16, " "),
        (5, " 50 BRUNSWICK   20", "NUMBER,RETURN", 8, "50\r"),
        (5, " 50 BRUNSWICK   20", "SPACE MORE", 8, None),
        (5, "B  DEEP ESCORT", "A-Z  ESC BACK", 8, "B"),
        (21, "DETECTED: C S", "A-Z EXAMINE A RAID", 12, "S"),
    ],
)
def test_a_click_presses_only_a_key_that_the_screen_offers(row, text, keys_row, column, keys):
    rows = [""] * 23 + [keys_row]
    rows[row] = text
    spot = spot_at(rows, (7 * column, 8 * row))
    assert (spot and spot.keys) == keys


def test_the_guide_s_own_advice_leads_through_an_escorted_raid_and_then_it_leaves(user, home):
    assert user.window.note().buttons[0][0] == "Guide me"
    user.window.note().buttons[0][1]()
    steps = [
        ("PRESS SPACE TO BEGIN", "Press *Space*", "G1943\r "),
        ("(S)HORT", "Press *S*", "s"),
        ("MORNING BRIEFING", "press *C*", "c"),
        ("TARGET ASSIGNMENT", "Press *R*", "r"),
        ("WHICH BASE", "Press *1*", "1"),
        ("TYPE OF TARGET", "Press *K*", "k"),
        ("TARGET CITY", "type *50*", "50\r"),
        ("ESCORTS   B:", "Press *Space*", " "),
        ("TARGET ASSIGNMENT", "Press *C*", "c"),
        ("A CHANCE TO SAVE", "Press *C*", "c"),
        ("DOWN: US", "you can only watch", "f"),
        ("A CHANCE TO SAVE", "Press *C*", "c"),
        ("MORNING BRIEFING", "the war is yours", "1"),
        ("BRUNSWICK", OFF_THE_PATH.text, "\x1bc"),
    ]
    for screen, advice, keys in steps:
        user.wait(screen)
        user.until(lambda advice=advice: advice in user.window.note().text)
        user.type(keys)
    user.wait("TARGET ASSIGNMENT")
    assert user.window.note() is None
    assert json.loads((home / "settings.json").read_text())["guide"] == "off"


def test_choices_outlive_the_window_but_flags_do_not():
    with User(monitor="amber") as user:
        user.window.note().buttons[1][1]()
        user.press(pygame.K_F9, pygame.K_F10)
        user.choose("Scan lines")
    with User() as user:
        settings = user.window.settings
        assert (settings["sound"], settings["scan_lines"]) == (False, True)
        assert settings["monitor"] == "color"
        assert user.window.note() is None


@pytest.mark.parametrize("size", [(312, 208), (1900, 400)])
def test_every_button_answers_a_click_in_a_window_of_any_shape(user, size):
    user.window.renderer.window.size = size
    user.window.frame()  # the wait draws none if the boot is already over
    user.wait("PRESS SPACE TO BEGIN")
    place = user.window.renderer.place
    assert place.width / place.height == pytest.approx(280 / 192, rel=0.02)
    for button in user.window.buttons():
        before = user.window.buttons(), user.machine.cycles
        boxes = {hint: box for box, _, hint in user.window.renderer.painter.targets}
        user.click(boxes[button.hint].center)
        has_restarted = user.machine.cycles < before[1]
        assert user.window.panel or user.window.buttons() != before[0] or has_restarted, button
        if user.window.panel:
            user.press(pygame.K_ESCAPE)


def test_the_screenshot_key_writes_the_picture_on_the_chosen_monitor(home):
    with User(monitor="green") as user:
        user.wait("PRESS SPACE TO BEGIN")
        user.press(pygame.K_F12, pygame.K_F12)
        expected = user.machine.picture("green").tobytes()
    first, second = (home / "screenshots").iterdir()
    for path in first, second:
        picture = Image.open(path).convert("RGB").resize((560, 192), Image.Resampling.NEAREST)
        assert picture.tobytes() == expected


def test_a_recording_replays_to_the_same_cycle_and_screen(tmp_path, capsys):
    script = tmp_path / "running.keys"
    with User(record=script) as user:
        user.wait("PRESS SPACE TO BEGIN")
        user.type(" scc")  # the game's number comes from the timing
        user.wait("A CHANCE TO SAVE")
        user.save(2, "kept")
        user.press(pygame.K_F6)
        user.choose("start of the day")
        user.type("2")
        user.wait("WEATHER")
        cycles, screen = user.machine.cycles, user.machine.text()
    assert "insert side2" in script.read_text()
    assert exit_status(["run", str(script), "--json", "--failures", str(tmp_path)]) == 0
    replay = json.loads(capsys.readouterr().out)
    assert replay["screen"] == screen
    assert 0 <= replay["cycles"] - cycles < CYCLES_PER_SECOND  # the last screen settles


def test_the_manual_page_names_every_flag_key_and_setting(user):
    page = (Path(__file__).parents[3] / "docs/players/window.md").read_text()
    keys = [button.key_name for button in user.window.buttons()]
    flags = [f"`{option.opts[0]}" for option in command.params]
    settings = [f"`{name}`" for name in [*launch.GAME_SETTINGS, *SETTINGS]]
    assert [word for word in keys + flags + settings if word not in page] == []
