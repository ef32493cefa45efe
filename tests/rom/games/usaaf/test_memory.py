"""What is resident, and what comes with which overlay."""

import re
from functools import cache
from pathlib import Path

from usaaf.rom import build_game
from usaaf.rom.recipe import ROM


def test_a_thousand_resident_bytes_are_free():
    area = build_game().program.areas["RESIDENT"]
    assert area.size - area.used >= 1000


def test_only_overlays_that_bring_planning_name_anything_in_it():
    program = build_game().program
    constants = {symbol.name for symbol in program.symbols}
    names = {s.name for s in program.symbols if s.area == "PLANNING" and s.exported}
    names -= {name for name in names if name.startswith("__")}
    assert {"ExchangeAircraft", "RollWeather", "PickSquare"} <= names
    source = cache(lambda file: Path(file).read_text(encoding="utf-8").split("\n"))
    users = {
        line.area
        for line in program.lines
        if line.file.startswith(str(ROM))
        and names & set(re.findall(r"\w+", source(line.file)[line.line - 1].partition(";")[0]))
    }
    assert "NIGHT" in users
    assert {area for area in users if f"FILE_{area}_WITH_PLANNING" not in constants} == {"PLANNING"}
