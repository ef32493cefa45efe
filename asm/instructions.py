"""Instructions: reading the addressing mode, and choosing zero page or absolute."""

from typing import Final

from usaaf.asm import wide_instructions as wide
from usaaf.asm.assembly import Assembly, Statement
from usaaf.asm.errors import SourceError
from usaaf.asm.module import BRANCH, BYTE, WORD
from usaaf.asm.opcodes import PROCESSORS
from usaaf.asm.study import size_of_number, study
from usaaf.asm.symbols import ABSOLUTE, UNKNOWN, ZERO_PAGE, Node
from usaaf.asm.syntax import Parser, Syntax
from usaaf.asm.tokens import END

_SIZES: Final = {"%z:": "zp", "%a:": "abs", "%f:": "far"}


def parse_instruction(mnemonic: str, parser: Parser) -> Statement:
    codes = parser.dialect.opcodes[mnemonic]
    if "zp,branch" in codes:
        return _branch_on_bit(bytes([codes["zp,branch"]]), parser)
    if "far-branch" in codes or "banks" in codes:
        return wide.parse_special(codes, parser)
    if "branch" in codes:
        return _branch(bytes([codes["branch"]]), parser.expression())
    if parser.token == END and "implied" in codes:
        return _alone(bytes([codes["implied"]]))
    if parser.token == END and mnemonic in ("inc", "dec") and "A" not in codes:
        raise SourceError(
            f'expected a value, unless after .setcpu "65C02", where {mnemonic} takes A'
        )
    if (parser.token == END or parser.token == "%a") and "A" in codes:
        parser.take()
        return _alone(bytes([codes["A"]]))
    if codes.keys() == {"implied"}:
        raise SourceError(f"'{mnemonic}' takes no operand")
    modes, operand = _read_operand(parser)
    opcodes = {mode: bytes([codes[mode]]) for mode in modes if mode in codes}
    if not opcodes:
        is_later = not PROCESSORS["65C02"].opcodes.get(mnemonic, {}).keys().isdisjoint(modes)
        hint = '; on a 65C02 it has, after .setcpu "65C02"' if is_later else ""
        raise SourceError(
            f"'{mnemonic}' has no {' or '.join(modes)} mode, only: {'  '.join(codes)}{hint}"
        )
    if "#" in opcodes:
        opcode = opcodes["#"]
        if parser.dialect.processor == "65816":
            return wide.immediate(mnemonic, opcode, operand)
        return lambda assembly: assembly.emit_value(BYTE, assembly.bind(operand), opcode)
    if "(abs)" in opcodes and parser.dialect.processor.startswith("6502"):
        return _jump_indirect(opcodes["(abs)"], operand)
    short, long, far = (
        next((opcode for mode, opcode in opcodes.items() if size in mode), b"")
        for size in ("zp", "abs", "far")
    )
    near = _addressing(short, long, operand)
    return wide.addressing(far, near if short or long else None, operand) if far else near


def _read_operand(parser: Parser) -> tuple[tuple[str, ...], Syntax]:
    """The modes that this way of writing an operand allows, and its expression."""
    if parser.accept("#"):
        return ("#",), parser.expression()
    is_wide = parser.dialect.processor == "65816"
    opener, closer = "[]" if "bracket_as_indirect" in parser.dialect.features else "()"
    if parser.accept(opener):
        operand = parser.expression()
        if parser.accept(","):
            if is_wide and wide.accept_stack(parser):
                for token in (closer, ",", "%y"):
                    parser.expect(token)
                return ("(zp,s),y",), operand
            parser.expect("%x")
            parser.expect(closer)
            return ("(zp,x)", "(abs,x)"), operand
        parser.expect(closer)
        if parser.accept(","):
            parser.expect("%y")
            return ("(zp),y",), operand
        if parser.token != END:
            raise SourceError("an operand that starts with '(' is indirect; put 0+ before it")
        return ("(abs)", "(zp)"), operand
    if parser.accept("%a"):
        return ("A",), 0
    if parser.token in ("%f:", "[") and not is_wide:
        raise SourceError('this is a 65816\'s addressing mode: it needs .setcpu "65816"')
    if parser.accept("["):
        return wide.read_far_pointer(parser)
    override = parser.take() if parser.token in _SIZES else ""
    if override and parser.token == opener:
        raise SourceError("an operand that starts with '(' is indirect; put 0+ before it")
    operand = parser.expression()
    index = ""
    if parser.accept(","):
        if is_wide and wide.accept_stack(parser):
            return ("zp,s",), operand
        if parser.token not in ("%x", "%y"):
            raise parser.expected("x or y")
        index = "," + parser.take()[1]
    if override:
        return (_SIZES[override] + index,), operand
    return ("zp" + index, "abs" + index, *["far" + index] * is_wide), operand


def _alone(opcode: bytes) -> Statement:
    return lambda assembly: assembly.emit(opcode, True)


def _branch(opcode: bytes, operand: Syntax) -> Statement:
    def run(assembly: Assembly) -> None:
        target, here = assembly.bind(operand), assembly.here()
        size = len(opcode) + 1
        after: Node = (
            ("@", here[1], here[2] + size) if isinstance(here, tuple) else assembly.origin + size
        )
        assembly.emit_value(BRANCH, ("-", target, after), opcode)

    return run


def _branch_on_bit(opcode: bytes, parser: Parser) -> Statement:
    address = parser.expression()
    parser.expect(",")
    branch = _branch(b"", parser.expression())

    def run(assembly: Assembly) -> None:
        assembly.emit_value(BYTE, assembly.bind(address), opcode)
        branch(assembly)

    return run


def _jump_indirect(opcode: bytes, operand: Syntax) -> Statement:
    def run(assembly: Assembly) -> None:
        vector = assembly.bind(operand)
        cause = "the 6502 misreads a jmp vector that crosses a page"
        within_page = ("<>", (".lobyte", vector), 0xFF)
        assembly.assertions.append((within_page, False, cause, assembly.site()))
        assembly.emit_value(WORD, vector, opcode)

    return run


def _addressing(short: bytes, long: bytes, operand: Syntax) -> Statement:
    """`short` and `long` are the zero-page and absolute opcodes; one may be missing."""

    def run(assembly: Assembly) -> None:
        address = assembly.bind(operand)
        if not short:
            assembly.emit_value(WORD, address, long)
            return
        size = size_of_number(address) if isinstance(address, int) else study(address)[1]
        if size == ZERO_PAGE or (size == UNKNOWN and not long):
            assembly.emit_value(BYTE, address, short)
        elif not long:
            raise SourceError("this addressing mode needs an address in zero page")
        elif size > ABSOLUTE:
            raise SourceError("the address, or a number in it, is negative or over $FFFF")
        else:
            if size == UNKNOWN:
                assembly.guesses.append((address, assembly.site()))
            assembly.emit_value(WORD, address, long)

    return run
