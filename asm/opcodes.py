"""The instructions of the 6502, the 65C02 and the 65816, under ca65's names."""

from typing import Final, NamedTuple

Opcodes = dict[str, dict[str, int]]  # by mnemonic, then by addressing mode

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

_OF_THE_65SC02: Final = """
     A   #   zp  zp,x abs abs,x (zp) (abs,x) implied branch
adc  --  --  --  --   --  --    72   --      --      --
and  --  --  --  --   --  --    32   --      --      --
bit  --  89  --  34   --  3C    --   --      --      --
bra  --  --  --  --   --  --    --   --      --      80
cmp  --  --  --  --   --  --    D2   --      --      --
dea  --  --  --  --   --  --    --   --      3A      --
dec  3A  --  --  --   --  --    --   --      --      --
eor  --  --  --  --   --  --    52   --      --      --
ina  --  --  --  --   --  --    --   --      1A      --
inc  1A  --  --  --   --  --    --   --      --      --
jmp  --  --  --  --   --  --    --   7C      --      --
lda  --  --  --  --   --  --    B2   --      --      --
ora  --  --  --  --   --  --    12   --      --      --
phx  --  --  --  --   --  --    --   --      DA      --
phy  --  --  --  --   --  --    --   --      5A      --
plx  --  --  --  --   --  --    --   --      FA      --
ply  --  --  --  --   --  --    --   --      7A      --
sbc  --  --  --  --   --  --    F2   --      --      --
sta  --  --  --  --   --  --    92   --      --      --
stz  --  --  64  74   9C  9E    --   --      --      --
trb  --  --  14  --   1C  --    --   --      --      --
tsb  --  --  04  --   0C  --    --   --      --      --
"""
_UNDOCUMENTED: Final = """
     #   zp  zp,x zp,y abs abs,x abs,y (zp,x) (zp),y implied
alr  4B  --  --   --   --  --    --    --     --     --
anc  0B  --  --   --   --  --    --    --     --     --
ane  8B  --  --   --   --  --    --    --     --     --
arr  6B  --  --   --   --  --    --    --     --     --
axs  CB  --  --   --   --  --    --    --     --     --
dcp  --  C7  D7   --   CF  DF    DB    C3     D3     --
isc  --  E7  F7   --   EF  FF    FB    E3     F3     --
jam  --  --  --   --   --  --    --    --     --     02
las  --  --  --   --   --  --    BB    --     --     --
lax  AB  A7  --   B7   AF  --    BF    A3     B3     --
nop  80  04  14   --   0C  1C    --    --     --     --
rla  --  27  37   --   2F  3F    3B    23     33     --
rra  --  67  77   --   6F  7F    7B    63     73     --
sax  --  87  --   97   8F  --    --    83     --     --
sha  --  --  --   --   --  --    9F    --     93     --
shx  --  --  --   --   --  --    9E    --     --     --
shy  --  --  --   --   --  9C    --    --     --     --
slo  --  07  17   --   0F  1F    1B    03     13     --
sre  --  47  57   --   4F  5F    5B    43     53     --
tas  --  --  --   --   --  --    9B    --     --     --
"""
_OF_THE_65816: Final = """
     zp,s (zp,s),y [zp] [zp],y far far,x # zp (zp) abs (abs,x) [abs] far-branch banks (abs)
adc  63   73       67   77     6F  7F    -- -- --  --  --      --    --         --    --
and  23   33       27   37     2F  3F    -- -- --  --  --      --    --         --    --
cmp  C3   D3       C7   D7     CF  DF    -- -- --  --  --      --    --         --    --
eor  43   53       47   57     4F  5F    -- -- --  --  --      --    --         --    --
lda  A3   B3       A7   B7     AF  BF    -- -- --  --  --      --    --         --    --
ora  03   13       07   17     0F  1F    -- -- --  --  --      --    --         --    --
sbc  E3   F3       E7   F7     EF  FF    -- -- --  --  --      --    --         --    --
sta  83   93       87   97     8F  9F    -- -- --  --  --      --    --         --    --
brl  --   --       --   --     --  --    -- -- --  --  --      --    82         --    --
cop  --   --       --   --     --  --    -- 02 --  --  --      --    --         --    --
jml  --   --       --   --     5C  --    -- -- --  --  --      DC    --         --    DC
jmp  --   --       --   --     5C  --    -- -- --  --  --      DC    --         --    --
jsl  --   --       --   --     22  --    -- -- --  --  --      --    --         --    --
jsr  --   --       --   --     22  --    -- -- --  --  FC      --    --         --    --
mvn  --   --       --   --     --  --    -- -- --  --  --      --    --         54    --
mvp  --   --       --   --     --  --    -- -- --  --  --      --    --         44    --
pea  --   --       --   --     --  --    -- -- --  F4  --      --    --         --    --
pei  --   --       --   --     --  --    -- -- D4  --  --      --    --         --    --
per  --   --       --   --     --  --    -- -- --  --  --      --    62         --    --
rep  --   --       --   --     --  --    C2 -- --  --  --      --    --         --    --
sep  --   --       --   --     --  --    E2 -- --  --  --      --    --         --    --
wdm  --   --       --   --     --  --    -- 42 --  --  --      --    --         --    --
"""
_IMPLIED_OF_THE_65816: Final = """
phb 8B  phd 0B  phk 4B  plb AB  pld 2B  rtl 6B  stp DB  swa EB  tad 5B  tas 1B  tcd 5B  tcs 1B
tda 7B  tdc 7B  tsa 3B  tsc 3B  txy 9B  tyx BB  wai CB  xba EB  xce FB
"""
_ON_ONE_BIT: Final = {  # each of these is eight instructions, such as rmb0 to rmb7
    "rmb": ("zp", 0x07),
    "smb": ("zp", 0x87),
    "bbr": ("zp,branch", 0x0F),
    "bbs": ("zp,branch", 0x8F),
}


