"""What can go wrong in building the game, besides its assembly."""


class DataError(Exception):
    """A table or picture of the game's data is wrong. The message names the file and row."""
