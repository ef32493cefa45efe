"""The commands of the script language.

Each is a function that reads its arguments and returns what to do, so that a script is checked
whole before any of it runs. To add a command, write one and list it in `COMMANDS`.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from usaaf import emu
from usaaf.disk import DiskError
from usaaf.disk.wrappers import read_file, read_unwrapped, unwrap
from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.machine import keys
from usaaf.harness.machine.apple2 import PATIENCE, Apple2, screen_text
from usaaf.harness.machine.labelled_machine import BLANK, SIDES
from usaaf.harness.script.words import PLAIN_PUNCTUATION, Words

SNAPSHOT_SUFFIX: Final = ".snapshot"
COMPARISONS: Final = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
STICK_PLACES: Final = {
    "left": (0, 128),
    "right": (255, 128),
    "up": (128, 0),
    "down": (128, 255),
    "centre": (128, 128),
    "center": (128, 128),
}
TERM: Final = r"((?:\$|0[xX])[0-9A-Fa-f]{1,8}|[0-9]{1,10}|[A-Za-z_][\w:@/]*)"
SUM: Final = re.compile(rf"-?{TERM}([-+]{TERM})*", re.ASCII)


@dataclass
class ScriptContext:
    """What commands act on."""

    apple: Apple2
    update: bool = False  # `compare` rewrites its picture
    output: Callable[[str], object] = print
    updated: list[Path] = field(default_factory=list)


Action = Callable[[ScriptContext], object]


def boot(words: Words, folder: Path) -> Action:
    def power_on(context: ScriptContext) -> None:
        apple = context.apple
        inserted = None if apple.is_on else apple.machine.disk(1)
        apple.boot()
        if inserted and inserted is not apple.machine.disk(1):
            raise HarnessError("`boot` replaces the disk in drive 1: name your own with --disk")

    return power_on


def wait(words: Words, folder: Path) -> Action:
    text = screen_text(words.text())
    within = words.seconds() if words.accept("within") else PATIENCE
    return lambda context: context.apple.wait(text, within=within)


def type_text(words: Words, folder: Path) -> Action:
    text = words.text()
    for character in text:
        keys.key_code(character)
    return lambda context: context.apple.type(text)


def press(words: Words, folder: Path) -> Action:
    if not words and words.comment.strip() == "#":
        raise HarnessError('# starts a comment: write press "#"')
    key = words.take("a key").text.translate(PLAIN_PUNCTUATION)
    if key.upper() != keys.RESET:
        keys.key_code(key)
    ahead = words.accept("ahead")
    return lambda context: context.apple.press(key, ahead)


def joystick(words: Words, folder: Path) -> Action:
    if words.accept("button"):
        number = take_number(words, "a button", 2)
        way = words.take("down or up").text.lower()
        if way not in ("down", "up"):
            raise HarnessError(f"expected down or up, not {way}")
        return lambda context: context.apple.button(number, way == "down")
    named = next((place for name, place in STICK_PLACES.items() if words.accept(name)), None)
    what = f"{', '.join(STICK_PLACES)}, button or a position"
    across, down = named or (take_number(words, what, 255), take_number(words, "a position", 255))
    return lambda context: context.apple.joystick(across, down)


def take_number(words: Words, what: str, most: int) -> int:
    text = words.take(f"{what} from 0 to {most}").text
    if text not in map(str, range(most + 1)):
        raise HarnessError(f"expected {what} from 0 to {most}, not {text}")
    return int(text)


def insert(words: Words, folder: Path) -> Action:
    choices = "side1, side2, blank, nothing or a file name in double quotes"
    disk: str | Path | None
    if words.peek().is_quoted:
        disk = words.path(folder)
    elif words.accept("nothing"):
        disk = None
    elif (disk := words.take(choices).text.lower()) not in (*SIDES, BLANK):
        raise HarnessError(f"expected {choices}, not {disk}")
    drive = words.take("1 or 2").text if words.accept("drive") else "1"
    if drive not in ("1", "2"):
        raise HarnessError(f"there is no drive {drive}, only 1 and 2")
    return lambda context: context.apple.insert(disk, int(drive))


def expect(words: Words, folder: Path) -> Action:
    if words.accept("not"):
        absent = screen_text(words.text())
        return lambda context: context.apple.expect_not(absent)
    if any(words.peek(ahead).text in COMPARISONS for ahead in (1, 2)):
        return expect_memory(words)
    text = screen_text(words.text())
    return lambda context: context.apple.expect(text)


def expect_memory(words: Words) -> Action:
    size, where, sign, value = memory_statement(words)

    def check(context: ScriptContext) -> None:
        apple = context.apple
        apple.finish()
        expected = evaluate(value, apple)
        actual = apple.number(evaluate(where, apple), size, signed=expected < 0)
        if not COMPARISONS[sign](actual, expected):
            wanted = f"{sign} {value}".removeprefix("= ")
            meaning = "" if value == str(expected) else f" ({expected})"
            raise apple.failure(f"{where} is {actual}, expected {wanted}{meaning}")

    return check


def poke(words: Words, folder: Path) -> Action:
    size, where, sign, value = memory_statement(words)
    if sign != "=":
        raise HarnessError(f"expected =, not {sign}")

    def store(context: ScriptContext) -> None:
        number = evaluate(value, context.apple)
        try:
            data = number.to_bytes(size, "little", signed=number < 0)
        except OverflowError:
            raise HarnessError(f"{number} does not fit in {8 * size} bits") from None
        context.apple.write(evaluate(where, context.apple), data)

    return store


def memory_statement(words: Words) -> tuple[int, str, str, str]:
    """`[word] WHERE SIGN VALUE`, as the size in bytes and those three."""
    size = 2 if words.peek(1).text not in COMPARISONS and words.accept("word") else 1
    where = take_sum(words, "a label or an address")
    sign = words.take("=").text
    if sign not in COMPARISONS:
        raise HarnessError(f"expected one of {' '.join(COMPARISONS)}, not {sign}")
    return size, where, sign, take_sum(words, "a number or a constant")


def take_sum(words: Words, what: str) -> str:
    text = words.take(what).text
    if not SUM.fullmatch(text):
        raise HarnessError(f"expected {what}, such as pool+3, 42 or $2A, not {text}")
    return text


def evaluate(text: str, apple: Apple2) -> int:
    """The value of names and numbers joined by + and -."""
    if not SUM.fullmatch(text):
        raise HarnessError(f"expected a label or a number, such as pool+3, 42 or $2A, not {text}")
    total = 0
    for sign, term in re.findall(rf"(-?){TERM}", text, re.ASCII):
        if term.startswith(("$", "0x", "0X")):
            value = int(term.removeprefix("$"), 16)
        else:
            value = int(term) if term.isdigit() else apple.address(term)
        total += -value if sign else value
    return total


def run(words: Words, folder: Path) -> Action:
    verb = Apple2.run_until if words.accept("until") else Apple2.run
    seconds = words.seconds()
    return lambda context: verb(context.apple, seconds)


def settle(words: Words, folder: Path) -> Action:
    return lambda context: context.apple.settle()


def screenshot(words: Words, folder: Path) -> Action:
    path = words.path(folder, ".png")
    return lambda context: context.apple.screenshot(path)


def compare(words: Words, folder: Path) -> Action:
    path = words.path(folder, ".png")

    def check(context: ScriptContext) -> None:
        if context.apple.compare(path, context.update):
            context.updated.append(path)

    return check


def print_screen(words: Words, folder: Path) -> Action:
    return lambda context: context.output("\n".join(row.rstrip() for row in context.apple.screen()))


def snapshot(words: Words, folder: Path) -> Action:
    path = words.path(folder, SNAPSHOT_SUFFIX)
    return lambda context: write_file(path, context.apple.machine.snapshot().to_bytes())


def restore(words: Words, folder: Path) -> Action:
    path = words.path(folder)
    return lambda context: context.apple.restore(read_snapshot(path))


def is_snapshot(path: Path) -> bool:
    """By its name, or by that of the file within its wrappers."""
    if path.suffix.lower() == SNAPSHOT_SUFFIX:
        return True
    try:
        return unwrap(read_file(path), path.name).name.lower().endswith(SNAPSHOT_SUFFIX)
    except DiskError:
        return False  # whatever reads it next says why


def read_snapshot(path: Path) -> emu.MachineSnapshot:
    return emu.MachineSnapshot.from_bytes(read_unwrapped(path), str(path))


COMMANDS: Final[dict[str, Callable[[Words, Path], Action]]] = {
    "boot": boot,
    "wait": wait,
    "type": type_text,
    "press": press,
    "joystick": joystick,
    "insert": insert,
    "expect": expect,
    "poke": poke,
    "run": run,
    "settle": settle,
    "screenshot": screenshot,
    "compare": compare,
    "print": print_screen,
    "snapshot": snapshot,
    "restore": restore,
}
