"""A user's data files change the game, or are refused with the file, the row and the cause."""

import pytest

from support.bulge.board import GAME, NUMBERS
from usaaf.harness import Apple2
from usaaf.harness.games.interface import Setup
from usaaf.rom.errors import DataError
from usaaf.rom.games.bulge import RECIPE
from usaaf.rom.games.bulge.tables import make_tables


def edited(folder, name, old, new):
    text = (RECIPE.folder / "data" / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1))
    return folder


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("hexes.csv", "\n1,2,", "\n1,1,", "row 3: hex 1,1 is listed twice"),
        ("hexes.csv", "\n1,2,", "\n#1,2,", "no row for hex 1,2"),
        ("hexes.csv", "\n1,2,", "\n1,15,", "col is '15'"),
        ("hexes.csv", "TRIER,clear,0,0,german,german,0", "TRIER,clear,0,0,german,,2", "a depot"),
        ("hexes.csv", "SPY,clear", "SPY,swamp", "unknown terrain 'SWAMP'"),
        ("hexsides.csv", "1,4,1,5", "1,4,1,6", "1,4 and 1,6 do not touch"),
        ("hexsides.csv", "1,4,2,3", "1,5,1,4", "listed twice"),
        ("units.csv", "start,2,12", "start,1,12", "hex 1,12 is prohibited"),
        ("units.csv", "start,2,12", "start,2,11", "belongs to the other side"),
        ("units.csv", "start,2,12", "start,4,12", "more than 6 units"),
        ("units.csv", "volksgrenadier", "tank", "the other side's"),
        ("units.csv", "751 GREN", "751 GRENADIERS", "longer than 12"),
        ("unit_types.csv", "\nmeteor,", "\nspitfire,", "unknown type 'SPITFIRE'"),
        ("unit_types.csv", "\nmeteor,", "\n#meteor,", "no row for type METEOR"),
        ("unit_types.csv", "motor,2,9,9", "motor,2,13,9", "attack is '13'"),
        ("calendar.csv", "\n2,", "\n3,", "days 1 to 10, once each"),
        ("cards.csv", "german,FUEL TRAIN", "allied,FUEL TRAIN", "12 cards for each side"),
        ("cards.csv", "PATTON,attacks", "PATTON,v2", "the other side's cards"),
        ("cards.csv", "fuel,-1", "fuel,-x", "amount is"),
        ("victory.csv", "\n2,", "\n9,", "must be more than"),
        ("victory.csv", "german,DECISIVE", "allied,DECISIVE", "below every German one"),
        ("aims.csv", "\n9,8,", "\n1,13,", "prohibited"),
        ("glyphs.txt", "glyph: n7", "glyph: seven", "no drawing named n7"),
    ],
)
def test_a_fault_is_named(tmp_path, name, old, new, cause):
    with pytest.raises(DataError, match=cause) as refusal:
        make_tables(edited(tmp_path, name, old, new))
    assert name in str(refusal.value)


def test_a_spreadsheet_s_spelling_gives_the_same_tables(tmp_path):
    for path in (RECIPE.folder / "data").glob("*.csv"):
        header, *rows = path.read_text().replace(",", ";").title().splitlines()
        lines = ["The Ardennes", header, "", *rows, ";;;"]
        (tmp_path / path.name).write_text("\r\n".join(lines), encoding="utf-8-sig")
    assert make_tables(tmp_path) == make_tables(None)


def test_the_most_units_that_are_allowed_fit_and_fight(tmp_path):
    extra = "".join(f"allied,RESERVE {n:04},SHAEF,tank,1,march,6,1\n" for n in range(33))
    text = (RECIPE.folder / "data" / "units.csv").read_text()
    (tmp_path / "units.csv").write_text(text + extra)
    apple = Apple2(game="bulge", data_dir=tmp_path, strict=True)
    GAME.begin(apple, Setup("ardennes", 1))
    GAME.play_turn(apple)
    assert set(apple.read("unit_hex", 33, 191)) <= set(NUMBERS.values())
    (tmp_path / "units.csv").write_text(text + extra * 2)
    with pytest.raises(DataError, match="1 to 223 units"):
        make_tables(tmp_path)
