"""What to run a script on, as the command line and pytest are told it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from usaaf import asm
from usaaf.asm.config import MAIN_OUTPUT
from usaaf.asm.reports import BINARY_SIZE, binary_labels, loaded_lines
from usaaf.disk import Disk
from usaaf.disk.files import open_medium
from usaaf.disk.wrappers import read_unwrapped
from usaaf.emu import Core
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.instruction_counter import InstructionCounter
from usaaf.harness.machine.labels import read_label_file
from usaaf.rom.bootable import program_on

Kind = TypeVar("Kind", bound=Apple2)


@dataclass(frozen=True)
class RunOptions:
    """The options of `usaaf run`, which say what machine to make."""

    core: Core = "fast"
    game: str | None = None
    disk: Path | None = None
    rom: Path | None = None
    boot_prom: Path | None = None
    data_dir: Path | None = None
    strict: bool = False
    labels: Path | None = None
    sources: tuple[Path, ...] = ()  # of the program on `disk`: for labels and source lines
    config: Path | None = None  # their linker file
    include_dirs: tuple[Path, ...] = ()
    defines: tuple[tuple[str, int], ...] = ()

    def __post_init__(self) -> None:
        if self.labels and self.sources:
            raise HarnessError("give a label file or the sources, not both")
        if self.config and not self.sources:
            raise HarnessError("a linker file needs the sources that it links")
        if (self.include_dirs or self.defines) and not self.sources:
            raise HarnessError("include folders and constants need the sources that use them")

    def prepare(self) -> None:
        """Build, compile and check the files now: once, and not in every process."""
        apple = self.apple()
        apple.known_labels  # noqa: B018 - this builds the game if it is to be run
        if self.disk:
            open_medium(self.disk)

    def apple(self, counter: InstructionCounter | None = None) -> Apple2:
        """A new machine, switched off."""
        return self.make(Apple2, counter)

    def make(
        self, kind: type[Kind], counter: InstructionCounter | None = None, disk: Disk | None = None
    ) -> Kind:
        """`disk` stands in where none was named."""
        labels = _built(self, Path.cwd()) if self.sources else self.labels
        if self.labels and self.disk:
            _check_labels_fit(self.labels.resolve(), self.disk.resolve())
        boots = self.disk or disk
        return kind(
            self.core,
            boots,
            self.rom,
            self.data_dir,
            self.strict,
            game=self.game,
            labels=labels,
            counter=counter,
            boot_prom=self.boot_prom,
        )


@cache
def _built(options: RunOptions, folder: Path) -> asm.Program:
    """`folder` is part of the key, since the paths may be relative."""
    program = asm.build(
        options.sources,
        options.config,
        include_dirs=options.include_dirs,
        defines=dict(options.defines),
    )
    if options.disk:
        _check_disk_holds(program, options.disk, " ".join(path.name for path in options.sources))
    return program


def _check_disk_holds(program: asm.Program, disk: Path, sources: str) -> None:
    """A stale disk would pass tests that its source fails. Only `disk make`'s can be checked."""
    held, built = program_on(open_medium(disk).disk), program.files.get(MAIN_OUTPUT)
    if held is None or not built:
        return
    binary, address = held
    if built not in binary:
        raise HarnessError(
            f"{disk} does not hold the program that {sources} gives now: "
            "assemble it and make the disk again"
        )
    _, first = next(loaded_lines(program))
    if binary.startswith(built) and built.startswith(first.data) and first.address != address:
        raise HarnessError(
            f"{disk} loads at ${address:04X}, but {sources} is assembled for ${first.address:04X}: "
            f"make the disk with --at 0x{first.address:04X}"
        )


def _check_labels_fit(labels: Path, disk: Path) -> None:
    """Our label files have their binary's checksum. For ld65's, the .bin beside it counts."""
    held = program_on(open_medium(disk).disk)
    values = {symbol.name: symbol.value for symbol in read_label_file(labels).symbols}
    beside = labels.with_suffix(".bin")
    if BINARY_SIZE not in values and beside.is_file():
        values = binary_labels(read_unwrapped(beside))
    if held is None or BINARY_SIZE not in values:
        return
    binary, size = held[0], values[BINARY_SIZE]
    parts = (binary[start : start + size] for start in range(len(binary) - size + 1))
    if not any(binary_labels(part).items() <= values.items() for part in parts):
        raise HarnessError(
            f"{disk.name} does not hold the program that {labels.name} describes: "
            "assemble it and make the disk again"
        )
