"""The side panel: the whole map, what is pointed at, the log and the score."""

from usaaf.harness.play.panel.panel import TheatrePanel

__all__ = ["TheatrePanel"]
