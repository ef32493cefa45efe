"""A game's labels answer only for the build that they describe."""

import gzip
import io
from pathlib import Path

import pytest

from support.outside import PROJECT
from usaaf.disk import Disk
from usaaf.harness import Apple2, HarnessError
from usaaf.harness.machine.builds import standard_game
from usaaf.harness.script.commands import read_snapshot
from usaaf.rom import games

RELEASED = PROJECT / "tests" / "harness" / "play" / "samples" / "version-1.snapshot"


def test_labels_are_refused_for_a_snapshot_of_another_build_until_the_next_boot():
    apple = Apple2()
    apple.restore(read_snapshot(RELEASED))
    with pytest.raises(HarnessError, match="another build"):
        apple.peek("days_played")
    assert apple.address("MonitorReset") == 0xFA62
    apple.boot()
    assert apple.address("days_played")


def test_labels_are_refused_for_a_disk_of_another_build():
    apple = Apple2(disk=read_snapshot(RELEASED).disks[0])
    with pytest.raises(HarnessError, match="another build"):
        apple.address("days_played")
    assert Apple2(disk=Disk.from_sectors(standard_game().side1)).address("days_played")


def test_a_snapshot_brings_its_own_game_unless_another_is_named(usaaf, monkeypatch):
    played = Apple2(game="britain")
    played.boot()
    snapshot = played.machine.snapshot()
    named = Apple2(game="usaaf")
    named.restore(snapshot)
    with pytest.raises(HarnessError, match="another --game"):
        named.constant("GAME_ID")
    Path("a.snapshot.gz").write_bytes(gzip.compress(snapshot.to_bytes()))
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    assert usaaf("debug", "a.snapshot.gz").status == 0
    unnamed = Apple2()
    unnamed.restore(snapshot)
    assert unnamed.constant("GAME_ID") == games.recipe("britain").id
