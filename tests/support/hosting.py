"""A game with its journal and side panel beside it, and no window."""

import os
from functools import cache
from itertools import count

import pygame

from usaaf.emu import CYCLES_PER_FRAME
from usaaf.emu.window.paint import Painter, forget_fonts
from usaaf.harness import Apple2
from usaaf.harness.games import hosted_game
from usaaf.harness.games.interface import Setup
from usaaf.harness.games.journal import Journal
from usaaf.harness.machine.driving import run_to_question
from usaaf.harness.play.panel import TheatrePanel

SIZE = (620, 640)
NOWHERE = (-1, -1)


def drawn(panel, pointer=NOWHERE):
    if not pygame.font.get_init():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        forget_fonts()
        pygame.font.init()
    painter = Painter(pygame.Surface(SIZE), 1, pointer)
    panel.draw(painter, painter.area)
    return painter


def picture(panel, pointer=NOWHERE):
    return pygame.image.tobytes(drawn(panel, pointer).surface, "RGB")


@cache
def fine_first_day():
    """The number of a game of U.S.A.A.F. whose first morning is clear, so that both sides fly."""
    return next(n for n in count(1) if max(Hosting({0}, n).memory.read("cloud", 2)) < 25)


class Hosting:
    def __init__(self, humans, number=None, name="usaaf", scenario=None, data_dir=None):
        number = number or (fine_first_day() if name == "usaaf" else 1956)
        self.game, self.journal = hosted_game(name, data_dir), Journal()
        self.apple = Apple2(game=name, data_dir=data_dir)
        self.panel = TheatrePanel(self.type)
        self.game.begin(
            self.apple, Setup(scenario or self.game.scenarios[0], number, frozenset(humans))
        )
        self.journal.begin(number)
        if humans:
            run_to_question(self.apple, within=600)

    @property
    def memory(self):
        return self.apple.memory

    def keep_journal(self):
        self.apple.spectators.append(lambda _: self.journal.follow(self.game, self.memory))

    def type(self, keys):
        """As the window does: each key is chosen when the game looks for one."""
        for key in keys:
            if key:
                self.apple.press(key)
                self.apple.finish()
            else:
                self.apple.advance(CYCLES_PER_FRAME)

    def look(self, memory=None):
        """A panel that has just been opened."""
        self.panel = TheatrePanel(self.type)
        self.panel.follow(self.game, memory or self.memory, self.journal)
        return self.panel

    def marker(self, **fields):
        markers = self.look().theatre.markers
        return next(m for m in markers if all(getattr(m, k) == v for k, v in fields.items()))

    def click(self, at):
        drawn(self.panel)
        pointer = self.panel.pixel_of(at)
        drawn(self.panel, pointer).target_at(pointer)[1]()
