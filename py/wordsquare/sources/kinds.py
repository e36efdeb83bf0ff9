"""What a file is, by its first bytes. Its name has no say."""

import re
from typing import Literal

Kind = Literal["text", "picture", "document"]

ZIP, COMPOUND = b"PK\3\4", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
HEIC = re.compile(rb"\0\0\0.ftyp(?:hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL)
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_PDF = re.compile(rb"[\s\xef\xbb\xbf]{0,1000}%PDF-")


def kind_of(data: bytes) -> Kind:
    if _PICTURE.match(data) or HEIC.match(data):
        return "picture"
    return "document" if is_pdf(data) or data.startswith((ZIP, COMPOUND)) else "text"


def is_pdf(data: bytes) -> bool:
    return bool(_PDF.match(data))
