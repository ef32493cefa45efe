"""An Apple II with labels and disks, driven by keys."""
