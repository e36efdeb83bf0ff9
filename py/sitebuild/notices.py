"""The notices of all that the site ships. When Pyodide is upgraded, see in its cpython/Makefile what it links."""

from pathlib import Path

from .tools import DATA, NODE_MODULES, ROOT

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
# Nor does that of TensorFlow.js's kernels, which link these.
_IN_KERNELS = "XNNPACK", "pthreadpool", "FP16", "FXdiv"
_KEPT = Path(__file__).with_name("licences")


# The notices in the readers' wheels, but for those of parts that are left out or are for other systems.
_IN_WHEELS = {
    "NumPy": [
        "numpy-*/licenses/LICENSE.txt",
        *(f"numpy-*/licenses/numpy/{part}/**/*LICENSE*" for part in ("_core", "linalg", "ma")),
    ],
    "pypdfium2 and PDFium": [
        "pypdfium2-*/licenses/LICENSES/*",
        "pypdfium2-*/licenses/BUILD_LICENSES/*.*",
        "pypdfium2-*/licenses/BUILD_LICENSES/all_except_musl/*",
        "pypdfium2-*/licenses/BUILD_LICENSES/pbin_and_sbuild/*",
    ],
    "JustHTML": ["justhtml-*/licenses/*"],
    "xlrd": ["xlrd-*/LICENSE"],
}


def text(libraries: Path, wheels: Path) -> str:
    notices = {
        "Wordsquare": ROOT / "LICENSE",
        "SCOWL, the built-in word list": DATA / "SCOWL-COPYRIGHT.txt",
        "The list of rude words": DATA / "RUDE-CREDIT.txt",
        "wordfreq, CLDR and Faker, the words and names of each language": DATA / "WORDFREQ-COPYRIGHT.txt",
        "SymSpell, the English word pairs": DATA / "SYMSPELL-COPYRIGHT.txt",
        "charset-normalizer": next(libraries.glob("charset_normalizer-*.dist-info/licenses/LICENSE")),
        "idb-keyval": NODE_MODULES / "idb-keyval" / "LICENCE",
        "lit-html": NODE_MODULES / "lit-html" / "LICENSE",
        "Workbox": NODE_MODULES / "workbox-core" / "LICENSE",
        **{name: _KEPT / f"{file}.txt" for name, file in _IN_PYODIDE.items()},
        **{name: _KEPT / f"{name}.txt" for name in _IN_KERNELS},
        "The Apache License 2.0, for idb-keyval, LLVM, TensorFlow.js (copyright Google LLC) and long.js": _KEPT
        / "Apache-2.0.txt",
    }
    texts = {name: path.read_text("utf-8") for name, path in notices.items()}
    for name, patterns in _IN_WHEELS.items():
        paths = [path for pattern in patterns for path in sorted(wheels.glob(pattern))]
        texts[name] = "\n\n".join(f"[{path.name}]\n{path.read_text('utf-8', 'replace')}" for path in paths)
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{notice}" for name, notice in texts.items())
