from pathlib import Path
from typing import NamedTuple

import pytest

from usaaf import asm
from usaaf.harness import Apple2
from usaaf.harness.cli import exit_status

SOURCE = Path(__file__).parent / "sample" / "sample.s"
CONFIG = SOURCE.with_suffix(".cfg")
DOS_SECTORS = (0x0, 0x7, 0xE, 0x6)  # of physical sectors 0 to 3


class Sample(NamedTuple):
    program: asm.Program
    disk: Path
    source: Path = SOURCE
    config: Path = CONFIG

    @property
    def options(self):
        return ["--disk", self.disk, "--source", self.source, "--config", self.config]

    def apple(self, **options):
        return Apple2(disk=self.disk, labels=self.program, **options)

    def line_of(self, text):
        lines = [" ".join(line.split()) for line in self.source.read_text().split("\n")]
        return lines.index(text) + 1


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    program = asm.build([SOURCE], CONFIG)
    image = bytearray(143_360)
    for page, sector in enumerate(DOS_SECTORS):
        image[256 * sector : 256 * (sector + 1)] = program.files["%O"][256 * page :][:256]
    disk = tmp_path_factory.mktemp("sample") / "sample.dsk"
    disk.write_bytes(image)
    return Sample(program, disk)


@pytest.fixture(scope="session")
def ready(sample):
    apple = sample.apple()
    apple.boot()
    apple.wait("READY")
    return apple.snapshot()


@pytest.fixture
def apple(sample, ready):
    """The sample program, waiting for its first key."""
    apple = sample.apple()
    apple.restore(ready)
    return apple


@pytest.fixture
def usaaf(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = exit_status([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def run_sample(usaaf, sample):
    """Runs script lines on the sample program once it is ready; the first is line 3."""

    def run(lines, *options):
        Path("test.keys").write_text(f'boot\nwait "READY"\n{lines}\n', encoding="utf-8")
        return usaaf("run", "test.keys", *sample.options, *options)

    return run
