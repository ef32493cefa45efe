"""The documented instructions of the NMOS 6502."""

from typing import Final

_WITH_OPERANDS: Final = """
     A   #   zp  zp,x zp,y abs abs,x abs,y (zp,x) (zp),y (abs)
adc  --  69  65  75   --   6D  7D    79    61     71     --
and  --  29  25  35   --   2D  3D    39    21     31     --
asl  0A  --  06  16   --   0E  1E    --    --     --     --
bit  --  --  24  --   --   2C  --    --    --     --     --
cmp  --  C9  C5  D5   --   CD  DD    D9    C1     D1     --
cpx  --  E0  E4  --   --   EC  --    --    --     --     --
cpy  --  C0  C4  --   --   CC  --    --    --     --     --
dec  --  --  C6  D6   --   CE  DE    --    --     --     --
eor  --  49  45  55   --   4D  5D    59    41     51     --
inc  --  --  E6  F6   --   EE  FE    --    --     --     --
jmp  --  --  --  --   --   4C  --    --    --     --     6C
jsr  --  --  --  --   --   20  --    --    --     --     --
lda  --  A9  A5  B5   --   AD  BD    B9    A1     B1     --
ldx  --  A2  A6  --   B6   AE  --    BE    --     --     --
ldy  --  A0  A4  B4   --   AC  BC    --    --     --     --
lsr  4A  --  46  56   --   4E  5E    --    --     --     --
ora  --  09  05  15   --   0D  1D    19    01     11     --
rol  2A  --  26  36   --   2E  3E    --    --     --     --
ror  6A  --  66  76   --   6E  7E    --    --     --     --
sbc  --  E9  E5  F5   --   ED  FD    F9    E1     F1     --
sta  --  --  85  95   --   8D  9D    99    81     91     --
stx  --  --  86  --   96   8E  --    --    --     --     --
sty  --  --  84  94   --   8C  --    --    --     --     --
"""
_IMPLIED: Final = """
brk 00  clc 18  cld D8  cli 58  clv B8  dex CA  dey 88  inx E8  iny C8  nop EA  pha 48  php 08
pla 68  plp 28  rti 40  rts 60  sec 38  sed F8  sei 78  tax AA  tay A8  tsx BA  txa 8A  txs 9A
tya 98
"""
_BRANCHES: Final = "bcc 90  bcs B0  beq F0  bmi 30  bne D0  bpl 10  bvc 50  bvs 70"

LATER_PROCESSORS: Final = frozenset(
    ("bra", "dea", "ina", "phx", "phy", "plx", "ply", "stz", "trb", "tsb")
)


def _table() -> dict[str, dict[str, int]]:
    modes, *rows = (line.split() for line in _WITH_OPERANDS.strip().splitlines())
    table = {
        mnemonic: {
            mode: int(code, 16) for mode, code in zip(modes, codes, strict=True) if code != "--"
        }
        for mnemonic, *codes in rows
    }
    for mode, words in (("implied", _IMPLIED.split()), ("branch", _BRANCHES.split())):
        for mnemonic, code in zip(words[::2], words[1::2], strict=True):
            table[mnemonic] = {mode: int(code, 16)}
    return table


OPCODES: Final = _table()  # by mnemonic, then by addressing mode
