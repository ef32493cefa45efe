"""Bare machines that run a few lines of 6502 source, for testing the emulator itself."""

import tempfile
from functools import cache
from pathlib import Path

from usaaf.asm import assemble, link
from usaaf.emu import Machine
from usaaf.rom import build_firmware

CORES = ["fast", "py65"]
ORIGIN = 0x0800


def new_machine(**options):
    firmware = build_firmware()
    parts = {"rom": firmware.monitor, "boot_prom": firmware.boot_prom, "charset": firmware.charset}
    parts |= {"block_rom": firmware.block_card, "entries": firmware.entries}
    machine = Machine(**parts | options)
    machine.core = options.get("core", "fast")  # waits for the compiler: it is the core under test
    return machine


@cache
def assembled(source, origin=ORIGIN):
    """The bytes of a source in which `|` may stand for a line break."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "test.s")
        path.write_text(f".org {origin}\n" + source.replace("|", "\n") + "\n")
        return link([assemble(path)]).files["%O"]


def load(machine, source, origin=ORIGIN):
    """Put a program in memory and make it the next thing to run."""
    machine.write(origin, assembled(source, origin))
    machine.registers = machine.registers._replace(pc=origin, sp=0xFF, p=0)
    return machine


def running(source, origin=ORIGIN, **options):
    return load(new_machine(**options), source, origin)
