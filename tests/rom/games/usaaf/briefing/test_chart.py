"""The chart of damage and losses, read back from the hi-res page."""

import math

import pytest

from support import war
from support.briefing import briefing, lines

HEIGHT, FEET, LEFT = 36, (46, 102, 158), 30
COLOURS = [(1, 0), (0, 0x80), (1, 0x80)]  # green, blue, orange: odd pixel, palette bit
LOST, CLAIMED = 20, 40


def line_address(y):
    return 0x2000 + y % 8 * 0x400 + y // 8 % 8 * 0x80 + y // 64 * 0x28


def heights(apple, panel):
    """The height of each column of dots in a panel's own colour."""
    odd, palette = COLOURS[panel]
    rows = [apple.read(line_address(FEET[panel] - up), 40) for up in range(HEIGHT)]
    return [
        sum(row[x // 7] >> x % 7 & 1 and row[x // 7] & 0x80 == palette for row in rows)
        for x in range(LEFT + odd, 280, 2)
    ]


def captions(apple):
    """The text that the picture was painted from, by row."""
    return [
        bytes(c & 0x7F for c in apple.read(line_address(8 * row) - 0x1C00, 40)).decode().strip()
        for row in range(20)
    ]


def chart(side, days, damage, **options):
    apple = briefing(side, **options)
    war.set_number(apple, "days_played", days)
    apple.write("chart_damage", damage)
    for force in ("usaaf", "luftwaffe"):
        apple.write(f"chart_{force}_lost", [LOST] * 128)
        apple.write(f"chart_{force}_claimed", [CLAIMED] * 128)
    return apple


def show(apple):
    apple.press("G")
    apple.wait("ESC BACK")
    apple.settle()


@pytest.mark.parametrize(
    ("campaign", "days", "bar", "right_edge"),
    [
        (False, 31, [1, 1, 1, 0], 31),
        (True, 181, [1, 1, 1, 0], 186),
        (True, 187, [1, 0], 372),
        (True, 372, [1, 0], 372),
        (True, 731, [1], 744),
    ],
)
def test_every_sample_has_a_bar_of_its_height(campaign, days, bar, right_edge):
    damage = [n * 37 % 101 for n in range(128)]
    apple = chart("usaaf", days, damage, campaign=campaign)
    show(apple)
    samples = damage[: math.ceil(days / 6) if campaign else days]
    expected = [math.ceil(level * HEIGHT / 100) * dot for level in samples for dot in bar]
    assert heights(apple, 0) == expected + [0] * (125 - len(expected))
    assert lines(apple)[0] == f"DAY 1 {right_edge}"
    apple.expect("A BAR IS SIX DAYS" if campaign else "A BAR IS ONE DAY")


@pytest.mark.rule("R42")
@pytest.mark.parametrize(("side", "enemy"), [("usaaf", 2), ("luftwaffe", 1)])
def test_a_side_sees_the_enemys_losses_only_as_claimed(side, enemy):
    apple = chart(side, 1, [0])
    show(apple)
    for panel in (1, 2):
        losses = CLAIMED if panel == enemy else LOST
        assert heights(apple, panel)[0] == math.ceil(losses * HEIGHT / 50)
        assert captions(apple)[7 * panel].endswith("AS CLAIMED") == (panel == enemy)


@pytest.mark.parametrize(
    ("packed", "losses", "scale"),
    [(50, 50, 50), (51, 51, 100), (130, 144, 150), (187, 600, 600), (255, 1144, 1200)],
)
@pytest.mark.parametrize(("series", "panel"), [("usaaf_lost", 1), ("luftwaffe_claimed", 2)])
def test_both_sides_share_the_least_scale_that_fits(series, panel, packed, losses, scale):
    apple = chart("usaaf", 2, [130, 7])
    apple.poke(f"chart_{series}", packed, 1)
    show(apple)
    assert [captions(apple)[row] for row in (1, 8, 15)] == ["150", str(scale), str(scale)]
    assert heights(apple, panel)[4] == math.ceil(losses * HEIGHT / scale)


def test_the_chart_paints_its_text_and_rules_on_a_clean_page_above_line_160():
    apple = chart("usaaf", 0, [99])
    apple.write(0x2000, [0x55] * 0x2000)
    show(apple)
    apple.expect("NO DAY HAS BEEN FLOWN YET")
    page = {y: apple.read(line_address(y), 40) for y in range(192)}
    letter_t = [0b111111, *[0b001100] * 6, 0]
    assert captions(apple)[14].startswith("LUFT")
    assert [page[14 * 8 + y][7] for y in range(8)] == letter_t
    for foot in FEET:
        assert page[foot + 1][4:] == bytes([0x7F] * 36)
        assert not any(any(page[foot - up][4:]) for up in range(HEIGHT))
    assert all(set(page[y]) == {0x55} for y in range(160, 192))
