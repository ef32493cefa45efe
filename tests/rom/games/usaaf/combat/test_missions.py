"""The Luftwaffe's orders, and a mission from runway to refuelling (manual 9.5 to 9.8, 10.5)."""

import pytest

from support.battle import FIRST_MISSION, OPEN_COUNTRY, Activity, chance, distance, square_of
from support.game import FIRST_GRUPPE, NONE

DEELEN = square_of("DEELEN", "airfields")
FAR_EAST = (36, DEELEN[1])


@pytest.fixture(autouse=True)
def _a_raid_is_up(battle):
    """Raid A is detected over England, and bound far to the south."""
    battle.load_dice(0)
    battle.raid("B17G", kind="P", target=(10, 28), altitude=22)
    battle.raid("B17G", departure=1700)
    battle.launch().pulse()


def take_off(battle, mission):
    assert not mission.carry
    battle.pulse()
    return mission.x


def miles_flown(battle, flight):
    start = battle.position(flight)
    battle.pulse()
    return pytest.approx(33 * distance(start, battle.position(flight)), abs=0.4)


@pytest.mark.rule("9.8a", "9.5g")
def test_a_mission_takes_a_fuel_point_for_each_serviceable_aircraft(battle):
    first, second = battle.gruppe(aircraft=30), battle.gruppe("ME110G", aircraft=17)
    battle.unit_unserviceable[first] = 9
    field = battle.airfield("DEELEN")
    battle.airfield_fuel[field] = 47
    mission = battle.intercept(0, first, second).x
    assert (battle.airfield_fuel[field], battle.fuel(first), battle.fuel(second)) == (0, 8, 13)
    assert (battle.flight_first_unit[mission], battle.unit_next[first]) == (first, second)
    assert (battle.square(mission), battle.flight_ceiling[mission]) == (DEELEN, 26)


@pytest.mark.rule("9.8b", "R61")
@pytest.mark.parametrize(("fuel", "limit"), [(29, 7), (15, 4), (3, 0), (0, 0)])
def test_too_little_fuel_shortens_the_sortie(battle, fuel, limit):
    unit = battle.gruppe(aircraft=30)
    battle.airfield_fuel[battle.airfield("DEELEN")] = fuel
    take_off(battle, battle.patrol(FAR_EAST, 5, unit))
    assert battle.airfield_fuel[battle.airfield("DEELEN")] == 0
    assert battle.until(lambda: battle.unit_activity[unit] != Activity.FLYING) == limit + 1


@pytest.mark.rule("11.15a", "R27")
@pytest.mark.parametrize(("type", "limit"), [("ME262A", 5), ("ME163B", 2), ("HE162A", 4)])
def test_jets_and_rockets_need_no_airfield_fuel_but_still_run_out(battle, type, limit):
    unit = battle.gruppe(type)
    battle.airfield_fuel[battle.airfield("DEELEN")] = 3
    take_off(battle, battle.patrol(FAR_EAST, 5, unit))
    assert battle.airfield_fuel[battle.airfield("DEELEN")] == 3
    assert battle.until(lambda: battle.unit_activity[unit] != Activity.FLYING) == limit + 1


@pytest.mark.rule("10.5a", "10.5c", "10.5d", "10.5e", "10.5h", "R60")
def test_a_patrol_waits_a_pulse_climbs_flies_to_its_area_and_stays(battle):
    fast, slow = battle.gruppe("FW190A"), battle.gruppe("JU88G")
    area = (DEELEN[0] + 3, DEELEN[1])
    mission = battle.patrol(area, 18, fast, slow).x
    assert battle.unit_activity[slow] == Activity.ON_RUNWAY
    for altitude, miles in (0, 0), (12, 0), (18, 18), (18, 36), (18, 36), (18, 9), (18, 0):
        assert miles_flown(battle, mission) == miles
        assert battle.flight_altitude[mission] == altitude
    assert (battle.square(mission), battle.fuel(fast)) == (area, 8 - 6)
    assert battle.total("luftwaffe_sorties") == 60


