import random
from pathlib import Path

import pytest

from usaaf.disk import Disk
from usaaf.emu import CYCLES_PER_SECOND
from usaaf.harness import Apple2, HarnessError
from usaaf.harness.script.commands import ScriptContext
from usaaf.harness.script.parse import read_script
from usaaf.harness.script.recorder import Recorder
from usaaf.harness.script.run import run_step

FROZEN = Path(__file__).parent / "sample" / "_recording-version-1.keys"


def replay(path, apple):
    for step, _ in read_script(path).walk():
        run_step(step, ScriptContext(apple))
    return state_of(apple)


def state_of(apple):
    disks = [apple.machine.disk(drive) for drive in (1, 2)]
    tracks = [disk and disk.tracks for disk in disks]
    return apple.cycles, apple.machine.registers, apple.read(0, 0xC000), tracks


def play_at_random(machine, recorder, seed, events):
    """As a window would: keys and swaps at any moment, whether or not the program listens."""
    chance, spare = random.Random(seed), Disk.from_sectors(bytes([seed]) * 143_360)
    for _ in range(events):
        machine.run(chance.choice([0, 3, 100, 17_000, 40_000, 150_000]) + chance.randrange(2))
        if chance.random() < 0.15:
            disk = chance.choice([spare, None])
            machine.insert(disk, 2)
            recorder.insert(disk, 2)
        elif machine.offer_key(code := ord(chance.choice('12IIFD#" \r\x03=w'))):
            recorder.key(code)
    machine.run(chance.randrange(50_000))
    recorder.close()


@pytest.mark.parametrize("seed", range(4))
def test_a_recording_replays_to_the_very_same_state(sample, tmp_path, seed):
    played = sample.apple()
    recorder = Recorder(tmp_path / "game.keys", played.machine)
    played.boot()
    recorder.boot()
    played.run(2.5)
    play_at_random(played.machine, recorder, seed, events=60)
    assert replay(recorder.path, sample.apple()) == state_of(played)


def test_a_recording_of_a_resumed_game_replays_on_the_other_core(sample, apple, tmp_path):
    recorder = Recorder(tmp_path / "game.keys", apple.machine)
    recorder.restore()
    play_at_random(apple.machine, recorder, seed=9, events=15)
    assert replay(recorder.path, sample.apple(core="py65")) == state_of(apple)


@pytest.mark.slow
def test_keys_in_the_middle_of_the_game_s_combat_replay_exactly(tmp_path):
    played = Apple2()
    recorder = Recorder(tmp_path / "game.keys", played.machine)
    chance = random.Random(1)

    def press(key):
        played.machine.run(chance.randrange(200_000, 900_000))
        if played.machine.offer_key(ord(key)):
            recorder.key(ord(key))

    played.boot()
    recorder.boot()
    played.wait("PRESS SPACE TO BEGIN")
    for key in "333 ":  # the game's number comes from the moment of that space
        press(key)
    played.wait("(S)HORT")
    press("S")
    played.wait("INSERT SIDE TWO")
    played.insert("side2")
    recorder.insert(played.disk("side2"), name="side2")
    while not played.number("days_played") or not played.number("bombers_lost"):
        press(chance.choice("  123O"))
    recorder.close()
    assert replay(recorder.path, Apple2()) == state_of(played)


def record_two_keys(sample, path):
    apple = sample.apple()
    recorder = Recorder(path, apple.machine)
    apple.boot()
    recorder.boot()
    for second, key in [(5, "1"), (6, " ")]:
        apple.machine.run(second * CYCLES_PER_SECOND - apple.cycles)
        apple.machine.offer_key(ord(key))
        recorder.key(ord(key))
    apple.machine.run(1000)
    recorder.close()


def test_a_recording_waits_for_what_was_on_the_screen(sample, tmp_path):
    record_two_keys(sample, tmp_path / "game.keys")
    steps = read_script(tmp_path / "game.keys").steps
    assert [step.source.partition("  ")[0] for step in steps[:5]] == [
        "boot",
        'wait "READY"',
        "press 1",
        'wait "FIRST"',
        "press SPACE",
    ]
    assert [round(step.at, 4) for step in steps if step.at] == [5, 6]


def test_a_recording_of_format_version_1_still_replays(sample):
    apple = sample.apple()
    replay(FROZEN, apple)
    assert apple.screen()[0].startswith("AWAKE")
    assert apple.peek("count") == 1


def test_a_recording_never_replaces_a_file(apple, tmp_path):
    (tmp_path / "mine.keys").write_text("boot")
    with pytest.raises(HarnessError, match="exists"):
        Recorder(tmp_path / "mine.keys", apple.machine)
    assert (tmp_path / "mine.keys").read_text() == "boot"
