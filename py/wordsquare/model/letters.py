"""What a letter is, and when two letters are the same."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

WILDCARD = "?"
BLANK = "_"
"""Another way to write the wildcard."""
HOLES = "._-*+#·•■□█⬛⬜–—"
JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))  # and the tags that spell a region's flag

# Romanian's commas below are often typed as cedillas.
_SAME = str.maketrans("ıςșț", "iσşţ", JOINERS + "\ufe0e\ufe0f")
# Each katakana stands 0x60 after its hiragana.
_SAME |= {kana: kana - 0x60 for kana in (*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ"))}
# By range, because an older Python does not know the newer emoji. Ticks, boxes and arrows belong to lists.
_PICTURES = re.compile("[⌚-⏿①-⓿☀-☏☓-✒✙-➓⬅-⬇⭐-⭕\U0001f000-\U0001faff]")
# Skin tones, Thai and Lao AM, and the marks that Unicode 15 and 16 gave to living scripts.
_MORE_MARKS = re.compile("[\U0001f3fb-\U0001f3ff\u0e33\u0eb3\u0897\u0cf3\u0ece]")
# The signs that join two consonants into one akshara. Tamil's and Gurmukhi's do not.
_LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"
# Latin, Greek and Cyrillic accents; Hebrew and Arabic vowel points. The marks of other scripts are spelling.
_ACCENTS = dict.fromkeys([*range(0x300, 0x370), *range(0x591, 0x5C8), *range(0x64B, 0x656), 0x670])
_PLAIN = dict(zip("øłđðħךםןףץ", "olddhכמנפצ", strict=True)) | {"ß": "ss", "œ": "oe", "æ": "ae", "þ": "th"}
_LENGTH = re.compile(r"(?m)(?<=.)\(\d\d?(?:[,-] ?\d\d?){,5}(?: letters)?\)$")
_SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}


@cache
def is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" or char in JOINERS or bool(_MORE_MARKS.match(char))


@cache
def is_letter(char: str) -> bool:
    """Letters, digits, emoji, and whatever is newer than this Python. The modifier apostrophes are not."""
    category = unicodedata.category(char)
    return (category[0] in "LN" and char not in "ʻʼ") or category == "Cn" or bool(_PICTURES.match(char))


def has_letters(text: str) -> bool:
    return text[:1].isalnum() or any(map(is_letter, text if len(text) < 100 else distinct(text)))


def has_blanks(text: str) -> bool:
    return WILDCARD in text or BLANK in text


def clue_length(text: str) -> int:
    """How many letters the answer has, if the text is a clue that ends in (5) or (3,4). Otherwise 0."""
    if not (text.endswith(")") and (found := _LENGTH.search(text))):
        return 0
    clue, lengths = text[: found.start()].strip(), list(map(int, re.findall(r"\d+", found[0])))
    is_the_word = clue.isalpha() and (lengths == [len(clue)] or len(lengths) > 1)  # with its length, or its place
    return 0 if is_the_word or sum(lengths) < 3 or not has_letters(clue) else sum(lengths)


def is_alphabetic(text: str) -> bool:
    """text.isalpha(), several times faster on long ASCII text."""
    return text.encode().isalpha() if text.isascii() else text.isalpha()


def distinct(text: str) -> set[str]:
    """set(text), several times faster on long ASCII text."""
    if not text.isascii():
        return set(text)
    seen = set(text[:2000])
    return seen | set(text.translate(dict.fromkeys(map(ord, seen))))


def clusters(text: str) -> Sequence[str]:
    """Split text into graphemes: a letter with its marks, a conjunct, a joined emoji or a flag."""
    if text.isascii() or len(text) < 2:
        return text
    seen = set(text)
    # Whole blocks of marks, so that one compiled pattern serves every line of a script.
    marks = "".join(map(_marks_near, sorted({ord(char) >> 7 for char in seen if is_mark(char)})))
    if not marks and not any("\U0001f1e6" <= char <= "\U0001f1ff" for char in seen):
        return text
    joined = f"[{_LINKERS}]\u200d?[^\\W\\d_]|\u200d{_PICTURES.pattern}|[{marks}\ufe0f]"
    return re.findall(f"(?s)(?:[\U0001f1e6-\U0001f1ff]{{2}}|.)(?:{joined})*", text)


@cache
def _marks_near(block: int) -> str:
    return "".join(filter(is_mark, map(chr, range(block << 7, block + 1 << 7))))


def lower(cell: str) -> str:
    return cell.replace("İ", "i").lower()


def capital(cell: str) -> str:
    """Upper case that stays as long as the cell is."""
    upper = cell.replace("ß", "ẞ").upper()
    return upper if len(upper) == len(cell) else cell


def fold(text: str) -> str:
    """Set case, the kind of kana and Unicode form aside."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", lower(unicodedata.normalize("NFC", text)))
    # One character at a time, so that neighbouring cells never fuse.
    return text.translate(
        {ord(char): lower(unicodedata.normalize("NFKC", char)).translate(_SAME) for char in set(text)}
    )


def search_keys(texts: Sequence[str]) -> list[str]:
    """What is sought of each text: its folded letters and wildcards, without spaces, punctuation or a clue's length."""
    folded = fold(text := "\n".join(texts)).replace(BLANK, WILDCARD)
    if ")" in folded:
        folded = _LENGTH.sub("", folded)
    ignored = [char for char in distinct(folded) if not (is_letter(char) or is_mark(char) or char in "\n" + WILDCARD)]
    if ignored:
        folded = folded.translate(dict.fromkeys(map(ord, ignored)))
    return list(texts) if folded == text and text.count("\n") < max(1, len(texts)) else folded.split("\n")


def without_accent(char: str) -> str:
    bare = unicodedata.normalize("NFC", unicodedata.normalize("NFD", char).translate(_ACCENTS))
    return _PLAIN.get(bare, bare)


def spelled_out(char: str) -> str:
    return _SPELLED_OUT.get(char) or without_accent(char)
