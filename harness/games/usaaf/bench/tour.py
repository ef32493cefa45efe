"""Tries every key on every screen that can be reached within a phase, and times each answer.

A screen is known by its call stack. A key is timed from when it is pressed until the game waits
for the next, and judged by the routines that it ran.
"""

import re
import string
from collections import Counter, deque
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Final

from usaaf.emu import CYCLES_PER_SECOND, MachineSnapshot, Stop
from usaaf.harness.games.usaaf.bench.timings import Timings, Wait
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.keys import key_code

KEYS: Final = [*string.ascii_uppercase, *string.digits, "?", "SPACE", "RETURN", "ESC", "LEFT"]
NUMBERS: Final = ["0", "1", "3", "20", "900"]
STEERING: Final = "12345678"
STEPS: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
HIRES_BYTES: Final = 160 * 40  # on show above four rows of text
STATUS_ROW: Final = 20
KEYS_ROW: Final = 23
MOST_RETURNS: Final = 2
MOST_PAGES: Final = 16
LONGEST_ANSWER: Final = 10 * CYCLES_PER_SECOND
GLANCE: Final = CYCLES_PER_SECOND // 50  # how often to look whether the staff is thinking

ROUTE_MAPS: Final = ("PLANNING_MAP", "TARGET_SQUARE", "OFFSET_POINT")
STAFF: Final = "the staff"
UNTIMED: Final = {"StartDrive", "Beep"}  # the disk is timed as a load, and a beep lasts on purpose
LIST_DRAWN: Final = "RESIDENT/DrawRows"
LANDMARKS: Final = {*UNTIMED, "SetView", "MoveCursor", LIST_DRAWN, "SteerCursor"}
CURSOR_DRAWN: Final = "ToggleCursor::done"
STAFF_REPEATS: Final = "RepeatOrders"  # the one plan that is not made in the computer's folder

Screen = tuple[int, ...]


