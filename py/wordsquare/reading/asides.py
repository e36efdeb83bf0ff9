"""Words that stand beside the rows of a grid, as they do on a worksheet or in a spreadsheet."""

import re
from collections.abc import Sequence
from itertools import groupby

_GAP, _CELL, _WORD = r"[ \t,;|]", r"[^ \t,;|]{1,2}", r"[^\W\d_]{3}"
# A few short cells, then a word, perhaps with a bullet or a number.
_RIGHT = re.compile(
    rf"{_GAP}*+(?:{_CELL}{_GAP}++){{2,}}?[^\W\d_]{{1,2}}(?={_GAP}++(?:\d{{1,3}}[.)] *|[^\w\s] +)?{_WORD})"
)
_LEFT = re.compile(rf"[^\t,;|]*?{_WORD}[^\W_]*+(?=(?:  |[\t,;|]){_GAP}*+(?:{_CELL}{_GAP}++){{2}}{_CELL}(?:{_GAP}|$))")
_ENDS_IN_CELLS = re.compile(rf"{_GAP}\w{_GAP}\w{_GAP}*$")
_PACKED = re.compile(rf" *([^\W_]{{4,}})(?:(?:  |[\t,;|])(.*{_WORD}.*)|{_GAP}*)")
_HAS_WORD = re.compile(_WORD)


def split_off(texts: Sequence[str]) -> dict[int, tuple[str, str]]:
    """The lines that have words beside their cells, each as its row and those words."""
    wordy = {at: text for at, text in enumerate(texts) if not text.isalpha() and _HAS_WORD.search(text)}
    right = {
        at: (text[: row.end()], text[row.end() :])
        for at, text in wordy.items()
        if (row := _RIGHT.match(text)) and not _ENDS_IN_CELLS.search(text[-20:])
    }
    left = {
        at: (" " * words.end() + text[words.end() :], words[0])
        for at, text in wordy.items()
        if (words := _LEFT.match(text[:200]))
    }
    # On a single line, that is more likely to be letters that ran together.
    return next((side for side in (right, left) if len(side) > 1), None) or (_beside_packed(texts) if wordy else {})


def _beside_packed(texts: Sequence[str]) -> dict[int, tuple[str, str]]:
    """Several lines that begin with equally long runs of letters. If they also end alike, the gap is holes."""
    result: dict[int, tuple[str, str]] = {}
    lines = ((at, _PACKED.fullmatch(text) if len(text) < 300 else None) for at, text in enumerate(texts))
    for _, group in groupby(lines, key=lambda line: line[1] and len(line[1][1])):
        rows = {at: row for at, row in group if row}
        if len(rows) > 3 and len({len(row[0].rstrip()) for row in rows.values()}) > 1:
            result |= {at: (row[0][: row.end(1)], row[2]) for at, row in rows.items() if row[2]}
    return result
