"""From pages to puzzles. `Book` is the one way in."""

from .book import Book

__all__ = ["Book"]
