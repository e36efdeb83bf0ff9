"""Cut the standard library down to what is imported, and compile it. This runs in Pyodide.

Stock Pyodide spends most of its start compiling that library. `python.zip` holds what start-up and solving need,
and `decoding.zip` what only reading a file needs.
"""

import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

_LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
# These are looked up by name, or only when something goes wrong.
_IMPORTED_LATE = {
    "wordsquare.sources.html",
    "encodings.utf_32_le",
    "encodings.utf_32_be",
    "encodings.latin_1",
    "encodings.ascii",
}
# The standard library does without these when they are absent.
_OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
_UNCHECKED = (0b01).to_bytes(4, "little") + bytes(8)  # PEP 552: there is no source to check against


def write(archive: str, modules: Iterable[str], compression: int) -> None:
    with zipfile.ZipFile(archive, "w") as output:
        for module in sorted(modules):
            stem = module.replace(".", "/")
            for name in f"{stem}.py", f"{stem}/__init__.py":
                if (source := _source(name)) is not None:
                    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
                    data = importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
                    output.writestr(zipfile.ZipInfo(name + "c"), data, compression)


def _imported() -> set[str]:
    """The modules that have been imported, but for those that are part of the interpreter itself."""
    origins = {name: getattr(module.__spec__, "origin", None) for name, module in sys.modules.items()}
    return {name for name, origin in origins.items() if origin != "frozen" and name.split(".")[0] not in _OPTIONAL}


def _source(name: str) -> bytes | None:
    for folder in "/source", "/build":
        if Path(folder, name).exists():
            return Path(folder, name).read_bytes()
    return _LIBRARY.read(name) if name in _LIBRARY.namelist() else None


sys.path.append("/source")
importlib.import_module("wordsquare.web")
needed = _imported() | _IMPORTED_LATE | {"sitecustomize"}
write("/output/python.zip", needed, zipfile.ZIP_STORED)

importlib.import_module("charset_normalizer")
importlib.import_module("html.parser")
codecs = {
    name[:-3].replace("/", ".") for name in _LIBRARY.namelist() if name.startswith("encodings/") and "__" not in name
}
write("/output/decoding.zip", (_imported() | codecs) - needed, zipfile.ZIP_DEFLATED)
