"""One line of a word list, split into its label and its entries. This goes by form alone."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...model.letters import BLANK, WILDCARD, clue_length, has_blanks, has_letters
from ...sources.row import GLANCE, Row
from .blanks import as_typed, with_wildcards

_BULLET = re.compile(
    r"(?:[^\w\s?<]{1,6}[ \t]+(?=.*\w)|[-*+•✓✔]|o(?:\t| +(?=[A-Z])))?"  # a symbol
    r"(?:_{3,} *|__ )?"  # a blank to tick
    r"(?:[(\[#]?\d{1,6}[.):\]](?: +|(?!\d)))?"  # a number
)
# These number a list only if most lines have one: otherwise they belong to 101 Dalmatians or A. Lincoln.
_BARE_NUMBER = re.compile(r"(?:#?(\d{1,6})(?:[ \t]+(?:- )?|-|$)|\(?([a-zA-Z]|[ivx]+)[.)][ \t]+)")
DIRECTED = re.compile(r"[a-z]+ \d+")
_BOX = re.compile(r"\[ ?[xX]? ?\]")
_BETWEEN = re.compile(r"[,;\t|•·☐□]| (?: +|(?=\(?\d{1,6}[.)] ))")
_LAST_OF_SEVERAL = re.compile(r"(?<=\w)(\t\S+)\t? ?(?<!\w)(?:and|&) (?=[^\t]+$)")
_END_OF_LABEL = re.compile(r":(?!//)|(?<=[a-z]{2})[.?!] (?=[^\t.?!]{1,40}\t[^.?!]*\.?$)")
_DASH = re.compile(r" [-–—=/] ")
_REMARK = re.compile(r"(?<=\w) ?(?:\([^()]{0,80}\)|\[\d+\]| [☀-⯿🌀-\U0001faff]\S*| ?_{3,80})(?!\w)")
# Where a word is: "NE @ (3, 5)", "(3,5)(8,5)", or the last columns of a table, "3 5 Down".
_PLACE = re.compile(
    r"(?: [NSEW]{1,2})?(?: @ ?)?"
    r"(?:[(\[][^()\[\]\d]{0,9}\d+ ?[,;\t][^()\[\]\d]{0,9}\d[^()\[\]]{0,20}[)\]][ -]{0,3}>? ?)+"
    r"(?:[NSEW]{1,2}\b)?|(?: \d+:\d+)+|(?<=[^\W\d])[\s,;]+\d+[\s,;]+\d+[\s,;]+[^\W\d_][^\d]{0,20}$"
)
_AFTER_LENGTH = re.compile(r'(?<=\(\d\))[\s,;|"]+|(?<=[(,-]\d\d\))[\s,;|"]+')
_RULE = re.compile(r"[\s|:+]*[-=~─═]{3}[-=~─═\s|:+]*")
_SPARSEST = 5
"""Numbers that lie further apart than this, on average, are years or part of the words."""
_DECORATION = ' \t"“”`*~[]{}✓✔○●◦–—'
# A comma inside a field of a table, which must not part entries.
_KEPT_COMMA = "\0"


class Item(NamedTuple):
    row: Row
    entries: list[str]
    label: str = ""
    """What stands before a colon or a dash: a heading, or a word before its clue."""
    is_bulleted: bool = False
    has_places: bool = False
    """Whether places, or remarks in brackets, were taken out of it."""
    is_underlined: bool = False
    clues: Sequence[str] = ()
    """The line's parts, if each ends in a length: Striped horse (5)."""
    is_clue: bool = False


def is_entry(text: str) -> bool:
    return WILDCARD in text or has_letters(text)


def gives_places(rows: Sequence[Row]) -> bool:
    """As a key does, which has only the words that are there."""
    return not rows[-1].block and all(_PLACE.search(row.text[:GLANCE]) for row in rows[-2:])


