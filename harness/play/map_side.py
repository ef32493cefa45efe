"""Puts the theatre panel beside the picture."""

from typing import Final

from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.console import Joystick
from usaaf.emu.window.paint import Painter
from usaaf.emu.window.side import Side
from usaaf.harness.machine.memory import Memory, UnknownLabelError
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play import steering
from usaaf.harness.play.panel import TheatrePanel
from usaaf.harness.play.running_game import RunningGame

SETTLING_FRAMES: Final = 20  # in which the panel looks at least twice


class MapSide(Side):
    """Call `follow` once a frame while it is on show."""

    def __init__(self, running: RunningGame) -> None:
        self._running = running
        self.panel = TheatrePanel(lambda keys: running.console.type(steering.codes(keys)))
        self._pointer = (0, 0)
        self._seen: object = None
        self._still_frames = 0

    def follow(self) -> None:
        """At a hand-over it stays blank between two keys too, when no input is wanted."""
        running, memory = self._running, self._running.memory
        if not (memory and running.is_readable):
            self.panel.follow(None, None, running.journal)
        elif self._is_still(memory):
            return
        elif memory.prompt != "HAND_OVER" or running.is_at_hand_over:
            try:
                self.panel.follow(running.hosted, memory, running.journal)
            except UnknownLabelError:
                running.is_readable = False

    def _is_still(self, memory: Memory) -> bool:
        """A game that waits for a key changes nothing, and the map is costly to read."""
        running, status = self._running, memory.status
        seen = memory, status, memory.state, running.console.keys_taken, running.journal.changes
        is_waiting = status is not None and status.wanted is not Wanted.NOTHING
        is_same = is_waiting and seen == self._seen and running.console.joystick == Joystick()
        self._seen, self._still_frames = seen, self._still_frames + 1 if is_same else 0
        return self._still_frames > SETTLING_FRAMES

    @property
    def look(self) -> object:
        """The panel counts its own changes."""
        return self.panel.changes, self._running.is_readable

    def draw(self, painter: Painter, box: FRect) -> None:
        """The panel, or why there is none."""
        self._pointer = painter.pointer
        if self._running.is_readable:
            self.panel.draw(painter, box)
        else:
            painter.fill(box, paint.GROUND)
            words = "There is no map while the game runs on an older version."
            painter.text(words, box, paint.BODY - 1, paint.FAINT, "centre")

    def wheel(self, steps: int) -> None:
        """Zoom the map, or scroll the log."""
        self.panel.wheel(steps, self._pointer)
