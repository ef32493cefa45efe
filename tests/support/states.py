"""U.S.A.A.F.'s whole state block as a test expects it, and dice that show a chance exactly."""

from contextlib import contextmanager

from support import game

FRACTIONS = 0x10000


class State:
    """A copy of the state block: `state.pool[type]` is an array by its label, and
    `state["month"]` a byte."""

    def __init__(self, apple):
        self._apple, self._start = apple, apple.address("state_start")
        self._bytes = bytearray(game.state(apple))

    def __getattr__(self, label):
        array = memoryview(self._bytes)[self._apple.address(label) - self._start :]
        setattr(self, label, array)
        return array

    def __getitem__(self, label):
        return getattr(self, label)[0]

    def __setitem__(self, label, value):
        getattr(self, label)[0] = value

    def fill(self, label, values):
        values = bytes(values)
        getattr(self, label)[: len(values)] = values

    def number(self, label, size=2, at=0):
        return int.from_bytes(getattr(self, label)[at : at + size], "little")

    def set_number(self, label, value, size=2, at=0):
        getattr(self, label)[at : at + size] = value.to_bytes(size, "little")

    def differences(self):
        """By address, what the machine holds and what this does, the dice apart."""
        pairs = enumerate(zip(game.state(self._apple), self._bytes, strict=True), self._start)
        dice = self._apple.address("random_state")
        return {f"${at:04X}": (a, b) for at, (a, b) in pairs if a != b and not 0 <= at - dice < 4}


@contextmanager
def expecting(apple):
    """Change the copy as a rule says and run the rule: the two must agree in every byte."""
    state = State(apple)
    yield state
    assert not (differences := state.differences()), f"found and expected: {differences}"


def load_byte(apple, byte):
    """Every random byte is this."""
    apple.write("Random", [0xA9, byte, 0x60])  # lda #byte; rts


def load_fraction(apple, fraction):
    """Every pair of random bytes is this many 65536ths."""
    high, low = divmod(fraction, 256)
    operand = (apple.address("Random") + 1).to_bytes(2, "little")
    apple.write("Random", [0xA9, low, 0x49, high ^ low, 0x8D, *operand, 0x60])  # lda; eor; sta; rts


def assert_chance(apple, chances, out_of, happens):
    """It happens on the lowest, or else the highest, of so many equal rolls, and on no others."""
    before = game.state(apple)

    def on(fraction):
        apple.write("state_start", before)
        load_fraction(apple, fraction)
        return bool(happens())

    low = on(0)
    edge = -(-(chances if low else out_of - chances) * FRACTIONS // out_of)
    found = [on(edge - 1), on(edge), on(FRACTIONS - 1)]
    assert found == [low, not low, not low], f"the chance is not {chances} in {out_of}"
    apple.write("state_start", before)
