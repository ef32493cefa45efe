"""What the user has chosen, kept as a JSON object: `version`, and each setting by name."""

import json
from collections.abc import Container, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NamedTuple

from usaaf.disk import DiskError
from usaaf.disk.files import write_atomically
from usaaf.emu import MONITORS

VERSION: Final = 1
FULL_SPEED: Final = 0
SPEEDS: Final = (1, 2, 4, 8, FULL_SPEED)
SCALES: Final = range(1, 13)
FIT_THE_DESKTOP: Final = 0
SWITCH: Final = (False, True)


class Setting(NamedTuple):
    """What a setting is unless chosen, and what it may be."""

    default: Any
    allowed: Container[Any]


SETTINGS: Final[Mapping[str, Setting]] = {
    "monitor": Setting("color", MONITORS),
    "scan_lines": Setting(False, SWITCH),
    "scale": Setting(FIT_THE_DESKTOP, (FIT_THE_DESKTOP, *SCALES)),
    "full_screen": Setting(False, SWITCH),
    "speed": Setting(1, SPEEDS),
    "hurry_disk": Setting(True, SWITCH),
    "sound": Setting(True, SWITCH),
    "drive_noise": Setting(True, SWITCH),
    "volume": Setting(50, range(101)),
}


class Settings:
    """A value that makes no sense gives way to the default, and is left in the file."""

    def __init__(self, path: Path, more: Mapping[str, Setting] | None = None) -> None:
        self.path = path
        self._values = {}
        self.complaint = ""  # about the file, for the user
        stored, senseless = self._read(), []
        for name, (default, allowed) in {**SETTINGS, **(more or {})}.items():
            value = stored.get(name)
            is_sound = type(value) is type(default) and value in allowed
            self._values[name] = value if is_sound else default
            if name in stored and not is_sound:
                senseless.append(name)
        if senseless:
            self.complaint = f"{path}: using the default for {', '.join(senseless)}"

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __setitem__(self, name: str, value: object) -> None:
        """Only this entry of the file changes, so what another window has set stays."""
        self._values[name] = value
        stored = {"version": VERSION} | self._read() | {name: value}
        with suppress(OSError, DiskError):  # it still holds until the window closes
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, f"{json.dumps(stored, indent=2)}\n".encode())

    def override(self, **values: object) -> None:
        """Use these for now, without keeping them. None leaves a setting alone."""
        self._values.update({name: value for name, value in values.items() if value is not None})

    def toggle(self, name: str) -> None:
        """Turn a switch the other way."""
        self[name] = not self[name]

    def step(self, name: str, values: tuple[object, ...]) -> None:
        """Take the next of these values, or the first after the last."""
        place = values.index(self[name]) + 1 if self[name] in values else 0
        self[name] = values[place % len(values)]

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict):
            return stored
        self.complaint = f"{self.path} cannot be read: using the default settings"
        return {}
