"""`usaaf export`: the game as disk images, for a real Apple II or another emulator."""

from pathlib import Path

import click

from usaaf.disk import Disk, DiskError
from usaaf.disk.files import encode_image, open_image
from usaaf.disk.formats import FORMATS
from usaaf.harness.cli.disk import kind_of_file
from usaaf.harness.cli.options import data_option
from usaaf.harness.files import write_file
from usaaf.harness.games.usaaf.cards import cards
from usaaf.harness.play.folders import save_disk_file
from usaaf.rom import build_game
from usaaf.rom.master import SIDE_ONE, SIDE_TWO, empty_save_disk


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--format",
    "extension",
    type=click.Choice(sorted(FORMATS), case_sensitive=False),
    default="dsk",
    show_default=True,
    help="The kind of image.",
)
@click.option("--saves", is_flag=True, help="Copy the games saved in the window to the save disk.")
@data_option
def command(folder: Path, extension: str, saves: bool, data_dir: Path | None) -> None:
    """Write the game's two sides, a save disk and the two player aid cards to a folder.

    An earlier export's sides and cards are replaced. A save disk that is there is always kept.

    \b
    Examples:
      usaaf export disks
      usaaf export disks --format woz --saves
    """
    game = build_game(data_dir)
    files = {}
    for side, sectors in {SIDE_ONE: game.side1, SIDE_TWO: game.side2}.items():
        path = folder / f"usaaf-side{side}.{extension}"
        if path.exists() and kind_of_file(path) != side:
            raise DiskError(f"{path} is not side {side} of the game; move it out of the way")
        files[path] = encode_image(Disk.from_sectors(sectors), path)

    save_path = folder / f"usaaf-saves.{extension}"
    if not save_path.exists():
        disk = saved_in_window() if saves else Disk.from_sectors(empty_save_disk(game.program))
        files[save_path] = encode_image(disk, save_path)

    files |= {folder / f"usaaf-card-{name}.png": png for name, png in cards(data_dir).items()}

    for path, data in files.items():
        write_file(path, data)
        click.echo(f"wrote {path}")
    if save_path not in files:
        hint = "; move it away to copy the window's games" if saves else ""
        click.echo(f"kept {save_path}{hint}")


def saved_in_window() -> Disk:
    path = save_disk_file()
    if not path.exists():
        raise DiskError(f"no game has been saved in the window: there is no {path}")
    return open_image(path).disk
