"""Which language a puzzle is in: by its list, or else by its grid. Scores are log odds, so they add."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import fsum, log, prod

from ..language.profiles import BASE, KNOWN, PER_STEM, STEM, Profile, profiles_in, triples
from ..model import letters
from ..model.grid import Grid

_DEFAULT = "en"
_LIST_LEAD, _GRID_LEAD = 2.0, 5.0
"""How far another language must be ahead of English."""
_FEW_WORDS = 4
"""If fewer than these decide nothing, the grid is asked."""
_MOST_WORDS = 60
_BORROWED = 0.25
"""The share of a list that may be from any language: names, dishes, places."""
_BY_LOOKS = 0.6
"""The weight of a word that only looks like the language's. Rare English words often look French."""
_PER_ACCENT, _MOST_ACCENTS = 1.0, 6
"""What each of the language's own letters in the filler adds to a list's score. A picture may be misread as one."""
_FOREIGN = 1e-5
"""The share of a letter that the language does not have."""
_MOST_SIDE = 30
"""Of a larger grid only a corner is read."""
_STARTS = 1 / 150
"""How often a word starts at a given cell in a given direction."""
_SHORTEST = 4
_FILLER_WEIGHT, _FILLER_FLOOR = 0.1, 0.01
"""How common each plain letter is says little, as a setter's program may fill any grid evenly, or as for English."""


def language_code(grid: Grid, entries: Sequence[str], folder: str) -> str:
    profiles, words = profiles_in(folder), _words(entries)
    scores = dict(_by_list(tuple(words), folder))
    # The filler's accents. Those of the words have been counted.
    accented = {letter for letter in grid.characters.difference(*words) if not letter.isascii()} if words else ()
    for profile in profiles:
        scores[profile.code] += _PER_ACCENT * min(_MOST_ACCENTS, sum(letter in profile.shares for letter in accented))
    code = _winner(scores, _LIST_LEAD)
    return _winner(_by_grid(grid, profiles), _GRID_LEAD) if code == _DEFAULT and len(words) < _FEW_WORDS else code


def _winner(scores: dict[str, float], lead: float) -> str:
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > scores[_DEFAULT] + lead else _DEFAULT


def _words(entries: Sequence[str]) -> list[str]:
    """A sample, with phrases and clues taken apart."""
    sample = entries[:: len(entries) // _MOST_WORDS + 1]
    text = letters.fold(" ".join(entry[:200] for entry in sample if not letters.has_blanks(entry)))
    return list(dict.fromkeys(re.findall(r"[^\W\d]{3,30}", text)))[:_MOST_WORDS]


@lru_cache(maxsize=1)  # the list stays while a grid is typed
def _by_list(words: tuple[str, ...], folder: str) -> dict[str, float]:
    """Each against words that are of no one language. Such a list, of dinosaurs or of gods, counts as English."""
    profiles = profiles_in(folder)
    scores = {profile.code: 0.0 for profile in profiles}
    for word in words:
        chances = {profile.code: _chance(word, profile) for profile in profiles}
        as_code = BASE ** -(len(word) + 1.0) * word.isascii()  # as an acronym is
        anywhere = (fsum(chances.values()) + as_code) / len(chances)
        for profile in profiles:
            score = log(_BORROWED + (1 - _BORROWED) * chances[profile.code] / anywhere)
            is_guess = score > 0 and word.isascii() and not profile.has_stem(word[:STEM])
            scores[profile.code] += score * (_BY_LOOKS if is_guess else 1)
    return scores | {_DEFAULT: max(0.0, scores[_DEFAULT])}


def _chance(word: str, profile: Profile) -> float:
    bare = _bare(word)
    unusual = (letter for letter in word if not (letter.isascii() and letter in profile.shares))
    return prod(profile.shares.get(letter, _FOREIGN) for letter in unusual) * (
        profile.chance(bare) if re.fullmatch("[a-z]{,30}", bare) else 1
    )


def _by_grid(grid: Grid, profiles: list[Profile]) -> dict[str, float]:
    """By its letters, by the stems of popular words that it holds, and by the runs that look like other words."""
    spelling = grid.spelling(letters.fold)
    rows = [[spelling[code][:STEM] or " " for code in row[:_MOST_SIDE]] for row in grid.stored()[:_MOST_SIDE]]
    text = "".join(map("".join, rows)).replace(" ", "")
    shares = {letter: (count + 1) / (len(text) + BASE) for letter, count in Counter(_bare(text)).items()}
    lines = re.findall(f"[a-z]{{{_SHORTEST},}}", " ".join(_lines([list(map(_bare, row)) for row in rows])))
    sizes = range(_SHORTEST, STEM + 1)
    runs = {line[at : at + size] for line in lines for size in sizes for at in range(len(line) - size + 1)}
    steps = [list(zip(triples(line), map(shares.__getitem__, line), strict=True)) for line in lines]
    has_one_accent = sum(not letter.isascii() for letter in text) == 1  # it may be a slip, or a speck on a picture
    counts = Counter(filter(str.isascii, text) if has_one_accent else text)
    scores = {}
    for profile in profiles:
        odds = [_STARTS * PER_STEM / prod(map(shares.__getitem__, stem)) for stem in runs if profile.has_stem(stem)]
        scores[profile.code] = (
            fsum(count * _letter_score(letter, profile) for letter, count in counts.items())
            + fsum(log(1 + one) for one in odds)
            + fsum(_looks(line, profile.chances) for line in steps)
        )
    return scores


def _letter_score(letter: str, profile: Profile) -> float:
    share = profile.shares.get(letter, _FOREIGN)
    return _FILLER_WEIGHT * log(share + _FILLER_FLOOR) if letter.isascii() else log(share)


def _looks(line: list[tuple[int, float]], chances: list[float]) -> float:
    """The odds of a line with words anywhere in it, against mere filler. It sums over every way to place them."""
    outside, one, two, three, more = 1.0, 0.0, 0.0, 0.0, 0.0  # by how many letters into a word
    starts = _STARTS * (1 - KNOWN)
    for triple, share in line:
        pair, going_on = triple % (BASE * BASE), chances[triple] / share
        more, three, two = (more + three) * going_on, two * going_on, one * chances[pair] / share
        one = outside * starts * chances[triple % BASE] / share
        outside += more * chances[pair * BASE]
    return log(outside)


def _lines(rows: list[list[str]]) -> list[str]:
    """Every row, column and diagonal, read both ways."""
    lines: dict[tuple[int, int], str] = {}
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            for line in enumerate((y, x, y - x, y + x)):
                lines[line] = lines.get(line, "") + cell
    return [text for line in lines.values() for text in (line, line[::-1])]


def _bare(text: str) -> str:
    return text if text.isascii() else "".join(map(letters.without_accent, text))
