"""Solve and check word search puzzles.

>>> import wordsquare
>>> wordsquare.solve(["cat", "xxo"], ["cat"]).mask
['111', '000']
"""

from .beyond.verdict import Verdict
from .errors import PuzzleError
from .scan import Doubt
from .solution import Solution
from .solver import solve
from .words import Match, Near, Word

__all__ = ["Doubt", "Match", "Near", "PuzzleError", "Solution", "Verdict", "Word", "solve"]
__version__ = "0.1.0"
