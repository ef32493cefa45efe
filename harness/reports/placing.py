"""Finds room for markers' labels, for the side panel and the report alike."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Final, NamedTuple

from usaaf.harness.reports.theatre import Marker, Point, Shape

CELL: Final = 48  # pixels; boxes are filed by the cells that they touch
GAP: Final = 2


class Box(NamedTuple):
    """A rectangle, in pixels."""

    left: float
    top: float
    right: float
    bottom: float

    def cells(self) -> Iterator[tuple[int, ...]]:
        """Those that it touches."""
        columns = range(int(self.left // CELL), int(self.right // CELL) + 1)
        return product(columns, range(int(self.top // CELL), int(self.bottom // CELL) + 1))


def place_labels(
    markers: Sequence[Marker],
    to_pixels: Callable[[Point], Point],
    scale: float,
    measure: Callable[[str], tuple[float, float]],
    bounds: Box,
) -> Iterator[tuple[Marker, Box]]:
    """Each label that fits beside its marker without covering another, the largest first."""
    taken: dict[tuple[int, ...], list[Box]] = defaultdict(list)

    def take(box: Box) -> None:
        for cell in box.cells():
            taken[cell].append(box)

    def is_free(box: Box) -> bool:
        left, top, right, bottom = box
        if left < bounds.left or top < bounds.top or right > bounds.right or bottom > bounds.bottom:
            return False
        return not any(
            left < other[2] and other[0] < right and top < other[3] and other[1] < bottom
            for cell in box.cells()
            for other in taken[cell]
        )

    placed = [(marker, *to_pixels(marker.at), marker.size * scale / 2) for marker in markers]
    for marker, x, y, radius in placed:
        if marker.shape is not Shape.NONE:
            take(Box(x - radius, y - radius, x + radius, y + radius))
    for marker, x, y, radius in sorted(placed, key=lambda entry: -entry[3]):
        if not marker.label:
            continue
        width, height = measure(marker.label)
        reach = radius + GAP
        corners = [
            (x + reach, y - height / 2),
            (x - reach - width, y - height / 2),
            (x - width / 2, y + reach),
            (x - width / 2, y - reach - height),
        ]
        for left, top in (
            [(x - width / 2, y - height / 2)] if marker.shape is Shape.NONE else corners
        ):
            if is_free(box := Box(left, top, left + width, top + height)):
                take(box)
                yield marker, box
                break
