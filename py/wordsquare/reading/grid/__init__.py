"""Which lines of a text are grids, and their cells."""
