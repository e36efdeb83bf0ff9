"""The characters of one page of a PDF, with their places."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from statistics import mode

import pypdfium2
from pypdfium2 import raw

from ...model.errors import PuzzleError
from ...model.letters import is_mark
from ..text import tidy
from .covered import unseen
from .glyphs import UNKNOWN, Glyph, Run, lines_of

_MOST_CHARACTERS = 200_000
_SYMBOL_FONT = re.compile(r"(?i)dings|dingbat")
_PICTOGRAMS = "◆◇○●◐◑◒◓◔◕◖◗▲△▶▷▼▽◀◁"


def glyphs_of(name: str, page: pypdfium2.PdfPage) -> tuple[int, Run]:
    """The degrees by which most of the text is turned, and that text, upright. The rest is watermarks and margins."""
    text, box = page.get_textpage(), page.get_bbox()
    if text.count_chars() > _MOST_CHARACTERS:
        raise PuzzleError(f"{name} has more than {_MOST_CHARACTERS:,} characters, which is the limit.")
    turned: list[tuple[int, Glyph]] = []
    hidden = unseen(page, text)
    for at in range(text.count_chars()):
        for char in "" if at in hidden else _characters(name, text.raw, at).strip():
            if turned and is_mark(char):
                turn, last = turned.pop()
                turned.append((turn, last._replace(text=unicodedata.normalize("NFC", last.text + char))))
            elif placed := _placed(text.raw, at, char, box):
                turned.append(placed)
    upright = mode(turn for turn, _ in turned) if turned else 0
    return upright, list(_printed_once(list(_untied([glyph for turn, glyph in turned if turn == upright]))))


def _characters(name: str, text: object, at: int) -> str:
    code = raw.FPDFText_GetUnicode(text, at)
    if 0xDC00 <= code < 0xE000:  # the second half of a UTF-16 pair
        return ""
    if 0xD800 <= code < 0xDC00:
        code = 0x10000 + (code - 0xD800 << 10) + (raw.FPDFText_GetUnicode(text, at + 1) & 0x3FF)
    if code == 2 and raw.FPDFText_IsHyphen(text, at):  # PDFium's mark for one that ends a line
        return "-"
    if not 0 < code < 0x110000 or (code != 32 and raw.FPDFText_HasUnicodeMapError(text, at)):
        return UNKNOWN
    return chr(code) if 32 <= code < 127 else tidy(name, chr(code))


def _placed(text: object, at: int, char: str, page: tuple[float, ...]) -> tuple[int, Glyph] | None:
    """If a character can be seen: how many degrees it is turned, and where it is once that is undone."""
    # A scanner hides its own reading behind the picture, and is poor at loose letters.
    if raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at)) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return None
    matrix, box, font = raw.FS_MATRIX(), raw.FS_RECTF(), ctypes.create_string_buffer(200)
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text, at, matrix)
    raw.FPDFText_GetLooseCharBox(text, at, box)
    raw.FPDFText_GetFontInfo(text, at, font, len(font), None)
    raw.FPDFText_GetCharOrigin(text, at, x, y)
    if not (page[0] < box.right and box.left < page[2] and page[1] < box.top and box.bottom < page[3]):
        return None
    turn = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    ends = [across * cos + up * sin for across in (box.left, box.right) for up in (box.bottom, box.top)]
    size = abs(raw.FPDFText_GetFontSize(text, at) * (matrix.d * cos - matrix.c * sin))
    if size < 2:  # a Type 3 font has a scale of its own
        size = abs((box.top - box.bottom) * cos) + abs((box.right - box.left) * sin)
    face = font.value.decode("latin-1").rpartition("+")[2]
    if _SYMBOL_FONT.search(face):  # it may pass its pictures off as letters
        char = _PICTOGRAMS[ord(char) % len(_PICTOGRAMS)]
    glyph = Glyph(char, min(ends), max(ends), x.value * sin - y.value * cos, round(size, 2), face)
    return (turn, glyph) if glyph.size > 0 and math.isfinite(sum(glyph[1:5])) else None


def _untied(glyphs: Run) -> Iterator[Glyph]:
    """The letters of a ligature come with one box, and each gets its share."""
    for (left, right, _), tied in groupby(glyphs, lambda glyph: (glyph.left, glyph.right, glyph.y)):
        letters = list(tied)
        width = (right - left) / len(letters)
        for at, glyph in enumerate(letters):
            yield glyph._replace(left=left + at * width, right=left + (at + 1) * width)


def _printed_once(glyphs: Run) -> Iterator[Glyph]:
    """A shadow, an outline or an answer in colour prints a letter over itself."""
    for line in lines_of(glyphs):
        for last, glyph in zip([None, *line], line, strict=False):
            if not (last and last.text == glyph.text and glyph.x - last.x < (glyph.right - glyph.left) / 2):
                yield glyph
