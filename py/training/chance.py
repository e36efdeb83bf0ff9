"""Random choices. Every page and every network seeds the global generators afresh, so a run can be repeated."""

import random
from math import exp, log

import numpy as np


def seed(number: int) -> None:
    random.seed(number)
    np.random.seed(number)


def chance(share: float) -> bool:
    return random.random() < share


def spread(least: float, most: float) -> float:
    """As often between 1 and 2 as between 2 and 4."""
    return exp(random.uniform(log(least), log(most)))


def nudge(usual: float) -> complex:
    return complex(random.gauss(0, usual), random.gauss(0, usual))
