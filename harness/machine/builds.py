"""The firmware and the games, each built once in a process and only when needed."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path

from usaaf import rom
from usaaf.asm import Program
from usaaf.disk import Disk, HardDisk
from usaaf.disk.wrappers import read_unwrapped
from usaaf.emu import Core, EmulatorError, Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.labels import Labels, read_label_file
from usaaf.rom import games
from usaaf.rom.disk_label import SIDE_ONE, SIDE_TWO, disk_label
from usaaf.rom.recipe import Recipe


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
def standard_game(name: str = games.DEFAULT) -> rom.Game:
    """A registered game with its own data."""
    return rom.build_game(game=name)


def game_on(disk: Disk | HardDisk) -> str | None:
    """The registered game of which this is a side, as its label says."""
    label = disk_label(disk) if isinstance(disk, Disk) else None
    if not label or label.kind not in (SIDE_ONE, SIDE_TWO):
        return None
    recipe = games.recipe_with_id(label.game_id)
    return recipe.name if recipe else None


class Software:
    """What one machine runs: a game, or a user's program with whatever labels it came with."""

    def __init__(
        self,
        game: str | Recipe | None,
        data_dir: str | Path | None,
        labels: Program | str | Path | None,
        boot_disk: Callable[[], Disk | HardDisk] | None = None,
    ) -> None:
        """With a `boot_disk` of the user's, its label decides which game it is, if any."""
        self._chosen = games.recipe(game or games.DEFAULT)
        self._is_game = boot_disk is None
        self._boot_disk = boot_disk
        self._data_dir = data_dir
        if isinstance(labels, str | Path):
            labels = read_label_file(Path(labels))
        self._own_labels = program_labels(labels) if labels else None

    @property
    def recipe(self) -> Recipe:
        """The game that `side1` and `side2` belong to."""
        if self._boot_disk:
            if name := game_on(self._boot_disk()):
                self._chosen, self._is_game = games.recipe(name), True
            self._boot_disk = None
        return self._chosen

    @cached_property
    def _game(self) -> rom.Game:
        recipe, self._is_game = self.recipe, True
        if self._data_dir or recipe.path:
            return rom.build_game(Path(self._data_dir) if self._data_dir else None, game=recipe)
        return standard_game(recipe.name)

    def labels(self) -> Labels:
        """A game's names must not answer for another program's, nor be built for nothing."""
        if not self._own_labels:
            self.recipe  # noqa: B018 - this reads the boot disk's label
        return self.known_labels()

    def known_labels(self) -> Labels:
        """As `labels`, without looking at the user's disk."""
        if self._own_labels:
            return self._own_labels
        return program_labels(self._game.program) if self._is_game else firmware_labels()

    def side(self, name: str) -> Disk:
        """A fresh copy of `side1` or `side2`."""
        if name == "side2" and self.recipe.sides == 1:
            raise HarnessError(f"the disk of {self.recipe.name} has no side 2")
        return mastered(self._game.side1 if name == "side1" else self._game.side2).copy()


@lru_cache(maxsize=4)
def mastered(sectors: bytes) -> Disk:
    """The disk of a game's side. It is shared, so copy it before it goes into a drive."""
    return Disk.from_sectors(sectors)


def new_machine(
    core: Core, rom_file: Path | None, prom_file: Path | None = None, **options: object
) -> Machine:
    """A machine with our firmware, or with a user's ROM or boot PROM in place of ours."""
    ours = firmware()
    try:
        return Machine(
            rom=read_unwrapped(rom_file) if rom_file else ours.monitor,
            entries=() if rom_file else ours.entries,
            boot_prom=read_unwrapped(prom_file) if prom_file else ours.boot_prom,
            block_rom=ours.block_card,
            charset=ours.charset,
            core=core,
            **options,  # type: ignore[arg-type]
        )
    except EmulatorError as error:
        if culprit := (prom_file if "PROM" in str(error) else rom_file):
            raise HarnessError(f"{culprit}: {error}") from None
        raise
