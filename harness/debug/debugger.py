"""The debugger's prompt. To add a command, write a `do_` method: its docstring is its help."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

from usaaf.harness.debug.disassemble import disassemble
from usaaf.harness.debug.target import Breakpoint, Target, Watchpoint
from usaaf.harness.errors import CheckFailed, HarnessError
from usaaf.harness.machine import explain
from usaaf.harness.machine.apple2 import MEMORY_SIZE, PATIENCE
from usaaf.harness.machine.labels import Place
from usaaf.harness.script.commands import COMMANDS, ScriptContext, evaluate
from usaaf.harness.script.parse import Script, parse_script
from usaaf.harness.script.run import run_script

PROMPT: Final = "(usaaf) "
TYPED: Final = Path("prompt")  # stands for the file of a script command typed here
SHORT_NAMES: Final = {
    "b": "break",
    "bt": "where",
    "c": "continue",
    "d": "disassemble",
    "h": "help",
    "l": "list",
    "m": "memory",
    "n": "next",
    "q": "quit",
    "r": "registers",
    "s": "step",
    "w": "watch",
}
REPEATABLE: Final = ("step", "next")  # by an empty line
BYTES_PER_ROW: Final = 8
SOURCE_AROUND: Final = 5


class Quit(BaseException):
    """Leaves from however deep within a script the prompt was."""


class Debugger:
    """Reads commands at a prompt, and runs them on a `Target`."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.machine = target.machine
        self._is_resuming = False
        self._repeat = ""
        target.on_pause = self._pause

    def debug(self, script: Script | None, ask_first: bool) -> None:
        """Run the script, if any, then run on freely; all under the user's control."""
        with contextlib.suppress(Quit):
            if script:
                if ask_first:
                    print(f"`continue` runs {script.path}; `help` lists the commands.")
                    self._prompt()
                if self._guarded(lambda: run_script(script, ScriptContext(self.target))):
                    print(f"{script.path} has passed.")
            elif not ask_first:
                self._guarded(self._run_freely)
            while True:
                if not self.target.is_stepping:
                    self._show_position()
                    self._prompt()
                self._guarded(self._run_freely)

    def _run_freely(self) -> None:
        """With no script to follow, run until the program wants a key."""
        self.target.advance(0)  # refuses a machine that is off
        while True:
            pauses = self.target.pauses
            is_waiting = self.target.settle(within=PATIENCE)
            if pauses == self.target.pauses:
                self.target.stop_stepping()
                print("It waits for a key." if is_waiting else f"{PATIENCE} s have passed.")
                return

    def _guarded(self, action: Callable[[], object]) -> bool:
        """Whether it ran through. Ctrl-C pauses it."""
        try:
            with handling_ctrl_c(lambda *_: setattr(self.target, "is_interrupted", True)):
                action()
        except (CheckFailed, HarnessError) as error:
            self.target.stop_stepping()
            print(str(error).removeprefix(f"{TYPED}:1: "))
            return False
        return True

    def _pause(self, reason: str) -> None:
        if reason:
            print(reason)
        self._show_position()
        self._prompt()

    def _prompt(self) -> None:
        """Take commands until one lets the machine go on."""
        while not self._is_resuming:
            try:
                with handling_ctrl_c(signal.default_int_handler):
                    line = input(PROMPT).strip()
            except KeyboardInterrupt:
                print()
                continue
            except EOFError:
                print()
                raise Quit from None
            if not sys.stdin.isatty():
                print(line)
            self.obey(line or self._repeat)
        self._is_resuming = False

    def obey(self, line: str) -> None:
        """Run one line, and print any error."""
        if not line or line.startswith("#"):
            return
        word, *arguments = line.split()
        name = SHORT_NAMES.get(word.lower(), word.lower())
        self._repeat = line if name in REPEATABLE else ""
        if name in (*COMMANDS, "include"):
            self._guarded(lambda: run_script(parse_script(line, TYPED), ScriptContext(self.target)))
            self._is_resuming = self.target.is_stepping
        elif method := getattr(self, f"do_{name}", None):
            required = method.__code__.co_argcount - 1 - len(method.__defaults__ or ())
            if required <= len(arguments) < method.__code__.co_argcount:
                self._guarded(lambda: method(*arguments))
            else:
                print(f"Usage: {name} {method.__doc__}")
        else:
            print(f"Unknown command {word!r}: `help` lists them.")

    def _show_position(self) -> None:
        if self.target.is_on:
            place = self._here()
            text, _ = disassemble(place.address, self.machine, self.target.known_labels)
            if place.region:
                print(f"{place.name}  {explain.describe_line(place.line)}".rstrip())
            print(f"{text:40}  {explain.describe_registers(self.machine)}")

    def _here(self) -> Place:
        return self.target.known_labels.place(self.machine.registers.pc, self.machine)

    def _number(self, text: str, limit: int = MEMORY_SIZE) -> int:
        number = evaluate(text, self.target)
        if not 0 <= number < limit:
            raise HarnessError(f"{text} is not between 0 and {limit - 1}")
        return number

    def _places(self, where: str) -> list[Place]:
        """Of FILE:LINE, a label or an address. A bare address belongs to no one overlay."""
        file, _, line = where.rpartition(":")
        if file and line.isascii() and line.isdigit():
            return self.target.places_of_line(file, self._number(line, 10**9))
        if where[0].isalpha() and where in self.target.labels:
            return [Place(*self.target.labels.find(where, self.machine))]
        return [Place(self._number(where))]

    # ---- The commands

    def do_break(self, where: str = "") -> None:
        """[WHERE]: pause at a label, FILE:LINE or address; alone, list them."""
        if not where:
            for number, point in self.target.points.items():
                print(f"{type(point).__name__} {number}, {point.name}")
            return
        places = self._places(where)
        if any(not 0 <= place.address < MEMORY_SIZE for place in places):
            raise HarnessError(f"{where} is outside memory")
        number = self.target.add(Breakpoint(where, places))
        print(f"Breakpoint {number} at {', '.join(f'${place.address:04X}' for place in places)}")

    def do_watch(self, where: str, count: str = "1") -> None:
        """WHERE [COUNT]: pause after a write to these bytes."""
        address = self._number(where)
        length = max(1, self._number(count, MEMORY_SIZE - address + 1))
        print(f"Watchpoint {self.target.add(Watchpoint(where, address, length))} at ${address:04X}")

    def do_delete(self, number: str = "") -> None:
        """[NUMBER]: remove a breakpoint or watchpoint; alone, all of them."""
        for each in [self._number(number)] if number else list(self.target.points):
            self.target.remove(each)

    def do_continue(self) -> None:
        """: go on with the script, or else until a key is wanted."""
        self._is_resuming = True

    def do_step(self, count: str = "1") -> None:
        """[COUNT]: run one instruction, or COUNT."""
        self.target.step(max(1, self._number(count, 10**6)))
        self._is_resuming = True

    def do_next(self) -> None:
        """: as `step`, but run a whole JSR."""
        self.target.step_over()
        self._is_resuming = True

    def do_finish(self) -> None:
        """: run until this routine returns."""
        self.target.step_out()
        self._is_resuming = True

    def do_where(self) -> None:
        """: show the call stack."""
        print("\n".join(explain.describe_stack(self.machine, self.target.known_labels)))

    def do_registers(self) -> None:
        """: show the registers."""
        print(explain.describe_processor(self.machine))

    def do_memory(self, where: str, count: str = "8") -> None:
        """WHERE [COUNT]: show bytes in hexadecimal and decimal."""
        address = self._number(where)
        data = self.machine.read(address, min(self._number(count), MEMORY_SIZE - address))
        for offset in range(0, len(data), BYTES_PER_ROW):
            row = data[offset : offset + BYTES_PER_ROW]
            decimal = "".join(f"{byte:4}" for byte in row)
            print(f"${address + offset:04X}  {row.hex(' ').upper():23} {decimal}")

    def do_disassemble(self, where: str = "", count: str = "12") -> None:
        """[WHERE [COUNT]]: show instructions, with their labels."""
        pc, labels = self.machine.registers.pc, self.target.known_labels
        address = self._number(where) if where else pc
        for _ in range(self._number(count)):
            region = labels.region_at(address, self.machine)
            if (label := region.label_at(address) if region else None) and label.value == address:
                print(f"{label.name}:")
            text, length = disassemble(address, self.machine, labels)
            print(f"{'>' if address == pc else ' '} {text}")
            address = (address + length) % MEMORY_SIZE

    def do_list(self, where: str = "") -> None:
        """[WHERE]: show the source round this instruction, a label or FILE:LINE."""
        place = self._places(where)[0] if where else self._here()
        if where and place.region is None:
            place = self.target.labels.place(place.address, self.machine)
        if place.line is None:
            raise HarnessError(f"there is no source for {place.name}")
        print(explain.short_path(place.line.file))
        for number, text in enumerate(explain.source_lines(place.line.file), 1):
            if abs(number - place.line.line) <= SOURCE_AROUND:
                print(f"{'>' if number == place.line.line else ' '} {number:4}  {text}".rstrip())

    def do_screen(self) -> None:
        """: show the text screen as it is, with no time passing."""
        print("\n".join(explain.framed(self.machine.text())))

    def do_help(self) -> None:
        """: show this."""
        short_names = {name: short for short, name in SHORT_NAMES.items()}
        for attribute, method in vars(Debugger).items():
            if (name := attribute.removeprefix("do_")) != attribute:
                arguments, _, meaning = method.__doc__.partition(": ")
                print(f"{short_names.get(name, ''):3}{f'{name} {arguments}':29}{meaning}")
        print(f"Script commands work too: {', '.join(COMMANDS)}, include.")

    def do_quit(self) -> None:
        """: leave."""
        raise Quit


@contextlib.contextmanager
def handling_ctrl_c(handler: Callable[..., object]) -> Iterator[None]:
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
