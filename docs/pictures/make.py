"""Draws raid.gif and window.png by playing the game: `make pictures`."""

import os
import sys
import tempfile
from pathlib import Path

from usaaf.harness import Apple2
from usaaf.harness.reports.gif_recorder import GifRecorder

GAME_NUMBER = 1956  # opens with a clear day
TARGET = "58"  # Leipzig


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
    apple = order_a_raid()
    apple.wait("RAID A BOMBS", within=1000)
    apple.run(0.05)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", USAAF_HOME=home)
        import pygame

        from usaaf.harness.play.launch import Options, open_window

        with open_window(Options(scale=3)) as window:
            window.settings["guide"] = "on"
            disks = {1: window.running.today.floppy(2), 2: None}
            window.console.restore(apple.machine.snapshot(), disks)
            window.context.draw(window.machine, window.scene())
            pygame.image.save(window.context.window.get_surface(), path)


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent)
    record_the_raid(folder / "raid.gif")
    photograph_the_window(folder / "window.png")
