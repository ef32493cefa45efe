"""One window's past on disk: where to resume, and the points that it can rewind to."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

from usaaf.harness.errors import HarnessError
from usaaf.harness.files import write_file
from usaaf.harness.play.window_snapshot import SUFFIX, WindowSnapshot

# The start of a turn; a place that the player went back from; a game that gave way to another.
Kind = Literal["day", "rewound", "left"]

KEPT: Final[dict[Kind, int]] = {"day": 100, "rewound": 20}  # a game that was left stays for good
POINT_NAME: Final = re.compile(rf"(\d+)-(day|rewound|left)\{SUFFIX}")
RESUME: Final = f"resume{SUFFIX}"
FINISHED: Final = f"finished{SUFFIX}"


class History:
    """Files are written in order on a thread of their own, so play never waits for the disk."""

    def __init__(self, folder: Path, warnings: list[str]) -> None:
        self.folder = folder
        self.resume_file = folder / RESUME
        self._warnings = warnings
        self._is_failing = False
        self._unwritten: list[bytes] = []  # games that were left while the disk was full
        self._writer = ThreadPoolExecutor(1, "history")

    @property
    def is_failing(self) -> bool:
        """Whether the last file could not be written."""
        return self._is_failing

    def keep_place(self, snapshot: WindowSnapshot) -> None:
        """Make it the place to resume."""
        self._writer.submit(lambda: self._keep_place(snapshot.to_bytes()))

    def keep_finished(self, snapshot: WindowSnapshot) -> None:
        """Make it the last finished game, for `usaaf report`."""
        self._writer.submit(lambda: self._write(self.folder / FINISHED, snapshot.to_bytes()))

    def add(self, kind: Kind, snapshot: WindowSnapshot) -> None:
        """Make it a rewind point."""
        self.flush()  # at full speed, turns could pass faster than they are written
        self._writer.submit(lambda: self._add(kind, snapshot.to_bytes()))

    def shelve_place(self) -> None:
        """Make a rewind point of the place that was kept, since it will not be resumed."""
        with suppress(OSError):
            data = self.resume_file.read_bytes()
            self._writer.submit(lambda: self._add("left", data))

    def points(self) -> list[Path]:
        """The newest first."""
        self.flush()
        return [path for _, _, path in self._points()]

    def places_elsewhere(self) -> list[Path]:
        """Where windows that were open beside this one have got to."""
        kind = self.folder.name.rpartition("-")[0]
        places = self.folder.parent.glob(f"{kind}-*/{RESUME}")
        return sorted(path for path in places if path != self.resume_file)

    def flush(self) -> None:
        """Wait until all has been written."""
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        """Write what is left, and end the thread."""
        self._writer.shutdown()

    def _points(self) -> list[tuple[int, str, Path]]:
        found = ((POINT_NAME.fullmatch(path.name), path) for path in self.folder.glob("*"))
        return sorted(((int(m[1]), m[2], path) for m, path in found if m), reverse=True)

    def _keep_place(self, data: bytes) -> None:
        """The old place is not written over while it may be the only copy of a game."""
        waiting, self._unwritten = self._unwritten, []
        for left in waiting:
            self._add("left", left)
        if not self._unwritten:
            self._write(self.resume_file, data)

    def _add(self, kind: Kind, data: bytes) -> None:
        points = self._points()
        number = points[0][0] + 1 if points else 1
        if not self._write(self.folder / f"{number:06}-{kind}{SUFFIX}", data):
            self._unwritten += [data] * (kind == "left")
        elif kind in KEPT:
            for old in [path for _, its_kind, path in points if its_kind == kind][KEPT[kind] - 1 :]:
                with suppress(OSError):
                    old.unlink()

    def _write(self, path: Path, data: bytes) -> bool:
        try:
            write_file(path, data)
        except HarnessError as error:
            if not self._is_failing:
                self._warnings.append(f"Your place cannot be kept for next time: {error}")
            self._is_failing = True
        else:
            self._is_failing = False
        return not self._is_failing
