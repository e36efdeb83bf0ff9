"""Find the browsers for the tests, and install them where that is possible."""

import os
import shutil
import subprocess
import sys

from .tools import PYTHON, output

_PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "chrome"),
    "firefox": ("firefox", "firefox-esr"),
    "webkit": ("WebKitWebDriver",),
}
_DEBIAN = {"chromium": ["chromium"], "firefox": ["firefox-esr"], "webkit": ["webkit2gtk-driver", "xvfb", "xauth"]}


def find(engine: str) -> str | None:
    """The program that $CHROMIUM, $FIREFOX or $WEBKIT names, or else one on PATH."""
    if engine == "webkit" and not shutil.which("xvfb-run"):
        return None  # it has no headless mode
    if named := os.environ.get(engine.upper()):
        return shutil.which(named) or sys.exit(f"{engine.upper()} is set to {named}, which is not a program.")
    return next(filter(None, map(shutil.which, _PROGRAMS[engine])), None)


def install(*engines: str) -> None:
    """As root on Debian, install those that are missing. The tests say so if one still is."""
    packages = [package for engine in engines if not find(engine) for package in _DEBIAN[engine]]
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in ["update"], ["install", "-y", *packages]:
            subprocess.run(["apt-get", "-qq", *command], env=quiet, check=False)


def chromium() -> str:
    """The browser for most tests: one that is named or installed, else Playwright's, else Debian's."""
    if found := find("chromium"):
        return found
    if not subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=False).returncode:
        ask = "from playwright.sync_api import sync_playwright as s\nwith s() as p: print(p.chromium.executable_path)"
        return output(PYTHON, "-c", ask)
    install("chromium")
    return find("chromium") or sys.exit(
        "The browser tests need Chromium. Install it (on Debian: apt install chromium), or set CHROMIUM to its path."
    )
