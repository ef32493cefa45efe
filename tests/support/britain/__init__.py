"""Battle of Britain under test: played by keys, or stood up in a position with loaded dice."""
