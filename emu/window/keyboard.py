"""From the host's key events to the Apple's codes.

Characters come from text input, so they follow the user's layout. Only the keys that type no
text are read from key events.
"""

import unicodedata
from contextlib import suppress
from typing import Final, NamedTuple

import pygame

LEFT, DOWN, UP, RETURN, RIGHT, ESCAPE = 0x08, 0x0A, 0x0B, 0x0D, 0x15, 0x1B
REPEAT_DELAY, REPEAT_INTERVAL = 400, 60  # ms
LONGEST_PASTE: Final = 65536

SPECIAL_KEYS: Final = {
    pygame.K_RETURN: RETURN,
    pygame.K_KP_ENTER: RETURN,
    pygame.K_ESCAPE: ESCAPE,
    pygame.K_BACKSPACE: LEFT,
    pygame.K_DELETE: LEFT,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
}
PAD_DIGITS: Final = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}


class Stroke(NamedTuple):
    """A key, or the text that it typed."""

    key: int = pygame.K_UNKNOWN
    mod: int = 0
    text: str = ""
    is_repeat: bool = False

    @property
    def has_control(self) -> bool:
        """Windows reports AltGr as Ctrl with Alt."""
        return bool(self.mod & pygame.KMOD_CTRL and not self.mod & pygame.KMOD_ALT)

    @property
    def is_paste(self) -> bool:
        """Ctrl+V, Command+V or Shift+Insert."""
        if self.key == pygame.K_INSERT:
            return bool(self.mod & pygame.KMOD_SHIFT)
        return self.key == pygame.K_v and (self.has_control or bool(self.mod & pygame.KMOD_GUI))

    @property
    def codes(self) -> list[int]:
        """A II+ has only capitals."""
        if self.has_control and pygame.K_a <= self.key <= pygame.K_z:
            return [self.key & 0x1F]
        if self.key in SPECIAL_KEYS:
            return [SPECIAL_KEYS[self.key]]
        return [ord(letter.upper()) for letter in self.text if " " <= letter <= "~"]


class Keyboard:
    """Pairs each key with the text that follows it, and knows which keys are held."""

    def __init__(self) -> None:
        self.held: set[int] = set()
        self._is_fresh = False  # a key has gone down, and its text is still to come
        self._pad_digit = ""  # typed already, since without Num Lock no text follows

    def read(self, event: pygame.Event) -> Stroke | None:
        """The stroke that an event makes, if any."""
        if event.type == pygame.KEYDOWN:
            is_repeat = event.key in self.held
            self.held.add(event.key)
            self._is_fresh = not is_repeat
            self._pad_digit = PAD_DIGITS.get(event.key, "")
            return Stroke(event.key, event.mod, self._pad_digit, is_repeat)
        if event.type == pygame.TEXTINPUT and event.text != self._pad_digit:
            is_fresh, self._is_fresh = self._is_fresh, False
            return Stroke(text=event.text, is_repeat=bool(self.held) and not is_fresh)
        if event.type == pygame.KEYUP:
            self.held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
        return None


def pasted_codes(text: str) -> list[int]:
    """Any kind of line end is one RETURN, accents are dropped, and so is what has no key."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_PASTE]).upper()
    plain = plain.replace("\r\n", "\r").replace("\n", "\r").replace("\t", " ")
    return [ord(letter) for letter in plain if " " <= letter <= "~" or letter == "\r"]


def clipboard() -> str:
    """The text that was last copied, if it can be had."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy_to_clipboard(text: str) -> None:
    """If there is one."""
    with suppress(pygame.error, UnicodeError):
        pygame.scrap.put_text(text)
