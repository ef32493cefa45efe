"""The names of keys, and their ASCII codes."""

from typing import Final

from usaaf.harness.errors import HarnessError

RESET: Final = "RESET"  # a wire to the processor, so it has no code
NAMED_KEYS: Final = {
    "SPACE": 0x20,
    "RETURN": 0x0D,
    "ESC": 0x1B,
    "LEFT": 0x08,
    "RIGHT": 0x15,
    "UP": 0x0B,
    "DOWN": 0x0A,
    "TAB": 0x09,
    "DELETE": 0x7F,
}
ALIASES: Final = {"ENTER": "RETURN", "ESCAPE": "ESC"}
CONTROL: Final = "CTRL-"
CONTROL_OFFSET: Final = 0x40


def key_code(key: str) -> int:
    """The code for a character, which keeps its case, or for a key's name in either case."""
    if len(key) == 1:
        if not key.isascii():
            raise HarnessError(f"an Apple II has no key for {key!r}")
        return NAMED_KEYS["RETURN"] if key == "\n" else ord(key)
    name = ALIASES.get(key.upper(), key.upper())
    if name in NAMED_KEYS:
        return NAMED_KEYS[name]
    letter = name.removeprefix(CONTROL)
    if letter != name and len(letter) == 1 and "@" <= letter <= "_":
        return ord(letter) - CONTROL_OFFSET
    known = ", ".join([*NAMED_KEYS, "CTRL-x", RESET])
    raise HarnessError(f"unknown key {key!r}: use one character or one of {known}")


def key_name(code: int) -> str:
    """The inverse of `key_code`."""
    for name, named_code in NAMED_KEYS.items():
        if code == named_code:
            return name
    return CONTROL + chr(code + CONTROL_OFFSET) if code < ord(" ") else chr(code)
