"""Start-up and pictures on a processor that is four times slower, and the first picture over a slow link.

Chromium's own throttling leaves workers at full speed, so its processes are paused for most of the time.
Pausing itself costs something, so the section first measures how much slower they are.
"""

import gzip
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from sitebuild import server

from . import pictures, startup
from .lab import heading, row

_BYTES_A_SECOND, _ROUND_TRIP, _CHUNK = 10e6 / 8, 0.04, 16_384
_EVERY = 5
"""One in so many pictures is read."""
_PAUSING = """
import os, signal, sys, time
while True:
    os.killpg(int(sys.argv[1]), signal.SIGSTOP)
    time.sleep(0.0095)
    os.killpg(int(sys.argv[1]), signal.SIGCONT)
    time.sleep(0.0045)
"""
_WORK_IN_A_WORKER = """() => new Promise((resolve) => {
  const work = `const at = performance.now(); let x = 1; for (let i = 0; i < 2e8; i++) x = (x * 31 + i) | 0;
    postMessage([performance.now() - at, x])`;
  new Worker(URL.createObjectURL(new Blob([work]))).onmessage = ({ data }) => resolve(data[0]);
})"""


@contextmanager
def _slowing(browser):
    """Playwright gives each browser that it starts a process group of its own."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(one["id"] for one in processes if one["type"] == "browser"))
    assert group != os.getpgrp()
    with subprocess.Popen([sys.executable, "-c", _PAUSING, str(group)]) as pausing:
        try:
            yield
        finally:
            pausing.kill()
            pausing.wait()
            os.killpg(group, signal.SIGCONT)


_SCREEN = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
_PHONE = SimpleNamespace(screen=_SCREEN, slowing=_slowing)


@cache
def _gzipped(file):
    return gzip.compress(file.read_bytes(), 6)


class _SlowLink(server.Handler):
    line = threading.Lock()

    def do_GET(self):
        time.sleep(_ROUND_TRIP)
        file = Path(self.translate_path(self.path))
        if not file.is_file() or "If-Modified-Since" in self.headers:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data := _gzipped(file))))
        self.send_header("Last-Modified", self.date_time_string(file.stat().st_mtime))
        self.end_headers()
        for chunk in (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK)):
            with self.line:
                time.sleep(len(chunk) / _BYTES_A_SECOND)
            self.wfile.write(chunk)
        return None


def run(lab):
    print(f"A loop in a worker takes {_work(lab, _PHONE) / _work(lab, None):.1f} times as long.\n")
    startup.times(lab, 1, _PHONE)

    files = pictures.all_pictures(lab)[::_EVERY]
    with lab.new_profile(_PHONE) as context:
        times = pictures.in_page(lab, files, pictures.warm_up_picture(lab), context)
    print()
    heading(f"{len(files)} pictures", "tesseract.js, ms", "Page: board, ms", "Page: all, ms", "Longest frame, ms")
    row("Median", *map(median, zip(*times, strict=True)))
    row("Slowest", *map(max, zip(*times, strict=True)))
    lab.target("A phone's longest wait for a touch, while it reads", "ms", max(one[3] for one in times), most=100)

    for file in (lab.folder / "site").rglob("*.*"):
        _gzipped(file)  # as a host has done beforehand
    first = pictures.first_picture(lab, pictures.usual_one(files, times), _PHONE, lab.serve(_SlowLink))
    print(f"\nThe first picture (the median one), with its reader's download at 10 Mbit/s: {first:,.0f} ms")


def _work(lab, device):
    with lab.new_profile(device) as context:
        page = context.new_page()
        page.goto(f"{lab.url}/site/licences.txt")
        return median(page.evaluate(_WORK_IN_A_WORKER) for _ in range(3))
