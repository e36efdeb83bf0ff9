"""Train the networks that read pictures. The result is committed, so that nobody else needs PyTorch or the fonts."""

import os
from concurrent.futures import ThreadPoolExecutor

from training import families

from . import tools
from .tools import PYTHON, ROOT, VENV


def train() -> None:
    tools.install_python_packages("site", "train")
    packages = [f"@fontsource/{family}@{families.VERSION}" for family in (*families.FAMILIES, *families.OTHER_SCRIPTS)]
    tools.run("npm", "install", "--silent", "--ignore-scripts", "--prefix", VENV / "fonts", *packages)
    os.environ["PYTHONPATH"] = str(ROOT / "py")
    fonts = VENV / "fonts" / "node_modules" / "@fontsource"
    with ThreadPoolExecutor() as pool:  # a core for each
        list(pool.map(lambda name: tools.run(PYTHON, "-m", "training", fonts, name), ["cells", "lines"]))
