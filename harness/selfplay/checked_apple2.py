"""An `Apple2` that fails the moment a game writes where it should not, or breaks an invariant."""

from pathlib import Path
from typing import Any, Final

from usaaf.emu import Stop
from usaaf.harness.games import hosted_game
from usaaf.harness.machine import keys
from usaaf.harness.machine.apple2 import SETTLING_TIME, Apple2, Seconds
from usaaf.harness.machine.explain import describe_address
from usaaf.harness.machine.memory import LOADED_OVERLAYS, RAM_END, Memory
from usaaf.harness.machine.status import Wanted
from usaaf.harness.selfplay import memory_guard

# Until one of these is answered, a load may have replaced the game that was last checked.
LOADING_PROMPTS: Final = ("RESUME_WHICH", "OPENING_MENU")


class CheckedApple2(Apple2):
    """It is strict, and checks the invariants as each phase begins and at each question."""

    def __init__(self, game: str | None = None, data_dir: Path | None = None) -> None:
        super().__init__(game=game, data_dir=data_dir, strict=True)
        self.game = hosted_game(game, data_dir)
        self.keys_pressed = 0
        self.phases_begun = 0
        signals = (self.game.phase_label, *LOADED_OVERLAYS)
        self._signals = {self.address(label): label for label in signals}
        self._checked: Memory | None = None  # None while there is no game in progress

    def boot(self) -> None:
        """Until the game has started, all of memory is the boot's."""
        self.machine.set_watchpoint(0, RAM_END, on=False)
        self._checked = None
        super().boot()
        self.run_to("Start")
        self._guard_memory()

    def press(self, key: str, ahead: bool = False) -> None:
        """RESET may end a game, or cut a phase short."""
        self.keys_pressed += 1
        if key.upper() == keys.RESET or self.memory.prompt in LOADING_PROMPTS:
            self._checked = None
        super().press(key, ahead)

    def settle(self, within: Seconds = SETTLING_TIME) -> bool:
        """Then check the game, if it is asking something."""
        is_settled, status = super().settle(within), self.memory.status
        if is_settled and self._checked and status and status.wanted is not Wanted.NOTHING:
            self._check_invariants()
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
        if signal in LOADED_OVERLAYS:
            self._guard_memory()
            self._forget_variables(self.peek(address))
        elif self.memory.prompt not in LOADING_PROMPTS:
            self.phases_begun += 1
            self._check_invariants()
        return Stop.TIME

    def _guard_memory(self) -> None:
        overlays = map(self.peek, LOADED_OVERLAYS)
        guarded = memory_guard.forbidden_addresses(self.labels, *overlays).copy()
        guarded[list(self._signals)] = True
        self.machine.watch_only(guarded)

    def _forget_variables(self, overlay: int) -> None:
        """Strict mode should not count what the last overlay left in this one's variables."""
        if region := memory_guard.overlay_regions(self.labels).get(overlay):
            data_end = region.start + len(region.data)
            self.machine.forget(data_end, region.end - data_end)
            if page := memory_guard.own_zero_page(self.labels, overlay):
                self.machine.forget(page.start, page.end - page.start)

    def _check_invariants(self) -> None:
        before, now = self._checked, self.memory
        if self.game.progress(now) is None:
            self._checked = None
        elif before is None or before.state != now.state:
            self._checked = now = now.copy()
            for breach in self.game.breaches(before or now, now):
                raise self.failure(f"broken invariant: {breach}")
