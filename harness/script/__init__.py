"""Keystroke scripts: reading, running, recording and reporting them."""
