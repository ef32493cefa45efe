"""Do the game's tests bite? Changes its constants and branches at random, one at a time.

    make mutants MUTANTS="--seed 7 --count 10"

Each mutant is built and tested in a scratch copy of `rom/` and `tests/`.
See docs/contributors/testing.md.
"""

import argparse
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from support.outside import PROJECT

GAME = Path("rom/games/usaaf")
GAME_TESTS = ["tests/rom/games/usaaf", "tests/scripts"]
FROZEN_BYTES = (
    "tests/rom/games/usaaf/saving/test_versions.py"  # fails on a moved byte, right or wrong
)
CPU_SECONDS = 600  # a mutant that hangs the tests has been noticed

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
        return f"{self.path.relative_to(GAME)}:{self.line}  {before}  ->  {after}"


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


def every_mutant():
    sources = sorted(path for path in (PROJECT / GAME).rglob("*") if path.suffix in (".s", ".inc"))
    return [
        Mutant(path.relative_to(PROJECT), number, text, changed)
        for path in sources
        for number, text in enumerate(path.read_text().splitlines(), 1)
        for changed in changes(text)
    ]


class Scratch:
    """A copy of the game and its tests, which Python imports in place of the checkout's."""

    def __init__(self, folder):
        self.root = folder
        for name in ("rom", "tests"):
            shutil.copytree(PROJECT / name, folder / name)
        shutil.copy(PROJECT / "pyproject.toml", folder)
        package = folder / "links" / "usaaf"
        package.mkdir(parents=True)
        (package / "__init__.py").touch()
        (package / "rom").symlink_to(folder / "rom")
        for name in ("asm", "disk", "emu", "harness"):
            (package / name).symlink_to(PROJECT / name)

    def python(self, *arguments):
        limited = ["sh", "-c", f'ulimit -St {CPU_SECONDS}; exec "$@"', "sh", sys.executable]
        return subprocess.run(
            [*limited, *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": str(self.root / "links")},
            capture_output=True,
            text=True,
        )

    def build(self):
        """A hash of the two sides, or None if the game does not build."""
        made = self.python(
            "-c",
            "import zlib, usaaf.rom; game = usaaf.rom.build_game();"
            "print(zlib.crc32(game.side1 + game.side2))",
        )
        return made.stdout if made.returncode == 0 else None

    def put(self, mutant, text):
        path = self.root / mutant.path
        lines = path.read_text().splitlines()
        lines[mutant.line - 1] = text
        path.write_text("\n".join(lines) + "\n")

    def first_failure(self, tests, without=()):
        options = ["-xq", "--tb=no", "-m", "not slow", f"--ignore={FROZEN_BYTES}"]
        options += [f"--ignore={path}" for path in without]
        ran = self.python("-m", "pytest", *options, *map(str, tests))
        if ran.returncode == 0:
            return None
        if ran.returncode == -signal.SIGXCPU:
            return "the time limit"
        failed = re.search(r"^(?:FAILED|ERROR) (\S+)", ran.stdout, re.MULTILINE)
        if not failed:
            sys.exit(f"pytest itself failed:\n{ran.stdout}{ran.stderr}")
        return failed[1]

    def tests_beside(self, mutant):
        """The test files of a mutant's folder, any that is named like its file first."""
        folder = Path("tests") / mutant.path.parent
        while not (self.root / folder).is_dir():
            folder = folder.parent
        files = [path.relative_to(self.root) for path in (self.root / folder).glob("test_*.py")]
        files = [path for path in files if str(path) != FROZEN_BYTES]
        return sorted(files, key=lambda path: (mutant.path.stem not in path.stem, path))


def try_mutants(scratch, mutants, count, only):
    """Yield each mutant's number, itself and the test that caught it, or None."""
    unchanged = scratch.build()
    drawn, survivors = 0, []
    while drawn < count:
        mutant = next(mutants)
        scratch.put(mutant, mutant.after)
        if scratch.build() not in (None, unchanged):
            drawn += 1
            if not only or drawn in only:
                near = scratch.tests_beside(mutant)
                if failure := near and scratch.first_failure(near):
                    yield drawn, mutant, failure
                else:
                    print(f"{drawn:2} passed its own folder's tests: {mutant}", flush=True)
                    survivors.append((drawn, mutant, near))
        scratch.put(mutant, mutant.before)
    for number, mutant, near in survivors:
        scratch.put(mutant, mutant.after)
        yield number, mutant, scratch.first_failure(GAME_TESTS, without=near)
        scratch.put(mutant, mutant.before)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1943)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--only", type=int, nargs="+", help="test only the mutants so numbered")
    parser.add_argument("--known-green", action="store_true", help="do not test the unchanged game")
    options = parser.parse_args()

    mutants = every_mutant()
    random.Random(options.seed).shuffle(mutants)
    print(f"{len(mutants)} changes to draw from", flush=True)
    with tempfile.TemporaryDirectory(prefix="usaaf-mutants-") as folder:
        scratch = Scratch(Path(folder))
        if not options.known_green and (failure := scratch.first_failure(GAME_TESTS)):
            sys.exit(f"the unchanged game fails {failure}")
        failures = []
        for number, mutant, failure in try_mutants(
            scratch, iter(mutants), options.count, options.only
        ):
            failures.append(failure)
            fate = f"caught by {failure}" if failure else "SURVIVED"
            print(f"{number:2} {mutant}\n     {fate}", flush=True)
    print(f"{sum(map(bool, failures))} of {len(failures)} caught")


if __name__ == "__main__":
    main()
