"""The window's snapshot: the machine's own, with the game's build, its journal and a title.

The file is the emulator's zip archive, so scripts can restore it too, with more members.
docs/players/files.md has them.
"""

import io
import zipfile
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Final, NamedTuple, Self

import msgspec

from usaaf.disk import archives
from usaaf.disk.floppy import DISK_SIZE
from usaaf.disk.wrappers import read_file, read_unwrapped
from usaaf.emu import MachineSnapshot
from usaaf.emu.snapshot_file import DAMAGE
from usaaf.harness.errors import HarnessError
from usaaf.harness.games import NAMES
from usaaf.harness.games.journal import Journal
from usaaf.harness.machine.memory import RAM_END, Symbols
from usaaf.harness.play import first_release, image_paths
from usaaf.harness.play.game_build import GameBuild
from usaaf.harness.play.match import Match

SUFFIX: Final = ".snapshot"
VERSION: Final = 2
INDEX: Final = "window.json"
SYMBOLS: Final = "symbols.json"
JOURNAL: Final = "journal.bin"
LARGEST_INDEX: Final = 1 << 16
LARGEST_MEMBER: Final = 4 << 20


class Source(NamedTuple):
    """Where a disk came from."""

    name: str
    has_file: bool = False  # if so, the file counts and the snapshot's copy does not
    path: Path | None = None  # of that file, unless it is on someone else's machine
    is_save_disk: bool = False


class _StoredSource(msgspec.Struct, omit_defaults=True):
    name: str
    save_disk: bool
    key: Annotated[str, msgspec.Meta(pattern=image_paths.KEY_PATTERN)] | None = None
    file: str | None = None  # a whole path, in version 1 only


class _Heading(msgspec.Struct):
    version: int
    title: str = ""
    match: Match | None = None


class _Index(msgspec.Struct, omit_defaults=True):
    version: int
    title: str
    drives: tuple[_StoredSource | None, _StoredSource | None]
    hard_disk: _StoredSource | None = None
    game: str | None = None
    sides: Annotated[int, msgspec.Meta(ge=0, le=2)] = 0
    secrets_of: int | None = None
    match: Match | None = None
    addresses: dict[str, int] | None = None  # in version 1 only


class _StoredSymbols(msgspec.Struct):
    values: dict[str, int]
    sizes: dict[str, int]


@dataclass(frozen=True)
class WindowSnapshot:
    """All that a window needs to go on from one moment."""

    machine: MachineSnapshot
    build: GameBuild | None  # None for a program that is not one of the games
    drives: tuple[Source | None, Source | None]
    title: str
    hard_disk: Source | None = None
    journal: bytes = b""
    secrets_of: int | None = None  # the seat, if the screen is for only one of several players
    match: Match = field(default_factory=Match)

    def to_bytes(self) -> bytes:
        """Version 2 of the file."""
        build = self.build
        index = _Index(
            VERSION,
            self.title,
            (_stored(self.drives[0]), _stored(self.drives[1])),
            _stored(self.hard_disk),
            build.name if build else None,
            len(build.sides) if build else 0,
            self.secrets_of,
            self.match,
        )
        members = {INDEX: msgspec.json.encode(index), JOURNAL: self.journal}
        if build:
            members[SYMBOLS] = _encoded(build.symbols)
            members |= {f"side{side}.dsk": data for side, data in enumerate(build.sides, 1)}
        file = io.BytesIO(self.machine.to_bytes())
        with zipfile.ZipFile(file, "a") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
        return file.getvalue()

    @classmethod
    def read(cls, path: Path) -> Self:
        """Check all of a file. A script's or the debugger's snapshot has no build."""
        data = read_unwrapped(path)
        machine = MachineSnapshot.from_bytes(data, str(path))
        archive = archives.open_zip(data)
        if INDEX not in archive.namelist():
            first, second = (Source("Disk") if disk else None for disk in machine.disks)
            hard_disk = Source("Hard disk") if machine.hard_disk else None
            return cls(machine, None, (first, second), path.stem, hard_disk)
        try:
            index = _index(archive, path)
            journal = b""
            if index.version > 1 and (journal := _member(archive, JOURNAL)):
                Journal.from_bytes(journal)
            return cls(
                machine,
                _build(archive, index),
                (_source(index.drives[0]), _source(index.drives[1])),
                index.title,
                _source(index.hard_disk),
                journal,
                index.secrets_of,
                index.match or Match(),
            )
        except _TooNewError:
            raise
        except (*DAMAGE, HarnessError, msgspec.DecodeError) as error:
            raise HarnessError(f"{path} is a damaged snapshot ({error})") from None


class _TooNewError(HarnessError):
    """A later usaaf made the snapshot."""


def title_of(path: Path) -> str:
    """Quickly, and without checking the rest."""
    return _heading(path).title or path.stem


def match_of(path: Path) -> Match:
    """Likewise."""
    return _heading(path).match or Match()


def _heading(path: Path) -> _Heading:
    try:
        text = archives.read_member(archives.open_zip(read_file(path)), INDEX, LARGEST_INDEX)
        return msgspec.json.decode(text, type=_Heading)
    except (*DAMAGE, msgspec.DecodeError):
        return _Heading(VERSION)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    return archives.read_member(archive, name, LARGEST_MEMBER)


def _index(archive: zipfile.ZipFile, path: Path) -> _Index:
    text = archives.read_member(archive, INDEX, LARGEST_INDEX)
    version = msgspec.json.decode(text, type=_Heading).version
    if version > VERSION:
        raise _TooNewError(
            f"{path} is a window snapshot of version {version}, "
            f"and this usaaf reads up to version {VERSION}"
        )
    index = msgspec.json.decode(text, type=_Index)
    if index.game not in (None, *NAMES):
        raise _TooNewError(f"{path} is of a game that this usaaf does not have: {index.game}")
    return index


@lru_cache(maxsize=2)
def _encoded(symbols: Symbols) -> bytes:
    return msgspec.json.encode(_StoredSymbols(dict(symbols.values), dict(symbols.sizes)))


def _stored(source: Source | None) -> _StoredSource | None:
    if source is None:
        return None
    key = None
    if source.has_file and not source.is_save_disk:
        key = image_paths.remember(source.path) if source.path else "0" * image_paths.KEY_LENGTH
    return _StoredSource(source.name, source.is_save_disk, key)


def _source(stored: _StoredSource | None) -> Source | None:
    if stored is None:
        return None
    if stored.key:
        return Source(stored.name, True, image_paths.find(stored.key))
    path = Path(stored.file).resolve() if stored.file else None
    return Source(stored.name, stored.save_disk or bool(path), path, stored.save_disk)


def _build(archive: zipfile.ZipFile, index: _Index) -> GameBuild | None:
    if index.version == 1 and index.addresses is not None:
        if not all(address in range(RAM_END) for address in index.addresses.values()):
            raise ValueError("an address is out of range")
        name, count = first_release.GAME, first_release.SIDES
        symbols = first_release.symbols(index.addresses)
    elif index.game:
        stored = msgspec.json.decode(_member(archive, SYMBOLS), type=_StoredSymbols)
        name, count, symbols = index.game, index.sides, Symbols(stored.values, stored.sizes)
    else:
        return None
    sides = tuple(_member(archive, f"side{side + 1}.dsk") for side in range(count))
    if not sides or any(len(sectors) != DISK_SIZE for sectors in sides):
        raise ValueError("a side has the wrong size")
    return GameBuild(name, sides, symbols)
