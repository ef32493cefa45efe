"""A campaign or a battle in a chosen position, whose rules are called one at a time."""

import csv
from functools import cache

from support.britain.playing import BOTH, Player
from support.outside import PROJECT
from usaaf.harness import Apple2

DATA = PROJECT / "rom" / "games" / "britain" / "data"
YES, NONE = 0x80, 0xFF
FRANCE = 0
R1, R2, R3, R4, R5, R6, B1, B2, B3, B4, B5, B6, B7 = range(16, 29)
WAVETOP, LOW, MEDIUM, HIGH = range(4)
# The campaign's flights. Under the plan INLAND they start at B7, B5, B6, B4, B3, B2, B6 and B1.
SPIT, SPIT_B, SPIT_II, HURRICANE, HURRICANE_B, HURRICANE_C, DEFIANT, BLENHEIM = range(8)
BF109, BF109_B, ME110, JU87, JU87_B, DO17, JU88, JU88_B = 10, 11, 14, 16, 17, 18, 20, 21
BF109_PART = 22
MARKSMAN, FLYER, SHARP_EYED, LUCKY, JAMMED, GREEN = 1, 2, 4, 8, 0x40, 0x80
GONE, PRESENT, SET_ASIDE, AWAITED = range(4)

# RollDie's stand-in lies in the picture, which these tests never draw. It notes the sides of
# each die, and gives the next of the queue, or the highest face where that is 0.
STUB, ROLLED, KEPT_Y, QUEUE, SIDES = 0x2000, 0x2080, 0x2081, 0x2100, 0x2200
LOADED_DICE = bytes.fromhex("8c8120 ac8020 990022 b90021 d003 b90022 ee8020 ac8120 18 60")


