"""From the host's keys, mouse, gamepad and dropped files to what the window does."""

from functools import partial
from pathlib import Path
from typing import Final

import pygame

from usaaf.emu.window import gamepad
from usaaf.emu.window.keyboard import Stroke, clipboard, pasted_codes
from usaaf.emu.window.paint import Action
from usaaf.emu.window.panels import DriveMenu, Message
from usaaf.emu.window.renderer import NOWHERE
from usaaf.emu.window.window import Window

DRAG_DISTANCE: Final = 6
PANEL_KEYS: Final = (pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class InteractiveWindow(Window):
    """A key is the window's own, or else the open panel's, or else the program's."""

    _opened_by = pygame.K_UNKNOWN  # the key that opened the panel, and so closes it
    _dragged = 0.0
    _is_pasting = False

    def handle(self, event: pygame.Event) -> None:
        """Do what one event asks."""
        if event.type in gamepad.EVENTS:
            self.console.move_joystick(self.gamepad.read(event))
            return
        self.renderer.invalidate()
        under_pointer = self.panel or (self.side() if self.renderer.points_at_side else None)
        if stroke := self.keyboard.read(event):
            self._stroke(stroke)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_unless_unstored()
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pygame.WINDOWLEAVE:
            self.renderer.pointer = NOWHERE
        elif event.type == pygame.MOUSEWHEEL and under_pointer:
            under_pointer.wheel(event.y)
        elif event.type == pygame.MOUSEMOTION:
            self.renderer.pointer = self.renderer.in_pixels(event.pos)
            if under_pointer and event.buttons[0]:
                self._dragged += pygame.Vector2(event.rel).length()
                under_pointer.drag(self.renderer.in_pixels(event.rel))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._dragged = 0
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._click(self.renderer.in_pixels(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
            is_running = not (self.panel or self.is_paused)
            if is_running and self.renderer.dot_at(self.renderer.in_pixels(event.pos)):
                self.right_click_picture()

    def _close_unless_unstored(self) -> None:
        """One click sends both events, so a second one cannot stand for consent."""
        console = self.console
        console.finish_writing()
        console.retry_disks(quietly=True)
        if not console.unstored_names:
            self.close()
            return
        console.warnings.clear()
        words = (
            f"What was written to this disk is in no file yet: {console.unstored_names[0]}.\n\n"
            "Make room for it and close the window again, or it is lost."
        )
        buttons: list[tuple[str, Action]] = [("Stay open", lambda: None), ("Lose it", self.close)]
        self.show(Message("Not saved yet", words, buttons))

    def _drop(self, path: Path) -> None:
        """Most systems say nothing of Shift during a drop, so a drive's menu counts too."""
        drive = 2 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1
        if isinstance(self.panel, DriveMenu):
            drive = self.panel.drive
        self.panel = None
        self.open_file(path, drive)

    def _click(self, point: tuple[int, int]) -> None:
        if self._dragged > DRAG_DISTANCE:
            return
        self.renderer.pointer = point
        self.renderer.draw(self.machine, self.scene())  # an earlier event may have moved things
        self.renderer.invalidate()
        if target := self.renderer.painter.target_at(point):
            self._opened_by = pygame.K_UNKNOWN
            target[1]()
        elif self.is_paused:
            self.is_paused = False
        elif dot := self.renderer.dot_at(point):
            self.click_picture(dot)

    def _stroke(self, stroke: Stroke) -> None:
        if self._command(stroke):
            return
        if self.panel:
            if stroke.key == pygame.K_ESCAPE:
                self.panel.close()
            else:
                self.panel.stroke(stroke)
        elif stroke.is_repeat and (self.console.has_keys or stroke.key == pygame.K_ESCAPE):
            return  # a held key must not pile up
        elif stroke.is_paste:
            self._is_pasting = True
            self.console.type(pasted_codes(clipboard()))
        elif stroke.codes:
            self._is_pasting &= self.console.has_keys
            if self.is_paused:
                self.is_paused = False
            elif self._is_pasting and stroke.key == pygame.K_ESCAPE:
                self.console.drop_keys()
            else:
                self.type_stroke(stroke)

    def _command(self, stroke: Stroke) -> bool:
        """Do what a key of the window's own does, if this is one."""
        if self.panel and stroke.key in PANEL_KEYS:
            return False
        actions: dict[int, Action] = {button.key: button.action for button in self.buttons()}
        actions |= self.other_commands() | {
            pygame.K_F3: partial(self.show_drive, 2 if stroke.mod & pygame.KMOD_SHIFT else 1),
            pygame.K_F11: self.toggle_full_screen,
            pygame.K_F12: self.take_screenshot,
            pygame.K_PAUSE: self.toggle_pause,
        }
        if stroke.has_control:
            actions[pygame.K_F2] = self.console.reset
        if stroke.mod & pygame.KMOD_LALT:
            actions = {pygame.K_RETURN: self.toggle_full_screen, pygame.K_F4: lambda: None}
        if stroke.key not in actions:
            return False
        if stroke.is_repeat:
            return True
        before = self.panel
        if before and stroke.key == self._opened_by:
            before.close()
        else:
            actions[stroke.key]()
            if self.panel is not before:
                self._opened_by = stroke.key
        return True
