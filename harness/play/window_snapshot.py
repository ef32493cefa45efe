"""The window's snapshot: the machine's own, with the game's disks and a title.

The file is the emulator's zip archive, so scripts can restore it too, with more members:
`window.json`, and `side1.dsk` and `side2.dsk` if the game is running.
docs/players/window.md has the keys.
"""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple, Self

from usaaf.disk.floppy import DISK_SIZE
from usaaf.emu import Snapshot
from usaaf.emu.snapshot import DAMAGE
from usaaf.emu.window.console import DRIVES
from usaaf.harness.errors import HarnessError
from usaaf.harness.play.game_build import SIDES, GameBuild

SUFFIX: Final = ".snapshot"
VERSION: Final = 1
INDEX: Final = "window.json"
LARGEST_FILE: Final = 16 << 20
ADDRESSES: Final = range(0xC000)


class Source(NamedTuple):
    """Where the disk in a drive came from."""

    name: str
    path: Path | None  # if so, the file counts and the snapshot's copy does not
    is_save_disk: bool = False


@dataclass(frozen=True)
class WindowSnapshot:
    snapshot: Snapshot
    game_build: GameBuild | None
    sources: tuple[Source | None, ...]
    title: str

    def to_bytes(self) -> bytes:
        index = {
            "version": VERSION,
            "title": self.title,
            "drives": [source and _described(source) for source in self.sources],
            "addresses": self.game_build and dict(self.game_build.addresses),
        }
        members = {INDEX: json.dumps(index).encode()}
        if self.game_build:
            members |= {f"side{side}.dsk": data for side, data in self.game_build.sides.items()}
        file = io.BytesIO(self.snapshot.to_bytes())
        with zipfile.ZipFile(file, "a") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
        return file.getvalue()

    @classmethod
    def read(cls, path: Path) -> Self:
        """Check all of a file. A script's or the debugger's snapshot has no build."""
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE)
        snapshot = Snapshot.from_bytes(data, str(path))
        archive = zipfile.ZipFile(io.BytesIO(data))
        if INDEX not in archive.namelist():
            sources = tuple(Source("Disk", None) if disk else None for disk in snapshot.disks)
            return cls(snapshot, None, sources, path.stem)
        try:
            index = json.loads(_member(archive, INDEX))
            if index["version"] > VERSION:
                raise HarnessError(
                    f"{path} is a window snapshot of version {index['version']}, "
                    f"and this usaaf reads up to version {VERSION}"
                )
            sources = tuple(_source(index["drives"][drive - 1]) for drive in DRIVES)
            return cls(
                snapshot, _game_build(archive, index["addresses"]), sources, str(index["title"])
            )
        except DAMAGE as error:
            raise HarnessError(f"{path} is a damaged snapshot ({error})") from None


def title_of(path: Path) -> str:
    """Quickly, and without checking the rest."""
    try:
        with zipfile.ZipFile(path) as archive:
            return str(json.loads(_member(archive, INDEX))["title"])
    except DAMAGE:
        return path.stem


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(DISK_SIZE + 1)


def _described(source: Source) -> dict[str, object]:
    file = source.path and str(source.path)
    return {"name": source.name, "file": file, "save_disk": source.is_save_disk}


def _source(stored: Any) -> Source | None:
    if stored is None:
        return None
    path = None if stored["file"] is None else Path(stored["file"]).resolve()
    return Source(str(stored["name"]), path, bool(stored["save_disk"]))


def _game_build(archive: zipfile.ZipFile, addresses: Any) -> GameBuild | None:
    if addresses is None:
        return None
    addresses = dict(addresses)
    if not all(type(value) is int and value in ADDRESSES for value in addresses.values()):
        raise ValueError("an address is out of range")
    sides = {side: _member(archive, f"side{side}.dsk") for side in SIDES}
    if any(len(sectors) != DISK_SIZE for sectors in sides.values()):
        raise ValueError("a side has the wrong size")
    return GameBuild(sides, addresses)
