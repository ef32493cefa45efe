"""Drives an Apple II by keys and reads its screen."""