@pytest.mark.rule("10.5c", "10.5g", "10.1c", "12.0e", "R44", "R11")
@pytest.mark.parametrize(("type", "altitude"), [("ME410A", 30), ("ME110G", 26)])
def test_interceptors_fly_to_their_raid_and_as_near_its_altitude_as_they_can(
    battle, type, altitude
):
    battle.raid_altitude[0] = 30
    battle.put(0, (16, 10), 30)
    mission = take_off(battle, battle.intercept(0, battle.gruppe(type)))
    battle.put(mission, (15, 9))
    battle.flight_goal_x[0], battle.flight_goal_y[0] = 16, 2
    battle.until(lambda: battle.position(mission) == battle.position(0), limit=10)
    assert battle.flight_altitude[mission] == altitude
    assert battle.report_interceptions[0] == (altitude == 30)
    battle.raid_altitude[0] = 3
    battle.pulse()
    assert battle.flight_altitude[mission] == 3
    assert battle.position(mission) == battle.position(0)


@pytest.mark.rule("10.5l", "10.5m", "10.5n", "9.5h", "R60")
def test_each_gruppe_turns_back_on_its_own_fuel_lands_and_refuels(battle):
    short, long = battle.gruppe("ME109G"), battle.gruppe("JU88G")
    home = battle.airfield("VANNES")
    battle.airfield_damage[home] = 99
    battle.draft(short, long)
    battle["order_x"], battle["order_y"], battle["order_altitude"] = *DEELEN, 10
    battle["order_home"] = home
    mission = take_off(battle, battle.call("LaunchPatrol"))
    story = []
    while battle.unit_activity[short] and len(story) < 100:
        refuelling = battle.unit_activity[short] == Activity.REFUELLING
        assert battle.call("IsUncommitted", x=short).carry == refuelling
        story.append(battle.unit_activity[short])
        battle.pulse()
        if len(story) == 12:
            assert (battle.flight_first_unit[mission], battle.unit_next[long]) == (long, NONE)
    squares = int(distance(DEELEN, square_of("VANNES", "airfields")))
    expected = [Activity.FLYING] * 8 + [Activity.LANDING] * squares + [Activity.REFUELLING] * 3
    assert story == expected
    assert (battle.unit_base[short], battle.unit_morale[short]) == (home, 76)
    assert not battle.flight_stage[mission]


@pytest.mark.rule("10.5m", "10.5n")
def test_a_gruppe_over_its_own_airfield_lands_at_once_and_can_fly_again(battle):
    unit = battle.gruppe("ME163B")
    take_off(battle, battle.patrol(DEELEN, 10, unit))
    battle.pulse(3)
    assert battle.unit_activity[unit] == Activity.REFUELLING
    assert battle.call("IsUncommitted", x=unit).carry
    assert battle.refusal(battle.call("DraftGruppe", x=unit)) == "THAT GRUPPE IS STILL REFUELING"
    assert battle.until(lambda: battle.call("IsGruppeReady", x=unit).carry) == 3
    assert battle.patrol(DEELEN, 10, unit).x == FIRST_MISSION


@pytest.mark.rule("11.13a", "R60")
def test_a_mission_waits_at_the_edge_of_a_cover_zone(battle):
    mission = take_off(battle, battle.intercept(0, battle.gruppe("JU88G")))
    for _ in range(8):
        battle.put(0, (8, DEELEN[1]))
        before = battle.position(mission)
        battle.pulse()
    assert battle.position(mission) == before
    assert battle.square(mission) == (13, DEELEN[1])


@pytest.mark.rule("R60", "R85")
def test_missions_are_called_off_when_their_raid_leaves_the_map(battle):
    flying, waiting, patrolling = (battle.gruppe() for _ in range(3))
    battle.patrol(FAR_EAST, 10, patrolling)
    take_off(battle, battle.intercept(0, flying))
    battle.pulse(2)
    battle.intercept(0, waiting)
    battle.unit_serviceable[0] = 0
    battle.pulse()
    activities = [battle.unit_activity[unit] for unit in (flying, waiting, patrolling)]
    assert activities == [Activity.LANDING, Activity.REFUELLING, Activity.FLYING]
    assert battle.total("luftwaffe_sorties") == 60


