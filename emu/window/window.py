"""The main loop: events in, cycles run, picture and sound out.

`InteractiveWindow` adds the events, and serves any program. A subclass that knows one
adds buttons and overrides the hooks.
"""

import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Final

import pygame

from usaaf.disk import DiskError
from usaaf.emu import CYCLES_PER_FRAME, CYCLES_PER_SECOND, MONITORS, EmulatorError
from usaaf.emu.video import HEIGHT, WIDTH
from usaaf.emu.window.bar import Button, Drive
from usaaf.emu.window.console import DRIVES, MachineConsole
from usaaf.emu.window.display import enlarge
from usaaf.emu.window.drive_noise import DriveNoise
from usaaf.emu.window.gamepad import Gamepad
from usaaf.emu.window.keyboard import Keyboard, Stroke
from usaaf.emu.window.named_disk import Floppy, HardDiskImage, as_floppy, free_names
from usaaf.emu.window.pace import FRAME_SECONDS, Pace
from usaaf.emu.window.paint import Action
from usaaf.emu.window.panels import DriveMenu, Item, Menu, Message, Panel, Section
from usaaf.emu.window.renderer import Renderer, Scene
from usaaf.emu.window.settings import FULL_SPEED, SPEEDS
from usaaf.emu.window.side import Note, Side
from usaaf.emu.window.sound import Speaker

NOTICE_SECONDS: Final = 7
RETRY_SECONDS: Final = 3  # between tries at a disk's file that could not be written
LIGHT_SECONDS: Final = 0.2  # a hurried load would otherwise be too short to see
SLICE: Final = {"fast": 15 * CYCLES_PER_FRAME, "py65": CYCLES_PER_FRAME}  # between looks
LONGEST_PAUSE: Final = 10 * CYCLES_PER_SECOND
FASTEST_HEARD: Final = 4
MONITOR_NAMES: Final = {"color": "Crisp colour", "ntsc": "NTSC television"}
OTHER_KEYS: Final = Section(
    "Other keys",
    [
        ("Shift+F3", "The disk in drive 2"),
        ("Tab, held", "Full speed"),
        ("F11", "Full screen"),
        ("F12", "Screenshot"),
        ("Ctrl+F2", "The Apple's RESET key"),
        ("Ctrl+V", "Paste; Esc stops it"),
        ("Drop a file", "Open it; for drive 2, press Shift+F3 first"),
    ],
)


