"""Keys, the mouse, the bar and the guide, on the real game."""

import io
import json

import pygame
import pytest
from PIL import Image

from support.machines import assembled
from support.outside import PROJECT
from support.window import User
from usaaf.disk import write_image
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.emu.window import window as window_module
from usaaf.emu.window.settings import SETTINGS
from usaaf.harness.cli import exit_status
from usaaf.harness.cli.play import command
from usaaf.harness.play import launch
from usaaf.harness.play.steering import spot_at
from usaaf.harness.play.window_snapshot import WindowSnapshot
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


def blank_png():
    file = io.BytesIO()
    Image.new("RGB", (40, 30)).save(file, "png")
    return file.getvalue()


def cursor(user):
    user.wait()
    return tuple(user.running.memory.peek(f"cursor_{axis}") for axis in "xy")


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
    monkeypatch.setattr("usaaf.emu.window.events.clipboard", lambda: "Köln\r\n2\n\u2603")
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


@pytest.mark.parametrize("how", ["Shift+F3", "a click"])
def test_an_image_dropped_while_drive_2_s_menu_is_open_goes_into_drive_2(user, tmp_path, how):
    if how == "a click":
        user.click(
            [box for box, _, hint in user.window.renderer.painter.targets if "drive" in hint][
                1
            ].center
        )
    else:
        user.press(pygame.K_F3, mod=pygame.KMOD_LSHIFT)
    user.drop(disk_of(LISTENER, tmp_path / "listener.dsk"))
    assert [floppy.name for floppy in user.window.console.drives.values()] == [
        "Side 1",
        "listener.dsk",
    ]


def test_a_gamepad_is_the_joystick_and_a_recording_replays_it(tmp_path):
    # Counts paddle 0 down as the monitor does, and keeps it and button 1 at $0300.
    reader = (
        "again: lda $C070 | ldy #0 | nop | nop | count: lda $C064 | bpl done | iny | bne count"
        " | dey | done: sty $0300 | lda $C062 | and #$80 | sta $0301"
        " | rest: lda $C064 | ora $C065 | bmi rest | lda $C000 | jmp again"
    )
    disk, script = disk_of(reader, tmp_path / "stick.dsk"), tmp_path / "stick.keys"
    with User(disk=disk, record=script) as user:
        user.wait()
        for kind, fields, expected in [
            (pygame.JOYAXISMOTION, {"axis": 0, "value": 0.1}, [128, 0]),
            (pygame.JOYAXISMOTION, {"axis": 0, "value": -1.0}, [0, 0]),
            (pygame.JOYBUTTONDOWN, {"button": 1}, [0, 128]),
            (pygame.JOYDEVICEREMOVED, {"instance_id": 0}, [128, 0]),
            (pygame.JOYHATMOTION, {"value": (1, 1)}, [255, 0]),
        ]:
            user.post(kind, **fields)
            user.window.frame()
            assert list(user.machine.read(0x0300, 2)) == pytest.approx(expected, abs=1)
        assert list(user.machine.paddles[:2]) == [255, 0]
    script.write_text(f'{script.read_text()}snapshot "end.snapshot"\n')
    assert exit_status(["run", str(script), "--disk", str(disk), "--failures", str(tmp_path)]) == 0
    assert WindowSnapshot.read(tmp_path / "end.snapshot").machine.ram[0x0300] == 255


@pytest.mark.parametrize("is_on", [True, False])
def test_the_drive_is_heard_while_it_turns_unless_that_is_switched_off(user, is_on):
    if not is_on:
        user.press(pygame.K_F10)
        user.choose("Drive noise")
        user.press(pygame.K_ESCAPE)
    user.press(pygame.K_F2)
    assert user.window.drive_noise.is_turning == is_on
    user.wait("PRESS SPACE TO BEGIN")
    user.until(lambda: not user.window.drive_noise.is_turning)


def test_a_hard_disk_boots_and_what_it_is_given_reaches_its_file(tmp_path):
    # Block 0 writes its own page to block 5 through the card's driver, and then waits for keys.
    boot = b"\1" + assembled(
        "lda $C7FF | sta $50 | lda #$C7 | sta $51 | lda #2 | sta $42 | lda #0 | sta $44 | sta $47"
        " | lda #8 | sta $45 | lda #5 | sta $46 | jsr driver | wait: lda $C000 | jmp wait"
        " | driver: jmp ($50)",
        0x0801,
    )
    path = tmp_path / "own.hdv"
    path.write_bytes(boot.ljust(512 * 400, b"\0"))
    with User(disk=path) as user:
        user.until(lambda: path.read_bytes()[5 * 512 :].startswith(boot))
        kept = user.running.save_as("hard")
    with User(snapshot=kept) as user:
        assert user.window.console.hard_disk.path == path
    assert exit_status(["play", "--disk2", str(path)]) == 2


