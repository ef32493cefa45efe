"""All 6502 source, and the code that builds it into disks."""