def items_of(rows: Sequence[Row]) -> list[Item]:
    underlined = {above.line for above, row in pairwise(rows) if not row.gap and _RULE.fullmatch(row.text)}
    typed = {row.line: _text(row) for row in rows if BLANK in row.text and not row.block}
    rows = [row for row in (with_wildcards(rows) if typed else rows) if is_entry(row.text)]
    if 2 * sum(row.text.endswith("___") for row in rows) > len(rows) > 2:  # each word has a blank to write on
        rows = [row if ":" in row.text else row._replace(text=row.text.rstrip("_ ")) for row in rows]
    texts = [_text(row) for row in rows]
    is_numbered = _is_numbered(texts)
    items = [_item(row, text, is_numbered) for row, text in zip(rows, texts, strict=True)]
    items = [_unmasked(item, typed[item.row.line]) if item.row.line in typed else item for item in items]
    return [item._replace(is_underlined=True) if item.row.line in underlined else item for item in items]


def _unmasked(item: Item, typed: str) -> Item:
    masked = _text(item.row)
    label, *entries = (
        as_typed(text, masked, typed) if has_blanks(text) else text for text in (item.label, *item.entries)
    )
    return item._replace(label=label, entries=entries)


def _is_numbered(texts: Sequence[str]) -> bool:
    markers = filter(None, map(_BARE_NUMBER.match, texts))
    numbers = {found[1] or found[2] for found in markers if re.search(r"[^\W\d]", found.string[found.end() :])}
    values = [int(number) for number in numbers if number.isdecimal()] or [0]
    return len(numbers) > max(1, len(texts) / 2 - 1) and max(values) - min(values) < _SPARSEST * len(numbers)


def bare(field: str) -> str:
    """Without bullet, quotes and emphasis."""
    field = _unbulleted(field.strip(_DECORATION)).strip(_DECORATION)
    field = field.strip("()") if field.count("(") != field.count(")") else field
    return field[1:-1] if len(field) > 2 and field[0] + field[-1] in ("''", "‘’") else field


def _text(row: Row) -> str:
    """With a tab between fields."""
    if not row.fields:
        return row.text.strip()
    is_quoted = '"' in row.text
    return "\t".join(field.replace(",", _KEPT_COMMA) if is_quoted else field for field in row.fields if field)


def _unbulleted(text: str, is_numbered: bool = False) -> str:
    bullet = (is_numbered and _BARE_NUMBER.match(text)) or _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def _clues(text: str) -> list[str]:
    parts = _AFTER_LENGTH.split(text.strip(' \t,;|"')) if ")" in text else []
    clues = [" ".join(_unbulleted(part.lstrip('"')).split()) for part in parts]
    return clues if any(map(clue_length, clues)) and clues[-1].endswith(")") else []


def _item(row: Row, text: str, is_numbered: bool) -> Item:
    if text.isalpha() or row.block or (DIRECTED.fullmatch(text) and not is_numbered):
        return Item(row, [text.replace("\t", " ")], is_bulleted=bool(row.block))
    unbulleted = _unbulleted(_BOX.sub("☐", text), is_numbered)
    rest, places = _PLACE.subn("\t", unbulleted.replace(_KEPT_COMMA, ",") if "@" in text else unbulleted)
    rest, remarks = _REMARK.subn("", _LAST_OF_SEVERAL.sub(r"\1\t", rest) if "," in row.text else rest)
    sides = _END_OF_LABEL.split(rest, 1)
    if len(sides) == 1 or "\t" in sides[0].strip():
        sides = _DASH.split(rest) if rest.count("/") < 2 or "//" in rest else rest.split("/")
    label, after = sides if len(sides) == 2 and (is_entry(sides[1]) or not places) else ("", "\t".join(sides))
    fields = [field.replace(_KEPT_COMMA, ",") for field in map(bare, _BETWEEN.split(after)) if is_entry(field)]
    if is_numbered and fields:
        fields = [*filter(None, (_unbulleted(field, True) for field in fields)), *filter(str.isdecimal, fields[-1:])]
    label = bare(label).replace(_KEPT_COMMA, ",")
    return Item(row, fields, label, unbulleted != text, bool(places or remarks), clues=_clues(row.text))