class Processor(NamedTuple):
    """One that `.setcpu` may name."""

    opcodes: Opcodes
    number: int  # what .cpu gives: a bit for each set of instructions that it has


def _extended(base: Opcodes, table: str) -> Opcodes:
    modes, *rows = (line.split() for line in table.strip().splitlines())
    return base | {
        mnemonic: base.get(mnemonic, {})
        | {mode: int(code, 16) for mode, code in zip(modes, codes, strict=True) if code != "--"}
        for mnemonic, *codes in rows
    }


def _listed(mode: str, text: str) -> Opcodes:
    pairs = zip(text.split()[::2], text.split()[1::2], strict=True)
    return {mnemonic: {mode: int(code, 16)} for mnemonic, code in pairs}


OPCODES: Final = _extended(
    _listed("implied", _IMPLIED) | _listed("branch", _BRANCHES), _WITH_OPERANDS
)
_65SC02: Final = _extended(OPCODES, _OF_THE_65SC02)
_65C02: Final = (
    _65SC02
    | _listed("implied", "wai CB  stp DB")
    | {
        f"{stem}{bit}": {mode: code + 0x10 * bit}
        for stem, (mode, code) in _ON_ONE_BIT.items()
        for bit in range(8)
    }
)
INSTRUCTION_SETS: Final = {  # the bits of .cpu
    **{"NONE": 0x01, "6502": 0x02, "6502X": 0x04, "65SC02": 0x08, "65C02": 0x10},
    **{"65816": 0x20, "SWEET16": 0x40, "HUC6280": 0x80, "4510": 0x200},
}
PROCESSORS: Final = {
    "6502": Processor(OPCODES, 0x02),
    "6502X": Processor(_extended(OPCODES, _UNDOCUMENTED), 0x06),
    "65SC02": Processor(_65SC02, 0x0A),
    "65C02": Processor(_65C02, 0x1A),
    "65816": Processor(
        _extended(_65SC02, _OF_THE_65816) | _listed("implied", _IMPLIED_OF_THE_65816), 0x2A
    ),
}
