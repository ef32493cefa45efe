"""Battle of Britain, on the host's side."""
