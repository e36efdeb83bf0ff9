"""What each shortcut in start-up gains: the site takes turns with copies of it that lack one."""

import re
import shutil
import zipfile
from statistics import quantiles

from sitebuild.tools import ROOT

from . import startup
from .lab import heading, row

_LATE = """function compileEarly() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).finally(() => {
    english = download("english.txt");
  });
  return new Promise(() => {});
}
"""


def _compile_late(runtime):
    worker = runtime / "worker.js"
    text, count = re.subn(r"(?ms)^function compileEarly.*?^}\n", _LATE, worker.read_text("utf-8"))
    assert count == 1
    worker.write_text(text, "utf-8")


def _import_all(runtime):
    with zipfile.ZipFile(runtime / "python.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    del files["sitecustomize.pyc"]
    source = (ROOT / "py" / "sitebuild" / "sitecustomize.py").read_text("utf-8")
    files["sitecustomize.py"] = source[: source.index("def _load")]
    with zipfile.ZipFile(runtime / "python.zip", "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)


_WITHOUT = {"Compiling early": _compile_late, "Deferring `_colorize`": _import_all}


def run(lab):
    script = startup.stopwatch(lab)
    sites = {"site": []}
    for remove in _WITHOUT.values():
        remove(shutil.copytree(lab.folder / "site", lab.folder / remove.__name__) / lab.static / "runtime")
        sites[remove.__name__] = []
    for turn in range(lab.runs):
        for site in sorted(sites, reverse=turn % 2 == 1):
            sites[site].append([board for board, _ in startup.visits(lab, f"{site}/", script, 2)])
    heading("Shortcut", "First visit, ms saved", "Later visit, ms saved")
    for name, remove in _WITHOUT.items():
        pairs = list(zip(sites[remove.__name__], sites["site"], strict=True))
        gains = (quantiles(without[visit] - whole[visit] for without, whole in pairs) for visit in (0, 1))
        row(name, *(f"{middle:.0f} ({low:.0f} to {high:.0f})" for low, middle, high in gains))
