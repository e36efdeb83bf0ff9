"""Python runs this first, in the page. It spares start-up the work that a solver has no use for."""

import gc
import sys

# Solving makes many small objects and next to no cycles, so collecting often only costs time.
gc.set_threshold(200_000)


def _defer(name: str) -> None:
    """Stand in for a module that is imported at start-up, and load it if it is ever used."""
    stand_in = sys.modules[name] = type(sys)(name)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = load


for _name in "_colorize", "tokenize":
    _defer(_name)
