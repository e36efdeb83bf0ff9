"""One line of a word list, split into its label and its entries."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..letters import WILDCARD, is_letter

_BULLET = re.compile(
    r"(?:[^\w\s?<]{1,6}[ \t]+|[-*+•✓✔]|o(?:\t| +(?=[A-Z])))?"  # a symbol
    r"(?:_{3,} *|__ )?"  # a blank to tick
    r"(?:[(\[#]?\d{1,6}[.):\]](?: +|(?!\d)))?"  # a number
)
# These number a list only if most lines have one: otherwise they belong to 101 Dalmatians or A. Lincoln.
_BARE_NUMBER = re.compile(r"(?:#?(\d{1,6})(?:[ \t,;|]+(?:- )?|-|$)|\(?([a-zA-Z]|[ivx]+)[.)][ \t]+)")
_BOX = re.compile(r"\[ ?[xX]? ?\]")
_BETWEEN_FIELDS = re.compile(r"[,;\t|•·☐□]| (?: +|(?=\(?\d{1,6}[.)] ))")
_LAST_OF_SEVERAL = re.compile(r"(, [^ ,]+),? (?:and|&) (?=[^,]+$)")
_END_OF_LABEL = re.compile(r":|(?<=[a-z]{2})[.?!] (?=[^,.?!]{1,40},[^.?!]*\.?$)")
_QUOTED = re.compile(r'"([^"]+)"(?= *(?:[,;\t|]|$))')
_DASH = re.compile(r" [-–—=/] ")
_REMARK = re.compile(r"(?<=\w) ?(?:\([^()]{0,80}\)|\[\d+\]| [\U0001f300-\U0001faff]\S*| ?_{3,80})(?!\w)")
# Where a word is: "NE @ (3, 5)", "(3,5)(8,5)", or the last columns of a table, "3 5 Down".
_PLACE = re.compile(
    r"(?: [NSEW]{1,2})?(?: @ ?)?(?:[(\[][^()\[\]\d]{0,9}\d+ ?[,;][^()\[\]\d]{0,9}\d[^()\[\]]{0,20}[)\]][ -]{0,3}>? ?)+"
    r"(?:[NSEW]{1,2}\b)?|(?: \d+:\d+)+|(?<=\w)[\s,;]+\d+[\s,;]+\d+[\s,;]+[^\W\d_][^\d]{0,20}$"
)
_NUMBER_IN_FIELD = re.compile(r"(?<!\S)(\d+)(?!\S)")
_MISTYPED_NUMBER = re.compile(r"[\d.eE+-]*\d")
_DECORATION = ' "“”`*~[]{}✓✔○●◦–—'
_RULE = re.compile(r"[\s|:+]*[-=~─═]{3}[-=~─═\s|:+]*")


class Entry(NamedTuple):
    text: str
    number: str = ""
    """The digits after it, where those are its directions."""


class Item(NamedTuple):
    line: int
    text: str
    entries: list[Entry]
    label: Entry | None = None
    """What stands before a colon or a dash: a heading, or a word before its clue."""
    is_bulleted: bool = False
    has_places: bool = False
    """Whether places, or remarks in brackets, were taken out of it."""
    opens_block: bool = False
    is_underlined: bool = False


Block = list[Item]


def has_letters(text: str) -> bool:
    return text.isalpha() or WILDCARD in text or any(map(is_letter, text))


def split_items(lines: Sequence[tuple[int, str]], *, digits_are_cells: bool) -> list[Item]:
    """The lines that have letters in them."""
    lettered = [(number, text.strip(" \t,;|")) for number, text in lines if has_letters(text)]
    texts = [text for _, text in lettered]
    if digits_are_cells and (numbers := _numbers_with_directions(lettered)):
        return numbers
    is_numbered = _is_numbered(texts)
    directed = not digits_are_cells or _all_end_in_numbers([_unbulleted(text, is_numbered) for text in texts])
    items = [_split(number, text, is_numbered=is_numbered, directed=directed) for number, text in lettered]

    rules = {number for number, text in lines if not text.isalpha() and _RULE.fullmatch(text)}
    steps = [below.line - above.line for above, below in pairwise(items)]
    usual = min(steps) if len(steps) > 1 else 1
    for at, item in enumerate(items):
        if not at or steps[at - 1] > usual:
            items[at] = item._replace(opens_block=True, is_underlined=item.line + 1 in rules)
    return items


def split_entries(texts: Sequence[str], *, digits_are_cells: bool) -> list[Item]:
    """The strings of a JSON or Python list, which has no bullets or headings to fear."""
    entries = [(at, text.strip()) for at, text in enumerate(texts, 1) if has_letters(text)]
    if digits_are_cells and (numbers := _numbers_with_directions(entries)):
        return numbers
    directed = not digits_are_cells or _all_end_in_numbers([text for _, text in entries])
    return [Item(at, text, list(_with_numbers([text], directed))) for at, text in entries]


def _numbers_with_directions(lines: Sequence[tuple[int, str]]) -> list[Item]:
    """The items, if each line is a number to find and then a shorter one: its directions."""
    items = []
    for number, text in lines:
        pair = re.fullmatch(r"(\d+)[ \t,;]+(\d+)", text)
        if not pair or len(pair[2]) >= len(pair[1]):
            return []
        items.append(Item(number, text, [Entry(pair[1], pair[2])]))
    return items


def _is_numbered(texts: list[str]) -> bool:
    markers = [_BARE_NUMBER.match(text) for text in texts]
    numbers = {
        found[1] or found[2] for found in markers if found and re.search(r"[^\W\d]", found.string[found.end() :])
    }
    values = [int(number) for number in numbers if number.isdecimal()]
    return 2 * len(numbers) > len(texts) > 1 and max(values, default=0) - min(values, default=0) < 5 * len(numbers)


def _all_end_in_numbers(texts: Sequence[str]) -> bool:
    """Whether each line is a word and one number."""
    lines = [re.split(r"[ \t,;|]+", text) for text in texts if not text.endswith(":")]
    return all(len(parts) > 1 and parts[-1].isdecimal() and not parts[-2].isdecimal() for parts in lines)


def _unbulleted(text: str, is_numbered: bool = False) -> str:
    bullet = (is_numbered and _BARE_NUMBER.match(text)) or _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def _split(number: int, text: str, *, is_numbered: bool, directed: bool) -> Item:
    if text.isalpha():
        return Item(number, text, [Entry(text)])
    unbulleted = _unbulleted(_BOX.sub("☐", text), is_numbered)
    rest, places = _PLACE.subn("\t", unbulleted) if directed or "(" in text else (unbulleted, 0)
    rest, remarks = _REMARK.subn("", _LAST_OF_SEVERAL.sub(r"\1, ", rest))
    sides = _END_OF_LABEL.split(rest, 1)
    if len(sides) == 1:
        sides = _DASH.split(rest) if rest.count("/") < 2 else rest.split("/")
    label, after = sides if len(sides) == 2 and (has_letters(sides[1]) or not places) else ("", "\t".join(sides))

    # Splitting at quotes puts quoted fields at the odd places.
    parts = enumerate(_QUOTED.split(after))
    fields = [bare(field) for at, part in parts for field in ([part] if at % 2 else _BETWEEN_FIELDS.split(part))]
    fields = list(filter(has_letters, fields))
    if is_numbered and fields:
        directions = fields[-1:] if fields[-1].isdecimal() else []
        fields = [*filter(None, (_unbulleted(field, is_numbered) for field in fields)), *directions]
    labels = _with_numbers([bare(label)] if has_letters(label) else [], directed)
    entries = list(_with_numbers(fields, directed))
    return Item(number, text, entries, next(labels, None), unbulleted != text, bool(places or remarks))


def bare(field: str) -> str:
    """Without bullet, quotes and emphasis."""
    field = _unbulleted(field.strip(_DECORATION)).strip(_DECORATION)
    field = field.strip("()") if field.count("(") != field.count(")") else field
    return field[1:-1] if len(field) > 2 and field[0] + field[-1] in ("''", "‘’") else field


def _with_numbers(fields: list[str], directed: bool) -> Iterator[Entry]:
    """Pair each word with the number after it. A number that follows no word has an entry with no text."""
    if not directed:
        yield from map(Entry, fields)
        return
    waiting = ""
    for field in fields:
        # "cat 6 dog 2" becomes cat, 6, dog, 2.
        for piece in _NUMBER_IN_FIELD.split(field) if field[-1:].isdecimal() else [field]:
            if piece.isdecimal() or (waiting and _MISTYPED_NUMBER.fullmatch(piece)):
                yield Entry(waiting, piece)
                waiting = ""
            elif piece.strip():
                if waiting:
                    yield Entry(waiting)
                waiting = piece.strip()
    if waiting:
        yield Entry(waiting)
