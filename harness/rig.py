"""What to run a script on, as the command line and pytest are told it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from usaaf import asm
from usaaf.disk.files import open_image
from usaaf.emu import Core
from usaaf.harness.apple2 import Apple2
from usaaf.harness.errors import HarnessError
from usaaf.harness.tally import Tally

Kind = TypeVar("Kind", bound=Apple2)


@dataclass(frozen=True)
class Rig:
    core: Core = "fast"
    disk: Path | None = None
    rom: Path | None = None
    data_dir: Path | None = None
    strict: bool = False
    labels: Path | None = None
    sources: tuple[Path, ...] = ()  # of the program on `disk`: for labels and source lines
    config: Path | None = None  # their linker file

    def __post_init__(self) -> None:
        if self.labels and self.sources:
            raise HarnessError("give a label file or the sources, not both")
        if self.config and not self.sources:
            raise HarnessError("a linker file needs the sources that it links")

    def prepare(self) -> None:
        """Build, compile and check the files now: once, and not in every process."""
        apple = self.apple()
        apple.known_labels  # noqa: B018 - this builds the game if it is to be run
        if self.disk:
            open_image(self.disk)

    def apple(self, tally: Tally | None = None) -> Apple2:
        return self.make(Apple2, tally)

    def make(self, kind: type[Kind], tally: Tally | None = None) -> Kind:
        labels = _built(self.sources, self.config) if self.sources else self.labels
        return kind(
            self.core, self.disk, self.rom, self.data_dir, self.strict, labels=labels, tally=tally
        )


@cache
def _built(sources: tuple[Path, ...], config: Path | None) -> asm.Program:
    return asm.build(sources, config)
