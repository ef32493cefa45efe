"""Reads and makes a game's save disks, as docs/programmers/game-disks.md describes them.

A saved game is moved here as a block of bytes. Only the game itself looks inside one.
"""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from usaaf.asm import Program
from usaaf.disk import Disk, DiskError, Track
from usaaf.disk.nibbles import SECTOR_SIZE
from usaaf.disk.track import SECTORS_PER_TRACK
from usaaf.rom.disk_label import SAVE_DISK, disk_label
from usaaf.rom.linked import Linked
from usaaf.rom.master import checksum, empty_save_disk, sealed

FIELDS: Final = ("version", "area", "checksum", "name", "number", "summary", "tables", "rows")


class SavedGame(NamedTuple):
    """What one slot holds."""

    state: bytes  # as read from a disk, padded with zeros
    version: int  # SAVE_VERSION
    stamp: int = 0  # see `tables_stamp`
    name: str = ""
    number: int = 0
    summary: bytes = b""  # the game's own, for its list
    is_damaged: bool = False


def tables_stamp(constants: Mapping[str, int]) -> int:
    """Which tables a build has, from its constants. 0 for a build from before there were stamps."""
    return constants.get("TABLES_STAMP", 0) | constants.get("ROWS_STAMP", 0) << 16


def save_disk_with(program: Program, saves: Sequence[SavedGame | None]) -> Disk:
    """A new save disk with these games, from the first slot."""
    disk = Disk.from_sectors(empty_save_disk(program))
    for slot, save in enumerate(saves):
        if save:
            put_save(program, disk, slot, save)
    return disk


def read_saves(program: Program, disk: Disk) -> list[SavedGame | None]:
    """Each slot's game, or None if it is empty. DiskError unless it is this game's save disk."""
    layout = _Layout(program)
    directory = layout.directory(disk)
    return [layout.read(disk, directory, slot) for slot in range(layout.slots)]


def add_saves(program: Program, disk: Disk, saves: Sequence[SavedGame | None]) -> dict[int, int]:
    """Copy games to a disk's empty slots, each to its own if it can, unless it is there already.

    Returns the slot of each, by its place in `saves`. One that found no room is left out.
    """
    there = read_saves(program, disk)
    slots = {place: there.index(save) for place, save in enumerate(saves) if save and save in there}
    wanted = {place: save for place, save in enumerate(saves) if save and place not in slots}
    for place in sorted(wanted, key=lambda place: there[place] is not None):
        if None in there:
            slots[place] = slot = place if there[place] is None else there.index(None)
            there[slot] = wanted[place]
            put_save(program, disk, slot, wanted[place])
    return dict(sorted(slots.items()))


def put_save(program: Program, disk: Disk, slot: int, save: SavedGame) -> None:
    """Write a game to a slot, counted from 0, and leave all else on the disk as it is."""
    layout = _Layout(program)
    size = layout.pages * SECTOR_SIZE
    if not 0 <= slot < layout.slots:
        raise DiskError(f"a save disk holds {layout.slots} games")
    if len(save.state) > size or not 1 <= save.version <= 0xFF or save.is_damaged:
        raise DiskError("that is not a whole saved game of this game")
    directory = bytearray(layout.directory(disk))
    state = save.state.ljust(size, b"\0")
    area = 1 - layout.entry(directory, slot)["area"][0] % 2
    tracks: dict[int, dict[int, bytes]] = {}
    for page, (track, sector) in enumerate(layout.places(slot, area)):
        tracks.setdefault(track, {})[sector] = state[page * SECTOR_SIZE :][:SECTOR_SIZE]
    stamp = save.stamp.to_bytes(4, "little")
    entry = {
        "version": bytes([save.version]),
        "area": bytes([area]),
        "checksum": checksum(state),
        "name": save.name.upper().encode("ascii", "replace"),
        "number": save.number.to_bytes(2, "little"),
        "summary": save.summary,
        "tables": stamp[:2],
        "rows": stamp[2:],
    }
    for name, span in layout.fields(slot).items():
        directory[span] = entry[name].ljust(span.stop - span.start, b"\0")[: span.stop - span.start]
    tracks |= {track: {0: sealed(directory)} for track in layout.directory_tracks}
    label = {layout.pages_a_track: layout.linked.table("save_label").ljust(SECTOR_SIZE, b"\0")}
    for track, changed in tracks.items():
        sectors = label | _readable(disk, track) | changed
        whole = [sectors.get(number, bytes(SECTOR_SIZE)) for number in range(SECTORS_PER_TRACK)]
        disk.place(4 * track, Track.from_sectors(track, whole))


def _readable(disk: Disk, track: int) -> dict[int, bytes]:
    return {number: found.data for number, found in disk.sectors(track).items() if found.data}


class _Layout:
    """Where things are on a save disk, by the constants of kernel/disk/saves.inc."""

    def __init__(self, program: Program) -> None:
        self.linked = linked = Linked.of(program)
        self.slots = linked.value("SAVE_SLOTS")
        self.pages = linked.value("SAVE_PAGES")
        self.pages_a_track = linked.value("PAGES_A_TRACK")
        self.directory_tracks = range(
            linked.value("SAVE_DIRECTORY_TRACK"), linked.value("SAVE_AREAS_TRACK")
        )

    def fields(self, slot: int) -> dict[str, slice]:
        start = slot * self.linked.value("SAVE_ENTRY_SIZE")
        members = {name: self.linked.member(f"SaveEntry::{name}") for name in FIELDS}
        return {name: slice(start + m.start, start + m.stop) for name, m in members.items()}

    def entry(self, directory: bytes | bytearray, slot: int) -> dict[str, bytes]:
        return {name: bytes(directory[span]) for name, span in self.fields(slot).items()}

    def places(self, slot: int, area: int) -> list[tuple[int, int]]:
        """The track and sector of each page."""
        first = self.directory_tracks.stop + (2 * slot + area) * self.linked.value("AREA_TRACKS")
        places = (divmod(page, self.pages_a_track) for page in range(self.pages))
        return [(first + track, sector) for track, sector in places]

    def directory(self, disk: Disk) -> bytes:
        label = disk_label(disk)
        if not label or label.kind != SAVE_DISK:
            raise DiskError("it is not a save disk")
        if label.game_id != self.linked.value("GAME_ID"):
            raise DiskError(f"it is a save disk of {label.title}")
        if label.build[0] > self.linked.value("SAVE_DISK_VERSION"):
            raise DiskError("a newer version made this save disk")
        for track in self.directory_tracks:
            directory = _readable(disk, track).get(0)
            if directory and directory == sealed(directory):
                return directory
        raise DiskError("its list of games is damaged")

    def read(self, disk: Disk, directory: bytes, slot: int) -> SavedGame | None:
        entry = self.entry(directory, slot)
        if not entry["version"][0]:
            return None
        places = self.places(slot, entry["area"][0] % 2)
        tracks = {track: _readable(disk, track) for track in {track for track, _ in places}}
        state = b"".join(tracks[track].get(sector, b"") for track, sector in places)
        return SavedGame(
            state,
            entry["version"][0],
            int.from_bytes(entry["tables"] + entry["rows"], "little"),
            entry["name"].rstrip(b"\0").decode("ascii", "replace"),
            int.from_bytes(entry["number"], "little"),
            entry["summary"],
            is_damaged=checksum(state) != entry["checksum"],
        )
