"""Text as numbered lines, each split into cells, with row numbers set aside."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .cells import Split, Style, split

# A row's label, and one separator after it.
_LABEL = re.compile(r"[\s|\"]*(\d{1,7}|[A-Za-z](?![^\W_]))\"?([.:)]?)( *[|\t,;])?")
_DIGIT = re.compile(r"\d")
_RULED = re.compile(r"[-=~_─━═]{3}|^[\s,;\"]*$")


class Line(NamedTuple):
    number: int
    text: str
    split: Split
    gap: int
    """How many blank or ruled lines come just before it."""
    numbered: bool

    @property
    def look(self) -> tuple[Style, int]:
        return self.split.style, self.split.width


def split_lines(texts: Sequence[str]) -> list[Line]:
    """The lines that are not blank."""
    unlabelled = _without_labels(texts)
    split_once = cache(split)
    lines, gap = [], 0
    for at, text in enumerate(texts):
        if text.strip(" "):
            lines.append(Line(at + 1, text, split_once(unlabelled.get(at, text)), gap, at in unlabelled))
            if lines[-1].split.style is not Style.RULE:
                gap = 0
                continue
        gap += bool(_RULED.search(text))
    return lines


def is_column_header(text: str) -> bool:
    """Whether a line only counts: 1 2 3, 7890123 or A B C."""
    labels = re.findall(r"[^\W_]+", text)
    labels = list(labels[0]) if len(labels) == 1 else labels
    values = list(map(_ordinal, labels))
    return (
        len(values) > 1
        and values[0] in (0, 1)
        and all((value - values[0] - at) % 10 == 0 for at, value in enumerate(values))
    )


def _ordinal(label: str) -> int:
    if label.isdecimal():
        return int(label[-7:])
    return ord(label.lower()[0]) - ord("a") + 1 if len(label) == 1 and label.isascii() else -99


def _without_labels(texts: Sequence[str]) -> dict[int, str]:
    """The lines that begin with a row label, without it."""
    result: dict[int, str] = {}
    for above, stretch in _counting_stretches(texts):
        rests = [texts[at][label.end() :] for at, label in stretch.items()]
        if not _are_labels(list(stretch.values()), rests, above):
            continue
        ends = [
            re.search(rf"[ |\t,;]{label[1]}[ |]*$", rest) for label, rest in zip(stretch.values(), rests, strict=True)
        ]
        if all(ends):  # numbered on the right as well
            rests = [rest[: end.start()] for rest, end in zip(rests, ends, strict=True) if end]
        # Labels may be padded to one width or not. Whichever way lines the rows up best is the right one.
        blanked = [" " * label.end() + rest for label, rest in zip(stretch.values(), rests, strict=True)]
        best = min(blanked, rests, key=lambda rows: len({len(row) - len(row.lstrip(" ")) for row in rows}))
        result |= zip(stretch, best, strict=True)
    return result


def _counting_stretches(texts: Sequence[str]) -> Iterator[tuple[str, dict[int, re.Match[str]]]]:
    """Runs of lines whose first cells count up or down, each with the line above it."""
    stretch: dict[int, re.Match[str]] = {}
    above = previous = ""
    last, counts_in_digits = 0, False
    for at, text in enumerate(texts):
        label = _LABEL.match(text)
        if label and label.end() == len(text):
            label = None
        if not label and not any(map(str.isalnum, text)):
            continue
        value = _ordinal(label[1]) if label else 0
        if stretch and not (label and abs(value - last) == 1 and label[1].isdecimal() == counts_in_digits):
            if len(stretch) > 1:
                yield above, stretch
            stretch = {}
        if label:
            above = above if stretch else previous
            stretch[at], last, counts_in_digits = label, value, label[1].isdecimal()
        previous = text
    if len(stretch) > 1:
        yield above, stretch


def _are_labels(labels: list[re.Match[str]], rests: list[str], above: str) -> bool:
    """Digits and letters can be cells too, so something must set a counting first column apart."""
    values = [_ordinal(label[1]) for label in labels]
    if min(values[0], values[-1]) > 1 or len(set(values)) < len(values):
        return False
    cells = "".join(rests)
    if labels[0][1].isdecimal() and (not _DIGIT.search(cells) or (len(rests) > 2 and re.search(r"[^\W\d_]", cells))):
        return True
    if all(label[2] and rest[:1] == " " for label, rest in zip(labels, rests, strict=True)):
        return True
    # A header that has no entry for the first column.
    header, row = split(above), split(rests[0])
    return is_column_header(above) and len(list(filter(None, header.cells))) == len(list(filter(None, row.cells)))
