"""Reading pictures in the page and the command, against general OCR."""

import json
import shutil
import subprocess
from statistics import median

from photos import photo

from . import peers
from .lab import HERE, heading, row
from .workloads import SHARED

_GROUPS = "pictures", "harder", "marked"
_FIELD = "#photo-file"
_RAPID_OCR = """
import sys, time
from rapidocr import RapidOCR
threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
engine = RapidOCR(params={"Global.log_level": "error", **threads})
for path in sys.stdin:
    started = time.perf_counter()
    engine(path.strip())
    print(time.perf_counter() - started, flush=True)
"""
# Python and the kernels each have one memory, which never shrinks.
_KEEP_MEMORY = """const memories = new Set();
for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = async (module, imports) => {
    const made = await instantiate(module, imports);
    for (const one of [...Object.values((made.instance ?? made).exports), imports?.env?.memory])
      if (one instanceof WebAssembly.Memory) memories.add(one);
    return made;
  };
}
globalThis.used = () => [...memories].map((memory) => memory.buffer.byteLength);
"""


def run(lab):
    warm_up, large = warm_up_picture(lab), lab.folder / "large.jpg"
    photo(lab.seed, side=15, count=15, slant=0.3, noise=4, shade=0.3)[0].resize((3000, 4000)).save(large, quality=90)
    files = all_pictures(lab)
    page, command = in_page(lab, files, warm_up), _by_command(lab, files, warm_up)
    names = "tesseract.js", "Page: board", "Page: all", "Longest frame", "RapidOCR", "Command"
    heading("Picture", *(f"{name}, ms" for name in names))
    for file, *times in zip(files, page, command, strict=True):
        row(_name(file), *times[0], *times[1])
    tesseract, board, whole, frame, rapid, ours = (
        median(column) for times in (page, command) for column in zip(*times, strict=True)
    )
    row("Median", tesseract, board, whole, frame, rapid, ours)
    row("Slowest", *(max(column) for times in (page, command) for column in zip(*times, strict=True)))
    unit, slowest = "tesseract.js's median time", max(times[2] for times in page)
    lab.target("A picture until its whole answer or its refusal", unit, whole / tesseract, most=0.75)
    lab.target("The slowest picture", unit, slowest / tesseract, most=2)

    if lab.release:
        _beside_release(lab, [file for file in files if file.parents[1].name not in _GROUPS[1:]], warm_up)

    first = median(first_picture(lab, usual_one(files, page)) for _ in range(min(lab.runs, 3)))
    print(f"\nThe first picture (the median one), with its reader's start: {first:,.0f} ms")
    lab.target("`wordsquare solve PICTURE`", "RapidOCR's speed", rapid / ours, least=7)
    lab.target("12 megapixels in the command", "MB", lab.run("solve", large)[1], most=400)
    lab.target("12 megapixels in the page's worker", "MB", _worker_megabytes(lab, large), most=400)


def warm_up_picture(lab):
    photo(lab.seed)[0].save(file := lab.folder / "warm-up.jpg")
    return file


def usual_one(files, times):
    return sorted(zip(times, files, strict=True), key=lambda one: one[0][2])[len(files) // 2][1]


def all_pictures(lab):
    cases = [case for group in _GROUPS for case in sorted(SHARED.glob(f"{group}/*/case.json"))]
    if cases := [case for case in cases if lab.only in case.parent.name]:
        return [case.with_name(json.loads(case.read_text("utf-8"))["file"]) for case in cases]
    print("Using drawn pictures.\n")
    files = [lab.folder / f"drawn-{side}.jpg" for side in range(10, 21)]
    for side, file in enumerate(files, 10):
        photo(lab.seed + side, side=side, count=side, turn=side - 15, noise=4)[0].save(file)
    return files


def _name(file):
    return f"{file.parents[1].name}/{file.parent.name}" if file.is_relative_to(SHARED) else file.stem


def _choose(page, file):
    """The milliseconds from choosing a picture until its board is painted, and until its whole answer or refusal is."""
    page.evaluate((HERE / "pages" / "picture.js").read_text() + "timePicture();")
    page.set_input_files(_FIELD, file)
    return tuple(map(float, page.evaluate("window.timing")))


def in_page(lab, files, warm_up, context=None):
    """For each file: tesseract.js's time, ours until the board and until the answer, and our longest frame."""
    modules = peers.node_modules()
    parts = {
        "tesseract": "tesseract.js/dist",
        "core": "tesseract.js-core",
        "model": "@tesseract.js-data/eng/4.0.0_best_int",
    }
    for name, part in parts.items():
        shutil.copytree(modules / part, lab.folder / name, dirs_exist_ok=True)
    ours, theirs, times = lab.solved_page(context), (context or lab.browser).new_page(), []
    theirs.goto(f"{lab.url}/ocr.html")
    theirs.wait_for_function("() => window.recognise")
    for file in warm_up, *files:
        theirs.bring_to_front()
        theirs.set_input_files("input", file)
        peer = float(theirs.evaluate("recognise()"))
        ours.bring_to_front()
        ours.evaluate("window.longestFreeze()")
        times.append((peer, *_choose(ours, file), float(ours.evaluate("window.longestFreeze()"))))
    theirs.close()
    ours.close()
    return times[1:]


def _beside_release(lab, files, warm_up):
    pages = lab.solved_page(site=lab.released), lab.solved_page()
    times = [[time for page in pages for time in _choose(page, file)] for file in (warm_up, *files)]
    print()
    heading("Picture", *(f"{site}: {part}, ms" for site in (lab.release, "Now") for part in ("board", "all")))
    for file, one in zip(files, times[1:], strict=True):
        row(_name(file), *one)
    row("Median", *(medians := [median(column) for column in zip(*times[1:], strict=True)]))
    lab.target("A clean picture until its board is painted", "the last release's time", medians[2] / medians[0], most=1)
    for page in pages:
        page.context.close()


def first_picture(lab, file, device=None, url=None):
    """Until its whole answer, in a new profile, once the sample is solved and the offline copy is made."""
    with lab.new_profile(device) as context:
        page = lab.solved_page(context, url=url)
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
        page.wait_for_timeout(10_000 if device else 3000)
        return _choose(page, file)[1]


def _by_command(lab, files, warm_up):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    times = []
    with lab.one_core(), subprocess.Popen([peers.python(), "-c", _RAPID_OCR], **pipes) as rapid:
        for file in warm_up, *files:
            print(file, file=rapid.stdin)
            times.append((float(rapid.stdout.readline()) * 1000, lab.run("solve", file, may_refuse=True)[0] * 1000))
    return times[1:]


def _worker_megabytes(lab, file):
    worker = shutil.copytree(lab.folder / "site", lab.folder / "measured") / lab.static / "runtime" / "worker.js"
    worker.write_text(_KEEP_MEMORY + worker.read_text("utf-8"), "utf-8")
    page = lab.solved_page(site="measured/")
    _choose(page, file)
    used = page.workers[0].evaluate("used()")
    page.context.close()
    assert len(used) == 2
    return sum(used) / 2**20
