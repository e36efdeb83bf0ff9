"""What a letter is, and when two letters are the same."""

import unicodedata
from collections.abc import Sequence

WILDCARD = "?"

_SAME = str.maketrans("ıς", "iσ")
# Latin, Greek and Cyrillic accents; Hebrew and Arabic vowel points. The marks of other scripts are spelling.
_ACCENTS = dict.fromkeys([*range(0x300, 0x370), *range(0x591, 0x5C8), *range(0x64B, 0x656), 0x670])
_PLAIN = dict(zip("øłđðħךםןףץ", "olddhכמנפצ", strict=True)) | {"ß": "ss", "œ": "oe", "æ": "ae", "þ": "th"}
_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}


def is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" or "\U0001f3fb" <= char <= "\U0001f3ff"  # or a skin tone


def is_letter(char: str) -> bool:
    """Letters, digits and emoji. The modifier apostrophes, which Unicode calls letters, are not."""
    category = unicodedata.category(char)
    return (category[0] in "LN" and char not in "ʻʼ") or (category == "So" and char >= "\U0001f300")


def distinct(text: str) -> set[str]:
    """set(text), several times faster on long ASCII text."""
    if not text.isascii():
        return set(text)
    seen = set(text[:2000])
    return seen | set(text.translate(dict.fromkeys(map(ord, seen))))


def clusters(text: str) -> Sequence[str]:
    """Split text into characters, each with its marks. Text without marks is its own sequence."""
    marks = set() if text.isascii() else set(filter(is_mark, set(text)))
    if not marks:
        return text
    starts = [0, *(at for at, char in enumerate(text) if at and char not in marks)]
    return [text[start:stop] for start, stop in zip(starts, [*starts[1:], len(text)], strict=True)]


def lower(cell: str) -> str:
    return cell.replace("İ", "i").lower()


def capital(cell: str) -> str:
    """Upper case that stays as long as the cell is."""
    upper = cell.replace("ß", "ẞ").upper()
    return upper if len(upper) == len(cell) else cell


def fold(text: str) -> str:
    """Set case and Unicode form aside."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", lower(unicodedata.normalize("NFC", text)))
    # One character at a time, so that neighbouring cells never fuse.
    return text.translate(
        {ord(char): lower(unicodedata.normalize("NFKC", char)).translate(_SAME) for char in set(text)}
    )


def search_keys(texts: Sequence[str]) -> list[str]:
    """What is sought of each text: its folded letters and wildcards, without spaces or punctuation."""
    folded = fold("\n".join(texts))
    ignored = [char for char in distinct(folded) if not (is_letter(char) or is_mark(char) or char in "\n" + WILDCARD)]
    if ignored:
        folded = folded.translate(dict.fromkeys(map(ord, ignored)))
    return folded.split("\n") if texts else []


def without_accent(char: str) -> str:
    bare = unicodedata.normalize("NFC", unicodedata.normalize("NFD", char).translate(_ACCENTS))
    return _PLAIN.get(bare, bare)


def spelled_out(char: str) -> str:
    return _SPELLED_OUT.get(char) or without_accent(char)
