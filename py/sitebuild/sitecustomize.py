"""Python runs this first, in the page. It spares start-up the work that a solver has no use for."""

import gc
import sys

# Solving makes many small objects and next to no cycles, so collecting often only costs time.
gc.set_threshold(200_000)


def _load(attribute: str) -> object:
    if attribute.startswith("__"):
        raise AttributeError(attribute)
    if sys.modules.get("_colorize") is _stand_in:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), attribute)


# traceback imports this module, whose themes are slow to define. The real one is loaded if it is ever used.
_stand_in = sys.modules["_colorize"] = type(sys)("_colorize")
vars(_stand_in)["__getattr__"] = _load
