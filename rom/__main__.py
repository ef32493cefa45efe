"""`python -m usaaf.rom [GAME]` builds a game and prints the bytes free in each area."""

import sys

from usaaf.asm import AssemblyError
from usaaf.rom import DataError, build_game, games


def main() -> int:
    try:
        program = build_game(game=sys.argv[1] if sys.argv[1:] else games.DEFAULT).program
    except (AssemblyError, DataError) as error:
        print(error, file=sys.stderr)
        return 1
    for warning in program.warnings:
        print(warning, file=sys.stderr)
    print(f"{'area':12} {'start':>5} {'used':>6} {'free':>6}")
    for area in program.areas.values():
        print(f"{area.name:12} ${area.start:04X} {area.used:6} {area.size - area.used:6}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
