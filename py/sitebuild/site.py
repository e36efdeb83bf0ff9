"""Write dist/: index.html, the service worker, and one folder that is named after its contents.

Since any change renames that folder, no cache can give a page another version's files.
"""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

from wordsquare.web import Bridge

from . import notices, tools, wheels
from .tools import DATA, DIST, NODE_MODULES, PACKAGE, PYTHON, ROOT

_HERE = Path(__file__).parent
_PYODIDE = NODE_MODULES / "pyodide"
_KERNELS = NODE_MODULES / "@tensorflow" / "tfjs-backend-wasm" / "dist" / "tfjs-backend-wasm-simd.wasm"
_ENGLISH = ("english.txt", "words-en.txt", "rude.txt", "profiles.txt", "pairs-en.txt")
# What is served as it is written. The page's other modules, and its styles, are bundled.
_UNBUNDLED = ("boot.js", "runtime/worker.js", "runtime/readers.js", "icon*", "*.webmanifest")
# What the worker imports by name, and the file that it gets. They become .js because some servers do not know .mjs.
_MODULES = {
    "pyodide": (_PYODIDE / "pyodide.mjs", "pyodide.js"),
    "pyodide/pyodide.asm.mjs": (_PYODIDE / "pyodide.asm.mjs", "pyodide.asm.js"),
}


def build() -> None:
    tools.install_node_packages()
    tools.install_python_packages("site")
    libraries = Path(tools.output(PYTHON, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
    shutil.rmtree(DIST, ignore_errors=True)
    static, runtime = DIST / "static", DIST / "static" / "runtime"
    runtime.mkdir(parents=True)
    _write_scripts(ROOT / "static", static)
    for binary in _PYODIDE / "pyodide.asm.wasm", _KERNELS:
        shutil.copyfile(binary, runtime / binary.name)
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
    """English, and what tells the languages apart, is in the offline copy. The others are kept like readers."""
    for name in _ENGLISH:
        shutil.copyfile(DATA / name, runtime / name)
    for file in DATA.glob("words-*.txt"):
        if file.name not in _ENGLISH:
            with zipfile.ZipFile(readers / f"{file.stem}.zip", "w") as archive:
                archive.writestr(zipfile.ZipInfo(file.name), file.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def _sample_answer(sample: Path) -> str:
    """The page shows it before Python has started."""
    texts = json.loads(sample.read_bytes())
    question, bridge = (
        SimpleNamespace(id="", rules="{}", scan="", isTyping=False, dictionary=None, **texts),
        Bridge(str(DATA)),
    )
    answer = {part: getattr(bridge, part)(question) for part in ("solved", "details", "review", "verdict")}
    return json.dumps(answer, sort_keys=True)  # or each build would differ, and be downloaded again


def _write_scripts(source: Path, static: Path) -> None:
    tools.run("node", _HERE / "bundle.js", source, static, _sample_answer(source / "sample.json"))
    for file in (file for pattern in _UNBUNDLED for file in source.glob(pattern)):
        shutil.copyfile(file, static / file.relative_to(source))
    worker = static / "runtime" / "worker.js"
    text = worker.read_text(encoding="utf-8")
    for name, (file, copy) in _MODULES.items():
        shutil.copyfile(file, worker.with_name(copy))
        text = text.replace(f'import("{name}")', f'import("./{copy}")')
    worker.write_text(text, encoding="utf-8")
