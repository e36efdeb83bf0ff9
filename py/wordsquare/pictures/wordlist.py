"""The word list, wherever it stands: the entries that are in the grid, and those that stand among them."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import SequenceMatcher
from statistics import median
from typing import NamedTuple

import numpy as np

from .. import letters
from ..reading.sifting import ABOUT_WORDS, has_glue
from .fitting import Plane
from .ink import Array, Grey, Inking, joined
from .lines import STEP, Line, lines_in, read
from .network import LINE_LETTER
from .spelling import Snapper, Text, script_of, spell

_WORD_SPACE = 1.0
"""In heights. Columns are further apart than the words of a phrase, even in a font of one width."""
_MOST_LINES = 500
_LIKE = 1.35
"""How much the heights of two entries of one list may seem to differ."""
_LONGEST_PHRASE = 4
_FEWEST = 4
"""Entries that make a list by themselves."""
_LEGIBLE, _CLEAR, _SURE = 0.75, 0.88, 0.97
_ENTRY = re.compile(r"[^\W\d_][^,;/():!?]*[^\W_]|\d{3,}")


class Entry(NamedTuple):
    word: str
    is_found: bool
    line: Line
    """Its own part of its line."""
    seen: Text
    is_remark: bool = False


class Finder(NamedTuple):
    present: Callable[[Collection[str]], Collection[str]]
    snapper: Snapper | None
    script: str | None


def entries_in(grey: Grey, inking: Inking, boxes: Array, allowed: Array, raise_: Plane, finder: Finder) -> list[Entry]:
    lines = [
        line
        for line in lines_in(boxes, allowed, _WORD_SPACE)
        if 1.2 * line.height < line.right - line.left < 80 * line.height
    ]
    lines = sorted(lines, key=lambda line: -len(line.members))[:_MOST_LINES]
    odds = read(grey, lines, raise_, inking.is_light)
    script = finder.script or (script_of(odds) if odds else "Latin")
    texts = [spell(one, script) for one in odds]
    # The height of "ocean" or "ÉTÉ" is not that of its capitals. The other lines know better.
    heights = [
        line.height for line, text in zip(lines, texts, strict=True) if text.sureness > _SURE and len(text.text) > 3
    ]
    usual = median(heights or [0])
    odd = [
        at for at, line in enumerate(lines) if texts[at].sureness < _SURE and 0.55 * usual < line.height < 1.5 * usual
    ]
    again = [lines[at]._replace(height=usual, middle=lines[at].middle + (lines[at].height - usual) / 2) for at in odd]
    for at, line, one in zip(odd, again, read(grey, again, raise_, inking.is_light), strict=True):
        if (text := spell(one, script)).sureness > texts[at].sureness:
            lines[at], texts[at] = line, text
    spans = [[_parts(text, field) for field in _ENTRY.finditer(text.text)] for text in texts]
    pieces = {
        text.text[a:b] for text, fields in zip(texts, spans, strict=True) for parts in fields for a, b in _runs(parts)
    }
    present = finder.present(pieces | {piece.replace("m", "rn") for piece in pieces})
    entries: list[Entry] = []
    for line, text, fields in zip(lines, texts, spans, strict=True):
        own = [entry for parts in fields for entry in _entries(line, text, parts, present, finder.snapper)]
        is_sentence = any(entry.is_remark for entry in own) and 2 * sum(entry.is_found for entry in own) < len(own)
        entries += [] if is_sentence else own
    return _listed(_with_phrases_joined(entries, finder))


def _parts(text: Text, field: re.Match[str]) -> list[tuple[int, int]]:
    """The words of a field, without a box or bullet that was taken for a letter."""
    parts = [part.span() for part in re.compile(r"[^\s.]*[^\W_][^\s]*").finditer(text.text, *field.span())]
    return parts[1:] if len(parts) > 1 and text.text[slice(*parts[0])] in ("O", "o", "D", "П") else parts


def _runs(parts: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for at, (start, _) in enumerate(parts):
        yield from ((start, stop) for _, stop in parts[at : at + _LONGEST_PHRASE])
    yield parts[0][0], parts[-1][1]


def _entries(
    line: Line, text: Text, parts: list[tuple[int, int]], present: Collection[str], snapper: Snapper | None
) -> list[Entry]:
    """A field is one entry, unless it is not in the grid and most of it is when taken word by word."""

    def entry(start: int, stop: int, may_snap: bool = True) -> Entry:
        seen, scale = text.part(start, stop), STEP * line.height / LINE_LETTER
        left = (line.left + line.right - len(text.odds) * scale) / 2
        own = line._replace(
            left=left + (text.steps[start] - 1) * scale, right=left + (text.steps[stop - 1] + 2) * scale
        )
        if seen.text not in present and seen.text.replace("m", "rn") in present:  # in small print they are the same
            return Entry(seen.text.replace("m", "rn"), True, own, seen)
        is_plain = seen.text in present and seen.sureness > _SURE and seen.text.isascii()
        word = snapper.snap(seen) if snapper and may_snap and not is_plain and seen.sureness > _LEGIBLE / 1.5 else None
        return Entry(
            _written_like(word, seen.text) if word else seen.text, bool(word) or seen.text in present, own, seen
        )

    whole = entry(parts[0][0], parts[-1][1], len(parts) <= _LONGEST_PHRASE + 1)
    if whole.is_found or len(parts) == 1:
        return [whole._replace(is_remark=not whole.is_found and _is_heading(text.text, parts[-1][1], whole.word))]
    if len(parts) > _LONGEST_PHRASE and has_glue(whole.word, 2) and not whole.word.isupper():
        return [whole._replace(is_remark=True)]
    words, at = [], 0
    while at < len(parts):
        stops = [
            end
            for end in range(at + 1, min(at + _LONGEST_PHRASE, len(parts)))
            if text.text[parts[at][0] : parts[end][1]] in present
        ]
        last = max(stops, default=at)
        words.append(entry(parts[at][0], parts[last][1], parts[last][1] - parts[at][0] > 3))
        at = last + 1
    words = [word for word in words if len(word.word) > 2]
    if 5 * sum(len(word.word) for word in words if word.is_found) > 3 * len(whole.word.replace(" ", "")):
        return words
    is_sentence = len(parts) > _LONGEST_PHRASE or (len(parts) > 2 and has_glue(whole.word) and not whole.word.isupper())
    return [whole._replace(is_remark=is_sentence or _is_heading(text.text, parts[-1][1], whole.word))]


def _is_heading(line: str, end: int, entry: str) -> bool:
    is_address_or_date = re.search(r"\w\.\w\w|[^\W\d].*\d\d", entry)
    return line[end:].lstrip()[:1] in (":", "!", "?") or bool(ABOUT_WORDS.search(entry) or is_address_or_date)


def _written_like(word: str, seen: str) -> str:
    """The grid's letters, with the case and spaces that were seen, and the accents where the grid has none."""
    kept = [at for at, char in enumerate(seen) if char.isalnum()]
    plain = [
        "".join(letters.without_accent(char)[:1] for char in letters.lower(text))
        for text in ("".join(seen[at] for at in kept), word)
    ]
    pieces = []
    for kind, start, stop, first, last in SequenceMatcher(None, plain[0], plain[1], autojunk=False).get_opcodes():
        gap = seen[kept[start - 1] + 1 : kept[start]] if 0 < start < stop else ""
        piece = list(seen[kept[start] : kept[stop - 1] + 1] if kind == "equal" else word[first:last])
        for at, cell in zip(kept[start:stop] if kind == "equal" else (), word[first:last], strict=False):
            piece[at - kept[start]] = seen[at] if cell.isascii() else cell
        pieces.append(gap + "".join(piece))
    text = "".join(pieces).strip(" -'")
    return (
        letters.capital(text)
        if 2 * sum(map(str.isupper, seen)) > len(kept)
        else text.lower()
        if seen[0].islower()
        else text.title()
    )


