"""Solve and check word search puzzles.

>>> import wordsquare
>>> wordsquare.solve(["cat", "xxo"], ["cat"]).mask
['111', '000']
"""

from .answer.verdict import Verdict
from .answer.words import Match, Near, Word
from .model.errors import PuzzleError
from .model.scan import Doubt
from .output.repair import Change, Repair
from .solver import Solution, solve, solve_all

__all__ = [
    "Change",
    "Doubt",
    "Match",
    "Near",
    "PuzzleError",
    "Repair",
    "Solution",
    "Verdict",
    "Word",
    "solve",
    "solve_all",
]
__version__ = "0.1.0"
