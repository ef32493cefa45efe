"""Booting, formatting, saving and loading on machines that are not the usual one."""

import itertools

import pytest

from support import saves
from support.game import begin
from usaaf.disk import Disk
from usaaf.harness import Apple2

MACHINES = [
    pytest.param(
        {"slot": slot, "drive_speed": speed, "spin_up": spin_up, "seed": seed},
        drive,
        id=f"slot {slot}, speed {speed}, spin-up {spin_up}, drive {drive}",
        marks=[] if seed in (3, 44) else [pytest.mark.slow],
    )
    for seed, (slot, speed, spin_up, drive) in enumerate(
        itertools.product((4, 5, 6, 7), (0.97, 1.0, 1.03), (0.3, 1.5), (1, 2))
    )
]


def switch_on(apple, drive):
    apple.boot()
    apple.wait("PRESS SPACE TO BEGIN")
    apple.type("2" * (drive - 1))


@pytest.mark.parametrize(("options", "drive"), MACHINES)
def test_a_game_is_saved_on_a_blank_disk_and_resumed(options, drive):
    apple = Apple2(strict=True, **options)
    switch_on(apple, drive)
    begin(apple)
    saves.to_first_chance(apple)
    game, disk = saves.state(apple), Disk.blank()
    apple.press("S")
    saves.offer(apple, disk, drive)
    apple.type("IY")
    apple.wait("WHICH GAME")
    apple.type("6\n")
    apple.wait("SAVED AS GAME 6")

    switch_on(apple, drive)
    apple.type("1 ")
    saves.offer(apple, disk, drive)
    apple.press("6")
    apple.wait("GAME 6 IS LOADED")
    assert saves.state(apple) == game
    assert len(disk.to_sectors()) == 143_360


@pytest.mark.slow
def test_the_game_boots_whatever_power_on_leaves_and_wherever_the_head_is():
    for seed in range(100, 200):
        apple = Apple2(strict=True, seed=seed, slot=1 + seed % 7)
        apple.boot()
        apple.wait("PRESS SPACE TO BEGIN", within=6)


@pytest.mark.slow
@pytest.mark.parametrize("speeds", [(0.97, 1.03, 0.97), (1.03, 0.97, 1.03)])
def test_a_disk_is_formatted_written_and_read_on_three_different_drives(speeds):
    disk, games = Disk.blank(), {}
    for slot, speed in enumerate(speeds, start=1):
        apple = Apple2(drive_speed=speed)
        switch_on(apple, 1)
        begin(apple, number=slot)
        saves.to_first_chance(apple)
        apple.press("S")
        if saves.offer(apple, disk).shows("UNFORMATTED"):
            apple.type("IY")
        apple.type(f"{slot}\n")
        apple.wait("SAVED AS GAME")
        games[slot] = saves.state(apple)
        apple.insert(None)
    for slot, game in games.items():
        switch_on(apple, 1)
        apple.type("1 ")
        assert saves.state(saves.load(apple, disk, slot)) == game
    assert len(disk.to_sectors()) == 143_360
