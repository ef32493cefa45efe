"""CSV files as people and spreadsheets save them, and cells read with their checks."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NoReturn, TypeVar

from usaaf.asm.text import TextError
from usaaf.rom.errors import DataError
from usaaf.rom.user_text import read_user_text

T = TypeVar("T")

NONE: Final = 0xFF
FIRST_MONTH: Final = 1943 * 12 + 8
LAST_YEAR: Final = 1960
MOST_CHARACTERS: Final = 250_000  # in a file; the largest of ours has a sixteenth of that
DELIMITERS: Final = ",;\t|"
WHOLE_NUMBER: Final = re.compile(r"\+?([0-9]{1,9})([.,]0{1,2})?")
MONTH_NAMES: Final = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"
DATES: Final = (
    re.compile(r"(?P<year>[0-9]{4})[-/.](?P<month>[0-9]{1,2})([-/.][0-9]{1,2}([ T][0:]+)?)?"),
    # What a spreadsheet makes of those: Aug-43, 1 August 1943.
    re.compile(r"([0-9]{1,2}[- ])?(?P<month>[A-Z]{3})[A-Z]*[- ](?P<year>(19)?[0-9]{2})"),
)
MONTHS: Final = {
    spelling: number
    for number, name in enumerate(MONTH_NAMES.split(), 1)
    for spelling in (name, str(number), f"{number:02}")
}
PRINTABLE: Final = re.compile(r"[ !#-Z]+")  # on a II+, and between quotes in assembly
# Such as #REF!, #NAME?, #N/A, or #BEZUG! in German.
SPREADSHEET_ERROR: Final = re.compile(
    r"#[¡¿]?[^\W\d][\w/]{1,12} ?[!?]|#N[/.]?[ABDV]|#GETTING_DATA|###+|ERR:5\d\d"
)
CURLY_QUOTES: Final = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")


def fold(text: str) -> str:
    """The spelling by which names are matched: capitals, single spaces, no accents."""
    letters = unicodedata.normalize("NFKD", text.translate(CURLY_QUOTES))
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(bare.upper().split())


@dataclass(frozen=True)
class Row:
    """One row of a sheet. Each reader raises DataError with the file, row and reason."""

    path: Path
    line: int
    cells: Mapping[str, str]

    def fail(self, reason: str) -> NoReturn:
        """Refuse this row."""
        raise DataError(f"{self.path}, row {self.line}: {reason}")

    def __getitem__(self, column: str) -> str:
        return self.cells[column]

    def name(self, column: str, width: int) -> str:
        """A name that an Apple II can print in `width` columns."""
        name = self[column]
        if not PRINTABLE.fullmatch(name):
            self.fail(f"{column} {name!r} is empty or has a character that an Apple II lacks")
        if len(name) > width:
            self.fail(f"{column} {name} is longer than {width} characters")
        return name

    def number(self, column: str, least: int = 0, most: int = 255, blank: int | None = None) -> int:
        """A whole number. An empty cell is `blank`, if that is given."""
        if not self[column] and blank is not None:
            return blank
        match = WHOLE_NUMBER.fullmatch(self[column])
        if not match or not least <= int(match[1]) <= most:
            self.fail(f"{column} is {self[column]!r}, not a whole number from {least} to {most}")
        return int(match[1])

    def month(self, column: str, blank: int | None = None) -> int:
        """Months since August 1943, from YYYY-MM or YYYY-MM-DD."""
        if not self[column] and blank is not None:
            return blank
        match = next(filter(None, (date.fullmatch(self[column]) for date in DATES)), None)
        if not match or match["month"] not in MONTHS:
            self.fail(f"{column} is {self[column]!r}, not a date written as YYYY-MM")
        year = int(match["year"]) + (1900 if len(match["year"]) == 2 else 0)
        month = year * 12 + MONTHS[match["month"]] - FIRST_MONTH
        if month < 0 or year > LAST_YEAR:
            self.fail(f"{column} {self[column]} is not from 1943-08 to {LAST_YEAR}-12")
        return month

    def choice(self, column: str, choices: Mapping[str, T], blank: T | None = None) -> T:
        """What the cell stands for among `choices`. An empty cell is `blank`, if that is given."""
        if not self[column] and blank is not None:
            return blank
        if self[column] not in choices:
            known = f" (one of {', '.join(choices)})" if len(choices) <= 24 else ""
            self.fail(f"unknown {column} {self[column]!r}{known}")
        return choices[self[column]]


def read_lines(path: Path) -> list[str]:
    try:
        text = read_user_text(path)
    except TextError as error:
        raise DataError(str(error)) from None
    if len(text) > MOST_CHARACTERS:
        raise DataError(f"{path} is over the limit of {MOST_CHARACTERS:,} characters")
    return text.split("\n")


def read_sheet(path: Path, columns: Sequence[str]) -> list[Row]:
    """The rows below the first line that names all of `columns`, in any order."""
    lines = [line.translate(CURLY_QUOTES) for line in read_lines(path)]
    try:
        start, delimiter, header = _find_header(path, lines, columns)
    except csv.Error as error:
        raise DataError(f"{path} is not CSV: {error}") from None
    rows = []
    for line, cells in _records(path, lines, start + 1, delimiter, len(header)):
        row = Row(path, line, dict(zip(header, cells + [""] * len(header), strict=False)))
        is_comment = bool(cells) and cells[0].startswith("#")
        for cell in cells[:1] if is_comment else (row[column] for column in columns):
            if SPREADSHEET_ERROR.fullmatch(cell) and (any(cells[1:]) or cell == "#REF!"):
                row.fail(f"a cell holds the spreadsheet's error {cell}")
        if any(cells) and not is_comment:
            if any(cells[len(header) :]):
                row.fail(f"{len(cells)} cells under {len(header)} column names")
            rows.append(row)
    return rows


def _records(
    path: Path, lines: list[str], first: int, delimiter: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    """Each with the row on which it begins. A quoted cell may run over lines, but hide no row."""
    body = [f"{line}\n" for line in (*lines[first:], "")]
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True)
    begun = 0
    try:
        for record in reader:
            swallowed = body[begun + 1 : reader.line_num]
            is_cut_off = bool(swallowed) and reader.line_num == len(body)
            inside = (line for cell in record for line in cell.split("\n")[1:])
            if is_cut_off or any(line.count(delimiter) >= max(width // 2, 1) for line in inside):
                raise csv.Error
            yield first + begun + 1, [*map(fold, record)]
            begun = reader.line_num
    except csv.Error:
        raise DataError(
            f'{path}, row {first + begun + 1}: a quote (") opens here and is not closed in this row'
        ) from None


def _find_header(
    path: Path, lines: list[str], columns: Sequence[str]
) -> tuple[int, str, list[str]]:
    fewest_missing = list(columns)
    for index, line in enumerate(lines[:50]):
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = [re.sub("[ -]", "_", fold(cell)).lower() for cell in cells]
            missing = [column for column in columns if column not in header]
            if not missing:
                for column in columns:
                    if header.count(column) > 1:
                        raise DataError(f"{path}, row {index + 1}: two columns are named {column}")
                return index, delimiter, header
            fewest_missing = min(fewest_missing, missing, key=len)
    raise DataError(f"{path} has no column named {', '.join(fewest_missing)}")


def index_by(rows: Sequence[Row], column: str) -> dict[str, int]:
    """Each row's place by its cell in `column`, which no two may share."""
    places: dict[str, int] = {}
    for place, row in enumerate(rows):
        if places.setdefault(row[column], place) != place:
            row.fail(f"{column} {row[column]} is also on row {rows[places[row[column]]].line}")
    return places