@pytest.mark.rule("R49", "R85")
def test_every_gruppe_lands_when_the_last_raid_is_gone(battle):
    landing, flying, waiting = battle.gruppe("ME163B"), battle.gruppe(), battle.gruppe()
    battle.patrol(FAR_EAST, 10, landing)
    battle.patrol(FAR_EAST, 10, flying)
    battle.pulse(4)
    battle.patrol(FAR_EAST, 10, waiting)
    battle.unit_serviceable[0], battle.flight_stage[1], battle["raids_left"] = 0, 0, 1
    battle.finish()
    assert [battle.unit_morale[unit] for unit in (landing, flying, waiting)] == [76, 76, 80]


@pytest.mark.rule("10.5f", "R59")
@pytest.mark.parametrize(
    ("across", "down", "sighted"),
    [(0, 0, 0.7), (1, -1, 0.7), (-1, 1, 0.7), (2, 0, 0), (-2, 1, 0), (0, 2, 0), (1, -2, 0)],
)
def test_a_patrol_may_sight_a_raid_in_its_own_or_the_next_square(battle, across, down, sighted):
    mission = take_off(battle, battle.patrol(OPEN_COUNTRY, 20, battle.gruppe()))
    battle.put(mission, OPEN_COUNTRY)
    battle.put(0, (OPEN_COUNTRY[0] + across, OPEN_COUNTRY[1] + down))
    battle.step("DetectRaid", 0)
    battle.cloud[1] = 30
    battle.fair_dice()

    def intercepts():
        battle.step("SearchForRaids", mission)
        return battle.flight_raid[mission] == 0

    assert battle.frequency(intercepts, 400) == chance(sighted, 400)


@pytest.mark.rule("10.5f", "R59")
def test_a_patrol_takes_the_first_raid_outside_the_cover_zones_and_keeps_to_it(battle):
    mission = take_off(battle, battle.patrol((13, 6), 20, battle.gruppe()))
    battle.put(mission, (13, 6))
    for raid in 0, 1, 24, 25:
        battle.put(raid, (12 + (raid > 1), 6))
        battle.raid_is_detected[raid] = 0x80
        battle.step("DetectRaid", raid)
    battle.step("SearchForRaids", mission)
    assert battle.flight_raid[mission] == 24
    battle.raid_in_cover[0] = 0
    battle.step("SearchForRaids", mission)
    assert battle.flight_raid[mission] == 24


@pytest.mark.rule("9.7c", "9.7d", "10.5e")
def test_a_patrol_can_be_redirected_and_then_sent_to_intercept(battle):
    mission = take_off(battle, battle.patrol(FAR_EAST, 20, battle.gruppe("JU88G")))
    home = battle.airfield("VANNES")
    battle["order_x"], battle["order_y"], battle["order_altitude"] = DEELEN[0], 9, 32
    battle["order_home"] = home
    assert not battle.call("AdjustPatrol", x=mission).carry
    battle.pulse(5)
    assert (battle.square(mission), battle.flight_altitude[mission]) == ((DEELEN[0], 9), 32)
    assert battle.flight_home[mission] == home
    battle["order_altitude"], battle["order_raid"] = 33, 1
    assert "THAT HIGH" in battle.refusal(battle.call("AdjustPatrol", x=mission))
    assert "NO SUCH RAID" in battle.refusal(battle.call("DivertPatrol", x=mission))
    battle["order_raid"] = 0
    assert not battle.call("DivertPatrol", x=mission).carry
    assert battle.flight_raid[mission] == 0
    for order in "AdjustPatrol", "DivertPatrol":
        for other in mission, mission + 1:
            assert "NOT A PATROL" in battle.refusal(battle.call(order, x=other))


