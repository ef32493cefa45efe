"""Damages a good sample of each kind of input, and gives it to its reader.

The reader must accept it or raise its own error. `make fuzz FUZZ="SECONDS [KIND...]"` gives each
kind that much CPU time.
"""

import gzip
import json
import re
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random

from support.archives import unzipped, zipped
from support.floppies import pattern_disk
from support.machines import new_machine
from support.outside import PROJECT
from support.random_programs import random_layout, random_sources
from usaaf import asm
from usaaf.asm.directives import DIRECTIVES
from usaaf.asm.reports import label_file, listing
from usaaf.asm.text import TextError
from usaaf.asm.token_functions import TOKEN_FUNCTIONS
from usaaf.disk import DiskError
from usaaf.disk.files import decode_image, encode_image
from usaaf.emu import EmulatorError
from usaaf.emu.window.settings import SETTINGS, Settings
from usaaf.harness import HarnessError
from usaaf.harness.play.window_snapshot import WindowSnapshot
from usaaf.harness.script.commands import COMMANDS
from usaaf.harness.script.parse import read_script
from usaaf.rom import DataError
from usaaf.rom.disk_label import disk_kind
from usaaf.rom.games.data_files import data_files
from usaaf.rom.games.usaaf.tables import make_tables

REFUSALS = (asm.AssemblyError, TextError, DiskError, EmulatorError, HarnessError, DataError)
EDGES = (-1, 0, 1, 2, 127, 128, 255, 256, 65535, 65536, 2**31, 2**32, 2**63)
ODD_WORDS = (*map(str, EDGES), *"(){},:;=#*-+/$%\\\"'\n\t@é²ß\u201c\u2028", "9" * 5000)
ODD_VALUES = (*EDGES, None, True, 0.5, float("nan"), "", "\0", "\ud800", [], [[]], {})
LINKER_WORDS = "%O %S yes no bss zp load run align offset start size fill file weak SYMBOLS"


def damaged_text(text, random, words=()):
    """A few words dropped, doubled or changed, and now and then another encoding."""
    pieces = re.findall(r"[.@$%]?\w+|.", text, re.DOTALL)
    for _ in range(random.choice((1, 1, 2, 3, 8))):
        index = random.randrange(len(pieces))
        other = random.choice(random.choice((pieces, ODD_WORDS, words or pieces)))
        if pieces[index].isdigit() and random.random() < 0.5:
            other = str(random.randrange(random.choice((4, 40, 300))))
        pieces[index] = random.choice(("", other, other, f" {other} ", pieces[index] + other))
    if random.random() < 0.95:
        return "".join(pieces).encode()
    return damaged_bytes("".join(pieces).encode(random.choice(("utf-8-sig", "utf-16"))), random)


def damaged_bytes(data, random):
    """Mostly near the ends, where headers and directories are."""
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 2, 4, 16))):
        reach = random.randint(0, min(len(data), random.choice((64, 300, 1600, len(data)))))
        at = reach if random.random() < 0.8 else len(data) - reach
        size = random.choice((1, 1, 1, 2, 4, 40))
        edge = (random.choice(EDGES) % 256**size).to_bytes(size, "little")
        junk = random.choice((edge, random.randbytes(size)))
        if random.random() < 0.93:
            data[at : at + size] = junk
        else:
            data[at:] = random.choice((b"", junk + data[at:], data[at + size :]))
    return bytes(data)


def damaged_json(value, random):
    if not value or not isinstance(value, dict | list) or random.random() < 0.05:
        nearby = random.randrange(1 << random.randrange(1, 40))
        return random.choice((random.choice(ODD_VALUES), nearby))
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.05:
        del value[key]
    else:
        value[key] = damaged_json(value[key], random)
    return value


def written(path, data):
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def assembly(random, folder):
    main, provider = random_sources(random)
    text = damaged_text(main, random, (*DIRECTIVES, *sorted(TOKEN_FUNCTIONS), "::", ":+", "a:"))
    program = asm.build([written(folder / "main.s", text), written(folder / "other.s", provider)])
    listing(program), label_file(program)


def linker_file(random, folder):
    modules, layout = random_layout(random)
    sources = [written(folder / f"{index}.s", text) for index, text in enumerate(modules)]
    config = written(folder / "a.cfg", damaged_text(layout, random, LINKER_WORDS.split()))
    listing(asm.build(sources, config))


