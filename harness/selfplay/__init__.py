"""Whole games with nobody at the keyboard: the simulation and the monkey. These know the game."""
