"""A turn file: a game at a hand-over, as text that survives any mail or chat.

Between a first and a last line stands base64, of a CRC-32 and then zlib-compressed MessagePack.
docs/players/by-mail.md has the fields. It holds no code, and no secrets from a curious opponent.
"""

import base64
import re
import zlib
from pathlib import Path
from typing import Annotated, Final

import msgspec

from usaaf.asm.text import TextError, decode_text
from usaaf.disk import DiskError
from usaaf.disk.wrappers import read_unwrapped
from usaaf.harness.errors import HarnessError
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.games.journal import Journal
from usaaf.harness.play.match import MatchName
from usaaf.rom.tables.stamp import STAMPS, STANDARD

SUFFIX: Final = ".turn"
VERSION: Final = 1
FIRST_LINE: Final = "usaaf turn file, version {}"
LAST_LINE: Final = "-- end of the turn file"
BEGINNING: Final = re.compile(FIRST_LINE.format(r"(\d{1,9})\s"))
NOT_BASE64: Final = re.compile(r"[\s>]")  # what mail programs add
CHECKSUM_SIZE: Final = 4
LARGEST: Final = 4 << 20  # bytes, packed or unpacked

Count = Annotated[int, msgspec.Meta(ge=0, lt=1 << 32)]


class TurnFile(msgspec.Struct, frozen=True):
    """The fields of version 1."""

    game: str  # as in --game
    number: Count
    turn: Count
    caption: str
    seat: Count | None  # who moves next, or None once the game is over
    match: MatchName
    step: Count
    save_version: Annotated[int, msgspec.Meta(ge=1, le=255)]
    tables: Count  # as `tables_stamp` gives it
    state: bytes
    journal: bytes  # its last few turns

    def to_bytes(self) -> bytes:
        """The file."""
        packed = zlib.compress(msgspec.msgpack.encode(self), 9)
        body = base64.encodebytes(zlib.crc32(packed).to_bytes(CHECKSUM_SIZE, "little") + packed)
        return f"{FIRST_LINE.format(VERSION)}\n{body.decode()}{LAST_LINE}\n".encode()

    @property
    def data_hash(self) -> int | None:
        """Of the tables that were made from `--data`, or None for the game's own."""
        return None if self.tables % STAMPS == STANDARD else self.tables % STAMPS

    @property
    def seat_name(self) -> str | None:
        """Of the seat that moves next."""
        return None if self.seat is None else hosted_game(self.game).seats[self.seat]


def is_turn_file(path: Path) -> bool:
    """By its name or, since chat programs rename files, by what it holds."""
    if SUFFIX in map(str.lower, path.suffixes):
        return True
    try:
        return BEGINNING.search(read_unwrapped(path)[: 1 << 16].decode("latin-1")) is not None
    except DiskError:
        return False  # whatever reads it next says why


def read_turn_file(path: Path) -> TurnFile:
    """Check all of it. Text before and after it is passed over, as in a saved mail."""
    data = read_unwrapped(path)
    if len(data) > LARGEST:
        raise HarnessError(f"{path} is not a turn file: it is over the limit of {LARGEST >> 20} MB")
    try:
        text = decode_text(data, path.name)
    except TextError:
        text = ""
    beginning = BEGINNING.search(text)
    if beginning is None:
        raise HarnessError(f"{path} is not a turn file, or its first line is damaged")
    if (version := int(beginning[1])) > VERSION:
        raise HarnessError(
            f"{path} is a turn file of version {version}, and this usaaf reads up to version "
            f"{VERSION}: update it"
        )
    try:
        turn = _decode(version, text[beginning.end() :])
        Journal.from_bytes(turn.journal)
    except (ValueError, zlib.error, msgspec.DecodeError, HarnessError) as error:
        raise HarnessError(f"{path} is damaged: {error}. Ask for it to be sent again") from None
    if turn.game not in NAMES:
        raise HarnessError(f"{path} is of a game that this usaaf does not have: {turn.game!r}")
    if not turn.match or (turn.seat or 0) >= len(hosted_game(turn.game).seats):
        raise HarnessError(f"{path} is damaged: it names no match, or a seat that there is not")
    return turn


def _decode(version: int, text: str) -> TurnFile:
    body, ending, _ = text.partition(LAST_LINE)
    if not (ending and version):
        raise ValueError("it is cut short" if version else "there is no version 0")
    try:
        raw = base64.b64decode(NOT_BASE64.sub("", body), validate=True)
    except ValueError:
        raise ValueError("letters have been changed or lost") from None
    checksum, packed = raw[:CHECKSUM_SIZE], raw[CHECKSUM_SIZE:]
    if int.from_bytes(checksum, "little") != zlib.crc32(packed):
        raise ValueError("its checksum is wrong")
    unpacker = zlib.decompressobj()
    fields = unpacker.decompress(packed, LARGEST)
    if not unpacker.eof:
        raise ValueError(f"it does not unpack within the limit of {LARGEST >> 20} MB")
    return msgspec.msgpack.decode(fields, type=TurnFile)
