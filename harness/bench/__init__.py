"""The benchmarks behind `usaaf bench`: the game in cycles, and the host in seconds."""