@cache
def table(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [{k: int(v) if v.lstrip("-").isdigit() else v for k, v in row.items()} for row in rows]


def type_number(name):
    return [row["type"] for row in table("aircraft")].index(name)


def figure(name, column):
    return table("aircraft")[type_number(name)][column]


@cache
def _first_move():
    player = Player(BOTH).go_to("SET_UP")
    player.apple.call("TakePlan", a=0)
    apple = player.go_to("GERMAN_ORDERS").apple
    apple.load_area("BATTLE")
    apple.poke("inner_overlay", apple.constant("OVERLAY_BATTLE"))
    apple.write("plane_crew", bytes(112))
    apple.poke("commanders", 0)
    apple.poke("battle_style", apple.constant("BATTLES_REPORTED"))
    apple.write(STUB, LOADED_DICE)
    apple.write("RollDie", [0x4C, STUB & 0xFF, STUB >> 8])
    return apple.snapshot()


@cache
def _machine():
    return Apple2(game="britain")


class Position:
    """Move 1 at 0700 under the plan INLAND, with no aces. Only one may be in use at a time."""

    def __init__(self):
        self.apple = _machine()
        self.apple.restore(_first_move())
        self.call, self.constant = self.apple.call, self.apple.constant
        self.dice()

    def __getitem__(self, where):
        return self.apple.peek(*where) if isinstance(where, tuple) else self.apple.peek(where)

    def __setitem__(self, where, value):
        label, index = where if isinstance(where, tuple) else (where, 0)
        self.apple.poke(label, self.constant(value) if isinstance(value, str) else value, index)

    def dice(self, *faces, then=0):
        """The next rolls. After them every die shows `then`, or its highest face."""
        self.apple.write(QUEUE, [*faces, *[then] * (256 - len(faces))])
        self.apple.poke(ROLLED, 0)

    @property
    def rolled(self):
        """The sides of each die rolled since `dice`."""
        return list(self.apple.read(SIDES, self.apple.peek(ROLLED)))

    def clock(self, time):
        self["clock_hour"], self["clock_minute"] = divmod(time, 100)

    def planes(self, flight, label="plane_state"):
        return list(self.apple.read(label, 4, 4 * flight))

    def count(self, flight):
        return self.planes(flight).count(PRESENT)

    def keep(self, flight, planes):
        self.apple.write("plane_state", [PRESENT] * planes + [GONE] * (4 - planes), 4 * flight)

    def order(self, routine, flight=0, a=0, y=0):
        """The first words of a refusal, which must change nothing; or None."""
        before = self.apple.memory.state
        end = self.call(routine, a=a, x=flight, y=y)
        if not end.carry:
            return None
        assert routine.startswith("Warn") or self.apple.memory.state == before
        return self.apple.read(end.ay, 40).split(b"\0")[0].decode("latin-1")

    def men_lost(self, side):
        return self["men_lost_low", side] + 256 * self["men_lost_high", side]


class Campaign(Position):
    def fly(self, flight, sector, task=None, target=None, band=MEDIUM, fuel=6, course="OUTBOUND"):
        """Put a flight in the air, where it will stay."""
        self["flight_task", flight] = task or ("TASK_PATROL" if flight < 10 else "TASK_HUNT")
        self.call("TakeOff", x=flight)
        self["flight_target", flight] = sector if target is None else target
        self["flight_sector", flight] = self["flight_plot", flight] = sector
        self["flight_band", flight] = self["flight_ordered_band", flight] = band
        self["flight_fuel", flight], self["flight_course", flight] = fuel, course

    def destroy(self, *sites):
        for site in sites:
            self["site_damage", site - R1], self["site_is_destroyed", site - R1] = 40, YES

    def battles(self):
        """The sectors where they would be fought."""
        self["battle_sector"], found = FRANCE, []
        while self.call("FindBattle").carry:
            found.append(self["battle_sector"])
        return found

    def fight(self, sector):
        self["battle_sector"] = sector
        for routine in ("SetCampaignBattle", "FightBattle", "SettleCampaignBattle"):
            self.call(routine, within=60)

    def next_move(self, moves=1):
        """To the German's next orders, with no radar or battles. Says if the game ended."""
        for _ in range(moves):
            self.call("MoveBritish")
            if self.call("EndMove").carry:
                return True
            self.call("MoveGermans")
        return False

    def track(self, flight, moves):
        return [self.next_move() or self["flight_sector", flight] for _ in range(moves)]


class Board(Position):
    """A battle in its first turn. Flights below 10 defend."""

    def __init__(self, time=1200, weather="CLEAR", target=None, fittings=0, sea=0, south=0):
        super().__init__()
        self.clock(time)
        self["battle_sector"] = self.sector = B5 if target == "BASE" else R3
        self["board_weather"], self["target_kind"] = weather, f"TARGET_{target or 'NONE'}"
        self["target_fittings"], self["target_is_lit"] = fittings, 0
        self["board_is_sea"], self["board_is_southward"] = YES * sea, YES * south
        # Murk fills columns 5 to 10, and the target's right-hand column is 15.
        self.dice(*[1] * (weather in ("CLOUD", "STORM")), 10)
        self.call("SetUpBoard")
        self["turn"], self["is_in_battle"], self["is_guard_fire"] = 1, YES, 0
        self["firing_plane"], self["guard_hits"] = NONE, 0
        self.dice()

    def put(self, flight, name, cell, height, planes=4, task="HUNT", target=None):
        self["flight_type", flight] = aircraft = type_number(name)
        self.apple.write("plane_type", [aircraft] * 4, 4 * flight)
        self.keep(flight, planes)
        self["flight_task", flight] = f"TASK_{task}"
        self["flight_target", flight] = self.sector if target is None else target
        self["flight_sector", flight] = self.sector
        self.call("TakeOff", x=flight)
        self["piece_column", flight], self["piece_row", flight] = cell
        self["piece_height", flight], self["piece_is_on_board", flight] = height, YES
        self["piece_facing", flight] = 3 * (flight < 10)
        self["piece_is_on_guard", flight] = YES * (task == "ESCORT")
        if self.call("IsBomber", x=flight).carry:
            self["piece_is_awaited", flight] = self["began_with_bombers"] = YES
        return flight

    def where(self, flight):
        return self["piece_column", flight], self["piece_row", flight], self["piece_height", flight]

    def attack(self, flight, target):
        """Make the attack that the program offers; or give its refusal."""
        self["order_kind"], self["order_target"] = "ORDER_ATTACK", target
        return self.order("CheckAttack", flight) or self.obey(flight)

    def obey(self, flight):
        refusal = self.order("CheckFighterOrder", flight)
        if not refusal:
            self.call("ObeyFighterOrder", x=flight)
        return refusal

    def fly_bomber(self, flight, kind="STEADY"):
        self["order_kind"] = f"ORDER_{kind}"
        refusal = self.order("CheckBomberOrder", flight)
        if not refusal:
            self["piece_order", flight] = f"ORDER_{kind}"
            self.call("MoveBomber", x=flight)
        return refusal

    def chance(self, flight, victim, kind="ATTACK"):
        """Of its first plane against the victim's first."""
        self["victim"], self["fire_kind"] = victim, f"FIRE_{kind}"
        self["firing_plane"], self["aimed_plane"] = 4 * flight, 4 * victim
        return self.call("HitChance", x=flight).a

    def hit(self, flight, *faces, plane=0):
        self.dice(*faces)
        self.call("HitPlane", x=flight, y=4 * flight + plane)

    def shoot_down(self, flight, *faces, then=0, plane=0):
        self.dice(*faces, then=then)
        self["struck_plane"] = 4 * flight + plane
        self.call("BringPlaneDown", x=flight)

    def drop(self, *faces, then=0):
        """Steps 3 and 5 of a turn, after a steady run."""
        self.apple.write("piece_steady_turns", [2] * 28)
        self.dice(*faces, then=then)
        self.call("DiveBombers")
        self.call("DropLoads")