class Window:
    """One open window."""

    troubles: tuple[type[Exception], ...] = (DiskError, EmulatorError, OSError)  # shown, not fatal

    def __init__(
        self, renderer: Renderer, console: MachineConsole, pictures: Path, pace: Pace
    ) -> None:
        """`pictures` is the folder for screenshots."""
        self.renderer, self.console, self.settings = renderer, console, renderer.settings
        self.machine = console.machine
        self.pictures = pictures
        self.pace = pace
        self.speaker, self.drive_noise = Speaker(), DriveNoise()
        self.keyboard, self.gamepad = Keyboard(), Gamepad()
        self.panel: Panel | None = None
        self.image_files: list[Path] = []  # those met so far
        self.is_open, self.is_paused = True, False
        self._notice, self._notice_ends = "", 0.0
        self._lit_until = dict.fromkeys(DRIVES, 0.0)
        self._still = b"", 0  # what is on show, and since which cycle
        self._retry_due = 0.0
        console.after_move = self.follow_disk

    # Hooks

    def handle(self, event: pygame.Event) -> None:
        """Do what one event asks."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Those on the bar."""
        speed, has_sound = self.settings["speed"], self.settings["sound"]
        is_heard = has_sound and self.speaker.has_device
        return [
            Button(
                pygame.K_F7,
                f"Speed {speed:g}x" if speed else "Full speed",
                "Speed: 1x, 2x, 4x, 8x or full",
                partial(self.settings.step, "speed", SPEEDS),
                speed != 1,
            ),
            Button(
                pygame.K_F8,
                "Paused" if self.is_paused else "Pause",
                "Pause, or go on",
                self.toggle_pause,
                self.is_paused,
            ),
            Button(
                pygame.K_F9,
                "Mute" if is_heard else "Muted",
                "Sound off or on" if self.speaker.has_device else "There is no sound device",
                partial(self.settings.toggle, "sound"),
                not has_sound,
            ),
            Button(pygame.K_F10, "Options", "Monitor, size, volume and more", self.show_options),
        ]

    def note(self) -> Note | None:
        """The few lines beside the picture."""
        return None

    def side(self) -> Side | None:
        """The panel beside the picture."""
        return None

    def standing_notice(self) -> str:
        """The line under the picture, while nothing else is being said."""
        return ""

    def other_commands(self) -> dict[int, Action]:
        """Keys of the window's own that have no button."""
        return {}

    def options(self) -> list[Item]:
        """The items of the Options menu."""
        settings = self.settings
        monitor = MONITOR_NAMES.get(settings["monitor"], settings["monitor"].capitalize())
        next_volume = partial(settings.step, "volume", (25, 50, 75, 100))
        return [
            Item("Monitor", partial(settings.step, "monitor", MONITORS), monitor, True),
            self.switch("Scan lines", "scan_lines"),
            Item("Window size", self._step_scale, f"{settings['scale'] or 'Automatic'}", True),
            Item("Full screen", self.toggle_full_screen, _on(settings["full_screen"]), True),
            Item("Volume", next_volume, f"{settings['volume']}%", True),
            self.switch("Drive noise", "drive_noise"),
            self.switch("Hurry while a disk turns", "hurry_disk"),
        ]

    def disks(self, drive: int) -> list[Item]:
        """The disks that a drive's menu offers."""
        return [
            Item(path.name, partial(self.insert_file, path, drive), "Image file")
            for path in self.image_files
        ]

    def type_stroke(self, stroke: Stroke) -> None:
        """Give a key to the program."""
        self.console.type(stroke.codes)

    def click_picture(self, dot: tuple[int, int]) -> None:
        """A hi-res dot was clicked."""

    def right_click_picture(self) -> None:
        """The picture was clicked with the right button."""

    def open_file(self, path: Path, drive: int) -> None:
        """A file was dropped on the window."""
        self.insert_file(path, drive)
        is_hard_disk = self.console.hard_disk and self.console.hard_disk.path == path.resolve()
        place = "the hard disk" if is_hard_disk else f"in drive {drive}"
        self.say(f"{path.name} is {place}. To boot it, press F3 and choose Restart.")

    def follow_disk(self, old: Path, new: Path) -> None:
        """A disk has had to move to another file."""
        self.image_files = [new if path == old else path for path in self.image_files]

    def after_frame(self) -> None:
        """The machine has run for a frame, which is about to be drawn."""

    # Actions

    def say(self, notice: str) -> None:
        """Show a line under the picture for a while."""
        self._notice, self._notice_ends = notice, self.pace.now() + NOTICE_SECONDS

    def show(self, panel: Panel) -> None:
        """Open a panel over the picture."""
        self.panel, panel.is_open = panel, True

    def switch(self, label: str, name: str) -> Item:
        """A menu item that turns a setting on or off."""
        return Item(label, partial(self.settings.toggle, name), _on(self.settings[name]), True)

    def show_options(self) -> None:
        """Open the Options menu."""

        def items() -> Sequence[Item]:
            return [*self.options(), Item("Close the window", self.close)]

        menu = Menu("Options", items, "Click one, or use the arrows and Return.")
        menu.dims_the_picture = False
        self.show(menu)

    def close(self) -> None:
        """End the loop after this frame."""
        self.is_open = False

    def show_drive(self, drive: int) -> None:
        """Open a drive's menu."""

        def items() -> Sequence[Item]:
            other = sum(DRIVES) - drive
            hard_disk = self.console.hard_disk
            detach = partial(self.console.attach, None)
            return [
                *self.disks(drive),
                Item("No disk", partial(self.console.insert, None, drive)),
                *([Item("Take out the hard disk", detach, hard_disk.name)] if hard_disk else []),
                Item(f"Drive {other}...", partial(self.show_drive, other)),
                Item("Restart", self.restart, "Switch off, and boot from drive 1"),
                Item("RESET", self.console.reset, "Ctrl+F2"),
            ]

        self.show(DriveMenu(drive, items))

    def insert_file(self, path: Path, drive: int) -> None:
        """A floppy's image goes into the drive, and a hard disk's on to its card."""
        named = self.console.open_disk(path)
        if isinstance(named, HardDiskImage):
            self.console.attach(named)
        else:
            self.console.insert(named, drive)
        self.image_files = list(dict.fromkeys([*self.image_files, path.resolve()]))

    def restart(self) -> None:
        """Switch off and on."""
        self.console.insert(self.disk_to_boot())
        self.console.power_on()

    def disk_to_boot(self) -> Floppy | None:
        """The disk in drive 1. It and the hard disk are read again if they have been rebuilt."""
        console = self.console
        console.finish_writing()
        floppy, hard_disk = console.drives[1], console.hard_disk
        if hard_disk and hard_disk.path and hard_disk.is_stale:
            self.insert_file(hard_disk.path, 1)
        if floppy and floppy.path and floppy.is_stale:
            return as_floppy(console.open_disk(floppy.path, floppy.name))
        return floppy

    def toggle_pause(self) -> None:
        """Stop the machine, or let it go on."""
        self.is_paused = not self.is_paused

    def toggle_full_screen(self) -> None:
        """Fill the desktop, or go back to a window."""
        self.settings.toggle("full_screen")
        self.renderer.set_full_screen(self.settings["full_screen"])

    def _step_scale(self) -> None:
        self.settings.step("scale", (2, 3, 4, 5))
        self.renderer.set_scale(self.settings["scale"])

    def take_screenshot(self) -> None:
        """Write the Apple's picture to a new file."""
        self.pictures.mkdir(parents=True, exist_ok=True)
        path = next(free_names(self.pictures, time.strftime("usaaf-%Y%m%d-%H%M%S"), ".png"))
        dots = self.machine.picture(self.settings["monitor"])
        with path.open("xb") as file:
            image = enlarge(dots, (2 * WIDTH, 4 * HEIGHT), self.settings["scan_lines"])
            pygame.image.save(image, file, "png")
        self.say(f"Saved {path}")

    # The loop

    def run(self) -> None:
        """Until the window is closed."""
        while self.is_open:
            self.frame()
            self.pace.sleep_out_frame()

    def frame(self) -> None:
        """Take the events, run the machine for as long as is due, and draw."""
        console = self.console
        for event in pygame.event.get():
            self._attempt(partial(self.handle, event))
            if self.panel and not self.panel.is_open:
                self.panel = None
        if self.panel or self.is_paused or console.fault or console.warnings:
            self._stand_still()
        else:
            self._attempt(self._run_machine)
        now = self.pace.now()
        if now >= self._retry_due and not console.may_be_writing:
            self._retry_due = now + RETRY_SECONDS
            console.retry_disks(quietly=True)
        volume = self._volume * self.settings["drive_noise"]
        is_turning = now < max(self._lit_until.values())
        self.drive_noise.follow(is_turning, self.machine.head_steps, volume)
        self._attempt(self.after_frame)
        if console.warnings and not isinstance(self.panel, Message):
            self._warn("Please note", console.warnings.pop(0))
        self.renderer.draw(self.machine, self.scene())

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except self.troubles as error:
            self.console.warnings.append(str(error))

    @property
    def _volume(self) -> float:
        return float(self.settings["volume"] / 100 * self.settings["sound"])

    def _warn(self, title: str, text: str) -> None:
        print(f"usaaf: {text.splitlines()[0]}", file=sys.stderr)
        self.show(Message(title, text))

    def _stand_still(self) -> None:
        self.pace.forgive()
        self.speaker.hush()

    @property
    def _is_hurrying(self) -> bool:
        if self.settings["hurry_disk"] and self.machine.motor_on:
            return True
        return self.settings["speed"] == FULL_SPEED or pygame.K_TAB in self.keyboard.held

    def _is_only_waiting(self) -> bool:
        """Whether the program has long looked for a key and shown nothing new."""
        machine, showing = self.machine, self.machine.video_key()
        is_busy = machine.motor_on or self.console.has_keys or not self.console.wants_key
        if is_busy or showing != self._still[0] or machine.cycles < self._still[1]:
            self._still = showing, machine.cycles
        return machine.cycles - self._still[1] > LONGEST_PAUSE

    def _run_machine(self) -> None:
        machine, console, speed = self.machine, self.console, self.settings["speed"]
        began = machine.cycles
        deadline = self.pace.now() + FRAME_SECONDS
        was_hurrying = self._is_hurrying
        end = began + self.pace.due(speed)
        while not (console.fault or console.is_held) and self.pace.now() < deadline:
            most = SLICE[machine.core]
            cycles = most if was_hurrying else min(end - machine.cycles, most)
            if cycles <= 0 or was_hurrying != self._is_hurrying:
                break
            console.run(cycles)
            if machine.motor_on:
                self._lit_until[machine.selected_drive] = self.pace.now() + LIGHT_SECONDS
            if was_hurrying and self._is_only_waiting():
                break  # waiting faster gains nothing

        flips = machine.take_speaker_toggles() - began
        if was_hurrying:
            self._stand_still()
        else:
            self.pace.pay(machine.cycles - began)
            volume = self._volume * (speed <= FASTEST_HEARD)
            self.speaker.play(flips, machine.cycles - began, speed, volume)
        if console.fault:
            cause = f"{console.fault.description} (at ${machine.stop_pc:04X})"
            self._warn("The Apple has stopped", f"{cause[0].upper()}{cause[1:]}.")

    def scene(self) -> Scene:
        """What is to be drawn now."""
        now = self.pace.now()
        drives = [
            Drive(
                f"Drive {drive}" + ("   F3" if drive == 1 else ""),
                floppy.name if floppy else "Empty",
                now < self._lit_until[drive],
                partial(self.show_drive, drive),
            )
            for drive, floppy in self.console.drives.items()
        ]
        notice = self._notice if now < self._notice_ends else self.standing_notice()
        if self.is_paused:
            notice = "Paused. Any key goes on."
        elif self.console.fault:
            notice = f"Stopped: {self.console.fault.description}"
        return Scene(drives, self.buttons(), notice, self.note(), self.side(), self.panel)


def _on(is_on: bool) -> str:
    return "On" if is_on else "Off"
