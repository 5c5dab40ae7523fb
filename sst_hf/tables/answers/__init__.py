"""From grids to one row per answer."""