def _with_phrases_joined(entries: list[Entry], finder: Finder) -> list[Entry]:
    """A wide space parts a phrase, if both halves together are in the grid or neither is."""
    entries = sorted(entries, key=lambda entry: entry.line.left)
    pairs = [
        (a, b)
        for a, one in enumerate(entries)
        for b, other in enumerate(entries[a + 1 :], a + 1)
        if one.line.members is not other.line.members
        and abs(one.line.middle - other.line.middle) < one.line.height / 2
        and other.line.left - one.line.right < 1.8 * one.line.height
    ]
    present = finder.present({f"{entries[a].word} {entries[b].word}" for a, b in pairs})
    gone = set()
    for a, b in reversed(pairs):
        if (phrase := f"{entries[a].word} {entries[b].word}") in present and b not in gone:
            entries[a] = entries[a]._replace(
                word=phrase, is_found=True, is_remark=False, line=entries[a].line._replace(right=entries[b].line.right)
            )
            gone.add(b)
    return [entry for at, entry in enumerate(entries) if at not in gone]


def _listed(entries: list[Entry]) -> list[Entry]:
    """Entries of one size that stand together are a list if some of them are found. A title stands alone."""
    entries = [entry for entry in entries if not entry.is_remark and _is_legible(entry)]
    if not entries:
        return []
    left, right, middle, height = np.array([entry.line[:4] for entry in entries]).T
    apart = np.maximum(left, left[:, None]) - np.minimum(right, right[:, None])
    rise, taller = np.abs(middle - middle[:, None]), np.maximum(height, height[:, None])
    is_near = ((apart < 0) & (rise < 3.6 * taller)) | ((apart < 3 * taller) & (rise < 0.6 * taller))
    groups = joined(len(entries), *np.nonzero(is_near & (taller < _LIKE * np.minimum(height, height[:, None]))))
    is_found, is_sure = np.array([[entry.is_found, entry.seen.sureness > _CLEAR] for entry in entries]).T
    is_telling = is_found & is_sure & [len(entry.word) > 3 for entry in entries]
    is_telling = is_telling if is_telling.any() else is_found & [entry.seen.sureness > _SURE for entry in entries]
    sizes, found, sure = (np.bincount(groups, weights)[groups] for weights in (None, is_found, is_sure))
    if is_telling.any():
        is_like = np.abs(np.log(height / np.median(height[is_telling]))) < np.log(_LIKE)
        is_in_list = (3 * found >= sizes) & (found > 1)
        is_scattered = 2 * (is_in_list & is_telling).sum() < is_telling.sum() > _FEWEST
        is_kept = np.where(is_in_list, is_like | (found > 2), is_like & (is_telling | (is_scattered & is_sure)))
    else:
        is_kept = sure >= _FEWEST
    # Down each column in turn, and along each line of a paragraph.
    columns = np.array([left[groups == group].min() for group in groups])
    order = [at for at in np.lexsort((left, np.round(middle / height.mean() / 1.2), groups, columns)) if is_kept[at]]
    styles = [entries[at].word.isupper() for at in order if is_telling[at]]
    order = [
        at
        for at in order
        if len(styles) <= _FEWEST or entries[at].word.isupper() in styles or (is_found[at] and sizes[at] > 2)
    ]
    inside = "\n".join(f"{entries[at].word[1:]} {entries[at].word[:-1]}" for at in order).lower()
    kept = [
        entries[at] for at in order if sizes[at] > 2 or entries[at].word.lower() not in inside
    ]  # not part of a title
    return list({letters.fold(entry.word): entry for entry in kept}.values())


def _is_legible(entry: Entry) -> bool:
    """Two or three letters are in any grid, so finding them says little."""
    if len(entry.word) < 3:
        return entry.is_found and bool(entry.seen.surenesses.min() > 0.995)
    return entry.seen.sureness > (_LEGIBLE if len(entry.word) < 5 or not entry.is_found else _LEGIBLE / 2)
