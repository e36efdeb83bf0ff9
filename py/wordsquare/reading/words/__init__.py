"""Which lines are a grid's list, and their words."""
