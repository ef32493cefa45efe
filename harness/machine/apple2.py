"""The verbs of the script language, as a class."""

import math
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, Stop
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine import keys, look_ahead
from usaaf.harness.machine.labelled_machine import LabelledMachine, Snapshot
from usaaf.harness.machine.memory import Memory

__all__ = ["Apple2", "Registers", "Snapshot"]

PATIENCE: Final = 60  # seconds, for awaited text and for a key to be taken
SETTLING_TIME: Final = 5
STARTING_TIME: Final = 1  # after power-on, within which the monitor throws a key away
SCREEN_COLUMNS: Final = 40
MEMORY_SIZE: Final = 0x10000
SIGNATURE_LENGTH: Final = 8  # bytes that show at a glance that a routine is in memory

CARRY: Final = 0x01
ZERO: Final = 0x02
OVERFLOW: Final = 0x40
NEGATIVE: Final = 0x80

Seconds = float | Fraction
Where = str | int  # a label or an address


class Registers(NamedTuple):
    """What a routine returned. Its cycles include the RTS, but no JSR."""

    a: int
    x: int
    y: int
    p: int
    cycles: int

    @property
    def ay(self) -> int:
        """The word whose low byte is in A and high byte in Y."""
        return self.a | self.y << 8

    @property
    def carry(self) -> bool:
        """The flag C."""
        return bool(self.p & CARRY)

    @property
    def zero(self) -> bool:
        """The flag Z."""
        return bool(self.p & ZERO)

    @property
    def overflow(self) -> bool:
        """The flag V."""
        return bool(self.p & OVERFLOW)

    @property
    def negative(self) -> bool:
        """The flag N."""
        return bool(self.p & NEGATIVE)


def to_cycles(seconds: Seconds) -> int:
    return math.ceil(seconds * CYCLES_PER_SECOND)


def as_byte(value: int) -> int:
    if not -0x80 <= value <= 0xFF:
        raise HarnessError(f"{value} does not fit in a byte")
    return value & 0xFF


def screen_text(text: str) -> str:
    """Text as the screen would hold it, if it can."""
    if not text.strip():
        raise HarnessError("there is no text to look for")
    if len(text) > SCREEN_COLUMNS:
        raise HarnessError(f'"{text}" is longer than a row of {SCREEN_COLUMNS} characters')
    for character in text:
        if not (character.isascii() and " " <= character.upper() <= "_"):
            raise HarnessError(f"an Apple II+ cannot show {character!r}")
    return text.upper()


