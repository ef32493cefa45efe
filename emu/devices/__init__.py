"""The hardware, a device to a module. Each is written once and serves both cores (see `jit`)."""
