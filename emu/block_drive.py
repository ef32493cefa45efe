"""The hard disk behind the block card, and the host's half of each command."""

from typing import Final

from usaaf.disk import HardDisk
from usaaf.emu.state import State

STATUS, READ, WRITE, FORMAT = range(4)

# ProDOS's error codes
IO_ERROR: Final = 0x27
NO_DEVICE: Final = 0x28
WRITE_PROTECTED: Final = 0x2B
SECOND_DRIVE: Final = 0x80


class BlockDrive:
    """Holds the `HardDisk`, if there is one."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.disk: HardDisk | None = None
        self._written: dict[int, HardDisk] = {}

    def connect(self, disk: HardDisk | None) -> None:
        """Let the card reach this disk."""
        self.disk = disk
        self.state.block_count = disk.block_count if disk else 0

    def obey(self) -> bool:
        """Carry out the card's command, and say whether it wrote a block."""
        m = self.state
        m.block_command_due, m.block_error = 0, self._refusal()
        if m.block_error or self.disk is None:
            return False
        if m.block_command == READ:
            m.block_buffer[:] = self.disk.read(m.block_number)
        elif m.block_command == WRITE:
            self.disk.write(m.block_number, bytes(m.block_buffer))
            self._written[id(self.disk)] = self.disk
        return m.block_command == WRITE

    def _refusal(self) -> int:
        m = self.state
        if self.disk is None or m.block_unit & SECOND_DRIVE:
            return NO_DEVICE
        if m.block_command in (WRITE, FORMAT) and self.disk.write_protected:
            return WRITE_PROTECTED
        is_past_the_end = m.block_command in (READ, WRITE) and m.block_number >= m.block_count
        return IO_ERROR if is_past_the_end or m.block_command > FORMAT else 0

    def take_written(self) -> list[HardDisk]:
        """The disks written since the last time of asking."""
        written, self._written = self._written, {}
        return list(written.values())
