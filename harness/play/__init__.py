"""`usaaf play`: the parts of the window that know of games, each only through `HostedGame`."""