def script(random, folder):
    sample = random.choice(sorted((PROJECT / "tests").rglob("*.keys"))).read_text("utf-8")
    text = re.sub(r'include ".*"', 'include "b.keys"', sample)
    written(folder / "b.keys", 'poke word pool+1 = $10\ninsert "a.dsk" drive 2 at 1s\n')
    read_script(written(folder / "a.keys", damaged_text(text, random, (*COMMANDS, "a.keys"))))


def table(random, folder):
    texts = [path for path in data_files(None).values() if path.suffix != ".png"]
    sample = random.choice(texts)
    path = written(folder / sample.name, damaged_text(sample.read_text("utf-8"), random))
    try:
        make_tables(folder)
    finally:
        path.unlink()


@cache
def _image(extension):
    return encode_image(pattern_disk(), Path(f"a.{extension}"))


def image(extension, random, folder):
    data = damaged_bytes(_image(extension), random)
    if extension == "woz":
        data = data[:8] + bytes(4) + data[12:]  # no checksum, or little else would be reached
    disk = decode_image(data, f"a.{extension}").disk
    disk_kind(disk)
    machine = new_machine(traps=False)
    machine.insert(disk)
    machine.run(2_000_000)
    encode_image(disk, Path(f"a.{random.choice(('dsk', 'woz', 'nib', '2mg'))}"))


def archive(random, folder):
    sectors = bytes(143_360)
    data = random.choice((gzip.compress(sectors, mtime=0), zipped({"a.dsk": sectors, "b": b""})))
    decode_image(damaged_bytes(data, random), "a.dsk")


def snapshot(random, folder):
    """Damaged inside the archive, and then run: the compiled core checks no index."""
    members = unzipped(random.choice(sorted(PROJECT.glob("tests/**/*.snapshot"))).read_bytes())
    for _ in range(random.randint(1, 3)):
        name = random.choice([name for name in members if name.endswith(".json")])
        members[name] = json.dumps(damaged_json(json.loads(members[name]), random)).encode()
    if random.random() < 0.3:
        name = random.choice(sorted(members))
        members[name] = damaged_bytes(members[name], random)
    data = zipped(members) if random.random() < 0.9 else damaged_bytes(zipped(members), random)
    machine = new_machine(traps=False)
    machine.restore(WindowSnapshot.read(written(folder / "a.snapshot", data)).machine)
    machine.run(100_000)
    machine.text(), machine.call_stack(), machine.snapshot().to_bytes()


def settings(random, folder):
    stored = {"version": 1} | {name: setting.default for name, setting in SETTINGS.items()}
    text = json.dumps(damaged_json(stored, random))
    data = random.choice((text.encode(), damaged_text(text, random)))
    read = Settings(written(folder / "settings.json", data))
    assert all(read[name] in setting.allowed for name, setting in SETTINGS.items())
    read["volume"] = 25
    assert Settings(read.path)["volume"] == 25


KINDS = {
    "assembly": assembly,
    "linker-file": linker_file,
    "script": script,
    "table": table,
    **{extension: partial(image, extension) for extension in ("dsk", "po", "2mg", "nib", "woz")},
    "archive": archive,
    "snapshot": snapshot,
    "settings": settings,
}


def attempt(kind, seed, folder):
    """Whether the input made from this seed was accepted."""
    with suppress(*REFUSALS):
        KINDS[kind](Random(seed), folder)
        return True
    return False


def fuzz(kind, seconds, folder):
    began, accepted, faults = time.process_time(), 0, set()
    for seed in count():
        before = time.process_time()
        if before - began >= seconds:
            break
        try:
            accepted += attempt(kind, seed, folder)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in faults:
                faults.add(place)
                print(f"{kind}, seed {seed}: {traceback.format_exc(-4)}", flush=True)
        if (taken := time.process_time() - before) > 2:
            print(f"{kind}, seed {seed}: took {taken:.1f} s", flush=True)
    print(f"{kind}: {seed:,} inputs, {accepted:,} accepted, {len(faults)} faults", flush=True)


if __name__ == "__main__":
    for kind in sys.argv[2:] or KINDS:
        with tempfile.TemporaryDirectory() as folder:
            fuzz(kind, float(sys.argv[1]), Path(folder))
