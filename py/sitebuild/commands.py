"""What each word after `python build.py` does."""

import contextlib
import os
import sys

from . import browsers, server, site, tools, weights, wordlist
from .tools import DIST, PYTHON, ROOT, run

_PORT = 8000


def main(arguments: list[str], usage: str) -> None:
    match arguments:
        case []:
            site.build()
        case ["serve"]:
            _serve(None)
        case ["serve", port] if port.isdecimal() and int(port) < 65536:
            _serve(int(port))
        case ["test", *rest]:
            _test(rest)
        case ["bench", *rest]:
            _prepare_browser()
            os.environ["PYTHONPATH"] = os.pathsep.join(["py", "tests"])
            run(PYTHON, "-m", "bench", *rest)
        case ["train", *lessons]:
            weights.train(lessons)
        case ["words"]:
            tools.install_node_packages()
            wordlist.write()
        case ["-h" | "--help"]:
            print(usage)
        case _:
            sys.exit(usage)


def _serve(port: int | None) -> None:
    site.build()
    try:
        running = server.make(DIST, port or _PORT)
    except OSError as error:
        if port:
            sys.exit(f"Cannot serve on port {port}: {error.strerror}.")
        running = server.make(DIST)
    print(f"Wordsquare is at http://localhost:{running.server_port}/ (Ctrl+C stops it)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        running.serve_forever()


def _test(pytest_arguments: list[str]) -> None:
    _prepare_browser()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(
        PYTHON.with_name("lint-imports"),
        "--no-cache",
        "--no-logo",
        "--config",
        ROOT / "pyproject.toml",
        cwd=ROOT / "py",
    )
    run("npx", "biome", "ci", "--error-on-warnings", "--colors=off")
    run("npx", "tsc")
    browsers.install("firefox", "webkit")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each core has a process, and idle threads would spin against them
    run(PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *pytest_arguments)


def _prepare_browser() -> None:
    site.build()
    tools.install_python_packages("test")
    os.environ["CHROMIUM"] = browsers.chromium()
