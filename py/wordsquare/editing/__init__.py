"""Changes to the text that a puzzle came from."""
