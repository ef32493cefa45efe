"""One bootable hard-disk image of several games and their saves.

Each game has two files: the tracks of its sides, and those of its save disk. A track takes
nine blocks there: its label, then its pages. docs/programmers/game-disks.md has the layout.
"""

from collections.abc import Sequence
from pathlib import Path
from struct import Struct
from typing import Final, NamedTuple

from usaaf import asm
from usaaf.disk import Disk, DiskError
from usaaf.disk.hard_disk import BLOCK_SIZE, HardDisk
from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.order import DOS_ORDER
from usaaf.rom.build import Game
from usaaf.rom.disk_label import LABEL_SECTOR
from usaaf.rom.hard_disk.prodos import NAME_LENGTH, Placed, Volume, read_volume
from usaaf.rom.linked import Linked
from usaaf.rom.master import Side, empty_save_disk, last_tracks
from usaaf.rom.recipe import ROM

HERE: Final = Path(__file__).parent
VOLUME_NAME: Final = "WARGAMES"
SAVES_SUFFIX: Final = ".SAVES"
TRACK_BLOCKS: Final = 9
TRACK_SIZE: Final = TRACK_BLOCKS * BLOCK_SIZE
MOST_GAMES: Final = 9
LISTED: Final = Struct("<17sHBHHHHBx")  # a `Listed` of menu.s
BORROWED: Final = (  # what driver.s imports from the game
    *("drive_jumps", "LoadProgram", "disk_label", "disk_track", "sector_pages", "wanted_kinds"),
    *("first_page", "page_count", "PrintInline", "AskAndClear"),
)


class Installed(NamedTuple):
    """A game to go on the disk, with its saves as `saves_file` gives them."""

    game: Game
    saves: bytes


def make_hard_disk(games: Sequence[Installed]) -> HardDisk:
    """A ProDOS volume that boots to a menu of the games."""
    if len(games) > MOST_GAMES:
        raise DiskError(f"a hard disk's menu has room for {MOST_GAMES} games")
    volume, menu = Volume(VOLUME_NAME), b""
    for game, saves in games:
        linked = Linked.of(game.program)
        placed = volume.add(file_name(game) + SAVES_SUFFIX, saves)
        first_block = volume.next_block
        volume.add(file_name(game), _game_file(game, first_block, placed.first_block))
        menu += _listed(linked, first_block, placed, len(saves) // BLOCK_SIZE)
    defines = {"GAME_COUNT": len(games)}
    return volume.finish(_assemble("menu.s", defines) + menu)


def file_name(game: Game) -> str:
    """The name of a game's file. Its saves have this and SAVES_SUFFIX."""
    letters = "".join(c if c.isascii() and c.isalnum() else "." for c in game.name.upper())
    return letters[: NAME_LENGTH - len(SAVES_SUFFIX)]


def saves_on(disk: HardDisk, games: Sequence[Game]) -> dict[str, bytes]:
    """Each game's file of saves, by its name. DiskError if the disk holds anything else."""
    name, files = read_volume(disk)
    ours = {file_name(game) + suffix for game in games for suffix in ("", SAVES_SUFFIX)}
    if others := [file for file, data in files.items() if file not in ours or data is None]:
        raise DiskError(f"it holds {others[0]}, which is not one of the games' files")
    if name != VOLUME_NAME and not files:
        raise DiskError(f"it is the volume {name}, not {VOLUME_NAME}")
    found = {game.name: files.get(file_name(game) + SAVES_SUFFIX) for game in games}
    for game in games:
        if (saves := found[game.name]) and len(saves) != len(saves_file(game)):
            raise DiskError(f"its {file_name(game)}{SAVES_SUFFIX} is not a whole file of saves")
    return {name: saves for name, saves in found.items() if saves}


def saves_file(game: Game, disk: Disk | None = None) -> bytes:
    """A save disk, or an empty one, as a hard disk holds it."""
    image = disk.to_sectors() if disk else empty_save_disk(game.program)
    return _tracks(image, range(Linked.of(game.program).value("SAVE_DISK_TRACKS")))


def save_disk_of(game: Game, saves: bytes) -> Disk:
    """The floppy that holds the same saves as a hard disk's file."""
    side = Side(b"")
    side.image[:] = empty_save_disk(game.program)
    for track, start in enumerate(range(0, len(saves), TRACK_SIZE)):
        blocks = saves[start : start + TRACK_SIZE]
        side.put(track, LABEL_SECTOR, blocks)
        for sector in range(LABEL_SECTOR):
            side.put(track, sector, blocks[BLOCK_SIZE + sector * SECTOR_SIZE :])
    return Disk.from_sectors(bytes(side.image))


def _tracks(image: bytes, tracks: range) -> bytes:
    def sector(track: int, number: int) -> bytes:
        start = DOS_ORDER.offset(track, number)
        return image[start : start + SECTOR_SIZE]

    return b"".join(
        sector(track, LABEL_SECTOR).ljust(BLOCK_SIZE, b"\0")
        + b"".join(sector(track, number) for number in range(LABEL_SECTOR))
        + bytes(SECTOR_SIZE)
        for track in tracks
    )


def _game_file(game: Game, first_block: int, saves_block: int) -> bytes:
    """Track 0 holds the boot and the driver's pages, with ours over the Disk II's."""
    linked = Linked.of(game.program)
    counts = [last + 1 for last in last_tracks(game.program)]
    sides = [_tracks(side, range(count)) for side, count in zip(game.sides, counts, strict=True)]
    start = linked.value("__DRIVER_TIMED_LOAD__")
    defines = {name: linked.value(name) for name in BORROWED} | {
        "DRIVER_START": start,
        "TRACK_BLOCKS": TRACK_BLOCKS,
        "SIDE_ONE_BLOCK": first_block,
        "SIDE_TWO_BLOCK": first_block + counts[0] * TRACK_BLOCKS,
        "SAVES_BLOCK": saves_block,
    }
    ours = _assemble("driver.s", defines)
    driver = ours + linked.read(["RESIDENT"], start, 3 * BLOCK_SIZE)[len(ours) :]
    boot = linked.read(["BOOT"], linked.areas["BOOT"].start, BLOCK_SIZE)
    first_track = (sides[0][:BLOCK_SIZE] + driver + boot).ljust(TRACK_SIZE, b"\0")
    return first_track + b"".join(sides)[TRACK_SIZE:]


def _listed(linked: Linked, first_block: int, saves: Placed, saves_blocks: int) -> bytes:
    label = linked.table("save_label")
    return LISTED.pack(
        label[linked.member("Label::name").stop :].ljust(17),
        first_block,
        linked.value("__DRIVER_TIMED_LOAD__") >> 8,
        saves.directory_block,
        saves.entry_offset,
        saves.key_block,
        saves.first_block,
        saves_blocks,
    )


def _assemble(name: str, defines: dict[str, int]) -> bytes:
    return asm.build([HERE / name], include_dirs=[ROM / "kernel"], defines=defines).files["%O"]
