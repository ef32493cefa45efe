"""The two player aid cards, drawn from the data that the game is built from."""

from typing import Final

from PIL import Image

from usaaf.harness.games.bigthree.atlas import BORDER_COLOUR, Atlas
from usaaf.harness.games.bigthree.guide import HELP
from usaaf.harness.games.bigthree.position import KINDS
from usaaf.harness.reports import hexes
from usaaf.harness.reports.paper import (
    GREY,
    HEIGHT,
    INK,
    MARGIN,
    NAVY,
    RUST,
    WIDTH,
    MapPrinter,
    as_png,
    draw_table,
    font,
    new_card,
)
from usaaf.harness.reports.theatre import Area
from usaaf.rom.games.bigthree.tables.data import GRID, POWER_SIDES, POWERS, Hex

GAME: Final = "The Big Three"
TOP: Final = 220
SIDE_COLUMN: Final = 2620
HOMELANDS: Final = ("#e4d8f5", "#d3ecd6", "#fbdcc4")
TINTS: Final = {"SEA": "#dcebf7", "PROHIBITED": "#c9c9c9"}
OTHER_LAND: Final = "#fbf8ea"
SIGNS: Final = {
    "capital": "CAP",
    "industry": "IND",
    "port": "PORT",
    "island": "ISL",
    "supply_source": "S",
}
TERRAIN_SIGNS: Final = {"MOUNTAIN": "MTN", "MARSH": "MARSH", "FORT": "FORT"}

MAP_KEY: Final = (
    ("Sign", "Means"),
    ("CAP", "Capital: -1 to attacks"),
    ("IND", "Industry: -1"),
    ("MTN, MARSH", "Mountain, marsh: -1"),
    ("FORT", "Fort: -3"),
    ("PORT, ISL", "Port, island"),
    ("S", "Source of supply"),
    ("3 VP", "For its own side"),
    ("Blue line", "Water between"),
    ("Red line", "Border of a front"),
    ("Grey", "Prohibited"),
)
MODIFIERS: Final = (
    ("On screen", "When", "Add"),
    ("WORN", "Each earlier attack on the unit this season", "+1"),
    ("TYPE", "Armor on infantry; infantry on armor", "+1; -1"),
    ("TYPE", "Armor on airborne; any other on airborne", "+2; +1"),
    ("TERRAIN", "Capital, industry, mountain or marsh", "-1"),
    ("FORT", "A fort", "-3"),
    ("BHEAD", "A bridgehead", "-1"),
    ("COVER", "A ground unit on a fighter with support", "-2"),
    ("VOYAGE", "A fleet, for each 3 areas sailed", "-1"),
    ("PARA", "Your airborne unit is in the area", "+1"),
    ("MORALE", "French or Italians attack; are attacked", "-1; +1"),
    ("WINTER", "In the USSR: by the Axis; by the Soviets", "-3; +3"),
    ("", "The same in 1942, and in 1943", "2, 1"),
    ("ROMMEL", "German armor in Africa, to 1942", "+1; -1"),
    ("RADAR", "On the U-boat, from 1944", "+3"),
    ("NORWAY", "An assault on neutral Norway", "+1"),
)
PHASES: Final = (
    ("Phase", "What happens"),
    ("I", "Victory points are counted"),
    ("II", "In spring: MPs = VPs + a third of those left (Soviets, a quarter)"),
    ("III", "Armies out of supply are marked, and cannot move"),
    ("IV", "Each front: offensive (1 MP), attrition or pass. Then strategic"),
    ("V", "Build and deploy"),
    ("VI", "A power whose capitals are all lost surrenders"),
    ("VII", "Lost: fleets at sea, aircraft off their land, armies still cut off"),
)


def cards(atlas: Atlas) -> dict[str, bytes]:
    """`map` and `tables`."""
    return {"map": as_png(_map(atlas)), "tables": as_png(_tables(atlas))}


def _tint(area: Hex) -> str:
    if area.country in POWERS:
        return HOMELANDS[POWER_SIDES[POWERS.index(area.country)]]
    return TINTS.get(area.terrain, OTHER_LAND)


def _map(atlas: Atlas) -> Image.Image:
    card, draw = new_card(GAME, "Map", "An area is given by its row and column")
    printer = MapPrinter(draw, (MARGIN, TOP, SIDE_COLUMN - 60, HEIGHT - 60), atlas.background)
    printer.outlines(
        (Area(hexes.outline(at), _tint(area), "#b4bcc6") for at, area in atlas.data.hexes.items()),
        (
            line._replace(colour=GREY) if line.colour == BORDER_COLOUR else line
            for line in atlas.lines
        ),
    )
    for place, area in atlas.data.hexes.items():
        x, y = printer.pixel(hexes.centre(place))
        if area.is_land:
            face = font(21 if len(area.name) < 10 else 18, bold="capital" in area.features)
            draw.text((x, y), atlas.name(place), INK, face, "mm")
        signs = [sign for feature, sign in SIGNS.items() if feature in area.features]
        signs += [TERRAIN_SIGNS.get(area.terrain, ""), area.row["arrow"]]
        draw.text((x, y - 26), " ".join(filter(None, signs)), NAVY, font(17, bold=True), "mm")
        if points := area.row.number("vp_home", blank=0):
            draw.text((x, y + 28), f"{points} VP", RUST, font(21, bold=True), "mm")
    for number in range(GRID.rows):
        across, down = (printer.pixel(hexes.centre(at)) for at in ((number, 0), (0, number)))
        draw.text((across[0], TOP - 24), str(number + 1), GREY, font(28), "mm")
        draw.text((MARGIN - 34, down[1]), str(number + 1), GREY, font(28), "mm")
    draw_table(draw, (SIDE_COLUMN, TOP), WIDTH - MARGIN - SIDE_COLUMN, "Key", MAP_KEY, 28)
    return card


def _tables(atlas: Atlas) -> Image.Image:
    card, draw = new_card(
        GAME, "Tables", "A attacker lost, S stalemate, R retreat, D defender lost"
    )
    width = (WIDTH - 2 * MARGIN - 120) // 2
    results = [
        (row["table"].replace("_", " on ").capitalize(), *(row[total] for total in "1234567"))
        for row in atlas.data.combat
    ]
    columns = ("cost", "offensive_moves", "attrition_moves", "strategic_moves")
    units = [
        (kind.capitalize(), *(str(row.number(column, blank=0) or "") for column in columns))
        for kind, row in zip(KINDS, atlas.data.unit_types, strict=True)
    ]
    left = {
        "Combat": [("Die + modifiers", *"1234567"), *results],
        "Units": [("", "MPs", "Moves: offensive", "attrition", "strategic"), *units],
        "A turn": PHASES,
    }
    right = {
        "Modifiers": MODIFIERS,
        "Keys": [("Key", "Does"), *(key for group in HELP for key in group.keys)],
    }
    for x, tables in ((MARGIN, left), (WIDTH - MARGIN - width, right)):
        y = TOP - 40
        for title, rows in tables.items():
            y = draw_table(draw, (x, y), width, title, rows, 37)
    return card
