"""`usaaf play`: the parts of the window that know the game."""
