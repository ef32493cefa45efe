"""The panel itself: what it knows of the game, and what the mouse does to it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

import pygame
from pygame import FRect

from usaaf.emu.window import paint
from usaaf.emu.window.paint import Painter
from usaaf.harness.games.interface import HostedGame, Keys
from usaaf.harness.games.journal import Journal
from usaaf.harness.machine.memory import Memory
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play.panel import lower
from usaaf.harness.play.panel.drawing import MapPainter
from usaaf.harness.play.panel.view import MOST_ZOOM, View, describe, marker_at, shown
from usaaf.harness.reports.debrief import Chart, TurnRecord
from usaaf.harness.reports.placing import Box, place_labels
from usaaf.harness.reports.theatre import Line, Point, Shape, Theatre

FRAMES_A_LOOK: Final = 10
MARGIN: Final = 10
HEADING_HEIGHT: Final = 28
LOWER_HEIGHT: Final = 180  # at least, if the map is to be cut down to make it
LABEL_TYPE: Final = 10
LABEL_COLOUR: Final = (205, 210, 204)
ZOOM_STEP: Final = 2**0.5
LOG_SHARE: Final = 0.62


class TheatrePanel:
    """Call `follow` once a frame, and `draw` whenever the window is drawn."""

    def __init__(self, type_keys: Callable[[Keys], object]) -> None:
        """`type_keys` is given what a click on the map means."""
        self.changes = 0  # counts up whenever it would look different
        self.theatre: Theatre | None = None  # None while it is blank
        self._type_keys = type_keys
        self._game: tuple[HostedGame, Memory] | None = None
        self._sight: object = None  # whose view of which game it shows
        self._frames = 0
        self._blank_words = ""
        self._layer, self._zoom, self._centre = "", 1.0, (0.0, 0.0)
        self._trails: dict[tuple[str, int], Line] = {}
        self._journal_changes: object = None
        self._messages: list[str] = []
        self._records: Sequence[TurnRecord] = ()
        self._chart: Chart | None = None
        self._scrolled_back = 0
        self._picture: tuple[object, pygame.Surface] | None = None
        self._map_painter = MapPainter()
        self._view: View | None = None
        self._map_pixels, self._log_pixels = pygame.Rect(), pygame.Rect()
        self._unit = 1.0

    # ---- Following the game

    def follow(self, game: HostedGame | None, memory: Memory | None, journal: Journal) -> None:
        """A change of seat shows at once. The rest is looked at every few frames."""
        status = memory.status if memory else None
        if game is None or memory is None or status is None:
            return self._go_blank("")
        if status.wanted is Wanted.HAND_OVER:
            return self._go_blank("The map is hidden while the players change")
        now = game.progress(memory)
        seat = status.seat
        if now and len(now.humans) == 1:
            (seat,) = now.humans
        self._game = game, memory
        self._frames += 1
        if (sight := (game, seat, now and now.number)) != self._sight:
            self._sight, self._frames, self._journal_changes = sight, 0, None
            self._trails, self._scrolled_back, self._layer = {}, 0, ""
        elif self._frames % FRAMES_A_LOOK or (now and now.is_changing):
            return None
        self._show(game.theatre(memory, seat))
        if (changes := (journal, journal.changes)) != self._journal_changes:
            self._journal_changes = changes
            is_this_game = now is not None and journal.number == now.number
            self._records = journal.records(seat) if is_this_game else ()
            self._messages = [m.text for m in journal.messages(seat)] if is_this_game else []
            self._chart = game.debrief(memory, seat, ()).charts[0] if now else None
            self.changes += 1
        return None

    def _go_blank(self, words: str) -> None:
        if self.theatre or words != self._blank_words:
            self.theatre = self._sight = self._game = self._picture = None
            self._blank_words = words
            self.changes += 1

    def _show(self, theatre: Theatre) -> None:
        if self._layer not in theatre.layers:
            self._layer = theatre.layers[0] if theatre.layers else ""
        if theatre == self.theatre:
            return
        before, self._trails = self._trails, {}
        for marker in theatre.markers:
            if marker.has_trail and marker.subject:
                points = before[marker.subject].points if marker.subject in before else []
                points = points if marker.at in points[-1:] else [*points, marker.at]
                self._trails[marker.subject] = Line(points, f"{marker.colour[:7]}80", 1.2)
        self.theatre, self._picture = theatre, None
        self.changes += 1

    # ---- The mouse

    def wheel(self, steps: int, pointer: tuple[int, int]) -> bool:
        """Zoom the map or scroll the log, if the pointer is on one. Says whether it was."""
        if self.theatre and self._view and self._map_pixels.collidepoint(pointer):
            x, y = self._place_of(self._view, pointer)
            zoom = min(max(self._zoom * ZOOM_STEP**steps, 1), MOST_ZOOM)
            (centre_x, centre_y), share = self._view.centre, self._view.zoom / zoom
            self._centre = x + (centre_x - x) * share, y + (centre_y - y) * share
            self._zoom = zoom
        elif self.theatre and self._log_pixels.collidepoint(pointer):
            back = min(self._scrolled_back + 2 * steps, len(self._messages) - 1)
            self._scrolled_back = max(back, 0)
        else:
            return False
        self.changes += 1
        return True

    def pixel_of(self, at: Point) -> tuple[int, int] | None:
        """Where a point of the map was last drawn in the window."""
        if self._view is None:
            return None
        x, y = self._view.to_pixels(at)
        return round(self._map_pixels.x + x), round(self._map_pixels.y + y)

    def _place_of(self, view: View, pointer: tuple[int, int]) -> Point:
        return view.to_map((pointer[0] - self._map_pixels.x, pointer[1] - self._map_pixels.y))

    def _click(self, pointer: tuple[int, int]) -> None:
        if self.theatre and self._game and self._view:
            (game, memory), ground = self._game, self.theatre.background
            x, y = at = self._place_of(self._view, pointer)
            if 0 <= x < ground.width and 0 <= y < ground.height:
                marker = marker_at(self.theatre, self._layer, self._view, at, self._unit)
                self._type_keys(game.click_theatre(memory, at, marker))

    def _choose_layer(self, layer: str) -> None:
        self._layer = layer
        self.changes += 1

    # ---- Drawing

    def draw(self, painter: Painter, box: FRect) -> None:
        """From the top: the caption, the map, its tabs and legend, then the log and the score."""
        painter.fill(box, paint.GROUND)
        theatre, inner = self.theatre, box.inflate(-2 * MARGIN, 0)
        if theatre is None:
            painter.text(self._blank_words, inner, paint.BODY, paint.FAINT, "centre")
            return
        heading = FRect(inner.x, inner.y, inner.width, HEADING_HEIGHT)
        painter.text(theatre.caption, heading, paint.BODY)
        hint = "Point to read, click to order, wheel to zoom"
        if painter.width(theatre.caption) + painter.width(hint, 11) + MARGIN < inner.width:
            painter.text(hint, heading, 11, paint.FAINT, "right")
        ground = theatre.background
        height = min(inner.width * ground.height / ground.width, inner.height - LOWER_HEIGHT)
        map_box = FRect(inner.x, heading.bottom, inner.width, max(height, HEADING_HEIGHT))
        view = self._draw_map(painter, map_box, theatre)

        rest = FRect(inner.x, map_box.bottom + 6, inner.width, 0)
        rest.y = lower.draw_tabs(painter, rest, theatre.layers, self._layer, self._choose_layer)
        rest.y = lower.draw_legend(painter, rest, theatre.legend) + 2
        rest.height = inner.bottom - rest.y - 4
        log = FRect(rest.topleft, (rest.width * LOG_SHARE - MARGIN, rest.height))
        self._log_pixels = painter.pixels(log)
        if self._chart and rest.height > lower.LINE:
            lower.draw_log(painter, log, self._messages, self._scrolled_back)
            chart = FRect(log.right + MARGIN, rest.y, rest.width * (1 - LOG_SHARE), rest.height)
            lower.draw_chart(painter, chart, self._chart, self._records)

        if painter.target(map_box, partial(self._click, painter.pointer)):
            at = self._place_of(view, painter.pointer)
            if words := describe(theatre, self._layer, view, at, painter.unit):
                pointer = painter.pointer[0] / painter.unit, painter.pointer[1] / painter.unit
                lower.draw_description(painter, inner, pointer, words)

    def _draw_map(self, painter: Painter, box: FRect, theatre: Theatre) -> View:
        self._map_pixels, self._unit = painter.pixels(box), painter.unit
        size = max(self._map_pixels.width, 1), max(self._map_pixels.height, 1)
        self._view = view = View.of(theatre.background, size, self._zoom, self._centre)
        if self._picture is None or self._picture[0] != (view, self._layer):
            image = self._map_painter.draw(theatre, self._layer, view, [*self._trails.values()])
            surface = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
            self._letter(Painter(surface, painter.unit, (-1, -1)), theatre, view)
            self._picture = (view, self._layer), surface
        painter.surface.blit(self._picture[1], self._map_pixels)
        return view

    def _letter(self, painter: Painter, theatre: Theatre, view: View) -> None:
        unit = painter.unit
        markers = shown([*theatre.background.markers, *theatre.markers], self._layer)
        size = LABEL_TYPE + (view.size[0] / unit * view.zoom > 800)

        def measure(text: str) -> tuple[float, float]:
            return painter.width(text, size) * unit, size * unit

        bounds = Box(0, 0, *view.size)
        for marker, place in place_labels(
            markers, view.to_pixels, view.marker_scale, measure, bounds
        ):
            left, top, right, bottom = (edge / unit for edge in place)
            colour = lower.rgb(marker.colour) if marker.shape is Shape.NONE else LABEL_COLOUR
            painter.text(marker.label, FRect(left, top, right - left, bottom - top), size, colour)
        for marker in {marker.at: marker for marker in markers if marker.text}.values():
            x, y = (pixel / unit for pixel in view.to_pixels(marker.at))
            share = 0.55 if marker.shape is Shape.TRIANGLE else min(0.85, 1.5 / len(marker.text))
            height = marker.size * view.marker_scale / unit * share
            is_hollow = marker.shape in (Shape.RING, Shape.NONE)
            ink = paint.BLACK if sum(lower.rgb(marker.colour)) > 360 else paint.INK
            ink = lower.rgb(marker.colour) if is_hollow else ink
            painter.text(marker.text, FRect(x - 40, y - 20, 80, 41), height, ink, "centre", True)
