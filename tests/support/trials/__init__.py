"""Trials of the computer players: whole games, restaged raids, and strategies played by keys.

`make trials` runs them at full size; docs/games/usaaf/computer-players.md holds the results.
"""
