"""The vocabulary: letters, grids, directions and puzzles."""