def test_one_s_own_boot_prom_is_the_one_that_runs(tmp_path):
    prom = bytes.fromhex("a220 a000 a203 a23c a942 8d0003 ad00c0 4c0dc6")  # keeps $42, and waits
    (tmp_path / "p5.rom").write_bytes(prom.ljust(256, b"\0"))
    with User(boot_prom=tmp_path / "p5.rom") as user:
        user.wait()
        assert user.machine.peek(0x0300) == 0x42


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


@pytest.mark.parametrize(
    "flag", ["--disk", "--disk2", "--rom", "--boot-prom", "--snapshot", "--turn"]
)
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

    left, top = (user.running.memory.peek(f"view_{axis}") for axis in "xy")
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
        (5, "3 I/JG26", "1-9 SEND SO MANY", 4, "3"),
        (5, "30 AIRCRAFT", "1-9 SEND SO MANY", 4, None),
        (5, "B  DEEP ESCORT", "A-Z  ESC BACK", 8, "B"),
        (21, "DETECTED: C S", "A-Z EXAMINE A RAID", 12, "S"),
    ],
)
def test_a_click_presses_only_a_key_that_the_screen_offers(row, text, keys_row, column, keys):
    rows = [""] * 23 + [keys_row]
    rows[row] = text
    spot = spot_at(rows, (7 * column, 8 * row))
    assert (spot and spot.keys) == keys


def test_the_guide_follows_each_question_of_a_first_turn_and_then_it_leaves(user, home):
    assert user.window.note().buttons[0][0] == "Guide me"
    user.window.note().buttons[0][1]()
    hosted = user.running.hosted
    steps = [
        ("OPENING_MENU", "G1943\r "),
        ("GAME_LENGTH", "s"),
        ("USAAF_BRIEFING", "c"),
        ("ASSIGNMENT", "r"),
        ("ORIGIN_BASE", "1"),
        ("TARGET_KIND", "k"),
        ("TARGET_CITY", "50\r"),
        ("RAID_SHEET", " "),
        ("ASSIGNMENT", "c"),
        ("SAVE_OFFER", "c"),
        ("COMBAT", "f"),
        ("SAVE_OFFER", "c"),
    ]
    for prompt, keys in steps:
        user.wait_for_prompt(prompt)
        page = hosted.advice(user.running.memory) or hosted.guide[prompt]
        assert (user.window.note().title, user.window.note().text) == page
        user.type(keys)
    user.wait_for_prompt("USAAF_BRIEFING")
    assert user.window.note().text == hosted.guide["NEXT_TURN"].text
    user.type("c")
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
def test_every_button_answers_a_click_in_a_window_of_any_shape(user, size, monkeypatch):
    user.window.renderer.window.size = size
    user.window.frame()  # the wait draws none if the boot is already over
    user.wait("PRESS SPACE TO BEGIN")
    place = user.window.renderer.place
    assert place.width / place.height == pytest.approx(280 / 192, rel=0.02)
    monkeypatch.setattr(user.running.hosted, "cards", lambda _: {"map": blank_png()})
    for button in user.window.buttons():
        user.window.say("")
        before = user.window.buttons(), user.machine.cycles
        boxes = {hint: box for box, _, hint in user.window.renderer.painter.targets}
        user.click(boxes[button.hint].center)
        has_restarted = user.machine.cycles < before[1]
        has_changed = user.window.buttons() != before[0] or user.notice
        assert user.window.panel or has_changed or has_restarted, button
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
        user.type(" s")  # the game's number comes from the timing
        user.pass_the_morning()
        user.wait("A CHANCE TO SAVE")
        user.save(2, "kept")
        user.press(pygame.K_F6)
        user.choose("start of the turn")
        user.type("2")
        user.wait("WEATHER")
        cycles, screen = user.machine.cycles, user.machine.text()
    assert "insert side2" in script.read_text()
    assert exit_status(["run", str(script), "--json", "--failures", str(tmp_path)]) == 0
    replay = json.loads(capsys.readouterr().out)
    assert replay["screen"] == screen
    assert 0 <= replay["cycles"] - cycles < CYCLES_PER_SECOND  # the last screen settles


def test_the_manual_page_names_every_flag_key_and_setting(user):
    page = "".join(path.read_text() for path in (PROJECT / "docs/players").glob("*.md"))
    keys = [button.key_name for button in user.window.buttons()]
    flags = [f"`{option.opts[0]}" for option in command.params]
    settings = [
        f"`{name}`" for name in [*launch.GAME_SETTINGS, *SETTINGS] if not name.startswith("guide_")
    ]
    assert [word for word in keys + flags + settings if word not in page] == []
