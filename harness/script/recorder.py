"""Writes down what is done at the keyboard as a script that replays it cycle for cycle."""

import re
from pathlib import Path
from typing import Final

from usaaf.disk import Disk, write_image
from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.machine import keys
from usaaf.harness.machine.labelled_machine import SIDES
from usaaf.harness.script.commands import SNAPSHOT_SUFFIX
from usaaf.harness.script.parse import FORMAT_VERSION
from usaaf.harness.script.words import quote

MICROSECONDS: Final = 1_000_000
TIME_COLUMN: Final = 48
PHRASE: Final = re.compile(r"[!-_]+(?: [!-_]+)*")
FEWEST_LETTERS: Final = 4


class Recorder:
    """Tell it of each event just after the machine has had it, before any more cycles run.

    Begin with `boot` or `restore`. Lines reach the file as they happen, so a crash loses at most
    the last key. Disks and snapshots that a replay needs are copied beside the script.
    """

    def __init__(self, path: Path, machine: Machine, options: str = "") -> None:
        """`options` are those that a replay needs, such as `--disk F`: for the heading."""
        self.path = path
        self.machine = machine
        self._names: list[tuple[Disk, str]] = []
        self._copies = 0
        self._phrases: set[str] = set()
        self._held_key: tuple[str, int | None] | None = None  # its line, and when
        self._keys_read = 0  # before that key
        self._joystick = self._joystick_now()
        self._now = 0
        try:
            self._file = path.open("x", encoding="utf-8", buffering=1)
        except FileExistsError:
            raise HarnessError(f"{path} exists: record under another name, or delete it") from None
        self._write(f"# Replay with: usaaf run {path.name} {options}".rstrip())
        self._write(f"version {FORMAT_VERSION}")

    def boot(self) -> None:
        """The machine was switched on, with the boot disk in drive 1."""
        self._release_key(is_taken=False)
        self._write("boot")
        self._now = 0

    def restore(self) -> None:
        """The machine was put into a state from elsewhere: resumed, rewound or loaded."""
        self._release_key(is_taken=False)
        copy = self._copy_name(SNAPSHOT_SUFFIX)
        write_file(copy, self.machine.snapshot().to_bytes())
        self._write(f"restore {quote(copy.name)}")
        self._now = self.machine.cycles
        self._joystick = self._joystick_now()
        self._names.clear()

    def key(self, code: int) -> None:
        """`Machine.offer_key` has accepted this code."""
        self._release_key(is_taken=True)  # or there would have been no room for this one
        self._wait()
        name = keys.key_name(code)
        line = f"press {name if name.isalnum() or name[1:].isalpha() else quote(name)}"
        if self.machine.last_key_poll >= max(0, self.machine.cycles - CYCLES_PER_FRAME):
            self._held_key, self._keys_read = (line, self._new_time()), self.machine.keys_read
        else:
            self._write(f"{line} ahead", self._new_time())

    def reset(self) -> None:
        """RESET was pressed."""
        self._release_key(is_taken=False)
        self._write(f"press {keys.RESET}", self._new_time())

    def joystick(self) -> None:
        """The stick has moved, or a button has."""
        self._release_key(is_taken=not self.machine.key_waiting)
        (stick, buttons), self._joystick = self._joystick, self._joystick_now()
        if self._joystick[0] != stick:
            self._write("joystick {} {}".format(*self._joystick[0]), self._new_time())
        for number, (was_down, is_down) in enumerate(zip(buttons, self._joystick[1], strict=True)):
            if is_down != was_down:
                line = f"joystick button {number} {'down' if is_down else 'up'}"
                self._write(line, self._new_time())

    def _joystick_now(self) -> tuple[tuple[int | None, ...], tuple[bool, ...]]:
        return tuple(self.machine.paddles[:2]), tuple(self.machine.buttons)

    def insert(self, disk: Disk | None, drive: int = 1, name: str | None = None) -> None:
        """A drive got a disk, or was emptied. Name the game's own `side1` or `side2`."""
        self._release_key(is_taken=not self.machine.key_waiting)
        self._wait()
        what = "nothing" if disk is None else name if name in SIDES else self._name_of(disk)
        self._write(f"insert {what}{'' if drive == 1 else f' drive {drive}'}", self._new_time())

    def close(self) -> None:
        """End the script where the machine is now."""
        if not self._file.closed:
            self._release_key(is_taken=not self.machine.key_waiting)
            self._wait()
            if (time := self._new_time()) is not None:
                self._write(f"run until {as_seconds(time)}")
            self._file.close()

    def _release_key(self, is_taken: bool) -> None:
        """Write the last key. A plain `press` runs until it is read: maybe past the next event."""
        if self._held_key:
            line, time = self._held_key
            self._held_key, was_read = None, self.machine.keys_read != self._keys_read
            self._write(line if is_taken and was_read else f"{line} ahead", time)

    def _wait(self) -> None:
        """Wait for the wordiest phrase that is new on the screen, if there is one."""
        rows = self.machine.text()
        phrases = [phrase for row in rows for phrase in PHRASE.findall(row)]
        # A prompt with one more digit typed after it is not news.
        new = [phrase for phrase in phrases if wording(phrase) not in self._phrases]
        self._phrases = {wording(phrase) for phrase in phrases}
        best = max(new, key=lambda phrase: len(wording(phrase)), default="")
        if len(wording(best)) >= FEWEST_LETTERS:
            self._write(f"wait {quote(best)}", self._new_time())

    def _new_time(self) -> int | None:
        """The machine's time, unless the script has got there already."""
        before, self._now = self._now, self.machine.cycles
        return self._now if self._now != before else None

    def _name_of(self, disk: Disk) -> str:
        for known, name in self._names:
            if known is disk:
                return name
        copy = self._copy_name(".woz")
        write_image(disk, copy)
        self._names.append((disk, quote(copy.name)))
        return quote(copy.name)

    def _copy_name(self, suffix: str) -> Path:
        while True:
            self._copies += 1
            path = self.path.with_name(f"{self.path.stem}-{self._copies}{suffix}")
            if not path.exists():
                return path

    def _write(self, line: str, time: int | None = None) -> None:
        timed = line if time is None else f"{line:{TIME_COLUMN}} at {as_seconds(time)}"
        self._file.write(f"{timed}\n")


def wording(phrase: str) -> str:
    return "".join(filter(str.isalpha, phrase))


def as_seconds(cycles: int) -> str:
    """Rounded down, by at most a cycle: as no instruction is that short, a run ends on time."""
    whole, part = divmod(cycles * MICROSECONDS // CYCLES_PER_SECOND, MICROSECONDS)
    return f"{whole}.{part:06}s"
