"""The kernel's routines keep the registers that their headers do not give away."""

import re

import pytest

from support import tiny
from usaaf.rom.recipe import ROM

FILES = [*ROM.glob("kernel/*.s"), *ROM.glob("lib/square_map/*.s")]
HEADER = re.compile(r"(?m)((?:^;.*\n)+)\.proc (\w+)")
# These take a table, a routine or the text after the call, or never return.
NEEDS_MORE = re.compile(r"AY = (a [A-Z]+|the routine|where|a symbol)|follows the call|open list")


def promises():
    for file in FILES:
        for header, name in HEADER.findall(file.read_text()):
            given_away = header[re.search("Out:|Clobbers:|$", header).start() :]
            if "Clobbers:" in header and not NEEDS_MORE.search(header) and file.name != "list.s":
                given_away = given_away.replace("as GetKey", "A").replace("AY", "A Y")
                yield name, [r for r in "AXY" if not re.search(rf"\b{r}\b", given_away)]


@pytest.fixture(scope="module")
def on_the_map():
    apple = tiny.in_camp()
    apple.type("H")
    apple.settle()
    return apple, apple.snapshot()


def test_each_keeps_what_it_promises(on_the_map):
    apple, snapshot = on_the_map
    checked, broken = 0, []
    for name, kept in promises():
        apple.restore(snapshot)
        apple.write("names", b"\0\3")
        apple.write(0x300, [1, 65] * 6)
        apple.press("ESC" if name != "AwaitHandOver" else "SPACE", ahead=True)
        end = apple.call(name, a=3, x=9, y=5)
        given = {"A": (end.a, 3), "X": (end.x, 9), "Y": (end.y, 5)}
        broken += [f"{name} {register}" for register in kept if len(set(given[register])) > 1]
        checked += 1
    assert broken == []
    assert checked > 60
