import re

import pytest

from sitebuild.tools import DIST

# A library, a trace of it in the shipped runtime, and words of its notice.
LINKED = [
    ("hiwire", b"hiwire_", "Covered Software"),
    ("Emscripten", b"emscripten_", "Emscripten authors"),
    ("musl", b"Illegal byte sequence", "Rich Felker"),
    ("libc++", b"_ZNSt3__2", "LLVM Exceptions"),
    ("MiniLZ4", b"MiniLZ4", "Pierre Curto"),
    ("stackframe", b"StackFrame", "Eric Wendelin"),
    ("bzip2", b"libbzip2", "Julian R Seward"),
    ("expat", b"expat_2", "Expat maintainers"),
    ("HACL*", b"HACL*", "INRIA"),
    ("libffi", b"ffi_call", "Anthony Green"),
    ("mimalloc", b"mimalloc", "Daan Leijen"),
    ("zlib", b"inflate_copyright", "Mark Adler"),
    ("zstd", b"ZSTD_", "Meta Platforms"),
    ("Python", b"libmpdec", "Stefan Krah"),
    ("Apache", b"indexedDB", "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION"),
]


@pytest.mark.parametrize(("name", "trace", "words"), LINKED, ids=[name for name, *_ in LINKED])
def test_what_is_shipped_has_its_notice(name, trace, words):
    assert any(trace in file.read_bytes() for file in DIST.glob("static-*/runtime/*"))
    _, *parts = re.split(r"^(?!Mozilla)(.+)\n=+\n\n", (DIST / "licences.txt").read_text("utf-8"), flags=re.MULTILINE)
    assert any(name in title and words in notice for title, notice in zip(parts[::2], parts[1::2], strict=True))


def test_the_readers_have_their_notices():
    text = (DIST / "licences.txt").read_text("utf-8")
    for words in "NumPy Developers", "PDFium Authors", "FreeType Project", "JustHTML", "xlrd":
        assert words in text


def test_the_notices_were_gathered_for_this_pyodide():
    """Another release may link other libraries: go through sitebuild/notices.py, and then change this."""
    (loader,) = DIST.glob("static-*/runtime/pyodide.js")
    assert '"314.0.' in loader.read_text("utf-8")
