"""An `Apple2` that can pause in the middle of any command, and then carry that command on."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from usaaf.emu import Stop
from usaaf.harness.errors import HarnessError
from usaaf.harness.machine.apple2 import Apple2
from usaaf.harness.machine.explain import JSR, describe_address
from usaaf.harness.machine.labels import Place
from usaaf.harness.machine.regions import Region


class Breakpoint(NamedTuple):
    """An address at which to pause."""

    name: str
    places: list[Place]  # a source line may be linked into several overlays


class Watchpoint(NamedTuple):
    """Bytes whose writing pauses the run."""

    name: str
    address: int
    length: int

    def covers(self, address: int) -> bool:
        """Whether the address is one of them."""
        return self.address <= address < self.address + self.length


class Target(Apple2):
    """An `Apple2` that pauses for the debugger."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.on_pause: Callable[[str], None] = print  # is given the reason; returns to go on
        self.points: dict[int, Breakpoint | Watchpoint] = {}
        self.pauses = 0
        self.is_interrupted = False
        self._last_number = 0
        self._steps_left = 0
        self._returns: set[int] = set()  # where `step_over` or `step_out` may end
        self._return_depth = 0

    # ---- Breakpoints

    def add(self, point: Breakpoint | Watchpoint) -> int:
        """Set it, and give its number."""
        self._last_number += 1
        self.points[self._last_number] = point
        self._arm(True)
        return self._last_number

    def remove(self, number: int) -> None:
        """Clear the one with that number."""
        if number not in self.points:
            raise HarnessError(f"there is no breakpoint {number}")
        self._arm(False)
        del self.points[number]
        self._arm(True)

    def places_of_line(self, file: str, number: int) -> list[Place]:
        """The first instruction at or after a source line, in each area that has the file."""
        wanted = Path(file.replace("\\", "/")).parts
        found: dict[tuple[Path, Region], Place] = {}
        for region in self.labels.regions:
            for line in sorted(region.instructions, key=lambda line: line.line):
                if line.line >= number and line.file.endswith(wanted[-1]):
                    path = Path(line.file).resolve()
                    if path.parts[-len(wanted) :] == wanted or path == Path(file).resolve():
                        found.setdefault((path, region), Place(line.address, region))
        files = sorted({str(path) for path, _ in found})
        if not files:
            raise HarnessError(f"there is no instruction at or after {file}:{number}")
        if len(files) > 1:
            raise HarnessError(f"{file} could be {' or '.join(files)}")
        return list(found.values())

    def _arm(self, on: bool) -> None:
        for address in self._returns:
            self.machine.set_breakpoint(address, on)
        for point in self.points.values():
            if isinstance(point, Watchpoint):
                self.machine.set_watchpoint(point.address, point.length, on)
            else:
                for place in point.places:
                    self.machine.set_breakpoint(place.address, on)

    # ---- Stepping. These only say when to pause: whatever runs the machine next does the rest.

    @property
    def is_stepping(self) -> bool:
        """Whether a step has been asked for and is not yet done."""
        return bool(self._steps_left or self._returns)

    def step(self, count: int = 1) -> None:
        """Pause again after this many instructions."""
        self._steps_left = count

    def step_over(self) -> None:
        """Pause again after this instruction, or the whole routine if it is a JSR."""
        pc = self.machine.registers.pc
        if self.machine.peek(pc) == JSR:
            callers = [frame.caller for frame in self.machine.call_stack()]
            self._pause_on_return([*callers, pc], len(callers))
        else:
            self.step()

    def step_out(self) -> None:
        """Pause again when this routine returns."""
        callers = [frame.caller for frame in self.machine.call_stack()]
        if not callers:
            raise HarnessError("this routine was not called by a JSR")
        self._pause_on_return(callers, len(callers) - 1)

    def stop_stepping(self) -> None:
        """Forget any step that was asked for."""
        self._arm(False)
        self._steps_left, self._returns = 0, set()
        self._arm(True)

    def _pause_on_return(self, callers: list[int], depth: int) -> None:
        """A routine may return past data that follows its JSR, or straight to an outer caller."""
        self._return_depth = depth
        for caller in callers:
            region = self.labels.region_at(caller, self.machine)
            following = (line.address for line in (region.instructions if region else []))
            self._returns |= {caller + 3, next((a for a in following if a > caller), caller + 3)}
        self._arm(True)

    def _run_leg(self, cycles: int, **until: Any) -> Stop:
        before = self.cycles
        stop = self.machine.run(min(cycles, 1) if self._steps_left else cycles, **until)
        has_moved = self.cycles > before and not stop.is_fault
        reason = self._reason_to_pause(stop) if has_moved else None
        if reason is not None:
            self.stop_stepping()
            self.is_interrupted = False
            self.pauses += 1
            self.on_pause(reason)
        return Stop.TIME if stop in (Stop.BREAKPOINT, Stop.WATCHPOINT) else stop

    def _reason_to_pause(self, stop: Stop) -> str | None:
        machine, pc = self.machine, self.machine.registers.pc
        for number, point in self.points.items():
            if isinstance(point, Breakpoint):
                if any(self._is_at(place, pc) for place in point.places):
                    return f"Breakpoint {number}, {point.name}"
            elif stop is Stop.WATCHPOINT and point.covers(machine.stop_address):
                writer = self.labels.place(machine.stop_pc, machine).name
                target = describe_address(machine.stop_address, machine, self.labels)
                value = machine.peek(machine.stop_address)
                return f"Watchpoint {number}: {writer} wrote {value} to {target}"
        if self.is_interrupted:
            return "Interrupted"
        if self._steps_left:
            self._steps_left -= 1
            return None if self._steps_left else ""
        if pc in self._returns and len(machine.call_stack()) <= self._return_depth:
            return ""
        return None

    def _is_at(self, place: Place, pc: int) -> bool:
        return pc == place.address and place.region in (
            None,
            self.labels.region_at(pc, self.machine),
        )
