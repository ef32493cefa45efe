"""One measured figure, and its row in a Markdown table."""

from collections.abc import Iterable
from typing import Final, NamedTuple

HEADING: Final = "| What | Measured | Target | Notes |\n|---|---|---|---|"


class Figure(NamedTuple):
    """Something measured, and its target."""

    what: str
    value: float | None  # None if it could not be measured, and `note` says why
    unit: str
    note: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_met(self) -> bool | None:
        """None if there is no target, or no figure to hold against it."""
        if self.value is None:
            return None
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least

    def row(self) -> str:
        """For a table under `HEADING`."""
        measured = "not measured" if self.value is None else f"{rounded(self.value)} {self.unit}"
        if self.is_met is False:
            measured = f"**{measured}, missed**"
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound)
        return f"| {self.what} | {measured} | {target} | {self.note} |"


def rounded(value: float) -> str:
    """To three figures, or to a whole number."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def misses(figures: Iterable[Figure]) -> list[str]:
    return [figure.row() for figure in figures if figure.is_met is False]
