"""From what the line network saw to text, and to the word of the grid that it may be."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from ..model import letters
from ..model.directions import ALL
from .alphabets import LINE_SHAPES, NO_LETTER, PUNCTUATION, RARE, SCRIPTS, shape_of
from .network import log_softmax
from .pixels import Array, Floats

_USUAL_ACCENTS = "áàâãäåçéèêíñóôõöøúüßё"
_USUAL_ACCENT, _RARE_ACCENT = 0, 1.5
"""The log odds against an accented letter: the network was shown far more of them than lists have."""
_SURE_ACCENT = -0.15
"""A speck is often taken for an accent, but seldom surely."""
_LONGER = 0.8
"""Part of a word is in the grid too, so a further letter that the pixels allow is worth having."""
_BLANK = -0.001
_TYPO = 6.5
"""The log odds against a list having one particular wrong letter. Pixels that are surer than that keep their typo."""
_PER_LETTER = 2.2
"""What each letter of a word adds against its being in the grid by chance."""


class Text(NamedTuple):
    text: str
    steps: list[int]
    """Where each character was seen."""
    odds: Floats
    surenesses: Floats
    """Of each character, whatever its case and accent."""

    @property
    def sureness(self) -> float:
        return float(self.surenesses.sum()) / max(len(self.steps), 1)

    def part(self, start: int, stop: int) -> Text:
        first = (self.steps[start - 1] + self.steps[start]) // 2 + 1 if start else 0
        last = (self.steps[stop - 1] + self.steps[stop]) // 2 + 1 if stop < len(self.steps) else len(self.odds)
        steps = [step - first for step in self.steps[start:stop]]
        return Text(self.text[start:stop], steps, self.odds[first:last], self.surenesses[start:stop])


def spell(odds: Floats, script: str) -> Text:
    """The likeliest character at each step, without blanks and repeats."""
    chars, places, costs = _characters(script)
    in_script = np.exp(odds[:, places]).sum(1).clip(0, 1)
    odds = log_softmax(odds[:, places] - costs)
    best = odds.argmax(1)
    steps = np.flatnonzero((best > 0) & (np.diff(best, prepend=0) != 0)).tolist()
    inked = [step for step in steps if chars[best[step]] != " "]
    steps = [step for step in steps if inked and inked[0] <= step <= inked[-1]]
    is_sure = odds[steps].max(1) > _SURE_ACCENT
    text = "".join(
        chars[at] if sure else letters.without_accent(chars[at])[0]
        for at, sure in zip(best[steps], is_sure, strict=True)
    )
    surenesses = (np.exp(odds[steps]) * _are_alike(script)[best[steps]]).sum(1)
    surenesses *= in_script[steps]
    return Text(re.sub(r"[^\W_]+", _in_one_case, text), steps, odds, surenesses)


def script_of(lines: list[Floats]) -> str:
    every = np.vstack(lines)
    return max(SCRIPTS, key=lambda name: every[:, _characters(name)[1]].max(1).sum() + 3 * (name == "Latin"))


def _in_one_case(word: re.Match[str]) -> str:
    """I and l, O and 0, C and c look alike, and only their neighbours tell them apart."""
    text = word[0]
    if 2 * sum(map(str.isdecimal, text)) >= len(text):
        return text
    telling = [char for char in text[1:] if char.isalpha() and char.lower() not in "ilcosuvwxz"] or text[1:]
    if 2 * sum(map(str.isupper, telling)) > len(telling):
        return letters.capital(text.translate(str.maketrans("l01", "IOI")))
    rest = letters.lower(text[1:].translate(str.maketrans("I01", "lol")))
    return text[0].replace("0", "O").replace("1", "I") + rest


@cache
def _characters(script: str) -> tuple[str, Array, Array]:
    chars = NO_LETTER + PUNCTUATION + "0123456789" + "".join(SCRIPTS[script])
    costs = np.array(
        [(_USUAL_ACCENT if char.lower() in _USUAL_ACCENTS else _RARE_ACCENT) * (char in RARE) for char in chars],
        np.float32,
    )
    return chars, np.array([LINE_SHAPES.index(shape_of(char)) for char in chars]), costs


@cache
def _are_alike(script: str) -> Array:
    kinds = np.array([ord(plain(char)[0]) for char in _characters(script)[0]])
    return np.asarray(kinds[:, None] == kinds)


class _Step(NamedTuple):
    """The log odds of the best run so far that is on each state's letter, that is past it, and that has not begun."""

    on: Floats
    past: Floats
    waited: float