class Tour:
    """`thorough` also walks each map's cursor over every square."""

    def __init__(self, timings: Timings, thorough: bool) -> None:
        self.timings, self.thorough = timings, thorough
        self.screens: set[Screen] = set()
        self.apple = apple = Apple2()
        self.machine = apple.machine
        names = (*LANDMARKS, CURSOR_DRAWN, STAFF_REPEATS)
        self._landmarks = {apple.address(name): name for name in names}
        for address in self._landmarks:
            self.machine.set_breakpoint(address)
        for label in "phase", "game_status":
            self.machine.set_watchpoint(apple.address(label))
        self._wanted = apple.address("status_wanted")
        self._returns: Counter[Screen] = Counter()
        self._is_staffs: dict[tuple[int, int], bool] = {}  # by overlay and address
        self._walked: set[Screen] = set()
        self._passed: dict[str, int] = {}  # when the last key last passed each landmark
        self._where = ""

    def explore(self, game: Apple2, combat_key: str = "") -> None:
        """From the screen that `game` waits at, or the one that a key in combat brings up."""
        self.apple.restore(game.snapshot())
        self._day = self.apple.number("days_played") + 1
        if combat_key and not self._interrupt_combat(combat_key):
            return
        seen = {self._screen(): {self._mood()}}
        queue = deque([self.machine.snapshot()])
        while queue:
            for _ in self._try_every_move(queue.popleft()):
                screen, mood = self._screen(), self._mood()
                moods = seen.setdefault(screen, set())
                if moods and (mood in moods or self._returns[screen] >= MOST_RETURNS):
                    continue
                self._returns[screen] += bool(moods)
                moods.add(mood)
                queue.append(self.machine.snapshot())
                queue.extend(self._cross_map(screen))
        self.screens.update(seen)

    def _interrupt_combat(self, key: str) -> bool:
        """False if the day ends first."""
        self.machine.offer_key(key_code(key))
        while (
            stop := self.machine.run(LONGEST_ANSWER, until_key_poll=True)
        ) is not Stop.WATCHPOINT:
            if stop.is_fault:
                raise self.apple.fault(stop)
            if stop is Stop.KEY_POLL and self._is_waiting():
                return True
        return False

    def _mood(self) -> Hashable:
        """A screen is worth another visit if what it says has changed: it may now lead on."""
        rows = self.machine.text()
        in_combat = self.apple.peek("phase") == self.apple.constant("PHASE_COMBAT")
        missions = self.apple.peek("flight_limit") if in_combat else 0
        return re.sub(r"[1-9]\d*", "#", rows[STATUS_ROW][:16] + rows[KEYS_ROW][:32]), missions

    def _screen(self) -> Screen:
        return tuple(frame.caller for frame in self.machine.call_stack())

    def _is_waiting(self) -> bool:
        return bool(self.machine.peek(self._wanted))

    def _try_every_move(self, start: MachineSnapshot) -> Iterator[None]:
        """Stops on each screen that a move leads to."""
        self.machine.restore(start)
        before = self._screen(), self.machine.video_key()
        rows = self.machine.text()
        self._where = rows[0][:28].strip() or rows[-1].strip()
        listed = re.findall(r"(?m)^ *(\d+) ", "\n".join(rows))[:1]
        numbers = [[*number, "RETURN"] for number in NUMBERS + listed]
        for move in [*([key] for key in KEYS), *numbers]:
            if all(map(self._press, move)):
                if (self._screen(), self.machine.video_key()) == before:
                    continue
                is_list = LIST_DRAWN in self._passed
                yield
                if is_list:
                    self._turn_pages()
            self.machine.restore(start)

    def _turn_pages(self) -> None:
        screen, pages = self._screen(), {self.machine.video_key()}
        while len(pages) < MOST_PAGES and self._press("SPACE") and self._screen() == screen:
            if self.machine.video_key() in pages:
                return
            pages.add(self.machine.video_key())

    def _cross_map(self, screen: Screen) -> Iterator[MachineSnapshot]:
        """If the screen has a cursor, the same with it on a city and on an airfield."""
        apple, start = self.apple, self.machine.snapshot()
        if self._press("1") and {"SteerCursor", "MoveCursor"} <= self._passed.keys():
            self._where = self.machine.text()[-1].strip()
            berlin = max(range(apple.constant("CITY_COUNT")), key=self._flak)
            bases = apple.read("unit_base", apple.constant("UNIT_COUNT"))
            fields = [base for base in bases[apple.constant("FIRST_GRUPPE") :] if base < 0x80]
            site = apple.peek("airfield_site", max(fields or [0], key=fields.count))
            for kind, index in ("city", berlin), ("site", site):
                self._steer(apple.peek(f"{kind}_x", index), apple.peek(f"{kind}_y", index))
                yield self.machine.snapshot()
            if self.thorough and screen[-2:] not in self._walked:
                self._walked.add(screen[-2:])
                last_column = apple.constant("MAP_COLUMNS") - 1
                self._steer(0, 0)
                for row in range(apple.constant("MAP_ROWS")):
                    self._steer(0 if row % 2 else last_column, row)
        self.machine.restore(start)

    def _flak(self, city: int) -> int:
        return self.apple.peek("heavy_flak", city)

    def _steer(self, x: int, y: int) -> None:
        across, down = x - self.apple.peek("cursor_x"), y - self.apple.peek("cursor_y")
        while across or down:
            step = (across > 0) - (across < 0), (down > 0) - (down < 0)
            self._press(STEERING[STEPS.index(step)])
            across, down = across - step[0], down - step[1]

    def _press(self, key: str) -> bool:
        """False if the key leads out of the phase, or back to the battle."""
        machine = self.machine
        began, self._passed = machine.cycles, {}
        was_text = self._is_text()
        machine.offer_key(key_code(key))
        while (stop := machine.run(GLANCE, until_key_poll=True)) is not Stop.KEY_POLL:
            if stop is Stop.BREAKPOINT:
                self._passed[self._landmarks[machine.registers.pc]] = machine.cycles
            elif stop.is_fault:
                raise self.apple.fault(stop)
            elif stop is Stop.WATCHPOINT or machine.cycles > began + LONGEST_ANSWER:
                return False
            elif STAFF not in self._passed and self._is_staff_thinking():
                self._passed[STAFF] = machine.cycles
        if not self._is_waiting():
            return False
        if UNTIMED.isdisjoint(self._passed):
            where = f"{key} at {self._where}, day {self._day}"
            wait = self._kind_of_wait(key, was_text)
            self.timings.note(wait, machine.cycles - began, where)
            if wait is Wait.DESCRIPTION:
                self.timings.note(Wait.STEP, self._passed[CURSOR_DRAWN] - began, where)
        self._finish_routes()
        return True

    def _finish_routes(self) -> None:
        """So that the next key is timed from a finished screen."""
        if self.apple.memory.prompt not in ROUTE_MAPS:
            return
        began = self.machine.cycles
        while self.apple.peek("routes_left") < 0x80:
            while self.machine.run(GLANCE, until_key_poll=True) is not Stop.KEY_POLL:
                pass
        if self.machine.cycles > began:
            self.timings.note(Wait.ROUTES, self.machine.cycles - began, f"day {self._day}")

    def _is_staff_thinking(self) -> bool:
        overlay = self.apple.peek("outer_overlay")
        for caller in self._screen():
            if (overlay, caller) not in self._is_staffs:
                place = self.apple.labels.place(caller, self.machine)
                folders = Path(place.line.file).parts[-3:] if place.line else ()
                self._is_staffs[overlay, caller] = "computer" in folders
            if self._is_staffs[overlay, caller]:
                return True
        return False

    def _is_text(self) -> bool:
        return len(self.machine.video_key()) < HIRES_BYTES

    def _kind_of_wait(self, key: str, was_text: bool) -> Wait:
        is_assigning = self.apple.peek("outer_overlay") == self.apple.constant("OVERLAY_ASSIGN")
        if STAFF in self._passed or (is_assigning and STAFF_REPEATS in self._passed):
            return Wait.PLAN
        if "SetView" in self._passed:
            return Wait.MAP
        if key in STEERING and "MoveCursor" in self._passed:
            return Wait.DESCRIPTION
        if self.apple.memory.prompt in ("RAID_BOARD", "SEND"):
            return Wait.BOARD
        return Wait.CHART if was_text and not self._is_text() else Wait.PAGE
