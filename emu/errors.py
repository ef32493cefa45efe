"""The emulator's error."""


class EmulatorError(Exception):
    """Bad input, with a complete one-line message."""
