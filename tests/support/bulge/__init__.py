"""Setting up, playing and judging games of Battle of the Bulge."""
