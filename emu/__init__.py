"""An Apple II+ with a Disk II."""
