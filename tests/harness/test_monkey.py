from pathlib import Path

import pytest

from usaaf.harness import CheckFailed
from usaaf.harness.script.commands import ScriptContext
from usaaf.harness.script.parse import read_script
from usaaf.harness.script.run import run_script
from usaaf.harness.selfplay import monkey
from usaaf.harness.selfplay.checked_apple2 import CheckedApple2
from usaaf.harness.selfplay.monkey import Run, make_run, perform, prologue

FINDS = sorted((Path(__file__).parent / "monkey_finds").glob("_*.keys"))
AS_USAAF_IN_PHASE_II = 0
LDA_ABSOLUTE, STA_ABSOLUTE, RTS = 0xAD, 0x8D, 0x60


def assert_clean(seed, keys):
    report = make_run(Run(seed, monkey.share_of_keys(seed, keys)))
    assert not report.failure, f"{report.failure}\n\n{report.script}"
    assert len(report.screens) > 5, "it never got far"


@pytest.mark.parametrize("seed", [0, 5, 10, 7])
def test_random_keys_do_no_harm_in_each_player_setting(seed):
    assert_clean(seed, keys=1200)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12, 24))
def test_random_keys_do_no_harm_in_each_player_setting_and_scenario(seed):
    assert_clean(seed, keys=8000)


@pytest.mark.parametrize("path", FINDS, ids=lambda path: path.stem[1:])
def test_what_the_monkey_once_found_stays_mended(path):
    apple = CheckedApple2()
    run_script(read_script(path), ScriptContext(apple))
    assert apple.phases_begun


def test_twelve_seeds_cover_every_player_setting_and_scenario():
    def conditions(seed):
        apple = CheckedApple2()
        perform(prologue(Run(seed, 0)).partition("insert side2")[0], apple)
        return apple.peek("humans"), apple.peek("scenario")

    assert len({conditions(seed) for seed in range(12)}) == 4 * 3


def test_a_screen_with_no_way_out_is_a_hang(monkeypatch):
    trap = "poke UsaafBriefing = $20\npoke word UsaafBriefing+1 = GetKey\n"  # JSR, then JMP
    trap += "poke UsaafBriefing+3 = $4C\npoke word UsaafBriefing+4 = UsaafBriefing\n"
    trap += "press RESET\nsettle"
    monkeypatch.setattr(monkey, "prologue", lambda run: f"{prologue(run)}\n{trap}")
    monkeypatch.setattr(monkey, "RARE_KINDS", {})
    monkeypatch.setattr(monkey, "LONGEST_PHASE", 300)
    assert "no phase has ended in 300 keys" in make_run(Run(AS_USAAF_IN_PHASE_II, 500)).failure


@pytest.mark.slow
def test_a_planted_crash_is_found_and_cut_down_to_a_script_that_shows_it(usaaf, monkeypatch):
    monkeypatch.setattr(monkey, "prologue", lambda run: f"{prologue(run)}\npoke ShowMap = 0")
    status, out, _ = usaaf("monkey", "--seed", AS_USAAF_IN_PHASE_II, "--keys", 3000)
    assert status == 1
    assert "BRK at ShowMap" in out
    script = Path(f"usaaf-failures/monkey-{AS_USAAF_IN_PHASE_II}.keys")
    assert script.read_text().partition("poke")[2].count("settle") <= 8
    assert "BRK at ShowMap" in usaaf("monkey", "--replay", script).err


@pytest.fixture
def apple():
    """At the USAAF's first briefing."""
    apple = CheckedApple2()
    perform(prologue(Run(AS_USAAF_IN_PHASE_II, 0)), apple)
    return apple


@pytest.mark.parametrize("victim", ["GetKey", "city_x", "state_end", "UsaafBriefing", "spare"])
def test_a_write_to_code_a_table_or_spare_memory_is_caught_in_the_act(apple, victim):
    victim = apple.labels.region("BRIEFING").end if victim == "spare" else victim
    target = apple.address(victim).to_bytes(2, "little")
    apple.write("ShowWeather", [STA_ABSOLUTE, *target, RTS])
    with pytest.raises(CheckFailed, match=r"stray write to .* at ShowWeather\n"):
        perform("press 2\nsettle", apple)


def test_a_variable_that_only_an_earlier_overlay_has_written_counts_as_unwritten(apple):
    variable = apple.labels.region("ASSIGN_PAGE").start
    apple.poke(variable, 0)
    apple.press("C")
    apple.run_to("TargetAssignment")
    apple.write("TargetAssignment", [LDA_ABSOLUTE, variable, 0, RTS])
    with pytest.raises(CheckFailed, match="which nothing has written, at TargetAssignment"):
        apple.settle()


@pytest.mark.parametrize(
    ("label", "index", "change", "breach"),
    [
        ("airfield_fuel", 3, lambda _: 201, r"airfield_fuel\+3 is 201"),
        ("unit_morale", 0, lambda _: 19, r"unit_morale\+0 is 19"),
        ("unit_type", 0, lambda _: 1, r"unit_type\+0 is 1"),
        ("unit_serviceable", 0, lambda count: count + 1, "unit 0 gained 1"),
        ("pool", 1, lambda count: count + 1, "type 1 lost -1"),
        ("heavy_flak", 0, lambda count: count - 1, "heavy_flak changed by -1"),
    ],
)
def test_a_broken_limit_or_account_is_caught(apple, label, index, change, breach):
    apple.poke(label, change(apple.peek(label, index)), index)
    with pytest.raises(CheckFailed, match=f"broken invariant: .*{breach}"):
        apple.settle()


def test_a_loss_in_combat_that_nobody_counted_is_caught(apple):
    perform('type "CCY"\nsettle', apple)
    apple.press("C", ahead=True)
    apple.run_to("CombatPhase")
    apple.poke("unit_serviceable", apple.peek("unit_serviceable") - 1)
    with pytest.raises(CheckFailed, match="bombers_lost rose by 0, but 1 aircraft are gone"):
        apple.run(30)
