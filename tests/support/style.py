"""Where does the assembly fall short of the house style?

PYTHONPATH=tests python -m support.style games/usaaf kernel
"""

import re
import sys
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from usaaf.rom.recipe import ROM

CODE = re.compile(r"""(?:'.'|"[^"]*"|[^;])*""")
LABEL = re.compile(r"\s*(@?\w*):(?![=:+-])")
EXPORT = re.compile(r"\.(?:global|export)\s+(.*)")
ENTRY = "ENTRY "  # puts a routine of the firmware where other programs will call it
ROUTINE_NAME = re.compile(r"[A-Z]\w*[a-z]\w*")
AS_ANOTHER = re.compile(rf"\b[Aa]s (for )?{ROUTINE_NAME.pattern}")
SEGMENT = re.compile(r"\.(?:segment|zeropage|code|rodata|data|bss)\b")
ZERO_PAGE = re.compile(r'\.zeropage|\.segment\s+"(?:ZEROPAGE|\w+_ZP)"')
FIXED_ZERO_PAGE = re.compile(r"([a-z]\w*)\s*:?=\s*\$[0-9A-F]{2}")
DEFINITION = re.compile(r"(\w+)\s*:?=\s*([\w:*]+)(.*)")
STORE = re.compile(
    r"(?:st[axy]|stay|inc|dec|inc16|adda16|asl|lsr|ro[lr])\s+(?:[az]:)?([\w:@]+)(.*)"
)
INSTRUCTION = re.compile(r"[a-z]")  # or a macro that acts as one
NO_BYTES = (".proc", ".repeat", ".if", ".assert")
FLAG_TEST = re.compile(r"[bj](cc|cs|eq|ne|mi|pl)\b")
OWN_OPERAND = re.compile(r"(\+MOVED)?\+[12]")  # MOVED: how far the code is copied before it runs

READS = {
    "A": "sta pha tax tay cmp adc sbc and ora eor stay adda16",
    "X": "stx txa cpx inx dex",
    "Y": "sty tya cpy iny dey stay",
}
SETS = {"A": "lda pla txa tya lday ldword cmp16", "X": "ldx tax tsx", "Y": "ldy tay lday ldword"}
PLAIN = "clc sec cld sei inc dec bit asl lsr rol ror inc16 php"


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    label: str
    statement: str
    comment: str
    above: str  # the comment lines that stand directly over it


@cache
def read(path):
    return list(_lines(path))


def _lines(path):
    above = ""
    for number, text in enumerate(path.read_text().splitlines(), 1):
        code = CODE.match(text)[0]
        label = LABEL.match(code)
        statement = code[label.end() if label else 0 :].strip()
        yield Line(path, number, label[1] if label else "", statement, text[len(code) :], above)
        if text.startswith(";") or statement.startswith(ENTRY):
            above += f"{text}\n"
        else:
            above = ""


def sources(folder):
    return sorted(path for path in folder.rglob("*") if path.suffix in (".s", ".inc"))


def exports(lines):
    """Every exported name. An entry in a table of jumps is described where it leads."""
    found = (EXPORT.match(line.statement) for line in lines)
    exported = {name for names in found if names for name in re.findall(r"\w+", names[1])}
    for line in lines:
        if line.label in exported and line.statement.startswith("jmp") and not line.above:
            exported.remove(line.label)
            exported.add(line.statement.split()[1])
    return exported


def answering(lines):
    """The routines after which some caller at once tests a flag."""
    return {
        line.statement.split()[1]
        for line, after in pairwise(lines)
        if line.statement.startswith("jsr") and FLAG_TEST.match(after.statement)
        if "always" not in after.comment
    }


def field(header, name):
    """The text of a header's In, Out or Clobbers, or None."""
    found = re.search(rf"\b{name}:(.*?)(?=\b(?:In|Out|Clobbers):|\Z)", header, re.DOTALL)
    return found and found[1]


def registers_named(text):
    return set("".join(re.findall(r"\b(?:[AXY]|AY|AX|XY)\b", text or "")))


