"""Why a run ended."""

from enum import IntEnum


class Stop(IntEnum):
    """The reason a run gives for ending. `Machine.stop_address` says where, if it matters."""

    TIME = 1  # the cycles or steps asked for have passed
    TEXT = 2  # the awaited text is on the visible screen
    KEY_TAKEN = 3  # the program cleared the strobe of a waiting key
    KEY_POLL = 4  # the program read the keyboard and found no key
    MOTOR_STOPPED = 5  # the disk has just stopped turning
    RETURNED = 6  # the routine entered by `call` returned
    BREAKPOINT = 7  # the next instruction has a breakpoint
    WATCHPOINT = 8  # the last instruction wrote to a watched address
    CODE_OVERWRITTEN = 9  # the last instruction wrote to an address whose counter is not zero
    BLOCK_WRITTEN = 10  # the hard disk has taken a block; `stop_address` is its number

    BRK = 16  # the next instruction is BRK
    BAD_OPCODE = 17  # the next instruction jams or is unstable, or in strict mode is undocumented
    STACK_OVERFLOW = 18  # the last instruction pushed past $0100
    STACK_UNDERFLOW = 19  # the last instruction pulled past $01FF
    ROM_CALL = 20  # strict and romless: the next instruction is in ROM, after the boot
    SCREEN_HOLE = 21  # strict mode: the last instruction wrote to a hole of text page 1
    UNWRITTEN_READ = 22  # strict mode: the last instruction read RAM that nothing has written
    UNPORTABLE_SWITCH = 23  # strict mode: the last instruction would upset a IIe, IIc or IIgs
    NEEDS_BASIC = 24  # the next instruction is in $D000-$F7FF, and the ROM is only a monitor
    MISSING_ROUTINE = 25  # the program has entered the monitor where it has no routine

    @property
    def is_fault(self) -> bool:
        """Whether the program did something wrong."""
        return self >= Stop.BRK

    @property
    def description(self) -> str:
        """The reason as a phrase for a message."""
        return _DESCRIPTIONS.get(self) or self.name.lower().replace("_", " ")


_DESCRIPTIONS = {
    Stop.BRK: "BRK",
    Stop.BAD_OPCODE: "undocumented opcode",
    Stop.ROM_CALL: "call into ROM after the boot",
    Stop.SCREEN_HOLE: "write to a screen hole",
    Stop.UNWRITTEN_READ: "read of memory never written",
    Stop.UNPORTABLE_SWITCH: "use of a switch that does something else on later Apples",
    Stop.NEEDS_BASIC: "this program needs BASIC: pass an Apple II+ ROM with --rom",
    Stop.MISSING_ROUTINE: "our monitor lacks this routine: pass an Apple II+ ROM with --rom",
}
