"""What can go wrong with a disk image."""


class DiskError(Exception):
    """An image cannot be read or written. The message is one complete line."""


class DiskWarning(UserWarning):
    """An image was usable, but not quite as it should be."""
