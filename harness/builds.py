"""The firmware and the game, each built once in a process and only when needed."""

from functools import cache, lru_cache
from pathlib import Path

from usaaf import rom
from usaaf.asm import Program
from usaaf.asm.text import read_bytes
from usaaf.disk import Disk
from usaaf.emu import Core, EmulatorError, Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.labels import Labels


@cache
def firmware() -> rom.Firmware:
    return rom.build_firmware()


@cache
def firmware_labels() -> Labels:
    return Labels([firmware().program])


_labels_by_program: dict[int, Labels] = {}


def program_labels(program: Program) -> Labels:
    """Indexed once, however many machines run the program. The entry keeps its id alive."""
    if id(program) not in _labels_by_program:
        _labels_by_program[id(program)] = Labels([program, firmware().program])
    return _labels_by_program[id(program)]


class Game:
    """The game's two sides and its labels."""

    def __init__(self, data_dir: Path | None) -> None:
        built = rom.build_game(data_dir)
        self.sides = {"side1": built.side1, "side2": built.side2}
        self.labels = program_labels(built.program)

    def disk(self, side: str) -> Disk:
        return _mastered(self.sides[side]).copy()


@cache
def standard_game() -> Game:
    return Game(None)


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
