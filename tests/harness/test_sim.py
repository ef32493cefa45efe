import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from usaaf.harness.parallel import in_parallel

SHORT_GAME = ["sim", "--phase", "1", "--short"]
BY_KEYS = """boot
wait "PRESS SPACE TO BEGIN"
type "333466G77"
press RETURN
press SPACE
wait "(S)HORT"
press S
wait "INSERT SIDE TWO"
insert side2
press SPACE
wait "FINAL SCORE" within 100000s
"""


def test_the_results_are_those_on_the_last_screen_of_the_same_game_watched_in_full(usaaf):
    Path("game.keys").write_text(BY_KEYS)
    watched = json.loads(usaaf("run", "game.keys", "--json").out)
    screen = "\n".join(watched["screen"])
    status, out, _ = usaaf(*SHORT_GAME, "--seed", 77, "--handicap", 4, "--json")
    result = json.loads(out)

    def shown(pattern):
        return int(re.search(pattern + r" +(\d+)", screen)[1])

    assert status == 0
    assert f"{result.pop('verdict')} VICTORY" in screen
    assert re.search(f"{result.pop('winner').upper()} \\w+ VICTORY", screen)
    assert result.pop("cycles") < watched["cycles"] / 2, "the messages were not skipped"
    assert result == {
        "game": "usaaf",
        "scenario": "short-1",
        "seed": 77,
        "turns": 31,
        "days": 31,
        "score": shown("FINAL SCORE"),
        "damage": shown("31 DAYS"),
        "bomber_sorties": shown(r"AMERICAN BOMBERS +\d+"),
        "bombers_lost": shown("AMERICAN BOMBERS"),
        "usaaf_fighters_lost": shown("AMERICAN FIGHTERS"),
        "luftwaffe_lost": shown("GERMAN FIGHTERS"),
    }


@pytest.mark.slow
def test_ctrl_c_keeps_the_finished_games_in_the_table_and_the_plot(tmp_path):
    pytest.importorskip("matplotlib")
    plot = tmp_path / "war.png"
    command = [sys.executable, "-m", "usaaf.harness", *SHORT_GAME, "--games=500", "-j2"]
    with subprocess.Popen(
        [*command, "--plot", plot],
        stdout=subprocess.PIPE,
        text=True,
        # A background job inherits SIGINT as ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as sim:
        rows = [sim.stdout.readline().split() for _ in range(3)][1:]
        sim.send_signal(signal.SIGINT)
        rest = sim.communicate(timeout=120)[0]
    assert sim.returncode == 130
    assert [row[:2] for row in rows] == [["1", "31"], ["2", "31"]]
    assert rows[0][2:] != rows[1][2:]
    assert "Mean" in rest
    with Image.open(plot) as picture:
        assert (0xD5, 0x5E, 0x00) in {
            color for _, color in picture.convert("RGB").getcolors(1 << 20)
        }


@pytest.mark.slow
def test_workers_end_when_the_command_is_killed():
    command = [sys.executable, "-m", "usaaf.harness", *SHORT_GAME, "--games=500", "-j2", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as sim:
        assert sim.stdout.readline()
        sim.kill()
        sim.communicate(timeout=60)  # the pipe stays open while any worker lives


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--campaign"], "either --short or --campaign"),
        (["--game", "chess"], "the games are usaaf"),
        (["--option", "handicap=6"], "handicap is from 1 to 5"),
        (["--option", "fog=1"], "has no option 'fog'"),
        (["--report", "war.keys"], "must end in .html"),
        (["--seed", 65535, "--games", 2], "game numbers end at 65535"),
        (["--plot", "side1.dsk"], "must end in one of .png"),
        (["--plot", "nowhere/war.png"], "there is no folder nowhere"),
    ],
)
def test_bad_options_are_refused_before_any_game(usaaf, options, message):
    status, out, err = usaaf(*SHORT_GAME, *options)
    assert (status, out) == (2, "")
    assert message in err


def test_an_error_in_one_worker_ends_the_others():
    with pytest.raises(ValueError, match="non-negative"):
        list(in_parallel(time.sleep, [-1, 3600, 3600], jobs=2))
