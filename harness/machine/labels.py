"""From names to addresses and back, where several overlays share the same addresses.

The emulator cannot know which overlay is loaded, so memory is compared with each one's bytes.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple

from usaaf.asm import Area, Line, Program, Symbol
from usaaf.emu import Machine
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.memory import Symbols
from usaaf.harness.machine.regions import ENOUGH_ALIKE, SURELY_ALIKE, Region, regions_of
from usaaf.rom.user_text import read_user_text

NEARBY: Final = 32  # bytes compared on each side of an address
LABEL_LINE: Final = re.compile(r"al\s+(?:C:)?([0-9A-F]{1,8})\s+\.?(\S+)", re.IGNORECASE)
LABEL_FILE_AREA: Final = "RAM"


class Place(NamedTuple):
    """An address, as a programmer would put it."""

    address: int
    region: Region | None = None

    @property
    def name(self) -> str:
        """Such as `GetKey+11`, or `$4700` where there is no label."""
        routine = self.region.routine_at(self.address) if self.region else None
        if routine is None:
            return f"${self.address:04X}"
        offset = self.address - routine.value
        return f"{routine.name}+{offset}" if offset else routine.name

    @property
    def line(self) -> Line | None:
        """The source line that made this byte, if it is known."""
        return self.region.line_at(self.address) if self.region else None


class Labels:
    """The symbols and source lines of a program, then those of the firmware under it."""

    def __init__(self, programs: Sequence[Program], advice: str = "") -> None:
        """`advice` is for someone who asks for a name that is not here."""
        self.programs = programs
        self._advice = advice
        self.regions = [region for program in programs for region in regions_of(program)]
        self._found: dict[str, tuple[int, Region | None]] = {}

    @cached_property
    def _by_name(self) -> dict[str, dict[int, list[Symbol]]]:
        """The symbols of each name, by the index of their program."""
        table: dict[str, dict[int, list[Symbol]]] = defaultdict(lambda: defaultdict(list))
        for index, program in enumerate(self.programs):
            for symbol in program.symbols:
                table[symbol.name][index].append(symbol)
        return table

    @cached_property
    def symbols(self) -> Symbols:
        """The first program's names, without regard to overlays."""
        return Symbols.of(self.programs[0])

    def __contains__(self, name: str) -> bool:
        return name.rpartition("/")[2] in self._by_name

    def find(self, name: str, machine: Machine) -> tuple[int, Region | None]:
        """The value and area of `name` or `AREA/name`.

        Of namesakes, an exported one counts, or else the one whose overlay is in memory.
        """
        if name in self._found:
            return self._found[name]
        choices = self._namesakes(name)
        if len(choices) == 1:
            self._found[name] = choices[0]
            return choices[0]
        loaded = [
            (value, region)
            for value, region in choices
            if region and self.region_at(value, machine) is region
        ]
        if len(loaded) == 1:
            return loaded[0]
        listed = ", ".join(
            f"{region.name}/{name} at ${value:04X}" if region else f"{name} = {value}"
            for value, region in choices
        )
        raise HarnessError(f"{name} has several meanings: {listed}")

    def _namesakes(self, name: str) -> list[tuple[int, Region | None]]:
        area, _, bare = name.rpartition("/")
        for index, symbols in self._by_name.get(bare, {}).items():
            symbols = [symbol for symbol in symbols if not area or symbol.area == area]
            symbols = [symbol for symbol in symbols if symbol.exported] or symbols
            if symbols:
                program = self.programs[index]
                return list(dict.fromkeys((s.value, self._home(s, program)) for s in symbols))
        by_case = {known.lower(): known for known in self._by_name}
        close = difflib.get_close_matches(bare.lower()[:80], by_case, n=1)
        hint = self._advice or (f"did you mean {by_case[close[0]]}?" if close else "")
        raise HarnessError(f"no label or constant is named {name}{hint and '; '}{hint}")

    def _home(self, symbol: Symbol, program: Program) -> Region | None:
        own = (r for r in self.regions if r.program is program and r.name == symbol.area)
        return next((region for region in own if region.start <= symbol.value < region.end), None)

    def region(self, name: str) -> Region:
        """The linked area of that name."""
        for region in self.regions:
            if region.name == name:
                return region
        known = ", ".join(region.name for region in self.regions if len(region.data))
        raise HarnessError(f"no area is named {name}: there are {known}")

    def region_at(self, address: int, machine: Machine) -> Region | None:
        """The area whose bytes are in memory at this address now."""
        near = (address - NEARBY, address + NEARBY)
        scored = [
            (region.likeness(machine, *near), region.likeness(machine), -index, region)
            for index, region in enumerate(self.regions)
            if region.start <= address < region.end
        ]
        if not scored:
            return None
        alike_nearby, alike_in_all, _, region = max(scored)
        only_one = len(scored) == 1 and alike_in_all >= ENOUGH_ALIKE
        if only_one or alike_nearby >= ENOUGH_ALIKE:
            return region
        # A buffer in use, beside the address, is no sign that the code has gone.
        region = max((entry[-1] for entry in scored), key=lambda r: r.code_likeness(machine))
        return region if region.code_likeness(machine) >= SURELY_ALIKE else None

    def place(self, address: int, machine: Machine) -> Place:
        """An address, in whichever overlay is loaded there."""
        return Place(address, self.region_at(address, machine))


def read_label_file(path: Path) -> Program:
    """Read the labels that `usaaf asm --labels` and `ld65 -Ln` write. They give no source lines."""
    symbols = []
    for number, line in enumerate(read_user_text(path).split("\n"), 1):
        if match := LABEL_LINE.fullmatch(line.strip()):
            value = int(match[1], 16)
            symbols.append(Symbol(match[2], value, LABEL_FILE_AREA, True, False, 0, False))
        elif line.strip():
            raise HarnessError(f'{path}:{number}: expected a label such as "al 000800 .start"')
    area = Area(LABEL_FILE_AREA, 0, 0xC000, 0xC000, b"", "")
    return Program({area.name: area}, {}, symbols, [], [])