class Snapper:
    """Finds the straight run of cells that best explains a text's pixels, by Viterbi over every run at once."""

    def __init__(self, cells: list[list[str]], script: str) -> None:
        self._flat = [cell for row in [[""] * len(cells[0]), *cells] for cell in [*row, ""]]
        self._strides = [way.down * (len(cells[0]) + 1) + way.right for way in ALL]
        # A state is a direction and a cell.
        before = np.clip(np.arange(len(self._flat)) - np.array(self._strides)[:, None], 0, len(self._flat) - 1)
        self._before = (before + len(self._flat) * np.arange(len(ALL))[:, None]).ravel()
        kinds = sorted(set(map(plain, self._flat)))
        self._kinds = np.tile([kinds.index(plain(cell)) for cell in self._flat], len(ALL))
        self._differs = np.where(self._kinds[self._before] != self._kinds, 0, -np.inf).astype(np.float32)
        chars = _characters(script)[0]
        twins = {"l": "i", "I": "l", "0": "o", "1": "i"}
        read = np.array([(plain(char), twins.get(char, plain(char))) for char in chars])
        self._is_kind = ((read[..., None] == np.array(kinds)).any(1) & (np.array(kinds) != "")).astype(np.float32)

    def snap(self, text: Text) -> str | None:
        """The word of the grid that the text is, if its pixels leave room for that."""
        odds = text.odds
        chances = np.exp(odds)
        blanks = np.log(chances[:, : len(PUNCTUATION) + 1].sum(1) + 1e-12)
        by_kind = np.log(chances @ self._is_kind + 1e-12)
        free = float(np.maximum(blanks, np.maximum(by_kind.max(1), odds.max(1))).sum())
        # Of steps in a row that are surely blank, one is enough.
        is_blank = blanks > _BLANK
        is_kept = ~(is_blank & np.append(True, is_blank[:-1]))
        free -= float(blanks[~is_kept].sum())
        nowhere = np.full(len(self._before), -np.inf, np.float32)
        steps = [_Step(nowhere, nowhere, 0.0)]
        for blank, seen in zip(blanks[is_kept].tolist(), by_kind[is_kept], strict=True):
            on, past, waited = steps[-1]
            arrived = np.maximum(on[self._before] + self._differs, past[self._before])
            arrived = np.maximum(arrived, waited) + _LONGER
            steps.append(
                _Step(np.maximum(on, arrived) + seen[self._kinds], np.maximum(on, past) + blank, waited + blank)
            )
        ends = np.maximum(steps[-1].on, steps[-1].past)
        best = int(ends.argmax())
        (way, end), count = divmod(best, len(self._flat)), self._letters_to(best, steps)
        # A line that is unsure all along may be misread in several places.
        allowed = min(_TYPO - 1.5 * free, _PER_LETTER * count - np.log(ends.size) + 3.5)
        if count < 3 or free - ends[best] + _LONGER * count > allowed:
            return None
        return "".join(self._flat[end - self._strides[way] * back] for back in reversed(range(count)))

    def _letters_to(self, state: int, steps: list[_Step]) -> int:
        """How many cells the best run that ends in this state has, by following it back."""
        count, is_on = 0, steps[-1].on[state] > steps[-1].past[state]
        for on, past, waited in reversed(steps[:-1]):
            before = int(self._before[state])
            direct, rested = on[before] + self._differs[state], past[before]
            if not is_on:
                is_on = on[state] > past[state]
            elif max(direct, rested, np.float32(waited)) + _LONGER > on[state]:
                if max(direct, rested) <= waited:
                    return count + 1
                count, state, is_on = count + 1, before, direct > rested
        return count


@cache
def plain(text: str) -> str:
    return "".join(map(letters.without_accent, letters.fold(text)))
