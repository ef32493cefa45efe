"""Drives the window in this process, by pygame events, with no display and no sound device."""

from contextlib import ExitStack
from itertools import count

import pygame

from usaaf.harness.play.launch import Options, open_window

PATIENCE = 4000  # frames
TICK = 1 / 300  # seconds that pass each time the window looks at its clock
KEYS = {"\r": pygame.K_RETURN, "\n": pygame.K_RETURN, "\x1b": pygame.K_ESCAPE}


def without_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


class User(ExitStack):
    """An open window, running at full speed, and someone at it.

    Its clock moves only when it is read, so each frame does the same however busy the host is.
    """

    def __init__(self, **options):
        super().__init__()
        ticks = count()
        options = Options(**{"speed": 0, "scale": 1} | options)
        self.window = self.enter_context(open_window(options, lambda: next(ticks) * TICK))
        self.machine = self.window.machine
        self.window.frame()

    @property
    def running(self):
        return self.window.running

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def stroke(self, key, mod=0, text=""):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def press(self, *keys, mod=0):
        for key in keys:
            self.stroke(key, mod)
            self.window.frame()

    def type(self, text):
        """All within one frame."""
        for letter in text:
            self.stroke(KEYS.get(letter, ord(letter.lower())), text=letter * (letter not in KEYS))
        self.window.frame()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.window.frame()

    def click(self, point):
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        self.window.frame()

    def click_dot(self, x, y):
        place = self.window.renderer.place
        self.click((place.x + (x + 0.5) * place.w / 280, place.y + (y + 0.5) * place.h / 192))

    def click_text(self, text):
        row = next(number for number, line in enumerate(self.machine.text()) if text in line)
        self.click_dot(7 * self.machine.text()[row].index(text) + 3, 8 * row + 4)

    def choose(self, label):
        """From the menu that is open: the first item whose label has these words."""
        menu = self.window.panel
        menu.chosen = next(n for n, item in enumerate(menu.items) if label in item.label)
        self.press(pygame.K_RETURN)

    def until(self, condition):
        for _ in range(PATIENCE):
            if condition():
                return
            assert not self.window.panel, vars(self.window.panel)
            self.window.frame()
        raise AssertionError(self.screen)

    @property
    def is_asked(self):
        """Whether the program has had every key and wants another."""
        console, status = self.window.console, self.running.status
        is_served = status and status.disk and self.running.changes_disks
        return console.wants_key and not console.has_keys and not is_served

    def wait(self, text=""):
        """Until this is on the screen, and a key is wanted."""
        self.until(lambda: text in self.screen and self.is_asked)

    def wait_for_prompt(self, *names):
        self.until(lambda: self.is_asked and self.running.memory.prompt in names)

    @property
    def screen(self):
        return "\n".join(self.machine.text())

    @property
    def notice(self):
        return self.window.scene().notice

    @property
    def message(self):
        """The text of the message that is open, which is then closed."""
        text = self.window.panel.text
        self.press(pygame.K_ESCAPE)
        return text

    def begin(self, conditions="", number=1943):
        self.wait("PRESS SPACE TO BEGIN")
        self.type(f"{conditions}G{number}\r s")
        self.until(lambda: self.running.progress)

    def pass_the_morning(self):
        """As the USAAF, from the briefing, with no raid."""
        self.type("cc")
        self.wait_for_prompt("NO_RAID", "SAVE_OFFER")
        if self.running.memory.prompt == "NO_RAID":
            self.type("y")

    def to_first_chance(self, conditions=""):
        self.begin(conditions)
        self.pass_the_morning()
        self.wait("A CHANCE TO SAVE")

    def save(self, slot, name):
        self.type(f"s{slot}{name}\r")
        self.until(lambda: "SAVED AS" in self.notice + self.screen)
