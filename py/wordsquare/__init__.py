"""Solve and check word search puzzles.

>>> import wordsquare
>>> wordsquare.solve(["cat", "xxo"], ["cat"]).mask
['111', '000']
"""

from .errors import PuzzleError
from .scan import Doubt
from .solution import Match, Near, Solution, Word
from .solver import solve

__all__ = ["Doubt", "Match", "Near", "PuzzleError", "Solution", "Word", "solve"]
__version__ = "0.1.0"