def registers_taken(body):
    """Those that a routine reads before it sets them, as far as its first jump or call."""
    known = " ".join([*READS.values(), *SETS.values(), PLAIN]).split()
    taken, own = set(), set()
    for line in body:
        word, _, operand = " ".join(line.statement.split()).partition(" ")
        if not word or word == ".proc":
            continue
        if word not in known:
            break
        used = {register for register, words in READS.items() if word in words.split()}
        used |= set(re.findall(r",([XY])\b", operand.upper()))
        if word in ("asl", "lsr", "rol", "ror") and operand in ("", "a"):
            used = {"A"}
        if word in ("stx", "sty", "txa", "tya", "pha"):  # perhaps only to give it back
            used -= {word.upper().strip("STPH")[0]}
        taken |= used - own
        own |= {register for register, words in SETS.items() if word in words.split()}
    return taken


def header_faults(lines, exported, tested):
    """A header may leave out In or Out where there is none, but never Clobbers."""
    for index, line in enumerate(lines):
        name = line.statement.split()[1] if line.statement.startswith(".proc") else line.label
        if not ROUTINE_NAME.fullmatch(name) or not (name in exported or ENTRY in line.above):
            continue
        takes = field(line.above, "In")
        if ";" not in line.above:
            yield line, f"{name} has no header"
        elif not field(line.above, "Clobbers"):
            yield line, f"the header of {name} has no Clobbers"
        elif name in tested and not (field(line.above, "Out") or AS_ANOTHER.search(line.above)):
            yield line, f"a caller tests a flag that {name} gives, but its header has no Out"
        elif not AS_ANOTHER.search(takes or ""):
            for register in sorted(registers_taken(lines[index:]) - registers_named(takes)):
                yield line, f"{name} takes {register}, which its header has not under In"


def zero_page_faults(lines):
    inside = False
    for line in lines:
        if SEGMENT.match(line.statement):
            inside = bool(ZERO_PAGE.match(line.statement))
        elif inside and line.statement.startswith((".res", ".tag")) and not line.comment:
            yield line, f"zero-page {line.label or 'byte'} does not say what it holds"
        elif (fixed := FIXED_ZERO_PAGE.fullmatch(line.statement)) and not line.comment:
            yield line, f"zero-page {fixed[1]} does not say what it holds"


def patch_faults(lines):
    """A store into code names the very instruction, with +1 or +2, or the operand itself."""
    procs, proc = [], ""
    is_code, unplaced, places = {}, [], {}
    for line in lines:
        proc = line.statement.split()[1] if line.statement.startswith(".proc") else proc
        procs.append(proc)
        if line.statement.startswith(".proc"):
            unplaced.append(proc)
        elif line.label:
            unplaced.append(f"{proc}::{line.label}" if proc else line.label)
        if definition := DEFINITION.fullmatch(line.statement):
            places[definition[1]] = definition[2], definition[3]
        elif line.statement and not line.statement.startswith(NO_BYTES):
            is_code |= dict.fromkeys(unplaced, bool(INSTRUCTION.match(line.statement)))
            unplaced = []
        proc = "" if line.statement == ".endproc" else proc
    for line, proc in zip(lines, procs, strict=True):
        if store := STORE.fullmatch(line.statement):
            label, more = places.get(store[1], (store[1], ""))
            offset = (more + store[2]).replace(" ", "")
            into_code = is_code.get(f"{proc}::{label}", is_code.get(label))
            if into_code and offset and not OWN_OPERAND.fullmatch(offset):
                yield line, f"{store[1]}{store[2]} patches an operand that has no label of its own"


def faults(folder, root=ROM):
    """What is amiss under a folder, as `file:line: text`."""
    linked = _linked_with(folder, root)
    names = exports(linked), answering(linked)
    return [
        f"{line.path.relative_to(root)}:{line.number}: {text}"
        for lines in map(read, sources(folder))
        for found in (header_faults(lines, *names), zero_page_faults(lines), patch_faults(lines))
        for line, text in found
    ]


def _linked_with(folder, root):
    """A game's names are its own, but it also defines the kernel's and the libraries' hooks."""
    parts = folder.relative_to(root).parts
    whole = root.joinpath(*parts[: 2 if parts[:1] == ("games",) else 1])
    folders = {whole, root / "kernel", root / "lib"}
    return [line for each in folders for path in sources(each) for line in read(path)]


if __name__ == "__main__":
    found = [fault for name in sys.argv[1:] for fault in faults(ROM / name)]
    print("\n".join(found) or "nothing is amiss")
    sys.exit(bool(found))