@pytest.mark.rule("8.2c", "R60")
@pytest.mark.parametrize(
    ("array", "allowed", "refused", "reason"),
    [
        ("unit_serviceable", 1, 0, "NO SERVICEABLE AIRCRAFT"),
        ("airfield_damage", 49, 50, "OVER 49% DAMAGED"),
        ("unit_base", 47, 0xFE, "NOT IN PLAY"),
        ("unit_activity", Activity.READY, Activity.LANDING, "ALREADY HAS A MISSION"),
    ],
)
def test_a_gruppe_that_cannot_fly_is_refused_with_the_reason(
    battle, array, allowed, refused, reason
):
    unit = battle.gruppe()
    index = battle.unit_base[unit] if array == "airfield_damage" else unit
    getattr(battle, array)[index] = refused
    assert not battle.call("IsGruppeReady", x=unit).carry
    assert reason in battle.refusal(battle.call("DraftGruppe", x=unit))
    getattr(battle, array)[index] = allowed
    assert battle.call("IsGruppeReady", x=unit).carry


@pytest.mark.rule("9.5g")
def test_a_draft_is_of_one_airfield_and_can_be_let_go(battle):
    first, second, stranger = battle.gruppe(), battle.gruppe(), battle.gruppe(at="VANNES")
    battle.draft(first, second)
    assert battle.call("IsUncommitted", x=first).carry
    assert "ONE AIRFIELD" in battle.refusal(battle.call("DraftGruppe", x=stranger))
    assert "ALREADY" in battle.refusal(battle.call("DraftGruppe", x=first))
    battle.call("ClearDraft")
    assert all(battle.call("IsGruppeReady", x=unit).carry for unit in (first, second))
    for order in "LaunchIntercept", "LaunchPatrol":
        assert battle.refusal(battle.call(order)) == "ASSIGN A GRUPPE FIRST"


@pytest.mark.rule("9.6c", "11.13a", "12.0e", "R44")
@pytest.mark.parametrize(
    ("order", "field", "value", "reason"),
    [
        ("LaunchPatrol", "order_altitude", 0, "LOWEST ALTITUDE"),
        ("LaunchPatrol", "order_altitude", 27, "THAT HIGH"),
        ("LaunchPatrol", "order_x", 12, "COVER ZONE"),
        ("LaunchPatrol", "order_home", 48, "ACTIVE AIRFIELD"),
        ("LaunchIntercept", "order_home", 46, "ACTIVE AIRFIELD"),
        ("LaunchIntercept", "order_raid", 1, "NO SUCH RAID"),
        ("LaunchIntercept", "order_raid", 26, "NO SUCH RAID"),
    ],
)
def test_a_refused_mission_changes_nothing(battle, order, field, value, reason):
    battle.airfield_site[46] = NONE
    battle.draft(battle.gruppe(), battle.gruppe("ME110G"), battle.gruppe())
    battle["order_x"], battle["order_y"], battle["order_altitude"] = 13, 6, 26
    battle["order_raid"] = 0
    sound, battle[field] = battle[field], value
    assert reason in battle.refusal(battle.call(order))
    assert battle.airfield_fuel[battle.airfield("DEELEN")] == 200
    battle[field] = sound
    assert not battle.call(order).carry


@pytest.mark.rule("R34")
def test_every_gruppe_can_be_in_the_air_but_in_no_more_than_48_missions(battle):
    gruppen = [battle.gruppe("ME262A") for _ in range(114)]
    for unit in gruppen[:47]:
        battle.patrol(FAR_EAST, 20, unit)
    assert not battle.patrol(FAR_EAST, 20, *gruppen[47:-1]).carry
    assert "ONLY 48 MISSIONS" in battle.refusal(battle.patrol(FAR_EAST, 20, gruppen[-1]))
    assert "ONLY 48 MISSIONS" in battle.refusal(battle.intercept(0, gruppen[-1]))
    battle.call("ClearDraft")
    battle.pulse(3)
    assert battle.apple.read("unit_activity", 114, FIRST_GRUPPE) == bytes([3] * 113 + [0])
    assert battle.square(FIRST_MISSION + 47) == battle.square(FIRST_MISSION) != DEELEN