class Apple2(LabelledMachine):
    """An Apple II+ to drive by keys. Time is emulated time; a failure raises `CheckFailed`."""

    # ---- Keys and time

    def run(self, seconds: Seconds) -> None:
        """Let time pass."""
        self.advance(to_cycles(seconds))

    def run_until(self, seconds: Seconds) -> None:
        """Run until that long after power-on, unless it is later already."""
        if (cycles := to_cycles(seconds) - self.cycles) > 0:
            self.advance(cycles)

    def wait(self, text: str, *alternatives: str, within: Seconds = PATIENCE) -> str:
        """Run until a row of the screen holds one of the texts, and return that text."""
        given = (text, *alternatives)
        texts = [screen_text(text) for text in given]
        self.advance(to_cycles(within), until_text=texts)
        rows = "\n".join(self.machine.text())
        for as_given, as_shown in zip(given, texts, strict=True):
            if as_shown in rows:
                return as_given
        awaited = " or ".join(f'"{text}"' for text in texts)
        raise self.failure(f"{awaited} did not appear within {float(within):,g} s")

    def type(self, text: str) -> None:
        """Press each character in turn. A newline is RETURN."""
        for character in text:
            self.press(character)

    def press(self, key: str, ahead: bool = False) -> None:
        """Press a key, and run until the program has read it unless it is typed `ahead`."""
        if key.upper() == keys.RESET:
            self.machine.reset()
            return
        code = keys.key_code(key)
        if self._has_booted and not ahead:
            self.run_until(STARTING_TIME)
        self._wait_for_key_to_be_taken("the key before " + keys.key_name(code))
        keys_read, deadline = self.machine.keys_read, self.cycles + to_cycles(PATIENCE)
        self.machine.offer_key(code)
        while not ahead:
            self._wait_for_key_to_be_taken(keys.key_name(code))
            if self.machine.keys_read != keys_read:
                return
            # The program cleared the keyboard without looking, so press again when it does.
            stop = self.advance(max(deadline - self.cycles, 0), until_key_poll=True)
            if stop is not Stop.KEY_POLL:
                raise self.failure(f"the program did not read {key} within {PATIENCE} s")
            self.machine.offer_key(code)

    def joystick(self, across: int, down: int) -> None:
        """Hold the stick there: each from 0 to 255, with 128 the centre."""
        self.machine.set_paddle(0, across)
        self.machine.set_paddle(1, down)

    def button(self, number: int, is_down: bool = True) -> None:
        """Hold button 0, 1 or 2, or let it go."""
        self.machine.set_button(number, is_down)

    def _wait_for_key_to_be_taken(self, name: str) -> None:
        if self.machine.key_waiting:
            self.advance(to_cycles(PATIENCE), until_key_taken=True)
        if self.machine.key_waiting:
            raise self.failure(f"the program did not take {name} within {PATIENCE} s")

    # ---- The screen

    def settle(self, within: Seconds = SETTLING_TIME) -> bool:
        """Run until the program polls the keyboard, a frame apart, with the screen unchanged."""
        deadline = self.cycles + to_cycles(within)
        before = None
        while self.is_on and self.cycles < deadline:
            if self.advance(deadline - self.cycles, until_key_poll=True) is Stop.KEY_POLL:
                now = self.machine.video_key()
                if now == before:
                    return True
                before = now
                self.advance(CYCLES_PER_FRAME)
        return False

    def finish(self) -> bool:
        """Let a busy program get to where it looks for a key, or halts. Says whether it did.

        One that would do neither within a minute is left as `settle` leaves it.
        """
        if self.settle() or not self.is_on:
            return True
        if self.machine.last_key_poll >= max(self.cycles - CYCLES_PER_SECOND, 0):
            return True  # an animation
        work = look_ahead.cycles_of_work(self.copy_of_machine(), to_cycles(PATIENCE))
        if work:
            self.advance(work)
            self.settle()
        return work is not None

    def screen(self) -> list[str]:
        """The 24 rows of text, once the program has finished. Rows hidden by graphics are blank."""
        self.finish()
        return self.machine.text()

    def shows(self, text: str) -> bool:
        """Whether a row of `screen` holds the text."""
        shown = screen_text(text)
        return any(shown in row for row in self.screen())

    def expect(self, text: str) -> None:
        """Fail unless the text is on the screen."""
        shown = screen_text(text)
        self.settle()
        if not any(shown in row for row in self.machine.text()) and not self.shows(text):
            raise self.failure(f'"{shown}" is not on the screen')

    def expect_not(self, text: str) -> None:
        """Fail if the text is on the screen, or if the program is too busy to tell."""
        shown, has_finished = screen_text(text), self.finish()
        if any(shown in row for row in self.machine.text()):
            raise self.failure(f'"{shown}" is on the screen')
        if not has_finished:
            raise self.failure(
                f'the program is still busy after {PATIENCE} s, so "{shown}" may yet appear:'
                " wait for its last words first"
            )
        later = look_ahead.rows_after_work(self.copy_of_machine(), to_cycles(PATIENCE))
        if self.is_on and any(shown in row for row in later):
            raise self.failure(f'"{shown}" appears when the program has finished its work')

    def screenshot(self, path: str | Path) -> None:
        """Write the settled screen as a PNG of 560 x 384 pixels."""
        from usaaf.harness.machine import pictures

        self.finish()
        pictures.save_picture(pictures.take_picture(self.machine), Path(path))

    def compare(self, path: str | Path, update: bool = False) -> bool:
        """Check the settled screen against a screenshot.

        With `update`, write one that is missing or differs instead, and say whether it did.
        """
        from usaaf.harness.machine import pictures

        self.finish()
        path, actual = Path(path), pictures.take_picture(self.machine)
        if path.exists():
            count, difference = pictures.mark_differences(actual, pictures.load_picture(path))
            if not count:
                return False
            reason = f"{count:,} pixels differ from {path}"
        else:
            difference = None
            reason = f"there is no {path} yet: --update, or pytest's --usaaf-update, writes it"
        if update or self.updates_pictures:
            pictures.save_picture(actual, path)
            return True
        failure = self.failure(reason)
        failure.difference = difference
        raise failure

    # ---- Memory

    @property
    def memory(self) -> Memory:
        """A view of RAM by label, as a game's host reads it."""
        return Memory(self.machine.ram, self.labels.symbols)

    def address(self, where: Where) -> int:
        """The address of a label: `name`, `Proc::local`, or `AREA/name` among namesakes."""
        return self.labels.find(where, self.machine)[0] if isinstance(where, str) else where

    def constant(self, name: str) -> int:
        """The value of a constant of the source."""
        return self.address(name)

    def peek(self, where: Where, index: int = 0) -> int:
        """The byte `index` places after a label or an address."""
        return self.machine.peek(self._range(where, index, 1))

    def poke(self, where: Where, value: int, index: int = 0) -> None:
        """Set a byte. A negative value is stored in two's complement."""
        self.write(where, [as_byte(value)], index)

    def read(self, where: Where, count: int, index: int = 0) -> bytes:
        """`count` bytes, from `index` places after it."""
        return self.machine.read(self._range(where, index, count), count)

    def write(self, where: Where, data: Iterable[int], index: int = 0) -> None:
        """Set bytes, from `index` places after it."""
        data = bytes(data)
        address = self._range(where, index, len(data))
        self._save_counts(address, len(data))
        self.machine.write(address, data)

    def number(self, where: Where, size: int = 2, signed: bool = False) -> int:
        """A number of several bytes, low byte first."""
        return int.from_bytes(self.read(where, size), "little", signed=signed)

    def _range(self, where: Where, index: int, count: int) -> int:
        address = self.address(where) + index
        if not 0 <= address <= MEMORY_SIZE - count:
            raise HarnessError(f"{where}{index:+} is outside memory")
        return address

    def load_area(self, name: str) -> None:
        """Copy a linked area's bytes into memory, with no disk."""
        region = self.labels.region(name)
        self.write(region.start, region.area.data)

    # ---- Routines

    def call(
        self,
        routine: Where,
        a: int = 0,
        x: int = 0,
        y: int = 0,
        carry: bool = False,
        within: Seconds = 10,
    ) -> Registers:
        """Run a routine to its return. The program that it interrupts can go on afterwards."""
        a, x, y = map(as_byte, (a, x, y))
        end = self.machine.call(self._entry(routine), a, x, y, int(carry), to_cycles(within))
        if end.stop is Stop.RETURNED:
            return Registers(end.a, end.x, end.y, end.p, end.cycles)
        if end.stop.is_fault:
            raise self.fault(end.stop)
        raise self.failure(f"{routine} did not return within {float(within):,g} s")

    def start(
        self, routine: Where, a: int = 0, x: int = 0, y: int = 0, carry: bool = False
    ) -> None:
        """Enter a routine, to carry on by keys. When it returns, the machine idles."""
        a, x, y = map(as_byte, (a, x, y))
        self.machine.start(self._entry(routine), a, x, y, int(carry))

    def _entry(self, routine: Where) -> int:
        if not isinstance(routine, str):
            return routine
        address, region = self.labels.find(routine, self.machine)
        if (
            region
            and not region.holds(address, self.machine.read(address, SIGNATURE_LENGTH))
            and self.labels.region_at(address, self.machine) is not region
        ):
            raise self.failure(f"{routine} is not in memory: it belongs to {region.name}")
        return address

    def run_to(self, routine: Where, within: Seconds = PATIENCE) -> None:
        """Run until a label is next reached, with its own overlay in memory."""
        is_label = isinstance(routine, str)
        address = self.address(routine)
        region = self.labels.find(str(routine), self.machine)[1] if is_label else None
        deadline = self.cycles + to_cycles(within)
        self.machine.set_breakpoint(address)
        try:
            while self.cycles < deadline:
                stop = self.advance(deadline - self.cycles)
                if stop is not Stop.BREAKPOINT or self.machine.registers.pc != address:
                    continue
                if region is None or self.labels.region_at(address, self.machine) is region:
                    return
        finally:
            self.machine.set_breakpoint(address, False)
        raise self.failure(f"{routine} was not reached within {float(within):,g} s")
