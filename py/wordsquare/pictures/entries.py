"""From lines of text to entries: a line may hold one, several, or a remark."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import SequenceMatcher
from statistics import median
from typing import NamedTuple

from ..language.phrases import ABOUT_WORDS, has_glue
from ..model import letters
from .lines import TextLine
from .pixels import Floats
from .spelling import Snapper, Text, plain, script_of, spell

Read = Callable[[Sequence[TextLine]], list[Floats]]

_ENDS = (1, 1), (-1, -0.5), (-0.5, -1)
"""In capitals: how much more of the page is taken before and after a line that is read again."""
_LONGEST_AGAIN, _MOST_AGAIN = 16, 24
_LONGEST_PHRASE = 4
_WORTH_SNAPPING, _WELL_READ, _SURE = 0.45, 0.9, 0.97
_ENTRY = re.compile(r"[^\W\d_][^,;/():!?]*[^\W_]|\d{3,}")
_WORD = re.compile(r"[^\s.]*[^\W_][^\s]*")


class Entry(NamedTuple):
    word: str
    is_found: bool
    line: TextLine
    """Its own part of its line."""
    seen: Text
    is_remark: bool = False

    @property
    def was_mended(self) -> bool:
        word, seen = map(plain, letters.search_keys([self.word, self.seen.text]))
        return not word.startswith(seen)


class Clues(NamedTuple):
    """What the grid says about the list."""

    present: Callable[[Collection[str]], Collection[str]]
    surely_present: Callable[[Collection[str]], Collection[str]]
    """Without the cells that are in doubt."""
    snapper: Snapper | None
    script: str | None


def entries_in(lines: list[TextLine], read: Read, clues: Clues) -> list[Entry]:
    odds = read(lines)
    script = clues.script or (script_of(odds) if odds else "Latin")
    lines, texts = _read_again(lines, [spell(one, script) for one in odds], read, script, clues)
    texts = _without_bullets(texts, clues)
    spans = [[_parts(text, field) for field in _ENTRY.finditer(text.text)] for text in texts]
    pieces = {
        text.text[a:b] for text, fields in zip(texts, spans, strict=True) for parts in fields for a, b in _runs(parts)
    }
    present = clues.present(pieces | {piece.replace("m", "rn") for piece in pieces})
    entries: list[Entry] = []
    for line, text, fields in zip(lines, texts, spans, strict=True):
        own = [entry for parts in fields for entry in _entries(line, text, parts, present, clues.snapper)]
        is_sentence = any(entry.is_remark for entry in own) and 2 * sum(entry.is_found for entry in own) < len(own)
        entries += [] if is_sentence else own
    return [entry for entry in _with_phrases_joined(entries, clues) if not entry.is_remark]


def refitted(entries: list[Entry], clues: Clues) -> list[Entry]:
    """To a grid whose cells have changed."""
    present = clues.present({text for entry in entries for text in (entry.word, entry.seen.text)})
    return [
        entry
        if entry.word in present and not (entry.seen.text in present and entry.was_mended)
        else _fitted(entry.seen, entry.line, present, clues.snapper)
        for entry in entries
    ]


def _fitted(seen: Text, line: TextLine, present: Collection[str], snapper: Snapper | None) -> Entry:
    if seen.text not in present and seen.text.replace("m", "rn") in present:  # in small print they are the same
        return Entry(seen.text.replace("m", "rn"), True, line, seen)
    is_open = len(seen.text) > 2 and not (seen.text in present and seen.sureness > _SURE)
    if snapper and is_open and seen.sureness > _WORTH_SNAPPING and (word := snapper.snap(seen)):
        return Entry(_written_like(word, seen.text), True, line, seen)
    return Entry(seen.text, seen.text in present, line, seen)


def _read_again(
    lines: list[TextLine], texts: list[Text], read: Read, script: str, clues: Clues
) -> tuple[list[TextLine], list[Text]]:
    """A short line that is unsure or not in the grid may have lost a letter at an end, or gained a tick or a box."""
    present = clues.present({text.text for text in texts})
    found = [line for line, text in zip(lines, texts, strict=True) if text.text in present and len(text.text) > 3]
    usual = median([line.height for line in sorted(found, key=lambda line: line.odds)[len(found) // 2 :]] or [0])

    def is_worth_it(line: TextLine, text: Text) -> bool:
        if not (1 / 1.5 < usual / line.height < 1.5 and line.right - line.left < _LONGEST_AGAIN * usual):
            return False
        is_in_column = any(
            abs(line.middle - one.middle) < 4 * usual and line.left < one.right and one.left < line.right
            for one in found
        )
        return _WORTH_SNAPPING < text.sureness < _SURE or (is_in_column and text.text not in present)

    def merit(text: Text, sure: Collection[str]) -> float:
        return text.sureness + (text.text in sure) * 0.03 * len(text.text) * text.sureness

    best, texts = list(lines), list(texts)
    open_ = [at for at, line in enumerate(lines) if is_worth_it(line, texts[at])][:_MOST_AGAIN]
    for before, after in _ENDS:
        tries = [
            line._replace(left=line.left - before * usual, right=line.right + after * usual, height=usual)
            for line in map(lines.__getitem__, open_)
        ]
        again = [spell(one, script) for one in read(tries)]
        sure = clues.surely_present({text.text for text in [texts[at] for at in open_] + again})
        for at, line, text in zip(open_, tries, again, strict=True):
            is_piece = len(text.text) < len(texts[at].text) - (texts[at].text not in {*present, *sure})
            if not is_piece and merit(text, sure) > merit(texts[at], sure) + 0.01:
                best[at], texts[at] = line, text
        if not (open_ := [at for at in open_ if texts[at].text not in sure or texts[at].sureness < _WELL_READ]):
            break
    return best, texts


def _without_bullets(texts: list[Text], clues: Clues) -> list[Text]:
    """A ring, a star or a ticked box is read as a letter, but stands before several words that do without it."""
    present = clues.present({part for text in texts for part in (text.text, text.text[1:]) if part})
    leads = Counter(one.text[0].lower() for one in texts if one.text[1:] in present and one.text not in present)
    bullets = tuple(lead for lead, count in leads.items() if count > 1)
    return [
        text._replace(text=" " + text.text[1:])
        if text.text.lower().startswith(bullets) and (not text.text[1:2].isalnum() or text.text not in present)
        else text
        for text in texts
    ]


def _parts(text: Text, field: re.Match[str]) -> list[tuple[int, int]]:
    """The words of a field."""
    return [part.span() for part in _WORD.finditer(text.text, *field.span())]


def _runs(parts: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for at, (start, _) in enumerate(parts):
        yield from ((start, stop) for _, stop in parts[at : at + _LONGEST_PHRASE])
    yield parts[0][0], parts[-1][1]


def _entries(
    line: TextLine, text: Text, parts: list[tuple[int, int]], present: Collection[str], snapper: Snapper | None
) -> list[Entry]:
    """A field is one entry, unless it is not in the grid and most of it is when taken word by word."""

    def entry(start: int, stop: int, may_snap: bool = True) -> Entry:
        seen, own = text.part(start, stop), line
        if start or stop < len(text.text):
            own = line.part(text.steps[start] / len(text.odds), (text.steps[stop - 1] + 1) / len(text.odds))
        return _fitted(seen, own, present, snapper if may_snap else None)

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
    bare = [
        "".join(letters.without_accent(char)[:1] for char in letters.lower(text))
        for text in ("".join(seen[at] for at in kept), word)
    ]
    pieces = []
    for kind, start, stop, first, last in SequenceMatcher(None, bare[0], bare[1], autojunk=False).get_opcodes():
        gap = seen[kept[start - 1] + 1 : kept[start]] if 0 < start < stop else ""
        piece = list(seen[kept[start] : kept[stop - 1] + 1] if kind == "equal" else word[first:last])
        for at, cell in zip(kept[start:stop] if kind == "equal" else (), word[first:last], strict=False):
            piece[at - kept[start]] = seen[at] if cell.isascii() else cell
        pieces.append(gap + "".join(piece))
    text = "".join(pieces).strip(" -'.")
    return (
        letters.capital(text)
        if 2 * sum(map(str.isupper, seen)) > len(kept)
        else text.lower()
        if seen[0].islower()
        else text.title()
    )


def _with_phrases_joined(entries: list[Entry], clues: Clues) -> list[Entry]:
    """A wide space parts a phrase, if both halves together are in the grid or neither is."""
    entries = sorted(entries, key=lambda entry: entry.line.left)
    pairs = [
        (a, b)
        for a, one in enumerate(entries)
        for b, other in enumerate(entries[a + 1 :], a + 1)
        if abs(one.line.middle - other.line.middle) < one.line.height / 2
        and other.line.left - one.line.right < 1.8 * one.line.height
    ]
    present = clues.present({f"{entries[a].word} {entries[b].word}" for a, b in pairs})
    gone = set()
    for a, b in reversed(pairs):
        if (phrase := f"{entries[a].word} {entries[b].word}") in present and b not in gone:
            entries[a] = entries[a]._replace(
                word=phrase, is_found=True, is_remark=False, line=entries[a].line._replace(right=entries[b].line.right)
            )
            gone.add(b)
    return [entry for at, entry in enumerate(entries) if at not in gone]
