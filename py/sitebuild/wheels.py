"""The libraries that read pictures and documents, as they are built for Pyodide."""

import shutil
import zipfile
from pathlib import Path

from . import tools
from .tools import PYTHON, VENV

_PINNED = ("numpy==2.6.0", "pypdfium2==5.16.1", "justhtml==3.21.0", "xlrd==2.0.2")
_TARGET = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary", ":all:")


def unpacked() -> Path:
    """The folder that holds them. They are downloaded only when the pins have changed."""
    folder = VENV / "pyodide-wheels"
    stamp, wanted = folder / "pinned.txt", " ".join(_PINNED + _TARGET)
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        tools.run(PYTHON, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder, *_TARGET, *_PINNED)
        for wheel in list(folder.glob("*.whl")):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder)
            wheel.unlink()
        stamp.write_text(wanted)
    return folder
