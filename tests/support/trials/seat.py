"""A test program in a player's seat: it presses the keys that lead from one day to the next."""

from support.game import new_game
from support.raids import MENU
from usaaf.emu import Stop
from usaaf.harness.machine.apple2 import to_cycles

LONGEST_PHASE = 3600  # seconds
SAVE_MENU = "A CHANCE TO SAVE"


def sit_down(side, phase, number, campaign=False):
    apple = new_game(players=side, phase=phase, number=number, campaign=campaign)
    apple.press("SPACE")
    return apple


def is_in(apple, phase):
    return apple.peek("phase") == apple.constant(f"PHASE_{phase}")


def run_until_written(apple, *labels):
    addresses = [apple.address(label) for label in labels]
    for address in addresses:
        apple.machine.set_watchpoint(address)
    stop = apple.advance(to_cycles(LONGEST_PHASE))
    for address in addresses:
        apple.machine.set_watchpoint(address, on=False)
    assert stop is Stop.WATCHPOINT, "the game is waiting for a key:\n" + "\n".join(apple.screen())


def leave_menu(apple, title):
    """Take (C)ONTINUE, and run until the next phase begins."""
    apple.wait(title)
    phase = apple.peek("phase")
    apple.press("C")
    while apple.peek("phase") == phase:
        run_until_written(apple, "phase")


def begin_combat(apple):
    leave_menu(apple, SAVE_MENU)
    if not apple.peek("skip_messages"):
        apple.machine.offer_key(ord("A"))


def sleep(apple):
    """Run to the end of the night, and say whether the war goes on."""
    while is_in(apple, "COMBAT") or is_in(apple, "NIGHT"):
        run_until_written(apple, "phase")
    return not is_in(apple, "VERDICT")


def usaaf_day(apple, give_orders):
    """`give_orders` finds the target assignment menu and leaves it so."""
    if apple.number("days_played"):
        leave_menu(apple, SAVE_MENU)
    leave_menu(apple, "USAAF MORNING BRIEFING")
    apple.wait(MENU)
    give_orders(apple)
    leave_menu(apple, MENU)
    begin_combat(apple)
    return sleep(apple)


def luftwaffe_day(apple, give_orders):
    """`give_orders` is called as each pulse ends."""
    if apple.number("days_played"):
        leave_menu(apple, "LUFTWAFFE MORNING BRIEFING")
        leave_menu(apple, SAVE_MENU)
    leave_menu(apple, "LUFTWAFFE DEPLOYMENT")
    begin_combat(apple)
    apple.run_to("BeginCombatDay")
    while True:
        run_until_written(apple, "phase", "clock")
        if not is_in(apple, "COMBAT"):
            return sleep(apple)
        if apple.peek("clock") != apple.constant("FIRST_PULSE"):
            give_orders(apple)


def play_short_game(side, strategy, phase, number):
    """Returns the machine at the verdict. `strategy(number)` makes the player."""
    apple = sit_down(side, phase, number)
    play_day = usaaf_day if side == "usaaf" else luftwaffe_day
    player = strategy(number)
    while play_day(apple, player):
        pass
    return apple
