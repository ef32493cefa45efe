"""Plain players for every seat of every game, at one keyboard or by mail."""

import pygame

from usaaf.harness.games.interface import Setup
from usaaf.harness.machine.status import Wanted
from usaaf.harness.play import folders
from usaaf.harness.play.turn_file import read_turn_file

# By prompt: the staff does the work. Any other question gets Y or SPACE.
KEYS = {
    "usaaf": {
        **dict.fromkeys(["SAVE_OFFER", "LUFTWAFFE_BRIEFING", "USAAF_BRIEFING", "DEPLOYMENT"], "c"),
        "ASSIGNMENT": "r1k50\r c",
        "COMBAT": "hf",
    },
    "britain": {"BRITISH_ORDERS": "s", "GERMAN_ORDERS": "s", "BATTLE_BEGINS": "q"},
    "bigthree": dict.fromkeys(["CHOOSE_OPERATION", "MOVE_UNIT", "DEPLOY_UNIT", "BUILD_MENU"], "f")
    | {"MOVE_DEFENDER": "x"},
    "bulge": dict.fromkeys(["PIN", "ROCKET", "AIR", "ORDERS"], "p"),
}
ASKED_AGAIN = ("BRITISH_ORDERS", "GERMAN_ORDERS")  # once the staff has given its orders
MOST_QUESTIONS = 300


def start(user, humans, scenario=None, number=12):
    """As far as the game's first question."""
    hosted = user.running.hosted
    user.wait("PRESS SPACE TO BEGIN")
    user.type(
        hosted.opening_keys(Setup(scenario or hosted.scenarios[0], number, frozenset(humans)))
    )
    user.until(lambda: user.running.progress and user.is_asked and user.running.status.wanted)


def play_to_hand_over(user):
    """On to the next hand-over, or to the last screen."""
    running, answered = user.running, set()
    if running.is_at_hand_over:
        user.type(" ")
    for _ in range(MOST_QUESTIONS):
        user.until(lambda: user.is_asked and _question(running, answered))
        wanted, prompt = running.status.wanted, running.memory.prompt
        if wanted is Wanted.HAND_OVER or running.progress.is_over:
            return
        keys = {} if prompt in answered and prompt in ASKED_AGAIN else KEYS[running.name]
        answered.add(prompt)
        user.type(keys.get(prompt, "y" if wanted is Wanted.YES_OR_NO else " "))
    raise AssertionError(f"{running.memory.prompt}\n{user.screen}")


def _question(running, answered):
    """U.S.A.A.F.'s combat waits for no key, and takes its two once."""
    return running.status.wanted or (running.memory.prompt == "COMBAT" and "COMBAT" not in answered)


def write_turn(user):
    user.press(pygame.K_PAGEUP)
    return folders.turn_files(user.running.name) / user.message.split("*")[1]


def _is_done(user, last_turn):
    now = user.running.progress
    return now.is_over or (last_turn is not None and now.turn >= last_turn)


def _start_all(user, scenario):
    start(user, range(len(user.running.hosted.seats)), scenario)
    return user.running.status.seat or 0


def play_at_one_keyboard(sit_at, game, last_turn=None, scenario=None):
    """Gives the state and the screen at the first hand-over of `last_turn`, or at the end."""
    with sit_at("together", game=game) as user:
        _start_all(user, scenario)
        while not _is_done(user, last_turn):
            play_to_hand_over(user)
        return user.running.memory.state, user.screen


def play_by_mail(sit_at, game, last_turn=None, scenario=None):
    """The same, with a folder for each seat. It also gives each file, with the news it brought."""
    homes, files, file = {}, [], None
    while True:
        seat = read_turn_file(file).seat if file else None
        home = homes.setdefault(seat, f"seat-{seat}") if file else "starter"
        with sit_at(home, game=game, turn=file) as user:
            if file:
                files.append((file, user.message if user.window.panel else ""))
            else:
                seat = _start_all(user, scenario)
                homes[seat] = home
            play_to_hand_over(user)
            while user.running.status.seat == seat and not _is_done(user, last_turn):
                play_to_hand_over(user)
            ending = user.running.memory.state, user.screen
            file = write_turn(user)
            if _is_done(user, last_turn):
                break
    if read_turn_file(file).seat is None:
        for other in set(homes.values()) - {home}:
            with sit_at(other, turn=file) as user:
                assert (user.running.memory.state, user.screen) == ending
    return ending, files
