"""The whole map as the USAAF or the Luftwaffe may see it. docs/players/window.md has the key."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from usaaf.harness.games.usaaf.places import (
    INDUSTRY_NAMES,
    ZONE_NAMES,
    Places,
    middle,
    zone_at,
    zone_corners,
)
from usaaf.harness.games.usaaf.raids import (
    DEEP_ESCORT,
    LUFTWAFFE,
    NONE,
    USAAF,
    clock_time,
    read_raids,
)
from usaaf.harness.machine.memory import Memory
from usaaf.harness.reports.theatre import Area, LegendEntry, Line, Marker, Shape, Theatre
from usaaf.rom.games.usaaf.tables.data import MAP_COLUMNS, MAP_ROWS

ALL_PLANTS, AIRFIELDS, FLAK_LAYER = "All plants", "Airfields", "Flak"
WHOLE, HURT, WRECKED, QUIET = "#f0a53a", "#e8553f", "#7d6a66", "#77837c"
AMERICAN, GERMAN, GROUNDED, FLAK_COLOUR = "#f2f2f2", "#d08cff", "#7d6f8c", "#ff7a59"
BASE_COLOUR, REACH_COLOUR, CLOUD_COLOUR = "#6db4ff", "#6db4ff90", "#dfe6ee"
THICKEST_CLOUD: Final = 70  # of 255
ESCORT_ALTITUDE: Final = 25  # thousands of feet, for which reach is drawn
CROWDED_COLUMN: Final = 22
TACTICS: Final = (  # manual 8.5
    *("bounce fighters", "attack fighters", "bounce bombers", "attack bombers", "rockets"),
)
PLANT_LEGEND: Final = [
    LegendEntry(Shape.DOT, WHOLE, "Industry"),
    LegendEntry(Shape.DOT, HURT, "Damaged"),
    LegendEntry(Shape.DOT, WRECKED, "Wrecked"),
]
LEGENDS: Final = {
    USAAF: [
        *PLANT_LEGEND,
        LegendEntry(Shape.RING, REACH_COLOUR, "Fighter reach"),
        LegendEntry(Shape.TRIANGLE, AMERICAN, "Raid"),
        LegendEntry(Shape.DIAMOND, GERMAN, "Interceptors"),
    ],
    LUFTWAFFE: [
        LegendEntry(Shape.SQUARE, GERMAN, "Gruppen ready"),
        LegendEntry(Shape.SQUARE, GROUNDED, "None ready"),
        LegendEntry(Shape.DIAMOND, GERMAN, "In the air"),
        LegendEntry(Shape.RING, FLAK_COLOUR, "Flak"),
        LegendEntry(Shape.TRIANGLE, AMERICAN, "Raid"),
    ],
}


class MapReader:
    """Reads one moment for one seat."""

    def __init__(self, places: Places, memory: Memory, seat: int | None, is_open: bool) -> None:
        """`is_open` if nothing is secret: the game is over, or nobody plays it."""
        self._places, self._memory, self._seat = places, memory, seat
        self._sees_usaaf = is_open or seat == USAAF
        self._sees_luftwaffe = is_open or seat == LUFTWAFFE
        self._combat = memory.overlay("COMBAT") if self._is_in("COMBAT") else None
        self._forecast = memory.read("forecast", len(ZONE_NAMES))
        units = memory.constant("UNIT_COUNT")
        self._unit_type, self._unit_base, self._serviceable = (
            memory.read(f"unit_{name}", units) for name in ("type", "base", "serviceable")
        )
        self._first_gruppe = memory.constant("FIRST_GRUPPE")

    def _is_in(self, phase: str) -> bool:
        return self._memory.peek("phase") == self._memory.constant(f"PHASE_{phase}")

    def theatre(self, caption: str) -> Theatre:
        """Everything, with the layers in the order in which this seat needs them."""
        layers = [ALL_PLANTS, *INDUSTRY_NAMES]
        markers = [*self._plants(), *self._clouds(), *self._bases()]
        lines: list[Line] = []
        if self._sees_usaaf:
            for line, name in self._reaches():
                lines.append(line)
                markers.append(name)
            lines += self._routes()
        if self._sees_luftwaffe:
            own = [AIRFIELDS, FLAK_LAYER]
            layers = [*own, ALL_PLANTS] if self._seat == LUFTWAFFE else [*layers, *own]
            markers += [*self._flak(), *self._airfields()]
        if self._combat:
            caption += f", {clock_time(self._combat.peek('clock'))}"
            markers += self._flights(self._combat)
        legend = LEGENDS[self._seat or USAAF]
        ground = self._places.background
        return Theatre(ground, caption, [*self._weather()], lines, markers, legend, layers)

    # ---- What both sides know: the forecast (manual 5.2) and industry (5.4)

    def _weather(self) -> Iterator[Area]:
        for zone, cloud in enumerate(self._forecast):
            shade = f"{CLOUD_COLOUR}{min(cloud, 100) ** 2 * THICKEST_CLOUD // 100**2:02x}"
            words = f"The {ZONE_NAMES[zone]} zone: {cloud}% cloud is forecast"
            yield Area(zone_corners(zone), shade, description=words)

    def _clouds(self) -> Iterator[Marker]:
        for zone, cloud in enumerate(self._forecast):
            (left, top), _, (right, bottom), _ = zone_corners(zone)
            at = (left + right) / 2, top + 0.8 if zone < 3 else bottom - 0.8
            yield Marker(at, Shape.NONE, CLOUD_COLOUR, 2, f"Cloud {cloud}%")

    def _plants(self) -> Iterator[Marker]:
        places, memory = self._places, self._memory
        levels, scenario = memory.read("plant_level", len(places.plants)), memory.peek("scenario")
        month = memory.peek("month")
        by_city: dict[int, list[tuple[str, int, int]]] = defaultdict(list)
        for number, (plant, level) in enumerate(zip(places.plants, levels, strict=True)):
            city, start = places.cities[plant.city], plant.starting_levels[scenario]
            if (level or start) and not places.is_captured(city.square, month):
                industry = INDUSTRY_NAMES[plant.industry]
                words = f"{industry} {level}" + (f" (was {start})" if level < start else "")
                by_city[plant.city].append((words, level, max(level, start)))
                yield Marker(
                    *(city.at, Shape.DOT, _health(level, start), 0.95 + min(level, 20) / 40),
                    *(city.name, str(level), f"{self._city_heading(plant.city)}\n{words}"),
                    *(industry, ("plant", number)),
                )
        for number, city in enumerate(places.cities):
            heading, plants = self._city_heading(number), by_city[number]
            level, start = sum(plant[1] for plant in plants), sum(plant[2] for plant in plants)
            words = ", ".join(plant[0] for plant in plants) or "No industry"
            colour = _health(level, start) if plants else QUIET
            size = 0.3 + min(start, 40) ** 0.5 / 9
            whole = Marker(city.at, Shape.DOT, colour, size, city.name, "", f"{heading}\n{words}")
            yield whole._replace(layer=ALL_PLANTS, subject=("city", number))
            if self._sees_luftwaffe:
                yield whole._replace(colour=QUIET, size=size / 2, layer=AIRFIELDS)

    def _city_heading(self, number: int) -> str:
        city = self._places.cities[number]
        if self._places.is_captured(city.square, self._memory.peek("month")):
            return f"{city.name}, in Allied hands"
        cloud = self._forecast[zone_at(city.square)]
        return f"{city.name} (city {number + 1}), cloud {cloud}%"

    # ---- The USAAF's

    def _groups_at(self, base: int) -> list[int]:
        return [group for group in range(self._first_gruppe) if self._unit_base[group] == base]

    def _bases(self) -> Iterator[Marker]:
        month, first_bomber = self._memory.peek("month"), self._memory.constant("FIRST_BOMBER_TYPE")
        for number, row in enumerate(self._places.data.bases):
            if not row.month("first_date") <= month <= row.month("last_date", blank=NONE):
                continue
            base = self._places.bases[number]
            words = f"The USAAF's base in {base.name}"
            if self._sees_usaaf:
                counts = [0, 0]
                for group in self._groups_at(number):
                    counts[self._unit_type[group] >= first_bomber] += self._serviceable[group]
                words += f"\n{counts[1]:,} bombers and {counts[0]:,} fighters are serviceable"
            yield Marker(base.at, Shape.RING, BASE_COLOUR, 1.5, base.name, description=words)

    def _reaches(self) -> Iterator[tuple[Line, Marker]]:
        """How far a base's shortest- and longest-legged fighters get, and their names."""
        places, first_bomber = self._places, self._memory.constant("FIRST_BOMBER_TYPE")
        for number, base in enumerate(places.bases):
            kinds = {self._unit_type[group] for group in self._groups_at(number)}
            reaches = sorted((self._reach(k, number), k) for k in kinds if 0 < k < first_bomber)
            for reach, kind in dict.fromkeys(reaches[:1] + reaches[-1:]):
                if reach <= 0:
                    continue
                (x, y), name = base.at, places.type_names[kind]
                corner = reach * 2 / 3  # distance is the longer way plus half the shorter (R35)
                half = [(reach, 0), (corner, corner), (0, reach), (-corner, corner)]
                ring = [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in half]
                words = (
                    f"A {name} from {base.name} turns back here, {reach:.0f} squares out,"
                    " or sooner if it fights or flies with bombers"
                )
                on_map = [(x, y) for x, y in ring if 0 < x < MAP_COLUMNS and 0 < y < MAP_ROWS]
                at = max(on_map, default=base.at, key=lambda point: abs(point[0] - CROWDED_COLUMN))
                yield (
                    Line([*ring, ring[0]], REACH_COLOUR, 1, True, description=words),
                    Marker(at, Shape.NONE, BASE_COLOUR, 1, name),
                )

    def _reach(self, kind: int, base: int) -> float:
        """In squares, flying straight and never fighting (manual 10.4)."""
        ratings, data = self._places.data.aircraft[kind - 1], self._places.data
        pulses = ratings.number("fuel_limit") - ESCORT_ALTITUDE / max(ratings.number("climb"), 1)
        miles = pulses * ratings.number("speed") - data.bases[base].number(
            "off_map_miles", most=9999
        )
        return miles / self._memory.constant("MILES_A_SQUARE")

    def _routes(self) -> Iterator[Line]:
        places = self._places
        raids = [raid for raid in read_raids(self._memory) if raid.base < len(places.bases)]
        for raid in raids:
            if raid.kind == DEEP_ESCORT or raid.landing_base >= len(places.bases):
                continue
            escorts = [r.letter for r in raids if r.kind == DEEP_ESCORT and r.target == raid.number]
            aircraft = sum(self._serviceable[group] for group in raid.groups)
            words = (
                f"Raid {raid.letter}: {raid.aim(places)}\n{aircraft} aircraft at"
                f" {raid.altitude},000 feet, leaving at {clock_time(raid.departure)}"
            )
            yield from raid.route(places, words + bool(escorts) * f"; escorts {' '.join(escorts)}")

    # ---- The Luftwaffe's

    def _flak(self) -> Iterator[Marker]:
        for number, city in enumerate(self._places.cities):
            heavy, light = (self._memory.peek(f"{k}_flak", number) for k in ("heavy", "light"))
            if heavy or light:
                words = f"{self._city_heading(number)}\n{heavy} heavy and {light} light batteries"
                size = 0.3 + (heavy + light) ** 0.5 / 14
                yield Marker(
                    *(city.at, Shape.RING, FLAK_COLOUR, size, city.name, "", words),
                    *(FLAK_LAYER, ("city", number)),
                )

    def _gruppe(self, unit: int) -> str:
        gruppe = unit - self._first_gruppe
        name, kind = self._places.gruppe_names[gruppe], self._unit_type[unit]
        tactic = TACTICS[self._memory.peek("gruppe_tactic", gruppe)]
        return f"{name}: {self._serviceable[unit]} {self._places.type_names[kind]}, {tactic}"

    def _airfields(self) -> Iterator[Marker]:
        memory = self._memory
        based: dict[int, list[int]] = defaultdict(list)
        for unit in range(self._first_gruppe, len(self._unit_base)):
            based[self._unit_base[unit]].append(unit)
        sites = memory.read("airfield_site", memory.constant("AIRFIELD_COUNT"))
        for number, site in enumerate(sites):
            if site == NONE:
                continue
            place, damage = self._places.sites[site], memory.peek("airfield_damage", number)
            is_open = damage < memory.constant("CLOSING_DAMAGE")
            ready = [unit for unit in based[number] if is_open and self._is_ready(unit)]
            words = [
                f"{place.name} (airfield {number + 1}): fuel {memory.peek('airfield_fuel', number)}"
                + (f", damage {damage}%" if damage else ""),
                *(self._gruppe(u) + ("" if u in ready else " (not ready)") for u in based[number]),
            ]
            yield Marker(
                *(place.at, Shape.SQUARE, GERMAN if ready else GROUNDED, 0.95 if ready else 0.45),
                *(place.name if ready else "", str(len(ready) or ""), "\n".join(words)),
                *(AIRFIELDS, ("airfield", number)),
            )

    def _is_ready(self, unit: int) -> bool:
        combat = self._combat
        is_busy = combat and combat.peek("unit_activity", unit) != combat.constant("UNIT_READY")
        return self._serviceable[unit] > 0 and not is_busy

    # ---- Combat

    def _flights(self, combat: Memory) -> Iterator[Marker]:
        first_mission = combat.constant("FIRST_MISSION")
        for flight in reversed(range(combat.constant("FLIGHT_COUNT"))):
            is_airborne = combat.peek("flight_stage", flight) >= combat.constant("MISSION_AIRBORNE")
            at = middle((combat.peek("flight_x", flight), combat.peek("flight_y", flight)))
            if flight >= first_mission:
                if is_airborne:
                    words = (
                        self._mission(combat, flight) if self._sees_luftwaffe else "Interceptors"
                    )
                    yield Marker(at, Shape.DIAMOND, GERMAN, 0.9, description=words)
            elif combat.peek("raid_is_detected", flight) or (self._sees_usaaf and is_airborne):
                letter = chr(ord("A") + flight)
                yield Marker(
                    *(at, Shape.TRIANGLE, AMERICAN, 1.7, "", letter),
                    *(f"Raid {letter}{self._seen(combat, flight)}", "", ("raid", flight), True),
                )

    def _seen(self, combat: Memory, raid: int) -> str:
        seen = combat.peek("raid_seen", raid)
        news = {"BOMBERS": "has bombers", "FIGHTERS": "has fighters", "BOMBING": "has bombed"}
        known = [words for bit, words in news.items() if seen & combat.constant(f"SEEN_{bit}")]
        words = " " + ", ".join(known) if known else ""
        room = combat.overlay("ROOM") if self._sees_luftwaffe else None
        if room and combat.peek("raid_is_detected", raid) and room.peek("track_flags", raid):
            size, altitude = (room.peek(f"track_{name}", raid) for name in ("size", "altitude"))
            words += f"\nAbout {10 * size} aircraft at {altitude},000 feet"
        return words

    def _mission(self, combat: Memory, flight: int) -> str:
        raid = combat.peek("flight_raid", flight)
        lines = ["On patrol" if raid == NONE else f"After raid {chr(ord('A') + raid)}"]
        lines[0] += f", at {combat.peek('flight_altitude', flight)},000 feet"
        gruppen = range(self._first_gruppe, len(self._unit_base))
        lines += [
            f"{self._gruppe(unit)}, fuel {combat.peek('unit_fuel', unit)}"
            for unit in gruppen
            if combat.peek("unit_flight", unit) == flight
            and combat.peek("unit_activity", unit) == combat.constant("UNIT_FLYING")
        ]
        return "\n".join(lines)


def _health(level: int, start: int) -> str:
    return WRECKED if not level else HURT if 4 * level <= 3 * start else WHOLE
