"""The firmware and the games, each built once in a process and only when needed."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path

from usaaf import rom
from usaaf.asm import Program
from usaaf.disk import Disk, HardDisk
from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.order import DOS_ORDER
from usaaf.disk.wrappers import read_unwrapped
from usaaf.emu import Core, EmulatorError, Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.labels import Labels, read_label_file
from usaaf.rom import games
from usaaf.rom.disk_label import (
    LABEL_SECTOR,
    SIDE_ONE,
    SIDE_TWO,
    DiskLabel,
    disk_label,
    parse_label,
)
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


@cache
def other_build_labels() -> Labels:
    """Addresses move from build to build, so the game's labels would give wrong answers."""
    advice = "the game in the machine is of another build, of other --data or another --game"
    return Labels([firmware().program], advice=advice)


def side_label(disk: Disk | HardDisk | None) -> DiskLabel | None:
    """The label of a side of a registered game."""
    label = disk_label(disk) if isinstance(disk, Disk) else None
    is_side = label and label.kind in (SIDE_ONE, SIDE_TWO) and games.recipe_with_id(label.game_id)
    return label if is_side else None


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
        self._is_named = game is not None
        self._is_game = boot_disk is None
        self._booted: DiskLabel | None = None  # of a boot disk that is a game's side
        self._restored: DiskLabel | None = None  # of the side in a snapshot from elsewhere
        self._boot_disk = boot_disk
        self._data_dir = data_dir
        if isinstance(labels, str | Path):
            labels = read_label_file(Path(labels))
        self._own_labels = program_labels(labels) if labels else None

    @property
    def recipe(self) -> Recipe:
        """The game that `side1` and `side2` belong to."""
        if self._boot_disk:
            self._booted = side_label(self._boot_disk())
            self._boot_disk = None
            if self._booted:
                self._choose(self._booted)
        return self._chosen

    def _choose(self, side: DiskLabel) -> None:
        recipe, self._is_game = games.recipe_with_id(side.game_id), True
        if recipe and recipe is not self._chosen:
            self._chosen = recipe
            vars(self).pop("_game", None)

    def follow(self, disks: Iterable[Disk | None]) -> None:
        """A snapshot with these disks was restored or, with none, the boot disk was started."""
        self._restored = next(filter(None, map(side_label, disks)), None)
        if self._restored and not self._is_named and self._restored.game_id != self.recipe.id:
            self._choose(self._restored)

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
        if not self._is_game:
            return firmware_labels()
        if side := self._restored or self._booted:
            own = parse_label(self._game.side1[DOS_ORDER.offset(0, LABEL_SECTOR) :][:SECTOR_SIZE])
            if own and own.build != side.build:
                return other_build_labels()
        return program_labels(self._game.program)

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
