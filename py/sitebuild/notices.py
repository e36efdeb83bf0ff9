"""The notices of all that the site ships. When Pyodide is upgraded, see in its cpython/Makefile what it links."""

from pathlib import Path

from .tools import NODE_MODULES, PACKAGE, ROOT

# Pyodide's package holds no notices, so they are kept in licences/.
_IN_PYODIDE = {
    "Pyodide (source: https://github.com/pyodide/pyodide) and hiwire (https://github.com/pyodide/hiwire)": "MPL-2.0",
    "Python. Its standard library is included in part, and compiled": "PSF",
    "Software that is incorporated in Python. Its SQLite and liblzma are in the public domain": "Python-incorporated",
    "Emscripten": "Emscripten",
    "musl": "musl",
    "LLVM's libc++, libc++abi and compiler-rt: the Apache License 2.0, below, with these exceptions": "LLVM-exception",
    "MiniLZ4": "MiniLZ4",
    "stackframe and error-stack-parser": "stackframe",
    "bzip2": "bzip2",
    "expat": "expat",
    "HACL*": "HACL",
    "libffi": "libffi",
    "mimalloc": "mimalloc",
    "zlib": "zlib",
    "zstd": "zstd",
}
_KEPT = Path(__file__).with_name("licences")


def text(libraries: Path) -> str:
    notices = {
        "Wordsquare": ROOT / "LICENSE",
        "SCOWL, the built-in word list": PACKAGE / "data" / "SCOWL-COPYRIGHT.txt",
        "charset-normalizer": next(libraries.glob("charset_normalizer-*.dist-info/licenses/LICENSE")),
        "idb-keyval": NODE_MODULES / "idb-keyval" / "LICENCE",
        "Workbox": NODE_MODULES / "workbox-core" / "LICENSE",
        **{name: _KEPT / f"{file}.txt" for name, file in _IN_PYODIDE.items()},
        "The Apache License 2.0, for idb-keyval and LLVM": _KEPT / "Apache-2.0.txt",
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{path.read_text('utf-8')}" for name, path in notices.items())
