"""MAME on our firmware, driven with the same verbs as `Apple2`.

MAME wants Apple's ROMs by name, but only warns when their checksums are wrong.
"""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Final, Self

from usaaf.harness.errors import CheckFailed
from usaaf.harness.machine import status
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.status import Status
from usaaf.rom import build_firmware

SCRIPT: Final = Path(__file__).with_name("mame.lua")
II_PLUS: Final = "apple2p"
ENHANCED_IIE: Final = "apple2ee"
LONGEST_SESSION: Final = 3000  # emulated seconds
WANTED: Final = 5  # the status block's byte for the input wanted
KEYS: Final = {"SPACE": " ", "RETURN": "\r", "ESC": "\x1b"}

# The IIe's key matrix, by row and column.
IIE_KEYS: Final = [
    "\x1b123465789",
    "\tQWERYTUIO",
    "ADSHFGJK;L",
    "ZXCVBNM,./",
    "      \\=0-",
    "      `P[]",
    "      \r\x0b '",
    "      \x7f\n\x08\x15",
]


def roms(model: str) -> dict[str, bytes]:
    """Our firmware, under the names of Apple's."""
    firmware = build_firmware()
    if model == II_PLUS:
        basic = ["341-0011.d0", "341-0012.d8", "341-0013.e0", "341-0014.e8", "341-0015.f0"]
        return dict.fromkeys(basic, bytes(2048)) | {
            "341-0020-00.f8": firmware.monitor,
            "341-0036.chr": firmware.charset,
            "341-0027-a.p5": firmware.boot_prom,
        }
    key_codes = bytes(ord(key) for key in "".join(IIE_KEYS) for _ in range(4))
    return {
        "342-0304-a.e10": bytes(8192),
        "342-0303-a.e8": firmware.monitor.rjust(8192, b"\0"),
        "342-0265-a.chr": bytes(4096),
        "341-0132-d.e12": key_codes.ljust(512, b"\0") * 4,
        "341-0027-a.p5": firmware.boot_prom,
    }


class Mame:
    """Switched on with an image file in drive 1. MAME writes to the files that it is given.

    `game` is the one whose labels are wanted, U.S.A.A.F. unless named.
    """

    def __init__(
        self,
        program: str | Path,
        model: str,
        boot_disk: Path,
        folder: Path,
        game: str | None = None,
    ) -> None:
        (folder / model).mkdir(exist_ok=True)
        for name, data in roms(model).items():
            (folder / model / name).write_bytes(data)
        no_language_card = ["-sl0", ""] if model == II_PLUS else []
        is_hard = boot_disk.suffix == ".hdv"  # its card's ROM must be in the folder already
        drive = (
            ["-sl6", "", "-sl7", "cffa202", "-hard1"]
            if is_hard
            else ["-sl6", "diskiiiwm", "-flop1"]
        )
        self.address = Apple2(core="py65", game=game).address
        self.log: list[str] = []
        self.process = subprocess.Popen(
            [
                *(program, model, "-noreadconfig", "-rompath", folder, *no_language_card),
                *("-sl4", "", *drive, str(boot_disk)),
                *("-video", "none", "-sound", "none", "-nothrottle", "-skip_gameinfo"),
                *("-seconds_to_run", str(LONGEST_SESSION), "-autoboot_script", SCRIPT),
            ],
            cwd=folder,
            env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def _ask(self, function: str, *arguments: object) -> str:
        quoted = (json.dumps(a, ensure_ascii=False).replace("\\u001b", "\\27") for a in arguments)
        print(f"{function}({', '.join(quoted)})", file=self.process.stdin, flush=True)
        for line in self.process.stdout or ():
            if line.startswith("= "):
                return line[2:].strip()
            if not re.search("WRONG CHECKSUMS|CRC", line):
                self.log.append(line.rstrip())
        raise CheckFailed("MAME stopped", self.log)

    def _do(self, function: str, *arguments: object) -> None:
        if self._ask(function, *arguments) != "true":
            raise CheckFailed(f"MAME failed {function}{arguments}", self.text())

    def cpu_time(self) -> float:
        """The seconds that MAME has used."""
        return float(self._ask("os.clock"))

    def run(self, seconds: float) -> None:
        """Let time pass."""
        self._do("run", seconds)

    def wait(self, text: str, within: float = 60) -> None:
        """Run until the text page holds this."""
        self._do("wait", text, within)

    def settle(self) -> None:
        """Run until the game has been waiting for a key for a few frames."""
        self._do("settle", status.ADDRESS + WANTED, 60)

    @property
    def status(self) -> Status | None:
        """What the game's status block says."""
        return Status.parse(self.read(status.ADDRESS, status.SIZE))

    def press(self, key: str) -> None:
        """Press a key, and run until the program has taken it."""
        self._do("press", KEYS.get(key, key).replace("\n", "\r"))

    def type(self, text: str) -> None:
        """Press each character in turn."""
        for character in text:
            self.press(character)

    def insert(self, path: Path | None, drive: int = 1) -> None:
        """Taking a disk out is what makes MAME write its file."""
        self._do("eject", drive)
        if path:
            self._do("insert", str(path), drive)

    def read(self, where: str | int, count: int) -> bytes:
        """Memory, by label or address."""
        address = self.address(where) if isinstance(where, str) else where
        return bytes.fromhex(self._ask("read", address, count))

    def text(self) -> list[str]:
        """The 24 rows of the text page, shown or not."""
        page = self.read(0x400, 0x400)
        rows = (page[128 * (row % 8) + 40 * (row // 8) :][:40] for row in range(24))
        return ["".join(chr((code + 32) % 64 + 32) for code in row) for row in rows]

    def screen(self) -> list[str]:
        """The same, once settled."""
        self.settle()
        return self.text()

    def screenshot(self, path: Path) -> None:
        """Write the settled screen as a PNG."""
        self.settle()
        self._do("screenshot", str(path))
