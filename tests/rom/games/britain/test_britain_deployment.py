"""The board, the flights' places on it, and a battle's beginning and end in the campaign."""

import pytest

from support.britain.position import (
    B2,
    B5,
    BF109,
    DO17,
    HIGH,
    HURRICANE,
    JU87,
    JU88,
    LOW,
    ME110,
    MEDIUM,
    R1,
    R3,
    R4,
    SPIT,
    WAVETOP,
    YES,
    Board,
    Campaign,
    type_number,
)

rule = pytest.mark.rule


@pytest.fixture
def day():
    return Campaign()


def deploy(day, sector, *faces, is_detected=True):
    day["sector_is_swept", sector], day["battle_sector"] = YES * is_detected, sector
    day.dice(*faces)
    for routine in ("SetCampaignBattle", "SetUpBoard", "DeployFlights"):
        day.call(routine)


def place(day, flight):
    return tuple(day[f"piece_{part}", flight] for part in ("column", "row", "height"))


def refusal(day, flight, *where):
    day["order_column"], day["order_row"], day["order_height"] = where
    return day.order("CheckDeployment", flight)


@rule("BOB.R24")
def test_distance_is_the_fewest_steps():
    board = Board()

    def step(cell, direction):
        board["cell_column"], board["cell_row"] = cell
        is_off = board.call("StepCell", y=direction).carry
        return None if is_off else (board["cell_column"], board["cell_row"])

    assert [step((5, 4), n) for n in range(6)] == [(6, 4), (5, 5), (4, 5), (4, 4), (4, 3), (5, 3)]
    steps, reached = {(7, 3): 0}, [(7, 3)]
    for cell in reached:
        for other in filter(None, (step(cell, n) for n in range(6))):
            if other not in steps:
                steps[other] = steps[cell] + 1
                reached.append(other)
    assert len(steps) == 19 * 9
    board["goal_column"], board["goal_row"] = 7, 3
    for cell, count in steps.items():
        board["cell_column"], board["cell_row"] = cell
        assert board.call("CellDistance").a == count


@rule("BOB.5a", "BOB.5b", "BOB.R26")
@pytest.mark.parametrize(
    ("site", "roll", "box"), [(R3, 3, (18, 18, 4)), (R3, 4, (17, 17, 4)), (B2, 20, (9, 12, 5))]
)
def test_the_target_stands_d20_from_the_far_edge(day, site, roll, box):
    day.fly(JU88, site, "TASK_BOMB")
    day.fly(DO17, site, "TASK_BOMB", R1)
    deploy(day, site, roll)
    assert (day["target_left"], day["target_right"], day["target_bottom"]) == box
    assert [day.call("IsSentAgainst", x=n).carry for n in (JU88, DO17)] == [True, False]


@rule("BOB.8b", "BOB.8d", "BOB.8e", "BOB.8f", "BOB.R27", "BOB.R28", "BOB.2h")
def test_a_detected_raid_deploys_first_and_the_defender_picks_his_place(day):
    day.fly(JU88, 7, "TASK_BOMB", R3)
    day.fly(BF109, 7, "TASK_ESCORT", JU88)
    day.fly(DO17, 7, course="HOMEBOUND")
    day.fly(ME110, 7)
    day.fly(SPIT, 7)
    deploy(day, 7, 1, 4, 16)
    assert day.rolled == [20] * 3
    assert [place(day, n)[:2] for n in (ME110, DO17, JU88, BF109)] == [
        (0, 4),
        (1, 4),
        (5, 4),
        (5, 3),
    ]
    assert day["piece_is_on_guard", BF109] and not day["board_is_southward"]
    assert (day["piece_facing", JU88], day["piece_facing", SPIT]) == (0, 3)
    assert "7 COLUMNS" in refusal(day, SPIT, 11, 0, 5)
    assert not refusal(day, SPIT, 12, 0, 12) and not refusal(day, SPIT, 18, 8, 1)
    assert "DICE" in refusal(day, JU88, 6, 4, 5)
    assert "IN LINE" in refusal(day, JU88, 5, 6, 5) and "IN LINE" in refusal(day, JU88, 5, 3, 5)
    assert "BESIDE" in refusal(day, BF109, 5, 4, 5)
    assert not refusal(day, JU88, 5, 5, 2) and not refusal(day, ME110, 0, 8, 5)


