"""`usaaf export`: the games as disk images, for a real Apple II or another emulator."""

from itertools import count
from pathlib import Path
from typing import Final

import click

from usaaf.disk import Disk, DiskError, HardDisk
from usaaf.disk.files import encode_image, open_image, open_medium, rewritten
from usaaf.disk.formats import FORMATS
from usaaf.harness.cli.options import data_option, game_option
from usaaf.harness.files import write_file
from usaaf.harness.games import hosted_game
from usaaf.harness.play.folders import save_disk_file
from usaaf.rom import Game, build_game, games, hard_disk
from usaaf.rom.disk_label import disk_kind
from usaaf.rom.master import empty_save_disk
from usaaf.rom.save_disk import SavedGame, add_saves, read_saves

HARD_DISK: Final = "hdv"
HARD_DISK_NAME: Final = f"wargames.{HARD_DISK}"


class Export:
    """Nothing is written until all is ready, so a refusal leaves the folder as it was."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[Path, bytes] = {}
        self.notes: list[str] = []

    def write(self) -> None:
        """Write the files, and say what was done."""
        for path, data in self.files.items():
            write_file(path, data)
            click.echo(f"wrote {path}")
        for note in self.notes:
            click.echo(note)

    def add_sides(self, game: Game, extension: str) -> None:
        """The game disk, in place of an earlier export's."""
        for side, sectors in enumerate(game.sides, 1):
            path = self.folder / f"{game.name}-side{side}.{extension}"
            if path.exists() and _kind_of(path, game) != side:
                raise DiskError(f"{path} is not side {side} of the game; move it out of the way")
            self.files[path] = encode_image(Disk.from_sectors(sectors), path)

    def add_save_disks(self, game: Game, extension: str, saves: list[SavedGame | None]) -> None:
        """A save disk, and more of them if `saves` do not fit beside the games that are there."""
        for number in count(1):
            path = self.folder / f"{game.name}-saves{f'-{number}' * (number > 1)}.{extension}"
            if not path.exists():
                disk = Disk.from_sectors(empty_save_disk(game.program))
                saves = self._copy(game, saves, disk, path)
                self.files[path] = encode_image(disk, path)
            elif not any(saves):
                self.notes.append(f"kept {path}")
            else:
                disk, wanted = open_image(path).disk, saves
                before = _saves_on(game, disk, path)
                saves = self._copy(game, wanted, disk, path)
                if read_saves(game.program, disk) != before:
                    self.files[path] = rewritten(path, disk)
            if not any(saves):
                return

    def add_hard_disk(self, built: list[Game], saves: dict[str, list[SavedGame | None]]) -> None:
        """All the games, with the saves of the image that is there and then `saves`."""
        path = self.folder / HARD_DISK_NAME
        kept = _saves_on_hard_disk(path, built) if path.exists() else {}
        installed = []
        for game in built:
            file = kept.get(game.name) or hard_disk.saves_file(game)
            if game.name in saves:
                disk = hard_disk.save_disk_of(game, file)
                _saves_on(game, disk, path)
                if any(self._copy(game, saves[game.name], disk, path)):
                    raise DiskError(
                        f"{path} has too few empty slots for the window's games of {game.name}; "
                        "export to another folder"
                    )
                file = hard_disk.saves_file(game, disk)
            installed.append(hard_disk.Installed(game, file))
        self.files[path] = hard_disk.make_hard_disk(installed).to_blocks()
        if kept:
            self.notes.append(f"kept the saved games on {path}")

    def _copy(
        self, game: Game, saves: list[SavedGame | None], disk: Disk, path: Path
    ) -> list[SavedGame | None]:
        """Returns those that found no room."""
        slots = add_saves(game.program, disk, saves)
        for source, slot in slots.items():
            self.notes.append(
                f"{game.name}: the window's game {source + 1} is game {slot + 1} on {path}"
            )
        return [None if source in slots else save for source, save in enumerate(saves)]


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--format",
    "extension",
    type=click.Choice(sorted([*FORMATS, HARD_DISK]), case_sensitive=False),
    default="dsk",
    show_default=True,
    help="The kind of image. hdv is one hard disk with all the games.",
)
@click.option("--saves", is_flag=True, help="Add the games saved in the window.")
@game_option
@data_option
def command(
    folder: Path, extension: str, saves: bool, game: str | None, data_dir: Path | None
) -> None:
    """Write a game's disk, a save disk and the player aid cards to a folder.

    An earlier export's sides and cards are replaced. The saved games there are always kept.

    \b
    Examples:
      usaaf export disks
      usaaf export disks --game bulge --format woz --saves
      usaaf export disks --format hdv
    """
    name, export = game or games.DEFAULT, Export(folder)
    if extension == HARD_DISK:
        built = [build_game(data_dir if each == name else None, game=each) for each in games.NAMES]
        chosen = [each for each in built if game in (None, each.name)]
        export.add_hard_disk(built, _saved_in_window(chosen) if saves else {})
    else:
        one = build_game(data_dir, game=name)
        export.add_sides(one, extension)
        export.add_save_disks(one, extension, _saved_in_window([one])[name] if saves else [])
        for card, png in hosted_game(name, data_dir).cards(data_dir).items():
            export.files[folder / f"{name}-card-{card}.png"] = png
    export.write()


def _kind_of(path: Path, game: Game) -> int | None:
    try:
        return disk_kind(open_image(path).disk, games.recipe(game.name).id)
    except DiskError:
        return None


def _saves_on(game: Game, disk: Disk, path: Path) -> list[SavedGame | None]:
    try:
        return read_saves(game.program, disk)
    except DiskError as error:
        raise DiskError(f"{path}: {error}") from None


def _saves_on_hard_disk(path: Path, built: list[Game]) -> dict[str, bytes]:
    disk = open_medium(path).disk
    try:
        if not isinstance(disk, HardDisk):
            raise DiskError("it is not a hard disk")
        return hard_disk.saves_on(disk, built)
    except DiskError as error:
        raise DiskError(f"{path}: {error}; move it out of the way") from None


def _saved_in_window(built: list[Game]) -> dict[str, list[SavedGame | None]]:
    """By game, for those that have any."""
    found = {}
    for game in built:
        path = save_disk_file(game.name)
        saves = _saves_on(game, open_image(path).disk, path) if path.exists() else []
        for slot, save in enumerate(saves):
            if save and save.is_damaged:
                click.echo(f"warning: game {slot + 1} on {path} is damaged: not copied", err=True)
                saves[slot] = None
        if any(saves):
            found[game.name] = saves
    if not found:
        raise DiskError(f"no game has been saved in the window, in {save_disk_file(built[0].name)}")
    return found
