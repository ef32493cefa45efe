"""What must hold of the state block, whatever keys were pressed (rom/games/usaaf/state.inc)."""

from collections.abc import Callable, Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

from usaaf.harness.machine.memory import Memory

Bytes = NDArray[np.int64]

NONE: Final = 0xFF
NOT_IN_PLAY: Final = 0x80
LARGEST_UNIT: Final = 75  # so an exchange cannot overflow a pool that is this far from full

# Every entry of these arrays lies within these bounds, given as numbers or constants' names.
BOUNDS: Final[dict[str, tuple[int | str, int | str]]] = {
    "scenario": (0, 2),
    "handicap": (1, 5),
    "drive_count": (1, 2),
    "delay_length": (1, 9),
    "day_of_month": (1, 31),
    "phase": (0, "PHASE_VERDICT"),
    "cloud": (0, 99),
    "forecast": (0, 99),
    "unit_experience": (0, "MAX_EXPERIENCE"),
    "airfield_damage": (0, "MAX_AIRFIELD_DAMAGE"),
    "airfield_fuel": (0, "MAX_FUEL"),
    "fuel_reserve": (0, "MAX_FUEL"),
    "heavy_flak": (0, "MAX_FLAK"),
    "light_flak": (0, "MAX_FLAK"),
    "flak_moved_today": (0, 100),
    "report_damage": (0, 100),
}


class State:
    """The state block: `state["pool"]` is an array, `state.constant("NONE")` a number."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.constant: Callable[[str], int] = memory.constant

    def __getitem__(self, label: str) -> Bytes:
        return self._memory.array(label)

    def number(self, label: str) -> int:
        """A label's bytes as one number."""
        return int.from_bytes(bytes(self[label].tolist()), "little")

    def is_in(self, phase: str) -> bool:
        """Whether this is the phase of that name."""
        return self.number("phase") == self.constant(f"PHASE_{phase}")

    def unit_sizes(self) -> Bytes:
        """The aircraft of each unit, serviceable or not."""
        return self["unit_serviceable"] + self["unit_unserviceable"]

    def aircraft_by_type(self) -> Bytes:
        """Those in units and in the pool."""
        pool = self["pool"]
        in_units = np.bincount(self["unit_type"], self.unit_sizes(), len(pool))
        return pool + in_units.astype(np.int64)


def outside(name: str, values: Bytes, is_allowed: NDArray[np.bool_]) -> Iterator[str]:
    """The first entry out of bounds. `name` is a label, or a sentence with room for both."""
    for index in np.flatnonzero(~is_allowed)[:1]:
        yield (name if "{}" in name else name + "+{} is {}").format(index, values[index])


def broken_limits(state: State) -> Iterator[str]:
    constant = state.constant
    for label, bounds in BOUNDS.items():
        low, high = (constant(bound) if isinstance(bound, str) else bound for bound in bounds)
        values = state[label]
        yield from outside(label, values, (values >= low) & (values <= high))
    slots, sites = state["factory_slots"], state["airfield_site"]
    yield from outside("factory_slots", slots, slots < constant("FIRST_USAAF_TYPE"))
    is_shared = np.bincount(sites)[sites] > 1
    is_site = (sites < constant("SITE_COUNT")) & ~is_shared
    yield from outside("airfield_site", sites, is_site | (sites == NONE))
    if not state.number("random_state"):
        yield "random_state is 0"
    yield from broken_units(state)
    if state.is_in("COMBAT"):  # until then a raid may be half made
        yield from broken_raids(state)


