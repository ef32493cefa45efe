"""The Big Three, as the host sees it."""
