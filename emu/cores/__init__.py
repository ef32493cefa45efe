"""The two processors: py65, which is the reference, and a compiled one held in step with it."""
