"""A war between the computers on the real disks, in which test code can take a seat for a phase.

The seat is taken by changing who is human as the phase begins, which spares the briefings. The
orders themselves are typed.
"""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from support.game import begin
from support.raids import MENU
from support.trials.released import with_released
from usaaf.emu import Stop
from usaaf.harness import Apple2
from usaaf.harness.machine.apple2 import to_cycles

FIRST_DAYS = {1: date(1943, 8, 1), 2: date(1944, 2, 1), 3: date(1944, 10, 1)}
VERDICTS = ("LUFTWAFFE DECISIVE", "LUFTWAFFE MARGINAL", "USAAF MARGINAL", "USAAF DECISIVE")
DEPLOYMENT_MENU = "LUFTWAFFE DEPLOYMENT"
LONGEST_PHASE = 3600  # seconds
MOMENT = 0.5
TOTAL_SIZE = 3  # bytes


class Result(NamedTuple):
    score: int
    verdict: str

    @property
    def usaaf_won(self):
        return self.verdict.startswith("USAAF")


class War(Apple2):
    """One machine plays any number of games, each from a snapshot of the opening menu."""

    def __init__(self, recipe=None):
        super().__init__(game=recipe)
        self.boot()
        self.wait("PRESS SPACE TO BEGIN")
        self._opening = self.snapshot()

    def begin(self, phase, number, campaign=False, handicap=3):
        """Stops as the first day's target assignment begins."""
        self.restore(self._opening)
        begin(self, campaign, phase=phase, players="computer", handicap=handicap, number=number)
        self.skip_messages()
        self.press("SPACE")
        if not self.is_in("ASSIGNMENT"):
            self.run_to_phase("ASSIGNMENT")
        return self

    @property
    def today(self):
        return FIRST_DAYS[self.peek("scenario") + 1] + timedelta(self.number("days_played"))

    @property
    def result(self):
        return Result(self.number("final_score", signed=True), VERDICTS[self.peek("verdict")])

    def total(self, label):
        return self.number(label, TOTAL_SIZE)

    def is_in(self, phase):
        return self.peek("phase") == self.constant(f"PHASE_{phase}")

    def skip_messages(self):
        self.poke("skip_messages", self.constant("SKIP_ALWAYS"))

    def _watch(self, seconds, *labels):
        addresses = [self.address(label) for label in labels]
        for address in addresses:
            self.machine.set_watchpoint(address)
        stop = self.advance(to_cycles(seconds))
        for address in addresses:
            self.machine.set_watchpoint(address, on=False)
        return stop

    def run_until_written(self, *labels):
        stop = self._watch(LONGEST_PHASE, *labels)
        assert stop is Stop.WATCHPOINT, "it is waiting for a key:\n" + "\n".join(self.screen())

    def run_to_phase(self, *phases):
        self.run_until_written("phase")
        while not any(map(self.is_in, phases)):
            self.run_until_written("phase")

    def next_day(self):
        """Run to the next target assignment, and say whether the war goes on."""
        self.run_to_phase("ASSIGNMENT", "VERDICT")
        return self.is_in("ASSIGNMENT")

    def play_out(self):
        if not self.is_in("VERDICT"):
            self.run_to_phase("VERDICT")
        return self.result

    def command_usaaf(self, give_orders):
        """As target assignment begins: `give_orders` finds its menu, and leaves it so."""
        self._sit_at(MENU, "USAAF_HUMAN", give_orders)

    def deploy_luftwaffe(self, give_orders):
        """`give_orders` finds the deployment menu, and leaves it so."""
        self.run_to_phase("DEPLOYMENT")
        self._sit_at(DEPLOYMENT_MENU, "LUFTWAFFE_HUMAN", give_orders)

    def command_luftwaffe(self, give_orders):
        """Play the day's combat. `give_orders` is called as each pulse ends."""
        self.run_to_phase("COMBAT")
        self.poke("humans", self.constant("LUFTWAFFE_HUMAN"))
        self.poke("skip_messages", 0)
        self.run_to("BeginCombatDay")
        while self.is_in("COMBAT"):
            self.run_until_written("phase", "clock")
            if self.is_in("COMBAT") and self.peek("clock") != self.constant("FIRST_PULSE"):
                self.skip_messages()
                give_orders(self)
        self.poke("humans", 0)
        self.skip_messages()

    def _sit_at(self, menu, side, give_orders):
        phase = self.peek("phase")
        self.poke("humans", self.constant(side))
        self.wait(menu)
        give_orders(self)
        self.press("C")
        if self._watch(MOMENT, "phase") is not Stop.WATCHPOINT:
            self.press("Y")  # it has asked whether no raid is really to fly
        while self.peek("phase") == phase:
            self.run_until_written("phase")
        self.poke("humans", 0)


@cache
def war(released=None):
    """This process's one machine: for today's game, or with one side's released player."""
    return War(with_released(released) if released else None)
