"""Debian's MAME on our firmware, driven with the same verbs as `Apple2`.

MAME wants Apple's ROMs by name, but only warns when their checksums are wrong.
"""

import json
import os
import re
import subprocess
from pathlib import Path

from support.outside import program
from usaaf.harness import Apple2
from usaaf.rom import build_firmware

SCRIPT = Path(__file__).with_name("mame.lua")
II_PLUS, ENHANCED_IIE = "apple2p", "apple2ee"
LONGEST_SESSION = 3000  # emulated seconds
KEY_LOOP_SIZE = 5  # bytes at the start of GetKey
KEYS = {"SPACE": " ", "RETURN": "\r", "ESC": "\x1b"}

# The IIe's key matrix, by row and column.
IIE_KEYS = [
    "\x1b123465789",
    "\tQWERYTUIO",
    "ADSHFGJK;L",
    "ZXCVBNM,./",
    "      \\=0-",
    "      `P[]",
    "      \r\x0b '",
    "      \x7f\n\x08\x15",
]


def roms(model):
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
    """Switched on with an image file in drive 1. MAME writes to the files that it is given."""

    def __init__(self, model, boot_disk, folder):
        (folder / model).mkdir(exist_ok=True)
        for name, data in roms(model).items():
            (folder / model / name).write_bytes(data)
        no_language_card = ["-sl0", ""] if model == II_PLUS else []
        self.address = Apple2().address
        self.log = []
        self.process = subprocess.Popen(
            [
                *(program("mame"), model, "-noreadconfig", "-rompath", folder, *no_language_card),
                *("-sl4", "", "-sl6", "diskiiiwm", "-flop1", boot_disk),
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

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def _ask(self, function, *arguments):
        quoted = (json.dumps(a, ensure_ascii=False).replace("\\u001b", "\\27") for a in arguments)
        print(f"{function}({', '.join(quoted)})", file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("= "):
                return line[2:].strip()
            if not re.search("WRONG CHECKSUMS|CRC", line):
                self.log.append(line)
        raise AssertionError("MAME stopped:\n" + "".join(self.log))

    def _do(self, function, *arguments):
        if self._ask(function, *arguments) != "true":
            raise AssertionError("\n".join([f"MAME failed {function}{arguments}", *self.text()]))

    def wait(self, text, within=60):
        self._do("wait", text, within)

    def settle(self):
        key_loop = self.address("GetKey")
        self._do("settle", key_loop, key_loop + KEY_LOOP_SIZE, 60)

    def press(self, key):
        self._do("press", KEYS.get(key, key))

    def type(self, text):
        for character in text.replace("\n", "\r"):
            self.press(character)

    def insert(self, path, drive=1):
        """Taking a disk out is what makes MAME write its file."""
        self._do("eject", drive)
        if path:
            self._do("insert", str(path), drive)

    def read(self, where, count):
        address = self.address(where) if isinstance(where, str) else where
        return bytes.fromhex(self._ask("read", address, count))

    def text(self):
        page = self.read(0x400, 0x400)
        rows = (page[128 * (row % 8) + 40 * (row // 8) :][:40] for row in range(24))
        return ["".join(chr((code + 32) % 64 + 32) for code in row) for row in rows]

    def screen(self):
        self.settle()
        return self.text()

    def screenshot(self, path):
        self.settle()
        self._do("screenshot", str(path))
