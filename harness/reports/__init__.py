"""What a run leaves behind: coverage, profiles, pictures and figures."""
