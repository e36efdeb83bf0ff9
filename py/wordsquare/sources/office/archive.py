"""The ZIP file of XML and pictures that a modern office file is."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element, iterparse

from ...model.errors import MAX_BYTES, PuzzleError, damaged, encrypted
from ...model.scan import Area
from ..kinds import kind_of
from ..layout.flow import Inks
from ..page import WHOLE, Page

_SMALLEST_GRID = 3
"""Centimetres each way. A picture that is shown smaller is a bullet or a logo."""
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "px": 2.54 / 96, "": 1 / 360_000}
_LENGTH = re.compile(r"(\d+\.?\d*)(cm|mm|in|pt|px|)")


class Archive:
    def __init__(self, name: str, content: bytes, inks: Inks) -> None:
        self.name, self.inks, self._zip = name, inks, zipfile.ZipFile(io.BytesIO(content))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > MAX_BYTES:
            raise PuzzleError(f"{name} unpacks to more than {MAX_BYTES >> 20} MiB, which is the limit.")
        if any(member.flag_bits & 1 for member in members):
            raise encrypted(name)
        if self._zip.testzip():  # so that a picture can be trusted to unpack later
            raise damaged(name)
        self._paths = set(self._zip.namelist())

    def has(self, path: str) -> bool:
        return path in self._paths

    def read(self, path: str) -> bytes:
        return self._zip.read(path) if self.has(path) else b""

    def elements(self, path: str) -> Iterator[Element]:
        """Each as it ends. Namespaces differ between editions of a format, so names come without them."""
        with self._zip.open(path) as file:
            for _, element in iterparse(file):
                element.tag = element.tag.rpartition("}")[2]
                if element.keys():
                    element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
                yield element

    def root(self, path: str) -> Element:
        *_, last = self.elements(path)
        return last

    def related(self, part: str, kind: str = "") -> dict[str, str]:
        """The paths of the parts that one part refers to, by their ids."""
        folder, file = posixpath.split(part)
        path = posixpath.join(folder, "_rels", f"{file}.rels")
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")
            for link in (self.root(path) if self.has(path) else ())
            if link.get("Type", "").endswith(kind)
        }

    def picture(self, path: str, size: tuple[str, str], crop: Area = WHOLE) -> Page | None:
        """If it could be a grid, at the size at which it is shown."""
        lengths = filter(None, map(_LENGTH.match, size))
        if not self.has(path) or any(float(one[1]) * _CENTIMETRES[one[2]] < _SMALLEST_GRID for one in lengths):
            return None
        with self._zip.open(path) as file:
            is_picture = kind_of(file.read(16)) == "picture"
        return Page(picture=partial(self.read, path), crop=crop) if is_picture else None

    def drawn(self, picture: Element, frame: Element, links: dict[str, str]) -> Page | None:
        """A `pic` of Word or Excel. Its frame tells its size, if it does not itself."""
        sizes = (one for within in (picture, frame) for one in within.iter() if "cx" in one.attrib)
        size, blip, cut = next(sizes, picture), picture.find(".//blip"), picture.find(".//srcRect")
        if blip is None or any(one.get("hidden") in ("1", "true") for one in picture.iter("cNvPr")):
            return None
        left, top, right, bottom = (share("" if cut is None else cut.get(side, ""), 100_000) for side in "ltrb")
        path = links.get(blip.get("embed", ""), "")
        return self.picture(path, (size.get("cx", ""), size.get("cy", "")), (left, top, 1 - right, 1 - bottom))


def share(text: str, whole: int) -> float:
    """Of a picture's side that is cropped off. Less than none is a margin."""
    whole = {"%": 100, "f": 65_536}.get(text[-1:], whole)
    return max(0.0, float(text.rstrip("%f") or 0) / whole)
