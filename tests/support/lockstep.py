"""Holds machines in step: registers, memory, devices, disks and cycles."""

from usaaf.emu import CYCLES_PER_FRAME, Stop


def differences(first, second):
    """What tells two machines apart, as lines of text."""
    one, other = first.snapshot(), second.snapshot()
    found = [
        f"{name}: {value} and {other.numbers[name]}"
        for name, value in one.numbers.items()
        if value != other.numbers[name]
    ]
    for name, data in one.arrays.items():
        if data != other.arrays[name]:
            at = next(i for i, byte in enumerate(other.arrays[name]) if byte != data[i])
            found.append(f"{name}[${at:04X}]: ${data[at]:02X} and ${other.arrays[name][at]:02X}")
    if one.disks != other.disks:
        found.append("the disks")
    return found


class Lockstep:
    """Stands in for one `Machine`: each call is made on two, which must then be the same.

    For a whole game, start each on a different core from one snapshot:

        both = Lockstep.beside(apple.machine, new_machine(core="py65"))
        both.offer_key(ord("Q"))
        both.run(60 * CYCLES_PER_SECOND, until_text="MORNING")
    """

    def __init__(self, first, second, stride=10 * CYCLES_PER_FRAME):
        self.first, self.second, self.stride = first, second, stride

    @classmethod
    def beside(cls, machine, twin, **options):
        twin.restore(machine.snapshot())
        return cls(machine, twin, **options)

    def __getattr__(self, name):
        value = getattr(self.first, name)
        if not callable(value):
            return value
        return lambda *args, **options: self._both(name, *args, **options)

    def _both(self, name, *args, **options):
        began = self.first.cycles
        result = getattr(self.first, name)(*args, **options)
        other = getattr(self.second, name)(*args, **options)
        found = differences(self.first, self.second)
        if result != other:
            found.append(f"results: {result!r} and {other!r}")
        assert not found, f"out of step in {name}() from cycle {began}: " + "; ".join(found)
        return result

    def insert(self, disk, drive=1):
        self.first.insert(disk, drive)
        self.second.insert(disk and disk.copy(), drive)

    def run(self, cycles, **until):
        """Run, comparing the machines after every `stride` cycles."""
        end = self.first.cycles + cycles
        while True:
            stop = self._both("run", min(self.stride, end - self.first.cycles), **until)
            if stop != Stop.TIME or self.first.cycles >= end:
                return stop
