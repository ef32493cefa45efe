"""Apple II floppies: sectors, 6-and-2 tracks and image files."""