@rule("BOB.8g", "BOB.R28")
def test_undetected_the_dice_place_the_defender_who_cannot_fit_his_height_to_the_raid(day):
    heights = set()
    for band in (WAVETOP, HIGH):
        day.fly(JU88, 7, "TASK_BOMB", R3, band)
        day.fly(SPIT, 7)
        deploy(day, 7, 20, 2, 9, is_detected=False)
        assert (day.rolled, place(day, SPIT)[:2]) == ([20, 6, 9], (14, 8))
        heights.add(place(day, SPIT)[2])
    assert heights == {12}
    assert "DICE" in refusal(day, SPIT, 14, 7, 5) and "DICE" in refusal(day, SPIT, 15, 8, 5)


@rule("BOB.8c", "BOB.5h", "BOB.R6", "BOB.2i")
@pytest.mark.parametrize(
    ("flight", "task", "band", "limits"),
    [
        (SPIT, None, WAVETOP, (0, 3)),
        (SPIT, None, LOW, (0, 6)),
        (HURRICANE, None, MEDIUM, (1, 11)),
        (BF109, None, HIGH, (4, 12)),
        (BF109, "TASK_BOMB", HIGH, (4, 10)),
    ],
)
def test_a_flight_deploys_within_a_band_and_bombs_no_higher_than_high_4(
    day, flight, task, band, limits
):
    day.fly(flight, 7, task, band=band)
    day.call("HeightLimits", x=flight)
    assert (day["lowest_height"], day["highest_height"]) == limits
    assert "HEIGHT" in refusal(day, flight, 0, 4, limits[1] + 1)


@rule("BOB.R25")
def test_right_is_south_only_if_every_raider_is_homebound(day):
    day.fly(JU88, 3, course="HOMEBOUND")
    day.fly(SPIT, 3)
    deploy(day, 3)
    assert day["board_is_southward"] and day["board_is_sea"]
    assert [day.call("IsBomber", x=n).carry for n in (JU88, SPIT)] == [True, False]


@rule("BOB.5c", "BOB.5d", "BOB.R22")
@pytest.mark.parametrize(("site", "strength"), [(R3, 25), (B2, 40)])
def test_damage_adds_up_until_it_destroys_a_site(day, site, strength):
    day["battle_sector"] = site
    for damage, is_destroyed in ((strength - 1, 0), (1, YES), (255, YES)):
        day["target_damage"] = damage
        day.call("SettleCampaignBattle")
        assert day["site_is_destroyed", site - R1] == is_destroyed
    assert day["site_damage", site - R1] == 255
    day.call("SetCampaignBattle")
    assert not day["target_kind"] and not day["target_fittings"]


@rule("BOB.R21", "BOB.R23", "BOB.8h", "BOB.R13")
def test_an_unopposed_raid_bombs_turns_home_and_notes_what_it_saw(day):
    day.fly(JU87, B5, "TASK_BOMB")
    day.fly(JU88, R4, "TASK_BOMB")
    day.dice(then=1)
    day.fight(B5)
    assert day["site_damage", B5 - R1] == 8  # four planes, two factors, a point each
    assert (day["flight_course", JU87], day["flight_band", JU87]) == (2, LOW)
    assert day["base_types_seen", 4] == 1 << type_number("SPIT I")
    assert not day["site_aa_is_known", R4 - R1]
    day.fight(R4)
    assert day["site_aa_is_known", R4 - R1]
    day.clock(2100)
    day.fly(DO17, B2, "TASK_BOMB")
    day.fight(B2)
    assert not day["base_types_seen", 1]


@rule("BOB.R52")
def test_day_bombers_caught_by_night_fly_on_and_go_home(day):
    day.clock(2015)
    day.fly(JU87, R3, "TASK_BOMB")
    day.dice(then=1)
    day.fight(R3)
    assert (day["site_damage", R3 - R1], day["flight_course", JU87]) == (0, 2)


@rule("BOB.8j", "BOB.R44", "BOB.8i")
def test_a_flight_that_breaks_off_has_aborted_and_the_other_stays(day):
    day.fly(SPIT, 7)
    day.fly(BF109, 7)
    day["flight_bursts", BF109] = 0
    day.fight(7)
    assert (day["flight_course", SPIT], day["flight_course", BF109], day["turn"]) == (0, 3, 1)
