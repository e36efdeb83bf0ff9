"""Whether letters read like a word or like filler. It tells a title or a missing word from a row of the same length."""

from collections.abc import Iterable
from math import log
from operator import add

# The commonest pairs of letters in the built-in dictionary. Other languages in Latin letters share most of them.
_COMMON = frozenset(
    """
    ab ac ad af ag ai ak al am an ap ar as at au av aw ay ba bb be bi bl bo br bs bu ca ce ch ci ck cl co cr ct cu
    da dd de di dl do dr ds du ea ec ed ee ef eg ei el em en ep er es et ev ew ex fa fe ff fi fl fo fr ft fu ga ge
    gg gh gi gl go gr gs gu ha he hi ho ht hu ia ib ic id ie if ig il im in io ip ir is it iv iz ke ki ks la ld le
    li ll lo ls lt lu ly ma mb me mi mm mo mp ms mu na nc nd ne nf ng ni nk nn no ns nt nu oa ob oc od og oi ok ol
    om on oo op or os ot ou ov ow pa pe ph pi pl po pp pr ps pt pu qu ra rc rd re rg ri rk rl rm rn ro rr rs rt ru
    ry sa sc se sh si sk sl sm sn so sp ss st su sw ta tc te th ti tl to tr ts tt tu ty ua ub uc ud ue ug ui ul um
    un up ur us ut va ve vi vo wa we wh wi wo ye yi ys ze
    """.split()  # noqa: SIM905 - a list would take a line for each
)
_IN_WORDS = 0.94
"""The share of the pairs in words that are among these."""
_IN_FILLER = 0.7
"""A first guess, which the rows correct: 0.35 for letters drawn evenly, and 0.8 if they follow a language."""
_IN_DENSE_FILLER = 0.85
"""The most that is granted to filler, so that a word still stands out."""
_PRIOR_PAIRS = 30
"""The first guess weighs as much as two or three rows."""
_MOST_LETTERS = 24
"""Words have reached the highest odds by then."""
LIKE_A_WORD = 2.5
"""Odds that few rows of filler reach, and most words of six letters do."""
MOST = 8.0
"""One line can mislead, since a row may be one long hidden word."""


class Likeness:
    def __init__(self, rows: Iterable[str] = ()) -> None:
        counts = list(map(_count, rows))
        common, pairs = sum(count[0] for count in counts), sum(count[1] for count in counts)
        filler = min(_IN_DENSE_FILLER, (common + _IN_FILLER * _PRIOR_PAIRS) / (pairs + _PRIOR_PAIRS))
        self._common, self._rare = log(_IN_WORDS / filler), log((1 - _IN_WORDS) / (1 - filler))

    def of(self, letters: str) -> float:
        """The log odds that these letters are words, and not one more of the rows."""
        common, pairs = _count(letters)
        return max(-MOST, min(MOST, common * self._common + (pairs - common) * self._rare))


def _count(letters: str) -> tuple[int, int]:
    letters = letters[:_MOST_LETTERS].lower()
    pairs = set(map(add, letters, letters[1:]))  # one that comes again says nothing new
    if not (letters.isascii() and letters.isalpha()):
        pairs = {pair for pair in pairs if pair.isascii() and pair.isalpha()}
    return len(pairs & _COMMON), len(pairs)
