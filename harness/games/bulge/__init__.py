"""Battle of the Bulge, as the host sees it."""
