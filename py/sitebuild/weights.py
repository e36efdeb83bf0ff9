"""Train the networks that read pictures. The result is committed, so that nobody else needs PyTorch or the fonts."""

import os

from training import families

from . import tools
from .tools import PYTHON, ROOT, VENV


def train(lessons: list[str]) -> None:
    tools.install_python_packages("site", "train")
    packages = [f"@fontsource/{family}@{families.VERSION}" for family in (*families.FAMILIES, *families.OTHER_SCRIPTS)]
    tools.run("npm", "install", "--silent", "--ignore-scripts", "--prefix", VENV / "fonts", *packages)
    os.environ.update(PYTHONPATH=str(ROOT / "py"), OPENBLAS_NUM_THREADS="1")
    tools.run(PYTHON, "-m", "training", VENV / "fonts" / "node_modules" / "@fontsource", *lessons)
