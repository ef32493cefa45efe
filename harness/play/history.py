"""One window's past on disk: where to resume, and the moments that it can rewind to."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play.window_snapshot import SUFFIX, WindowSnapshot

Kind = Literal["day", "left"]  # the start of a day; a place that the player went back or away from

KEPT: Final[dict[Kind, int]] = {"day": 100, "left": 20}
POINT_NAME: Final = re.compile(rf"(\d+)-(day|left)\{SUFFIX}")


class History:
    """Files are written in order on a thread of their own, so play never waits for the disk."""

    def __init__(self, folder: Path, warnings: list[str]) -> None:
        self.folder = folder
        self.resume_file = folder / f"resume{SUFFIX}"
        self._warnings = warnings
        self._is_failing = False
        self._writer = ThreadPoolExecutor(1, "history")

    def keep_place(self, window_snapshot: WindowSnapshot) -> None:
        self._writer.submit(lambda: self._write(self.resume_file, window_snapshot.to_bytes()))

    def add(self, kind: Kind, window_snapshot: WindowSnapshot) -> None:
        self.flush()  # at full speed, days could pass faster than they are written
        self._writer.submit(lambda: self._add(kind, window_snapshot.to_bytes()))

    def shelve_place(self) -> None:
        """Make a rewind point of the place that was kept, since it will not be resumed."""
        with suppress(OSError):
            self._add("left", self.resume_file.read_bytes())

    def points(self) -> list[Path]:
        """The newest first."""
        self.flush()
        return [path for _, _, path in self._points()]

    def places_elsewhere(self) -> list[Path]:
        """Where windows that were open beside this one have got to."""
        kind = self.folder.name.rpartition("-")[0]
        places = self.folder.parent.glob(f"{kind}-*/{self.resume_file.name}")
        return sorted(path for path in places if path != self.resume_file)

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        self._writer.shutdown()

    def _points(self) -> list[tuple[int, str, Path]]:
        found = ((POINT_NAME.fullmatch(path.name), path) for path in self.folder.glob("*"))
        return sorted(((int(m[1]), m[2], path) for m, path in found if m), reverse=True)

    def _add(self, kind: Kind, data: bytes) -> None:
        points = self._points()
        number = points[0][0] + 1 if points else 1
        if self._write(self.folder / f"{number:06}-{kind}{SUFFIX}", data):
            for old in [path for _, its_kind, path in points if its_kind == kind][KEPT[kind] - 1 :]:
                with suppress(OSError):
                    old.unlink()

    def _write(self, path: Path, data: bytes) -> bool:
        was_failing, self._is_failing = self._is_failing, False
        try:
            write_file(path, data)
        except HarnessError as error:
            self._is_failing = True
            if not was_failing:
                self._warnings.append(f"Your place cannot be kept for next time: {error}")
        return not self._is_failing
