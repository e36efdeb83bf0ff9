"""The programs that Wordsquare is measured against. They are installed for the benchmark alone, and never shipped."""

import os

from sitebuild import tools

from .lab import HERE

FOLDER = HERE / "peer"
_NODE = "wordsearch-algo@2.1.2", "tesseract.js@7.0.0", "@tesseract.js-data/eng@1.0.0"
_PYTHON = "rapidocr==3.10.1", "onnxruntime==1.32.0"


def node_modules():
    tools.once(FOLDER / ".node", str(_NODE), "npm", "install", "--silent", "--prefix", FOLDER, *_NODE)
    return FOLDER / "node_modules"


def bundle(lab, package, name):
    options = "--bundle", "--format=esm", "--log-level=error", f"--outfile={lab.folder / name}"
    tools.run("npx", "esbuild", node_modules() / package, *options)


def python():
    """An interpreter that has RapidOCR."""
    folder = FOLDER / "venv"
    program = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not program.exists():
        tools.run("python3.14", "-m", "venv", folder)  # ONNX Runtime has no build for 3.15
    tools.once(folder / ".installed", str(_PYTHON), program, "-m", "pip", "install", "--quiet", *_PYTHON)
    return program
