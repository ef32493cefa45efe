"""The firmware and the game, each built once in a process and only when needed."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path

from usaaf import rom
from usaaf.asm import Program
from usaaf.asm.text import read_bytes
from usaaf.disk import Disk
from usaaf.emu import Core, EmulatorError, Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.labels import Labels, read_label_file
from usaaf.rom.master import SIDE_ONE, SIDE_TWO, disk_kind


@cache
def firmware() -> rom.Firmware:
    return rom.build_firmware()


@cache
def firmware_labels() -> Labels:
    return Labels([firmware().program], advice="give your program's --source or --labels")


_labels_by_program: dict[int, Labels] = {}


def program_labels(program: Program) -> Labels:
    """Indexed once, however many machines run the program. The entry keeps its id alive."""
    if id(program) not in _labels_by_program:
        _labels_by_program[id(program)] = Labels([program, firmware().program])
    return _labels_by_program[id(program)]


@cache
def standard_game() -> rom.Game:
    return rom.build_game()


class Software:
    """What one machine runs: the game, or a user's program with whatever labels it came with."""

    def __init__(
        self, is_game: bool, data_dir: str | Path | None, labels: Program | str | Path | None
    ) -> None:
        self._is_game = is_game
        self._data_dir = data_dir
        if isinstance(labels, str | Path):
            labels = read_label_file(Path(labels))
        self._own_labels = program_labels(labels) if labels else None

    @cached_property
    def _game(self) -> rom.Game:
        self._is_game = True
        return rom.build_game(Path(self._data_dir)) if self._data_dir else standard_game()

    def labels(self, boot_disk: Callable[[], Disk]) -> Labels:
        """The game's names must not answer for another program's, nor be built for nothing."""
        if not (self._own_labels or self._is_game):
            self._is_game = disk_kind(boot_disk()) in (SIDE_ONE, SIDE_TWO)
        return self.known_labels()

    def known_labels(self) -> Labels:
        if self._own_labels:
            return self._own_labels
        return program_labels(self._game.program) if self._is_game else firmware_labels()

    def side(self, name: str) -> Disk:
        return _mastered(self._game.side1 if name == "side1" else self._game.side2).copy()


@lru_cache(maxsize=4)
def _mastered(sectors: bytes) -> Disk:
    return Disk.from_sectors(sectors)


def new_machine(core: Core, rom_file: Path | None, **options: object) -> Machine:
    """A machine with our firmware, or with a user's ROM in place of our monitor."""
    ours = firmware()
    monitor = read_bytes(rom_file) if rom_file else ours.monitor
    try:
        return Machine(
            rom=monitor,
            boot_prom=ours.boot_prom,
            charset=ours.charset,
            core=core,
            **options,  # type: ignore[arg-type]
        )
    except EmulatorError as error:
        if rom_file is None:
            raise
        raise HarnessError(f"{rom_file}: {error}") from None
