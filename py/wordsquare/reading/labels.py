"""Row and column numbers, which are not cells."""

import re
from collections.abc import Iterator, Sequence

from .cells import split

# "3", "3.", "(3)", "Row 3:" or "C", and one separator after it.
_LEFT = re.compile(
    r"[\s|\"*(\[]*(?:[^\W\d]{1,5} ?(?=\d))?(\d{1,7}|[^\W\d_](?![^\W_]))[\"*]*([.:)\]]| -(?= ))?(?: *[|\t,;])?"
)
_RIGHT = re.compile(r"[ |\t,;](\d{1,7})[ |]*$")
_FIRST_LETTERS = "aаα"

Stretch = dict[int, re.Match[str]]


def without_labels(texts: Sequence[str]) -> dict[int, str]:
    """The lines that have a row label, without it."""
    result: dict[int, str] = {}
    for above, labels in _counting(texts, [None if text.isalpha() else _LEFT.match(text) for text in texts]):
        rests = [texts[at][label.end() :] for at, label in labels.items()]
        if _are_labels(list(labels.values()), rests, above):
            # Labels may be padded to one width or not. Whichever way lines the rows up best is the right one.
            blanked = [" " * label.end() + rest for label, rest in zip(labels.values(), rests, strict=True)]
            best = min(blanked, rests, key=lambda rows: len({len(row) - len(row.lstrip(" ")) for row in rows}))
            result |= zip(labels, best, strict=True)

    texts = [result.get(at, text) for at, text in enumerate(texts)]
    ends = [None if text.isalpha() else _RIGHT.search(text, max(len(text) - 20, 0)) for text in texts]
    for _, labels in _counting(texts, ends):
        rests = [texts[at][: label.start()] for at, label in labels.items()]
        if labels.keys() <= result.keys() or not re.search(r"\d", "".join(rests)):
            result |= zip(labels, rests, strict=True)
    return result


def is_column_header(text: str) -> bool:
    """Whether a line only counts: 1 2 3, 0123456789012 or A B C, perhaps after a word in the corner."""
    labels = re.findall(r"[^\W_]+", text)
    labels = list(labels[0]) if len(labels) == 1 else labels
    values = list(map(_ordinal, labels[1:] if labels and labels[0].isalpha() and len(labels[0]) > 1 else labels))
    counts = all((value - values[0] - at) % 10 == 0 for at, value in enumerate(values))
    return len(values) > 1 and values[0] in (0, 1) and counts


def _ordinal(label: str) -> int:
    if label.isdecimal():
        return int(label[-7:])
    places = (ord(label.lower()[0]) - ord(first) + 1 for first in _FIRST_LETTERS if len(label) == 1)
    return next((place for place in places if 0 < place < 33), -99)


def _counting(texts: Sequence[str], labels: Sequence[re.Match[str] | None]) -> Iterator[tuple[str, Stretch]]:
    """Runs of lines whose labels count up from 0 or 1, or down to it, each with the line above it."""
    stretches: list[tuple[str, Stretch]] = []
    previous, last = "", None
    for at, (text, label) in enumerate(zip(texts, labels, strict=True)):
        if label and len(label[0]) < len(text):
            is_next = last and abs(_ordinal(label[1]) - _ordinal(last[1])) == 1
            if not (last and is_next and label[1].isdecimal() == last[1].isdecimal()):
                stretches.append((previous, {}))
            stretches[-1][1][at] = label
            previous, last = text, label
        elif any(map(str.isalnum, text)):
            previous, last = text, None
    for above, stretch in stretches:
        values = [_ordinal(label[1]) for label in stretch.values()]
        if len(set(values)) == len(values) > 1 and min(values) in (0, 1):
            yield above, stretch


def _are_labels(labels: list[re.Match[str]], rests: list[str], above: str) -> bool:
    """Digits and letters can be cells too, so something must set a counting first column apart."""
    cells = "".join(rests)
    is_among_letters = not re.search(r"\d", cells) or (len(rests) > 2 and re.search(r"[^\W\d_]", cells))
    if labels[0][1].isdecimal() and is_among_letters:
        return True
    if all(label[2] and rest[:1] == " " for label, rest in zip(labels, rests, strict=True)):
        return True
    # A header that has no entry for the first column.
    header, row = split(above), split(rests[0])
    return is_column_header(above) and sum(map(bool, header.cells)) == sum(map(bool, row.cells))
