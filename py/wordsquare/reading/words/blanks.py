"""Which underscores of a list stand for letters, as in W_LRUS, and which are a line to write on or emphasis."""

import re
from collections import Counter
from collections.abc import Sequence

from ...model.letters import BLANK, WILDCARD, has_letters
from ...sources import Row

_LETTER = r"[^\W\d_]"
_PHRASE = rf"{_LETTER}{{3,}}(?: {_LETTER}{{2,}}){{,3}}"
# Z _ _ _ _, ZEB _ _, Z ____, _sea lion_, or any run.
_PATTERN = re.compile(
    rf"(?<![\w?])(?:[\w?](?: [\w?])+|{_LETTER}{{1,3}}(?: _)+|{_LETTER} _+|_+{_PHRASE}_+|[\w?]+)(?![\w?])"
)
_FRAMED = re.compile(rf"(_*){_PHRASE}(_*)")
_TO_WRITE_ON = re.compile(r"[A-Z][^\W\d_A-Z]{3,}_{3,}|.*_{13}|[\d_ ]*$")
_ONLY_BLANKS = re.compile(r"(?:\d+[.)] +)?_(?: ?_){2,11}")


def with_wildcards(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows with ? for each underscore that is a letter, so that nothing takes it for decoration."""
    tokens = [token for row in rows if BLANK in row.text for token in _PATTERN.findall(row.text) if BLANK in token]
    frames = Counter(map(_frame, tokens))
    patterns = {
        token
        for token in tokens
        if has_letters(token)
        and not _TO_WRITE_ON.match(token)
        and not (_frame(token) and frames[_frame(token)] > max(1, len(rows) / 2))  # as every word has it
    }

    def masked(text: str) -> str:
        if _ONLY_BLANKS.fullmatch(text.strip()):
            return text.replace(BLANK, WILDCARD)
        return _PATTERN.sub(lambda one: one[0].replace(BLANK, WILDCARD) if one[0] in patterns else one[0], text)

    if not patterns:
        return rows
    return [row._replace(text=masked(row.text), fields=list(map(masked, row.fields))) for row in rows]


def as_typed(entry: str, masked: str, typed: str) -> str:
    """An entry of a masked line, with the underscores that are letters and without the others."""
    entry = entry.strip(BLANK + " ")
    at = masked.find(entry)
    own = typed[at : at + len(entry)] if at >= 0 else entry
    return "".join(" " if char == BLANK else was for char, was in zip(entry, own, strict=True))


def _frame(token: str) -> tuple[str, ...]:
    framed = _FRAMED.fullmatch(token)
    return framed.groups() if framed else ()
