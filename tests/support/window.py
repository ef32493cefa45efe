"""Drives the window in this process, by pygame events, with no display and no sound device."""

import time
from contextlib import ExitStack

import pygame

from usaaf.harness.play.launch import Options, open_window

PATIENCE = 120  # seconds, on a very busy machine
KEYS = {"\r": pygame.K_RETURN, "\x1b": pygame.K_ESCAPE}


def without_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


class User(ExitStack):
    """An open window, running at full speed, and someone at it."""

    def __init__(self, **options):
        super().__init__()
        self.window = self.enter_context(open_window(Options(**{"speed": 0, "scale": 2} | options)))
        self.machine, self.running = self.window.machine, self.window.running
        self.window.frame()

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
        self.press(pygame.K_HOME)
        for _ in range(next(n for n, item in enumerate(menu.items) if label in item.label)):
            self.press(pygame.K_DOWN)
        self.press(pygame.K_RETURN)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert not self.window.panel, vars(self.window.panel)
            assert time.monotonic() < deadline, self.screen
            self.window.frame()

    def wait(self, text=""):
        """Until this is on the screen, and the program has had every key and wants another."""
        console = self.window.console
        self.until(lambda: text in self.screen and console.wants_key and not console.has_keys)

    @property
    def screen(self):
        return "\n".join(self.machine.text())

    @property
    def notice(self):
        return self.window.scene().notice

    def begin(self, conditions=""):
        self.wait("PRESS SPACE TO BEGIN")
        self.type(f"{conditions}G1943\r s")
        self.until(lambda: self.running.progress)

    def to_first_chance(self, conditions=""):
        self.begin(conditions)
        self.type("cc")
        self.wait("A CHANCE TO SAVE")

    def save(self, slot, name):
        self.type(f"s{slot}{name}\r")
        self.until(lambda: "SAVED AS" in self.notice + self.screen)
