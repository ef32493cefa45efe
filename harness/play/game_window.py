"""The window, with the buttons and habits that this game calls for."""

import time
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Final

import pygame

from usaaf.emu.window.bar import Button, Note
from usaaf.emu.window.floppy import Floppy
from usaaf.emu.window.gallery import Gallery
from usaaf.emu.window.keyboard import Stroke
from usaaf.emu.window.panels import Item, Menu, Question
from usaaf.emu.window.renderer import Renderer
from usaaf.emu.window.window import Window
from usaaf.harness.games.usaaf.cards import cards
from usaaf.harness.play import folders, steering
from usaaf.harness.play.game_build import SIDES
from usaaf.harness.play.guide import Guide
from usaaf.harness.play.help import help_sheet
from usaaf.harness.play.running_game import REFUSALS, RunningGame
from usaaf.harness.play.window_snapshot import SUFFIX, WindowSnapshot, title_of
from usaaf.rom import DataError
from usaaf.rom.master import SAVE_DISK, disk_kind

KEEP_PLACE_EVERY: Final = 3.0  # seconds; a crash loses no more
ARROW_KEYS: Final = (pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT)


class GameWindow(Window):
    troubles = (*REFUSALS, DataError)

    def __init__(
        self, renderer: Renderer, running: RunningGame, data_dir: Path | None = None
    ) -> None:
        super().__init__(renderer, running.console, folders.screenshots())
        self.running = running
        self.guide = Guide(self.settings, running)
        self._data_dir = data_dir
        self._place_due = 0.0

    def buttons(self) -> list[Button]:
        return [
            Button(pygame.K_F1, "Help", "Every key", self.show_help),
            Button(pygame.K_F2, "New game", "Start afresh; Rewind undoes it", self.start_afresh),
            Button(pygame.K_F4, "Cards", "The map and the tables", self.show_cards),
            Button(pygame.K_F5, "Snapshots", "Take a named snapshot, or open one", self.show_named),
            Button(pygame.K_F6, "Rewind", "Go back to the start of a day", self.show_rewind),
            *super().buttons(),
        ]

    def note(self) -> Note | None:
        return self.guide.note()

    def options(self) -> list[Item]:
        guide = "Off" if self.settings["guide"] == "off" else "On"
        return [
            *super().options(),
            self.switch("Change disks when the game asks", "turn_disk"),
            Item("Guide to the first day", self.guide.toggle, guide, stays_open=True),
        ]

    def after_frame(self) -> None:
        running = self.running
        running.turns_the_disk = self.settings["turn_disk"]
        if running.disk_changer.news:
            self.say(running.disk_changer.news)
            running.disk_changer.news = ""
        if time.monotonic() >= self._place_due:
            self._place_due = time.monotonic() + KEEP_PLACE_EVERY
            running.keep_place()
        spot = None if self.panel else self._spot(self.renderer.dot_at(self.renderer.pointer))
        self.renderer.highlight = spot and pygame.Rect(spot.box)

    # Keys and the mouse

    def type_stroke(self, stroke: Stroke) -> None:
        if stroke.key in ARROW_KEYS and self.running.game_build:
            self.console.type(steering.arrow(self.machine, *stroke.codes))
        else:
            super().type_stroke(stroke)

    def _spot(self, dot: tuple[int, int] | None) -> steering.Spot | None:
        return (
            steering.spot_at(self.machine.text(), dot) if dot and self.running.game_build else None
        )

    def click_picture(self, dot: tuple[int, int]) -> None:
        game_build = self.running.game_build
        if game_build and (spot := self._spot(dot)):
            self.console.type(spot.keys.encode() or steering.walk(self.machine, game_build, spot))

    # Disks

    def disks(self, drive: int) -> list[Item]:
        disk_changer = self.running.disk_changer
        save_disks = {
            disk_changer.save_file,
            folders.save_disk_file(),
            *folders.home().glob("saves*.woz"),
        }
        return [
            *(Item(f"Side {side}", partial(self._insert_side, side, drive)) for side in SIDES),
            *(
                Item("Save disk", partial(self._insert_save_disk, path, drive), path.name)
                for path in sorted(save_disks, key=lambda path: path.stem)
            ),
            *super().disks(drive),
        ]

    def _insert_side(self, side: int, drive: int) -> None:
        self.console.insert((self.running.game_build or self.running.today).floppy(side), drive)

    def _insert_save_disk(self, path: Path, drive: int) -> None:
        self.running.disk_changer.save_file = path
        self.console.insert(self.running.disk_changer.save_disk(), drive)

    def open_file(self, path: Path, drive: int) -> None:
        if path.suffix.lower() == SUFFIX:
            self.open_snapshot(path)
        elif disk_kind(Floppy.open(path).disk) == SAVE_DISK:
            self._insert_save_disk(path.resolve(), drive)
            self.say(f"{path.name} is your save disk until this window closes.")
        else:
            super().open_file(path, drive)

    def restart(self) -> None:
        floppy = self.disk_to_boot()
        self.running.leave()
        self.running.boot(floppy)

    def start_afresh(self) -> None:
        if self.running.progress:
            self.say("Starting afresh. Rewind (F6) has the game that you left.")
        self.running.leave()
        self.running.start_afresh()
        self.panel, self.is_paused = None, False

    # Panels

    def show_help(self) -> None:
        self.show(help_sheet(self.buttons(), self.running.game_build is not None))

    @cached_property
    def _cards(self) -> Gallery:
        return self.renderer.wait_for(lambda: Gallery(cards(self._data_dir)), "Drawing the cards")

    def show_cards(self) -> None:
        self.show(self._cards)

    def show_named(self) -> None:
        def items() -> list[Item]:
            paths = sorted(folders.snapshots().glob(f"*{SUFFIX}"), key=_written, reverse=True)
            return [Item("Take a snapshot...", self._ask_for_name, self.running.title)] + [
                Item(
                    path.stem, partial(self.open_snapshot, path), title_of(path), False, path.unlink
                )
                for path in paths
            ]

        self.show(Menu("Snapshots", items, "Choose one to go back to it. Delete removes it."))

    def _ask_for_name(self) -> None:
        now = self.running.progress
        self.show(Question("Take a snapshot", now.day if now else "Snapshot", self._take_snapshot))

    def _take_snapshot(self, name: str) -> None:
        self.say(f'The snapshot "{self.running.save_as(name).stem}" is kept.')

    def show_rewind(self) -> None:
        history = self.running.history
        items = [
            Item(title_of(path), partial(self.open_snapshot, path), _when(path))
            for path in history.points()
        ] + [
            Item(title_of(path), partial(self.open_snapshot, path), "Another window")
            for path in history.places_elsewhere()
        ]
        foot = "The game that you leave is listed here too, so this can be undone."
        self.show(Menu("Rewind", lambda: items, foot if items else "Each game day will be listed."))

    def open_snapshot(self, path: Path) -> None:
        self.running.go_to(WindowSnapshot.read(path))
        self.is_paused = False
        self.say(f"Back at {self.running.title}.")


def _written(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _when(path: Path) -> str:
    then = time.localtime(_written(path))
    return time.strftime("%H:%M" if then[:3] == time.localtime()[:3] else "%d %b, %H:%M", then)
