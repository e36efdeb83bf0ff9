"""python -m training FONTS [LESSON ...]"""

import sys
from pathlib import Path

from .course import STEPS, give

if __name__ == "__main__":
    if set(sys.argv[2:]) - set(STEPS):
        sys.exit(f"The networks to choose from are {', '.join(STEPS)}.")
    give(Path(sys.argv[1]), sys.argv[2:] or list(STEPS))
