"""Text that leaves no trace on the page: it is painted over, or is white on white."""

import ctypes
from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import ne
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from ..page import Box

_COARSE, _FINE = 500, 2000
"""The sides of the maps on which paint is tracked, and on which the page is compared with itself."""
_TRACE = 0.08
"""A character is seen if it changes this share of the pixels in its box. An L changes a quarter."""
_IN_PAGE = raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject
_IN_FORM = raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject


class Drawn(NamedTuple):
    """Something that is drawn. pypdfium2's own objects are slow to list."""

    kind: int
    handle: Any
    forms: Sequence[Any]
    """The matrices of the forms that it is inside, from the innermost."""

    @property
    def box(self) -> Box:
        sides = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *sides)
        box: Box = sides[0].value, sides[1].value, sides[2].value, sides[3].value
        for matrix in self.forms:
            box = matrix.on_rect(*box)
        return box


def parts_of(home: Any, forms: Sequence[Any] = ()) -> Iterator[Drawn]:
    """Of a page or a form, in the order in which they are drawn."""
    count, get = _IN_FORM if forms else _IN_PAGE
    for handle in map(get, repeat(home), range(count(home))):
        if (kind := raw.FPDFPageObj_GetType(handle)) != raw.FPDF_PAGEOBJ_FORM:
            yield Drawn(kind, handle, forms)
        else:
            raw.FPDFPageObj_GetMatrix(handle, matrix := raw.FS_MATRIX())
            yield from parts_of(handle, [pypdfium2.PdfMatrix.from_raw(matrix), *forms])


def unseen(page: pypdfium2.PdfPage, text: pypdfium2.PdfTextPage, parts: Sequence[Drawn]) -> set[int]:
    """The indexes of such characters. Paint may be clipped or clear, so only drawing the page can tell."""
    # A scanner hides its own reading behind the picture, and is poor at loose letters.
    texts = [part.handle for part in parts if part.kind == raw.FPDF_PAGEOBJ_TEXT]
    mode = raw.FPDFTextObj_GetTextRenderMode
    hidden = _indexes(text, [one for one in texts if mode(one) == raw.FPDF_TEXTRENDERMODE_INVISIBLE])
    suspects = list(_suspects(page, parts))
    if not (boxes := {at: text.get_charbox(at) for at in _indexes(text, suspects) - hidden}):
        return hidden
    with_them = _drawing(page)
    for handle in suspects:
        raw.FPDFPageObj_SetIsActive(handle, False)
    without = _drawing(page)
    for handle in suspects:
        raw.FPDFPageObj_SetIsActive(handle, True)
    for at, box in boxes.items():
        rows, columns = _pixels(page, box, _FINE)
        strips = [slice(row * _FINE + columns.start, row * _FINE + columns.stop) for row in rows]
        if sum(sum(map(ne, with_them[one], without[one])) for one in strips) < _TRACE * len(rows) * len(columns):
            hidden.add(at)
    return hidden


def _indexes(text: pypdfium2.PdfTextPage, handles: Sequence[Any]) -> set[int]:
    addresses, every = set(map(_address, handles)), range(text.count_chars() if handles else 0)
    return {at for at in every if _address(raw.FPDFText_GetTextObject(text, at)) in addresses}


def _suspects(page: pypdfium2.PdfPage, parts: Sequence[Drawn]) -> Iterator[Any]:
    """The text that is white or clear, or has something painted where it is, later."""
    painted, is_bare = [0] * _COARSE, True  # a bit for each pixel of a row
    red, green, blue, alpha = channels = [ctypes.c_uint() for _ in "rgba"]
    first = next((at for at, part in enumerate(parts) if part.kind == raw.FPDF_PAGEOBJ_TEXT), len(parts))
    for part in reversed(parts[first:]):
        is_text = part.kind == raw.FPDF_PAGEOBJ_TEXT
        is_filled = is_text and raw.FPDFPageObj_GetFillColor(part.handle, *channels)
        if is_filled and (not alpha.value or red.value & green.value & blue.value == 255):
            yield part.handle
        elif not is_bare if is_text else _is_paint(part):
            rows, columns = _pixels(page, part.box, _COARSE)
            bits = (1 << len(columns)) - 1 << columns.start
            if not is_text:
                is_bare = False
                for row in rows:
                    painted[row] |= bits
            elif any(painted[row] & bits for row in rows):
                yield part.handle


def _is_paint(part: Drawn) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    is_filled = raw.FPDFPath_GetDrawMode(part.handle, fill, stroke) and fill.value
    return part.kind == raw.FPDF_PAGEOBJ_IMAGE or bool(is_filled)


def _pixels(page: pypdfium2.PdfPage, box: Box, side: int) -> Sequence[range]:
    """The rows and the columns of a box, when the page is drawn as a square."""
    square = pypdfium2.PdfPosConv(page, (0, 0, side, side, 0))
    xs, ys = zip(square.to_bitmap(*box[:2]), square.to_bitmap(*box[2:]), strict=True)
    return [range(min(side, max(0, min(ends))), min(side, max(ends))) for ends in (ys, xs)]


def _drawing(page: pypdfium2.PdfPage) -> bytes:
    bitmap = pypdfium2.PdfBitmap.new_native(_FINE, _FINE, raw.FPDFBitmap_Gray)
    try:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, _FINE, _FINE)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, _FINE, _FINE, 0, 0)
        return bytes(bitmap.buffer)
    finally:
        bitmap.close()


def _address(pointer: ctypes.c_void_p) -> int | None:
    return ctypes.cast(pointer, ctypes.c_void_p).value
