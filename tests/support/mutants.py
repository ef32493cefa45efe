"""Do a game's tests bite? Changes its rules' constants and branches at random, one at a time.

    make mutants MUTANTS="britain --seed 7 --count 10"

Each mutant is built in a copy of `rom/` and `tests/` under `build/mutants`, and given to the tests
that run the code it changed. See docs/contributors/testing.md.
"""

import argparse
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from support import style
from support.outside import PROJECT
from usaaf.rom import games

# The code that carries out a game's manual and rulings, as against its screens and its computer
# players. A game that is not named here has all of that in `rules/`.
RULES = {
    "usaaf": "rules/* combat/* overnight/* day/day.s opening/setup.s assignment/orders.* "
    "deployment/orders.s game.inc score.inc state.inc",
    "britain": "rules/* day/day.s opening/set_up_rules.s "
    "battle/attack.s battle/bailing_out.s battle/bombing.s battle/defences.s battle/deployment.s "
    "battle/fire.s battle/movement.s battle/turns.s campaign/*_orders.s campaign/landing.s "
    "campaign/german_movement.s campaign/meetings.s campaign/radar.s campaign/replacements.s "
    "campaign/upkeep.s",
}
SCREENS = "overnight/screen.s"
FROZEN_BYTES = "*/test_versions.py"  # fails on a moved byte, right or wrong
SPARE_SECONDS = 30  # of CPU, beyond twice the tests' usual; a mutant that hangs them is noticed
FAILED_TEST = re.compile(r"(?m)^(?:FAILED|ERROR) ([^\s[]+(?:\[.*?\](?= - |$))?)")

PAIRS = {"bcc": "bcs", "beq": "bne", "bmi": "bpl", "bvc": "bvs"}
PAIRS |= {"j" + one[1:]: "j" + other[1:] for one, other in PAIRS.items()}
OPPOSITE = PAIRS | {other: one for one, other in PAIRS.items()}

BRANCH = re.compile(rf"(?<=\s)({'|'.join(OPPOSITE)})(?=\s)")
IMMEDIATE = re.compile(r"\s[a-z]{3}\s+#(?![<>])(.*\S)")
DEFINITION = re.compile(r"^(?!\w+_INC\b)[A-Z]\w*\s*=\s*(.*\S)")
TABLE_ROW = re.compile(r"\.(?:byte|word|lobytes|hibytes)\s+([^\"]*\S)\s*$")


@dataclass(frozen=True)
class Mutant:
    path: Path
    line: int
    before: str
    after: str

    def __str__(self):
        before, after = (" ".join(text.split(";")[0].split()) for text in (self.before, self.after))
        return f"{Path(*self.path.parts[3:])}:{self.line}  {before}  ->  {after}"


def changes(text):
    """A line with its branch reversed, or with one of its constants made 1 more."""
    code = re.match(r"""(?:'.'|"[^"]*"|[^;])*""", text)[0]
    if found := BRANCH.search(code):
        yield text[: found.start()] + OPPOSITE[found[1]] + text[found.end() :]
    elif found := IMMEDIATE.search(code) or DEFINITION.search(code):
        yield f"{text[: found.start(1)]}({found[1]}) + 1{text[found.end(1) :]}"
    elif found := TABLE_ROW.search(code):
        for number in re.finditer(r"(?<![\w$%'])\d+\b", found[1]):
            end = found.start(1) + number.end()
            yield f"{text[:end]} + 1{text[end:]}"


def every_mutant(root, game):
    folder = Path("rom/games") / game
    found = {p for each in RULES.get(game, "rules/*").split() for p in (root / folder).glob(each)}
    return [
        Mutant(path.relative_to(root), number, text, changed)
        for path in sorted(found)
        if path.suffix in (".s", ".inc") and not path.match(SCREENS)
        for number, text in enumerate(path.read_text().splitlines(), 1)
        for changed in changes(text)
    ]


