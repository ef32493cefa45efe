"""A window on any Apple II program: picture, sound, keys, drives and a bar of controls.

Importing this package loads no pygame: `console`, `named_disk` and `settings` work without it.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows blurs the window to enlarge it
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "usaaf")
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
