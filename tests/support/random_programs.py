"""Random sources and linker files in our subset of cc65. Most are valid; some are just not."""

import re

from usaaf.asm.opcodes import OPCODES

OPERATORS = [
    "+",
    "-",
    "+",
    "-",
    "+",
    "-",
    "*",
    "/",
    ".mod",
    "&",
    "|",
    "^",
    "<<",
    ">>",
    "=",
    "<>",
    "<",
    ">",
    "<=",
    ">=",
    "&&",
    "||",
    ".xor",
]
NUMBERS = (0, 1, 2, 3, 7, 16, 100, 127, 128, 254, 255, 256, 257, 0x1234, 0xFFFF)
OPERANDS = {
    "#": "#<({})",
    "zp": "{}",
    "zp,x": "{},x",
    "zp,y": "<({}),y",
    "abs": "{}",
    "abs,x": "{},X",
    "abs,y": "{},y",
    "(zp,x)": "(<({}),x)",
    "(zp),y": "(<({})),y",
    "(abs)": "({})",
    "A": "a",
    "implied": "",
}
PRELUDE = """
.macpack longbranch
.macpack generic
.global far0, far1
.globalzp near0
.macro items first, second, third
    .local here
    .ifblank first
        .exitmacro
    .elseif .match(.left(1, {first}), #)
        lda #<(.right(.tcount({first}) - 1, {first}))
    .else
here:   .word here, .loword(first)
    .endif
    .byte .paramcount
    items {second}, {third}
.endmacro
.define twice(value) ((value) * 2)
.struct Pair
    low .byte
    high .word 2
.endstruct
.zeropage
zp0: .res 2
.code
"""
PROVIDER = """
.export far0, far1
.exportzp near0
.zeropage
near0: .res 1
.rodata
far0: .byte 1, 2, 3
far1 = far0 + 2
"""


class ProgramMaker:
    def __init__(self, random):
        self.random = random
        self.pick = random.choice
        self.outer = [f"name{index}" for index in range(5)]
        self.names = [*self.outer, "far0", "far1", "near0", "zp0"]
        self.serial = 0

    def value(self, depth=2, names=None):
        names = self.names if names is None else names
        roll = self.random.random()
        if depth == 0 or roll < 0.4:
            if names and self.random.random() < 0.6:
                return self.pick(names)
            plain = self.pick(("{}", "${:X}", "%{:b}")).format(self.pick(NUMBERS))
            return self.pick((plain, plain, plain, "'A'", "*", "Pair::high", ".sizeof(Pair)"))
        left, right = self.value(depth - 1, names), self.value(depth - 1, names)
        if roll < 0.8:
            operator = self.pick(OPERATORS)
            return f"{left} {operator} {self.pick((3, 8)) if operator in ('/', '.mod') else right}"
        forms = ("<{}", ">{}", "^{}", "0+({})", "0+(!{})", "<-{}", ">~{}", ".hiword({})")
        forms += (".min({}, {})", ".max({}, {})", ".const({})", "0+(twice {{{}}})")
        return self.pick(forms).format(left, right)

    def instruction(self):
        mnemonic = self.pick([*OPCODES, *["lda", "sta", "ldx", "inc"] * 15])
        mode = self.pick(list(OPCODES[mnemonic]))
        if mode == "branch":
            return self.pick(("{} :+\nnop\n:", ": {} :-", "{} *+4")).format(mnemonic)
        override = "a:" if mode == "abs" and self.random.random() < 0.1 else ""
        return f"{mnemonic} {override}{OPERANDS[mode].format(self.value(self.pick((0, 1, 1, 2))))}"

    def statement(self, depth):
        if self.random.random() < 0.55:
            return self.instruction()
        self.serial += 1
        name, value = f"own{self.serial}", self.value()
        simple = (
            f".byte <({value}), \"Az\", 'q'",
            f".word .loword({value})",
            f".dword .loword({value})",
            f".dbyt .loword({value})",
            f".lobytes {value}, {self.value()}",
            f".hibytes {value}",
            f".res {self.pick(('1', '3, $EA', '130'))}",
            f".align {self.pick((2, 4, 16))}",
            f".charmap {self.pick((65, 122))}, {self.pick((1, 193))}",
            f"items #{value}, {{{self.value()}}}" if "{" not in value else "items",
            f"{self.pick(('jeq', 'jcc', 'jmi', 'add', 'sub'))} {self.pick(self.names)}",
            f"{name}: .byte 1, 2\n@cheap: lda @cheap + .sizeof({name})",
            f"lda {name}\n{name} = {value}\nlda {name}",
            f".enum\n{name} = {value}\n{name}b\n.endenum\nldy {name}b",
            f"{name} .set 1\n{name} .set {name} * 300\nldx {name}",
            f'.byte .sprintf("%d-%02X", .const({value}), 10), .defined({self.pick(self.names)})',
            f".assert {value}, warning",
        )
        if depth and self.random.random() < 0.35:
            return self.block(name, depth - 1)
        return self.pick(simple)

    def block(self, name, depth):
        body = self.statements(depth)
        shadow = self.pick(("", "", f"{self.pick(self.outer)}:", f"{self.pick(self.outer)} = 9"))
        return self.pick(
            (
                f".proc {name}\n{body}\n{shadow}\ninner: nop\n.endproc\nlda {name}::inner",
                f".scope {name}\n{shadow}\n{body}\nrts\n.endscope\n.word .sizeof({name})",
                f".if .const({self.value()})\n{body}\n.else\n{self.statements(depth)}\n.endif",
                f".repeat {self.pick((0, 1, 3))}, i\n.byte i\n{self.instruction()}\n.endrepeat",
                f".pushseg\n.{self.pick(('rodata', 'data'))}\n{body}\n.popseg",
                f".org {self.pick(('$80', '$FE', '$2000'))}\n{body}\n.reloc",
            )
        )

    def statements(self, depth):
        return "\n".join(self.statement(depth) for _ in range(self.random.randint(1, 3)))

    def source(self):
        parts = [self.statements(2) for _ in range(3)]
        for index, name in enumerate(self.outer):
            value = self.value(1, self.names[index + 1 :])
            forms = (f"{name}:", f"{name} = {value}", f".zeropage\n{name}: .res 1\n.code")
            parts.append(self.pick(forms))
        self.random.shuffle(parts)
        return PRELUDE + "\n".join(parts) + "\n"


