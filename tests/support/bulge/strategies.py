"""Plain ways to play each side, for the computer to be measured against.

Each sends every stack as near as it can get to a goal, and attacks wherever the odds are best. All
fire their V-2s and planes at the largest stack.
"""

from contextlib import suppress

from support.bulge.board import (
    ALLIED,
    DATA,
    GERMAN,
    HEXES,
    NAMED,
    PLANES,
    RefusedError,
    distance,
)

TOWNS = [NAMED[found.name] for found in DATA.hexes.values() if found.points]
BRIDGES = [NAMED[name] for name in ("ONHAYE", "GIVET", "NAMUR")]


def stacks(board, side):
    found = {}
    for unit, place in enumerate(board.apple.read("unit_hex", len(DATA.units), 1), 1):
        if place and DATA.units[unit - 1].side == side:
            found.setdefault(HEXES[place], []).append(unit)
    return found


def _enemy_towns(board, side):
    return [town for town in TOWNS if board.owner(town) != side] or BRIDGES


def _enemy_stacks(board, side):
    return list(stacks(board, 1 - side)) or BRIDGES


def _nearest_own_towns(board, side):
    enemies, own = _enemy_stacks(board, side), stacks(board, side)
    towns = [town for town in TOWNS if board.owner(town) == side and len(own.get(town, ())) < 5]
    return sorted(towns, key=lambda town: min(distance(town, e) for e in enemies))[:8] or BRIDGES


# By side: each strategy's goals, the least ratio of attack to defence at which it attacks, and
# whether units next to the enemy stay where they are.
STRATEGIES = {
    GERMAN: {
        "race for the Meuse": (lambda board, side: BRIDGES, 1.5, False),
        "take the nearest town": (_enemy_towns, 1.5, False),
        "destroy the nearest enemy": (_enemy_stacks, 1.5, True),
    },
    ALLIED: {
        "stand and fight": (_enemy_stacks, 2, True),
        "garrison the towns": (_nearest_own_towns, 2, False),
        "attack everywhere": (_enemy_stacks, 0.5, False),
    },
}


def play(board, side, name):
    """Play a begun game to its end, with the computer on the other side."""
    goals, odds, stays = STRATEGIES[side][name]
    while board.type("").prompt != "VERDICT":
        if board.prompt == "BRIEFING":
            board.type(" ")
        elif board.prompt == "ORDERS":
            _attack(board, side, 2 * odds)
            _move(board, side, goals, stays)
            _attack(board, side, odds)
            board.apple.type("EY")
        else:
            _support(board, side)
            board.apple.type("E")


def _support(board, side):
    enemies = stacks(board, 1 - side)
    for spot in sorted(enemies, key=lambda spot: -len(enemies[spot]))[:4]:
        with suppress(RefusedError):
            if board.prompt == "AIR":
                room, mission = 6, {}
                for kind in filter(None, PLANES[4 * side : 4 * side + 4]):
                    mission[kind] = min(room, board.planes().get(kind, 0))
                    room -= mission[kind]
                board.strike(spot, **mission)
            else:
                board.aim("PinHex" if board.prompt == "PIN" else "FireV2AtUnits", spot)


def _move(board, side, goals_of, stays):
    own = stacks(board, side)
    for spot in sorted(own, key=lambda spot: -sum(board["unit_attack", u] for u in own[spot])):
        if stays and any(distance(spot, enemy) == 1 for enemy in stacks(board, 1 - side)):
            continue
        goals = goals_of(board, side)

        def gap(place, goals=goals):
            return min(distance(place, goal) for goal in goals)

        for is_foot in (False, True):
            able = [u for u in own[spot] if not board.call("CheckMover", x=u).carry]
            group = [u for u in able if (board["unit_traits", u] >= 0x80) == is_foot]
            if not group:
                continue
            reach = sorted(board.reach(group))
            if is_foot and side == GERMAN:  # fuel is kept for the tanks
                reach = [place for place in reach if distance(place, spot) == 1]
            for place in sorted((p for p in reach if gap(p) < gap(spot)), key=gap):
                with suppress(RefusedError):
                    board.move(group, place)
                    break


def _attack(board, side, least_odds):
    while board["attacks_left", side]:
        odds, own = {}, stacks(board, side)
        for spot, defenders in stacks(board, 1 - side).items():
            if any(distance(spot, place) == 1 for place in own):
                with suppress(RefusedError):
                    power = sum(board["unit_attack", unit] for unit in board.plan(spot))
                    odds[spot] = power / (1 + sum(board["unit_defence", u] for u in defenders))
        if not odds or odds[best := max(odds, key=odds.get)] < least_odds:
            return
        board.attack(best)
        for slot in range(8):
            board.call("Advance", y=slot)
