"""An `Apple2` that fails the moment the game writes where it should not, or breaks a law."""

from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from usaaf.emu import Stop
from usaaf.harness.games.usaaf import invariants
from usaaf.harness.machine import keys
from usaaf.harness.machine.apple2 import MEMORY_SIZE, SETTLING_TIME, Apple2, Seconds
from usaaf.harness.machine.explain import describe_address
from usaaf.harness.machine.labels import Labels

RAM_END: Final = 0xC000
MACHINE_S_OWN: Final = (slice(0x100, 0x200), slice(0x3F2, 0x3F5), slice(0x400, 0x800))
READ_ONLY_SEGMENTS: Final = ("LOW", "RODATA")
SIGNALS: Final = ("game_status", "game_number", "outer_overlay", "inner_overlay")
NO_OVERLAY: Final = 0xFF


class CheckedApple2(Apple2):
    def __init__(self, data_dir: Path | None = None) -> None:
        super().__init__(data_dir=data_dir, strict=True)
        self.keys_pressed = 0
        self.phases_begun = 0
        self._signals = {self.address(label): label for label in SIGNALS}
        self._audited: invariants.State | None = None  # None while there is no game in progress

    def boot(self) -> None:
        """Until the game has started, all of memory is the boot's."""
        self.machine.set_watchpoint(0, RAM_END, on=False)
        self._audited = None
        super().boot()
        self.run_to("Start")
        self._guard_memory()

    def press(self, key: str, ahead: bool = False) -> None:
        self.keys_pressed += 1
        if key.upper() == keys.RESET:
            self._audited = None
        super().press(key, ahead)

    def settle(self, within: Seconds = SETTLING_TIME) -> bool:
        is_settled = super().settle(within)
        if is_settled and self._audited:
            self._audit()
        return is_settled

    def _run_leg(self, cycles: int, **until: Any) -> Stop:
        stop = self.machine.run(cycles, **until)
        if stop is not Stop.WATCHPOINT:
            return stop
        address, pc = self.machine.stop_address, self.machine.stop_pc
        signal = self._signals.get(address)
        if signal is None:
            target = describe_address(address, self.machine, self.labels)
            writer = self.labels.place(pc, self.machine).name
            raise self.failure(f"stray write to {target} at {writer}", pc)
        if signal.endswith("_overlay"):
            self._guard_memory()
            self._forget_variables(self.peek(address))
        elif signal == "game_number" or self.peek(address) == self.constant("NO_GAME"):
            self._audited = None
        elif self.peek(address) == self.constant("GAME_AT_REST"):
            self.phases_begun += 1
            self._audit()
        return Stop.TIME

    def _guard_memory(self) -> None:
        overlays = self.peek("outer_overlay"), self.peek("inner_overlay")
        guarded = forbidden_addresses(self.labels, *overlays).copy()
        guarded[list(self._signals)] = True
        self.machine.watch_only(guarded)

    def _forget_variables(self, overlay: int) -> None:
        """Strict mode should not count what the last overlay left in this one's variables."""
        for region in self.labels.regions:
            name = f"OVERLAY_{region.name}"
            if name in self.labels and self.constant(name) == overlay:
                data_end = region.start + len(region.data)
                self.machine.forget(data_end, region.end - data_end)
                own_page = (r for r in self.labels.regions if r.name == f"{region.name}_PAGE")
                page = next(own_page, self.labels.region("PHASE_PAGE"))
                self.machine.forget(page.start, page.end - page.start)

    def _audit(self) -> None:
        before, now = self._audited, invariants.State(self.memory.copy())
        if before is None or before._memory.state != now._memory.state:
            accounts = invariants.broken_accounts(before, now) if before else ()
            for breach in chain(invariants.broken_limits(now), accounts):
                raise self.failure(f"unlawful state: {breach}")
        self._audited = now


@cache
def forbidden_addresses(labels: Labels, outer: int, inner: int) -> NDArray[np.bool_]:
    """All but the variables, operands and unused overlay space of what is in memory."""
    game = labels.programs[0]
    constants = {symbol.name: symbol.value for symbol in game.symbols}
    forbidden = np.zeros(MEMORY_SIZE, bool)
    forbidden[: RAM_END if outer != NO_OVERLAY else constants["__OVERLAY__"]] = True
    for span in MACHINE_S_OWN:
        forbidden[span] = False
    outer_name = next(
        (r.name for r in labels.regions if constants.get(f"OVERLAY_{r.name}") == outer), ""
    )
    for region in labels.regions:
        overlay = constants.get(f"OVERLAY_{region.name}")
        if region.program is not game or region.name == "BOOT":
            continue
        if region.name == "PLANNING":  # it comes with some overlays
            is_there = f"FILE_{outer_name}_WITH_PLANNING" in constants
        else:
            is_there = overlay is None or overlay in (outer, inner)
        if is_there:
            forbidden[region.start : region.end] = False
            forbidden[[line.address for line in region.instructions]] = True
    if outer == constants["OVERLAY_COMBAT"] and inner == NO_OVERLAY:
        forbidden[constants["__PLAYER__"] :] = False  # an inner overlay may be on its way
    for segment in READ_ONLY_SEGMENTS:
        start = constants[f"__{segment}_RUN__"]
        forbidden[start : start + constants[f"__{segment}_SIZE__"]] = True
    return forbidden
