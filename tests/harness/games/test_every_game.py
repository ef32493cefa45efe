"""What the host counts on, held against every registered game."""

import io
import json
from functools import cache
from itertools import combinations

import pytest
from PIL import Image

from usaaf.harness import Apple2
from usaaf.harness.games import NAMES, hosted_game
from usaaf.harness.games.interface import OPENING_MENU, Setup
from usaaf.harness.games.journal import Journal
from usaaf.harness.games.report import report_of
from usaaf.harness.machine.driving import run_to_question
from usaaf.harness.selfplay import monkey
from usaaf.rom import games

NUMBER = 4711
LONGEST_OPENING = 900  # seconds, in which the computer may move first
GUIDE_S_OWN = {"WELCOME", "NEXT_TURN"}


@pytest.fixture(params=NAMES)
def game(request):
    return hosted_game(request.param)


@cache
def played(name):
    """Two turns between the computers."""
    game, apple, journal = hosted_game(name), Apple2(game=name), Journal()
    game.begin(apple, Setup(game.scenarios[0], NUMBER))
    journal.begin(NUMBER)
    for _ in range(2):
        game.play_turn(apple)
        journal.follow(game, apple.memory)
    return apple, journal


def test_the_two_registries_agree_and_no_two_games_share_an_id(usaaf):
    assert NAMES == games.NAMES
    assert len({games.recipe(name).id for name in NAMES}) == len(NAMES)
    listed = [json.loads(line) for line in usaaf("games", "--json").out.splitlines()]
    assert [entry["game"] for entry in listed] == NAMES
    assert all(entry["title"] and entry["seats"] and entry["scenarios"] for entry in listed)


def test_a_wrong_name_gets_the_right_ones(usaaf):
    status, _, err = usaaf("run", "x.keys", "--game", "chess")
    assert status == 2
    assert ", ".join(NAMES) in err


def test_at_the_opening_menu_no_game_has_begun(game):
    apple = Apple2(game=game.name)
    apple.boot()
    apple.wait(OPENING_MENU)
    assert run_to_question(apple).game_id == games.recipe(game.name).id
    assert apple.memory.prompt == "OPENING_MENU"
    assert game.progress(apple.memory) is None
    assert game.theatre(apple.memory, None).background.areas


def test_a_disk_s_label_says_whose_labels_apply(game):
    side = Apple2(game=game.name).disk("side1")
    assert Apple2(disk=side).constant("GAME_ID") == games.recipe(game.name).id


def test_each_choice_of_seats_starts_that_game_and_names_its_question(game):
    seats = range(len(game.seats))
    for humans in (frozenset(c) for count in (1, len(seats)) for c in combinations(seats, count)):
        apple = Apple2(game=game.name)
        game.begin(apple, Setup(game.scenarios[0], NUMBER, humans))
        status = run_to_question(apple, LONGEST_OPENING)
        now = game.progress(apple.memory)
        assert (now.number, now.turn, now.humans, now.is_over) == (NUMBER, 1, humans, False)
        assert apple.memory.prompt
        assert status.seat in (*humans, None)
        assert game.theatre(apple.memory, status.seat).markers


def test_its_prompts_are_the_game_s_own(game):
    prompts = set(played(game.name)[0].labels.symbols.prompts.values())
    assert "WELCOME" in game.guide
    assert {*game.guide, *game.save_prompts, *game.patient_weights} - GUIDE_S_OWN <= prompts
    assert game.save_prompts
    assert game.help


def test_each_turn_is_recorded_and_the_journal_survives_the_mail(game):
    apple, journal = played(game.name)
    records = journal.records(None)
    assert [record.turn for record in records] == [1, 2]
    assert game.progress(apple.memory).turn == 3
    again = Journal.from_bytes(journal.to_bytes())
    assert report_of(game, apple.memory, again) == report_of(game, apple.memory, journal)
    for chart in game.debrief(apple.memory, None, records).charts:
        assert set(chart.figures) <= records[-1].figures.keys()


def test_its_cards_are_pictures(game):
    cards = game.cards(None)
    assert cards
    assert all(min(Image.open(io.BytesIO(card)).size) > 1000 for card in cards.values())


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("seed", "keys"),
    [(0, 300), *(pytest.param(seed, 2500, marks=pytest.mark.slow) for seed in range(1, 8))],
)
def test_random_keys_do_no_harm(name, seed, keys):
    report = monkey.make_run(monkey.Run(seed, monkey.share_of_keys(seed, keys, name), name))
    assert not report.failure, f"{report.failure}\n\n{report.script}"
