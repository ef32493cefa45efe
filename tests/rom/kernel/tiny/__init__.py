"""The tiny game: how it is built."""

from pathlib import Path

from usaaf.rom import DataError, Recipe
from usaaf.rom.games.data_files import data_files
from usaaf.rom.tables import hires, squares
from usaaf.rom.tables.sheet import read_lines

COLUMNS, ROWS = 24, 12
TILES = {"~": squares.SEA, "#": squares.LAND}


def make_tables(data_dir):
    files = data_files(data_dir, RECIPE)
    island = files["island.txt"]
    rows = [line.strip() for line in read_lines(island) if line.strip()]
    if [len(row) for row in rows] != [COLUMNS] * ROWS or set("".join(rows)) - set(TILES):
        raise DataError(f"{island} is not {ROWS} rows of {COLUMNS} marks, each ~ or #")
    grid = [[TILES[mark] for mark in row] for row in rows]
    tiles, title = squares.map_listings(grid, hires.page_of([]), island)
    tiles.constant("MAP_COLUMNS", COLUMNS)
    tiles.constant("MAP_ROWS", ROWS)
    symbols = squares.symbols(files["symbols.txt"])["map"]
    return {"tiles.inc": str(tiles), "title.inc": str(title), "symbols.inc": str(symbols)}


RECIPE = Recipe(
    name="tiny",
    id=200,
    title="TINY ISLAND",
    make_tables=make_tables,
    libraries=["opening", "square_map"],
    without=["list.s"],
    save_pages=1,
    row_tables=["title.inc"],  # which holds the squares
    path=Path(__file__).parent,
)
