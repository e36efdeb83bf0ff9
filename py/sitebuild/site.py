"""Write dist/: index.html, the service worker, and one folder that is named after its contents.

Since any change renames that folder, no cache can give a page another version's files.
"""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path

from . import notices, tools, wheels
from .tools import DIST, NODE_MODULES, PACKAGE, PYTHON, ROOT

_HERE = Path(__file__).parent
_PYODIDE = NODE_MODULES / "pyodide"
_ENGLISH = ("english.txt", "words-en.txt", "rude.txt")
# What the page imports by name, and the file that it gets. They become .js because some servers do not know .mjs.
_MODULES = {
    "pyodide": (_PYODIDE / "pyodide.mjs", "pyodide.js"),
    "pyodide/pyodide.asm.mjs": (_PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
    "idb-keyval": (NODE_MODULES / "idb-keyval" / "dist" / "index.js", "idb-keyval.js"),
    "workbox-window": (NODE_MODULES / "workbox-window" / "build" / "workbox-window.prod.mjs", "workbox-window.js"),
}


def build() -> None:
    tools.install_node_packages()
    tools.install_python_packages("site")
    libraries = Path(tools.output(PYTHON, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
    shutil.rmtree(DIST, ignore_errors=True)
    static = DIST / "static"
    shutil.copytree(ROOT / "static", static, ignore=shutil.ignore_patterns("types.js"))

    runtime = static / "runtime"
    _link_modules(static, runtime)
    shutil.copyfile(_PYODIDE / "pyodide.asm.wasm", runtime / "pyodide.asm.wasm")
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock))
    (static / "readers").mkdir()
    _copy_data(runtime, static / "readers")
    readers = wheels.unpacked()
    tools.run("node", _HERE / "runtime.js", _HERE, PACKAGE, libraries / "charset_normalizer", readers, static)
    (DIST / "licences.txt").write_text(notices.text(libraries, readers), encoding="utf-8")

    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(static.rglob("*.*")))).hexdigest()
    folder = static.rename(DIST / f"static-{digest[:10]}")
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    (DIST / "index.html").write_text(page.replace('"static/', f'"{folder.name}/'), encoding="utf-8")
    tools.run("node", _HERE / "offline.js", DIST)
    print("Built dist/")


def _copy_data(runtime: Path, readers: Path) -> None:
    """English is part of the offline copy. Each other language is an archive, fetched and kept like a reader."""
    for name in _ENGLISH:
        shutil.copyfile(PACKAGE / "data" / name, runtime / name)
    for file in (PACKAGE / "data").glob("words-*.txt"):
        if file.name not in _ENGLISH:
            with zipfile.ZipFile(readers / f"{file.stem}.zip", "w") as archive:
                archive.writestr(zipfile.ZipInfo(file.name), file.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def _link_modules(static: Path, runtime: Path) -> None:
    for script in static.glob("*/*.js"):
        text = script.read_text(encoding="utf-8")
        for name, (_, file) in _MODULES.items():
            for form in 'from "{}"', 'import("{}")':
                text = text.replace(form.format(name), form.format(f"../{runtime.name}/{file}"))
        script.write_text(text, encoding="utf-8")
    for source, file in _MODULES.values():
        shutil.copyfile(source, runtime / file)
