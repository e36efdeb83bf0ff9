"""Cut Python's libraries down to what is imported, and compile them. This runs in Pyodide.

Stock Pyodide spends most of its start compiling the standard library. `python.zip` holds what start-up and solving
need, `decoding.zip` what only reading a text file needs, and each of the `readers` what one other kind of file needs.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path
from types import CodeType

_LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
_FOLDERS = ("/source", "/wheels", "/build")
# sitecustomize.py imports the other modules of python.zip from one table. It needs these first.
_BEFORE_THE_TABLE = ("sitecustomize", "importlib", "types", "warnings", "_py_warnings")
# These are looked up by name, or only when something goes wrong.
_IMPORTED_LATE = {
    *(
        f"wordsquare.sources.{name}"
        for name in ("html", "css", "layout", "layout.flow", "layout.panels", "layout.table")
    ),
    "encodings.utf_32_le",
    "encodings.latin_1",
    "encodings.ascii",
}
# What each reader imports, sooner or later, and its files that are not modules. NumPy imports `ma` to take a median.
_READERS = {
    "pictures": (
        "wordsquare.pictures wordsquare.search.sieve numpy.ma numpy.rec numpy._core._methods",
        "wordsquare/pictures/weights/*.npz",
    ),
    "pdf": (
        "wordsquare.sources.pdf encodings.utf_16_le",
        "pypdfium2*/*.so pypdfium2*/*.json",
    ),
    "office": (
        "wordsquare.sources.office encodings.utf_16_le",
        "",
    ),
    "sheets": ("xlrd encodings.utf_16_le encodings.cp1252", ""),
}
# These only attach docstrings, which takes time and space.
_EMPTIED = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
# The standard library does without these when they are absent.
_OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
_SAME_LINE = b"\xef\0"  # in a table of locations: 16 more bytes of code, no columns, and no step in the line
_UNCHECKED = (0b01).to_bytes(4, "little") + bytes(8)  # PEP 552: there is no source to check against


def write(archive: str, files: dict[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(archive, "w") as output:
        for name, data in sorted(files.items()):
            output.writestr(zipfile.ZipInfo(name), data, compression)


def _files(modules: set[str], patterns: Iterable[str] = ()) -> dict[str, bytes]:
    files = {f"{name}c": importlib.util.MAGIC_NUMBER + _UNCHECKED + code for name, code in _table(modules).values()}
    for pattern in (*(f"{module.replace('.', '/')}.*-wasm32-*.so" for module in modules), *patterns):
        files |= _matching(pattern)
    return files


def _table(modules: Iterable[str]) -> dict[str, tuple[str, bytes]]:
    """Each module's file and its code."""
    table = {}
    for module in sorted(modules):
        stem = module.replace(".", "/")
        for name in f"{stem}.py", f"{stem}/__init__.py":
            if (source := _source(name)) is not None:
                table[module] = name, marshal.dumps(_compiled(source, name))
    return table


def _compiled(source: bytes, name: str) -> CodeType:
    """Without what only a programmer reads: docstrings, our signatures' types, and the libraries' line numbers."""
    tree, is_ours = ast.parse(source), name.startswith("wordsquare/")
    for node in ast.walk(tree) if is_ours else ():
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    return code if is_ours else _on_one_line(code)


def _on_one_line(code: CodeType) -> CodeType:
    """A traceback then names the first line of each function."""
    constants = tuple(_on_one_line(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_consts=constants, co_linetable=_SAME_LINE * (len(code.co_code) // 16 + 1))


def _imported() -> set[str]:
    """The modules that have been imported, but for those that are part of the interpreter itself."""
    origins = {name: getattr(getattr(one, "__spec__", None), "origin", None) for name, one in sys.modules.items()}
    return {name for name, origin in origins.items() if origin != "frozen" and name.split(".")[0] not in _OPTIONAL}


def _matching(pattern: str) -> dict[str, bytes]:
    found = [(folder, path) for folder in _FOLDERS for path in Path(folder).glob(pattern)]
    return {str(path.relative_to(folder)): path.read_bytes() for folder, path in found}


def _source(name: str) -> bytes | None:
    if name in _EMPTIED:
        return b""
    for folder in _FOLDERS:
        if Path(folder, name).exists():
            return Path(folder, name).read_bytes()
    return _LIBRARY.read(name) if name in _LIBRARY.namelist() else None


def _brought_by(modules: Iterable[str]) -> set[str]:
    """What importing some modules adds. It is then forgotten, so that every archive is whole without the others."""
    before = set(sys.modules)
    for module in modules:
        importlib.import_module(module)
    brought = _imported() - needed
    for name in set(sys.modules) - before:
        parent, _, child = name.rpartition(".")
        if parent in before:
            vars(sys.modules[parent]).pop(child, None)
        del sys.modules[name]
    return brought


sys.path += ["/source", "/wheels"]
importlib.import_module("wordsquare.web")
needed = _imported() | _IMPORTED_LATE | {"sitecustomize"}
first = {name for name in needed if name in _BEFORE_THE_TABLE or name.startswith("encodings")}
write(
    "/output/runtime/python.zip", _files(first) | {"modules": marshal.dumps(_table(needed - first))}, zipfile.ZIP_STORED
)

codecs = {
    name[:-3].replace("/", ".") for name in _LIBRARY.namelist() if name.startswith("encodings/") and "__" not in name
}
decoding = _brought_by(["charset_normalizer", "justhtml"]) | (codecs - needed)
write("/output/runtime/decoding.zip", _files(decoding))

for reader, (imports, data) in _READERS.items():
    own = {name.removesuffix(".py").replace("/", ".") for name in _matching(f"wordsquare/{reader}/[!_]*.py")}
    modules = _brought_by([*imports.split(), *own])
    write(f"/output/readers/{reader}.zip", _files(modules, data.split()))
    if reader == "pictures":  # a large search needs its NumPy, but not its networks
        write("/output/readers/sieve.zip", _files(modules - own - {"wordsquare.pictures"}))