class Scratch:
    """A copy of the games and their tests, which Python imports in place of the checkout's.

    It is always in the same place, so that the build cache serves all but the changed module.
    """

    def __init__(self, game):
        self.game = game
        self.root = PROJECT / "build" / "mutants" / game
        self.tests = [f"tests/rom/games/{game}", *["tests/scripts"] * (game == games.DEFAULT)]
        self.survey_file = self.root / "survey.json"

    def copy(self):
        for name in ("rom", "tests", "asm", "disk", "emu", "harness", "docs", "links"):
            shutil.rmtree(self.root / name, ignore_errors=True)
        for name in ("rom", "tests", "asm", "disk", "emu", "harness", "docs"):
            shutil.copytree(PROJECT / name, self.root / name)
        shutil.copy(PROJECT / "pyproject.toml", self.root)
        package = self.root / "links" / "usaaf"
        package.mkdir(parents=True)
        (package / "__init__.py").touch()
        for name in ("rom", "asm", "disk", "emu", "harness"):
            (package / name).symlink_to(self.root / name)

    def python(self, *arguments, seconds="unlimited"):
        return subprocess.run(
            ["sh", "-c", f'ulimit -St {seconds}; exec "$@"', "sh", sys.executable, *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": f"{self.root / 'links'}:{self.root / 'tests'}"},
            capture_output=True,
            text=True,
        )

    def build(self):
        """The bytes that each source line makes, or None if the game does not build."""
        made = self.python("-m", "support.mutant_survey", self.game)
        return json.loads(made.stdout) if made.returncode == 0 else None

    def put(self, mutant, text):
        path = self.root / mutant.path
        lines = path.read_text().splitlines()
        lines[mutant.line - 1] = text
        path.write_text("\n".join(lines) + "\n")

    def first_failure(self, tests, *options, seconds="unlimited"):
        options = ["-xq", "--tb=no", "-m", "not slow", f"--ignore-glob={FROZEN_BYTES}", *options]
        ran = self.python("-m", "pytest", *options, *tests, seconds=seconds)
        if ran.returncode == 0:
            return None
        if ran.returncode == -signal.SIGXCPU:
            return "the time limit"
        failed = FAILED_TEST.search(ran.stdout)
        if not failed:
            sys.exit(f"pytest itself failed:\n{ran.stdout}{ran.stderr}")
        return failed[1]

    def copy_changed_tests(self):
        """Bring in the test files that are new or changed since the copy, and return them."""
        changed = []
        for path in sorted((PROJECT / self.tests[0]).rglob("test_*.py")):
            name = path.relative_to(PROJECT)
            copy = self.root / name
            if not (copy.exists() and copy.read_bytes() == path.read_bytes()):
                copy.parent.mkdir(exist_ok=True)
                shutil.copy(path, copy)
                changed += [] if name.match(FROZEN_BYTES) else [str(name)]
        return changed

    def surveyed(self):
        return json.loads(self.survey_file.read_text()) if self.survey_file.exists() else {}

    def survey(self, files):
        """Test the unchanged game, and note what each test that passes runs and costs."""
        kept = {
            test: facts
            for test, facts in self.surveyed().items()
            if test.partition("::")[0] not in files
        }
        options = ["--maxfail=0", "-p", "support.mutant_survey", f"--survey={self.survey_file}"]
        if failure := self.first_failure(files, *options):
            print(f"tests that fail on the unchanged game are left out, first {failure}")
        self.survey_file.write_text(json.dumps(kept | self.surveyed()))

    def lines_to_run(self, changed):
        """The changed lines, and for a changed table the lines that name it."""
        tables = set()
        for place in changed:
            file, number = place.rsplit(":", 1)
            if (self.root / file).is_file():
                lines = style.read(self.root / file)[: int(number)]
                if lines[-1].statement.startswith("."):
                    tables |= {next((line.label for line in reversed(lines) if line.label), "")}
        return changed | {
            f"{path.relative_to(self.root)}:{line.number}"
            for path in (style.sources(self.root / "rom/games" / self.game) if tables else [])
            for line in style.read(path)
            if tables & set(re.findall(r"\w+", line.statement))
        }


def likeliest_killers(mutant, lines, survey):
    """The tests that run any of the lines: the mutant's own folder's, then the rest, by cost."""
    folder = f"tests/{mutant.path.parent}/"

    def order(test):
        file = test.partition("::")[0]
        weight = 1 if file.startswith(folder) else 5
        return survey[test]["seconds"] * weight * (1 if mutant.path.stem in file else 3)

    running = [test for test in survey if lines.intersection(survey[test]["lines"])]
    return sorted(running or survey, key=order)


def try_mutants(scratch, mutants, count, only):
    """Yield each mutant's number, itself and the test that caught it, or None."""
    survey = scratch.surveyed()
    unchanged = scratch.build()
    drawn = 0
    for mutant in mutants:
        scratch.put(mutant, mutant.after)
        try:
            made = scratch.build()
            if made in (None, unchanged):
                continue
            drawn += 1
            if not only or drawn in only:
                changed = {place for place in made if made[place] != unchanged.get(place)}
                tests = likeliest_killers(mutant, scratch.lines_to_run(changed), survey)
                seconds = SPARE_SECONDS + round(2 * sum(survey[test]["seconds"] for test in tests))
                yield drawn, mutant, scratch.first_failure(tests, seconds=seconds)
        finally:
            scratch.put(mutant, mutant.before)
        if drawn == min(count, max(only or [count])):
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default=games.DEFAULT, choices=games.NAMES)
    parser.add_argument("--seed", type=int, default=1943)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--only", type=int, nargs="+", help="test only the mutants so numbered")
    parser.add_argument("--again", action="store_true", help="last run's game, today's tests")
    options = parser.parse_args()

    scratch = Scratch(options.game)
    if not (options.again and scratch.survey_file.exists()):
        scratch.survey_file.unlink(missing_ok=True)
        scratch.copy()
        scratch.survey(scratch.tests)
    elif changed := scratch.copy_changed_tests():
        scratch.survey(changed)
    mutants = every_mutant(scratch.root, options.game)
    random.Random(options.seed).shuffle(mutants)
    print(f"{len(mutants)} changes to draw from", flush=True)
    failures = []
    for number, mutant, failure in try_mutants(scratch, mutants, options.count, options.only):
        failures.append(failure)
        fate = f"caught by {failure}" if failure else "SURVIVED"
        print(f"{number:2} {mutant}\n     {fate}", flush=True)
    killers = sorted({failure for failure in failures if failure and "tests/" in failure})
    if killers and (failure := scratch.first_failure(killers)):
        sys.exit(f"no count: out of its usual order, {failure} fails on the unchanged game too")
    print(f"{sum(map(bool, failures))} of {len(failures)} caught")


if __name__ == "__main__":
    main()
