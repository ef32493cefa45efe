"""Draws raid.gif and window.png by playing the game: `make pictures`."""

import itertools
import os
import sys
import tempfile
from pathlib import Path

from usaaf.harness import Apple2
from usaaf.harness.reports.gif_recorder import GifRecorder

GAME_NUMBER = 1956  # opens with a clear day
TARGET = "58"  # Leipzig
WINDOW_TARGETS = ("K50", "K48", "K51", "K54", "K58")  # aircraft factories, by city
WINDOW_SIZE = (1472, 670)


def order_a_raid() -> Apple2:
    apple = Apple2()
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.type(f"55555G{GAME_NUMBER}\n S")  # delay length 1
    apple.wait("INSERT SIDE TWO")
    apple.insert("side2")
    apple.type(f" CR1K{TARGET}\n CC")
    apple.wait("TAKES OFF")
    return apple


def record_the_raid(path: Path) -> None:
    apple, gif = order_a_raid(), GifRecorder()
    apple.spectators.append(gif)
    apple.wait("ALL CLEAR", within=1000)
    apple.run(0.5)
    gif.save(path)


def photograph_the_window(path: Path) -> None:
    """In the middle of a raid, some days on, so that the panel has damage and a score to show."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", USAAF_HOME=home)
        import pygame

        from usaaf.harness.play.launch import Options, open_window

        ticks = itertools.count()
        with open_window(Options(scale=3, speed=0), lambda: next(ticks) / 300) as window:
            window.settings["guide"] = "off"
            window.renderer.window.size = WINDOW_SIZE
            running, console = window.running, window.console

            def answer(prompt: str, keys: str) -> None:
                memory = running.memory
                while console.has_keys or not (memory and memory.prompt == prompt):
                    window.frame()
                console.type(keys.encode())

            answer("OPENING_MENU", f"G{GAME_NUMBER}\r S")
            for target in WINDOW_TARGETS:
                answer("USAAF_BRIEFING", f"CR1{target}\r C")
                answer("SAVE_OFFER", "C")
                if target != WINDOW_TARGETS[-1]:
                    answer("COMBAT", "F")
                    answer("SAVE_OFFER", "C")
            window.settings.override(speed=8)
            while "RAID A BOMBS" not in "".join(window.machine.text()):
                window.frame()
            window.settings.override(speed=1)
            for _ in range(20):
                window.frame()
            pygame.image.save(window.renderer.window.get_surface(), path)


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent)
    record_the_raid(folder / "raid.gif")
    photograph_the_window(folder / "window.png")
