"""What the benchmarks share: one Chromium, and a server with the site and its baselines side by side."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import sync_playwright

from sitebuild import server
from sitebuild.tools import DIST, NODE_MODULES, ROOT

from . import workloads

HERE = Path(__file__).parent
SETTLED = "html:is([data-state=solved], [data-state=error])"
_UNSOUND = 3
# The command, and then its own peak memory. A parent's figure for a child would include the parent's memory.
_MEASURED_COMMAND = """
import re, sys
from wordsquare.cli import main
status = main()
report = open("/proc/self/status").read() if sys.platform == "linux" else "VmHWM: nan"
print(re.search(r"VmHWM:\\s*(\\w+)", report)[1], file=sys.stderr)
sys.exit(status)
"""


class Lab(ExitStack):
    def __init__(self, options):
        super().__init__()
        self.seed, self.runs, self.only = options.seed, options.runs, options.only
        self.release, self.targets = options.release, []
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        shutil.copytree(DIST, self.folder / "site")
        shutil.copytree(NODE_MODULES / "pyodide", self.folder / "stock")
        shutil.copytree(HERE / "pages", self.folder, dirs_exist_ok=True)
        self.static = next(DIST.glob("static-*")).name
        compileall.compile_dir(ROOT / "py" / "wordsquare", quiet=1)  # as pip does
        self.url = self.serve(server.Handler)
        self.chromium = self.enter_context(sync_playwright()).chromium
        self.browser = self.chromium.launch(executable_path=os.environ["CHROMIUM"])

    def serve(self, handler):
        serving = server.make(self.folder, handler=handler)
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        self.callback(serving.shutdown)
        return f"http://localhost:{serving.server_port}"

    @cached_property
    def workloads(self):
        return workloads.search_workloads(self.seed)

    @cached_property
    def released(self):
        """Where the site of the earlier commit is served."""
        source = self.folder / "release-source"
        subprocess.run(["git", "clone", "--quiet", "--shared", ROOT, source], check=True)
        subprocess.run(["git", "checkout", "--quiet", self.release], cwd=source, check=True)
        subprocess.run([sys.executable, "build.py"], cwd=source, check=True, capture_output=True)
        shutil.move(source / "dist", self.folder / "release")
        return "release/"

    @contextmanager
    def new_profile(self, device=None):
        """A browser with a new profile on disk, as a person's has. A `device` sets its screen and slows it down."""
        with tempfile.TemporaryDirectory() as profile, ExitStack() as stack:
            options = {"executable_path": os.environ["CHROMIUM"]} | (device.screen if device else {})
            context = stack.enter_context(self.chromium.launch_persistent_context(profile, **options))
            context.set_default_timeout(90_000)
            if device:
                stack.enter_context(device.slowing(context.browser))
            yield context

    def solved_page(self, context=None, site="site/", url=None):
        context = context or self.browser.new_context(service_workers="block", viewport={"width": 1280, "height": 800})
        page = context.new_page()
        page.set_default_timeout(90_000)
        page.goto(f"{url or self.url}/{site}")
        page.wait_for_selector(SETTLED)
        page.evaluate((HERE / "pages" / "watch.js").read_text())
        return page

    def choose(self, page, field, file):
        """The milliseconds from choosing a file until its board is painted, and until the whole answer is."""
        page.evaluate("timeFile()")
        page.set_input_files(field, file)
        board, whole, has_failed = page.evaluate("window.timing")
        assert not has_failed, page.text_content("#error")
        return float(board), float(whole)

    def command(self, grid, words, *flags):
        files = []
        for name, text in ("grid.txt", grid), ("words.txt", words):
            if text:
                (self.folder / name).write_text(text, encoding="utf-8")
                files.append(name)
        return self.run("solve", *files, *flags)

    def run(self, *arguments, may_refuse=False):
        """The seconds, the peak megabytes and the output of one run of the command."""
        started = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", _MEASURED_COMMAND, *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(ROOT / "py")},
            capture_output=True,
            check=False,
        )
        assert done.returncode in (0, _UNSOUND, int(may_refuse)), done.stderr.decode()
        return time.perf_counter() - started, float(done.stderr.split()[-1]) / 1024, done.stdout.decode()

    @contextmanager
    def one_core(self):
        """For the programs that are started meanwhile. Only Linux allows it."""
        cores = os.sched_getaffinity(0) if sys.platform == "linux" else None
        if cores:
            os.sched_setaffinity(0, {min(cores)})
        yield
        if cores:
            os.sched_setaffinity(0, cores)

    def target(self, measure, unit, value, least=None, most=None):
        """Note a figure for the table of targets that ends the run."""
        is_met = value >= least if least else value <= most
        bar = f"at least {least}" if least else f"at most {most}"
        self.targets.append((measure, unit, f"{value:.{2 if value < 100 else 0}f}", bar, "yes" if is_met else "**no**"))

    def publish(self, name, data):
        (self.folder / name).write_text(json.dumps(data))


def row(*cells):
    print(
        "| " + " | ".join(f"{cell:,.0f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )


def heading(*names):
    row(*names)
    row(*["---"] * len(names))
