"""What each seat has seen of one game: a record of every turn, and the latest messages.

The side panel, the after-action report and turn files all read it.
"""

import zlib
from collections.abc import Sequence
from typing import Final, NamedTuple, Self

import msgspec

from usaaf.harness.errors import HarnessError
from usaaf.harness.games.interface import HostedGame, Progress
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted
from usaaf.harness.reports.debrief import TurnRecord

VERSION: Final = 1
MOST_MESSAGES: Final = 2000
LARGEST: Final = 32 << 20  # bytes, unpacked
SHARED: Final = -1  # stands for the seat None


class Message(NamedTuple):
    """A line of the log."""

    serial: int  # counts up through the game
    turn: int
    seat: int  # who saw it, or SHARED
    text: str


class _Stored(msgspec.Struct):
    version: int
    number: int | None
    turn: int
    records: dict[int, list[TurnRecord]]
    messages: list[Message]


class Journal:
    """Call `follow` as the game runs: once a frame for the log, or once a turn for the records."""

    def __init__(self) -> None:
        self.number: int | None = None  # of the game that it tells of
        self.changes = 0  # counts up, for whoever draws or stores it
        self._turn = 0  # the first that is not finished
        self._records: dict[int, list[TurnRecord]] = {}
        self._messages: list[Message] = []
        self._glimpsed: str | None = None  # news that may still have been half drawn
        self._logged: str | None = None
        self._packed: tuple[int, bytes] | None = None

    def records(self, seat: int | None) -> Sequence[TurnRecord]:
        """The finished turns, oldest first."""
        return self._records.get(SHARED if seat is None else seat, [])

    def messages(self, seat: int | None) -> list[Message]:
        """What was on the screen while that seat might see it, oldest first."""
        return [message for message in self._messages if message.seat in (seat, SHARED)]

    def begin(self, number: int) -> None:
        """Start afresh, before the first turn of a game."""
        self._go_back(number, 1)

    def follow(self, game: HostedGame, memory: Memory) -> None:
        """Note a turn that has ended, or news on the screen. Another game starts it afresh."""
        now = game.progress(memory)
        if now is None or now.is_changing:
            return
        turn = now.turn + now.is_over
        if now.number != self.number or turn < self._turn:
            self._go_back(now.number, turn)
        if turn > self._turn:
            self._record(game, memory, now)
            self._turn = turn
        self._log(game.message(memory), memory, now.turn, game.is_news_public)

    def _go_back(self, number: int, turn: int) -> None:
        """A game was loaded. What came before it still holds, if it is the same one."""
        first_lost = turn if number == self.number else 0
        self._records = {
            seat: [record for record in records if record.turn < first_lost]
            for seat, records in self._records.items()
        }
        self._messages = [message for message in self._messages if message.turn < first_lost]
        self.number, self._turn = number, turn
        self.changes += 1

    def _record(self, game: HostedGame, memory: Memory, now: Progress) -> None:
        for seat in now.humans if len(now.humans) == 1 else (*now.humans, None):
            records = self._records.setdefault(SHARED if seat is None else seat, [])
            records.append(game.record(memory, seat))
        self.changes += 1

    def _log(self, text: str | None, memory: Memory, turn: int, is_public: bool) -> None:
        status = memory.status
        is_whole = text == self._glimpsed or bool(status and status.wanted is not Wanted.NOTHING)
        self._glimpsed = text
        if not (status and is_whole) or text == self._logged:
            return
        if text:
            serial = self._messages[-1].serial + 1 if self._messages else 1
            if self._messages and self._logged and text.startswith(_subject(self._logged)):
                self._messages.pop()  # the same news, with more to it
            seat = SHARED if is_public or status.seat is None else status.seat
            self._messages.append(Message(serial, turn, seat, text.replace("\t", " ")))
            del self._messages[:-MOST_MESSAGES]
            self.changes += 1
        self._logged = text

    def copy(self, from_turn: int = 0) -> Self:
        """A journal of its own, holding that turn and those after it."""
        part = type(self)()
        part.number, part._turn = self.number, self._turn
        part._records = {
            seat: [record for record in records if record.turn >= from_turn]
            for seat, records in self._records.items()
        }
        part._messages = [message for message in self._messages if message.turn >= from_turn]
        return part

    def merge(self, later: "Journal") -> None:
        """Go on as `later` does, keeping the turns before it if it is of the same game."""
        if later.number != self.number:
            self._records, self._messages = {}, []
        for seat, records in later._records.items():
            first = records[0].turn if records else later._turn
            self._records[seat] = [r for r in self._records.get(seat, []) if r.turn < first]
            self._records[seat] += records
        if later._messages:
            first = later._messages[0].serial
            self._messages = [m for m in self._messages if m.serial < first] + later._messages
        self.number, self._turn = later.number, later._turn
        self.changes += 1

    def to_bytes(self) -> bytes:
        """Compressed JSON. It is made again only after a change."""
        if self._packed is None or self._packed[0] != self.changes:
            stored = _Stored(VERSION, self.number, self._turn, self._records, self._messages)
            self._packed = self.changes, zlib.compress(msgspec.json.encode(stored), 3)
        return self._packed[1]

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Check every field, since it may have come by mail."""
        try:
            text = zlib.decompressobj().decompress(data, LARGEST)
            stored = msgspec.json.decode(text, type=_Stored)
        except (zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
            raise HarnessError(f"its journal is damaged ({error})") from None
        if stored.version > VERSION:
            raise HarnessError(f"its journal is of version {stored.version}, from a later usaaf")
        journal = cls()
        journal.number, journal._turn = stored.number, stored.turn
        journal._records, journal._messages = stored.records, stored.messages
        return journal


def _subject(text: str) -> str:
    return "".join(text.partition("\t")[:2])
