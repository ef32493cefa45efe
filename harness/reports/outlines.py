"""Turns a black-and-white picture of land and sea into a theatre's outlines."""

from typing import Final

import contourpy
import numpy as np
from PIL import Image, ImageFilter

from usaaf.harness.reports.theatre import Area, Colour

SAMPLES_ACROSS: Final = 400
BLUR: Final = 1.0  # samples
FEWEST_POINTS: Final = 8  # anything smaller is a speck


def trace_land(
    picture: Image.Image, size: tuple[float, float], land: Colour, sea: Colour, coast: Colour
) -> list[Area]:
    """White is land. `size` is the map's, in its own units. Lakes follow the land they lie in."""
    step = size[0] / SAMPLES_ACROSS
    grey = picture.convert("L").resize((SAMPLES_ACROSS, round(size[1] / step)))
    samples = np.asarray(grey.filter(ImageFilter.GaussianBlur(BLUR)), float)
    # Land runs on a little past the map's edge, so that no coast is drawn along it.
    heights = np.pad(np.pad(samples, 3, "edge"), 1)
    rings = contourpy.contour_generator(z=heights, line_type="Separate").lines(128)
    found = []
    for ring in rings:
        points = (np.asarray(ring)[::2] - 3.5) * step
        x, y = points.T
        extent = float(np.sum(x * np.roll(y, -1) - y * np.roll(x, -1)))  # negative round a lake
        if len(points) >= FEWEST_POINTS:
            outline = [(across, down) for across, down in points.round(2).tolist()]
            found.append((-abs(extent), Area(outline, land if extent > 0 else sea, coast)))
    return [area for _, area in sorted(found, key=lambda entry: entry[0])]
