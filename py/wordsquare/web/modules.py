"""The page starts with only the modules that text needs. The worker fetches the others when they are missed."""

import encodings
import io
import os
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

_READERS = "/readers"


def missed(error: ImportError) -> str:
    """The full name of the module, also for `from package import module`."""
    return ".".join(filter(None, [error.name, getattr(error, "name_from", None)]))


@contextmanager
def lacking(module: str) -> Iterator[None]:
    """Mark a module whose download failed as not to be had. The next call tries again."""
    sys.modules[module] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules[module]


def add_archive(path: str) -> None:
    sys.path.append(path)
    encodings.__path__.append(f"{path}/encodings")


def add_data(archive: bytes, folder: str) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)


def add_reader(archive: bytes) -> None:
    """A reader is unpacked, since binaries and weights have to be real files."""
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(_READERS)
        folders = {os.path.dirname(name) for name in files.namelist()}
    for folder in {*folders, *map(os.path.dirname, folders)}:
        package = sys.modules.get(folder.replace("/", "."))
        paths = package.__path__ if package else sys.path
        if (package or not folder) and (path := f"{_READERS}/{folder}".rstrip("/")) not in paths:
            paths.append(path)
    sys.path_importer_cache.clear()  # they remember what a folder held
