"""Text that leaves no trace on the page: it is painted over, or is white on white."""

import ctypes
from collections.abc import Iterator, Sequence
from operator import ne

import pypdfium2
from pypdfium2 import raw

from ..page import Box

_COARSE, _FINE = 500, 2000
"""The sides of the maps on which paint is tracked, and on which the page is compared with itself."""
_TRACE = 0.08
"""A character is seen if it changes this share of the pixels in its box. An L changes a quarter."""


def unseen(page: pypdfium2.PdfPage, text: pypdfium2.PdfTextPage) -> set[int]:
    """The indexes of such characters. Paint may be clipped or clear, so only drawing the page can tell."""
    if not (suspects := list(_suspects(page))):
        return set()
    addresses = {_address(part.raw) for part in suspects}
    indexes = [at for at in range(text.count_chars()) if _address(raw.FPDFText_GetTextObject(text, at)) in addresses]
    boxes = list(map(text.get_charbox, indexes))
    with_them = _drawing(page)
    for part in suspects:
        raw.FPDFPageObj_SetIsActive(part, False)
    without = _drawing(page)
    for part in suspects:
        raw.FPDFPageObj_SetIsActive(part, True)
    hidden = set()
    for at, box in zip(indexes, boxes, strict=True):
        rows, columns = _pixels(page, box, _FINE)
        strips = [slice(row * _FINE + columns.start, row * _FINE + columns.stop) for row in rows]
        if sum(sum(map(ne, with_them[one], without[one])) for one in strips) < _TRACE * len(rows) * len(columns):
            hidden.add(at)
    return hidden


def bounds(part: pypdfium2.PdfObject) -> Box:
    """On the page, also for what is inside a form."""
    box: Box = part.get_bounds()
    while part := part.container:
        box = part.get_matrix().on_rect(*box)
    return box


def _suspects(page: pypdfium2.PdfPage) -> Iterator[pypdfium2.PdfObject]:
    """The text that is white or clear, or has something painted where it is, later."""
    painted = [0] * _COARSE  # a bit for each pixel of a row
    for part in reversed(list(page.get_objects())):
        is_text = part.type == raw.FPDF_PAGEOBJ_TEXT
        if is_text and _is_blank(part):
            yield part
        elif any(painted) if is_text else _is_paint(part):
            rows, columns = _pixels(page, bounds(part), _COARSE)
            bits = (1 << len(columns)) - 1 << columns.start
            if not is_text:
                for row in rows:
                    painted[row] |= bits
            elif any(painted[row] & bits for row in rows):
                yield part


def _is_paint(part: pypdfium2.PdfObject) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    return part.type == raw.FPDF_PAGEOBJ_IMAGE or bool(raw.FPDFPath_GetDrawMode(part, fill, stroke) and fill.value)


def _is_blank(part: pypdfium2.PdfObject) -> bool:
    *colours, alpha = channels = [ctypes.c_uint() for _ in "rgba"]
    is_known = raw.FPDFPageObj_GetFillColor(part, *channels)
    return bool(is_known) and (not alpha.value or all(colour.value == 255 for colour in colours))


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