def broken_units(state: State) -> Iterator[str]:
    constant = state.constant
    bases, types, morale = state["unit_base"], state["unit_type"], state["unit_morale"]
    is_away = bases >= NOT_IN_PLAY
    is_gruppe = np.arange(len(bases)) >= constant("FIRST_GRUPPE")
    airfields = np.flatnonzero(state["airfield_site"] != NONE)
    has_base = np.where(is_gruppe, np.isin(bases, airfields), bases < constant("BASE_COUNT"))
    yield from outside("unit_base", bases, has_base | (bases >= constant("WITHDRAWN")))
    is_type = (types > 0) & (types < constant("TYPE_LIMIT"))
    is_own_type = is_type & (is_gruppe == (types < constant("FIRST_USAAF_TYPE")))
    yield from outside("unit_type", types, is_own_type | is_away)
    is_morale = (morale >= constant("MIN_MORALE")) & (morale <= constant("MAX_MORALE"))
    yield from outside("unit_morale", morale, is_morale | is_away)
    sizes, tactics = state.unit_sizes(), state["gruppe_tactic"]
    yield from outside("unit {} has {} aircraft", sizes, sizes <= LARGEST_UNIT)
    yield from outside("gruppe_tactic", tactics, tactics < constant("TACTIC_COUNT"))


def broken_raids(state: State) -> Iterator[str]:
    constant = state.constant
    kinds, raids = state["raid_kind"], state["group_raid"]
    is_unused = kinds == NONE
    has_group = np.isin(np.arange(len(kinds)), raids)
    is_raid = (kinds < constant("TARGET_LIMIT")) & has_group
    yield from outside("raid_kind", kinds, is_raid | is_unused)
    can_fly = np.isin(raids, np.flatnonzero(~is_unused))
    can_fly &= state["unit_base"][: len(raids)] < NOT_IN_PLAY
    yield from outside("group_raid", raids, can_fly | (raids == NONE))
    for label, low, limit in [
        ("raid_base", 0, constant("BASE_COUNT")),
        ("raid_landing_base", 0, constant("BASE_COUNT")),
        ("raid_altitude", 1, 50),
        ("raid_departure", 0, 24 * constant("PULSES_AN_HOUR")),
    ]:
        values = state[label]
        yield from outside(label, values, (values >= low) & (values < limit) | is_unused)


def broken_accounts(before: State, after: State) -> Iterator[str]:
    """Only the night makes things, and only combat destroys them. `before` is of the same phase
    as `after`, or of the one before."""
    if before.is_in("NIGHT"):
        return
    is_combat = before.is_in("COMBAT")
    gained = after.unit_sizes() - before.unit_sizes()
    is_allowed = gained <= 0 if is_combat else gained == 0
    yield from outside("unit {} gained {} aircraft", gained, is_allowed)
    growth = after["plant_level"] - before["plant_level"]
    yield from outside("plant {} grew by {}", growth, growth <= 0)
    for label in ("heavy_flak", "light_flak"):
        change = after[label].sum() - before[label].sum()
        if change > 0 or (change and not is_combat):
            yield f"the total of {label} changed by {change}"

    gone = before.aircraft_by_type() - after.aircraft_by_type()
    if is_combat:
        yield from uncounted_losses(before, after, gone)
    else:
        may_overflow = np.maximum(before["pool"], after["pool"]) > 0xFF - LARGEST_UNIT
        is_allowed = (gone == 0) | (gone > 0) & may_overflow
        yield from outside("type {} lost {} aircraft", gone, is_allowed)


def uncounted_losses(before: State, after: State, gone: Bytes) -> Iterator[str]:
    constant = after.constant
    kinds = np.split(gone, [constant("FIRST_USAAF_TYPE"), constant("FIRST_BOMBER_TYPE")])
    totals = ("luftwaffe_lost", "usaaf_fighters_lost", "bombers_lost")
    for label, of_kind in zip(totals, kinds, strict=True):
        counted = after.number(label) - before.number(label)
        # R83: aircraft destroyed on the ground are not counted.
        is_strafed = label == totals[0] and constant("TARGET_AIRFIELD") in after["raid_kind"]
        if of_kind.sum() < counted or (of_kind.sum() > counted and not is_strafed):
            yield f"{label} rose by {counted}, but {of_kind.sum()} aircraft are gone"
