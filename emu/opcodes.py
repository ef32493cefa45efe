"""The instructions of the NMOS 6502, with their modes and cycles.

151 are documented. 86 more do the same on every chip; they have the names that "NMOS 6510
Unintended Opcodes" gives them. The other 19 jam the processor, or vary from chip to chip.
"""

from enum import IntEnum
from typing import Final, NamedTuple


class Mode(IntEnum):
    """How an instruction finds its operand."""

    IMPLIED = 0  # the accumulator too
    IMMEDIATE = 1
    ZERO_PAGE = 2
    ZERO_PAGE_X = 3
    ZERO_PAGE_Y = 4
    ABSOLUTE = 5
    ABSOLUTE_X = 6
    ABSOLUTE_Y = 7
    INDIRECT_X = 8
    INDIRECT_Y = 9
    INDIRECT = 10
    RELATIVE = 11


class Instruction(NamedTuple):
    """What an opcode is."""

    name: str
    mode: Mode
    cycles: int  # before any page crossing or branch

    @property
    def size(self) -> int:
        """In bytes."""
        return SIZES[self.mode]


SIZES: Final = bytes([1, 2, 2, 2, 2, 3, 3, 3, 2, 2, 3, 2])  # by mode

# Each cell is opcode/cycles, and the columns are the modes in order.
_TABLE: Final = """
     impl imm  zp   zp,x zp,y abs  ab,x ab,y (,x) (),y ind  rel
ADC  -    69/2 65/3 75/4 -    6D/4 7D/4 79/4 61/6 71/5
AND  -    29/2 25/3 35/4 -    2D/4 3D/4 39/4 21/6 31/5
CMP  -    C9/2 C5/3 D5/4 -    CD/4 DD/4 D9/4 C1/6 D1/5
EOR  -    49/2 45/3 55/4 -    4D/4 5D/4 59/4 41/6 51/5
LDA  -    A9/2 A5/3 B5/4 -    AD/4 BD/4 B9/4 A1/6 B1/5
ORA  -    09/2 05/3 15/4 -    0D/4 1D/4 19/4 01/6 11/5
SBC  -    E9/2 E5/3 F5/4 -    ED/4 FD/4 F9/4 E1/6 F1/5
STA  -    -    85/3 95/4 -    8D/4 9D/5 99/5 81/6 91/6
ASL  0A/2 -    06/5 16/6 -    0E/6 1E/7
LSR  4A/2 -    46/5 56/6 -    4E/6 5E/7
ROL  2A/2 -    26/5 36/6 -    2E/6 3E/7
ROR  6A/2 -    66/5 76/6 -    6E/6 7E/7
DEC  -    -    C6/5 D6/6 -    CE/6 DE/7
INC  -    -    E6/5 F6/6 -    EE/6 FE/7
BIT  -    -    24/3 -    -    2C/4
CPX  -    E0/2 E4/3 -    -    EC/4
CPY  -    C0/2 C4/3 -    -    CC/4
LDX  -    A2/2 A6/3 -    B6/4 AE/4 -    BE/4
LDY  -    A0/2 A4/3 B4/4 -    AC/4 BC/4
STX  -    -    86/3 -    96/4 8E/4
STY  -    -    84/3 94/4 -    8C/4
JMP  -    -    -    -    -    4C/3 -    -    -    -    6C/5
JSR  -    -    -    -    -    20/6
"""
_IMPLIED: Final = """
BRK 00/7  RTI 40/6  RTS 60/6  PHP 08/3  PLP 28/4  PHA 48/3  PLA 68/4  NOP EA/2
DEX CA/2  DEY 88/2  INX E8/2  INY C8/2
TAX AA/2  TAY A8/2  TSX BA/2  TXA 8A/2  TXS 9A/2  TYA 98/2
CLC 18/2  SEC 38/2  CLI 58/2  SEI 78/2  CLV B8/2  CLD D8/2  SED F8/2
"""
_BRANCHES: Final = "BPL 10/2  BMI 30/2  BVC 50/2  BVS 70/2  BCC 90/2  BCS B0/2  BNE D0/2  BEQ F0/2"
_STABLE: Final = """
     impl imm  zp   zp,x zp,y abs  ab,x ab,y (,x) (),y
SLO  -    -    07/5 17/6 -    0F/6 1F/7 1B/7 03/8 13/8
RLA  -    -    27/5 37/6 -    2F/6 3F/7 3B/7 23/8 33/8
SRE  -    -    47/5 57/6 -    4F/6 5F/7 5B/7 43/8 53/8
RRA  -    -    67/5 77/6 -    6F/6 7F/7 7B/7 63/8 73/8
DCP  -    -    C7/5 D7/6 -    CF/6 DF/7 DB/7 C3/8 D3/8
ISC  -    -    E7/5 F7/6 -    EF/6 FF/7 FB/7 E3/8 F3/8
SAX  -    -    87/3 -    97/4 8F/4 -    -    83/6
LAX  -    -    A7/3 -    B7/4 AF/4 -    BF/4 A3/6 B3/5
LAS  -    -    -    -    -    -    -    BB/4
ANC  -    0B/2
ANC  -    2B/2
ALR  -    4B/2
ARR  -    6B/2
SBX  -    CB/2
SBC  -    EB/2
NOP  1A/2 80/2 04/3 14/4 -    0C/4 1C/4
NOP  3A/2 82/2 44/3 34/4 -    -    3C/4
NOP  5A/2 89/2 64/3 54/4 -    -    5C/4
NOP  7A/2 C2/2 -    74/4 -    -    7C/4
NOP  DA/2 E2/2 -    D4/4 -    -    DC/4
NOP  FA/2 -    -    F4/4 -    -    FC/4
"""

Cell = tuple[str, Mode, str]


def _table(text: str) -> list[Cell]:
    rows = map(str.split, text.splitlines()[2:])
    cells = ((name, Mode(mode), cell) for name, *row in rows for mode, cell in enumerate(row))
    return [cell for cell in cells if cell[2] != "-"]


def _pairs(text: str, mode: Mode) -> list[Cell]:
    words = text.split()
    return [(name, mode, cell) for name, cell in zip(words[::2], words[1::2], strict=True)]


def _by_opcode(cells: list[Cell]) -> dict[int, Instruction]:
    return {int(cell[:2], 16): Instruction(name, mode, int(cell[3])) for name, mode, cell in cells}


INSTRUCTIONS: Final = _by_opcode(
    _table(_TABLE) + _pairs(_IMPLIED, Mode.IMPLIED) + _pairs(_BRANCHES, Mode.RELATIVE)
)
UNDOCUMENTED: Final = _by_opcode(_table(_STABLE))
_REFUSED: Final = Instruction("???", Mode.IMPLIED, 0)
_ALL: Final = [INSTRUCTIONS.get(code) or UNDOCUMENTED.get(code, _REFUSED) for code in range(256)]

# By opcode, in the form that both Python and compiled code index quickly.
CYCLES: Final = bytes(instruction.cycles for instruction in _ALL)  # 0 if it never runs
LENGTHS: Final = bytes(instruction.size for instruction in _ALL)
