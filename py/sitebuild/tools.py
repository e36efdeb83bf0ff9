"""Find and install what the build needs, given only Python and Node."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py" / "wordsquare"
DATA = PACKAGE / "language" / "data"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_NODE = 26


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    program = shutil.which(str(command[0])) or command[0]
    if subprocess.run([program, *command[1:]], cwd=cwd, check=False).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.strip()


def install_node_packages() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit(f"Node.js {_NODE} or later, with npm, is needed to build the page. Get it from https://nodejs.org.")
    version = output("node", "--version")
    if int(version.lstrip("v").split(".")[0]) < _NODE:
        sys.exit(f"Node.js {_NODE} or later is needed, and this is {version}. Get it from https://nodejs.org.")
    once(NODE_MODULES / ".installed", (ROOT / "package-lock.json").read_text(), "npm", "ci", "--ignore-scripts")


def install_python_packages(*groups: str) -> None:
    if not PYTHON.exists() and subprocess.run([sys.executable, "-m", "venv", VENV], check=False).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pinned = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    for group in groups:
        once(VENV / f".{group}", str(pinned[group]), PYTHON, "-m", "pip", "install", "--quiet", *pinned[group])


def once(stamp: Path, wanted: str, *command: str | Path) -> None:
    """Run an install unless it has been run for the same requirements."""
    digest = hashlib.sha256(wanted.encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        run(*command)
        stamp.write_text(digest)