def random_sources(random):
    return ProgramMaker(random).source(), PROVIDER


def random_layout(random):
    """Two modules and a linker file for them."""
    pick = random.choice

    def some(*attributes):
        return "".join(f", {attribute}" for attribute in attributes if random.random() < 0.3)

    areas = [
        f"M{index}: start = {pick(('$800', '$1003', 'BASE + 16 * 2', *['__M0_LAST__'] * index))}, "
        f"size = {pick((40, 200, 300, 600))}, define = yes"
        + some("fill = yes", "fillval = $EE", f"""file = {pick(('""', '"b"', '"%O.c"'))}""")
        for index in range(3)
    ]
    kinds = random.choices(("ro", "rw", "rw", "bss", "zp"), k=4)
    segments = [
        f"S{index}: load = M{pick(range(3))}, type = {kinds[index]}"
        + ", define = yes"
        + some(f"run = M{pick(range(3))}", "fillval = 7", "optional = yes")
        + some(pick(("align = 16", "align = 4, align_load = 8", "offset = 64", "start = $1040")))
        for index in range(4)
    ]
    config = (
        f"SYMBOLS {{ BASE: type = {pick(('weak', 'export'))}, value = $1000; }}\n"
        f"MEMORY {{ {'; '.join(areas)}; }}\nSEGMENTS {{ {'; '.join(segments)}; }}\n"
    )
    names = [f"__M{i}_{part}__" for i in range(3) for part in ("START", "SIZE", "LAST", "FILEOFFS")]
    names += [f"__S{i}_{part}__" for i in range(4) for part in ("LOAD", "RUN", "SIZE")]

    def module():
        lines = [f".import {', '.join(names)}"]
        for index in range(4):
            choices = (".res 3", ".align 4", ".word *", f".word {pick(names)}", ".byte 9")
            if kinds[index] in ("bss", "zp"):  # where an address in the data crashes ld65
                choices = choices[:2]
            lines += [f'.segment "S{index}"', *random.choices(choices, k=random.randint(0, 4))]
        return "\n".join(lines) + "\n"

    return (module(), module()), config


def damaged(text, random, words):
    """The text with a few of its words dropped, doubled, or changed for others."""
    pieces = re.findall(r"[.@$%]?\w+|.", text, re.DOTALL)
    for _ in range(random.randint(1, 3)):
        index, other = random.randrange(len(pieces)), random.choice(pieces)
        pieces[index] = random.choice(("", other, f" {other} ", f" {random.choice(words)} "))
    return "".join(pieces)
