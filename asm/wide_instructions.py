"""What only a 65816's instructions have, for the parts of a program that are meant for a IIgs."""

from collections.abc import Mapping
from typing import Final

from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.module import BYTE, FAR_ADDRESS, WORD
from usaaf.asm.study import study
from usaaf.asm.symbols import FAR, Node
from usaaf.asm.syntax import HERE, Parser, Syntax, unary

_USES_AN_INDEX: Final = ("cpx", "cpy", "ldx", "ldy")
_SIZE_AFTER: Final = {"rep": WORD, "sep": BYTE}
_STATUS_BITS: Final = {"a": 0x20, "i": 0x10}


def accept_stack(parser: Parser) -> bool:
    """Take the register S, which is an ordinary name to any other processor."""
    return parser.accept("s") or parser.accept("S")


def read_far_pointer(parser: Parser) -> tuple[tuple[str, ...], Syntax]:
    """What follows a `[`."""
    operand = parser.expression()
    parser.expect("]")
    if not parser.accept(","):
        return ("[zp]", "[abs]"), operand
    parser.expect("%y")
    return ("[zp],y",), operand


def parse_special(codes: Mapping[str, int], parser: Parser) -> Statement:
    """A branch of 16 bits, or a move between banks."""
    opcode = bytes(codes.values())
    if "far-branch" in codes:
        distance = (".loword", ("-", parser.expression(), ("+", HERE, 3)))
        return lambda assembly: assembly.emit_value(WORD, assembly.bind(distance), opcode)
    source = _bank(parser)
    parser.expect(",")
    destination = _bank(parser)

    def run(assembly: Assembly) -> None:
        assembly.emit_value(BYTE, assembly.bind(destination), opcode)
        assembly.emit_value(BYTE, assembly.bind(source))

    return run


def _bank(parser: Parser) -> Syntax:
    return parser.expression() if parser.accept("#") else unary(".bankbyte", parser.expression())


def immediate(mnemonic: str, opcode: bytes, operand: Syntax) -> Statement:
    """As wide as its register is said to be."""

    def run(assembly: Assembly) -> None:
        value, sizes = assembly.bind(operand), assembly.register_sizes
        if mnemonic not in _SIZE_AFTER:
            assembly.emit_value(sizes["i" if mnemonic in _USES_AN_INDEX else "a"], value, opcode)
            return
        assembly.emit_value(BYTE, value, opcode)
        if assembly.is_smart and (bits := study(value)[0]) is not None:
            sizes |= {
                name: _SIZE_AFTER[mnemonic] for name, bit in _STATUS_BITS.items() if bits & bit
            }

    return run


def addressing(opcode: bytes, near: Statement | None, operand: Syntax) -> Statement:
    """The far form, unless the address fits a `near` one."""

    def run(assembly: Assembly) -> None:
        address: Node = assembly.bind(operand)
        if near and study(address)[1] < FAR:
            near(assembly)
        else:
            assembly.emit_value(FAR_ADDRESS, address, opcode)

    return run
