"""The stamp by which a saved game knows the tables that made it (kernel/saving/tables.s).

It is taken from the tables as built, so the way a file was typed or saved does not count. The word
for the rows decides whether a save can be loaded at all, so it must never change with the release:
each game names its rows in `ROWS`, which holds no figure and nothing of how a table is laid out.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from usaaf.rom.tables.listing import Listing

STANDARD: Final = 1  # and 0 stands for a save with no stamp
STAMPS: Final = 0x10000
ROWS: Final = "rows.txt"  # among a game's tables, though no source includes it


def rows_text(*lists: Iterable[str]) -> str:
    """The text of `ROWS`: what each row is called, in each list that the state knows by number."""
    return "\n".join("|".join(names) for names in lists)


def stamp_include(
    tables: Mapping[str, str], standard: Mapping[str, str], row_tables: Sequence[str]
) -> str:
    """The text of stamp.inc, for `tables` beside those made from the built-in data."""
    changed = {name: text for name, text in tables.items() if text != standard.get(name)}
    listing = Listing()
    listing.constant("TABLES_STAMP", _stamp(changed, tables))
    listing.constant("ROWS_STAMP", _stamp(changed, row_tables or tables))
    return str(listing)


def _stamp(changed: Mapping[str, str], names: Iterable[str]) -> int:
    texts = [changed[name] for name in sorted(names) if name in changed]
    if not texts:
        return STANDARD
    lines = (line for text in texts for line in text.splitlines() if not line.startswith(";"))
    return STANDARD + 1 + zlib.crc32("\n".join(lines).encode()) % (STAMPS - STANDARD - 1)
