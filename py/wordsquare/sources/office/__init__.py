"""Word files and workbooks."""

from ...model.errors import PuzzleError, damaged, encrypted
from ..kinds import ZIP
from ..layout.flow import Inks
from ..page import Page
from . import sheets, word
from .archive import Archive


def pages_of(name: str, content: bytes, notes: list[str]) -> list[Page]:
    inks = Inks(name, notes)
    try:
        return _unpacked(Archive(name, content, inks)) if content.startswith(ZIP) else _of_1997(name, content, inks)
    except PuzzleError, ImportError:
        raise
    except MemoryError:
        raise PuzzleError(f"{name} is too large for the memory that there is.") from None
    except Exception:  # the parsers of ZIP, XML and .xls each have errors of their own
        raise damaged(name) from None


def _unpacked(archive: Archive) -> list[Page]:
    manifest = archive.read("META-INF/manifest.xml")
    if b"encryption-data" in manifest:
        raise encrypted(archive.name)
    if b"opendocument.spreadsheet" in manifest:
        return sheets.pages_of(sheets.in_ods(archive))
    main = next(iter(archive.related("", "officeDocument").values()), "word/document.xml")
    if main.startswith("word/") and archive.has(main):
        return word.pages_of(archive, main)
    if main.startswith("xl/") and main.endswith(".xml"):
        return sheets.pages_of(sheets.in_xlsx(archive, main))
    raise _unknown(archive.name)


def _of_1997(name: str, content: bytes, inks: Inks) -> list[Page]:
    """The container of Office 97, in which newer files are also wrapped to encrypt them. It names its parts."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise encrypted(name)
    if "WordDocument".encode("utf-16-le") in content or "PowerPoint Doc".encode("utf-16-le") in content:
        raise _unknown(name)
    return sheets.pages_of(sheets.in_xls(name, content, inks))


def _unknown(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is not a kind of document that can be read. Save it as PDF, .docx, .xlsx or .ods.")
