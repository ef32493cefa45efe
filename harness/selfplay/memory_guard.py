"""The addresses that a game has no business writing, worked out from its linked program."""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from usaaf.harness.machine.apple2 import MEMORY_SIZE
from usaaf.harness.machine.labels import Labels
from usaaf.harness.machine.memory import RAM_END
from usaaf.harness.machine.regions import Region

MACHINE_S_OWN: Final = (slice(0x100, 0x200), slice(0x3F2, 0x3F5), slice(0x400, 0x800))
READ_ONLY_SEGMENTS: Final = ("LOW", "RODATA")
NO_OVERLAY: Final = 0xFF
PAGE: Final = 256


@cache
def overlay_regions(labels: Labels) -> dict[int, Region]:
    """By the number that `outer_overlay` or `inner_overlay` holds."""
    constants = labels.symbols.values
    named = ((f"OVERLAY_{region.name}", region) for region in _game_regions(labels))
    return {constants[name]: region for name, region in named if name in constants}


@cache
def forbidden_addresses(labels: Labels, outer: int, inner: int) -> NDArray[np.bool_]:
    """All but the variables and operands of what is in memory, and the room for what is coming."""
    constants, overlays = labels.symbols.values, overlay_regions(labels)
    forbidden = np.zeros(MEMORY_SIZE, bool)
    forbidden[:RAM_END] = True

    def allow(region: Region) -> None:
        forbidden[region.start : region.end] = False
        forbidden[[line.address for line in region.instructions]] = True

    def make_room_for(region: Region) -> None:
        forbidden[region.start : region.start - -len(region.data) // PAGE * PAGE] = False

    for span in MACHINE_S_OWN:
        forbidden[span] = False
    others = [r for r in _game_regions(labels) if r not in overlays.values() and r.name != "BOOT"]
    for region in others:
        bringers = [
            n for n, r in overlays.items() if f"FILE_{r.name}_WITH_{region.name}" in constants
        ]
        if not bringers or outer in bringers:
            allow(region)
        if f"FILE_{region.name}" in constants and not region.instructions:
            make_room_for(region)
    for number in (outer, inner):
        if number in overlays:
            allow(overlays[number])
    if outer == NO_OVERLAY:
        for region in overlays.values():
            first_page = constants[f"FILE_{region.name}_PAGE"]
            forbidden[first_page * PAGE : region.start + region.area.size] = False
    elif inner == NO_OVERLAY:
        for number in _inner_overlays(labels):
            if not _overlap(overlays[number], overlays[outer]):
                make_room_for(overlays[number])
    for segment in READ_ONLY_SEGMENTS:
        if (start := constants.get(f"__{segment}_RUN__")) is not None:
            forbidden[start : start + constants[f"__{segment}_SIZE__"]] = True
    return forbidden


def own_zero_page(labels: Labels, overlay: int) -> Region | None:
    """Where an overlay keeps the zero-page variables that no other may count on."""
    names = [f"{overlay_regions(labels)[overlay].name}_PAGE"]
    names += [] if overlay in _inner_overlays(labels) else ["PHASE_PAGE"]
    return next((r for name in names for r in labels.regions if r.name == name), None)


def _game_regions(labels: Labels) -> list[Region]:
    return [region for region in labels.regions if region.program is labels.programs[0]]


@cache
def _inner_overlays(labels: Labels) -> list[int]:
    constants = labels.symbols.values
    return [
        number
        for number, region in overlay_regions(labels).items()
        if constants[f"FILE_{region.name}_KINDS"] & constants["IS_INNER"]
    ]


def _overlap(one: Region, other: Region) -> bool:
    return one.start < other.end and other.start < one.end
