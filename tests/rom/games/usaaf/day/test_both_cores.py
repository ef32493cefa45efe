import pytest

from support.game import opening_keys
from support.lockstep import Lockstep
from usaaf.emu import CYCLES_PER_SECOND, Stop
from usaaf.harness import Apple2


@pytest.mark.slow
def test_both_cores_run_the_boot_and_a_day_of_combat_in_lockstep():
    fast, reference = Apple2(core="fast"), Apple2(core="py65")
    fast.machine.core = "fast"  # waits for the compiler
    fast.boot()
    both = Lockstep.beside(fast.machine, reference.machine)

    def wait(text):
        assert both.run(300 * CYCLES_PER_SECOND, until_text=text) is Stop.TEXT

    def type_keys(keys):
        for key in keys.replace("\n", "\r"):
            both.offer_key(ord(key))
            both.run(60 * CYCLES_PER_SECOND, until_key_taken=True)

    wait("PRESS SPACE TO BEGIN")
    type_keys(opening_keys(players="computer") + " S")
    wait("INSERT SIDE TWO")
    fast.insert("side2")
    reference.insert("side2")
    type_keys(" ")
    wait("2 FEB 1944")
    assert reference.number("bombers_lost", 3) > 0
    assert (reference.machine.core, fast.machine.core) == ("py65", "fast")
