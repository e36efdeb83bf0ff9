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
_IMPORTED_LATE = {"encodings.utf_32_le", "encodings.utf_32_be", "encodings.latin_1", "encodings.ascii"}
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


def _source(name: str) -> bytes | None:
    if Path("/source", name).exists():
        return Path("/source", name).read_bytes()
    return _LIBRARY.read(name) if name in _LIBRARY.namelist() else None


sys.path.append("/source")
importlib.import_module("wordsquare.web")
needed = set(sys.modules) | _IMPORTED_LATE
write("/output/python.zip", needed, zipfile.ZIP_STORED)

importlib.import_module("charset_normalizer")
codecs = {name[:-3].replace("/", ".") for name in _LIBRARY.namelist() if name.startswith("encodings/") and "__" not in name}
write("/output/decoding.zip", (set(sys.modules) | codecs) - needed, zipfile.ZIP_DEFLATED)
